"""A class's pupils and their answers, read from a teacher's file."""
