"""The games' cards, and the verbs that need no room."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from ardoise.files.kits import DEFAULT_KIT_FILE, read_kit
from ardoise.files.text import decode_text
from ardoise.games import REGISTRY, find_game
from ardoise.games.codes import read_code
from ardoise.locale import Language
from ardoise.puzzles.dealing import deal
from ardoise.puzzles.setups import make_setup
from ardoise.puzzles.verbs import Verb, answer
from ardoise.server import shapes
from ardoise.server.assets import Asset
from ardoise.server.context import ENCODERS, Visit, Visiting

Line = Annotated[shapes.Json, Body(description="A line of `--batch`")]

router = APIRouter(prefix="/api", tags=["puzzles"])


@router.get("/games", response_model=shapes.Json)
def games(request: Request, visit: Visiting) -> Response:
    """Each game's title, seats, house rules and handicaps."""
    return cards(visit.lang).answer(request)


@router.get("/games/{game}/rules", response_model=shapes.Json)
def rules(visit: Visiting, game: str, level: str = "", year: str = "", players: int = 1) -> Response:
    """The level and the rules that these choices stand for."""
    setup = make_setup(game, players=players, level=level or None, year=year or None)
    return visit.reply({"level": setup.level, "rules": setup.rules})


@router.post("/solve/{game}", response_model=shapes.Json)
async def solve(visit: Visiting, game: str, line: Line) -> Response:
    """What `ardoise solve --json` prints."""
    return await _answer(visit, "solve", game, line)


@router.post("/check/{game}", response_model=shapes.Json)
async def check(visit: Visiting, game: str, line: Line) -> Response:
    """What `ardoise check --json` prints."""
    return await _answer(visit, "check", game, line)


@router.post("/deal/{game}", response_model=shapes.Json)
async def deal_puzzle(visit: Visiting, game: str, asked: shapes.DealAsked | None = None) -> Response:
    """What `ardoise deal --json` prints."""
    choices = (asked or shapes.DealAsked()).model_dump()
    text = choices.pop("kit")
    return await visit.work(lambda: visit.reply(deal(game, kit=visit.kit(text), **choices)))


@router.get("/codes/{code}", response_model=shapes.Json)
async def open_code(visit: Visiting, code: str) -> Response:
    """The game, rules and puzzle that a code holds."""
    return await visit.work(lambda: visit.reply(read_code(code)))


@router.get("/kit", response_class=Response, responses=shapes.gives_file("application/toml"))
def default_kit_file() -> Response:
    """The kit file that Ardoise comes with, to be edited."""
    headers = {"Content-Disposition": 'attachment; filename="kit.toml"'}
    return Response(DEFAULT_KIT_FILE.read_bytes(), headers=headers, media_type="application/toml; charset=utf-8")


@router.post("/kit", response_model=dict[str, str], openapi_extra=shapes.TAKES_FILE)
async def read_kit_file(request: Request, visit: Visiting) -> Response:
    """Takes a kit file's bytes, however it was saved. Returns `text`, which other routes take as `kit`."""
    text = decode_text(await request.body())
    await visit.work(lambda: read_kit(text))
    return visit.reply({"text": text})


@cache
def cards(lang: Language) -> Asset:
    return Asset(ENCODERS[lang].encode({"games": [find_game(game).card for game in REGISTRY]}), ".json")


async def _answer(visit: Visit, verb: Verb, game: str, line: shapes.Json) -> Response:
    return await visit.work(lambda: visit.reply(answer(verb, game, line, lang=visit.lang, kit=visit.site.kit)))
