import pytest

from ardoise.engine.refusal import Refusal
from ardoise.games.cogitus.notation import read_board, write_board
from ardoise.puzzles.verbs import answer
from tests.support.cogitus import FULL, board_of, is_completion, part_of_full

ROWS = FULL.split("/")


def check(board, **line):
    return answer("check", "cogitus", {"board": board, **line})


def solve(board, **line):
    return answer("solve", "cogitus", {"board": board, **line})


def as_spreadsheet(separator):
    return "\r\n".join(separator.join(cell.strip(".") for cell in row) for row in ROWS)


@pytest.mark.parametrize(
    "typed",
    [
        "".join(ROWS),
        " / ".join(ROWS) + "/",
        ", ".join(ROWS),
        "\ufeff\r\n" + "\r\n\r\n".join(ROWS) + "\r\n",
        "\n".join(" ".join(row) for row in ROWS),
        "\n".join(f"| {' | '.join(row)} |" for row in ROWS),
        "\n".join(",".join(row) for row in ROWS),
        f"«\u00a0{FULL}\u200b\u00a0»",
        FULL.replace(".", "_"),
        FULL.replace(".", "·"),
        "".join(chr(ord(char) + 0xFEE0) for char in FULL),
        *map(as_spreadsheet, "\t;,"),
        as_spreadsheet(";").replace("\r\n", ";;\r\n") + ";;\r\n;;;;;;;;",
        as_spreadsheet(",").replace("\r\n", "\r\n,,,,,,\r\n"),
    ],
)
def test_a_board_reads_the_same_however_it_is_typed(typed):
    assert check(typed)["board"] == FULL


def test_the_empty_rows_of_a_spreadsheet_keep_their_place():
    assert check(";;;;;;\n;5;6;;;;\n" + ";;;;;;\n" * 6)["board"] == board_of("", ".56")


def test_an_ellipsis_is_three_empty_cells():
    assert check(board_of("5", "6").replace("...", "…"))["board"] == board_of("5", "6")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "has 0 cells"),
        ("/".join(ROWS[:6]), "has 42 cells"),
        (FULL.replace("1/.", "1./", 1), "Row 1 has 8 cells"),
        (FULL.replace("1/.", "1./", 1).replace("/", " "), "Row 1 has 8 cells"),
        (FULL.replace("8.4", "84"), "Row 3 has 6 cells"),
        (FULL.replace("8", "B", 1), "“B”"),
        (FULL.replace("8", "\0", 1), "U+0000"),
    ],
)
def test_a_mistyped_board_is_refused_with_its_cause(typed, words):
    with pytest.raises(Refusal) as refused:
        check(typed)
    assert refused.value.code == "bad-board"
    assert words in str(refused.value)


@pytest.mark.parametrize(
    ("rows", "code", "cells", "words"),
    [
        (["19"], "no-such-tile", [1], "no 9 in the bag"),
        (["50"], "no-such-tile", [1], "no 0 in the bag"),
        (["333", "33"], "too-many", [0, 1, 2, 7, 8], "5 tiles marked 3"),
        (["6", "1", "5"], "over-limit", [0, 7, 14], "6 + 1 + 5 makes 12"),
        (["12", "..3"], "apart", [9], "1 tile does not touch"),
        (["......1", "2"], "apart", [7], "1 tile does not touch"),
    ],
)
def test_each_fault_is_named_and_placed(rows, code, cells, words):
    checked = check(board_of(*rows))
    [fault] = checked["faults"]
    assert (checked["legal"], fault["code"], fault["cells"]) == (False, code, cells)
    assert words in fault["message"]
    with pytest.raises(Refusal) as refused:
        solve(board_of(*rows), hand=[1])
    assert refused.value.code == code


def test_check_lists_where_a_hand_fits():
    fits = check(board_of("65"), hand=[5, 7])["fits"]
    assert [(fit["tile"], fit["row"], fit["col"], fit["sum"]) for fit in fits] == [(5, 1, 0, 11), (5, 1, 1, 10)]


def test_solve_gives_a_move_and_a_witness():
    board = part_of_full(5)
    solved = solve(write_board(board), hand=[1, 4, 4, 8], limit=12)
    move, completion = solved["move"], read_board(solved["completion"])
    assert solved["completable"] is True
    assert is_completion(completion, board, 12)
    assert (board[7 * move["row"] + move["col"]], completion[7 * move["row"] + move["col"]]) == (0, move["tile"])


def test_solve_has_nothing_to_add_to_a_full_grid():
    solved = solve(FULL)
    assert (solved["move"], solved["completable"], solved["completion"]) == (None, True, FULL)


def test_solve_proves_a_walled_in_corner_lost():
    solved = solve(board_of("56", "65"), hand=[1])
    assert (solved["move"], solved["completable"], solved["completion"]) == (None, False, None)


def test_solve_says_when_a_first_hand_must_go_back():
    found = solve(board_of(), hand=[7, 7, 7, 7, 8, 8, 8, 8], limit=13)
    assert "draw again" in found["message"]
    assert found["move"] is None


def test_one_tile_alone_may_open_the_game():
    found = solve(board_of(), hand=[8])
    assert (found["move"]["tile"], "goes anywhere" in found["message"]) == (8, True)


@pytest.mark.parametrize(
    ("line", "code"),
    [({}, "missing-hand"), ({"hand": [3, 3]}, "too-many"), ({"hand": [9]}, "no-such-tile"), ({"limit": 9}, "bad-rule")],
)
def test_solve_refuses_what_cannot_come_from_the_box(line, code):
    with pytest.raises(Refusal) as refused:
        solve(board_of("333"), **line)
    assert refused.value.code == code
