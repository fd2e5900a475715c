"""Échec aux Maths behind the `Game` interface."""

from collections.abc import Sequence
from typing import Final

from ardoise.engine.game import Bot, Card, Game
from ardoise.engine.setup import BotLevel, Seat, Setup
from ardoise.games.echec import dealing, moves, review, rounds, rules, state, views
from ardoise.games.echec.bot import EchecBot
from ardoise.games.echec.box import BOX
from ardoise.games.echec.commands import COMMANDS
from ardoise.games.echec.events import EVENTS
from ardoise.games.echec.puzzle import EchecPuzzle
from ardoise.games.echec.state import State, seated
from ardoise.locale import _


class Echec:
    card = Card(
        id="echec",
        box=BOX.id,
        title=_("Échec aux Maths"),
        line=_("Race to lay all your tiles in true equations."),
        most_players=rules.MOST_PLAYERS,
        options=rules.OPTIONS,
        handicaps=(rules.HANDICAP, rules.OWN_GOAL),
        handicap_name=_("Own rules"),
        lowest_wins=True,
        passes_round=False,
        offers=BOX.offers,
        most_on_a_page=2,  # in a quarter of a page, the cells would be too small to write in
    )
    commands = COMMANDS
    events = EVENTS

    preset = staticmethod(rules.preset)
    deal = staticmethod(dealing.deal)
    read_puzzle = staticmethod(dealing.read_puzzle)
    pack = staticmethod(dealing.pack)
    unpack = staticmethod(dealing.unpack)
    decide = staticmethod(moves.decide)
    deadline = staticmethod(rounds.deadline)
    expire = staticmethod(rounds.expire)
    apply = staticmethod(state.apply)
    view = staticmethod(views.view)
    review = staticmethod(review.review)
    outcome = staticmethod(rounds.outcome)
    so_far = staticmethod(rounds.so_far)

    def start(self, setup: Setup, seats: Sequence[Seat]) -> State:
        players = tuple(seated(setup, seat) for seat in seats)
        return State(setup=setup, rules=rules.house_rules(setup.rules), players=players)

    def bot(self, level: BotLevel) -> Bot:
        return EchecBot(level)


ECHEC: Final[Game[State, EchecPuzzle]] = Echec()
