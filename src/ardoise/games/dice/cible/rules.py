"""Cible's house rules, and the format that a skill, a level and a school year stand for."""

from msgspec.structs import replace

from ardoise.engine.options import Option, Rules
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import YEARS, Level, Year
from ardoise.games.house_rules import OPERATIONS, ROUNDS
from ardoise.learning.skills import SKILLS, find_skill
from ardoise.learning.skills.skill import Format, Skill, formats
from ardoise.locale import Message, _

ANY_SKILL = "any"


class SkillOption(Option, frozen=True, kw_only=True):
    def read(self, given: object) -> str:
        chosen = str(given).strip().lower()
        if chosen not in self.choices:
            message = _("One target cannot force the skill “{title}”. Choose another.", title=find_skill(chosen).title)
            raise Refusal("other-skill", message)
        return chosen


SKILL = SkillOption(
    name="skill",
    kind="choice",
    default=ANY_SKILL,
    label=_("Skill"),
    choices={ANY_SKILL: _("A bit of everything")}
    | {
        each.id: Message("{year} · {title}", {"year": each.year, "title": each.title})
        for each in SKILLS.values()
        if each.practice
    },
)
DICE = Option(name="dice", kind="number", default=3, low=2, high=5, label=_("Dice in an answer"), always_shown=True)
OPTIONS = (SKILL, replace(ROUNDS, default=6, high=40, zero=None, label=_("Puzzles")), DICE, OPERATIONS)

MIXED: dict[Year | None, tuple[Format, Format, Format]] = {
    None: formats("334", "234", "+-*/"),
    "CP": formats("233", "223", "+-"),
    "CE1": formats("333", "233", "+-*"),
    "CE2": formats("333", "233", "+-*/"),
    **dict.fromkeys(YEARS[3:], formats("333", "344", "+-*/")),
}
"""With no skill chosen."""


def skill_of(rules: Rules) -> Skill | None:
    return SKILLS.get(str(rules.get("skill")))


def usual_format(skill: Skill | None, level: Level, year: Year | None) -> Format:
    """The level `rulebook` mixes all of a skill's facts, in the medium format."""
    easy, medium, hard = skill.practice.formats if skill and skill.practice else MIXED[year]
    return {"easy": easy, "hard": hard}.get(level, medium)


def format_rules(shape: Format) -> Rules:
    return {"dice": shape.dice, "operations": shape.operations}
