"""What `solve` and `check` are asked: a `--batch` line, with its shape checked and any puzzle code opened."""

from msgspec import Struct

from ardoise.engine.options import Rules
from ardoise.engine.setup import Kit, Puzzle, Year
from ardoise.locale import Language


class Query(Struct, frozen=True, kw_only=True):
    """Each game takes the fields that it needs, and refuses when one of them is missing."""

    game: str
    kit: Kit
    lang: Language = "en"
    rules: Rules = {}
    """Only those that were given, not checked yet. `--limit` arrives here as the rule `limit`."""
    year: Year | None = None
    """For how calculations are shown. The rules that it stands for are in `rules` already."""
    dealt: Puzzle | None = None
    """The code's own puzzle, whatever the line has put in its place."""
    hint: bool = False
    """Solutions come in the order in which hints offer them."""
    max: int | None = None
    grid: str | None = None
    targets: tuple[int, ...] = ()
    dice: tuple[int, ...] | None = None
    numbers: tuple[int, ...] | None = None
    use_all: bool = False
    answers: tuple[str, ...] = ()
    cells: tuple[int, ...] = ()
    """The dice that were tapped to make the one answer."""
    text: str | None = None
    """The contents of `--file`: answers, or the rows of a grid."""
    board: str | None = None
    hand: tuple[int, ...] | None = None
    rows: tuple[str, ...] | None = None
    tiles: str | None = None
    signs: str | None = None
    caller: bool = False
    """The grid is that of the player who called."""
    card: int | None = None
    """The number on that player's bonus card."""
    squares: tuple[int, ...] = ()
    """The cells of that grid's coloured squares."""
