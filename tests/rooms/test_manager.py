"""Several copies of the room service on one database, under a clock that tests can move on."""

import asyncio
import json
from collections import Counter
from contextlib import AsyncExitStack, closing
from functools import partial

import pytest
from sqlalchemy import func, select, update

from ardoise.engine.refusal import Refusal
from ardoise.files.kits import default_kit
from ardoise.rooms import limits, live
from ardoise.rooms import manager as service
from ardoise.rooms.commands import Envelope, receipt, run_command
from ardoise.rooms.manager import Rooms
from ardoise.rooms.opening import open_room
from ardoise.rooms.room import Plan, Room
from ardoise.rooms.seating import Guest
from ardoise.rooms.snapshot import review
from ardoise.server.threads import room_threads
from ardoise.store import players, schema
from ardoise.store.database import Database, Unavailable, moment
from ardoise.store.matches import read_table, stored_header
from tests.support.devices import PUZZLE, answer
from tests.support.full_disk import refuse_writing

ONE_ROUND = {"rounds": 1, "seconds": 0}


class World:
    def __init__(self, db):
        self.db = db
        self.stack = AsyncExitStack()
        self.skipped = 0

    async def process(self):
        database = self.stack.enter_context(closing(Database(self.db)))
        rooms = Rooms(
            database, self.stack.enter_context(room_threads(asyncio.to_thread)), lambda: moment() + self.skipped
        )
        await self.stack.enter_async_context(rooms.running())
        return rooms


@pytest.fixture
def play(db, monkeypatch):
    monkeypatch.setattr(limits, "POLL", 20)

    async def run(scenario):
        world = World(db)
        async with asyncio.timeout(60), world.stack:
            await scenario(world)

    return lambda scenario: asyncio.run(run(scenario))


async def create(rooms, guests, rules=ONE_ROUND):
    room = Room(open=False, host="device", plan=Plan(game="unique-1", rules=rules, kit=default_kit()))
    return await rooms.create(open_room(rooms.environment, room, guests, PUZZLE))


async def send(room, envelope):
    await room.request(partial(run_command, device="device", envelope=envelope), receipt("device", envelope))


async def until(holds):
    while not await holds():
        await asyncio.sleep(0.02)


async def logged(rooms):
    query = select(schema.events.c.event).order_by(schema.events.c.number)
    return [json.loads(event) for event in await rooms.read(lambda connection: connection.scalars(query).all())]


async def rows(rooms, table):
    return await rooms.read(lambda connection: connection.scalar(select(func.count()).select_from(table)))


@pytest.mark.parametrize("tries", [live.TRIES_WITHOUT_LOCK, 0], ids=["as usual", "under the row lock"])
def test_commands_sent_to_every_process_at_once_each_count_once(play, monkeypatch, tries):
    monkeypatch.setattr(live, "TRIES_WITHOUT_LOCK", tries)
    texts = [f"{number}+1+1" for number in range(12)]

    async def send_all(rooms, code, order):
        room = await rooms.find(code, "device")
        for text in order:
            await send(room, Envelope(text, answer(text), 0))

    async def scenario(world):
        one, two, three = [await world.process() for _process in range(3)]
        code = (await create(one, [Guest("Ada")])).state.code
        await asyncio.gather(send_all(one, code, texts), send_all(two, code, texts[::-1]), send_all(three, code, texts))
        assert Counter(event.get("text") for event in await logged(one)) == Counter([None, *texts])

    play(scenario)


def test_any_process_fires_deadlines_and_bots_exactly_once(play):
    async def scenario(world):
        creator = World(world.db)
        async with creator.stack:
            await create(await creator.process(), [Guest(bot="expert")], {"rounds": 1, "seconds": 180})
        one, _two, _three = [await world.process() for _process in range(3)]

        async def over():
            world.skipped += 4000
            return (await logged(one))[-1]["type"] == "closed"

        await until(over)
        events = await logged(one)
        assert "answered" in [event["type"] for event in events]
        assert max(Counter((event["type"], event.get("text")) for event in events).values()) == 1

    play(scenario)


def test_a_process_that_is_behind_refuses_nothing_on_old_news(play, monkeypatch):
    monkeypatch.setattr(Rooms, "_hear", lambda *_news: None)

    async def scenario(world):
        one, two = await world.process(), await world.process()
        here = await create(one, [Guest("Ada")], {"seconds": 0})
        there = await two.find(here.state.code, "device")
        await send(here, Envelope("1", {"type": "done", "round": 1}, 0))
        await send(here, Envelope("2", {"type": "next", "round": 1}, 0))
        await send(there, Envelope("3", answer("1+2+3", 2), 0))
        assert (await logged(one))[-1]["text"] == "1+2+3"

    play(scenario)


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
def test_postgresql_spreads_news_with_no_polling(play, monkeypatch):
    monkeypatch.setattr(limits, "POLL", 3_600_000)

    async def scenario(world):
        one, two = await world.process(), await world.process()
        here = await create(one, [Guest("Ada")])
        there = await two.find(here.state.code, "device")

        async def heard():
            await send(here, Envelope(str(here.state.version), {"type": "lock"}))
            return there.state.version > 1

        await until(heard)

    play(scenario)


