"""`ardoise mark`: a class's answers, marked."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from ardoise.cli import asking, flags, reading
from ardoise.cli.output import Output, visible
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.engine.refusal import Refusal
from ardoise.files.rows import MOST_TABLE_BYTES
from ardoise.games import REGISTRY, games_offering
from ardoise.locale import _, ngettext
from ardoise.puzzles.verbs import game_id

if TYPE_CHECKING:
    from rich.console import RenderableType

    from ardoise.api.public import Question
    from ardoise.api.results import Marked, MarkedPupil

MOST_SHOWN = 10
LONG_SOLUTION = 55
"""Of those with so many characters, two are enough."""


def run(given: Arguments, out: Output) -> int:
    from ardoise.api.marking import mark

    words = given.words
    if not words or (len(words) == 1 and game_id(words[0]) in REGISTRY):
        raise Refusal("no-answer", _("Name the file of the class's answers after the game; - is standard input."))
    file = flags.file_bytes("-", MOST_TABLE_BYTES) if words[-1] == "-" else words[-1]
    game = words[0] if len(words) > 1 else None
    report = mark(
        game,
        file,
        sheets=given.all("sheet"),
        output=given.get("output"),
        totals=given.get("totals"),
        bonus="no-bonus" not in given,
        corrections=reading.corrections(given),
        lang=out.lang,
        **cast("Question", asking.line_of(given)),
    )
    if out.as_json:
        out.json(report)
    else:
        out.show(*_draw(report, out), *_findings(report, out), "", *_totals(report, out), *_doubts(report, out))
    return 0


def _draw(report: "Marked", out: Output) -> Iterator["RenderableType"]:
    from rich.text import Text

    from ardoise.cli import drawing
    from ardoise.games.presentation.terminal import verdict

    rows: list[list[str | Text]] = []
    away = {mark["player"] for pupil in report["pupils"] if pupil["absent"] for mark in pupil["puzzles"]}
    for player in (player for place, player in enumerate(report["players"]) if place not in away):
        bonus = out(_("with a bonus of {bonus}", bonus=player["bonus"])) if player["bonus"] else ""
        label = report["puzzles"][player["puzzle"]]["label"] or ""
        total = Text(drawing.number(player["points"]), drawing.STRONG)
        rows.append([Text(visible(player["name"]), drawing.STRONG), label, total, bonus])
        for answer in player["answers"]:
            mark = drawing.text(verdict(answer["verdict"], "  "), out.lang)
            reason = "" if answer["verdict"] == "right" else answer["message"]
            rows.append([mark, answer["input"], drawing.number(answer["points"]), reason])
    yield drawing.table([out(_("Pupil")), out(_("Answer")), out(_("Points")), ""], rows, numeric=[2])


def _findings(report: "Marked", out: Output) -> Iterator["RenderableType"]:
    from rich.text import Text

    from ardoise.cli import drawing
    from ardoise.games.presentation.picture import Picture, rack
    from ardoise.games.presentation.terminal import targets

    if report["mistakes"]:
        yield Text("\n" + out(_("Commonest mistakes")), drawing.STRONG)
        rows = [
            [one["label"], str(len(one["names"])), str(one["count"]), one["examples"][0]["input"]]
            for one in report["mistakes"]
        ]
        yield drawing.table([out(_("Mistake")), out(_("Pupils")), out(_("Times")), out(_("Example"))], rows, [1, 2])
    for puzzle in report["puzzles"]:
        solutions = [solution["text"] for solution in puzzle["missed"] + puzzle["nearest"]]
        shown = solutions[: MOST_SHOWN if max(map(len, solutions), default=0) < LONG_SOLUTION else 2]
        if more := len(solutions) - len(shown) + puzzle["more"]:
            shown.append(out(ngettext("{count} more", "{count} more", more)))
        grid = puzzle["grid"].split("/") if puzzle["grid"] else []
        picture = Picture("tray", tuple("".join(grid)), len(grid)) if grid else rack(puzzle["dice"])
        yield ""
        yield drawing.beside(
            drawing.panel(picture),
            puzzle["label"] or "",
            puzzle["summary"],
            drawing.text(targets(puzzle["targets"]), out.lang),
            puzzle["code"] or "",
            out(_("Nobody found: {solutions}", solutions=" ; ".join(shown))) if shown else "",
        )


def _totals(report: "Marked", out: Output) -> Iterator["RenderableType"]:
    from ardoise.cli import drawing

    def row(pupil: "MarkedPupil") -> list[str]:
        total = out(_("absent")) if pupil["total"] is None else drawing.number(pupil["total"])
        return [
            visible(pupil["name"]),
            pupil["version"] or "",
            drawing.number(pupil["bonus"]) if pupil["bonus"] else "",
            total,
        ]

    version = out(_("Version")) if any(pupil["version"] for pupil in report["pupils"]) else ""
    headings = [out(_("Pupil")), version, out(_("Bonus")), out(_("Total"))]
    yield drawing.table(headings, [row(pupil) for pupil in report["pupils"]], numeric=[2, 3])
    if report["about_bonus"]:
        yield out(_("{about} --no-bonus leaves it out.", about=report["about_bonus"]))


def _doubts(report: "Marked", out: Output) -> Iterator["RenderableType"]:
    from rich.text import Text

    from ardoise.cli import drawing

    yield Text("\n" + "\n".join(reading.describe(report["reading"], out)))
    if report["notices"]:
        yield Text("\n" + out(_("To check")), drawing.SO_SO)
        yield from (Text(f"! {visible(notice['message'])}") for notice in report["notices"])


VERB = Verb(
    "mark",
    _("Mark a class's answers, from a CSV, XLSX, ODS or text file."),
    run=run,
    usage="GAME FILE",
    choices=games_offering("mark"),
    most_words=2,
    flags=[
        flags.GRID,
        flags.TARGET,
        flags.CODE,
        Flag("sheet", "CODES", _("The codes on a sheet, between commas. Repeat it for version B, C…"), repeats=True),
        Flag("output", "FILE", _("Also save the report, as a .csv or .xlsx file.")),
        Flag("totals", "FILE", _("Also save each pupil's total, as a .csv or .xlsx file.")),
        Flag("no-bonus", None, _("Leave out the bonus for the best total.")),
        *reading.FLAGS,
        *asking.RULE_FLAGS,
    ],
)
