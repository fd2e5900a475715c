"""From a position of the real box: laying the leftovers, and playing on."""

import pytest

from ardoise import Match
from ardoise.engine.refusal import Refusal
from ardoise.games.echec.events import Hint
from ardoise.games.echec.grid import Grid
from ardoise.puzzles.verbs import answer
from tests.support.echec import Stacked


def solve(**line):
    return answer("solve", "echec", line)


def test_the_typed_lines_stay_where_they_are():
    found = solve(rows=["", "", "..6*7=4J"], tiles="347")
    assert (found["rows"][2], found["left"], found["rebuilt"], found["taken_back"]) == ("..6*7=4J", "", None, [])
    assert found["grid"]["rows"][2] == "..6*7=42"
    assert len(found["changed"]) == 5


def test_a_rebuild_is_offered_apart_when_it_lays_more():
    found = solve(rows=["3<5"], tiles="8", rules={"comparisons": 1})
    assert (found["rows"], found["left"], found["rebuilt"]["unlaid"]) == (["3<5"], "8", "")


def test_a_false_line_is_named_and_its_tiles_are_laid_again():
    found = solve(rows=["3+7=4"])
    assert ([line["faces"] for line in found["taken_back"]], found["left"]) == (["3+7=4"], "")


def test_the_solver_says_when_the_box_has_not_so_many():
    assert [doubt["reason"] for doubt in solve(rows=["9+9=18"], tiles="9" * 7)["doubts"]] == ["too-many"]


def test_play_goes_on_from_a_position_with_every_tile_drawn():
    tiles = "674J" + "0123456789" * 2
    view = Match("echec", 1, puzzle={"tiles": tiles, "laid": ["", ".6*7=4J"], "squares": [14, 15]}).view(0)
    [me] = view["players"]
    assert (view["pile"], view["squares"], len(me["rack"])) == (0, [14, 15], 20)
    assert me["grid"] == {"rows": ["", ".6*7=42"], "jokers": [19]}


@pytest.mark.parametrize(
    "position", [{"laid": ["1+1=2"]}, {"laid": 3}, {"laid": ["a"]}, {"laid": [], "squares": [169]}]
)
def test_a_position_that_cannot_be_is_refused(position):
    with pytest.raises(Refusal):
        Match("echec", 1, puzzle={"tiles": "123", **position})


def test_a_hint_outlasts_a_true_line_on_the_way_to_it():
    table = Stacked("457", practice=True)
    table.lay(0, "4<")
    table.send(0, "hint")
    table.lay(0, "4<5")
    assert table.view(0)["hint"]["tiles"] == "457"
    table.lay(0, "4<57")
    assert table.view(0)["hint"] is None


def test_the_hinted_line_spares_the_tiles_laid_since_unless_it_needs_them_or_their_place():
    hint = Hint(3, Grid(), Grid(("3+4=7",)), (0, 1, 2, 3, 4))
    for rows, kept in [
        (("", "", "9-J", "", "3+"), ("3+4=7", "", "9-J")),
        (("", "9-J"), ("3+4=7",)),
        (("3+", "", "...9"), ("3+4=7", "", "...9")),
    ]:
        faces = Grid(rows).faces()
        jokers = [cell for cell in faces if faces[cell] == "J"]
        assert hint.laid_on(Grid.of(faces | dict.fromkeys(jokers, "8"), jokers), "3479J").shown() == kept


def test_the_last_hint_is_shown_on_the_grid_as_it_is_now():
    table = Stacked("347", practice=True)
    for _stage in range(3):
        table.send(0, "hint")
    hinted = table.view(0)["hint"]["grid"]["rows"]
    table.lay(0, *[""] * 12, "+")
    grid = table.view(0)["hint"]["grid"]
    assert [row for row in grid["rows"] if row] == [*filter(None, hinted), "+"]
    table.send(0, "lay", grid=grid)
    assert table.view(0)["hint"] is None
