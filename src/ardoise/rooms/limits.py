"""How much, and for how long. docs/hosting.md states these. Durations are in milliseconds."""

AWAY = 30_000
"""How long the others wait for a device that has lost its connection."""
UNATTENDED = 5_000
"""How far the clock of an attended room runs on its own, and so the most that a killed browser can gain."""
UNATTENDED_WITH_NO_SAND = 60_000
LAG = 1_000
"""An attending device whose clock is further behind than this has been away."""
IDLE = 14 * 24 * 3_600_000
"""A room in which nobody has done anything for this long is deleted."""
SERVER_SILENCE = 10_000
"""A server process that has not been heard of for this long is dead."""
POLL = 500

ROOMS = 100_000
DEVICES_IN_ROOM = 200
COMMANDS_IN_ROOM = 200_000
SOCKETS = 5_000
SOCKETS_OF_DEVICE_IN_ROOM = 10
PLAYERS_ON_DEVICE = 60
NAME_LENGTH = 24
LONG_NAME_LENGTH = 60
"""Of a pupil, whose name comes from a school's list, and of a class."""
