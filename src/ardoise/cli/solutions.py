"""What `solve` found, drawn for people."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from ardoise.cli import drawing, puzzles
from ardoise.cli.output import Output
from ardoise.engine.query import Query
from ardoise.games.cogitus.board import SIDE
from ardoise.locale import Message, _, ngettext
from ardoise.puzzles.verbs import box_of

Result = dict[str, Any]
SUITE_STEPS = 15


def draw(query: Query, result: Result, out: Output) -> Iterator[RenderableType]:
    return {"dice": _dice, "cogitus": _cogitus, "echec": _echec}[box_of(query.game)](query, result, out)


def _dice(query: Query, result: Result, out: Output) -> Iterator[RenderableType]:
    if query.game == "numbers" and not query.targets:
        made = ngettext("{count} target can be made.", "{count} targets can be made.", len(result["targets"]))
        yield drawing.beside(puzzles.dice(query), out(made))
        yield Text(_spans(result["targets"]))
        return
    solutions = result["solutions"] or result.get("nearest") or []
    lit = solutions[0].get("cells", ()) if solutions and query.game not in ("suite", "escargot") else ()
    yield drawing.beside(puzzles.dice(query, lit), out(_headline(query, result)), puzzles.targets(query.targets, out))
    if not solutions:
        return
    if not result["solutions"]:
        yield Text(out(_("The nearest results:")))
    if query.game == "escargot":  # its steps, fourteen of them, are easier to follow than its brackets
        headings, rows = [out(_("Steps"))], [[_chain(solution["steps"])] for solution in solutions]
    else:
        headings = [out(_("Solution")), out(_("Steps"))]
        rows = [[_equation(solution), Text(" ; ".join(solution["steps"]), drawing.QUIET)] for solution in solutions]
    yield drawing.table(
        ["", *headings], ([Text(str(rank), drawing.QUIET), *row] for rank, row in enumerate(rows, 1)), [0]
    )
    if (more := (result.get("count") or 0) - len(solutions)) > 0:
        yield Text(
            out(ngettext("… and {count} more. --max N lists N.", "… and {count} others. --max N lists N.", more))
        )


def _headline(query: Query, result: Result) -> Message:
    if query.game == "suite":
        return ngettext("{count} step out of {all}", "{count} steps out of {all}", result["length"], all=SUITE_STEPS)
    if "reachable" in result:
        return _("It can be made.") if result["reachable"] else _("It cannot be made.")
    if result["count"] is None:
        return _("Too many solutions to count")
    return ngettext("{count} solution", "{count} solutions", result["count"])


def _equation(solution: Result) -> Text:
    value = "" if "=" in solution["text"] else f" = {drawing.number(solution['value'])}"
    return Text(solution["text"] + value, drawing.STRONG)


def _chain(steps: list[str]) -> Text:
    """
    >>> str(_chain(["8 − 5 = 3", "3 ÷ 3 = 1"]))
    '8 −5→3 ÷3→1'
    """
    chain = Text(steps[0].split()[0], drawing.STRONG)
    for step in steps:
        _total, sign, die, _equals, result = step.split()
        chain.append(f" {sign}{die}").append(f"→{result}", "not bold dim")
    return chain


def _spans(numbers: list[int]) -> str:
    """
    >>> _spans([0, 1, 2, 3, 5, 7, 8])
    '0–3, 5, 7–8'
    """
    runs = [[number for _place, number in run] for _key, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _cogitus(query: Query, result: Result, out: Output) -> Iterator[RenderableType]:
    cells, lit, title = list(result["board"].replace("/", "")), [], _("No move")
    if move := result["move"]:
        lit = [move["row"] * SIDE + move["col"]]
        cells[lit[0]] = str(move["tile"])
        title = _(
            "Lay the {tile} in row {row}, column {col}.", tile=move["tile"], row=move["row"] + 1, col=move["col"] + 1
        )
    yield drawing.beside(puzzles.board("".join(cells), lit), out(title), result["message"])
    if result["completion"]:
        yield drawing.beside(puzzles.board(result["completion"]), out(_("One way to lay all 32 tiles")))
    elif result["completable"] is None:
        yield Text(out(_("No full grid was found in time, but there may be one.")))
    else:
        yield Text(out(_("No full grid can come from this board.")))


def _echec(query: Query, result: Result, out: Output) -> Iterator[RenderableType]:
    left = " ".join(result["left"].translate(drawing.FACES))
    title = _("Left over: {tiles}", tiles=left) if left else _("Every tile is laid.")
    yield drawing.beside(puzzles.echec_grid(result["rows"]), out(title))
    yield from (Text(doubt["message"], drawing.BAD) for doubt in result["doubts"])
