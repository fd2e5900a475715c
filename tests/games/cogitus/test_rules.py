import msgspec
import pytest

from ardoise.engine.chance import Chance
from ardoise.engine.game import HOST, Joined, Left, Returned
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Seat
from ardoise.games.codes import read_code, write_code
from ardoise.games.cogitus.board import CELLS, TILES, Placement, Run, lay
from ardoise.games.cogitus.deals import draw
from ardoise.games.cogitus.game import COGITUS
from ardoise.puzzles.setups import make_setup
from tests.support.cogitus import (
    FULL,
    board_of,
    keeps_to_the_limit,
    laying_order,
    open_table,
    play,
    play_bot,
    puzzle_of_full,
    send,
)


def refusal(action, *arguments, **keywords):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **keywords)
    return caught.value


def test_a_full_grid_scores_nothing_and_sets_a_record():
    table = play(open_table(puzzle=puzzle_of_full()), *laying_order())
    assert table.outcome.scores == (0,)
    assert table.outcome.performances[0].record == "limit=11"
    assert table.view(0).players[0].status == "full"


def test_the_hand_refills_after_the_second_tile_and_then_after_each():
    table, sizes = open_table(puzzle=puzzle_of_full()), []
    for move in laying_order():
        table = play(table, move)
        sizes.append(len(table.view(0).hand))
    assert sizes == [7] + [8] * 23 + [7, 6, 5, 4, 3, 2, 1, 0]


@pytest.mark.parametrize(
    ("move", "code", "cells"),
    [
        ((2, 5), "over-limit", [0, 1, 2]),
        ((7, 8), "over-limit", [0, 7]),
        ((9, 1), "apart", [9]),
        ((1, 1), "cell-taken", [1]),
        ((2, 2), "not-in-hand", None),
    ],
)
def test_a_refusal_shows_where(move, code, cells):
    table = open_table(puzzle={"board": board_of("61"), "hand": [1, 5, 5, 5, 8, 8, 8, 8]})
    refused = refusal(play, table, move)
    assert (refused.code, refused.where.get("cells")) == (code, cells)


def test_a_tile_that_closes_a_gap_joins_two_runs():
    table = open_table(puzzle={"board": board_of("5.5", "121"), "hand": [1, 2]})
    assert str(refusal(play, table, (1, 2))) == "5 + 2 + 5 makes 12, which is more than 11."
    assert play(table, (1, 1)).view(0).runs[0] == Run((0, 1, 2), 11)


def test_the_first_tile_needs_a_partner():
    table = open_table(puzzle={"hand": [4, 6, 7, 7, 8, 8, 8, 8]})
    assert refusal(play, table, (24, 8)).code == "no-partner"
    assert {fit.tile for fit in table.view(0).fits} == {4, 6, 7}


def test_a_hand_that_cannot_start_is_drawn_again():
    deals = [draw(10, Chance(seed)) for seed in range(5500, 5560)]
    assert any(deal.redraws for deal in deals)
    assert all(deal.hand[0] + deal.hand[1] <= 10 and sorted(deal.hand + deal.bag) == list(TILES) for deal in deals)
    view = open_table(puzzle={"hand": [7, 7, 7, 7, 8, 8, 8, 8]}).view(0)
    assert view.redraws == 1
    assert view.fits


@pytest.mark.parametrize("limit", [10, 15])
def test_the_view_lists_exactly_the_moves_that_are_taken(limit):
    table, chance = open_table(limit=limit), Chance(limit)
    while (view := table.view(0)).phase == "playing":
        taken = set()
        for move in (Placement(cell, tile) for cell in range(CELLS) for tile in set(view.hand)):
            try:
                play(table, move)
            except Refusal:
                continue
            assert keeps_to_the_limit(lay(view.board, move), limit)
            taken.add(move)
        assert taken == {(fit.cell, fit.tile) for fit in view.fits}
        table = play(table, chance.pick(sorted(taken)))
    assert table.outcome.scores == (sum(TILES) - sum(table.view(0).board),)


def test_stopping_scores_the_hand_and_the_bag():
    first, second = laying_order()[:2]
    table = send(play(open_table(puzzle=puzzle_of_full()), first, second), "stop")
    assert table.outcome.scores == (144 - first.tile - second.tile,)


@pytest.mark.parametrize("count", [0, 1, 2, 25])
def test_undo_puts_the_drawn_tiles_back_and_costs_the_record(count):
    moves = laying_order()
    before = play(open_table(puzzle=puzzle_of_full()), *moves[:count])
    after = send(play(before, moves[count]), "undo")
    assert (after.view(0).board, after.view(0).hand) == (before.view(0).board, before.view(0).hand)
    outcome = play(after, *moves[count:]).outcome
    assert (outcome.scores, outcome.performances[0].record) == ((0,), None)


def test_there_is_nothing_to_undo_at_first():
    assert refusal(send, open_table(), "undo").code == "nothing-to-undo"


