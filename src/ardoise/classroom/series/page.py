"""A series as one HTML file that needs no server: the projector's wall, drawn in advance with the app's styles."""

import base64
from collections.abc import Iterable, Sequence
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from ardoise.arithmetic.signs import PRINTED
from ardoise.classroom.projector.wall import Line, seconds_to_search, shown_solutions
from ardoise.classroom.series.entries import Series
from ardoise.classroom.worked import Worked, pose, work_out
from ardoise.engine.setup import Kit
from ardoise.games.codes import read_code
from ardoise.games.cogitus.board import CELLS as BOARD_CELLS
from ardoise.games.dice.tray import CENTRE, SOLO_HAND, SPIRAL, Tray, read_grid
from ardoise.locale import Language, Message, _

TEMPLATES = Path(__file__).parent / "template"
STATIC = Path(__file__).parents[2] / "app"
STYLES = (
    *(STATIC / "style" / f"{name}.css" for name in ("tokens", "base", "pieces", "controls", "frame")),
    STATIC / "games" / "dice" / "tray.css",
    STATIC / "games" / "cogitus" / "board.css",
    STATIC / "teacher" / "projector" / "wall.css",
    TEMPLATES / "page.css",
)


class Html(str):
    """Markup of our own. Any other text is escaped on its way into a tag."""


def tag(selector: str, *content: object, **attributes: object) -> Html:
    """
    >>> tag("p.note", "1 < 2", tag("b", 3), aria_label='"')
    '<p class="note" aria-label="&quot;">1 &lt; 2<b>3</b></p>'
    """
    name, *classes = filter(None, selector.split("."))
    given = ({"class": " ".join(classes)} if classes else {}) | attributes
    written = "".join(f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in given.items())
    inside = "".join(part if isinstance(part, Html) else escape(str(part)) for part in content)
    return Html(f"<{name}{written}>{inside}</{name}>")


def series_page(series: Series, kit: Kit, lang: Language) -> bytes:
    title = series.title or _("Mental arithmetic").render(lang)
    walls = []
    for number, entry in enumerate(series.puzzles, 1):
        worked = work_out(entry.code, kit) if entry.game == "cogitus" else pose(entry.code)
        heading = f"{number}/{len(series.puzzles)} · {entry.label or title} · {worked.title.render(lang)}"
        walls.append(_wall(worked, heading, lang))
    script = (TEMPLATES / "page.js").read_text("utf-8")
    blanks = {name: escape(word.render(lang)) for name, word in _words().items()} | {
        "lang": lang,
        "title": escape(title),
        "walls": "\n".join(walls),
        "style": "\n".join(file.read_text("utf-8") for file in STYLES),
        "script": script,
        "script_hash": base64.b64encode(sha256(script.encode()).digest()).decode(),
    }
    return Template((TEMPLATES / "page.html").read_text("utf-8")).substitute(blanks).encode()


def _words() -> dict[str, Message]:
    return {
        "start": _("Start the hourglass"),
        "stop": _("Slates up!"),
        "reveal": _("Show a solution"),
        "next": _("Next puzzle"),
        "end": _("End of the series"),
        "back": _("Step back"),
        "pause": _("Pause"),
        "minute": _("+1 min"),
        "blank": _("Blank screen"),
        "full_screen": _("Full screen"),
        "go_to": _("Go to a puzzle"),
        "time_left": _("Time left"),
    }


def _wall(worked: Worked, heading: str, lang: Language) -> Html:
    rule = tag(
        "p.wall-rule",
        worked.instruction.render(lang),
        *(tag("b.wall-note", f" {note.render(lang)}") for note in worked.notes),
    )
    targets: Sequence[object]
    if worked.game == "cogitus":
        picture, targets, lines = _cogitus(worked, lang), [worked.rules["limit"]], [_full_grid(worked, lang)]
    else:
        tray = read_grid(worked.puzzle["grid"])
        picture = _spiral(tray) if worked.game == "escargot" else _tray(tray, worked.game)
        targets = _targets(worked, tray)
        lines = [_line(line, worked.game) for line in shown_solutions(read_code(worked.code))] or [
            _remark(_("There was no exact solution."), lang)
        ]
    size = "crowded" if len(targets) > 4 else "several" if len(targets) > 1 or worked.game == "suite" else "one"
    goal = tag("p.wall-targets", *(tag("b", target, " ") for target in targets), data_size=size)
    call = tag("p.wall-call", _("Slates up!").render(lang))
    side = tag(
        "div.wall-side",
        tag("div.slate.wall-goal", rule, goal),
        tag("div.wall-lines", call, *lines, tag("ul.wrap.wall-earlier"), aria_live="polite"),
        tag("small.page-code", worked.code),
    )
    seconds = seconds_to_search(worked.game, worked.rules)
    return tag("section.wall", tag("div.dice-room", picture), side, data_title=heading, data_seconds=seconds, hidden="")


