"""What each word after `ardoise class` does. Whoever holds the database sees every class."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from ardoise.classroom.classes import devices, limits, transfer
from ardoise.classroom.classes.cards import new_key
from ardoise.classroom.classes.file import open_class
from ardoise.classroom.classes.keeping import erase_class
from ardoise.classroom.classes.pupils import pupils_of
from ardoise.classroom.record.families import families_pages, family_reports
from ardoise.classroom.record.grid import ClassGrid, read_grid
from ardoise.classroom.record.grid_files import export_grid
from ardoise.classroom.record.span import read_span
from ardoise.cli import drawing
from ardoise.cli.actions import Invocation, when
from ardoise.engine.refusal import Refusal
from ardoise.files.exports import MEGABYTE
from ardoise.files.kits import default_kit
from ardoise.files.text import read_bytes, write_bytes
from ardoise.learning.levels import ATTAINMENT_NAMES
from ardoise.locale import Message, _, listing, to_json
from ardoise.progress.file import check_games
from ardoise.progress.transfer import read_out
from ardoise.rooms.names import same_name
from ardoise.store import classes, pupils
from ardoise.store.classes import SchoolClass
from ardoise.store.database import moment


def list_classes(call: Invocation) -> None:
    with call.database.reading() as connection:
        rows = [
            {**to_json(each), "pupils": len(pupils.of_class(connection, each.id))} for each in classes.every(connection)
        ]
    if call.out.as_json or not rows:
        call.tell({"classes": rows}, _("This database has no class yet."))
        return
    headings = [call.out(each) for each in (_("Name of the class"), _("Id"), _("Pupils"), _("Last visit"))]
    cells = [(row["name"], row["id"], str(row["pupils"]), when(row["used"])) for row in rows]
    call.out.show(drawing.table(headings, cells, numeric=[2]))


def report(call: Invocation) -> None:
    found, lang = _find(call, call.subject), call.out.lang
    span = read_span(call.given.get("from"), call.given.get("to"))
    with call.database.reading() as connection:
        listed = pupils_of(connection, found.id)
    call.credit_old_games([each.id for each in listed])
    with call.database.reading() as connection:
        grid, period = read_grid(connection, listed, span), span.said(moment(), lang)
    if "output" not in call.given:
        _show(call, grid)
    elif (kind := Path(call.given["output"]).suffix.lower()) == ".pdf":
        pages = families_pages(family_reports(grid.pupils).pupils, found.name, period, lang, "a4", backs=True)
        _save(call, pages.printed().pdf)
    elif kind in (".csv", ".xlsx"):
        _save(call, export_grid(grid, period, "csv" if kind == ".csv" else "xlsx", lang))
    else:
        raise Refusal("bad-output", _("A report is saved as .csv, .xlsx or .pdf."))


def export(call: Invocation) -> None:
    found = _find(call, call.subject)
    if Path(call.given.get("output", "")).suffix.lower() != ".json":
        raise Refusal("bad-output", _("Name a .json file to write, as in --output class.json."))
    only = call.find(call.given["pupil"])[0].id if "pupil" in call.given else None
    with call.database.reading() as connection:
        leaving = transfer.take_out(connection, found, only)
    _save(call, leaving.with_progress([read_out(call.database, each) for each in leaving.pupils]))


def import_file(call: Invocation) -> None:
    into = _find(call, call.given["into"]).id if "into" in call.given else None
    saved, files = open_class(read_bytes(call.subject, limits.FILE_MEGABYTES * MEGABYTE), default_kit())
    for batch in (batch for file in files if file for batch in file.batches):
        check_games(batch)
    with call.database.writing() as connection:
        key = None if classes.find(connection, into or saved.id) else transfer.add_class(connection, saved, moment())
        imported = transfer.bring_in(connection, saved, into or saved.id, key)
        classes.note_visit(connection, imported.id, "", moment())
    added = sum(
        call.store_progress(file, call.find(player)[0])[1]
        for player, file in zip(imported.pupils, files, strict=True)
        if file
    )
    done = _(
        "{name}: pupils added, {pupils}; games added, {games}.",
        name=imported.name,
        pupils=imported.arrived,
        games=added,
    )
    cards = [_("Cards to print again: {count}.", count=imported.new_cards)] if imported.new_cards else []
    call.tell(to_json(replace(imported, added=added)), done, *cards, *([_how_to_open(key)] if key else []))


def replace_key(call: Invocation) -> None:
    found, key = _find(call, call.subject), new_key()
    with call.database.writing() as connection:
        devices.replace_key(connection, found.id, key)
    call.tell({"id": found.id, "name": found.name, "key": key}, _how_to_open(key))


def delete(call: Invocation) -> None:
    found = _find(call, call.subject)
    if "yes" not in call.given:
        message = _("This deletes {name}, its pupils and all their progress. Add --yes to confirm.", name=found.name)
        raise Refusal("not-confirmed", message)
    erase_class(call.database, found.id)
    call.tell({"deleted": found}, _("The class {name} is deleted.", name=found.name))


ACTIONS: dict[str, Callable[[Invocation], None]] = {
    "list": list_classes,
    "report": report,
    "export": export,
    "import": import_file,
    "key": replace_key,
    "delete": delete,
}


def _find(call: Invocation, typed: str) -> SchoolClass:
    """By id, or by a name that only one has."""
    with call.database.reading() as connection:
        found = [each for each in classes.every(connection) if each.id == typed or same_name(each.name, typed)]
    if not found:
        raise Refusal("unknown-class", _("Give the name or the id of a class. “ardoise class list” shows them."))
    if len(found) > 1:
        ids = listing(each.id for each in found[:10])
        raise Refusal("several-classes", _("Several classes have this name. Give an id instead: {ids}.", ids=ids))
    return found[0]


def _show(call: Invocation, grid: ClassGrid) -> None:
    if call.out.as_json:
        call.out.json(to_json(grid, call.out.lang))
        return
    rows = [
        (pupil.name, call.out(skill.title), f"{cell.right}/{cell.tried}", call.out(ATTAINMENT_NAMES[cell.level]))
        for pupil in grid.pupils
        for skill in grid.skills
        if (cell := pupil.cell(skill.id)).tried
    ]
    headings = [call.out(each) for each in (_("Pupil"), _("Skill"), _("Right answers"), _("Suggested level"))]
    call.out.show(drawing.table(headings, rows, numeric=[2]))


def _save(call: Invocation, data: bytes) -> None:
    write_bytes(file := call.given["output"], data)
    call.tell({"output": file}, _("The file {file} is written.", file=file))


def _how_to_open(key: str) -> Message:
    return _("This is now the class's only key. Keep it, and type it in the app to open the class.\n{key}", key=key)
