"""Cogitus enigmas: their one solution, their reasoning, and their play."""

import pytest

import ardoise
from ardoise.engine.chance import Chance
from ardoise.engine.refusal import Refusal
from ardoise.games.cogitus.deals import opened_deal
from ardoise.games.cogitus.enigma.hints import reasoning_of
from ardoise.games.cogitus.enigma.reasoning import grade, rating
from ardoise.games.cogitus.enigma.search import solutions
from ardoise.games.cogitus.notation import read_board, write_board
from ardoise.locale import to_json
from tests.support import command
from tests.support.cogitus import BRIDGED, FULL, HARD, is_completion, open_table, part_of_full, play, play_bot, send

LEVELS = ("easy", "medium", "hard")


def every_ending(board, hand, limit):
    """Plays every legal game. It shares nothing with the product: a board is a dict of tiles by row and column."""

    def run(tiles, row, col, down, right):
        total = 0
        while tile := tiles.get((row := row + down, col := col + right)):
            total += tile
        return total

    def fits(tiles, row, col, tile):
        across = run(tiles, row, col, 0, 1) + run(tiles, row, col, 0, -1)
        down = run(tiles, row, col, 1, 0) + run(tiles, row, col, -1, 0)
        return across + down > 0 and max(across, down) + tile <= limit

    cells = {(row, col): text for row, line in enumerate(board.split("/")) for col, text in enumerate(line)}
    given = {cell: int(text) for cell, text in cells.items() if text != "."}
    reached = {frozenset()}
    for _turn in hand:
        before, reached = reached, set()
        for moves in before:
            tiles, left = given | dict(moves), list(hand)
            for _cell, tile in moves:
                left.remove(tile)
            free = cells.keys() - tiles.keys()
            reached |= {moves | {(cell, tile)} for cell in free for tile in set(left) if fits(tiles, *cell, tile)}
    return {tuple((given | dict(moves)).get(cell, 0) for cell in cells) for moves in reached}


def enigma(level, seed, **more):
    return ardoise.deal("cogitus", enigma=True, level=level, seed=seed, **more)


def refusal(action, *arguments, **named):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **named)
    return raised.value.code


def enigma_table(puzzle=HARD, *seats):
    return open_table(*seats, rules={"enigma": True}, puzzle=puzzle)


@pytest.mark.parametrize("count", [24, pytest.param(500, marks=pytest.mark.full)])
def test_each_has_one_solution_which_its_reasoning_reaches_at_its_level(count):
    ratings, codes = {level: [] for level in LEVELS}, set()
    for seed in range(count):
        dealt = enigma(level := LEVELS[seed % 3], seed, rules={"limit": {0: 10, 1: 12}.get(seed % 10, 11)})
        assert dealt["bag"] == []
        assert 3 <= len(dealt["hand"]) <= 8
        (only,) = every_ending(dealt["board"], dealt["hand"], dealt["limit"])
        assert is_completion(only, read_board(dealt["board"]), dealt["limit"])
        solved = ardoise.solve(code=dealt["code"])
        assert (solved["count"], read_board(solved["completion"])) == (1, only)

        steps = reasoning_of(opened_deal(dealt), dealt["limit"])
        assert all(only[step.move.cell] == step.move.tile and step.method != "tried" for step in steps)
        assert all(only[cell] != step.move.tile for step in steps if step.method != "bridge" for cell in step.cells)
        assert (len(steps), grade(steps)) == (len(dealt["hand"]), level)
        ratings[level].append(rating(steps))
        codes.add(dealt["code"])
    assert max(ratings["easy"]) < min(ratings["medium"]) <= max(ratings["medium"]) < min(ratings["hard"])
    assert len(codes) == count


@pytest.mark.parametrize("seed", range(12))
def test_the_search_finds_what_the_brute_force_finds_where_there_are_many_ways(seed):
    board, limit = part_of_full(28, seed), 11 + seed % 3
    hand = tuple(sorted(tile for tile, there in zip(read_board(FULL), board, strict=True) if tile != there))
    assert sorted(solutions(board, hand, limit, most=10**6)) == sorted(every_ending(write_board(board), hand, limit))


@pytest.mark.kernel
def test_a_seed_deals_the_same_with_either_kernel():
    dealt = command.ardoise("deal", "cogitus", "--enigma", "--level", "hard", "--seed", "1", "--json").json
    assert (dealt["board"], dealt["hand"], dealt["limit"]) == (HARD["board"], HARD["hand"], 11)
    assert dealt["code"] == "ASNC-PSEK-D0Z2-PGCZ-D6PB-53RH-XS90-00H5"


