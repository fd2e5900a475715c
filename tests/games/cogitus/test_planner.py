from collections import Counter
from functools import cache

import pytest

from ardoise.engine.chance import Chance
from ardoise.engine.setup import Seat
from ardoise.games.cogitus import planner
from ardoise.games.cogitus.board import CELLS, EMPTY, NEIGHBOURS, Placement, laid, lay, placements, score, tiles_left
from ardoise.games.cogitus.game import COGITUS
from ardoise.games.cogitus.notation import read_board, write_board
from ardoise.games.cogitus.planner import advise, search
from tests.support.cogitus import (
    board_of,
    is_completion,
    keeps_to_the_limit,
    open_table,
    part_of_full,
    play_bot,
    puzzle_of_full,
    send,
)

compiled_only = pytest.mark.skipif(not planner.COMPILED, reason="plain Python gets a smaller budget")


@cache
def brute_force(board, limit):
    """Tries every tile on every cell, in every order."""
    left = set(tiles_left(board))
    cells = [cell for cell in range(CELLS) if not board[cell] and any(board[near] for near in NEIGHBOURS[cell])]
    tries = (lay(board, Placement(cell, tile)) for cell in cells for tile in sorted(left, reverse=True))
    return not left or any(keeps_to_the_limit(after, limit) and brute_force(after, limit) for after in tries)


def late_positions(count):
    """Parts of a full grid, with up to two tiles laid at random on top."""
    for seed in range(count):
        chance, limit = Chance(seed), 11 + seed % 3 // 2
        board = part_of_full(chance.between(25, 27), seed)
        for _stray in range(chance.between(1, 2)):
            board = lay(board, chance.pick(placements(board, tiles_left(board), limit)))
        yield board, limit


@pytest.mark.kernel
def test_the_exact_search_agrees_with_brute_force():
    answers = Counter()
    for board, limit in late_positions(60):
        found, witness = search(board, limit, 10**7)
        assert found == brute_force(board, limit), write_board(board)
        assert is_completion(witness, board, limit) if found else witness is None
        answers[found] += 1
    assert min(answers[True], answers[False]) >= 15


@pytest.mark.kernel
def test_the_exact_search_never_denies_a_grid_that_exists():
    answers = Counter(search(part_of_full(count, count), 11, 6000)[0] for count in range(1, 33))
    assert set(answers) == {True, None}


@pytest.mark.kernel
def test_out_of_work_means_unknown_and_still_gives_a_move():
    board, hand = read_board(board_of("", "", "", "..82")), (1, 3, 4, 4, 5, 6, 7, 8)
    advice = advise(board, hand, 10, 300)
    assert (advice.completable, advice.completion, advice.chance) == (None, None, 0)
    assert advice.move in placements(board, hand, 10)


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("board", "hand", "limit", "expected"),
    [
        (
            "......./......./......./......./......./......./.......",
            (1, 2, 4, 4, 5, 7, 8, 8),
            13,
            ((31, 8), 86, "4612.65/7.58..3/.74..82/.31423./82.8.../..615.7/157.634"),
        ),
        (
            "65..37./.65.7../..4312./..2..47/......./......./.......",
            (1, 1, 2, 2, 4, 6, 8, 8),
            12,
            ((2, 1), 100, "651.372/.65.7.8/..4312./.621.47/83.8.5./326.714/...54.8"),
        ),
        ("65..371/.65.7.8/..4312./362..47/...541./.....28/....32.", (1, 4, 5, 6, 7, 8, 8), 11, ((14, 8), 0, None)),
        ("65..371/.65.7.8/..4312./362..47/...541./.....28/....32.", (1, 4, 5, 7), 11, ((38, 5), 0, None)),
    ],
)
def test_a_budget_gives_the_same_advice_compiled_and_plain(board, hand, limit, expected):
    advice = advise(read_board(board), hand, limit, 40_000)
    assert (advice.move, advice.chance, advice.completion and write_board(advice.completion)) == expected


@pytest.mark.parametrize("count", [0, 9, 20])
def test_reordering_the_bag_never_changes_the_advice(count):
    puzzle, hints, moves = puzzle_of_full(count), set(), set()
    for seed in range(3):
        advise.cache_clear()
        table = open_table(seed=f"{seed}", limit=12, puzzle=puzzle | {"bag": Chance(seed).shuffled(puzzle["bag"])})
        hints.add(send(table, "hint").view(0).hint)
        moves.add(table.ask(COGITUS.bot("expert"), 0, 60_000).command)
    assert len(hints) == len(moves) == 1


@pytest.mark.parametrize("count", [0, 1, 6, 15, 24, 31])
def test_the_completion_is_a_full_grid_that_holds_the_move(count):
    board, hand = part_of_full(count), tuple(puzzle_of_full(count)["hand"])
    advice = advise(board, hand, 12)
    assert advice.completable is True
    assert advice.move in placements(board, hand, 12)
    assert is_completion(advice.completion, lay(board, advice.move), 12)


def test_with_no_full_grid_left_the_advice_gives_up_as_little_as_possible():
    @cache
    def lowest(board, limit):
        moves = placements(board, tiles_left(board), limit)
        return min((lowest(lay(board, move), limit) for move in moves), default=score(board))

    lost = [(board, limit) for board, limit in late_positions(30) if not brute_force(board, limit)]
    advised = [(board, limit, advise(board, tiles_left(board), limit, 400_000)) for board, limit in lost]
    choices = [(board, limit, advice.move) for board, limit, advice in advised if advice.move]
    assert len(choices) >= 8
    assert {advice.completable for _board, _limit, advice in advised} == {False}
    assert all(lowest(lay(board, move), limit) == lowest(board, limit) for board, limit, move in choices)


def test_a_blocked_hand_gets_no_move_although_the_grid_can_be_filled():
    advice = advise(read_board(board_of("", "", "", "..56")), (7, 7, 8, 8), 11)
    assert (advice.move, advice.completable, advice.chance) == (None, True, 0)


@compiled_only
@pytest.mark.parametrize(("limit", "games"), [(10, 1), (11, 3), (15, 1)])
def test_the_expert_lays_all_the_tiles(limit, games):
    for seed in range(games):
        assert is_completion(play_bot(open_table(seed=f"{seed}", limit=limit), "expert").view(0).board, EMPTY, limit)


@compiled_only
def test_the_regular_plays_between_the_beginner_and_the_expert():
    def tiles_laid(level):
        return sum(laid(play_bot(open_table(seed=f"{seed}"), level).view(0).board) for seed in range(6))

    assert tiles_laid("beginner") < tiles_laid("regular") < 6 * 32


def test_a_bot_takes_its_time_until_the_people_have_finished():
    table, bot = open_table("Ada", Seat("Bot", bot="beginner")), COGITUS.bot("beginner")
    assert table.ask(bot, 1, 2000).command is None
    assert table.ask(bot, 1, 20_000).command is not None
    assert send(table, "stop").ask(bot, 1, 2000).command is not None
