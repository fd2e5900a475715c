"""The check of a match's record that comes from outside, alone or in a progress file."""

from typing import Final

from ardoise.engine.chance import Chance
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.options import read_rules
from ardoise.engine.record import Record
from ardoise.engine.table import Table
from ardoise.files.kits import default_kit
from ardoise.games import find_box, find_game
from ardoise.games.kits import check_kit
from ardoise.games.stored import new_table
from ardoise.locale import to_json

LATEST_TIME: Final = 2**45


def replay_checked(match: Record) -> Table:
    """Damage may raise any error here, not only a `Refusal`."""
    setup = match.header.setup
    game = find_game(setup.game)
    check_kit(to_json(setup.kit), default_kit())
    require(read_rules(game.card.options, setup.rules) == setup.rules, "the rules")
    if setup.puzzle is not None:
        game.read_puzzle(setup.puzzle, setup, Chance(0))
    table = new_table(match.header)
    for entry in match.entries:
        checkpoint()
        require(0 <= entry.at <= LATEST_TIME, "the time of an event")
        table = table.replay([entry])
        require(len(table.seats) <= game.card.most_players, "the number of seats")
        require(find_box(setup.game).is_sound(table, setup, entry.event), "the pieces")
    for seat in table.seats:
        require(read_rules(game.card.handicaps, seat.handicap) == seat.handicap, "a handicap")
    return table


def require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"something is wrong with {what}")
