"""Dice puzzles, their solutions and their verdicts, in a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ardoise.arithmetic.signs import printed
from ardoise.engine.query import Query
from ardoise.games.dice.notation import BETWEEN_STEPS, notation_of
from ardoise.games.dice.presentation.pictures import snail_picture, tray_picture
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.queries.check import Checked
from ardoise.games.dice.queries.question import read_question
from ardoise.games.dice.solver.listed import Listed, Solved
from ardoise.games.dice.tray import CELLS, CENTRE, SPIRAL, read_any_grid
from ardoise.games.presentation.picture import Picture, rack
from ardoise.games.presentation.terminal import Block, Figure, Listing, Phrase, Words, points, targets, verdict
from ardoise.locale import Message, _, ngettext


def show_dealt(puzzle: DicePuzzle) -> Figure:
    if "signs" in puzzle:
        tray = read_any_grid(puzzle["grid"])
        along = (f"{tray[cell]} {sign}" for cell, sign in zip(SPIRAL, printed(puzzle["signs"]) + "= ", strict=True))
        return Figure(snail_picture(tray, puzzle["signs"]), [" ".join(along).strip()])
    picture = tray_picture(read_any_grid(puzzle["grid"]), CENTRE if "dice" in puzzle else ())
    return Figure(picture, [targets(puzzle.get("targets", ()))])


def show_solved(query: Query, solved: Solved) -> Iterator[Block]:
    if "targets" in solved:
        made = ngettext("{count} target can be made.", "{count} targets can be made.", len(solved["targets"]))
        yield Figure(_dice(query), [made])
        yield _spans(solved["targets"])
        return
    solutions = solved["solutions"] or solved.get("nearest") or []
    lit = solutions[0].get("cells", ()) if solutions and query.game not in ("suite", "escargot") else ()
    yield Figure(
        _dice(query, lit, solutions[0].get("signs", "") if solutions else ""),
        [_headline(solved), targets(query.targets)],
    )
    if not solutions:
        return
    if not solved["solutions"]:
        yield _("The nearest results:")
    rows: list[list[Phrase]]
    if notation_of(query.game, query.year) == "steps":
        headings, rows = [_("Steps")], [[Words(solution["shown"], "strong")] for solution in solutions]
    else:
        headings = [_("Solution"), _("Steps")]
        rows = [[_equation(solution), Words(BETWEEN_STEPS.join(solution["steps"]), "quiet")] for solution in solutions]
    yield Listing(["", *headings], [[Words(rank, "quiet"), *row] for rank, row in enumerate(rows, 1)], [0])
    if (more := (solved.get("count") or 0) - len(solutions)) > 0:
        yield ngettext("… and {count} more. --max N lists N.", "… and {count} others. --max N lists N.", more)


def show_checked(query: Query, checked: Checked) -> Iterator[Block]:
    answers = checked.answers
    lit = answers[0].cells if len(answers) == 1 and query.game != "escargot" else ()
    yield Figure(_dice(query, lit), [points(checked.points), targets(query.targets)])
    rows: list[list[Phrase]] = [[verdict(one.verdict), one.input, one.points, one.message] for one in answers]
    yield Listing([_("Verdict"), _("Answer"), _("Points"), ""], rows, [2]) if rows else _("No answer was given.")


def _dice(query: Query, lit: Sequence[int] = (), signs: str = "") -> Picture:
    """The tray, or else the loose dice or numbers. An enigma shows the `signs` of its solution."""
    if query.game == "escargot" and (question := read_question(query.game, query)).given:
        return snail_picture(question.tray, question.given, signs)
    if query.grid is None or query.game == "numbers" or (query.game == "appat" and query.dice):
        return rack((query.numbers if query.game == "numbers" else query.dice) or ())
    return tray_picture(read_any_grid(query.grid), lit)


def _headline(solved: Solved) -> Message:
    if "length" in solved:
        return ngettext("{count} step out of {all}", "{count} steps out of {all}", solved["length"], all=len(CELLS) - 1)
    if "reachable" in solved:
        return _("It can be made.") if solved["reachable"] else _("It cannot be made.")
    if solved["count"] is None:
        return _("Too many solutions to count")
    return ngettext("{count} solution", "{count} solutions", solved["count"])


def _equation(solution: Listed) -> Phrase:
    written = solution.get("shown", solution["text"])
    text = Words(written, "strong")
    return text if "=" in written else (text, Words(" = ", "strong"), Words(solution["value"], "strong"))


def _spans(numbers: list[int]) -> str:
    """
    >>> _spans([0, 1, 2, 3, 5, 7, 8])
    '0–3, 5, 7–8'
    """
    runs = [[number for _place, number in run] for _key, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
