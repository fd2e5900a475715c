"""A rack, a grid that lays it and a grid's verdicts, in a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from ardoise.arithmetic.signs import printed
from ardoise.engine.query import Query
from ardoise.games.echec.grid import EMPTY, SIZE
from ardoise.games.echec.puzzle import EchecPuzzle
from ardoise.games.echec.queries.check import Checked
from ardoise.games.echec.queries.solve import Solved
from ardoise.games.presentation.picture import Picture
from ardoise.games.presentation.terminal import VERDICTS, Block, Figure, Listing, Words, fault, points
from ardoise.locale import _

TILES_A_ROW = 7


def show_dealt(puzzle: EchecPuzzle) -> Figure:
    """The signs have a row of their own."""
    gap = " " * (-len(puzzle["tiles"]) % TILES_A_ROW)
    return Figure(Picture("tray", tuple(puzzle["tiles"] + gap + printed(puzzle["signs"])), TILES_A_ROW), [])


def show_solved(query: Query, solved: Solved) -> Iterator[Block]:
    left = " ".join(printed(solved.left))
    yield Figure(_picture(solved.rows), [_("Left over: {tiles}", tiles=left) if left else _("Every tile is laid.")])
    yield from (Words(doubt.message, "bad") for doubt in solved.doubts)


def show_checked(query: Query, checked: Checked) -> Iterator[Block]:
    title = Words(_("This grid is valid."), "good") if checked.valid else Words(_("This grid is not valid."), "bad")
    faulty = [cell for line in checked.lines if not line.true for cell in line.cells]
    faulty += [cell for one in checked.faults for cell in one.cells]
    # Without the rack, a score would count every coloured sign as left over.
    scored = query.tiles is not None or query.caller or query.card is not None
    faults = (fault(one.message) for one in checked.faults)
    yield Figure(_picture(checked.rows, faulty), [title, points(checked.points) if scored else "", *faults])
    yield from (Words(doubt.message, "bad") for doubt in checked.doubts)
    for line in checked.lines:
        mark, _word, tone = VERDICTS["right" if line.true else "wrong"]
        yield Words(f"{mark} ", tone), Words(line.text, "strong"), Words("  "), Words(line.message)
    if scored and checked.tally:
        yield ""
        yield Listing([_("Points"), ""], [[item.points, item.label] for item in checked.tally], [0])


def _picture(rows: Sequence[str], faulty: Iterable[int] = ()) -> Picture:
    """Only as wide as its longest row."""
    width = max(map(len, rows), default=1)
    faces = "".join(printed(row).ljust(width, EMPTY) for row in rows or [EMPTY])
    cells = [cell // SIZE * width + cell % SIZE for cell in faulty]
    return Picture("board", tuple(face.strip(EMPTY) for face in faces), width, faulty=cells)
