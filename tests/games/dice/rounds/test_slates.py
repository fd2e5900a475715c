"""Writing on a sheet, hints, reviews and typed puzzles."""

import pytest

from ardoise.arithmetic.idle import has_idle_step
from ardoise.arithmetic.reader import read_expression
from ardoise.engine.chance import Chance
from ardoise.engine.refusal import Refusal
from ardoise.games import find_game
from ardoise.games.codes import read_code, write_code
from ardoise.games.dice.referee.judging import judge_answers
from ardoise.games.dice.rounds import game as rounds
from ardoise.puzzles.setups import make_setup
from tests.support.dice import DICE_GAMES, GRID, SNAIL, SUITE, Play


def test_an_unreadable_answer_is_handed_back_with_its_place():
    play = Play("unique-1", targets=[24])
    refusal = play.refused(0, "answer", text="  1+2)x8")
    assert (refusal.code, list(refusal.where["place"]), play.me()["sheet"]) == ("unreadable", [5, 6], [])


@pytest.mark.parametrize("text", ["", "3×4×2\0", "3×4×2\ud800", "\ud800 = 3×4×2", "3×4×2" + " " * 100_000, "9" * 5000])
def test_odd_text_is_refused_or_can_be_stored(text):
    play = Play("unique-1", targets=[24])
    try:
        play.answer(0, text)
    except Refusal:
        assert play.me()["sheet"] == []
    else:
        assert play.me()["sheet"][0]["text"] == "3×4×2"
    assert play.replayed() == play.table.state


def test_striking_out_spares_the_penalty_and_frees_a_repeat():
    play = Play("unique-1", targets=[24])
    play.answer(0, "1+2+8", "3×4×2", "2×3×4")
    for answer in 0, 1, 1:
        play.send(0, "strike", answer=answer)
    assert [(line["id"], line["text"]) for line in play.me()["sheet"]] == [(2, "2×3×4")]
    play.all_done()
    assert play.scores == [2]


def test_practice_judges_at_once_and_for_good():
    play = Play("unique-1", targets=[24], practice=True)
    play.answer(0, "3×4×2", "2×3×4", "1+2+8")
    assert [(line["verdict"], line["points"]) for line in play.me()["sheet"]] == [
        ("right", 2),
        ("repeat", 0),
        ("wrong", -4),
    ]
    assert (play.me()["points"], play.column("progress")) == (-2, [1])
    assert play.refused(0, "strike", answer=2).code == "no-strike"


def test_a_sheet_can_fill_up(monkeypatch):
    monkeypatch.setattr(rounds, "MOST_ANSWERS", 1)
    play = Play("unique-1", targets=[24])
    play.answer(0, "3×4×2")
    assert play.refused(0, "answer", text="(6-3)×8").code == "sheet-full"


def test_a_wrong_try_in_a_suite_may_be_right_later():
    play = Play("suite")
    play.answer(0, SUITE[1], SUITE[0], SUITE[1])
    assert play.column("progress") == [2]


@pytest.mark.parametrize("game", DICE_GAMES)
def test_hints_come_one_at_a_time_and_the_last_is_right(game):
    play = Play(game, grid=None, practice=True, rounds=2)
    hints = []
    for _tap in range(4):
        play.send(0, "hint")
        hints.append(play.me()["hint"])
    assert [hint["stage"] for hint in hints] == [1, 2, 3, 3]
    assert [hint["text"] is not None for hint in hints] == [False, False, True, True]
    assert hints[1]["step"]
    if game == "escargot":
        assert [len(hint["signs"]) for hint in hints] == [5, 10, 14, 14]
    else:
        grid = play.view()["board"]["grid"]
        assert hints[0]["step"] is None
        assert sorted(str(grid[cell]) for cell in hints[0]["cells"]) == sorted(filter(str.isdigit, hints[2]["text"]))
    play.answer(0, hints[2]["text"])
    assert (play.me()["sheet"][0]["verdict"], play.me()["hint"]) == ("right", None)
    assert play.replayed() == play.table.state


def test_hints_lead_to_every_solution_and_then_say_so():
    play = Play("unique-1", targets=[24], operations="+", practice=True)
    for _tap in range(3):
        play.send(0, "hint")
    play.answer(0, play.me()["hint"]["text"])
    assert str(play.refused(0, "hint")) == "You have found them all!"


def test_with_no_exact_solution_a_hint_shows_the_nearest():
    play = Play("unique-1", grid="1" * 16, targets=[50], practice=True)
    play.send(0, "hint")
    assert play.me()["hint"]["target"] == 3


def test_a_match_has_no_hints():
    assert Play("unique-1").refused(0, "hint").code == "no-hint"


def test_a_review_lists_what_each_seat_and_the_table_missed():
    play = Play("unique-1", 2, targets=[24])
    play.answer(0, "(6-3)x8", "2×4×3")
    play.answer(1, "3×4×2", "9+8+7")
    play.all_done()
    play.go_on()
    mine, table = play.review(0), play.review(None)
    total = mine["total"]
    assert mine["puzzle"] == {"grid": GRID, "targets": [24]}
    assert (mine["summary"], len(mine["missed"])) == (f"2 of {total} found", total - 2)
    assert (table["found"], len(table["missed"])) == (3, total - 3)
    assert play.review(0, lang="fr")["summary"] == f"2 trouvées sur {total}"
    efforts = [(has_idle_step(read_expression(solution["text"])), solution["effort"]) for solution in mine["missed"]]
    assert efforts == sorted(efforts)
    first = mine["seats"][0]["answers"][0]
    assert first["written"] == "(6 − 3) × 8 = 24"
    assert [mine["board"]["grid"][cell] for cell in first["cells"]] == [6, 3, 8]
    for number in 0, 2, -1:
        with pytest.raises(Refusal):
            play.review(0, number)


