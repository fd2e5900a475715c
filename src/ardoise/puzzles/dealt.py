"""A puzzle as `deal --json` prints it."""

from typing import NotRequired, TypedDict

from ardoise.engine.options import Rules


class Dealt(TypedDict):
    game: str
    code: str
    level: str
    rules: Rules
    grid: NotRequired[str]
    targets: NotRequired[list[int]]
    dice: NotRequired[list[int]]
    board: NotRequired[str]
    hand: NotRequired[list[int]]
    limit: NotRequired[int]
    tiles: NotRequired[str]
    signs: NotRequired[str]
