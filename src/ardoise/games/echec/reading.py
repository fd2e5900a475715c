"""Grids and tiles as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from ardoise.arithmetic.signs import plain_signs
from ardoise.engine.refusal import Refusal
from ardoise.games.echec.grid import EMPTY, SIZE, Grid
from ardoise.games.echec.tiles import DRAWN, FACES, JOKER, OPERATORS, RELATIONS, coloured_tile
from ardoise.locale import _

LONGEST_TEXT = 20_000
_SPELLINGS = {JOKER: "j★☆?", EMPTY: "_□", EMPTY * 3: "…"}
_MEANINGS = {spelling: meaning for meaning, spellings in _SPELLINGS.items() for spelling in spellings}
_COLUMN_BREAK = re.compile(r"[\t;,|]")
_BETWEEN_TILES = " \t\n,;"
_BETWEEN_LINES = re.compile(r"[;,]|\b(?:et|puis|and|then)\b", re.IGNORECASE)
_STATEMENT = re.compile(r"[0-9J]+(?:[-+*/=<>][0-9J]+)+")


def read_tiles(text: str) -> str:
    """
    >>> read_tiles("2, 3 1 j")
    '231J'
    """
    tiles = [mark for mark in _plain(text) if mark not in _BETWEEN_TILES]
    if stray := next((mark for mark in tiles if mark not in DRAWN), None):
        raise Refusal("bad-tiles", _("“{mark}” is no tile. Type digits, and J for a joker.", mark=stray))
    return "".join(tiles)


def read_signs(text: str) -> str:
    """Coloured signs, each once.

    >>> read_signs("> x +")
    '+*<'
    """
    signs = [coloured_tile(mark) for mark in _plain(text) if mark not in _BETWEEN_TILES]
    if stray := next((mark for mark in signs if mark not in OPERATORS + RELATIONS), None):
        raise Refusal("bad-signs", _("“{mark}” is no coloured sign. They are + − × ÷ and <.", mark=stray))
    return "".join(sign for sign in OPERATORS + "<" if sign in signs)


def read_lines(text: str) -> list[str]:
    """Lines said one after the other, each of which fits on a row of the grid. A joker is said as what it stands for.

    >>> read_lines("12 + 7 = 19; 2x3=6  1<4 puis 8:2=4")
    ['12+7=19', '2*3=6', '1<4', '8/2=4']
    """
    said = re.sub(r" *([-+*/=<>]) *", r"\1", _plain(_BETWEEN_LINES.sub(" ", text))).rstrip(". ").split()
    if stray := next((mark for line in said for mark in line if mark not in FACES), None):
        raise Refusal("unreadable", _("“{mark}” has no place in a line. Type digits and signs.", mark=stray))
    if not said or any(len(line) < 2 for line in said):
        raise Refusal("unreadable", _("This line needs =, < or >."))
    if 2 * len(said) - 1 > SIZE or any(len(line) > SIZE for line in said):
        raise _too_large()
    return said


def read_grid(rows: Iterable[str]) -> Grid:
    """A row per line and a character per cell, or a spreadsheet's columns. J stays J: see `jokers.name_jokers`.

    A space is an empty cell, unless the grid makes more sense without any.

    >>> read_grid(["12 + 7 = 19"]).rows, read_grid(["1+2=3", "    x"]).rows
    (('12+7=19',), ('1+2=3', '....*'))
    """
    lines = [_join_columns(line) for line in _plain("\n".join(rows)).split("\n")]
    for row, line in enumerate(lines):
        if stray := next((mark for mark in line if mark not in FACES + JOKER + EMPTY + " "), None):
            message = _("“{mark}” in row {row} is no tile. Type a dot for an empty cell.", mark=stray, row=row + 1)
            raise Refusal("bad-grid", message, row=row, col=line.index(stray))
    spacings = ((lines, EMPTY), (_without_gutters(lines), EMPTY), (lines, ""))
    readings = ([line.replace(" ", space).rstrip(EMPTY) for line in spaced] for spaced, space in spacings)
    return Grid.of(Grid(_fit(max(readings, key=_sense))).faces())


def _plain(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise _too_large()
    return "\n".join("".join(map(_plain_mark, line)) for line in text.splitlines())


def _plain_mark(mark: str) -> str:
    if unicodedata.decomposition(mark).startswith(("<wide>", "<small>")):
        mark = unicodedata.normalize("NFKC", mark)
    category = unicodedata.category(mark[0])
    if category in ("Cf", "Mn") or mark in '"\x1a':
        return ""
    return {"Zs": " ", "Pd": "-"}.get(category) or _MEANINGS.get(mark) or plain_signs(mark)


def _join_columns(line: str) -> str:
    columns = _COLUMN_BREAK.split(line.strip().removeprefix("|") if "|" in line else line)
    return line if len(columns) == 1 else "".join(column.strip() or EMPTY for column in columns)


def _without_gutters(lines: list[str]) -> list[str]:
    """Drops the columns of nothing but spaces, so that tiles typed one under the other stay so."""
    used = {col for line in lines for col, mark in enumerate(line) if mark != " "}
    return ["".join(mark for col, mark in enumerate(line) if col in used) for line in lines]


def _sense(rows: list[str]) -> int:
    """How many tiles lie in runs shaped like a statement, less those in other runs."""
    if len(rows) * max(map(len, rows)) > LONGEST_TEXT:
        raise _too_large()
    columns = ["".join(row[col : col + 1] or EMPTY for row in rows) for col in range(max(map(len, rows)))]
    runs = [run for line in rows + columns for run in line.split(EMPTY) if len(run) > 1]
    return sum(len(run) if _STATEMENT.fullmatch(run) else -len(run) for run in runs)


def _fit(rows: list[str]) -> tuple[str, ...]:
    """Drops empty margins, only as far as needed, so that rows and columns keep their numbers where they can."""
    while rows and not rows[-1]:
        rows = rows[:-1]
    while len(rows) > SIZE and not rows[0]:
        rows = rows[1:]
    while any(len(row) > SIZE for row in rows) and all(row[:1] in ("", EMPTY) for row in rows):
        rows = [row[1:] for row in rows]
    if len(rows) > SIZE or any(len(row) > SIZE for row in rows):
        raise _too_large()
    return tuple(rows)


def _too_large() -> Refusal:
    return Refusal("grid-too-large", _("This does not fit on a grid of {size} rows and {size} columns.", size=SIZE))
