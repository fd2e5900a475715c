"""How a table of pupils was read, and the flags that correct it. `mark` and `sheet` share them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ardoise.cli import flags
from ardoise.cli.output import Output, visible
from ardoise.cli.verb import Arguments, Flag
from ardoise.engine.refusal import Refusal
from ardoise.locale import _, listing, ngettext

if TYPE_CHECKING:
    from ardoise.api.results import TableReading

LAYOUTS = ("rows", "columns", "cells", "blocks")
FLAGS = (
    flags.ENCODING,
    Flag("tab", "NAME", _("Which sheet of a workbook to read.")),
    Flag("layout", "LAYOUT", _("Where each pupil is: {choices}.", choices="|".join(LAYOUTS)), choices=LAYOUTS),
    Flag(
        "column",
        "C=ROLE",
        _("Correct a column, by letter or heading: name, answer, answer:2, version, year, ignored…"),
        repeats=True,
    ),
    Flag("row", "N=ROLE", _("Correct a row: pupil, absent, header or ignored."), repeats=True),
    Flag("split", "NAME", _("Several pupils have this name."), repeats=True),
    Flag("merge", "NAME", _("Every row with this name is the same pupil."), repeats=True),
)
ROLES = {
    "name": _("Names"),
    "answer": _("Answers"),
    "version": _("Version"),
    "number": _("Puzzle number"),
    "code": _("Code"),
    "dice": _("Dice"),
    "year": _("School year"),
    "ignored": _("Left out"),
}


def corrections(given: Arguments) -> dict[str, object]:
    told = given.as_keywords(("encoding", "tab", "layout", "split", "merge"))
    placed = [flag for flag in ("column", "row") if given.all(flag)]
    return told | {f"{flag}s": dict(_pair(flag, text) for text in given.all(flag)) for flag in placed}


def _pair(flag: str, text: str) -> tuple[str, str]:
    place, equals, role = text.rpartition("=")
    if not equals:
        example = "C=answer" if flag == "column" else "5=ignored"
        raise Refusal("bad-usage", _("Write it as in --{flag} {example}.", flag=flag, example=example))
    return place.strip(), role.strip().lower()


def describe(reading: "TableReading", out: Output) -> Iterator[str]:
    yield out(ngettext("{count} pupil was read.", "{count} pupils were read.", len(reading["pupils"])))
    for role, label in ROLES.items():
        columns = [column for column in reading["columns"] if column["role"] == role]
        shown = [f"{one['letter']} ({one['heading'][:30]})" if one["heading"] else one["letter"] for one in columns]
        if shown:
            yield visible(out(_("{name}: {cause}", name=label, cause=", ".join(shown))))
    if left := [row["number"] for row in reading["rows"] if row["role"] == "ignored"]:
        yield out(_("Rows left out: {rows}", rows=listing(left)))
