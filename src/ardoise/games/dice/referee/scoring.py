"""Every point of the dice games: a slate alone, a table, a match. Slates have their repeats marked."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, starmap

from msgspec import Struct

from ardoise.arithmetic.expression import Exact
from ardoise.games.common import best_seats, share_of_goal
from ardoise.games.dice.pairing import pair_off
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.rules import HUNTS, DiceRules

RIGHT = 2
NEAREST = 2
BEST_TOTAL = 10
SHARED_BEST_TOTAL = 3
APPAT_MISTAKES = 3
APPAT_BONUS = 5
ESCARGOT_PLACES = (10, 8, 6, 4, 2)

Slate = Sequence[Judgement]
LeastGap = Callable[[int], Exact | None]
"""How near a target the tray allows one to come: 0 if it can be made, None if the tray makes nothing."""


class Score(Struct, frozen=True):
    """One player's round."""

    answers: tuple[int, ...]
    """The points of each answer, nearest ones included."""
    nearest: tuple[int, ...] = ()
    """Which answers score as nearest."""
    bonus: int = 0

    @property
    def total(self) -> int:
        return sum(self.answers) + self.bonus


def answer_points(game: str, rules: DiceRules, slate: Slate) -> tuple[int, ...]:
    """What each answer earns on a slate alone."""
    right = [judgement.verdict == "right" for judgement in slate]
    wrong = [judgement.verdict == "wrong" for judgement in slate]
    if game == "suite":
        return tuple(map(int, accumulate(right, min)))
    if game == "appat":
        return tuple(int(good and bad < APPAT_MISTAKES) for good, bad in zip(right, accumulate(wrong), strict=True))
    if game in ("escargot", "cible"):
        return tuple(int(good and found == 1) for good, found in zip(right, accumulate(right), strict=True))
    return tuple(RIGHT * good - rules.penalty * bad for good, bad in zip(right, wrong, strict=True))


def score_table(
    game: str, rules: DiceRules, targets: Iterable[int], slates: Sequence[Slate], least_gap: LeastGap
) -> tuple[Score, ...]:
    """Slates handed in together. Only the hunts have nearest answers and a bonus for a single slate each."""
    if game in HUNTS:
        return score_hunt(rules, targets, slates, least_gap)
    return tuple(Score(answer_points(game, rules, slate)) for slate in slates)


def score_hunt(
    rules: DiceRules, targets: Iterable[int], slates: Sequence[Slate], least_gap: LeastGap
) -> tuple[Score, ...]:
    """A round of a hunt. `least_gap` is asked only about a player alone."""
    gaps = _winning_gaps(targets, slates, least_gap)
    scores = []
    for slate in slates:
        nearest = _nearest_answers(slate, gaps)
        alone = answer_points(HUNTS[0], rules, slate)
        scores.append(Score(tuple(NEAREST if at in nearest else points for at, points in enumerate(alone)), nearest))
    best = _round_winners([score.total for score in scores]) if len(slates) > 1 else ()
    bonus = BEST_TOTAL if len(best) == 1 else SHARED_BEST_TOTAL
    return tuple(Score(score.answers, score.nearest, bonus * (seat in best)) for seat, score in enumerate(scores))


def suite_winners(lengths: Sequence[int], finished: Sequence[int]) -> tuple[int, ...]:
    """The seats that take a round: the first to finish, else those with the longest sequence."""
    return (finished[0],) if finished else _round_winners(lengths)


def appat_bonuses(round_totals: Sequence[int]) -> tuple[int, ...]:
    """What each seat gains after the sixth turn."""
    winners = _round_winners(round_totals)
    return tuple(APPAT_BONUS * (seat in winners) for seat in range(len(round_totals)))


def escargot_points(seats: int, finished: Sequence[int]) -> tuple[int, ...]:
    """What each seat gains, given those that found a solution, the quickest first."""
    points = dict(zip(finished, ESCARGOT_PLACES, strict=False))
    return tuple(points.get(seat, 0) for seat in range(seats))


def match_winners(
    rules: DiceRules, totals: Sequence[int], rounds_played: int, goals: Sequence[int] = ()
) -> tuple[int, ...] | None:
    """None while the match goes on. `goals` are those of the seats, where some have their own."""
    standings = list(zip(totals, goals or [rules.goal] * len(totals), strict=True))
    over = any(0 < goal <= total for total, goal in standings) or 0 < rules.rounds <= rounds_played
    return best_seats(dict(enumerate(starmap(share_of_goal, standings)))) if over else None


def _round_winners(totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat in best_seats(dict(enumerate(totals))) if totals[seat] > 0)


def _gap(value: Exact, target: int) -> Exact:
    return max(value - target, target - value)


def _near_values(slate: Slate) -> dict[int, Exact]:
    return {at: value for at, each in enumerate(slate) if each.verdict == "near" and (value := each.exact) is not None}


def _winning_gaps(targets: Iterable[int], slates: Sequence[Slate], least_gap: LeastGap) -> dict[int, Exact]:
    """For each target that nobody made, how far from it the answers that score are."""
    made = {judgement.target for slate in slates for judgement in slate if judgement.verdict == "right"}
    values = [value for slate in slates for value in _near_values(slate).values()]
    gaps = {target: min(_gap(value, target) for value in values) for target in targets if values and target not in made}
    if len(slates) > 1:
        return gaps
    return {target: gap for target, gap in gaps.items() if (least := least_gap(target)) is None or gap <= least}


def _nearest_answers(slate: Slate, gaps: dict[int, Exact]) -> tuple[int, ...]:
    """An answer serves one target and a target takes one answer: pair as many as can be."""
    values = _near_values(slate)
    return tuple(sorted(pair_off(gaps, values, lambda target, answer: _gap(values[answer], target) == gaps[target])))
