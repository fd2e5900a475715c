"""The Échec aux Maths solver on random racks, and whole matches of bots."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from time import process_time

from ardoise.api.simulation import simulate
from ardoise.engine.chance import Chance
from ardoise.engine.options import Rules
from ardoise.engine.setup import BOT_LEVELS
from ardoise.files.kits import default_kit
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.scoring import score_grid
from ardoise.games.echec.solver.search import lay_rack
from ardoise.games.echec.tiles import JOKER, in_order, whole_pile
from benchmarks.figure import Figure

RACKS = 1000
MATCHES = 100
VARIANTS: dict[str, Rules] = {
    "free lines": {},
    "crossword=true": {"crossword": True},
    "zero-product=false": {"zero-product": False},
}


def racks(name: str, changed: Rules) -> Iterator[Figure]:
    """The referee, not the solver, says whether a rack is laid whole."""
    kit, rules = default_kit().echec, house_rules(changed)
    whole, times = 0, []
    for number in range(RACKS):
        chance = Chance("racks").fork(number)
        tiles = in_order(chance.shuffled(whole_pile(kit).replace(JOKER, ""))[: chance.between(9, 42)])
        started = process_time()
        grid = lay_rack(tiles, rules, kit, chance).grid
        times.append((process_time() - started) * 1000)
        score = score_grid(grid, "", rules, kit)
        whole += grid.tiles() == tiles and not score.unlaid and not score.wrong
    yield Figure(f"{name}: laid whole, of {RACKS:,}", whole, "racks", at_least=RACKS)
    yield Figure(f"{name}: median", median(times), "ms of CPU", at_most=20)
    yield Figure(f"{name}: slowest", max(times), "ms of CPU", at_most=1000)


def matches() -> Iterator[Figure]:
    for seats in (2, 4, 8):
        started = process_time()
        finished = simulate("echec", games=MATCHES, players=seats, seed="seats")["finished"]
        yield Figure(f"{seats} seats: finished, of {MATCHES}", finished, "matches", at_least=MATCHES)
        yield Figure(f"{seats} seats: one match", (process_time() - started) / MATCHES, "s of CPU")
    for weaker, stronger in pairwise(BOT_LEVELS):
        result = simulate("echec", games=MATCHES, bots=[weaker, stronger], seed="levels")
        outright = result["wins"][1] - result["shared"]
        yield Figure(f"{stronger} beats {weaker}", 100 * outright / MATCHES, "%", at_least=70)
    for level in BOT_LEVELS:
        alone = simulate("echec", games=MATCHES, players=1, bots=level, seed="alone")
        yield Figure(f"{level} alone: 15 tiles laid whole in 300 s", 100 * alone["zero_scores"][0] / MATCHES, "%")


def run() -> Iterator[Figure]:
    for name, changed in VARIANTS.items():
        yield from racks(name, changed)
    yield from matches()