@pytest.mark.parametrize(
    ("game", "targets"),
    [("unique-1", [24]), ("unique-2", [24]), ("unique-3", [452]), ("calculator", [73, 7]), ("appat", None)],
)
def test_handing_in_every_listed_solution_leaves_none_missed(game, targets):
    empty, full = Play(game, targets=targets), Play(game, targets=targets)
    empty.all_done()
    listed = empty.review()["missed"]
    full.answer(0, *(solution["text"] for solution in listed))
    full.all_done()
    review = full.review()
    assert 0 < len(listed) == review["found"] == review["total"] - empty.review()["more"]
    assert not {solution["text"] for solution in listed} & {solution["text"] for solution in review["missed"]}
    assert sum(row["points"] for row in review["seats"][0]["tally"]) == full.scores[0]


@pytest.mark.parametrize(
    ("game", "written", "verdicts"),
    [
        ("unique-1", ["3×4×2", "1+2+8"], ["right", "wrong"]),
        ("suite", ["5+3", SUITE[0], SUITE[1], "4+5"], ["right", "right", "wrong"]),
        ("appat", ["(8-5)÷3"], ["right"]),
        ("escargot", [SNAIL], ["right"]),
    ],
)
def test_handed_in_sheets_can_be_marked_again(game, written, verdicts):
    play = Play(game, targets=[24])
    play.answer(0, *written)
    play.all_done()
    handed = play.table.game.handed_in(play.table.state)
    (sheet,) = handed.slates
    assert (handed.puzzle["grid"], sheet.points) == (GRID, play.scores[0])
    assert [judgement.verdict for judgement in judge_answers(sheet.question, sheet.texts)] == verdicts


@pytest.mark.parametrize("game", DICE_GAMES)
def test_a_typed_grid_is_completed_and_its_code_opens_the_same_puzzle(game):
    setup = make_setup(game)
    puzzle = find_game(game).read_puzzle({"grid": "8534 3125\n6498,2607"}, setup, Chance(1))
    opened = read_code(write_code(game, setup.rules, puzzle))
    assert opened.puzzle == puzzle
    play = Play(game, grid=opened.puzzle, seed="another")
    play.all_done()
    assert play.table.state.round.puzzle == puzzle
    assert play.review()["missed"]


@pytest.mark.parametrize(
    ("game", "given", "code"),
    [
        ("unique-1", {}, "bad-grid"),
        ("suite", {"grid": 8534}, "bad-grid"),
        ("escargot", {"grid": [[8]]}, "bad-grid"),
        ("unique-1", {"grid": GRID, "targets": [24, 25]}, "bad-target"),
        ("unique-3", {"grid": GRID, "targets": [1000]}, "bad-target"),
        ("unique-1", {"grid": GRID, "targets": [-1]}, "bad-target"),
        ("unique-1", {"grid": GRID, "targets": [True]}, "bad-target"),
        ("calculator", {"grid": GRID, "targets": list(range(9))}, "bad-target"),
        ("zero", {"grid": GRID, "targets": [5]}, "bad-target"),
        ("appat", {"grid": GRID, "turns": 6}, "bad-grid"),
        ("appat", {"grid": GRID, "turns": [GRID] * 5 + ["1" * 16]}, "bad-grid"),
    ],
)
def test_a_bad_typed_puzzle_is_refused(game, given, code):
    with pytest.raises(Refusal) as caught:
        find_game(game).read_puzzle(given, make_setup(game), Chance(1))
    assert caught.value.code == code


def test_a_review_counts_an_unlisted_answer_beside_those_missed():
    play = Play("unique-1", grid="6270/0000/0000/1120", targets=[4], touch="path", rounds=1)
    play.answer(0, "6/2=3; 7-3=4")
    play.all_done()
    review = play.review()
    assert review["missed"]
    assert (review["found"], review["total"], review["more"]) == (1, 1 + len(review["missed"]), 0)


def test_a_calculation_between_two_targets_is_listed_once_as_nearest():
    play = Play("calculator", grid="2222/2222/2222/2222", targets=[11, 13], rounds=1, operations="+*")
    play.all_done()
    assert [near["value"] for near in play.review()["nearest"]] == [10, 12]


@pytest.mark.parametrize("dice", [[7, 7, 2], [1, 2, 3, 4], [5, 4, 3, 2, 1], [9, 0, 9, 0, 6, 6]])
def test_alone_in_appat_the_typed_dice_are_the_hand(dice):
    play = Play("appat", grid={"grid": GRID, "dice": dice})
    board, state = play.view(0)["board"], play.table.state
    shared = read_code(write_code("appat", state.setup.rules, state.round.puzzle))
    assert Play("appat", grid=shared.puzzle).view(0)["board"] == board
    assert [board["grid"][cell] for cell in board["hand"]] == dice
    assert [board["grid"][cell] for cell in board["baits"]] == [1, 2, 4, 9]
