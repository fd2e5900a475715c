"""What the lines of a scored grid show of their author."""

import pytest

from ardoise.games.echec.attempts import line_attempt
from ardoise.games.echec.lines import judge_line
from ardoise.games.echec.referee import Line
from ardoise.games.echec.rules import house_rules


@pytest.mark.parametrize(
    ("faces", "precedence", "skills", "facts", "slip"),
    [
        ("56=8*7", "usual", "table-7 table-8", ["7 × 8"], None),
        ("7*8=49", "usual", "table-7 table-8", ["7 × 8"], "neighbour"),
        ("4<57", "usual", "compare", [], None),
        ("7*8>9", "usual", "compare table-7 table-8", [], None),
        ("2+4=2*3", "usual", "sums-to-ten table-2 table-3 both-sides", ["2 + 4", "2 × 3"], None),
        ("2+4=7*8", "usual", "sums-to-ten table-7 table-8 both-sides", [], None),
        ("2+3*7=35", "left-to-right", "sums-to-ten table-5 table-7 one-expression", ["2 + 3", "5 × 7"], None),
    ],
)
def test_a_line_is_credited_to_its_skills(faces, precedence, skills, facts, slip):
    line = Line((), faces, judge_line(faces, house_rules({"precedence": precedence})))
    found = line_attempt(0, 1, line, precedence, hinted=False)
    assert (found.skills, [fact.text for fact in found.facts]) == (tuple(skills.split()), facts)
    assert (found.slip and found.slip.kind) == slip
