"""How many, and for how long. docs/classes.md states these."""

PUPILS_IN_CLASS = 100
DEVICES_OF_CLASS = 100
CLASSES_ON_DEVICE = 30
CLASSES = 5_000
SITE_LENGTH = 200
IDLE_DAYS = 180
"""A server deletes a class to which nobody has come for this long: a summer, and a term more."""
ENDING_SHOWN = 10 * 60_000
"""Milliseconds for which a class tablet still opens a game that is over."""
HOST_AWAITED = 10 * 60_000
"""Milliseconds for which pupils are still shown a room that their teacher no longer has on a screen."""
FILE_MEGABYTES = 400
SWEEP_SECONDS = 3_600
