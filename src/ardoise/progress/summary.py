"""What a player's games and answers add up to: skills, facts, records, scores and accuracy by operation."""

from collections.abc import Sequence, Set
from datetime import date
from fractions import Fraction
from typing import Literal, TypedDict

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.arithmetic.signs import SIGNS
from ardoise.engine.options import Rules
from ardoise.games import REGISTRY, boxes, find_game
from ardoise.progress import ability, mastery
from ardoise.progress.daily import Streak, streak
from ardoise.progress.mastery import FactMastery, FactTable, SkillMastery
from ardoise.store import answers, results
from ardoise.store.database import Moment
from ardoise.store.players import Player
from ardoise.store.results import Result

RECENT_GAMES = 20
"""Accuracy looks at this many games with calculations, so that old mistakes fade."""
FEWEST_TO_JUDGE = 5
GOOD_ENOUGH = Fraction(9, 10)
GAMES_AT_ONCE = 20
SCORES_PLOTTED = 30


class Practice(TypedDict):
    """A body for `POST /api/rooms`."""

    game: str
    level: str
    practice: bool
    rules: Rules


class Accuracy(Struct, frozen=True):
    sign: str
    right: int
    tried: int
    before: tuple[int, int]
    """Right and tried in as many games before those."""
    practice: Practice


class Advice(Struct, frozen=True):
    sign: str
    reason: Literal["mistakes", "rare", "good"]


class PastGame(Struct, frozen=True):
    match: str
    game: str
    record: str | None
    score: int
    milliseconds: int
    won: bool
    finished: Moment
    daily: str | None
    enigma: bool


class ScoreSeries(Struct, frozen=True):
    """A game's latest scores, oldest first."""

    game: str
    games: list[PastGame]


class Progress(Struct, frozen=True, kw_only=True):
    player: Player
    finished: int
    streak: Streak
    records: list[PastGame]
    accuracy: list[Accuracy]
    advice: Advice | None
    games: list[PastGame]
    answers: int
    skills: list[SkillMastery]
    tables: list[FactTable]
    missed: list[FactMastery]
    scores: list[ScoreSeries]


def read_summary(connection: Connection, player: Player, today: date) -> Progress:
    played, given = results.of_player(connection, player.id), ability.recent(connection, player.id)
    signs, marks = accuracy(played), ability.fact_marks(given)
    enigmas = results.enigmas(connection, player.id)  # solved or not, they have no score to compare
    return Progress(
        player=player,
        finished=len(played),
        streak=streak(played, today),
        records=records(played),
        accuracy=signs,
        advice=advice(signs),
        games=past_games(played, enigmas=enigmas),
        answers=answers.counts(connection, [player.id])[player.id],
        skills=mastery.skills(given),
        tables=mastery.fact_tables(marks),
        missed=mastery.facts_to_practise(marks),
        scores=scores([result for result in played if result.match not in enigmas]),
    )


def scores(played: Sequence[Result]) -> list[ScoreSeries]:
    """`played` is oldest first. The game that was played last comes first."""
    games = dict.fromkeys(result.game for result in reversed(played))
    return [ScoreSeries(game, [_past(one) for one in played if one.game == game][-SCORES_PLOTTED:]) for game in games]


def past_games(played: Sequence[Result], skip: int = 0, enigmas: Set[str] = frozenset()) -> list[PastGame]:
    """Latest first."""
    return [_past(result, enigma=result.match in enigmas) for result in played[::-1][skip : skip + GAMES_AT_ONCE]]


def records(played: Sequence[Result]) -> list[PastGame]:
    """The game that holds each record. Of two equal scores the quicker wins, then the earlier."""
    held: dict[tuple[int, str], Result] = {}
    for result in sorted(played, key=_rank):
        # The first release kept a record for a game with no points too.
        if result.record is not None and (result.score > 0 or find_game(result.game).card.lowest_wins):
            held.setdefault((list(REGISTRY).index(result.game), result.record), result)
    return [_past(held[key]) for key in sorted(held)]


def accuracy(played: Sequence[Result]) -> list[Accuracy]:
    counted = [result for result in reversed(played) if result.accuracy]
    recent, before = counted[:RECENT_GAMES], counted[RECENT_GAMES : 2 * RECENT_GAMES]
    return [Accuracy(sign, *_total(recent, sign), _total(before, sign), practice(sign)) for sign in SIGNS]


def advice(signs: Sequence[Accuracy]) -> Advice | None:
    """The sign that is missed most; failing that, one that the player hardly uses. None until there is evidence."""
    judged = {each.sign: Fraction(each.right, each.tried) for each in signs if each.tried >= FEWEST_TO_JUDGE}
    if not judged:
        return None
    weakest = min(judged, key=judged.__getitem__)
    if judged[weakest] < GOOD_ENOUGH:
        return Advice(weakest, "mistakes")
    return next((Advice(each.sign, "rare") for each in signs if each.sign not in judged), Advice(weakest, "good"))


def practice(sign: str) -> Practice:
    game, level, operations = next(box.practices[sign] for box in boxes() if sign in box.practices)
    rules: Rules = {"operations": operations, "rounds": 3, "seconds": 120}
    return {"game": game, "level": level, "practice": True, "rules": rules}


def _total(played: Sequence[Result], sign: str) -> tuple[int, int]:
    counts = [result.accuracy.get(sign, (0, 0)) for result in played]
    return sum(right for right, _tried in counts), sum(tried for _right, tried in counts)


def _rank(result: Result) -> tuple[int, int]:
    return result.score if find_game(result.game).card.lowest_wins else -result.score, result.milliseconds


def _past(result: Result, *, enigma: bool = False) -> PastGame:
    kept = {name: getattr(result, name) for name in PastGame.__struct_fields__ if name != "enigma"}
    return PastGame(**kept, enigma=enigma)
