"""For each route, requests that succeed. Fuzzing starts from these, or it would never get past the door."""

import json
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import httpx

import ardoise
from ardoise.games import find_game, games_offering
from tests.support.devices import PUZZLE, Device, answer
from tests.support.progress import open_days, progress_file, saved_game
from tests.support.work import do_homework

SERIES = json.loads((Path(__file__).parents[1] / "fixtures" / "series-1.json").read_text("utf-8"))
KIT = "[echec]\njokers = 2"
CHOICES = {"level": "easy", "year": "CM1", "kit": KIT}
BOXES = ("unique-1", "echec", "cogitus")


class Request(NamedTuple):
    method: str
    route: str
    path: dict[str, Any]
    query: dict[str, Any]
    body: Any

    def send(self, device: Device) -> httpx.Response:
        path = {name: quote(str(value), safe="", errors="surrogatepass") for name, value in self.path.items()}
        address = f"{device.url}{self.route.format(**path)}?{urlencode(self.query, errors='surrogatepass')}"
        body = self.body if self.body is None or isinstance(self.body, bytes) else json.dumps(self.body)
        kind = "application/json" if isinstance(body, str) else "application/octet-stream"
        return device.http.request(self.method, address, content=body, headers={"Content-Type": kind})


def request(line: str, body: Any = None, query: dict[str, Any] | None = None, **path: Any) -> Request:
    method, route = line.split()
    return Request(method, route, path, query or {}, body)


def valid_requests(device: Device) -> list[Request]:
    """The server needs a --public-url, for its QR codes."""
    return [
        *_of_players(device),
        *_of_rooms(device),
        *_of_puzzles(),
        *_of_teachers(),
        *_of_library(device),
        *_of_classes(device),
        *_of_work(device),
        *_of_records(device),
    ]


def _of_players(device):
    file, day = progress_file(saved_game("unique-1")), open_days()[0]
    player = device.add_player("Zoé")
    request("POST /api/progress/import", file, {"player": player}).send(device).raise_for_status()
    match = device.call("GET", f"/api/players/{player}/games")["games"][0]["match"]
    yield from (
        request(f"GET {route}") for route in ("/api/device", "/api/catalogue", "/api/skills", "/api/kit", "/healthz")
    )
    yield request("POST /api/players", {"name": "Ada"})
    yield request("PATCH /api/players/{player_id}", {"name": "Zoë"}, player_id=player)
    yield request("DELETE /api/players/{player_id}", player_id=device.add_player("Bob"))
    yield request("GET /api/daily/{day}", None, {"player": player}, day=day)
    yield request("POST /api/daily/{day}/{game}", {"player": player}, day=day, game="zero")
    yield request("POST /api/daily/{day}/{game}", {"player": player, "today": day}, day=day, game="cogitus-enigma")
    yield request(
        "GET /api/daily/{day}/codes/{code}", None, {"player": player}, day=day, code=SERIES["puzzles"][0]["code"]
    )
    yield request("GET /api/path", None, {"player": player, "year": "CE1"})
    yield request("POST /api/path/{stage}", {"player": player}, stage="CE1-1")
    yield request("GET /api/rooms/{code}/stage", code=device.call("POST", "/api/path/CP-1", {"player": player})["room"])
    yield request("GET /api/players/{player_id}/progress", None, {"day": day}, player_id=player)
    yield request("GET /api/players/{player_id}/games", None, {"skip": 0}, player_id=player)
    yield request("GET /api/players/{player_id}/games/{match}", player_id=player, match=match)
    yield request(
        "GET /api/players/{player_id}/games/{match}/review", None, {"round": 1}, player_id=player, match=match
    )
    for asked in ({"skill": "table-7"}, {"fact": [7, "*", 8]}):
        yield request("POST /api/players/{player_id}/practice", asked, player_id=player)
    yield request("GET /api/players/{player_id}/export", player_id=player)
    yield request("POST /api/progress/import", file, {"player": player})
    yield request("POST /api/progress/claim", {"ticket": "only the command line makes one"})


