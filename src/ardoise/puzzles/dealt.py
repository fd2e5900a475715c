"""A puzzle as `deal --json` prints it."""

from typing import NotRequired, TypedDict


class Dealt(TypedDict):
    game: str
    code: str
    level: str
    rules: dict[str, bool | int | str]
    grid: NotRequired[str]
    targets: NotRequired[list[int]]
    dice: NotRequired[list[int]]
    board: NotRequired[str]
    hand: NotRequired[list[int]]
    limit: NotRequired[int]
    tiles: NotRequired[str]
    signs: NotRequired[str]
