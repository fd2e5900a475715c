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
from ardoise.games import games_offering
from ardoise.rooms.credit import judged
from tests.support.random_play import AlonePlay


def attempts(table, header, entries):
    return [
        each.attempt for each in judged(Table.open(table.game, header, ""), entries, {0: "p"}, "m", None, lambda _: 0)
    ]


@pytest.mark.parametrize("game", games_offering("series"))
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 8))])
def test_moves_give_the_same_verdicts_and_score(game, seed):
    kit = default_kit()
    work = from_series(deal_series([game], 3 if game == "cible" else 1, Chance(seed), kit, year="CM1"), kit)
    plan = part_plan(work, 0, None, kit)
    played = AlonePlay(plan.under({"seconds": 0} if seed % 2 else {}).setup(1), header_of(plan).seats, seed, 30)
    *_steps, end = played
    moves = msgspec.json.decode(msgspec.json.encode(moves_in(Record(played.header, tuple(played.entries)))))
    table, entries = play_again(header_of(plan), moves)
    assert table.outcome.scores == end.outcome.scores
    assert attempts(table, header_of(plan), entries) == attempts(end, played.header, played.entries)
