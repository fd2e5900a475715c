"""How often each bot lays all 32 tiles, and how long it thinks, beside highest-tile-first.

`python -m benchmarks.cogitus GAMES [LIMIT…]` plays fewer games or fewer limits; so does ARDOISE_COGITUS_GAMES.
"""

import os
import sys
import time
from collections.abc import Iterable, Iterator

from ardoise.engine.chance import Chance
from ardoise.engine.game import Bot, Move, Time
from ardoise.engine.record import Header
from ardoise.engine.setup import Seat
from ardoise.engine.table import Table
from ardoise.games.cogitus.game import COGITUS
from ardoise.games.cogitus.state import Lay
from ardoise.games.cogitus.views import View
from ardoise.puzzles.setups import make_setup
from benchmarks.figure import Figure

GAMES = int(os.environ.get("ARDOISE_COGITUS_GAMES", "500"))
LIMITS = range(10, 16)
GOALS = {10: 93.0, 11: 99.0}
MINUTE = 60_000


class HighestTileFirst:
    def play(self, view: View, now: Time, chance: Chance) -> Move:
        fit = max(chance.fork(view.laid).shuffled(view.fits), key=lambda fit: fit.tile)
        return Move(Lay(fit.row, fit.col, fit.tile))


def play(bot: Bot, limit: int, seed: str) -> tuple[int, list[float]]:
    """The score of one game, and the processor seconds of each move."""
    header = Header(make_setup("cogitus", rules={"limit": limit}), (Seat("bot", bot="expert"),))
    table, _ = Table.open(COGITUS, header, seed).settle(0)
    seconds = []
    while table.outcome is None:
        now, start = table.time + MINUTE, time.process_time()
        command = table.ask(bot, 0, now).command
        seconds.append(time.process_time() - start)
        assert command is not None
        table, _ = table.send(0, command, now)
    return table.outcome.scores[0], seconds


def run(games: int = GAMES, limits: Iterable[int] = LIMITS) -> Iterator[Figure]:
    bots = {
        "expert": COGITUS.bot("expert"),
        "regular": COGITUS.bot("regular"),
        "beginner": COGITUS.bot("beginner"),
        "highest tile first": HighestTileFirst(),
    }
    for limit in limits:
        for name, bot in bots.items():
            played = [play(bot, limit, f"benchmark {limit} {number}") for number in range(games)]
            scores, title = [score for score, _ in played], f"limit {limit}, {name}"
            goal = GOALS.get(limit) if name == "expert" else None
            yield Figure(f"{title}, full grids", 100 * scores.count(0) / games, f"% of {games} games", at_least=goal)
            yield Figure(f"{title}, mean score", sum(scores) / games, "points")
            if name == "expert":
                seconds = [each for _, moves in played for each in moves]
                yield Figure(f"{title}, mean move", 1000 * sum(seconds) / len(seconds), "ms", at_most=50)
                yield Figure(f"{title}, slowest move", 1000 * max(seconds), "ms")


if __name__ == "__main__":
    from benchmarks.__main__ import describe

    numbers = [int(argument) for argument in sys.argv[1:]]
    for figure in run(numbers[0] if numbers else GAMES, numbers[1:] or LIMITS):
        print(describe(figure), flush=True)
