"""One rack for the whole class. Each answer is one or several lines, and has all the tiles to choose from."""

from collections.abc import Collection, Sequence
from math import isqrt

from msgspec import Struct
from msgspec.structs import replace

from ardoise.arithmetic.signs import printed
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.games.codes import Opened
from ardoise.games.echec.explain import spaced, why
from ardoise.games.echec.grid import SIZE, Grid
from ardoise.games.echec.presentation.paper import best_layout, line_notes
from ardoise.games.echec.puzzle import echec_puzzle
from ardoise.games.echec.reading import read_lines
from ardoise.games.echec.referee import Line, cells_of, judge
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.tiles import DIGITS, JOKER, coloured_tile, in_order, printed_tiles
from ardoise.games.presentation.picture import Picture, rack
from ardoise.games.presentation.wall import Happened, Poster, Reveal
from ardoise.locale import Message, _

KEY = "echec"
INSTRUCTION = _("Lay as many digits as you can in true lines.")
SOLUTION_WIDTH = 4
"""The least, in tiles, so that a short line is not drawn huge."""


class WallLine(Struct, frozen=True, kw_only=True):
    text: str
    verdict: str | None
    """None for a line of the solution."""
    message: Message | None = None
    points: int = 0
    cells: tuple[int, ...]
    """Those of the rack, or for a line of the solution those of the grid."""


class Wall(Struct, frozen=True, kw_only=True):
    instruction: Message
    notes: list[Message]
    rack: Picture
    grid: Picture | None
    """The solution, as far as it has been revealed."""
    digits: int
    """How many there are to lay, jokers included."""
    best: int
    """The most that one answer has laid."""
    lines: list[WallLine]
    summary: Message | None
    more: bool
    enough: bool


def live(opened: Opened, happened: Happened, kit: Kit) -> Wall:
    play = ClassPlay(opened, kit)
    for call in happened.calls:
        checkpoint()
        if call is None:
            play.reveal()
        else:
            play.answer(call)
    more = None not in happened.calls or len(play.revealed) < len(play.solution())
    return Wall(
        instruction=INSTRUCTION,
        notes=list(line_notes(opened)),
        rack=play.rack(),
        grid=play.grid() if play.revealed else None,
        digits=len(play.tiles),
        best=play.best,
        lines=play.lines,
        summary=None if more else play.summary(),
        more=more,
        enough=not more,
    )


def poster(opened: Opened, kit: Kit) -> Poster:
    play = ClassPlay(opened, kit)
    for _line in play.solution():
        play.reveal()
    reveals: list[Reveal | Message] = [Reveal(line.text, cells=line.cells) for line in play.lines]
    return Poster(
        pictures=[play.rack()],
        targets=[],
        reveals=reveals or [play.summary()],
        answer=play.grid() if reveals else None,
        rule=[INSTRUCTION, *line_notes(opened)],
    )


class ClassPlay:
    """An answer earns a point for each digit that it lays. Its lines need not cross.

    Lines that are all on the wall earn nothing, unless together they beat the class's best before any solution shows.
    """

    def __init__(self, opened: Opened, kit: Kit) -> None:
        puzzle = echec_puzzle(opened.puzzle)
        self.opened, self.kit = opened, kit
        self.tiles, self.signs = in_order(puzzle["tiles"]), puzzle["signs"]
        self.rules = replace(house_rules(opened.rules), crossword=False)
        self.lines: list[WallLine] = []
        self.revealed: list[Line] = []
        self.seen: set[str] = set()
        """The digits of each line on the wall: 2 + 3 = 5 and 5 − 3 = 2 are one idea."""

    def rack(self) -> Picture:
        pieces = printed_tiles(self.tiles + self.signs)
        signs = tuple(range(len(self.tiles), len(pieces)))
        return replace(rack(pieces, isqrt(len(pieces) - 1) + 1), marked=signs)

    def answer(self, text: str) -> None:
        said = read_lines(text)
        lines = judge(Grid(tuple(row for faces in said for row in (faces, ""))), self.rules)
        if unreadable := next((line for line in lines if not line.reads), None):
            raise Refusal("unreadable", why(unreadable, self.rules))
        cells, lacking = self._taken("".join(said))
        ideas = {_digits(faces) for faces in said}
        verdict, message, points = "right", _("This line is true."), len(_digits("".join(said)))
        if false := next((line for line in lines if not line.true), None):
            verdict, message, points = "wrong", why(false, self.rules), 0
        elif lacking:
            verdict, message, points = "wrong", _("You have no {tile} left.", tile=lacking[0]), 0
        elif ideas <= self.seen and (points <= self.best or self.revealed):
            verdict, message, points = "repeat", _("These digits are on the wall already."), 0
        else:
            self.seen |= ideas
        shown = " ; ".join(map(spaced, said))
        self.lines.append(WallLine(text=shown, verdict=verdict, message=message, points=points, cells=cells))

    def reveal(self) -> None:
        for line in self.solution()[len(self.revealed) :][:1]:
            self.revealed.append(line)
            self.seen.add(_digits(line.faces))
            cells = tuple(map(self._cropped, line.cells))
            self.lines.append(WallLine(text=spaced(line.faces), verdict=None, cells=cells))

    def solution(self) -> Sequence[Line]:
        return judge(best_layout(self.opened, self.kit).grid, self.rules)

    def grid(self) -> Picture:
        """Its size is the whole solution's from the first line on, so that no tile moves."""
        grid, shown = best_layout(self.opened, self.kit).grid, cells_of(self.revealed)
        faces = {self._cropped(cell): printed(face) for cell, face in grid.faces().items() if cell in shown}
        width = self._width()
        cells = range(width * len(grid.rows))
        return Picture("tray", tuple(faces.get(cell, "") for cell in cells), width)

    def summary(self) -> Message:
        if left := best_layout(self.opened, self.kit).left:
            return _("The best grid found. Left over: {tiles}", tiles=" ".join(printed_tiles(left)))
        return _("One way to lay every tile.")

    @property
    def best(self) -> int:
        return max((line.points for line in self.lines), default=0)

    def _width(self) -> int:
        return max(SOLUTION_WIDTH, *map(len, best_layout(self.opened, self.kit).grid.rows))

    def _cropped(self, cell: int) -> int:
        return cell // SIZE * self._width() + cell % SIZE

    def _taken(self, faces: str) -> tuple[tuple[int, ...], str]:
        """The rack's cells that these faces use, and the digits that it lacks. Jokers make up for the first."""
        free, cells, lacking = dict(enumerate(self.tiles + self.signs)), [], ""
        for face in faces:
            wanted: Collection[str] = (face, JOKER) if face in DIGITS else (coloured_tile(face),)
            if (cell := next((cell for cell, tile in free.items() if tile in wanted), None)) is not None:
                cells.append(cell)
                del free[cell]
            elif face in DIGITS:
                lacking += face
        return tuple(cells), lacking


def _digits(faces: str) -> str:
    return in_order(face for face in faces if face in DIGITS)