def _of_rooms(device):
    player = device.add_player("Cy")
    code = device.create(open=True, seats=[{"player": player}], puzzle=PUZZLE, rules={"seconds": 0})["code"]
    device.order("start")
    device.play(0, answer("(6-3)x8"))
    device.play(0, {"type": "done", "round": 1})
    yield request("GET /api/rooms/{code}", None, {"seat": 0, "lang": "fr"}, code=code)
    yield request("GET /api/rooms/{code}/review", None, {"seat": 0, "round": 1}, code=code)
    yield request("GET /api/rooms/{code}/marks", None, {"round": 1, "match": 1, "format": "csv"}, code=code)
    yield request("GET /api/rooms/{code}/results", None, {"match": 1}, code=code)
    yield request("GET /api/rooms/{code}/qr.svg", code=code)
    yield request("POST /api/rooms/{code}/join", {"name": "Cy", "player": player, "watch": False}, code=code)
    order = {"id": "1", "seat": None, "match": 1, "command": {"type": "lock", "locked": False}}
    yield request("POST /api/rooms/{code}/commands", order, code=code)
    seats = [{"player": player, "name": "Cy", "bot": None, "handicap": {"seconds": 30, "points": 5}}]
    yield request("POST /api/rooms", {"game": "zero", "seats": seats, "practice": True, "open": False, **CHOICES})
    enigmas = [(game, True) for game in games_offering("enigma")]
    for game, enigma in [*((game, False) for game in (*BOXES, "appat", "cible")), *enigmas]:
        dealt = ardoise.deal(game, level="easy", seed=1, enigma=enigma)
        puzzle = {key: dealt[key] for key in dealt.keys() - {"game", "code", "level", "rules", "seed"}}
        yield request("POST /api/rooms", {"game": game, "puzzle": puzzle, "rules": dealt["rules"]})
        yield request("POST /api/rooms", {"code": dealt["code"]})
        yield request(
            "POST /api/projector/puzzle",
            {"game": game, "puzzle": puzzle, "rules": {"enigma": True} if enigma else {}, **CHOICES},
        )
        moves = [{"cell": 24, "tile": tile} for tile in dealt.get("hand", ())[:1] if not enigma]
        wall = {"code": dealt["code"], "turn": 1, "calls": ["1+2=3", None], "moves": moves, "hint": False}
        yield request("POST /api/projector/wall", wall)


def _of_puzzles():
    yield request("GET /api/games")
    yield request("GET /api/games/{game}/rules", None, {"level": "easy", "year": "CM1", "players": 2}, game="echec")
    yield request("GET /api/codes/{code}", code=SERIES["puzzles"][0]["code"])
    yield request("GET /api/codes/{code}/coach", code=SERIES["puzzles"][0]["code"])
    yield request("POST /api/kit", KIT.encode())
    for game in BOXES:
        yield request("POST /api/deal/{game}", {"seed": 1, "players": 2, "rules": {}, **CHOICES}, game=game)
    board = "65..371/.65.7.8/8.4312./362..47/.4.541./316..28/8.5.72."
    escargot = ardoise.deal("escargot", level="easy", seed=1, enigma=True)
    rules = {option.name: option.default for option in find_game("unique-1").card.options}
    for verb, game, line in [
        ("check", "unique-1", PUZZLE | {"answers": ["(6-3)x8"], "rules": rules}),
        ("check", "suite", {"grid": PUZZLE["grid"], "text": "4-3=1", "level": "easy"}),
        ("check", "appat", {"dice": [1, 2, 3, 4], "targets": [1, 2, 4, 9], "answers": ["1+2+3-4"]}),
        ("check", "echec", {"rows": ["2+1=3"], "tiles": "45", "caller": True, "card": 3, "squares": [1]}),
        ("check", "cogitus", {"board": board, "limit": 15}),
        ("check", "cible", {"grid": "84/31", "targets": [12], "answers": ["8+4"], "rules": {"dice": 2}}),
        ("solve", "escargot", {"grid": escargot["grid"], "signs": escargot["signs"], "rules": {"enigma": True}}),
        ("solve", "unique-1", PUZZLE | {"max": 2, "kit": KIT}),
        ("solve", "numbers", {"numbers": [1, 2, 3], "targets": [6], "use-all": True}),
        ("solve", "echec", {"tiles": "213", "signs": "+-"}),
        ("solve", "cogitus", {"board": "/".join(["." * 7] * 7), "hand": [1, 2, 3, 4, 5, 6, 7, 8], "limit": 15}),
    ]:
        yield request(f"POST /api/{verb}/{{game}}", line, game=game)


