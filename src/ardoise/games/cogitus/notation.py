"""Boards as people type them."""

import re
import unicodedata

from ardoise.engine.refusal import Refusal
from ardoise.games.cogitus.board import CELLS, ROWS, SIDE, Board
from ardoise.locale import _, ngettext

BLANKS = ".·•_-–—−*□"
PUNCTUATION = "/\\|,;\"'“”‘’«»[]()"
ZERO = 10
"""How a typed 0 is held, since 0 is an empty cell. The referee names it as a tile that does not exist."""


def write_board(board: Board) -> str:
    return "/".join("".join(str(board[cell] % ZERO) if board[cell] else "." for cell in row) for row in ROWS)


def read_board(text: str) -> Board:
    """Seven rows of seven, with a dot for an empty cell. Any digit is read; the referee judges it.

    >>> write_board(read_board("65..371 .65.7.8 8.4312. 362..47 .4.541. 316..28 8.5.72."))
    '65..371/.65.7.8/8.4312./362..47/.4.541./316..28/8.5.72.'
    """
    # NFKC also turns the ellipsis that a word processor makes of three dots back into them.
    text = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    if not (cells := _read_spreadsheet(text)):
        cells = _read_cells(text)
        _check_row_lengths(text)
    if len(cells) != CELLS:
        message = ngettext(
            "A board has 7 rows of 7 cells, with a dot for an empty one. This one has {count} cell.",
            "A board has 7 rows of 7 cells, with a dot for an empty one. This one has {count} cells.",
            len(cells),
        )
        raise Refusal("bad-board", message)
    return tuple(cells)


def _read_cells(text: str) -> list[int]:
    cells = []
    for char in text:
        if char in BLANKS:
            cells.append(0)
        elif char in "0123456789":
            cells.append(int(char) or ZERO)
        elif not (char.isspace() or char in PUNCTUATION):
            shown = char if char.isprintable() else f"U+{ord(char):04X}"
            raise Refusal("bad-board", _("“{char}” has no place on a board. Type digits and dots.", char=shown))
    return cells


def _read_spreadsheet(text: str) -> list[int] | None:
    """Seven lines of seven fields, where an empty field is an empty cell."""
    for separator in "\t;,":
        rows = [line.split(separator) for line in text.splitlines() if separator in line]
        # A saved sheet may have empty columns after the board, and empty rows after it or between its rows.
        written = [row for row in rows if any(map(str.strip, row))]
        if len(written) == SIDE:
            rows = written
        beyond = [field for number, row in enumerate(rows) for field in row[SIDE if number < SIDE else 0 :]]
        if len(rows) >= SIDE and all(len(row) >= SIDE for row in rows) and not any(map(str.strip, beyond)):
            return [cell for row in rows[:SIDE] for field in row[:SIDE] for cell in _read_cells(field) or [0]]
    return None


def _check_row_lengths(text: str) -> None:
    """A long row and a short one add up to 49 cells too, and would shift every tile between them."""
    for separator in (r"[/\r\n]", r"[/\\|,;\r\n]", r"[/\\|,;\s]"):
        lengths = [len(cells) for part in re.split(separator, text) if (cells := _read_cells(part))]
        if len(lengths) == SIDE:
            for row, length in enumerate(lengths):
                if length != SIDE:
                    message = ngettext(
                        "Row {row} has {count} cell instead of 7. Type a dot for an empty cell.",
                        "Row {row} has {count} cells instead of 7. Type a dot for an empty cell.",
                        length,
                        row=row + 1,
                    )
                    raise Refusal("bad-board", message, row=row)
            return
