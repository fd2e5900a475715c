"""A series as the app and `series --json` get it: its file, with what each code holds."""

from typing import TypedDict


class PlannedPuzzle(TypedDict):
    code: str
    game: str
    level: str | None
    label: str
    puzzle: dict[str, object]


class SeriesDocument(TypedDict):
    format: str
    version: int
    title: str
    year: str | None
    puzzles: list[PlannedPuzzle]