def _of_teachers():
    preview = {"format": "preview"}
    sheets = {"game": "unique-1", "count": 1, "seed": 1, "versions": 1, "per-page": 1, "key": False, "paper": "a4"}
    yield request("POST /api/sheets", sheets | {"names": ["Zoé"], "title": "Lundi", "rules": {}, **CHOICES}, preview)
    yield request(
        "POST /api/sheets",
        {"codes": [SERIES["puzzles"][0]["code"]], "title": "Lundi", "headings": ["Matin"]},
        {"format": "pdf"},
    )
    yield request("POST /api/sheets/contents", sheets | {"names": ["Zoé"]})
    yield request("POST /api/kits/{box}", {"players": 1, "paper": "a4"}, preview, box="cogitus")
    corrections = {"columns": {"B": "ignored"}, "rows": {"1": "pupil"}, "merge": ["Zoé"], "layout": "rows"}
    yield request("POST /api/class-list", {"text": "Zoé;CM1", "corrections": corrections})
    yield request("POST /api/mark/reading", {"text": "Zoé;(6-3)x8", "corrections": corrections})
    yield request("POST /api/mark", PUZZLE | {"game": "unique-1", "text": "Zoé : (6-3)x8"}, {"format": "xlsx"})
    yield request("POST /api/mark", PUZZLE | {"game": "unique-1", "file": "Wm/DqSA6IDZ4NA=="}, {"format": "json"})
    yield request("POST /api/series/deal", {"games": ["zero"], "count": 1, "seed": 1, "rules": {}, **CHOICES})
    series = SERIES | {"puzzles": SERIES["puzzles"][:1]}
    yield request("POST /api/series/open", json.dumps(series).encode())
    yield request("POST /api/series/redeal", {"series": series, "number": 1})
    for kind in ("html", "slides"):
        yield request("POST /api/series/export", series, {"format": kind})


def _of_library(device):
    kept, spare = (device.call("POST", "/api/series/library", SERIES | {"title": title})["id"] for title in "AB")
    yield request("GET /api/series/library")
    yield request("POST /api/series/library", SERIES)
    yield request("GET /api/series/library/{series_id}", series_id=kept)
    yield request("PATCH /api/series/library/{series_id}", SERIES | {"title": "C"}, series_id=kept)
    yield request("DELETE /api/series/library/{series_id}", series_id=spare)


def _of_records(device):
    made = device.call("POST", "/api/classes", {"name": "CM1", "pupils": [{"name": "Léa", "year": "CM1"}]})
    whole, lea = {"class_id": made["id"]}, made["pupils"][0]["id"]
    one, days = whole | {"player_id": lea}, {"first": "2020-09-01", "last": "2099-07-01", "zone": 60}
    marking = {"game": "unique-1", **PUZZLE, "text": "Léa : 6x4+0 ; 6x4+1"}
    marks = {"marking": marking, "told": [{"name": 0, "pupil": lea}], "drop": [lea]}
    yield request("POST /api/classes/{class_id}/marks/matching", marks, **whole)
    yield request("POST /api/classes/{class_id}/marks", marks, **whole)
    yield request("GET /api/classes/{class_id}/marks", **whole)
    yield request("GET /api/classes/{class_id}/grid", None, days | {"year": "CM1", "format": "csv"}, **whole)
    yield request("GET /api/classes/{class_id}/pupils/{player_id}/weeks", None, days, **one)
    yield request(
        "GET /api/classes/{class_id}/pupils/{player_id}/answers", None, {"skill": "table-6", "skip": 0}, **one
    )
    yield request("POST /api/classes/{class_id}/pupils/{player_id}/levels", {"skill": "table-6", "level": 3}, **one)
    yield request("GET /api/classes/{class_id}/families", None, days | {"pupil": lea, "format": "pdf"}, **whole)
    yield request("GET /api/classes/{class_id}/notice", None, {"paper": "letter"}, **whole)
    yield request("DELETE /api/classes/{class_id}/levels", **whole)
    yield request("DELETE /api/classes/{class_id}/marks/{sheet}", sheet="0123456789abcdef", **whole)


