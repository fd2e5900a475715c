"""Hints and deals are worked out beside the room, which plays on meanwhile."""

import asyncio
import pickle
import secrets
from contextlib import closing
from functools import partial

import pytest

from ardoise.engine.refusal import Refusal
from ardoise.files.kits import default_kit
from ardoise.games import REGISTRY
from ardoise.rooms import deciding
from ardoise.rooms.commands import Envelope, receipt, run_command
from ardoise.rooms.live import INLINE
from ardoise.rooms.manager import Rooms
from ardoise.rooms.opening import open_room
from ardoise.rooms.room import Plan, Room
from ardoise.rooms.seating import Guest, join
from ardoise.store.database import Database


class HeldWork:
    """Runs each job as another process would, once the gate is open."""

    def __init__(self):
        self.asked, self.gate, self.jobs = asyncio.Event(), asyncio.Event(), 0

    async def __call__(self, job):
        self.jobs += 1
        self.asked.set()
        await self.gate.wait()
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))


@pytest.fixture
def play(tmp_path):
    async def run(scenario, game):
        with closing(Database(str(tmp_path / "ardoise.db"))) as database:
            rooms = Rooms(database, INLINE)
            plan = Plan(game=game, level="easy", practice=True, kit=default_kit())
            async with asyncio.timeout(120), rooms.running():
                new = open_room(rooms.environment, Room(open=True, host="ada", plan=plan), [Guest("Ada")])
                await scenario(await rooms.create(new))

    return lambda scenario, game: asyncio.run(run(scenario, game))


def send(room, command, seat=None, work=None, id=None):
    envelope = Envelope(id or secrets.token_hex(4), command, seat)
    action = partial(run_command, device="ada", envelope=envelope)
    return asyncio.ensure_future(room.request(action, receipt("ada", envelope), work))


def hint(game):
    return {"type": "hint"} if game == "cogitus" else {"type": "hint", "round": 1}


@pytest.mark.parametrize("game", [game for game in REGISTRY if game != "cible"])  # whose hints are quick
def test_the_room_plays_on_during_a_hint_which_is_given_once_and_is_the_same(play, game):
    async def scenario(room):
        await send(room, {"type": "start"})
        work, before = HeldWork(), room.state.table
        twice = [send(room, hint(game), 0, work, id="hint") for _tap in range(2)]
        await work.asked.wait()
        await send(room, {"type": "lock"})
        assert (room.state.room.locked, room.state.table.length) == (True, before.length)
        work.gate.set()
        await asyncio.gather(*twice)
        assert (room.state.table.length, work.jobs) == (before.length + 1, 2)
        assert room.state.table.state == before.send(0, hint(game), room.state.table.time)[0].state

    play(scenario, game)


@pytest.mark.parametrize(("game", "jobs"), [("unique-1", 2), ("echec", 1)])
def test_a_deal_is_made_once_and_the_room_answers_meanwhile(play, game, jobs):
    async def scenario(room):
        work = HeldWork()
        starting = send(room, {"type": "start"}, work=work)
        await work.asked.wait()
        await room.request(partial(join, device="bob", guest=None))
        assert room.state.room.status == "lobby"
        work.gate.set()
        await starting
        assert (room.state.room.status, work.jobs) == ("playing", jobs)

    play(scenario, game)


def test_a_hint_for_a_grid_that_has_changed_is_worked_out_again_but_not_for_ever(play):
    async def scenario(room):
        async def lay_then_work(job):
            fit = room.state.table.view(0).fits[0]
            await send(room, {"type": "lay", "row": fit.cell // 7, "col": fit.cell % 7, "tile": fit.tile}, 0)
            return job()

        await send(room, {"type": "start"})
        await send(room, hint("cogitus"), 0, lay_then_work)
        view = room.state.table.view(0)
        assert view.laid == deciding.MOST_POSTPONEMENTS
        assert (view.hint.cell, view.hint.tile) in [(fit.cell, fit.tile) for fit in view.fits]

    play(scenario, "cogitus")


def test_a_hint_that_fails_is_refused_and_may_be_asked_again(play):
    async def scenario(room):
        async def fail(_job):
            raise MemoryError

        await send(room, {"type": "start"})
        with pytest.raises(Refusal, match="Nothing was changed"):
            await send(room, hint("cogitus"), 0, fail, id="hint")
        await send(room, hint("cogitus"), 0, id="hint")
        assert room.state.table.view(0).hint

    play(scenario, "cogitus")
