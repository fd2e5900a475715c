"""One rack for a whole class."""

import pytest

from ardoise import Refusal, check, deal
from ardoise.files.kits import default_kit
from ardoise.games.codes import read_code, write_code
from ardoise.games.echec.presentation.wall import live, poster
from ardoise.games.presentation.wall import Happened
from ardoise.puzzles.setups import make_setup


def wall(*calls, tiles="1234568J", **rules):
    code = write_code(
        "echec", make_setup("echec", level="rulebook", rules=rules).rules, {"tiles": tiles, "signs": "+-*/<"}
    )
    return live(read_code(code), Happened(calls=calls), default_kit())


@pytest.mark.parametrize(
    ("calls", "verdict", "points"),
    [
        (["2+3=5"], "right", 3),
        (["2 x 3 = 6 et 1 + 4 = 5."], "right", 6),
        (["2x3=6,1+4=5"], "right", 6),
        (["3+4=7"], "right", 3),  # with the joker
        (["7+2=9"], "wrong", 0),  # there is only one
        (["2+3=6"], "wrong", 0),
        (["1<2;3<4;5<6"], "wrong", 0),
        (["2+3=5", "5-3=2"], "repeat", 0),
        (["2+3=6", "2x3=6"], "right", 3),
        (["2x3=6", "1+4=5", "2x3=6;1+4=5"], "right", 6),
        (["2x3=6;1+4=5", "1+4=5;6:2=3"], "repeat", 0),
    ],
)
def test_an_answer_earns_a_point_for_each_digit(calls, verdict, points):
    line = wall(*calls).lines[-1]
    assert (line.verdict, line.points) == (verdict, points)


def test_an_answer_lights_its_tiles_and_follows_the_house_rules():
    shown = wall("3+4=7")
    assert [shown.rack.faces[cell] for cell in shown.lines[0].cells] == ["3", "+", "4", "★"]
    assert (shown.best, shown.digits) == (3, 8)
    assert [wall("1+3x2=8", precedence=order).lines[0].verdict for order in ("usual", "left-to-right")] == [
        "wrong",
        "right",
    ]


@pytest.mark.parametrize("text", ["", "2+3", "5", "2+=5", "(2+3)=5", "2+3=J", "5=5", "1+" * 9 + "1=10", "1<2;" * 8])
def test_what_is_no_line_is_handed_back(text):
    with pytest.raises(Refusal):
        wall(text)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_solution_grows_line_by_line_into_a_true_grid(level):
    dealt = deal("echec", level=level, seed=1)
    opened = read_code(dealt["code"])
    first, whole = (live(opened, Happened(calls=[None] * count), default_kit()) for count in (1, 30))
    assert "".join(first.grid.faces) == first.lines[0].text.replace(" ", "")
    assert (first.more, whole.more) == (True, False)
    rows = ["".join(face or "." for face in row) for row in whole.grid.rows()]
    checked = check(code=dealt["code"], rows=rows, tiles="")
    assert (checked["valid"], len(checked["lines"])) == (True, len(whole.lines))
    assert poster(opened, default_kit()).answer == whole.grid
    again = live(opened, Happened(calls=[None, first.lines[0].text]), default_kit())
    assert again.lines[-1].verdict == "repeat"


def test_a_rack_that_makes_no_line_says_so():
    shown = wall(None, tiles="000", operations="*", **{"zero-product": False})
    assert (shown.more, "Left over" in str(shown.summary)) == (False, True)