def _targets(worked: Worked, tray: Tray) -> Sequence[object]:
    if worked.game == "suite":
        return [f"{tray[0] + 1} → {tray[0] + len(tray) - 1}"]
    return [tray[SPIRAL[-1]]] if worked.game == "escargot" else list(worked.puzzle["targets"])


def _tray(tray: Tray, game: str) -> Html:
    def die(cell: int) -> Html:
        is_shared = game == "appat" and cell not in SOLO_HAND
        look = "" if not is_shared else "blue" if cell in CENTRE else "far"
        badge = tag("span.badge", data_text=tray[0] + cell) if game == "suite" else ""
        return tag(f"i.die.{look}", tray[cell], badge, data_cell=cell)

    return tag("div.tray", *map(die, range(len(tray))))


def _spiral(tray: Tray) -> Html:
    """Dice sit on the odd rows and columns of a 7×7 grid, and slots between them."""

    def between(cell: int, other: int) -> str:
        return f"grid-area: {cell // 4 + other // 4 + 1} / {cell % 4 + other % 4 + 1}"

    groove = tag("polyline", points=" ".join(f"{cell % 4},{cell // 4}" for cell in SPIRAL))
    pieces = [tag("svg", groove, viewBox="0 0 3 3", aria_hidden="true")]
    for place, cell in enumerate(SPIRAL[:-1]):
        is_last = place == len(SPIRAL) - 2
        total = tag("span.total", hidden="") if place else ""
        slot = ("span.slot.filled", "=") if is_last else ("span.slot.empty", "")
        pieces.append(tag("i.die" if place else "i.die.on", tray[cell], total, style=between(cell, cell)))
        pieces.append(tag(*slot, style=between(cell, SPIRAL[place + 1])))
    pieces.append(tag("i.die.green", tray[SPIRAL[-1]], style=between(SPIRAL[-1], SPIRAL[-1])))
    return tag("div.tray.dice-spiral", *pieces)


def _line(line: Line, game: str) -> Html:
    """Its `data-` say what to show on the tray."""
    if game == "escargot":
        text, steps = " ".join(PRINTED[sign] for sign in line.signs), list[str]()
        marks = {"data_signs": text, "data_totals": " ".join(step.rpartition("= ")[2] for step in line.steps)}
    else:
        text, steps = line.text, list(line.steps) if len(line.steps) > 1 else []
        marks = {"data_cells": " ".join(map(str, line.cells))}
    return tag(
        "div.card.wall-line",
        tag("p.wall-sum", text, style=f"--length: {len(text)}"),
        tag("p.wall-why", *(tag("span", f"{step} ") for step in steps)),
        **marks,
    )


def _remark(message: Message, lang: Language) -> Html:
    return tag("div.card.wall-line", tag("p.wall-why", message.render(lang)))


def _full_grid(worked: Worked, lang: Language) -> Html:
    return _remark(_("Here is one way to lay all 32 tiles.") if worked.rows else _("No full grid was found."), lang)


def _cogitus(worked: Worked, lang: Language) -> Html:
    """The hand and the bag while pupils search; a full grid takes their place when it is revealed."""

    def tiles(name: Message, values: Iterable[object]) -> Html:
        dice = (tag("i.die", value) for value in values)
        return tag("div", tag("h2", name.render(lang)), tag("div.tray", *dice))

    def board(rows: str, selector: str) -> Html:
        cells = (tag("div.cog-cell", "" if mark == "." else tag("i.die", mark)) for mark in rows.replace("/", ""))
        return tag(selector, tag("div.slate.cog-grid", *cells))

    puzzle = worked.puzzle
    begun = puzzle["board"].count(".") < BOARD_CELLS
    question = tag(
        "div.page-question.stack",
        board(puzzle["board"], "div.cog-board") if begun else "",
        tiles(_("Your tiles"), puzzle["hand"]),
        tiles(_("The bag, in order"), puzzle["bag"]),
    )
    return tag(
        "div.page-cogitus", question, board("".join(worked.rows), "div.cog-board.page-answer") if worked.rows else ""
    )
