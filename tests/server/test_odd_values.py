"""An odd value, wherever it is put, is taken or refused: never a failure of the server, and never a hang."""

import json
import secrets

import pytest

from ardoise.games import REGISTRY, find_game
from ardoise.games.codes import write_code
from tests.support.devices import PUZZLE, Device, refusal
from tests.support.odd_values import ODD_VALUES, spoilt
from tests.support.progress import progress_file, saved_game
from tests.support.valid_requests import request, valid_requests

FAILURES = ("failed", "unavailable", "too-much-work")
ROOM_COMMANDS = [
    {"type": "lock", "locked": True},
    {"type": "next", "round": 1},
    {"type": "add-bot", "level": "beginner"},
    {"type": "handicap", "seat": 0, "handicap": {"seconds": 30, "operations": "+", "points": 5}},
    {"type": "rematch", "game": "zero", "level": "easy", "year": "CM1", "practice": True, "rules": {"rounds": 1}},
    {"type": "rematch", "code": write_code("unique-1", {}, PUZZLE), "lobby": True},
    {"type": "remove", "seat": 1},
]


def spoilt_requests(valid):
    for part in ("path", "query"):
        given = getattr(valid, part)
        yield from (valid._replace(**{part: given | {name: odd}}) for name in given for odd in ODD_VALUES)
    if valid.body is not None:
        yield from (valid._replace(body=body) for body in spoilt(valid.body))


def failures(socket, messages):
    for message in messages:
        socket.write(message)
        socket.write({"id": "last"})  # a message may get no answer, but this one is always refused
        while (reply := socket.next("refused"))["id"] != "last":
            if reply["error"]["code"] in FAILURES:
                yield ascii(message)[:300]


def orders(seat, commands):
    return ({"type": "command", "id": secrets.token_hex(6), "seat": seat, "command": each} for each in commands)


@pytest.mark.full
@pytest.mark.timeout(1200)
def test_odd_values_in_requests(url):
    device, failed = Device(url), []
    for valid in valid_requests(device):
        for odd in spoilt_requests(valid):
            if (response := odd.send(device)).is_server_error or "too-much-work" in response.text[:40]:
                failed.append(ascii(odd)[:400])
    assert failed == []


@pytest.mark.full
def test_odd_values_in_socket_messages_and_room_commands(url):
    device = Device(url)
    device.create(open=True, seats=[{"name": "Ada"}, {"name": "Bob"}])
    order = {"type": "command", "id": "1", "seat": 0, "match": 1, "command": {"type": "hint", "round": 1}}
    with device.socket() as socket:
        messages = [*spoilt({"type": "look", "seat": 0}), *spoilt({"type": "ping"}), *spoilt(order)]
        messages += orders(None, (each for command in ROOM_COMMANDS for each in spoilt(command)))
        assert list(failures(socket, messages)) == []


def likely_fields(game, view):
    """A value for each field of any move, so that it is the odd one that decides."""
    fields = {"round": 1, "text": "1+2", "answer": 0, "row": 3, "col": 3, "cell": 0, "offer": 1, "to": 1, "owner": 1}
    if game == "cogitus":
        return fields | {"tile": view["hand"][0]}
    if game == "echec":
        own, other = (player["rack"][0] for player in view["players"])
        fields |= {"grid": {"rows": [own], "jokers": [0]}, "face": own, "faces": "2+1=3", "give": own, "take": other}
        return fields | {"draw": view["draw"], "stuck": True, "accept": True}
    return fields


@pytest.mark.full
@pytest.mark.parametrize("game", REGISTRY)
def test_odd_values_in_moves(url, game):
    device, rival = Device(url), Device(url)
    ada = device.add_player("Ada")
    rules = {"echec": {"swaps": True, "seconds": 0}, "cogitus": {}}.get(game, {"seconds": 0})
    for kind in find_game(game).commands:
        device.create(game, open=True, practice=True, rules=rules, seats=[{"player": ada}])
        rival.join(device.code, "Bob")
        fields = likely_fields(game, device.order("start")["view"])
        command = {"type": kind.__struct_config__.tag} | {key: fields[key] for key in kind.__struct_fields__}
        with device.socket() as socket:
            assert list(failures(socket, orders(0, spoilt(command)))) == []
        if find_game(game).card.box == "math-boggle":
            for seat, player in enumerate((device, rival)):
                assert refusal(player.play, seat, {"type": "done", "round": 1}) not in FAILURES
        assert refusal(device.review) not in FAILURES


@pytest.mark.full
def test_odd_values_in_a_progress_file(url):
    """What an import takes must then be shown, reviewed and exported."""
    file, failed = json.loads(progress_file(saved_game("unique-1"))), []
    game = file["games"][0]
    results = (file | {"games": [game | {"result": result}]} for result in spoilt(game["result"]))
    for odd in (*results, *(file | {"name": name} for name in ODD_VALUES)):
        device = Device(url)
        responses = [request("POST /api/progress/import", json.dumps(odd).encode()).send(device)]
        if responses[0].is_success:
            player = f"/api/players/{responses[0].json()['player']['id']}"
            match = device.call("GET", f"{player}/games")["games"][0]["match"]
            pages = ("progress", "export", f"games/{match}", f"games/{match}/review")
            responses += [device.http.get(f"{url}{player}/{page}") for page in pages]
        failed += [(each.url.path, ascii(odd)[:400]) for each in responses if each.is_server_error]
    assert failed == []


def test_openapi_describes_what_each_route_takes_and_gives(site):
    """It also keeps the requests that fuzzing starts from valid, and complete."""
    device = Device(site)
    paths = device.call("GET", "/openapi.json")["paths"]
    assert paths.pop("/api/wifi").keys() == {"get", "post"}  # it opens a port, so it is not fuzzed
    requests = {(valid.route, valid.method.lower()): valid for valid in valid_requests(device)}
    assert requests.keys() == {(route, method) for route in paths for method in paths[route]}
    for (route, method), valid in requests.items():
        described = paths[route][method]
        assert ("requestBody" in described) == (valid.body is not None), route
        if "format" in valid.query:
            kind = valid.send(device).raise_for_status().headers["Content-Type"].partition(";")[0]
            assert kind in described["responses"]["200"]["content"], route