def test_a_commit_whose_answer_is_lost_is_not_applied_twice(play, monkeypatch):
    async def scenario(world):
        rooms = await world.process()
        room, writer = await create(rooms, [Guest("Ada")]), rooms._process.writer

        async def commit_then_fail(change, commit=writer.commit):
            await commit(change)
            raise Unavailable("the connection dropped after COMMIT")

        with monkeypatch.context() as patch:
            patch.setattr(writer, "commit", commit_then_fail)
            with pytest.raises(Unavailable):
                await send(room, Envelope("1", answer("1+2+3"), 0))
        await send(room, Envelope("1", answer("1+2+3"), 0))
        assert [event["type"] for event in await logged(rooms)] == ["dealt", "answered"]

    play(scenario)


def test_a_room_is_still_read_while_nothing_can_be_written(play, monkeypatch):
    async def scenario(world):
        rooms = await world.process()
        room = await create(rooms, [Guest("Ada")], {"rounds": 1, "seconds": 180})
        await send(room, Envelope("1", answer("1+2+3"), 0))
        stored = room.state.version

        with monkeypatch.context() as patch:
            refuse_writing(patch)
            move, look = await asyncio.gather(
                send(room, Envelope("2", answer("4+5+6"), 0)), room.request(), return_exceptions=True
            )
            assert (type(move), look) == (Unavailable, None)
            with rooms.watching(room, "device"):  # who is connected cannot be written
                await room.request()
            world.skipped += 181_000  # nor can the end of the round
            await room.request()
            assert room.state.version == stored

        await room.request()
        assert [event["type"] for event in await logged(rooms)] == ["dealt", "answered", "stopped", "closed"]

    play(scenario)


def test_idle_rooms_expire_and_progress_stays_until_its_player_is_deleted(play):
    async def scenario(world):
        rooms = await world.process()
        ada = await rooms.write(lambda connection: players.add(connection, "device", "Ada"))
        for guest in (Guest("Nobody"), Guest("Ada", ada.id)):
            room = await create(rooms, [guest])
            await send(room, Envelope("1", answer("(6-3)*8"), 0))
            await send(room, Envelope("2", {"type": "done", "round": 1}, 0))
        world.skipped = limits.IDLE - service.SWEEP_EVERY
        recent = await create(rooms, [Guest("Bob")])
        world.skipped = limits.IDLE + service.SWEEP_EVERY

        async def swept():
            return await rows(rooms, schema.rooms) == 1

        await until(swept)
        with pytest.raises(Refusal, match="No room"):
            await room.request()
        await recent.request()
        result = await rooms.read(lambda connection: connection.execute(select(schema.results)).one())
        assert (result.player, result.game, result.score, result.won) == (ada.id, "unique-1", 2, True)
        header = await rooms.read(lambda connection: stored_header(connection, result.match))
        table = await rooms.read(lambda connection: read_table(connection, result.match))
        assert review(table, header.setup.rules, result.seat, 1, "en")["found"] == 1
        assert [await rows(rooms, each) for each in (schema.matches, schema.members, schema.receipts)] == [2, 1, 0]
        await rooms.write(lambda connection: players.forget(connection, ada.id))
        assert [await rows(rooms, each) for each in (schema.results, schema.matches, schema.events)] == [0, 1, 1]

    play(scenario)


def test_a_player_deleted_in_mid_match_does_not_stop_it(play):
    async def scenario(world):
        rooms = await world.process()
        room = await create(rooms, [Guest("Ada", "deleted")])
        await send(room, Envelope("1", {"type": "done", "round": 1}, 0))
        assert (room.state.room.status, await rows(rooms, schema.results)) == ("finished", 0)

    play(scenario)


def test_rooms_and_commands_are_bounded(play, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 1)
    monkeypatch.setattr(limits, "COMMANDS_IN_ROOM", 1)

    async def scenario(world):
        rooms = await world.process()
        room = await create(rooms, [Guest("Ada")])
        with pytest.raises(Refusal, match="no space for another room"):
            await create(rooms, [Guest("Bob")])
        await send(room, Envelope("1", answer("1+2+3"), 0))
        with pytest.raises(Refusal, match="Open a new one"):
            await send(room, Envelope("2", answer("1+2+4"), 0))

    play(scenario)


def test_a_damaged_room_holds_up_no_other(play):
    async def scenario(world):
        creator = World(world.db)
        async with creator.stack:
            rooms = await creator.process()
            damaged, _sound = [await create(rooms, [Guest("Ada")], {"seconds": 60}) for _room in range(2)]
            spoil = update(schema.rooms).where(schema.rooms.c.code == damaged.state.code).values(document="{", due=0)
            await rooms.write(lambda connection: connection.execute(spoil))
        world.skipped = 61_000
        rooms = await world.process()

        async def closed():
            return "closed" in [event["type"] for event in await logged(rooms)]

        await until(closed)
        with pytest.raises(Refusal, match="damaged"):
            await rooms.find(damaged.state.code, "device")

    play(scenario)
