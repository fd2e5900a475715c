"""A match that is sent as its moves is judged again as it was played, in every game that a series can hold."""

import msgspec
import pytest

from ardoise.classroom.series.dealing import deal_series
from ardoise.classroom.work.dealing import from_series
from ardoise.classroom.work.playing import header_of, part_plan
from ardoise.classroom.work.replaying import moves_in, play_again
from ardoise.engine.chance import Chance
from ardoise.engine.record import Record
from ardoise.engine.table import Table
from ardoise.files.kits import default_kit
from ardoise.games import boxes, games_offering
from ardoise.rooms.credit import judged
from tests.support.random_play import AlonePlay


def attempts(table, header, entries):
    return [
        each.attempt for each in judged(Table.open(table.game, header, ""), entries, {0: "p"}, "m", None, lambda _: 0)
    ]


def plan_of(game, seed, **rules):
    kit = default_kit()
    series = deal_series([game], 3 if game == "cible" else 1, Chance(seed), kit, year="CM1", rules=rules)
    return part_plan(from_series(series, kit), 0, None, kit)


def check_replay(plan, played):
    *_steps, end = played
    moves = msgspec.json.decode(msgspec.json.encode(moves_in(Record(played.header, tuple(played.entries)))))
    table, entries = play_again(header_of(plan), moves)
    assert table.outcome.scores == end.outcome.scores
    assert attempts(table, header_of(plan), entries) == attempts(end, played.header, played.entries)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        *((game, {}) for game in games_offering("series")),
        *((game, {"enigma": True}) for box in boxes() for game in box.enigmas),
    ],
)
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 8))])
def test_moves_give_the_same_verdicts_and_score(game, rules, seed):
    plan = plan_of(game, seed, **rules)
    setup = plan.under({"seconds": 0} if seed % 2 else {}).setup(1)
    check_replay(plan, AlonePlay(setup, header_of(plan).seats, seed, 30))


def test_an_enigmas_earlier_tile_is_taken_back_again():
    plan = plan_of("cogitus", 0, enigma=True)
    played = AlonePlay(plan.setup(1), header_of(plan).seats, 0, 0)
    while len(laid := played.table.state.players[0].moves) < 2:
        played.play_well(0)
    played.send(0, {"type": "undo", "cell": laid[0].cell})
    assert laid[0] not in played.table.state.players[0].moves
    check_replay(plan, played)
