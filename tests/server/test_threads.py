"""What a server does on its event loop, and what it must not."""

import asyncio
import gc
import threading
import weakref
from contextlib import closing

import pytest

from ardoise.engine.slow import slow
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import judge
from ardoise.games.dice.rules import dice_rules
from ardoise.games.dice.tray import read_grid
from ardoise.server import garbage, threads
from ardoise.server.stopwatch import Stopwatch
from ardoise.store.database import Database

QUESTION = Question(game="unique-3", rules=dice_rules("unique-3"), tray=read_grid("2111/1111/1111/1113"), targets=(4,))


def ends_on_the_loop(call):
    def timed():
        Stopwatch().time(call)
        return threading.current_thread() is threading.main_thread()

    with threads.room_threads(None) as runners:
        return asyncio.run(runners.decisions(timed))


@pytest.mark.parametrize(
    ("text", "on_the_loop"), [("2+1+1", True), ("1x1" + "=1x1" * 98 + "=2", False)], ids=["plain", "ambiguous"]
)
def test_only_a_short_verdict_is_given_on_the_loop(monkeypatch, text, on_the_loop):
    looks = iter(range(10**6))
    monkeypatch.setattr(threads, "time", type("Clock", (), {"thread_time": lambda: next(looks) / 1000}))
    assert ends_on_the_loop(lambda: judge(QUESTION, text)) == on_the_loop


def test_neither_a_query_nor_slow_work_runs_on_the_loop(tmp_path):
    def query():
        with database.reading():
            pass

    with closing(Database(str(tmp_path / "ardoise.db"))) as database:
        assert [ends_on_the_loop(call) for call in (query, slow(list), list)] == [False, False, True]


def test_old_garbage_is_collected_when_the_server_is_quiet(monkeypatch):
    class Cycle: ...

    async def scenario():
        cycle = Cycle()
        cycle.itself, watched = cycle, weakref.ref(cycle)
        gc.collect(1)
        del cycle
        async with asyncio.timeout(60), garbage.collecting_when_quiet():
            while watched():
                await asyncio.sleep(0.05)

    monkeypatch.setattr(garbage, "LOOK_EVERY", 0.1)
    gc.disable()
    try:
        asyncio.run(scenario())
    finally:
        gc.enable()
