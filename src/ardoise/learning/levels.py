"""The four levels of the French report card. One rule gives them, for a child's Progress and for a class."""

from typing import Final, Literal

from ardoise.locale import Message, _

Attainment = Literal[0, 1, 2, 3, 4]
"""0 is no level. A teacher's choices are stored."""

NO_LEVEL: Final = 0
NOT_REACHED: Final = 1
PARTLY_REACHED: Final = 2
REACHED: Final = 3
EXCEEDED: Final = 4

ATTAINMENT_NAMES: dict[Attainment, Message] = {
    NO_LEVEL: _("No level"),
    NOT_REACHED: _("Not reached"),
    PARTLY_REACHED: _("Partly reached"),
    REACHED: _("Reached"),
    EXCEEDED: _("Exceeded"),
}
FEWEST_TO_JUDGE = 5
FEWEST_TO_EXCEED = 10
PERCENT_FOR: dict[Attainment, int] = {EXCEEDED: 95, REACHED: 70, PARTLY_REACHED: 40, NOT_REACHED: 0}
"""Puzzles that adapt aim at four right in five, so seven in ten is no cause for worry."""

RULE = _(
    "A level is suggested from the share of answers that were right at the first try, with no hint:"
    " partly reached from {partly}%, reached from {reached}%, exceeded from {exceeded}% of at least {many} answers."
    " With fewer than {few} answers there is no level.",
    partly=PERCENT_FOR[PARTLY_REACHED],
    reached=PERCENT_FOR[REACHED],
    exceeded=PERCENT_FOR[EXCEEDED],
    many=FEWEST_TO_EXCEED,
    few=FEWEST_TO_JUDGE,
)


def level_of(right: int, tried: int) -> Attainment:
    """From first tries, and those that were right with no hint.

    >>> [level_of(*tally) for tally in [(4, 4), (3, 12), (7, 12), (7, 10), (9, 9), (12, 12)]]
    [0, 1, 2, 3, 3, 4]
    """
    if tried < FEWEST_TO_JUDGE:
        return NO_LEVEL
    level = next(level for level, percent in PERCENT_FOR.items() if 100 * right >= percent * tried)
    return REACHED if level == EXCEEDED and tried < FEWEST_TO_EXCEED else level
