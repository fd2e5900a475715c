"""Cible outside play: small trays at the referee, `--skill` in each verb, and `skills`."""

from itertools import permutations

import pytest

import ardoise
from ardoise.games.codes import read_code
from ardoise.games.dice.cible.box import CODED_SKILLS
from ardoise.games.dice.cible.rules import SKILL
from tests.support import command
from tests.support.pdfs import texts


@pytest.mark.parametrize("grid", ["12/34", "123/456/789"])
def test_dice_touch_on_a_small_tray_as_they_are_seen(grid):
    side, digits = grid.index("/"), grid.replace("/", "")
    for one, other in permutations(range(side * side), 2):
        a, b = int(digits[one]), int(digits[other])
        question = {"grid": grid, "target": a + b, "rules": {"dice": 2, "operations": "+"}}
        (answer,) = ardoise.check("cible", f"{a}+{b}", **question)["answers"]
        touches = abs(one // side - other // side) <= 1 and abs(one % side - other % side) <= 1
        assert (answer["reason"], answer["cells"]) == ("right" if touches else "dice-apart", [one, other])
        listed = [set(each["cells"]) for each in ardoise.solve("cible", **question)["solutions"]]
        assert ({one, other} in listed) == touches


def test_only_cible_takes_a_small_tray():
    with pytest.raises(ardoise.Refusal, match="16 digits, and this one has 9"):
        ardoise.solve("unique-1", grid="123/456/789", target=6)
    with pytest.raises(ardoise.Refusal, match="4, 9 or 16 digits, and this one has 5"):
        ardoise.solve("cible", grid="12345", target=6)


def test_deal_takes_a_skill_and_states_the_format():
    dealt = command.ardoise("deal", "cible", "--skill", "table-7", "--level", "easy", "--seed", 3, "--json").json
    assert dealt == ardoise.deal("cible", skill="table-7", level="easy", seed=3)
    assert (len(dealt["grid"].replace("/", "")), dealt["rules"]["dice"], dealt["rules"]["operations"]) == (4, 2, "*")
    assert all("7" in each["text"] for each in ardoise.solve(code=dealt["code"])["solutions"])


@pytest.mark.parametrize(
    ("game", "asked", "code"),
    [
        ("cible", {"skill": "table-70"}, "unknown-skill"),
        ("cible", {"skill": "compare"}, "other-skill"),
        ("cible", {"skill": "table-7", "rules": {"operations": "+"}}, "no-puzzle"),
        ("unique-1", {"skill": "table-7"}, "unknown-rule"),
    ],
)
def test_a_skill_that_cannot_be_dealt_is_refused(game, asked, code):
    with pytest.raises(ardoise.Refusal) as refused:
        ardoise.deal(game, **asked)
    assert refused.value.code == code


def test_sheets_and_series_take_a_skill(tmp_path):
    sheet = command.ardoise("sheet", "cible", "--skill", "doubles", "--output", tmp_path / "a.pdf", "--json").json
    series = command.ardoise("series", "cible", "--skill", "doubles", "--count", 3, "--json").json
    opened = [read_code(each["code"]) for each in (*sheet["puzzles"], *series["puzzles"])]
    assert [each.rules["skill"] for each in opened] == ["doubles"] * 4
    assert [len(each.puzzle["grid"].split("/")) for each in opened[1:]] == [2, 3, 4]
    assert "2 dice that touch" in texts(tmp_path / "a.pdf")[0]


def test_a_sheet_and_a_series_vary_their_targets(tmp_path):
    asked = {"skill": "table-7", "level": "easy", "count": 5, "seed": 1}
    printed = ardoise.sheet("cible", output=tmp_path / "a.pdf", key=False, **asked)["puzzles"]
    planned = [entry["puzzle"] for entry in ardoise.series("cible", **asked)["puzzles"]]
    assert [len({each["targets"][0] for each in puzzles}) for puzzles in (printed, planned)] == [5, 5]


def test_skills_lists_a_years_and_says_which_can_be_dealt():
    listed = command.ardoise("skills", "--year", "CP", "--json", "--lang", "fr").json
    assert listed == ardoise.skills("CP", lang="fr")
    assert {"id": "bridge-ten", "year": "CP", "title": "Passer par 10", "cible": True} in listed["skills"]
    assert {each["year"] for each in listed["skills"]} == {"CP"}
    dealable = {each["id"] for each in ardoise.skills()["skills"] if each["cible"]}
    assert dealable | {"any"} == set(SKILL.choices) == set(CODED_SKILLS)


def test_a_code_keeps_its_skill_and_tray():
    opened = read_code("AT43-N0FG-HD2H-4WM5-001B")
    assert opened.puzzle == {"grid": "146/272/653", "targets": [35]}
    assert opened.rules == {"skill": "table-7", "rounds": 6, "dice": 2, "operations": "*"}