@pytest.mark.parametrize(
    "options",
    [{"puzzle": puzzle_of_full(30)}, {"puzzle": puzzle_of_full() | {"seen": True}}, {"puzzle": {}, "practice": True}],
)
def test_a_head_start_or_a_known_bag_sets_no_record(options):
    assert play_bot(open_table(**options), "beginner").outcome.performances[0].record is None


def test_a_contest_draws_one_bag_order_and_hides_rival_grids():
    table = open_table(*(f"Pupil {number}" for number in range(40)), puzzle=puzzle_of_full())
    moves, watched = laying_order(), table.view(None)
    table = play(play(table, *moves[:10], seat=39), *moves[:10])
    assert table.view(0).hand == table.view(39).hand != table.view(1).hand
    assert not any(table.view(1).board)
    assert {player.board for player in table.view(1).players} == {None}
    assert msgspec.structs.replace(table.view(None), players=watched.players) == watched
    assert refusal(COGITUS.review, send(table, "stop").state, 0, None).code == "no-review"


def test_the_lowest_scores_share_a_contest():
    table = open_table("Ada", "Bob", "Cy", puzzle=puzzle_of_full())
    for seat, count in enumerate([5, 3, 5]):
        assert table.outcome is None
        table = send(play(table, *laying_order()[:count], seat=seat), "stop", seat)
    assert table.outcome.winners == (0, 2)


def test_a_contest_has_help_in_practice_only():
    for kind in ("undo", "hint"):
        assert refusal(send, open_table("Ada", "Bob"), kind).code == "no-help"
    table = play(open_table("Ada", "Bob", practice=True, puzzle=puzzle_of_full()), laying_order()[0])
    assert send(table, "undo").view(0).laid == 0


def test_nobody_waits_for_a_seat_that_has_left():
    table = send(play(open_table("Ada", "Bob", puzzle=puzzle_of_full()), *laying_order()[:4], seat=1), "stop")
    assert table.outcome is None
    assert table.record([Left(1)], 0)[0].outcome.winners == (1,)


def test_a_game_that_everybody_has_left_waits_for_them():
    table = play(open_table(puzzle=puzzle_of_full()), *laying_order()[:4])
    back = table.record([Left(0)], 0)[0].record([Returned(0)], 0)[0]
    assert back.view(0) == table.view(0)


def test_a_late_joiner_watches_and_blocks_nobody():
    table = open_table("Ada", "Bob").record([Joined(Seat("Cy"))], 0)[0]
    assert (table.view(2).phase, table.view(2).hand) == ("watching", ())
    assert refusal(send, table, "stop", 2).code == "not-in-round"
    assert send(send(table, "stop"), "stop", 1).outcome.winners == (0, 1)


def test_only_the_host_ends_a_contest():
    table = open_table("Ada", "Bob")
    assert refusal(send, table, "next", round=1).code == "host-only"
    assert send(table, "next", HOST, round=1).outcome.scores == (144, 144)


def test_on_a_shared_device_a_seat_sees_its_tiles_and_is_timed_once_ready():
    table = open_table(Seat("Ada", in_turn=True), Seat("Bob", in_turn=True), puzzle=puzzle_of_full())
    assert (table.view(1).phase, table.view(1).hand) == ("ready", ())
    assert refusal(play, table, laying_order()[0]).code == "not-ready"
    for seat in (0, 1):
        table = play(send(table, "ready", seat), *laying_order(), seat=seat)
    assert [each.milliseconds for each in table.outcome.performances] == [32_000, 32_000]


def test_levels_and_years_choose_the_limit():
    choices = [{}, {"level": "easy"}, {"level": "medium"}, {"year": "CE1"}, {"level": "hard", "rules": {"limit": 10}}]
    assert [make_setup("cogitus", **choice).rules["limit"] for choice in choices] == [11, 13, 12, 15, 10]


@pytest.mark.parametrize(
    "given", [{}, puzzle_of_full(1) | {"bag": None, "hand": None}, puzzle_of_full(27), {"board": FULL}]
)
def test_a_code_holds_the_position_and_the_bag(given):
    setup = make_setup("cogitus", rules={"limit": 12})
    puzzle = COGITUS.read_puzzle(given, setup, Chance(1))
    assert read_code(write_code("cogitus", setup.rules, puzzle)).puzzle == puzzle


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"board": 7}, "bad-puzzle"),
        ({"hand": [1, 2], "bag": [3]}, "bad-puzzle"),
        ({"hand": [1] * 5}, "too-many"),
        ({"hand": [0]}, "no-such-tile"),
        ({"hand": [1, 2, 3] * 3}, "bad-hand"),
        ({"board": board_of("66")}, "over-limit"),
    ],
)
def test_an_impossible_position_is_refused(given, code):
    assert refusal(COGITUS.read_puzzle, given, make_setup("cogitus"), Chance(1)).code == code


def test_a_position_where_nothing_fits_is_over_at_once():
    assert open_table(puzzle={"board": FULL}).outcome.scores == (0,)
