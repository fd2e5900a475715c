from fractions import Fraction

import pytest

from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.referee.judging import judge_answers
from ardoise.games.dice.referee.scoring import (
    answer_points,
    appat_bonuses,
    escargot_points,
    match_winners,
    score_hunt,
    score_table,
    suite_winners,
)
from ardoise.games.dice.rules import dice_rules
from tests.support.referee import ask


def sheet(text):
    """Verdicts by name; `=24` is a right answer for 24, and a bare number a near answer."""
    return [answer(word) for word in text.split()]


def answer(word):
    if word.isalpha():
        return Judgement(verdict=word, reason=word)
    if word[0] == "=":
        return Judgement(verdict="right", reason="right", target=int(word[1:]))
    value = Fraction(word)
    return Judgement(verdict="near", reason="near", value=value.numerator, denominator=value.denominator)


@pytest.mark.parametrize(
    ("game", "rules", "verdicts", "points"),
    [
        ("unique-1", {}, "unreadable wrong barred near repeat right", (0, -4, 0, 0, 0, 2)),
        ("zero", {"penalty": 1}, "wrong right", (-1, 2)),
        ("suite", {}, "right right wrong right", (1, 1, 0, 0)),
        ("suite", {}, "right unreadable right", (1, 0, 0)),
        ("appat", {}, "wrong wrong near barred repeat right wrong right", (0, 0, 0, 0, 0, 1, 0, 0)),
        ("escargot", {}, "wrong right right", (0, 1, 0)),
    ],
)
def test_a_sheet_alone(game, rules, verdicts, points):
    assert answer_points(game, dice_rules(game, rules), sheet(verdicts)) == points


@pytest.mark.parametrize(
    ("targets", "sheets", "totals"),
    [
        pytest.param([24], ["=24 =24", "=24"], [14, 2], id="the best total earns 10"),
        pytest.param([24], ["=24", "=24", ""], [5, 5, 0], id="a shared one earns 3"),
        pytest.param([24], ["=24 =24 wrong", "=24"], [0, 12], id="after penalties"),
        pytest.param([24], ["=24 =24 wrong", "wrong"], [0, -4], id="only above zero"),
        pytest.param([24], ["=24"], [2], id="not alone"),
        pytest.param([24], ["23", "25", "26"], [5, 5, 0], id="nearest on either side"),
        pytest.param([24], ["23 25 23", "22"], [12, 0], id="once per player and target"),
        pytest.param([24], ["23", "=24"], [0, 12], id="not if somebody is exact"),
        pytest.param([24], ["23", "49/2"], [0, 12], id="a fraction may be nearest"),
        pytest.param([24, 70], ["=24", "25 60"], [5, 5], id="per target"),
        pytest.param([24, 26], ["25", ""], [12, 0], id="an answer serves one target"),
        pytest.param([24, 26], ["25 23", ""], [14, 0], id="answers are paired for the most points"),
    ],
)
def test_a_table(targets, sheets, totals):
    scores = score_hunt(dice_rules("calculator"), targets, [sheet(text) for text in sheets], lambda target: 0)
    assert [score.total for score in scores] == totals


@pytest.mark.parametrize(("least_gap", "nearest"), [(0, ()), (1, ()), (2, (1,))])
def test_alone_a_near_answer_scores_only_if_the_tray_allows_nothing_nearer(least_gap, nearest):
    [score] = score_hunt(dice_rules("unique-1"), [83], [sheet("70 81")], lambda target: least_gap)
    assert (score.nearest, score.total) == (nearest, 2 * len(nearest))


def test_only_the_hunts_have_nearest_answers_and_a_table_bonus():
    def totals(game):
        scores = score_table(game, dice_rules(game), [1, 9], [sheet("=1 =1"), sheet("8")], lambda target: 0)
        return [score.total for score in scores]

    assert (totals("calculator"), totals("appat")) == ([14, 2], [2, 0])


def test_who_takes_a_round_of_the_other_games():
    assert suite_winners([15, 15, 3], finished=[1, 0]) == (1,)
    assert suite_winners([7, 7, 3], finished=[]) == (0, 1)
    assert suite_winners([0, 0], finished=[]) == ()
    assert (appat_bonuses([9, 4, 9]), appat_bonuses([3]), appat_bonuses([0, 0])) == ((5, 0, 5), (5,), (0, 0))
    assert escargot_points(8, finished=[6, 5, 4, 3, 2, 1, 0]) == (0, 0, 2, 4, 6, 8, 10, 0)


@pytest.mark.parametrize(
    ("rules", "totals", "played", "winners"),
    [
        ({}, [99, 50], 19, None),
        ({}, [100, 50], 5, (0,)),
        ({}, [101, 104, 104], 5, (1, 2)),
        ({}, [-8, -4], 20, (1,)),
        ({"rounds": 0}, [5, 3], 500, None),
    ],
)
def test_when_a_match_ends(rules, totals, played, winners):
    assert match_winners(dice_rules("unique-1", rules), totals, played) == winners


def test_suite_judges_every_step_but_scores_up_to_the_first_gap():
    question = ask("suite")
    judged = judge_answers(question, ["5+3+1", "", "4+5+2"])
    assert [(each.verdict, each.target) for each in judged] == [("right", 9), ("unreadable", None), ("right", 11)]
    assert answer_points("suite", question.rules, judged) == (1, 0, 0)
