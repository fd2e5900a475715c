"""The shapes of what the verbs return: plain dicts, exactly as `--json` prints them. A result may have more keys."""

from typing import Literal, NotRequired, TypedDict

from ardoise.classroom.series.document import SeriesDocument
from ardoise.puzzles.dealt import Dealt

Verdict = Literal["unreadable", "wrong", "barred", "near", "repeat", "right"]


class Solution(TypedDict):
    text: str
    value: int
    steps: list[str]
    cells: NotRequired[list[int]]


class Placement(TypedDict):
    row: int
    col: int
    tile: int


class Solved(TypedDict, total=False):
    """Which keys are there depends on the game."""

    count: int | None
    solutions: list[Solution]
    nearest: list[Solution]
    reachable: bool
    targets: list[int]
    move: Placement | None
    completable: bool | None
    completion: str | None
    rows: list[str]
    left: str


class Answer(TypedDict):
    input: str
    verdict: Verdict
    reason: str
    message: str


class CheckedLine(TypedDict):
    text: str
    true: bool
    reason: str
    message: str


class Fault(TypedDict):
    message: str
    cells: list[int]


class Checked(TypedDict, total=False):
    """Which keys are there depends on the game."""

    answers: list[Answer]
    points: int
    legal: bool
    score: int
    faults: list[Fault]
    valid: bool
    lines: list[CheckedLine]


class Simulation(TypedDict):
    """Lists go by seat. Means are over finished matches, and None if there is none."""

    game: str
    games: int
    finished: int
    wins: list[int]
    shared: int
    bots: list[str]
    mean_scores: list[float | None]
    best_scores: list[int | None]
    zero_scores: list[int]
    mean_seconds: float | None
    refused: list[int]
    seed: str


class MarkedAnswer(Answer):
    points: int
    nearest: bool
    row: int | None


class MarkedPlayer(TypedDict):
    name: str
    points: int
    bonus: int
    place: int
    right: int
    wrong: int
    puzzle: int
    answers: list[MarkedAnswer]


class MarkedPuzzle(TypedDict):
    game: str
    code: str | None
    label: str | None
    grid: str | None
    targets: list[int]
    dice: list[int]
    count: int | None
    found: int
    summary: str
    missed: list[Solution]
    more: int
    nearest: list[Solution]


class MistakeExample(TypedDict):
    input: str
    count: int


class Mistake(TypedDict):
    kind: str
    label: str
    count: int
    names: list[str]
    examples: list[MistakeExample]


class Notice(TypedDict):
    kind: str
    message: str
    row: int | None


class PuzzleMark(TypedDict):
    player: int
    """A place in `players`."""
    points: int


class MarkedPupil(TypedDict):
    name: str
    version: str | None
    absent: bool
    puzzles: list[PuzzleMark]
    bonus: int
    total: int | None


class TableColumn(TypedDict):
    letter: str
    heading: str
    role: str


class TableRow(TypedDict):
    number: int
    role: str
    cells: list[str]


class TablePupil(TypedDict):
    name: str
    year: str | None
    rows: list[int]


class TableReading(TypedDict):
    """How a class list or a table of answers was understood."""

    columns: list[TableColumn]
    rows: list[TableRow]
    pupils: list[TablePupil]


class Marked(TypedDict):
    """A player's `puzzle` is a place in `puzzles`."""

    pupils: list[MarkedPupil]
    about_bonus: str | None
    reading: TableReading
    players: list[MarkedPlayer]
    puzzles: list[MarkedPuzzle]
    mistakes: list[Mistake]
    notices: list[Notice]


class Printout(TypedDict):
    output: str
    pages: int
    puzzles: list[Dealt]
    """Version after version. One that came from a code has no `level`."""
    notices: list[str]
    """The names or the title that the fonts could not draw."""
    names: NotRequired[list[str]]
    reading: NotRequired[TableReading]
    reading_notices: NotRequired[list[Notice]]


class Planned(SeriesDocument):
    """A series. Saved as JSON, it is a series file."""

    notices: list[str]
    """The title or labels that a PDF's fonts could not draw."""
