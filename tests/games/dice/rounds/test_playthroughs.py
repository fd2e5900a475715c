"""Each of the eight games, played to its end as the rulebook plays it."""

from tests.support.dice import GRID, SNAIL, SUITE, Play


def verdicts(review, seat):
    return [answer["verdict"] for answer in review["seats"][seat]["answers"]]


def tally(review, seat):
    return [(row["label"], row["points"]) for row in review["seats"][seat]["tally"]]


def test_unique_1():
    play = Play("unique-1", 2, targets=[24], goal=15)
    play.answer(0, "3 × 4 × 2 = 24", "(1 + 2) × 8", "(6-3)x8", "2 × 3 × 4")
    play.answer(1, "(5 + 1) × 4 = 24", "1 + 2 × 8 = 24")
    play.wait(179)
    assert (play.phase, play.scores) == ("play", [0, 0])
    play.wait(1)

    review = play.review()
    assert verdicts(review, 0) == ["right", "right", "right", "repeat"]
    assert tally(review, 0) == [("3 right answers", 6), ("Best total", 10)]
    assert tally(review, 1) == [("1 right answer", 2), ("1 mistake", -4)]
    assert (play.table.outcome.scores, play.table.outcome.winners) == ((16, -2), (0,))
    assert play.replayed() == play.table.state


def test_unique_2():
    play = Play("unique-2", 2, targets=[24], rounds=1)
    play.answer(0, "8 + 5 + 2 + 9 = 24", "6 × 9 = 54 : 2 = 27 - 3 = 24")
    play.answer(1, "3 × 5 = 15 + 8 + 1 = 24", "3 × 4 × 2")
    play.all_done()
    assert verdicts(play.review(), 1) == ["right", "wrong"]
    assert play.table.outcome.scores == (14, -2)


def test_unique_3():
    play = Play("unique-3", targets=[452], seconds=0, rounds=1)
    play.answer(0, "5 × 9 = 45; 4 + 6 = 10; 45 × 10 = 450 + 2 = 452")
    play.wait(3600)
    assert play.phase == "play"
    play.all_done()
    assert play.table.outcome.scores == (2,)


def test_calculator():
    play = Play("calculator", 3, targets=[73, 64, 30], rounds=1)
    play.answer(0, "(73) 1 + 9 = 10 × 8 = 80 - 7 = 73", "(30) 5 + 3 = 8 × 4 = 32 - 2 = 30")
    play.answer(1, "7 + 0 = 7 × 9 = 63 + 1 = 64", "6 × 9 = 54 : 2 = 27 + 3 = 30")
    play.all_done()
    assert [answer["target"] for answer in play.review()["seats"][0]["answers"]] == [73, 30]
    assert (play.table.outcome.scores, play.table.outcome.winners) == ((7, 7, 0), (0, 1))


def test_zero():
    play = Play("zero", rounds=1)
    play.answer(0, "0 = (8 - 5) - (1 + 2)", "0 = (6 + 4) - (9 + 1)", "0 = (3 × 5) - (8 + 7)")
    play.all_done()
    assert play.table.outcome.scores == (6,)


def test_suite():
    play = Play("suite", 2)
    board = play.view(0)["board"]
    assert (board["first"], board["base"], board["targets"]) == (8, 1, [9])
    play.answer(1, "5+3", *SUITE[:3])
    assert [line["verdict"] for line in play.me(1)["sheet"]] == ["wrong", "right", "right", "right"]
    assert play.view(1)["board"]["targets"] == [12]

    play.wait(100)
    play.answer(0, *SUITE)
    assert (play.table.outcome.scores, play.table.outcome.winners) == ((15, 3), (0,))
    review = play.review(1)
    assert review["summary"] == "3 steps of 15"
    assert [solution["value"] for solution in review["missed"]] == list(range(12, 24))
    assert review["seats"][0]["milliseconds"] == 100_000
    assert play.replayed() == play.table.state


def test_appat_as_printed_for_four_players():
    second = "9142/6126/6497/8237"
    play = Play("appat", 4, grid={"grid": GRID, "turns": [GRID] + [second] * 5})

    def dice(seat):
        board = play.view(seat)["board"]
        return [board["grid"][cell] for cell in board["hand"]]

    assert play.view()["board"]["targets"] == [1, 2, 4, 9]
    assert list(map(dice, range(4))) == [[8, 5, 3], [4, 5, 8], [7, 0, 6], [2, 6, 3]]
    play.answer(0, "8 - 5 = 3 : 3 = 1", "5 + 3 = 8 : 8 = 1", "5 - 3 = 2, 8 : 2 = 4")
    play.answer(1, "4 + 5 = 9 - 8 = 1", "5 + 8 = 13 - 4 = 9", "5 - 4 = 1 + 8 = 9")
    play.answer(2, "7 + 0 = 7 - 6 = 1")
    play.answer(3, "6 : 3 = 2 + 2 = 4", "6 : 2 = 3 : 3 = 1", "3 × 6 = 18 : 2 = 9", "6 × 2 = 12 : 3 = 4")
    play.wait(60)
    assert play.scores == [3, 3, 1, 4]

    play.go_on()
    assert list(map(dice, range(4))) == [[9, 1, 4], [2, 6, 7], [7, 3, 2], [8, 6, 6]]
    play.answer(0, "9 - 4 = 5 - 1 = 4", "9 - 1 = 8 : 4 = 2")
    play.answer(1, "6 + 2 = 8 - 7 = 1", "6 : 2 = 3, 7 - 3 = 4")
    play.answer(2, "7 - 3 = 4 - 2 = 2", "3 + 2 = 5, 7 - 5 = 2")
    play.answer(3, "6 : 6 = 1 + 8 = 9", "6 + 6 = 12 - 8 = 4")
    play.wait(60)
    assert play.scores == [5, 5, 3, 6]
    assert play.replayed() == play.table.state


def test_escargot():
    play = Play("escargot", 3)
    play.answer(0, "+" * 14)
    assert play.me(0)["sheet"][0]["verdict"] == "wrong"
    play.wait(40)
    play.answer(1, "8-5=3:3=1\n1×4=4+5=9\n9-8=1+7=8\n8+0=8-6=2\n2:2=1+6=7\n7+3=10+1=11\n11+2=13-9=4")
    play.wait(5)
    play.answer(0, SNAIL)
    assert (play.phase, play.column("place")) == ("play", [2, 1, None])
    play.wait(135)
    assert (play.table.outcome.scores, play.table.outcome.winners) == ((8, 10, 0), (1,))
    assert tally(play.review(), 1) == [("1 right answer", 0), ("First to finish", 10)]
    assert play.replayed() == play.table.state
