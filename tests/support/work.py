"""Giving work, doing it, and handing it in, through the routes."""

import json

from tests.support.devices import Refused, answer


def give(school, **asked):
    """The doubles, unless something else is asked for."""
    body = asked if "series" in asked else {"skill": "doubles", **asked}
    return school.teacher.call("POST", f"{school.path}/work", body)["work"][0]


def send_bytes(device, path, data):
    response = device.http.post(
        device.url + path,
        content=data if isinstance(data, bytes) else data.encode(),
        headers={"Content-Type": "application/octet-stream"},
    )
    if response.is_error:
        raise Refused(response.json()["error"], response.status_code)
    return json.loads(response.content)


def begin(device, player, work):
    """The room's snapshot, or None if the work is finished."""
    if (code := device.call("POST", f"/api/players/{player}/work/{work}")["room"]) is None:
        return None
    device.code = code
    return device.look()


def solution(device, board):
    rules = {name: board["rules"][name] for name in ("dice", "operations")}
    query = {"grid": "".join(map(str, board["grid"])), "targets": board["targets"], "rules": rules}
    return device.call("POST", "/api/solve/cible", query)["solutions"][0]["text"]


def slip(board):
    """A calculation on touching dice that misses the target."""
    grid, side = board["grid"], int(len(board["grid"]) ** 0.5)
    snake = [row * side + (col if row % 2 == 0 else side - 1 - col) for row in range(side) for col in range(side)]
    dice = board["rules"]["dice"]
    runs = ([grid[cell] for cell in snake[start : start + dice]] for start in range(len(snake) - dice + 1))
    return next("+".join(map(str, run)) for run in runs if sum(run) not in board["targets"])


def play(device, how):
    """Puzzles of the practice game, a letter each: Right, right after a Miss, right after a Hint, or Given up."""
    for way in how:
        view = device.look()["view"]
        number = view["round"]
        if way == "M":
            device.play(0, answer(slip(view["board"]), number))
        if way == "H":
            device.play(0, {"type": "hint", "round": number})
        last = {"type": "done", "round": number} if way == "G" else answer(solution(device, view["board"]), number)
        if device.play(0, last)["status"] == "playing":
            device.order("next", round=number)


def take_home(device, text, card, name="Lou"):
    """A new player of this device shows the card and takes the work. Gives the player's id and the work's."""
    player = device.add_player(name)
    device.call("POST", "/api/work/card", {"card": card, "player": player})
    device.call("POST", f"/api/players/{player}/work", {"text": text})
    return player, send_bytes(device, "/api/work/open", text)["work"][0]["id"]


def do_homework(device, text, card, how="RRRRRR", name="Lou"):
    """Gives the player, and their hand-in."""
    player, work = take_home(device, text, card, name)
    begin(device, player, work)
    play(device, how)
    return player, device.call("GET", f"/api/players/{player}/work/{work}/hand-in")["answers"]
