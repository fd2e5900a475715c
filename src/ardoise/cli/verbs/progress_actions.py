"""What each word after `ardoise progress` does. Whoever holds the database sees the players of every device."""

from collections.abc import Callable, Iterator
from pathlib import Path

from rich.console import RenderableType

from ardoise.arithmetic.signs import PRINTED
from ardoise.cli import drawing
from ardoise.cli.actions import Invocation, when
from ardoise.cli.output import Output
from ardoise.cli.verbs.daily import day_of
from ardoise.engine.refusal import Refusal
from ardoise.files.exports import MEGABYTE
from ardoise.files.text import read_bytes, write_bytes
from ardoise.games import find_game
from ardoise.locale import Message, _, ngettext, to_json
from ardoise.progress import file as progress_file
from ardoise.progress import summary as progress
from ardoise.progress.transfer import Imported, find_owner, take_out
from ardoise.rooms.erasing import erase_player
from ardoise.store import players, results
from ardoise.store.players import IN_CLASS, NO_DEVICE

BAR = 20
MASTERY = {"begun": _("Begun"), "practise": _("To practise"), "known": _("Known")}


def list_players(call: Invocation) -> None:
    with call.database.reading() as connection:
        everybody, counts = players.everybody(connection), results.counts(connection)
    rows = []
    for player, device in everybody:
        count, latest = counts.get(player.id, (0, None))
        rows.append({**to_json(player), "finished": count, "latest": latest, "claimed": device != NO_DEVICE})
    if call.out.as_json or not rows:
        call.tell({"players": rows}, _("This database has no player yet."))
        return
    headings = [call.out(heading) for heading in (_("Player"), _("Id"), _("Games"), _("Latest game"))]
    cells = [(row["name"], row["id"], str(row["finished"]), when(row["latest"])) for row in rows]
    call.out.show(drawing.table(headings, cells, numeric=[2]))


def show(call: Invocation) -> None:
    player, _device = call.find(call.subject)
    call.credit_old_games([player.id])
    with call.database.reading() as connection:
        found = progress.read_summary(connection, player, day_of(call.given))
    if call.out.as_json:
        call.out.json(to_json(found))
    else:
        call.out.show(*_draw(found, call.out))


def export(call: Invocation) -> None:
    player, _device = call.find(call.subject)
    if "output" not in call.given or (file := Path(call.given["output"])).suffix.lower() != ".json":
        raise Refusal("bad-output", _("Name a .json file to write, as in --output progress.json."))
    with call.database.reading() as connection:
        data, count = take_out(connection, player), len(results.of_player(connection, player.id))
    write_bytes(file, data)
    done = ngettext("{count} game saved in {file}.", "{count} games saved in {file}.", count, file=str(file))
    call.tell({"player": player, "output": str(file), "finished": count}, done)


def import_file(call: Invocation) -> None:
    into, device = call.find(call.given["player"]) if "player" in call.given else (None, NO_DEVICE)
    saved = progress_file.open_progress(read_bytes(call.subject, progress_file.MOST_MEGABYTES * MEGABYTE))
    played = [result for batch in saved.batches for result in progress_file.check_games(batch)]
    with call.database.writing() as connection:
        owner = into or find_owner(connection, saved.name, played, device)
    owner, added = call.store_progress(saved, owner)
    imported = Imported(owner, added, len(played) - added)
    with call.database.writing() as connection:
        is_new = imported.player in players.of_device(connection, NO_DEVICE)
        link = _link(players.new_ticket(connection, imported.player.id)) if is_new else None
    name = imported.player.name
    done = ngettext("{count} game added for {name}.", "{count} games added for {name}.", imported.added, name=name)
    call.tell({**to_json(imported), "link": link}, done, *([_how_to_claim(name, link)] if link else []))


def link(call: Invocation) -> None:
    player, device = call.find(call.subject)
    if device == IN_CLASS:
        raise Refusal("in-a-class", _("{name} is a pupil: their card opens their progress.", name=player.name))
    with call.database.writing() as connection:
        path = _link(players.new_ticket(connection, player.id))
    call.tell({"player": player, "link": path}, _how_to_claim(player.name, path))


def delete(call: Invocation) -> None:
    player, _device = call.find(call.subject)
    if "yes" not in call.given:
        message = _("This deletes {name} and all their progress, for good. Add --yes to confirm.", name=player.name)
        raise Refusal("not-confirmed", message)
    erase_player(call.database, player.id)
    call.tell({"deleted": player}, _("{name} is deleted.", name=player.name))


ACTIONS: dict[str, Callable[[Invocation], None]] = {
    "list": list_players,
    "show": show,
    "export": export,
    "import": import_file,
    "link": link,
    "delete": delete,
}


def _link(ticket: str) -> str:
    return f"/progress?ticket={ticket}"


def _how_to_claim(name: str, path: str) -> Message:
    return _(
        "To move {name} to a browser, open the server's address there, followed by this. It works once.\n{link}",
        name=name,
        link=path,
    )


def _draw(found: progress.Progress, out: Output) -> Iterator[RenderableType]:
    name, streak = found.player.name, found.streak
    yield out(ngettext("{name}: {count} game", "{name}: {count} games", found.finished, name=name))
    yield out(_("Days in a row: {days} (best: {best})", days=streak.days, best=streak.best))
    if signs := [each for each in found.accuracy if each.tried]:
        rows = [(PRINTED[s.sign], f"{s.right}/{s.tried}", "#" * (BAR * s.right // s.tried)) for s in signs]
        yield from ("", drawing.table([out(_("Sign")), out(_("Right answers")), ""], rows, numeric=[1]))
    if found.advice and found.advice.reason != "good":
        yield out(_("To practise: {sign}", sign=PRINTED[found.advice.sign]))
    if skills := [
        (out(each.title), f"{each.right}/{each.tried}", out(MASTERY[each.mastery]))
        for each in found.skills
        if each.tried
    ]:
        yield from ("", drawing.table([out(_("Skill")), out(_("Right answers")), ""], skills, numeric=[1]))
    if found.missed:
        yield out(_("Facts to practise: {facts}", facts=", ".join(each.text for each in found.missed)))
    for title, games in ((_("Records"), found.records), (_("Past games"), found.games)):
        lines = [
            (out(find_game(each.game).card.title), drawing.number(each.score), when(each.finished), each.record or "")
            for each in games
        ]
        if lines:
            yield from ("", drawing.table([out(title), out(_("Points")), out(_("Date")), ""], lines, numeric=[1]))
