"""What `progress` and `class` share: each is a word, then an action on a whole database."""

from dataclasses import dataclass
from datetime import datetime

from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments
from ardoise.engine.refusal import Refusal
from ardoise.locale import Message, _, listing, to_json
from ardoise.progress import crediting
from ardoise.progress import file as progress_file
from ardoise.progress.transfer import bring_in, bring_in_rest
from ardoise.rooms.names import same_name
from ardoise.store import players, uncredited
from ardoise.store.database import Database, Moment
from ardoise.store.players import Player


@dataclass(frozen=True)
class Invocation:
    database: Database
    subject: str
    given: Arguments
    out: Output

    def find(self, typed: str) -> tuple[Player, str]:
        """A player and their device, by id or by a name that only one has."""
        if not typed:
            raise Refusal("bad-usage", _("Name a player. “ardoise progress list” shows them."))
        with self.database.reading() as connection:
            everybody = players.everybody(connection)
        found = [each for each in everybody if each[0].id == typed or same_name(each[0].name, typed)]
        if not found:
            message = _("There is no player “{name}”. “ardoise progress list” shows them.", name=typed[:40])
            raise Refusal("unknown-player", message)
        if len(found) > 1:
            ids = listing(player.id for player, _device in found[:10])
            message = _("Several players are called {name}. Give an id instead: {ids}.", name=typed, ids=ids)
            raise Refusal("several-players", message)
        return found[0]

    def credit_old_games(self, ids: list[str]) -> None:
        with self.database.reading() as connection:
            old = uncredited.batches(connection, ids)
        for games in old:
            answers = crediting.replay(self.database, games)
            with self.database.writing() as connection:
                crediting.keep(connection, games, answers)

    def store_progress(self, file: progress_file.OpenedProgress, owner: Player) -> tuple[Player, int]:
        """Of a file that has been checked. Gives the player as they now are, and how many games were added."""
        added = 0
        for batch in file.batches:
            with self.database.writing() as connection:
                added += bring_in(connection, batch, owner)
        with self.database.writing() as connection:
            return bring_in_rest(connection, file, owner), added

    def tell(self, facts: dict[str, object], *messages: Message) -> None:
        if self.out.as_json:
            self.out.json(to_json(facts))
        else:
            print(*map(self.out, messages), sep="\n")


def when(moment: Moment | None) -> str:
    return "" if moment is None else f"{datetime.fromtimestamp(moment / 1000):%Y-%m-%d %H:%M}"
