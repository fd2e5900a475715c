"""The verbs that need no room."""

from msgspec.structs import asdict

from ardoise.games.codes import Opened, read_code
from ardoise.games.shapes import GameChecked, GameSolved
from ardoise.puzzles.coaching import CoachScore, coach_score
from ardoise.puzzles.dealing import deal
from ardoise.puzzles.dealt import Dealt
from ardoise.puzzles.fields import with_skill
from ardoise.puzzles.verbs import answer
from ardoise.service.context import Context, KitText, Request


class DealRequest(Request, frozen=True):
    level: str | None = None
    year: str | None = None
    seed: int | str | None = None
    players: int = 1
    rules: dict[str, object] | None = None
    skill: str | None = None
    enigma: bool = False
    kit: KitText = None


async def solve(context: Context, game: str, body: dict[str, object]) -> GameSolved:
    """Takes a line of `--batch`, and returns what `ardoise solve --json` prints."""
    return await context.work(answer, "solve", game, body, lang=context.lang, kit=context.kit)


async def check(context: Context, game: str, body: dict[str, object]) -> GameChecked:
    """Takes a line of `--batch`, and returns what `ardoise check --json` prints."""
    return await context.work(answer, "check", game, body, lang=context.lang, kit=context.kit)


async def deal_puzzle(context: Context, game: str, body: DealRequest | None = None) -> Dealt:
    """What `ardoise deal --json` prints."""
    choices = asdict(body or DealRequest())
    kit = await context.read_kit(choices.pop("kit"))
    choices["rules"] = with_skill(choices["rules"], choices.pop("skill"), choices.pop("enigma"))
    return await context.work(deal, game, kit=kit, **choices)


async def coach(context: Context, code: str) -> CoachScore:
    """What the coach scores on the puzzle of a code. It is worked out only when no other work is waiting."""
    return await context.work(coach_score, code)


async def open_code(context: Context, code: str) -> Opened:
    """The game, rules and puzzle that a code holds."""
    return await context.work(read_code, code)
