"""Records, accuracy and advice."""

import pytest

import ardoise
from ardoise.progress import summary as progress
from ardoise.store.results import Result


def result(match="", game="unique-1", record=None, score=0, milliseconds=0, accuracy=None):
    facts = {"record": record, "score": score, "milliseconds": milliseconds, "accuracy": accuracy or {}}
    return Result(player="ada", match=match, seat=0, game=game, won=False, finished=0, **facts)


def test_a_record_is_the_best_score_then_the_quickest_then_the_first():
    played = [
        result("high", "cogitus", "limit=11", 9),
        result("low", "cogitus", "limit=11", 2),
        result("helped", "cogitus", None, 0),
        result("slow", record="level=easy", score=100, milliseconds=900),
        result("quick", record="level=easy", score=100, milliseconds=800),
        result("equalled", record="level=easy", score=100, milliseconds=800),
        result("short", record="level=easy", score=99, milliseconds=1),
        result("hard", record="level=hard", score=4),
    ]
    assert [record.match for record in progress.records(played)] == ["quick", "hard", "low"]


def test_old_mistakes_fade_and_games_without_calculations_do_not_push_them_out():
    played = [result(accuracy={"*": (0, 2)})] * 25 + [result(accuracy={"*": (1, 1)})] * 20 + [result()] * 30
    times = progress.accuracy(played)[2]
    assert (times.sign, times.right, times.tried, times.before) == ("*", 20, 20, (0, 40))


@pytest.mark.parametrize(
    ("accuracy", "advice"),
    [
        ({"+": (0, 4)}, None),
        ({"+": (9, 10), "*": (6, 10), "-": (7, 10), "/": (0, 1)}, ("*", "mistakes")),
        ({"+": (9, 10), "*": (10, 10), "-": (5, 5), "/": (0, 1)}, ("/", "rare")),
        (dict.fromkeys("+-*/", (9, 10)), ("+", "good")),
    ],
)
def test_the_advice(accuracy, advice):
    found = progress.advice(progress.accuracy([result(accuracy=accuracy)]))
    assert found == (advice and progress.Advice(*advice))


@pytest.mark.parametrize(("sign", "printed"), [("+", "+"), ("-", "−"), ("*", "×"), ("/", "÷")])
def test_a_practice_calls_for_its_sign(sign, printed):
    asked = progress.practice(sign)
    codes = [
        ardoise.deal(asked["game"], level=asked["level"], rules=asked["rules"], seed=seed)["code"] for seed in range(8)
    ]
    solutions = [each["text"] for code in codes for each in ardoise.solve(asked["game"], code=code)["solutions"]]
    assert sum(printed in text for text in solutions) >= len(solutions) / 3 > 0


def test_past_games_come_latest_first_a_page_at_a_time():
    played = [result(str(number)) for number in range(23)]
    assert [game.match for game in progress.past_games(played, skip=20)] == ["2", "1", "0"]


def test_no_points_are_no_record_unless_the_lowest_wins():
    played = [result("none", record="a", score=0), result("less", record="b", score=-8), result("full", "cogitus", "c")]
    assert [record.match for record in progress.records(played)] == ["full"]
