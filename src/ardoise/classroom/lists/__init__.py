"""A class, read from a list of pupils or from their answers. `reading.read_class` is the way in."""
