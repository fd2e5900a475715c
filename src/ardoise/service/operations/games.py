"""What the app needs before any game: the cards, the rules that choices stand for, the kit and its own French."""

from msgspec import Struct

from ardoise.engine.game import Card
from ardoise.engine.options import Rules
from ardoise.engine.setup import Level
from ardoise.files.kits import DEFAULT_KIT_FILE, read_kit
from ardoise.files.text import decode_text
from ardoise.games import REGISTRY, find_game
from ardoise.learning.skills.listing import Skills, list_skills
from ardoise.locale import browser_catalogue
from ardoise.puzzles.fields import with_skill
from ardoise.puzzles.setups import make_setup
from ardoise.service.context import Context
from ardoise.service.operations import TOML
from ardoise.service.replies import File


class Cards(Struct):
    games: list[Card]


class Preset(Struct):
    level: Level
    rules: Rules


class KitFile(Struct):
    text: str


async def list_cards(context: Context) -> Cards:
    """Each game's title, seats, house rules and handicaps."""
    return await context.rooms.run(cards)


async def preset(
    context: Context, game: str, level: str = "", year: str = "", players: int = 1, skill: str = "", enigma: str = ""
) -> Preset:
    """The level and the rules that these choices stand for."""
    setup = make_setup(
        game,
        players=players,
        level=level or None,
        year=year or None,
        rules=with_skill(None, skill or None, enigma or None),
    )
    return Preset(setup.level, setup.rules)


async def skills(context: Context, year: str = "") -> Skills:
    """What `ardoise skills --json` prints."""
    return list_skills(year or None, context.lang)


async def catalogue(context: Context) -> dict[str, tuple[str, ...]]:
    """The app's French messages, by their English."""
    return await context.rooms.run(browser_catalogue)


async def default_kit_file(context: Context) -> File:
    """The kit file that Ardoise comes with, to be edited."""
    return File(DEFAULT_KIT_FILE.read_bytes(), f"{TOML}; charset=utf-8", "kit.toml")


async def read_kit_file(context: Context, body: bytes) -> KitFile:
    """Takes a kit file's bytes, however it was saved. Returns `text`, which other routes take as `kit`."""
    text = decode_text(body)
    await context.work(read_kit, text)
    return KitFile(text)


def cards() -> Cards:
    """The first call loads every game."""
    return Cards([find_game(game).card for game in REGISTRY])