@pytest.mark.parametrize("year", ["CP", "CE2", "5e"])
def test_the_year_gives_the_level_and_not_the_limit(year):
    dealt = ardoise.deal("cogitus", enigma=True, year=year, seed=1)
    assert (dealt["limit"], dealt["level"]) == (11, "hard" if year == "5e" else "easy")
    series = command.ardoise("series", "cogitus", "--enigma", "--count", 3, "--year", year, "--json").json
    assert [ardoise.solve(code=each["code"])["count"] for each in series["puzzles"]] == [1, 1, 1]


def test_what_is_no_enigma_is_refused():
    assert refusal(enigma, "easy", 1, rules={"limit": 13}) == "bad-rule"
    assert refusal(open_table, limit=13, rules={"enigma": True}) == "bad-rule"
    game, setup = (table := enigma_table()).game, table.state.setup
    for position in ({}, {"board": FULL}, {"board": write_board(part_of_full(20))}, {"board": write_board(loose())}):
        assert refusal(game.read_puzzle, position, setup, Chance(0)) == "bad-puzzle"
    assert ardoise.solve("cogitus", board=write_board(loose()), rules={"enigma": True})["count"] > 1


def loose():
    """FULL, less the tiles that `laying_order` lays last."""
    return part_of_full(24)


def test_hints_lead_to_the_solution_and_say_why():
    table, said = enigma_table(), []
    while table.view(0).phase == "playing":
        hint = (table := send(table, "hint")).view(0).hint
        said.append((str(hint.message), hint.crossed))
        table = play(table, (hint.cell, hint.tile))
    assert said[0] == ("Try the 8 in the crossed cell: a few moves later, a tile has no place. So it goes here.", (20,))
    assert said[2] == ("Only this cell can still take the 8.", ())
    (done,) = table.outcome.performances
    assert (done.score, done.helped, done.earned, done.record) == (0, True, True, None)


def test_a_wrong_tile_ends_nothing_is_pointed_out_and_goes_back_for_free():
    table = play(enigma_table(), (20, 8), (21, 8))
    while fits := table.view(0).fits:
        table = play(table, (fits[-1].cell, fits[-1].tile))
    assert table.view(0).phase == "playing"
    while len(table.view(0).own) > 2:
        table = send(table, "undo")
    hint = send(table, "hint").view(0).hint
    assert (hint.cell, hint.tile, hint.takes_back) == (20, 8, True)
    assert refusal(send, table, "undo", cell=0) == "nothing-to-undo"
    table = send(table, "undo", cell=20)
    assert (table.view(0).own, table.view(0).hand) == ((21,), (5, 6, 7, 7, 7, 8, 8))
    (done,) = play_bot(table, "expert").outcome.performances
    assert (done.score, done.helped) == (0, False)


def test_taking_back_a_bridge_takes_the_tile_that_it_held():
    steps = reasoning_of(opened_deal(BRIDGED), 11)
    place = [step.method for step in steps].index("bridge")
    bridge, before = steps[place], play(enigma_table(BRIDGED), *(step.move for step in steps[:place]))
    assert send(before, "hint").view(0).hint.ringed == bridge.cells[0]
    table = play(before, bridge.move, (bridge.cells[0], bridge.others[0]))
    assert send(table, "undo", cell=bridge.move.cell).view(0).board == before.view(0).board


def test_a_contest_allows_taking_back_and_no_hint():
    table = play(enigma_table(HARD, "Ada", "Bob"), (20, 8))
    assert (send(table, "undo").view(0).own, refusal(send, table, "hint")) == ((), "no-help")


def test_giving_up_shows_the_reasoning():
    table = send(enigma_table(), "stop")
    review = to_json(table.game.review(table.state, 0, None))
    assert not table.outcome.performances[0].earned
    assert [len(each["hand"]) for each in review["reasoning"]] == list(range(8, -1, -1))
    assert {tuple(review["reasoning"][-1]["board"])} == every_ending(HARD["board"], HARD["hand"], 11)


def test_check_wants_the_solution_of_this_very_enigma():
    code = enigma("hard", 1)["code"]
    boards = ardoise.solve(code=code)["completion"], HARD["board"], FULL
    checked = [command.ardoise("check", "--code", code, "--board", board, "--json") for board in boards]
    assert [(each.status, each.json["solved"]) for each in checked] == [(0, True), (0, False), (1, False)]
    assert [[fault["code"] for fault in each.json["faults"]] for each in checked] == [[], [], ["moved"]]
    assert "Only this cell can still take the 8." in command.ardoise("solve", "--code", code).out
