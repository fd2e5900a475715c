"""What `check` found, drawn for people."""

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from ardoise.cli import drawing, puzzles
from ardoise.cli.drawing import BAD, GOOD, SO_SO
from ardoise.cli.output import Output
from ardoise.engine.query import Query
from ardoise.locale import _, ngettext
from ardoise.puzzles.verbs import box_of

Result = dict[str, Any]

VERDICTS = {
    "right": ("✓", _("right"), GOOD),
    "wrong": ("✗", _("wrong"), BAD),
    "near": ("≈", _("near"), SO_SO),
    "repeat": ("=", _("repeat"), SO_SO),
    "barred": ("!", _("barred"), SO_SO),
    "unreadable": ("?", _("unreadable"), SO_SO),
}


def draw(query: Query, result: Result, out: Output) -> Iterator[RenderableType]:
    return {"dice": _answers, "cogitus": _cogitus, "echec": _echec}[box_of(query.game)](query, result, out)


def _answers(query: Query, result: Result, out: Output) -> Iterator[RenderableType]:
    answers = result["answers"]
    lit = answers[0].get("cells") or () if len(answers) == 1 and query.game != "escargot" else ()
    yield drawing.beside(puzzles.dice(query, lit), _points(result["points"], out), puzzles.targets(query.targets, out))
    rows = []
    for answer in answers:
        mark, word, style = VERDICTS[answer["verdict"]]
        rows.append(
            [Text(f"{mark} {out(word)}", style), answer["input"], drawing.number(answer["points"]), answer["message"]]
        )
    yield drawing.table([out(_("Verdict")), out(_("Answer")), out(_("Points")), ""], rows, numeric=[2])


def _cogitus(query: Query, result: Result, out: Output) -> Iterator[RenderableType]:
    title = (
        Text(out(_("This board is legal.")), GOOD) if result["legal"] else Text(out(_("This board is not legal.")), BAD)
    )
    picture = puzzles.board(result["board"], _cells(result["faults"]), BAD)
    facts = _("Limit {limit}, score {score}", limit=result["limit"], score=result["score"])
    yield drawing.beside(picture, title, out(facts), *_faults(result))


def _echec(query: Query, result: Result, out: Output) -> Iterator[RenderableType]:
    title = (
        Text(out(_("This grid is valid.")), GOOD) if result["valid"] else Text(out(_("This grid is not valid.")), BAD)
    )
    false = [line for line in result["lines"] if not line["true"]]
    picture = puzzles.echec_grid(result["rows"], _cells(false + result["faults"]))
    # Without the rack, a score would count every coloured sign as left over.
    scored = query.tiles is not None or query.caller or query.card is not None
    yield drawing.beside(picture, title, _points(result["points"], out) if scored else "", *_faults(result))
    yield from (Text(doubt["message"], BAD) for doubt in result["doubts"])
    for line in result["lines"]:
        mark, _word, style = VERDICTS["right" if line["true"] else "wrong"]
        yield Text.assemble((f"{mark} ", style), (line["text"], drawing.STRONG), "  ", line["message"])
    if scored and result["tally"]:
        yield ""
        rows = ([drawing.number(row["points"]), row["label"]] for row in result["tally"])
        yield drawing.table([out(_("Points")), ""], rows, numeric=[0])


def _points(points: int, out: Output) -> str:
    return out(ngettext("{count} point", "{count} points", points))


def _cells(faults: list[Result]) -> set[int]:
    return {cell for fault in faults for cell in fault["cells"]}


def _faults(result: Result) -> list[Text]:
    return [Text.assemble(("✗ ", BAD), fault["message"]) for fault in result["faults"]]
