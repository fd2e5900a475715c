"""Skills are seen in a calculation's steps, worked out truly, and slips get their likeliest name."""

import pytest

from ardoise.arithmetic.expression import value_of
from ardoise.arithmetic.reader import read_expression
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import YEARS
from ardoise.learning.estimates import Estimates, FirstTry
from ardoise.learning.methods import Array, Jumps, TenFrames
from ardoise.learning.skills import SKILLS, find_skill, skills_in
from ardoise.learning.slips import explain_slip, likely_slip


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("3+4", "sums-to-ten"),
        ("5+5", "sums-to-ten make-ten doubles"),
        ("9+4", "bridge-ten add-9"),
        ("7x8", "table-7 table-8"),
        ("(4+6)x3", "sums-to-ten make-ten table-10 table-3 one-expression"),
        ("4x6-9", "table-4 table-6 product-and-digit subtract-9 bridge-ten-down"),
        ("8:2", "divide"),
        ("7x1+0", ""),
        ("7:2", ""),
        ("2-5", ""),
    ],
)
def test_the_skills_of_a_calculation(text, skills):
    assert set(skills_in(read_expression(text))) == set(skills.split())


def test_skills_come_year_by_year():
    years = [skill.year for skill in SKILLS.values()]
    assert years == sorted(years, key=YEARS.index)
    assert set(years) == set(YEARS)


def test_only_four_skills_cannot_be_forced():
    unforced = [skill.id for skill in SKILLS.values() if not skill.practice]
    assert unforced == ["compare", "both-sides", "several-ways", "precedence"]


def test_an_unknown_skill_is_refused_with_the_list():
    with pytest.raises(Refusal, match="table-7"):
        find_skill("table-77")


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_examples_use_their_skill_and_work_out_truly(skill):
    for text in skill.examples:
        expression = read_expression(text)
        assert skill.test is None or skill.id in skills_in(expression)
        lines = [line.split(" = ") for line in skill.work_out(expression).lines]
        assert all(value_of(read_expression(left)) == int(right) for left, right in lines)
        assert int(lines[-1][1]) == value_of(expression)


@pytest.mark.parametrize(
    ("skill", "text", "picture"),
    [
        ("bridge-ten", "5+8", TenFrames((8, 5))),
        ("add-9", "9+6", Jumps(6, (10, -1))),
        ("table-7", "7x8", Array((5, 2), (8,))),
        ("take-away", "7-3", TenFrames((7,), 3)),
    ],
)
def test_a_method_has_its_picture(skill, text, picture):
    assert SKILLS[skill].work_out(read_expression(text)).picture == picture


def test_an_example_does_not_give_the_target_away():
    assert value_of(SKILLS["table-7"].example(unlike=49).expression) == 56
    assert SKILLS["make-ten"].example(unlike=10, dice=(7, 3, 6, 1)).lines == ("6 + 4 = 10",)


@pytest.mark.parametrize(
    ("text", "meant", "kind", "said"),
    [
        ("7x7", 56, "neighbour", "7 × 7 = 49. It is 7 × 8 that makes 56."),
        ("7x8", 54, "other-fact", "7 × 8 = 56. It is 6 × 9 that makes 54."),
        ("4x7+5", 23, "carry", "28 + 5 = 33."),
        ("(9+7)x4", 44, "carry", "16 × 4 = 64."),
        ("4x8-5", 37, "borrow", "32 − 5 = 27."),
        ("4x8-5", 33, "units-reversed", "32 − 5 = 27."),
        ("8+5", 12, "off-by-one", "8 + 5 = 13."),
        ("3+6", 18, "sign", "Did you mean the sign ×?"),
        ("8+5", 31, "swapped", "The tens come first."),
        ("4x5x3", 600, "zero", "Count the zeros."),
    ],
)
def test_the_likely_slip(text, meant, kind, said):
    slip = likely_slip(read_expression(text), meant)
    assert slip.kind == kind
    assert said in str(explain_slip(slip))


@pytest.mark.parametrize(("text", "meant"), [("7x8", 56), ("2+3", 97), ("4:(3-2)", 97)])
def test_no_slip_is_made_up(text, meant):
    assert likely_slip(read_expression(text), meant) is None


def test_an_estimate_follows_first_tries_and_seeds_the_next_skill():
    assert Estimates().wanted("doubles") == 0
    strong = Estimates([FirstTry("doubles", 1.0, True)] * 6)
    weak = Estimates([FirstTry("doubles", 0.0, False)] * 2)
    assert strong.wanted("doubles") > strong.wanted("add-9") > 0 > weak.wanted("add-9") > weak.wanted("doubles")


def test_an_estimate_moves_less_with_experience_but_never_stops():
    def drop_after(count):
        estimates = Estimates([FirstTry("doubles", 9.0, False)] * count)  # expected to fail: it hardly moves
        before = estimates.ability("doubles")
        estimates.learn(FirstTry("doubles", 0.0, False))
        return before - estimates.ability("doubles")

    assert drop_after(0) > drop_after(20) > drop_after(200) > 0.2
