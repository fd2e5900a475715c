"""The skills of mental arithmetic from CP to 5e. Ids are stored with players' answers: never rename or remove one."""

from collections.abc import Iterable

from ardoise.arithmetic.expression import Expression
from ardoise.engine.refusal import Refusal
from ardoise.learning.facts import facts_in
from ardoise.learning.skills import lower, upper
from ardoise.learning.skills.skill import Skill
from ardoise.locale import _

SKILLS: dict[str, Skill] = {skill.id: skill for skill in (*lower.SKILLS, *upper.SKILLS)}
"""In the order in which they are taught."""


def find_skill(skill_id: str) -> Skill:
    if skill_id not in SKILLS:
        message = _("There is no skill “{name}”. The skills are {names}.", name=skill_id[:40], names=", ".join(SKILLS))
        raise Refusal("unknown-skill", message)
    return SKILLS[skill_id]


def in_taught_order(ids: Iterable[str | None]) -> tuple[str, ...]:
    given = set(ids)
    return tuple(skill for skill in SKILLS if skill in given)


def skills_in(expression: Expression) -> tuple[str, ...]:
    """The skills that a calculation's steps use. An idle step uses none.

    >>> from ardoise.arithmetic.reader import read_expression
    >>> skills_in(read_expression("(6 + 6) × 1"))
    ('doubles', 'bridge-ten')
    """
    steps = list(facts_in(expression))
    return tuple(skill.id for skill in SKILLS.values() if skill.test and any(skill.test(*each) for each in steps))
