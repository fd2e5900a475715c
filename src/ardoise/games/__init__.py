"""The games, and the box that answers for each."""

import copyreg
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from ardoise.engine.refusal import Refusal
from ardoise.games.box import Box
from ardoise.locale import _, listing

if TYPE_CHECKING:
    from ardoise.engine.game import Game, Offer

# The module that holds each game's `BOX`. Puzzle codes hold a game's place in this list: add to its end only.
REGISTRY = {
    "unique-1": "ardoise.games.dice.box",
    "unique-2": "ardoise.games.dice.box",
    "unique-3": "ardoise.games.dice.box",
    "calculator": "ardoise.games.dice.box",
    "zero": "ardoise.games.dice.box",
    "suite": "ardoise.games.dice.box",
    "appat": "ardoise.games.dice.box",
    "escargot": "ardoise.games.dice.box",
    "echec": "ardoise.games.echec.box",
    "cogitus": "ardoise.games.cogitus.box",
    "cible": "ardoise.games.dice.cible.box",
}
PRACTICE_GAME = "cible"
"""The one that is dealt for a skill."""
ONLY_SOLVED = {"numbers": "ardoise.games.dice.box"}
"""What `solve` takes besides games."""

NOT_OFFERED = {
    "solve": _("{game} has no solver. Choose another game."),
    "check": _("{game} has no referee outside play. Choose another game."),
    "print": _("{game} cannot be printed. Choose another game."),
    "kit": _("{game} has nothing to cut out. Choose another game."),
    "project": _("{game} cannot be projected. Choose another game."),
    "series": _("{game} cannot be in a series. Choose another game."),
    "mark": _("{game} cannot be marked. Choose another game."),
    "enigma": _("{game} has no enigmas. Choose another game."),
}


def find_box(game: str) -> Box:
    if game not in REGISTRY:
        message = _("There is no game “{name}”. The games are {names}.", name=game[:40], names=listing(REGISTRY))
        raise Refusal("unknown-game", message)
    return _load(REGISTRY[game])


@cache
def find_game(game: str) -> "Game":
    found = find_box(game).game(game)
    # A match that is sent to another process finds that process's own game there, and its caches.
    copyreg.pickle(type(found), lambda each: (find_game, (each.card.id,)))
    return found


def offering(game: str, offer: "Offer") -> Box:
    """The game's box, or a refusal if it does not offer this."""
    box = _load(ONLY_SOLVED[game]) if offer == "solve" and game in ONLY_SOLVED else find_box(game)
    if offer not in box.offers_of(game):
        raise Refusal("other-game", NOT_OFFERED[offer].filled(game=find_game(game).card.title))
    return box


def games_offering(offer: "Offer") -> tuple[str, ...]:
    games = tuple(game for game in REGISTRY if offer in find_box(game).offers_of(game))
    return (*games, *ONLY_SOLVED) if offer == "solve" else games


def daily_games() -> tuple[str, ...]:
    return tuple(game for game in REGISTRY if find_box(game).has_daily)


def boxes() -> list[Box]:
    return list(map(_load, dict.fromkeys(REGISTRY.values())))


@cache
def _load(module: str) -> Box:
    box: Box = import_module(module).BOX
    return box
