"""A match of Cible: misses, hints, puzzles that adapt, fixed lists, and what it reports."""

from statistics import fmean

import pytest

import ardoise
from ardoise.engine.record import Header
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Course, Seat
from ardoise.engine.table import Table
from ardoise.games import find_box, find_game
from ardoise.games.codes import read_code, write_code
from ardoise.games.dice.cible.dealing import difficulty
from ardoise.learning.skills import SKILLS
from ardoise.locale import to_json
from ardoise.puzzles.setups import make_setup

SEVEN_EIGHTS = {"grid": "786/239/451", "targets": [56]}
TABLE = {"skill": "table-7"}


class Child:
    def __init__(self, rules=TABLE, seed="1", **more):
        header = Header(make_setup("cible", rules=rules, **more), (Seat("Zoé"),))
        self.table, self.attempts = Table.open(find_game("cible"), header, seed).settle(0)[0], []

    @property
    def view(self):
        return to_json(self.table.view(0), "en")

    @property
    def hardness(self):
        return difficulty(self.table.state.setup, self.table.state.round.puzzle)

    def send(self, kind, **fields):
        before = self.table
        self.table, entries = before.send(0, {"type": kind, "round": before.state.round.number, **fields}, 0)
        self.attempts += [each for entry in entries[:1] for each in find_box("cible").attempts(before, entry.event)]
        return self.view

    def solutions(self):
        board = self.view["board"]
        rules = {"dice": board["most"], "operations": board["signs"]}
        return ardoise.solve("cible", grid=board["grid"], targets=board["targets"], rules=rules)["solutions"]

    def play(self, *, knows=True):
        """Ends a puzzle and goes on. Returns its target."""
        target = self.view["board"]["targets"][0]
        view = self.send("answer", text=self.solutions()[0]["text"]) if knows else self.send("done")
        if view["phase"] == "review":
            self.send("next")
        return target


def test_the_score_counts_first_tries_with_no_hint():
    child = Child(rules=TABLE | {"rounds": 4}, puzzle=SEVEN_EIGHTS)
    child.send("answer", text="7×6")
    child.play()
    child.send("hint")
    child.play()
    child.play(knows=False)
    child.play()
    assert [each["mark"] for each in child.view["ended"]] == ["found", "found", "shown", "first"]
    assert (child.table.outcome.scores, child.table.outcome.performances[0].score) == ((1,), 1)
    reported = [(each.puzzle, each.right, each.first_try, each.hinted, each.skill) for each in child.attempts]
    assert reported == [
        (1, False, True, False, "table-7"),
        (1, True, False, False, "table-7"),
        (2, True, True, True, "table-7"),
        (4, True, True, False, "table-7"),
    ]
    assert all(isinstance(each.difficulty, float) for each in child.attempts)


def test_a_miss_names_its_slip_and_a_second_brings_the_worked_solution():
    child = Child(puzzle=SEVEN_EIGHTS)
    view = child.send("answer", text="6 × 9", cells=[2, 5])
    assert (view["phase"], view["miss"]["form"]) == ("play", "6 × 9 = 54")
    assert view["miss"]["why"] == "It is 7 × 8 that makes 56."
    assert child.attempts[0].slip.kind == "other-fact"
    view = child.send("answer", text="8 × 6")
    assert (view["phase"], view["me"]["hint"]["cells"]) == ("review", [0, 1])
    assert view["lesson"]["lines"] == ["5 × 8 = 40", "2 × 8 = 16", "40 + 16 = 56"]
    assert len(child.send("next")["board"]["grid"]) == 4, "The next puzzle is an easy one"


def test_a_true_calculation_that_states_another_result_is_a_miss():
    child = Child(puzzle=SEVEN_EIGHTS)
    assert child.send("answer", text="6 × 9 = 54")["miss"]
    assert not child.attempts[0].right


@pytest.mark.parametrize(
    ("text", "cells"), [("2 − 7", [3, 0]), ("7 − 1", [0, 8]), ("7 −", []), ("2 + 3", [3, 4])], ids=str
)
def test_what_is_no_slip_of_arithmetic_is_handed_back_and_costs_nothing(text, cells):
    child = Child(rules={"skill": "take-away"}, puzzle=SEVEN_EIGHTS | {"targets": [5]})
    with pytest.raises(Refusal):
        child.send("answer", text=text, cells=cells)
    assert child.send("answer", text="7 − 2")["ended"][0]["mark"] == "first"


