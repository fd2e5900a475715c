"""Random joining, leaving, removing and pausing in every game, with no database: the room and the game must agree."""

import json
import random
from functools import partial

import pytest

from ardoise.files.kits import default_kit
from ardoise.games import REGISTRY
from ardoise.locale import to_json
from ardoise.rooms import bots, seating
from ardoise.rooms.commands import Envelope, run_command
from ardoise.rooms.deciding import QueuedRequest, decide
from ardoise.rooms.draft import Draft, Environment
from ardoise.rooms.room import Plan, Room, State, read_room
from ardoise.rooms.seating import Guest
from ardoise.rooms.snapshot import seats, snapshot
from ardoise.store.matches import encode

DEVICES = ["host", "a", "b", "c", "d", "e"]
STEPS = 150


def some_action(chance, state, now):
    device, seat = chance.choice(DEVICES), chance.randrange(6)
    number = getattr(state.table.view(None), "round", 1) if state.table else 1
    for bot, alarm in state.bot_alarms().items():
        if alarm <= now and chance.random() < 0.3:
            return partial(bots.play, seen=state, seat=bot, move=bots.think(bots.situation(state, bot, now)))
    if chance.random() < 0.25:
        return partial(seating.join, device=device, guest=chance.choice([None, *map(Guest, "ABCDEFG")]))
    if chance.random() < 0.3:
        stuck = {"type": "stuck", "round": number, "draw": 1, "stuck": True}
        move = chance.choice([{"type": "done", "round": number}, {"type": "stop"}, stuck])
        return partial(run_command, device=device, envelope=Envelope("", move, state.seat_for(device, None)))
    command = chance.choice(
        [
            *[{"type": kind} for kind in ("start", "start", "pause", "resume", "resume", "leave", "leave")],
            {"type": "next", "round": number},
            {"type": "remove", "seat": seat},
            {"type": "lock", "locked": chance.random() < 0.2},
            {"type": "add-bot", "level": "beginner"},
            {"type": "handicap", "seat": seat, "handicap": {}},
            {"type": "rematch", "lobby": chance.random() < 0.5},
        ]
    )
    return partial(run_command, device=chance.choice(["host", device]), envelope=Envelope("", command))


@pytest.mark.parametrize("game", REGISTRY)
def test_the_room_and_its_game_agree_on_who_is_there(game, caplog):
    chance, now = random.Random(game), 0
    environment = Environment(lambda: now, past=None)
    room = Room(open=True, host="host", plan=Plan(game=game, level="easy", kit=default_kit()))
    draft = Draft(State("BCD234", 0, 0, room), environment)
    seating.open_room(draft, [Guest("Host")], None)
    state, absent, told = draft.close()[0], {}, set()
    for _step in range(STEPS):
        now += chance.choice([10, 1000, 40_000])
        presence = partial(seating.connect, server="server", devices=set(chance.sample(DEVICES, 3)))
        state, change, _refusals, _urgent = decide(
            state, set(), [QueuedRequest(some_action(chance, state, now), now)], presence, environment
        )
        for stored in change.events if change else ():
            event = json.loads(stored.event)
            told.add(event["type"])
            if event["type"] in ("left", "returned"):
                changes = absent.get((stored.match, event["seat"]), False) != (event["type"] == "left")
                assert changes or event["removed"]
                absent[stored.match, event["seat"]] = event["type"] == "left"
        room = state.room
        assert read_room(encode(room)) == room
        assert len(room.seated()) <= draft.game.card.most_players
        if room.status == "playing":
            assert [seat.left for seat in seats(room)] == [
                absent.get((room.match, seat), False) for seat in range(len(state.table.seats))
            ]
        for device in DEVICES:
            assert len(to_json(snapshot(state, device, None, now, seats(room)))["mine"]) <= 1
    assert ("left" in told, caplog.text) == (True, "")
