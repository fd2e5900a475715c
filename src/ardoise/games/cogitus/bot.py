"""Bots: the beginner gets rid of big tiles, the regular plans a little, the expert plays the coach's moves."""

from typing import Final

from msgspec import Struct

from ardoise.engine.chance import Chance
from ardoise.engine.game import Move, Time
from ardoise.engine.setup import BotLevel
from ardoise.games.cogitus.board import SIDE, Placement
from ardoise.games.cogitus.deals import Deal
from ardoise.games.cogitus.enigma.hints import reasoning_of
from ardoise.games.cogitus.planner import advise
from ardoise.games.cogitus.state import Lay, Ready
from ardoise.games.cogitus.views import View

THINKING: Final[dict[BotLevel, Time]] = {"beginner": 9000, "regular": 7000, "expert": 5000}
ENIGMA_THINKING: Final[dict[BotLevel, Time]] = {"beginner": 45_000, "regular": 25_000, "expert": 12_000}
"""Every bot solves an enigma: they differ only in speed."""
GLANCE: Final[Time] = 1500
"""A thinking bot looks up this often, to see whether people are waiting for it."""
HURRY: Final[Time] = 60
REGULAR_WORK: Final = 60_000
REGULAR_SLIPS: Final = 20
"""How often, in percent, the regular plays like a beginner."""


class CogitusBot(Struct, frozen=True):
    level: BotLevel

    def play(self, view: View, now: Time, chance: Chance) -> Move:
        if view.phase != "playing":
            return Move(Ready(), wait=HURRY) if view.phase == "ready" else Move()
        chance = chance.fork("tile", view.laid)
        due = view.since + (ENIGMA_THINKING if view.enigma else THINKING)[self.level] * chance.between(50, 150) // 100
        people = [player for player in view.players if not player.bot and player.status != "watching"]
        hurried = bool(people) and all(player.score is not None or player.left for player in people)
        if now < due and not hurried:
            return Move(wait=min(due - now, GLANCE) if people else due - now)
        cell, tile = _reason(view) if view.enigma else self._choose(view, chance)
        return Move(Lay(cell // SIDE, cell % SIDE, tile), wait=HURRY if hurried else GLANCE)

    def _choose(self, view: View, chance: Chance) -> Placement:
        if self.level == "expert":
            move = advise(view.board, view.hand, view.limit).move
        elif self.level == "regular" and not chance.percent(REGULAR_SLIPS):
            move = advise(view.board, view.hand, view.limit, REGULAR_WORK).move
        else:
            move = None
        if move is not None:
            return move
        fit = max((chance.pick(view.fits) for _glimpse in range(4)), key=lambda fit: fit.tile)
        return Placement(fit.cell, fit.tile)


def _reason(view: View) -> Placement:
    return reasoning_of(Deal(view.board, view.hand, ()), view.limit)[0].move