@pytest.mark.parametrize("skill", [skill.id for skill in SKILLS.values() if skill.practice])
def test_hints_give_another_example_then_the_dice_then_the_calculation(skill):
    child = Child(rules={"skill": skill}, level="easy")
    (target,) = child.view["board"]["targets"]
    method, dice, calculation = (child.send("hint") for _stage in range(3))
    has_one_target = skill in ("make-ten", "factors-of-60")
    assert method["lesson"]["lines"][-1].endswith(f"= {target}") == has_one_target
    assert (method["me"]["hint"]["cells"], dice["me"]["hint"]["text"], dice["lesson"]) == ([], None, method["lesson"])
    assert len(dice["me"]["hint"]["cells"]) == dice["board"]["most"]
    assert calculation["lesson"]["lines"][-1].endswith(f"= {target}")
    assert child.send("answer", text=calculation["me"]["hint"]["text"])["ended"][0]["mark"] == "found"


def test_puzzles_follow_the_starting_ability_and_each_answer():
    def run(ability, knows):
        child, levels = Child(course=Course(ability=ability)), []
        for _puzzle in range(6):
            levels.append(child.hardness)
            child.play(knows=knows)
        return levels

    weak, strong, stumbling = run(1.0, True), run(5.0, True), run(5.0, False)
    assert fmean(strong) > fmean(weak) + 1
    assert stumbling[0] == strong[0]
    assert stumbling[1] < stumbling[0]
    assert fmean(stumbling[3:]) < fmean(strong[3:]) - 1


def test_missed_facts_of_the_skill_come_back():
    missed = ((9, "+", 4), (9, "*", 7), (6, "*", 8), (7, "*", 6))
    child = Child(course=Course(ability=1.0, missed=missed))
    targets = [child.play() for _puzzle in range(6)]
    assert (targets[1], targets[3]) == (63, 42)
    assert child.table.outcome.performances[0].record is None


def test_a_fixed_list_is_played_in_order_each_puzzle_under_its_own_rules():
    dealt = [ardoise.deal("cible", skill=skill, seed=1) for skill in ("doubles", "distribute")]
    child = Child(rules={}, course=Course(codes=tuple(each["code"] for each in dealt)))
    assert (child.view["rounds"], child.view["title"]) == (2, "Doubles")
    assert [child.play(), child.play()] == [each["targets"][0] for each in dealt]
    assert [each.skill for each in child.attempts] == ["doubles", "distribute"]
    state = child.table.state
    assert write_code("cible", state.setup.rules, state.round.puzzle) == dealt[1]["code"]


def test_a_fixed_list_refuses_another_games_code():
    with pytest.raises(Refusal, match="not cible"):
        Child(course=Course(codes=(ardoise.deal("zero", seed=1)["code"],)))


def test_a_stage_may_ask_for_one_written_expression():
    puzzle, course = SEVEN_EIGHTS | {"targets": [58]}, Course(written=True, teaches="precedence")
    child = Child(rules={"skill": "product-and-digit"}, puzzle=puzzle, course=course)
    with pytest.raises(Refusal, match="one calculation"):
        child.send("answer", text="7 × 8 = 56 + 2")
    assert child.send("hint")["lesson"]["method"].startswith("Brackets come first")
    child.send("answer", text="2 + 7 × 8 = 58")
    assert (child.attempts[0].right, child.attempts[0].skill) == (True, "precedence")


def test_an_adapted_puzzles_code_holds_its_own_format():
    child = Child(rules={"skill": "divide"}, level="easy", course=Course(ability=6.0))
    state = child.table.state
    opened = read_code(write_code("cible", state.setup.rules, state.round.puzzle))
    assert (state.setup.rules["dice"], opened.rules["dice"], child.view["board"]["most"]) == (2, 3, 3)


def test_a_typed_puzzle_with_no_solution_is_refused():
    with pytest.raises(Refusal, match="no solution"):
        ardoise.Match("cible", puzzle={"grid": "12/34", "targets": [99]})
