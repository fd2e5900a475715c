"""The check of a match's record that comes from outside, alone or in a progress file."""

from typing import Final

from ardoise.engine.chance import Chance
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.options import read_rules
from ardoise.engine.record import Entry, Record
from ardoise.engine.setup import Setup
from ardoise.engine.table import Table
from ardoise.files.kits import check_kit
from ardoise.games import find_game
from ardoise.games.cogitus import state as cogitus
from ardoise.games.cogitus.referee import check_position
from ardoise.games.dice.rounds import moves as dice
from ardoise.games.dice.tray import SIDE
from ardoise.locale import to_json

LATEST_TIME: Final = 2**45


def replay_checked(match: Record) -> Table:
    """Damage may raise any error here, not only a `Refusal`."""
    setup = match.header.setup
    game = find_game(setup.game)
    check_kit(to_json(setup.kit))
    require(read_rules(game.card.options, setup.rules) == setup.rules, "the rules")
    if setup.puzzle is not None:
        game.read_puzzle(setup.puzzle, setup, Chance(0))
    table = Table.open(game, match.header, "")
    for entry in match.entries:
        checkpoint()
        require(0 <= entry.at <= LATEST_TIME, "the time of an event")
        table = table.replay([entry])
        require(len(table.seats) <= game.card.most_players, "the number of seats")
        _check_pieces(table, setup, entry)
    for seat in table.seats:
        require(read_rules(game.card.handicaps, seat.handicap) == seat.handicap, "a handicap")
    return table


def _check_pieces(table: Table, setup: Setup, entry: Entry) -> None:
    """A review hands dice and Cogitus tiles to the solvers, which trust them."""
    match entry.event:
        case dice.Dealt(puzzle=puzzle, hands=hands):
            # The reader forgives, and works some keys out again: it is the stored values that are used.
            read = to_json(table.game.read_puzzle(puzzle, setup, Chance(0)))
            require(to_json(puzzle).items() <= read.items(), "a deal")
            require(all(0 <= cell < SIDE**2 for hand in hands or () for cell in hand), "a hand")
        case cogitus.Dealt(deal):
            table.game.read_puzzle(deal.to_puzzle(table.state.limit), setup, Chance(0))
        case cogitus.Laid(seat=seat):
            player = table.state.players[seat]
            check_position(player.board, player.hand, table.state.limit)


def require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"something is wrong with {what}")
