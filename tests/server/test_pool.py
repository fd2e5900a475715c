"""Slow work in real processes."""

import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from ardoise.engine.refusal import Refusal
from ardoise.puzzles.coaching import coach_score
from ardoise.server import pool
from ardoise.server.backlog import Backlog, Job
from ardoise.server.throttle import Rate, RateLimits
from ardoise.service.limits import Caller, Limits
from tests.support import jobs
from tests.support.devices import PATIENCE, Device
from tests.support.server import Server

ADA, BOB = Caller("school", "ada"), Caller("school", "bob")


def with_pool(scenario, limits=None, cores=1):
    async def run():
        work = pool.WorkPool(limits or Limits(), cores)
        async with asyncio.timeout(120), work.running():
            await scenario(work)

    asyncio.run(run())


async def until(holds):
    while not holds():
        await asyncio.sleep(0.02)


def test_a_crowd_takes_every_core_and_another_job_passes_it(tmp_path):
    async def scenario(work):
        crowd = asyncio.gather(*(work(Caller("school", str(n)), jobs.wait_for, tmp_path / "gate") for n in range(28)))
        await until(lambda: len(list(tmp_path.iterdir())) == 2)
        quick = await work(BOB, os.getpid)
        assert len(list(tmp_path.iterdir())) == 2
        (tmp_path / "gate").touch()
        assert len({os.getpid(), quick, *await crowd}) == 4

    with_pool(scenario, cores=2)


def test_the_cheapest_kind_goes_first_and_a_long_one_never_takes_the_last_worker():
    backlog, costs = Backlog(), {max: 3, min: 0.2, abs: 0.001}
    for function, seconds in costs.items():
        backlog.add(Job(function, None, None))
        backlog.finish(backlog.take(last_worker=False), seconds)
    for function in [*costs] * 2:
        backlog.add(Job(function, None, None))

    def taken(last_worker):
        return [job.call for job in iter(partial(backlog.take, last_worker=last_worker), None)]

    assert (taken(True), taken(False)) == ([abs, min, abs], [max, min, max])


def test_a_job_that_can_wait_lets_all_others_pass_and_takes_one_worker():
    backlog = Backlog()
    for function in (coach_score, coach_score, max, max):
        backlog.add(Job(function, None, None))
    assert [job.call for job in iter(partial(backlog.take, last_worker=False), None)] == [max, max, coach_score]


def test_a_worker_that_dies_costs_one_retry(tmp_path_factory):
    async def scenario(work):
        assert await work(ADA, jobs.die, tmp_path_factory.mktemp("once"), 1) == 2
        with pytest.raises(Refusal, match="went wrong"):
            await work(ADA, jobs.die, always := tmp_path_factory.mktemp("always"), 99)
        assert len(list(always.iterdir())) == 2
        with pytest.raises(Refusal) as refused:
            await work(ADA, jobs.refuse)
        assert (refused.value.code, refused.value.where) == ("no-hint", {"cells": [3]})
        with pytest.raises(ZeroDivisionError):
            await work(ADA, divmod, 1, 0)

    with_pool(scenario)


def test_slow_work_is_bounded_in_number_and_in_time(tmp_path):
    async def scenario(work):
        waiting = asyncio.gather(*(work(ADA, jobs.wait_for, tmp_path / "gate") for _job in range(pool.WAITING_FOR_ONE)))
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="too much to work out"):
            await work(ADA, abs, -24)
        (tmp_path / "gate").touch()
        await waiting
        await work(ADA, jobs.spin, 0.2)
        with pytest.raises(Refusal, match="too much at once"):
            await work(ADA, abs, -24)
        assert await work(BOB, abs, -24) == 24

    with_pool(scenario, RateLimits({"seconds of work": (Rate(1.2, 0), Rate(100, 0))}))


def test_a_worker_that_has_grown_is_replaced_at_rest_or_at_once(monkeypatch):
    monkeypatch.setattr(pool, "KEPT_READY", 0)

    async def scenario(work):
        monkeypatch.setattr(pool, "REST", 1e9)
        huge = await work(ADA, jobs.keep, pool.BYTES_FOR_ONE)
        await until(lambda: not psutil.pid_exists(huge))
        monkeypatch.setattr(pool, "BYTES_FOR_ONE", 1e12)
        large = await work(ADA, jobs.keep, pool.BYTES_AT_REST)
        assert await work(ADA, os.getpid) == large
        monkeypatch.setattr(pool, "REST", 0)
        await until(lambda: not psutil.pid_exists(large))

    with_pool(scenario)


def test_a_busy_worker_stops_with_its_pool(tmp_path):
    async def scenario(work):
        job = asyncio.ensure_future(work(ADA, jobs.wait_for, tmp_path / "gate"))
        await until(lambda: list(tmp_path.iterdir()))
        job.cancel()

    with_pool(scenario)
    (began,) = tmp_path.iterdir()
    assert not psutil.pid_exists(int(began.name.removeprefix("began-")))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_no_process_outlives_the_server(ending):
    with Server() as server:
        Device(server.url).create()
        children, said = psutil.Process(server.pid).children(recursive=True), server.log
        assert children
        getattr(server.process, ending)()
        give_up = time.monotonic() + PATIENCE
        while any(map(is_alive, children)):
            assert time.monotonic() < give_up
            time.sleep(0.02)
        assert ending == "kill" or server.log == said
