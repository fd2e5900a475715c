import pytest

from ardoise.engine.chance import Chance
from ardoise.files.kits import default_kit
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.hints import complete, suggest
from ardoise.games.echec.referee import judge, may_draw
from ardoise.games.echec.rules import house_rules
from ardoise.games.echec.scoring import score_grid
from ardoise.games.echec.tiles import whole_pile, without

KIT = default_kit().echec
RULES = house_rules()


def hint(grid, tiles, rules=RULES, seed=0, to_draw=True):
    """A suggestion, once the referee has found it true and within the player's tiles."""
    found = suggest(grid, tiles, rules, KIT, Chance(seed), to_draw=to_draw)
    lines = judge(found.grid, rules)
    assert all(line.true for line in lines)
    assert found.cells in [line.cells for line in lines]
    assert not without(found.grid.tiles(), tiles)
    return found


@pytest.mark.parametrize("changed", [{}, {"crossword": True, "zero-product": False}, {"handicap": 2}], ids=str)
@pytest.mark.parametrize("seed", range(4))
def test_following_the_hints_wins_the_round(changed, seed):
    rules, grid = house_rules(changed), Grid()
    pile = "".join(Chance(seed).shuffled(whole_pile(KIT))[:21])
    for drawn in range(6, 22, 3):
        tiles, to_draw = pile[:drawn], drawn < 21
        for _ in range(15):
            if may_draw(grid, tiles, rules) and (to_draw or not score_grid(grid, "", rules, KIT).unlaid):
                break
            grid = hint(grid, tiles, rules, drawn, to_draw).grid
        else:
            pytest.fail(f"The hints go round in circles with {tiles}")


def test_a_hint_keeps_the_lines_that_can_stay():
    found = hint(Grid(("12+7=19",)), "12719" + "347")
    kept, new = judge(found.grid, RULES)
    assert kept.faces == "12+7=19"
    assert new.faces in ("3+4=7", "4+3=7", "7-3=4", "7-4=3")


def test_a_hint_breaks_a_line_up_when_it_must():
    found = hint(Grid(("3<5",)), "358")
    assert found.grid.tiles() == "358"


def test_a_hint_takes_back_a_false_line_and_lone_tiles():
    assert hint(Grid(("3+4=8", "", "......7")), "3487").grid.tiles() == "3478"


def test_true_lines_side_by_side_are_parted():
    assert hint(Grid(("2+1=3", "4+1=5")), "213415")


def test_a_line_apart_is_brought_into_the_crossword():
    found = hint(Grid(("2+1=3", "", "", "", "", "", "4+5=9")), "213459", house_rules({"crossword": True}))
    assert len(found.grid.tiles()) > 3


def test_a_last_joker_takes_the_place_of_a_white_sign():
    found = hint(Grid(("2+1=3.1<2",)), "21312J", house_rules({"comparisons": 1}))
    assert found.grid == Grid(("2+1=3.1<2",), jokers=(3,))


def test_no_hint_when_the_player_can_call_or_nothing_can_be_laid():
    assert suggest(Grid(("2+1=3",)), "213", RULES, KIT, Chance(0), to_draw=True) is None
    assert suggest(Grid(), "55", RULES, KIT, Chance(0), to_draw=True) is None


def test_the_review_lays_the_leftovers_around_the_players_lines():
    grid = Grid(("12+7=19", "", "6*7=42", "", "9-4=5"))
    layout = complete(grid, grid.tiles() + "82435", RULES, KIT, Chance(0))
    assert layout.left == ""
    assert set(grid.runs()) <= set(layout.grid.runs())


@pytest.mark.parametrize(
    ("begun", "tiles", "line"), [("12+", "12719", "12+7=19"), ("7-", "347", "7-3=4"), ("57", "457", "57>4")]
)
def test_a_hint_finishes_the_line_that_the_player_has_begun(begun, tiles, line):
    assert hint(Grid(("", "", "." + begun)), tiles).grid.rows == ("", "", "." + line)
