"""The dice games in play: how their bots rank, and what a command costs at a full table."""

from collections.abc import Iterator
from itertools import pairwise
from time import process_time

import msgspec

from ardoise.api.match import Match
from ardoise.engine.game import HOST
from ardoise.engine.record import Header
from ardoise.engine.setup import BOT_LEVELS, Seat
from ardoise.engine.table import Table
from ardoise.games import REGISTRY, find_game
from ardoise.puzzles.setups import make_setup
from benchmarks.figure import Figure

MATCHES = 200
SEATS = 40
GAMES = [game for game, place in REGISTRY.items() if place.endswith(".dice.box")]


def run() -> Iterator[Figure]:
    yield from full_table()
    for game in GAMES:
        for weaker, stronger in pairwise(BOT_LEVELS):
            yield from duels(game, weaker, stronger)


def duels(game: str, weaker: str, stronger: str) -> Iterator[Figure]:
    """The bots change seats at every match, and a shared win does not count."""
    finished = wins = 0
    for seed in range(MATCHES):
        seat = seed % 2
        if outcome := Match(game, 2, bots={seat: stronger, 1 - seat: weaker}, seed=seed).finish():
            finished += 1
            wins += outcome.winners == (seat,)
    yield Figure(f"{game}, {stronger} against {weaker}: finished", finished, "matches", at_least=MATCHES)
    yield Figure(f"{game}, {stronger} against {weaker}: won", 100 * wins / MATCHES, "%", at_least=70)


def full_table() -> Iterator[Figure]:
    """Every seat hands in ten answers a round, and is shown its view after each."""
    setup = make_setup("unique-1", players=SEATS, rules={"rounds": 0, "penalty": 0, "goal": 1000})
    table, _entries = Table.open(find_game("unique-1"), Header(setup, (Seat("Ada"),) * SEATS), "seed").settle(0)
    for number in range(1, 51):
        started = process_time()
        for digit in range(10):
            for seat in range(SEATS):
                answer = {"type": "answer", "round": number, "text": f"{digit} + {seat % 10} × 3"}
                table, _entries = table.send(seat, answer, table.time)
                shown = msgspec.json.encode(table.view(seat))
        if number in (1, 50):
            cost = 1000 * (process_time() - started) / (10 * SEATS)
            yield Figure(f"an answer and a view, {SEATS} seats, round {number}", cost, "ms")
            yield Figure(f"a view, {SEATS} seats, round {number}", len(shown), "bytes")
        table, _entries = table.settle(table.time + 180_000)
        table, _entries = table.send(HOST, {"type": "next", "round": number}, table.time)
