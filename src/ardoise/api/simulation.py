"""`simulate`: whole matches of bots, on a simulated clock."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from os import PathLike
from statistics import fmean
from typing import Any, NamedTuple

from ardoise.api.bots import find_bot_class, read_bot_level, run_own_code
from ardoise.api.match import Match
from ardoise.api.results import Simulation
from ardoise.engine.game import Bot, Outcome
from ardoise.engine.refusal import Refusal
from ardoise.games import find_box, find_game
from ardoise.locale import _
from ardoise.puzzles.dealing import seed_text
from ardoise.puzzles.setups import check_players
from ardoise.puzzles.verbs import game_id

BotChoice = str | Callable[[], Bot]
"""A level, `module:Class`, or a class, of which each match makes a new instance."""


class _Played(NamedTuple):
    outcome: Outcome | None
    seconds: float
    refused: Counter[int]


def simulate(
    game: str,
    *,
    games: int = 100,
    players: int | None = None,
    bots: BotChoice | Sequence[BotChoice] = "regular",
    level: str | None = None,
    year: str | None = None,
    rules: Mapping[str, object] | None = None,
    code: str | None = None,
    seed: int | str | None = None,
    kit: str | PathLike[str] | None = None,
    on_match: Callable[[Match], object] | None = None,
) -> Simulation:
    """Plays `games` matches. `bots` is one choice for all seats or one per seat. `on_match` gets each one, once played.

    >>> simulate("escargot", games=2, bots=["expert", "beginner"], seed=1)["finished"]
    2
    """
    if games < 1:
        raise Refusal("bad-input", _("Simulate at least one match."), key="games")
    game = game_id(game)
    choices = _by_seat(game, bots, players)
    makers = [find_bot_class(bot) if isinstance(bot, str) and ":" in bot else bot for bot in choices]
    seed = seed_text(seed)
    new_match = partial(Match, game, len(choices), level=level, year=year, rules=rules, code=code, kit=kit)
    played = []
    for number in range(games):
        match = new_match(bots=[_make(maker) for maker in makers], seed=f"{seed}/{number}")
        played.append(_Played(match.finish(), match.now / 1000, Counter(seat for seat, _code in match.refused)))
        if on_match:
            on_match(match)
    return _statistics(game, [_name(choice) for choice in choices], seed, played)


def _statistics(game: str, bots: list[str], seed: str, played: Sequence[_Played]) -> Simulation:
    seats, outcomes = range(len(bots)), [match.outcome for match in played if match.outcome]
    scores = [[outcome.scores[seat] for outcome in outcomes] for seat in seats]
    best = min if find_game(game).card.lowest_wins else max
    return {
        "game": game,
        "games": len(played),
        "finished": len(outcomes),
        "wins": [sum(seat in outcome.winners for outcome in outcomes) for seat in seats],
        "shared": sum(len(outcome.winners) > 1 for outcome in outcomes),
        "bots": bots,
        "mean_scores": [_mean(own) for own in scores],
        "best_scores": [best(own, default=None) for own in scores],
        "zero_scores": [own.count(0) for own in scores],
        "mean_seconds": _mean([match.seconds for match in played if match.outcome]),
        "refused": [sum(match.refused[seat] for match in played) for seat in seats],
        "seed": seed,
    }


def _by_seat(game: str, bots: BotChoice | Sequence[BotChoice], players: int | None) -> list[BotChoice]:
    choices = [bots] if isinstance(bots, str) or not isinstance(bots, Sequence) else list(bots) or ["regular"]
    if players is None:
        players = len(choices) if len(choices) > 1 or find_box(game).solitaire else 2
    check_players(players, find_game(game).card.most_players)
    if len(choices) not in (1, players):
        message = _(
            "Name one bot for all seats, or one for each seat: {bots} do not fit {seats}.",
            bots=len(choices),
            seats=players,
        )
        raise Refusal("bad-bot", message)
    return choices * (players // len(choices))


def _make(maker: BotChoice) -> Any:
    return read_bot_level(maker) if isinstance(maker, str) else run_own_code(_name(maker), maker)


def _name(choice: BotChoice) -> str:
    return choice if isinstance(choice, str) else getattr(choice, "__name__", type(choice).__name__)


def _mean(numbers: Sequence[float]) -> float | None:
    return round(fmean(numbers), 2) if numbers else None
