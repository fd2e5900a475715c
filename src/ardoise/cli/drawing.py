"""Trays, boards and tables for a terminal. Rich is slow to load, so verbs import this only to draw."""

from collections.abc import Collection, Iterable, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ardoise.cli.output import visible
from ardoise.engine.batches import batched
from ardoise.games.presentation import terminal
from ardoise.games.presentation.picture import Picture
from ardoise.locale import Language, Message

GOOD, BAD, SO_SO, QUIET, STRONG = "bold green", "bold red", "bold yellow", "dim", "bold"
STYLES = {"plain": "", "strong": STRONG, "quiet": QUIET, "good": GOOD, "bad": BAD, "so-so": SO_SO}


def draw(block: terminal.Block, lang: Language) -> RenderableType:
    if isinstance(block, terminal.Figure):
        return beside(panel(block.picture), *(text(line, lang) for line in block.lines))
    if isinstance(block, terminal.Listing):
        rows = ([text(cell, lang) for cell in row] for row in block.rows)
        return table([text(heading, lang).plain for heading in block.headings], rows, block.numeric)
    return text(block, lang)


def text(phrase: terminal.Phrase, lang: Language) -> Text:
    if isinstance(phrase, tuple):
        return Text.assemble(*(text(words, lang) for words in phrase))
    if isinstance(phrase, terminal.Words):
        return Text(text(phrase.text, lang).plain, STYLES[phrase.tone])
    if isinstance(phrase, int):
        return Text(str(phrase).replace("-", "−"))
    return Text(visible(phrase.render(lang) if isinstance(phrase, Message) else phrase))


def panel(picture: Picture) -> Panel:
    lines = _path_lines(picture) if picture.kind == "path" else _lines(picture)
    return Panel(Text("\n").join(lines), box.ROUNDED, expand=False, border_style="cyan")


def _path_lines(picture: Picture) -> Iterable[Text]:
    """Signs sit between the dice. Those that are not given are in brackets, which need no colour."""
    side, path = picture.columns, picture.path
    rows = [[Text("   ")] * (2 * side - 1) for _row in range(2 * side - 1)]
    for slot, (cell, other, sign) in enumerate(zip(path, path[1:], picture.signs + "=", strict=False)):
        is_fixed = slot in picture.given or sign == "="
        mark = Text(f" {sign} ") if is_fixed else Text(f"[{sign}]", SO_SO if sign == " " else GOOD)
        rows[cell // side + other // side][cell % side + other % side] = mark
    for cell in path:
        rows[cell // side * 2][cell % side * 2] = Text(f" {picture.faces[cell]} ", STRONG)
    return (Text().join(row) for row in rows)


def _lines(picture: Picture) -> Iterable[Text]:
    styles = dict.fromkeys(picture.lit, f"{GOOD} reverse") | dict.fromkeys(picture.faulty, f"{BAD} reverse")
    faces = [Text(face or "·", styles.get(cell, STRONG if face else QUIET)) for cell, face in enumerate(picture.faces)]
    side = picture.columns
    gap = Text("  " if picture.kind == "rack" or max(side, len(picture.rows())) <= 7 else " ")
    return map(gap.join, batched(faces, side))


def beside(picture: RenderableType, *lines: str | Text) -> Table:
    """A picture with a caption, whose first line is its title."""
    title, *others = [Text(line) if isinstance(line, str) else line for line in lines if line]
    title.stylize(STRONG)
    layout = Table.grid(padding=(0, 2))
    layout.add_row(picture, Group("", title, *others))
    return layout


def table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]], numeric: Collection[int] = ()) -> Table:
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, border_style=QUIET)
    for place, heading in enumerate(headings):
        drawn.add_column(heading, justify="right" if place in numeric else "left", overflow="fold")
    for row in rows:
        drawn.add_row(*(Text(visible(cell)) if isinstance(cell, str) else cell for cell in row))
    return drawn


def number(value: float | None, lang: str = "en") -> str:
    """
    >>> number(-2.5, "fr"), number(3.0)
    ('−2,5', '3')
    """
    text = "" if value is None else f"{value:.10g}".replace("-", "−")
    return text.replace(".", ",") if lang == "fr" else text