def _of_classes(device):
    new = {"name": "CE1-CE2", "pupils": [{"name": "Léa", "year": "CE1"}, {"name": "Tom", "year": None}], "label": "PC"}
    kept, spare, left = (device.call("POST", "/api/classes", new) for _each in range(3))
    class_id, (lea, tom) = kept["id"], kept["pupils"]
    yield request("POST /api/classes", new)
    yield request("GET /api/classes/{class_id}", class_id=class_id)
    yield request("PATCH /api/classes/{class_id}", {"name": "CE1", "site": "https://a.example/"}, class_id=class_id)
    arrivals = {"pupils": [{"name": "Noé", "year": "CE2"}, {"player": device.add_player("Eva")}]}
    yield request("POST /api/classes/{class_id}/pupils", arrivals, class_id=class_id)
    yield request("POST /api/classes/{class_id}/pupils/{player_id}/card", class_id=class_id, player_id=tom["id"])
    yield request("POST /api/rooms", {"game": "zero", "class_id": class_id})
    yield request("POST /api/device/turn")
    yield request("GET /api/classes/{class_id}/export", None, {"pupil": lea["id"]}, class_id=class_id)
    file = json.dumps(device.call("GET", f"/api/classes/{class_id}/export")).encode()
    yield request("POST /api/classes/import", file, {"into": class_id})
    yield request(
        "POST /api/classes/{class_id}/move-up", {"pupils": {lea["id"]: "CE1"}, "name": "CE2"}, class_id=class_id
    )
    yield request("GET /api/classes/{class_id}/cards", None, {"pupil": lea["id"], "paper": "a4"}, class_id=class_id)
    yield request("POST /api/classes/{class_id}/key/page", {"key": kept["key"], "paper": "a4"}, class_id=class_id)
    yield request("POST /api/cards", {"card": lea["card"]})
    yield request("POST /api/keys", {"key": kept["key"], "role": "teacher", "label": "PC"})
    yield request("POST /api/classes/{class_id}/key", class_id=spare["id"])
    this = {"class_id": left["id"], "device_id": left["devices"][0]["id"]}
    yield request("PATCH /api/classes/{class_id}/devices/{device_id}", {"label": "Portable"}, **this)
    yield request("DELETE /api/classes/{class_id}/devices/{device_id}", **this)
    yield request("DELETE /api/classes/{class_id}", class_id=spare["id"])


def _of_work(device):
    made = device.call("POST", "/api/classes", {"name": "CP", "pupils": [{"name": "Lou", "year": "CP"}]})
    class_id, (lou,) = made["id"], made["pupils"]
    asked = {"skill": "doubles", "level": "easy", "day": "2027-01-04", "pupils": [lou["id"]]}
    kept, spare = (device.call("POST", f"/api/classes/{class_id}/work", asked)["work"][0]["id"] for _each in range(2))
    text = device.call("GET", f"/api/classes/{class_id}/work/{kept}/link")["text"]
    player, hand_in = do_homework(device, text, lou["card"])
    period = {"year": "CP", "period": 1, "start": "2027-01-04", "wednesdays": False, "audience": "CP"}
    yield request("GET /api/periods")
    yield request("GET /api/classes/{class_id}/work", class_id=class_id)
    yield request("POST /api/classes/{class_id}/work", asked, class_id=class_id)
    series = device.call("POST", "/api/series/library", SERIES | {"title": "Work"})["id"]
    yield request("POST /api/classes/{class_id}/work", {"series": series, "audience": "CP"}, class_id=class_id)
    yield request("POST /api/classes/{class_id}/periods", period, class_id=class_id)
    yield request("GET /api/classes/{class_id}/work/{work_id}", class_id=class_id, work_id=kept)
    yield request("GET /api/classes/{class_id}/work/{work_id}/link", None, {"week": 1}, class_id=class_id, work_id=kept)
    yield request(
        "DELETE /api/classes/{class_id}/work/{work_id}", None, {"following": 1}, class_id=class_id, work_id=spare
    )
    yield request("POST /api/hand-ins", hand_in["text"].encode())
    yield request("POST /api/work/open", text.encode())
    yield request("POST /api/work/card", {"card": lou["card"], "player": player})
    yield request("GET /api/players/{player_id}/work", None, {"today": "2027-01-04"}, player_id=player)
    yield request("POST /api/players/{player_id}/work", {"text": text}, player_id=player)
    yield request("POST /api/players/{player_id}/work/{work_id}", player_id=player, work_id=kept)
    yield request("GET /api/players/{player_id}/work/{work_id}/hand-in", player_id=player, work_id=kept)
    yield request("GET /api/rooms/{code}/work", code=device.code)
