"""Starting the next round: a tip of the dice, the puzzle that was given, or a deal that every seat can solve."""

from functools import lru_cache
from itertools import cycle

import msgspec
from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.game import Time
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Setup
from ardoise.engine.slow import slow
from ardoise.games.dice.dealing import levels
from ardoise.games.dice.dealing.rating import rate_puzzle
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.rounds.moves import Dealt, Tipped
from ardoise.games.dice.rounds.state import State
from ardoise.games.dice.rounds.variant import Variant
from ardoise.games.dice.rules import DiceRules

FAIR_DEAL_TRIES = 8


def next_round(variant: Variant, state: State, now: Time, chance: Chance) -> Dealt | Tipped:
    if state.rounds and state.round.turn < variant.turns:
        return Tipped(now, state.leader)
    chance = chance.fork("round", len(state.rounds) + 1)
    if not state.rounds and state.setup.puzzle is not None:
        puzzle = variant.read_puzzle(state.setup.puzzle, state.setup, chance)
    else:
        rules = {player.rules.operations: player.rules for player in state.players if player.present}
        puzzle = _fair_deal(variant.game, state.setup, state.rules.operations, rules, chance)
    return Dealt(now, state.leader, puzzle, variant.hands(state, puzzle))


@slow
def _fair_deal(game: str, setup: Setup, table_signs: str, rules: dict[str, DiceRules], chance: Chance) -> DicePuzzle:
    """A child who has only + and − must not be dealt 72, so a handicap's signs shape the deal too."""
    if setup.level == "rulebook" or set(rules) <= {table_signs}:
        return levels.deal(game, setup, chance)
    narrowest_first = sorted(rules, key=lambda signs: (len(signs), signs))
    setups = {
        signs: replace(setup, puzzle=None, rules=setup.rules | {"operations": signs}) for signs in narrowest_first
    }
    setups = {signs: own for signs, own in setups.items() if _is_dealable(game, msgspec.json.encode(own))}
    for attempt, own in zip(range(FAIR_DEAL_TRIES), cycle(setups.values())):
        puzzle = levels.deal(game, own, chance.fork(attempt))
        if all(rate_puzzle(game, puzzle, rules[signs]) is not None for signs in setups):
            return puzzle
    return levels.deal(game, setup, chance)


@lru_cache(maxsize=64)
def _is_dealable(game: str, setup: bytes) -> bool:
    """Finding that some signs make no puzzle at all is slow, so it is remembered, by the setup's JSON."""
    try:
        levels.check_dealable(game, msgspec.json.decode(setup, type=Setup))
    except Refusal:
        return False
    return True
