"""The clock of a closed room waits for the device that attends it. Time is simulated."""

from functools import partial

import pytest

from ardoise.files.kits import default_kit
from ardoise.rooms import bots, limits, seating
from ardoise.rooms.commands import Envelope, run_command
from ardoise.rooms.deciding import QueuedRequest, decide
from ardoise.rooms.draft import Draft, Environment
from ardoise.rooms.room import Plan, Room, State, read_room
from ardoise.rooms.seating import Guest
from ardoise.store.matches import encode
from tests.support.devices import PUZZLE, answer

HOUR = 3_600_000


class Solo:
    def __init__(self, game="unique-1", *rivals, is_open=False):
        self.now = 0
        self.environment = Environment(lambda: self.now, None)
        room = Room(open=is_open, host="me", plan=Plan(game=game, level="easy", kit=default_kit()))
        draft = Draft(State("BCD234", 0, 0, room), self.environment)
        seating.open_room(draft, [Guest("Ada"), *rivals], PUZZLE if game == "unique-1" else None)
        self.state = draft.close()[0]

    def act(self, action=None):
        decision = decide(self.state, set(), [QueuedRequest(action, self.now)], lambda _draft: None, self.environment)
        # All that follows goes by what is stored, as after a crash.
        state = decision.state
        self.state = State(state.code, state.version, state.updated, read_room(encode(state.room)), state.table)
        return decision

    def send(self, command, seat=None):
        [refusal] = self.act(partial(run_command, device="me", envelope=Envelope("", command, seat))).setbacks
        return refusal and refusal.code

    def attend(self, at):
        return self.send({"type": "attend", "at": at})

    def wait(self, time):
        self.now += time
        return self.act()

    def follow(self, until):
        """As the app does while it shows the game. Returns how often it had to speak."""
        claims = 0
        while self.time < until:
            due = min(self.state.room.due(self.state.table), until)
            self.now += due - self.time
            self.attend(due)
            claims += 1
        return claims

    @property
    def time(self):
        return self.state.time(self.now)

    @property
    def view(self):
        return self.state.table.view(0)


def test_a_room_that_nobody_attends_keeps_its_clock():
    solo = Solo()
    solo.wait(180_000)
    assert solo.send(answer("(6-3)*8"), 0) == "round-over"


def test_a_killed_browser_loses_no_time_and_costs_no_writes():
    solo = Solo()
    solo.attend(0)
    assert solo.follow(60_000) == 60_000 / limits.UNATTENDED
    assert (solo.state.alarms(), solo.wait(HOUR).change) == ([], None)
    solo.attend(62_000)
    assert solo.time == 62_000
    solo.wait(HOUR)
    solo.attend(0)  # a browser that remembers nothing
    assert (solo.time, solo.view.phase) == (62_000, "play")


def test_answers_made_in_the_last_instant_count_however_late_they_come():
    solo = Solo()
    solo.attend(0)
    solo.follow(179_999)
    for text in ("(6-3)*8", "9+8+7"):
        solo.wait(HOUR)
        assert solo.send(answer(text), 0) is None
    solo.attend(180_000)
    assert (solo.view.phase, solo.view.seats[0].score) == ("review", 4)


def test_a_claim_cannot_hurry_the_clock_and_a_slow_line_does_not_hold_it_back():
    solo = Solo()
    solo.attend(HOUR)
    assert solo.time == 0
    solo.wait(limits.UNATTENDED + 400)
    solo.attend(limits.UNATTENDED)
    assert solo.time == limits.UNATTENDED + 400


@pytest.mark.parametrize("game", ["unique-1", "echec", "cogitus"])
def test_bots_wait_too(game):
    solo = Solo(game, Guest(bot="expert"))
    solo.attend(0)
    solo.act(partial(bots.play, seen=solo.state, seat=1, move=bots.think(bots.situation(solo.state, 1, solo.now))))
    wake = solo.state.room.wakes[1]
    solo.wait(HOUR)
    assert (solo.state.bot_alarms(), solo.time < wake) == ({}, True)
    solo.follow(wake)
    assert solo.state.bot_alarms()[1] <= solo.now


def test_a_shared_clock_cannot_be_claimed():
    assert Solo(is_open=True).attend(0) == "shared-clock"
