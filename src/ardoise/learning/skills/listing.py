"""The skills as `ardoise skills` lists them."""

from typing import TypedDict

from ardoise.engine.options import read_choice
from ardoise.engine.setup import YEARS, Year
from ardoise.learning.skills import SKILLS
from ardoise.locale import Language


class ListedSkill(TypedDict):
    id: str
    year: Year
    title: str
    cible: bool
    """Whether a practice puzzle can force it."""


class Skills(TypedDict):
    skills: list[ListedSkill]


def list_skills(year: str | None, lang: Language) -> Skills:
    """Those that a school year brings, or all of them."""
    only = read_choice("year", year, YEARS)
    return {
        "skills": [
            {"id": skill.id, "year": skill.year, "title": skill.title.render(lang), "cible": bool(skill.practice)}
            for skill in SKILLS.values()
            if only in (None, skill.year)
        ]
    }
