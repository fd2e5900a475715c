"""A series as one HTML file that needs no server: the projector's wall, drawn in advance with the app's styles."""

import base64
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from ardoise.classroom.projector.wall import seconds_to_search
from ardoise.classroom.series.entries import Series
from ardoise.engine.setup import Kit
from ardoise.files.browser_app import css_fallback, exported_styles
from ardoise.games import find_game, offering
from ardoise.games.codes import Opened, read_code
from ardoise.games.presentation.picture import Picture
from ardoise.games.presentation.wall import Poster, Reveal
from ardoise.locale import Language, Message, _

TEMPLATES = Path(__file__).parent / "template"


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
        heading = (
            f"{number}/{len(series.puzzles)} · {entry.label or title} · {find_game(entry.game).card.title.render(lang)}"
        )
        walls.append(_wall(read_code(entry.code, year=series.year), kit, heading, lang))
    script = css_fallback() + (TEMPLATES / "page.js").read_text("utf-8")
    blanks = {name: escape(word.render(lang)) for name, word in _words().items()} | {
        "lang": lang,
        "title": escape(title),
        "walls": "\n".join(walls),
        "style": exported_styles() + (TEMPLATES / "page.css").read_text("utf-8"),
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


def _wall(opened: Opened, kit: Kit, heading: str, lang: Language) -> Html:
    box = offering(opened.game, "series")
    exercise, poster = box.paper().exercise(opened), box.wall().poster(opened, kit)
    instruction, *notes = (one.render(lang) for one in poster.rule or (exercise.instruction, *exercise.notes))
    rule = tag("p.wall-rule", instruction, *(tag("b.wall-note", f" {note}") for note in notes))
    targets = poster.targets
    size = "crowded" if len(targets) > 4 else "one" if " ".join(targets).isdigit() else "several"
    goal = tag("p.wall-targets", *(tag("b", target, " ") for target in targets), data_size=size)
    call = tag("p.wall-call", _("Slates up!").render(lang))
    lines = (_line(reveal, lang) for reveal in poster.reveals)
    side = tag(
        "div.wall-side",
        tag("div.slate.wall-goal", rule, goal),
        tag("div.wall-lines", call, *lines, tag("ul.wrap.wall-earlier"), aria_live="polite"),
        tag("small.page-code", opened.code),
    )
    seconds, room = seconds_to_search(opened.game, opened.rules), tag("div.dice-room", _pictures(poster, lang))
    return tag("section.wall", room, side, data_title=heading, data_seconds=seconds, hidden="")


def _line(reveal: Reveal | Message, lang: Language) -> Html:
    """Its `data-` say what to show on the picture."""
    if isinstance(reveal, Message):
        return tag("div.card.wall-line", tag("p.wall-why", reveal.render(lang)))
    why = reveal.why.render(lang) if reveal.why else ""
    along = {"data_signs": ",".join(reveal.signs), "data_totals": ",".join(reveal.totals)}
    return tag(
        "div.card.wall-line",
        tag("p.wall-sum", reveal.text, style=f"--length: {len(reveal.text)}"),
        tag("p.wall-why", *(tag("span", f"{step} ") for step in reveal.steps), why),
        **(along if reveal.signs else {"data_cells": ",".join(map(str, reveal.cells))}),
    )


def _pictures(poster: Poster, lang: Language) -> Html:
    drawn = [_picture(picture, lang, is_alone=len(poster.pictures) == 1) for picture in poster.pictures]
    if len(drawn) == 1 and poster.answer is None:
        return drawn[0]
    answer = tag("div.page-answer", _picture(poster.answer, lang, is_alone=True)) if poster.answer else ""
    return tag("div.page-pictures", tag("div.page-question.stack", *drawn), answer)


def _picture(picture: Picture, lang: Language, *, is_alone: bool) -> Html:
    """One that `is_alone` fills the room."""
    if picture.kind == "path":
        return _path(picture)
    dice, columns = [_die(picture, cell) for cell in range(len(picture.faces))], f"--columns: {picture.columns}"
    if picture.kind == "board":
        cells = (tag("div.cog-cell", die if face else "") for face, die in zip(picture.faces, dice, strict=True))
        return tag("div.cog-board", tag("div.slate.cog-grid", *cells), style=columns)
    tray = tag(f"div.tray.{'wall-pieces' * is_alone}", *dice, style=f"{columns}; --rows: {len(picture.rows())}")
    return tag("div", tag("h2", picture.caption.render(lang)), tray) if picture.caption else tray


def _die(picture: Picture, cell: int) -> Html:
    is_blue = cell in picture.goals or cell in picture.marked
    look = "blue" if is_blue else "far" if cell in picture.faint else "on" if cell in picture.lit else ""
    badge = tag("span.badge", data_text=picture.notes[cell]) if cell in picture.notes else ""
    return tag(f"i.die.{look}", picture.faces[cell], badge, data_cell=cell)


def _path(picture: Picture) -> Html:
    """Dice sit on the odd rows and columns of a grid, and slots between them."""
    faces, path, side = picture.faces, picture.path, picture.columns

    def between(cell: int, other: int) -> str:
        return f"grid-area: {cell // side + other // side + 1} / {cell % side + other % side + 1}"

    groove = tag("polyline", points=" ".join(f"{cell % side},{cell // side}" for cell in path))
    pieces = [tag("svg", groove, viewBox=f"0 0 {side - 1} {side - 1}", aria_hidden="true")]
    for place, cell in enumerate(path[:-1]):
        total = tag("span.total", hidden="") if place else ""
        sign = "=" if place == len(path) - 2 else picture.signs[place] if place in picture.given else ""
        look = "empty" if not sign else "filled.given" if picture.given else "filled"
        pieces.append(tag("i.die" if place else "i.die.on", faces[cell], total, style=between(cell, cell)))
        pieces.append(tag(f"span.slot.{look}", sign, style=between(cell, path[place + 1])))
    pieces.append(tag("i.die.green", faces[path[-1]], style=between(path[-1], path[-1])))
    return tag(f"div.tray.dice-spiral.{'enigma' * bool(picture.given)}", *pieces)
