import pytest

import ardoise
from ardoise.games.codes import read_code, write_code
from ardoise.games.cogitus.board import Placement, lay, placements, sum_beside, tiles_left
from ardoise.games.cogitus.game import COGITUS
from ardoise.locale import to_json
from ardoise.puzzles.coaching import coach_score
from tests.support.cogitus import (
    SOUND,
    START,
    is_completion,
    laying_order,
    open_table,
    play,
    play_bot,
    puzzle_of_full,
    send,
    spoilt_game,
)


def test_following_the_hints_fills_the_grid_and_each_reason_is_true():
    table, reasons = open_table(limit=12), set()
    while table.outcome is None:
        table = send(table, "hint")
        view, reason = table.view(0), table.state.players[0].hint.reason
        move = Placement(view.hint.cell, view.hint.tile)
        after = lay(view.board, move)
        assert is_completion(view.hint.plan, after, 12)
        assert str(move.tile) in str(view.hint.message)
        if reason == "exact":
            assert sum_beside(view.board, move.cell) + move.tile == 12
        if reason == "opens":
            biggest = tiles_left(after)[-1:]
            assert set(placements(after, biggest, 12)) - set(placements(view.board, biggest, 12))
        reasons.add(reason)
        table = play(table, move)
        assert table.view(0).hint is None
    assert reasons == {"start", "big", "opens", "exact", "room", "last"}
    assert (table.outcome.scores, table.outcome.performances[0].record) == ((0,), None)


def test_a_hint_admits_that_the_grid_is_lost():
    resume = COGITUS.review(spoilt_game()[0].state, 0, None).steps[SOUND + 1].resume
    hint = send(open_table(puzzle=resume), "hint").view(0).hint
    assert hint.plan is None
    assert str(hint.message).startswith("The grid can no longer be filled.")


def test_the_review_marks_the_move_that_lost_the_full_grid():
    table, slip = spoilt_game()
    review = COGITUS.review(table.state, 0, None)
    point, step = review.turning_point, review.steps[SOUND]
    assert (point.step, point.proven, (step.played.cell, step.played.tile)) == (SOUND, True, slip)
    assert [each.chance > 0 for each in review.steps] == [number <= SOUND for number in range(len(review.steps))]
    assert is_completion(point.better.plan, lay(step.board, Placement(point.better.cell, point.better.tile)), 11)
    assert to_json(review, "fr")["turning_point"]["message"].startswith(f"Coup {START + SOUND + 1}")


def test_the_losing_position_has_a_code_from_which_the_coach_fills_the_grid():
    review = COGITUS.review(spoilt_game()[0].state, 0, None)
    opened = read_code(review.turning_point.code)
    assert (opened.puzzle | {"seen": True}, opened.rules["limit"]) == (review.steps[SOUND].resume, 11)
    assert coach_score(opened.code).score == 0


@pytest.mark.parametrize("lost", [False, True])
def test_the_coach_s_score_is_what_its_moves_score_with_the_same_bag(lost):
    resume = COGITUS.review(spoilt_game()[0].state, 0, None).steps[SOUND + 1].resume
    table = open_table(puzzle=resume if lost else None)
    code = write_code("cogitus", table.state.setup.rules, table.state.deal.to_puzzle(11))
    (score,) = play_bot(table, "expert").outcome.scores
    assert (coach_score(code).score, score > 0) == (score, lost)


def test_other_games_have_no_coach():
    assert coach_score(ardoise.deal("zero")["code"]).score is None


def test_play_resumes_from_any_move_with_the_same_bag():
    table = spoilt_game()[0]
    steps = COGITUS.review(table.state, 0, None).steps
    for number, step in enumerate(steps[:-1]):
        moves = [(later.played.cell, later.played.tile) for later in steps[number:-1]]
        again = play(open_table(seed="another", puzzle=step.resume), *moves)
        assert (again.view(0).board, again.view(0).hand) == (table.view(0).board, table.view(0).hand)
    assert steps[-1].resume is None
    assert play_bot(open_table(puzzle=steps[SOUND].resume), "expert").outcome.scores == (0,)


def test_play_resumes_between_the_two_tiles_of_the_first_turn():
    moves = laying_order()
    table = send(play(open_table(limit=15, puzzle=puzzle_of_full()), moves[0]), "stop")
    again = open_table(puzzle=COGITUS.review(table.state, 0, None).steps[1].resume)
    assert len(again.view(0).hand) == 7
    assert play(again, *moves[1:]).outcome.scores == (0,)


def test_no_move_is_blamed_for_a_full_grid_or_an_early_stop():
    table = play(open_table(puzzle=puzzle_of_full(26)), *laying_order()[26:30])
    for ended in (send(table, "stop"), play(table, *laying_order()[30:])):
        review = COGITUS.review(ended.state, 0, None)
        assert (review.turning_point, review.steps[-1].chance) == (None, 100)
