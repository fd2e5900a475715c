"""A few puzzles on one skill, which adapt to the player and bring back the facts that they missed."""

from collections.abc import Sequence

from ardoise.engine.setup import Course, Kit
from ardoise.games import PRACTICE_GAME
from ardoise.learning.facts import Fact
from ardoise.progress.ability import estimates, missed_facts
from ardoise.rooms.room import Plan
from ardoise.store.answers import Answer
from ardoise.store.players import Player

MOST_FACTS_KEPT = 60
"""The game picks, among them, those that suit its skill."""


def practice_plan(player: Player, skill: str, fact: Fact | None, given: Sequence[Answer], kit: Kit) -> Plan:
    course = course_for(skill, given, fact)
    return Plan(game=PRACTICE_GAME, year=player.year, practice=True, rules={"skill": skill}, kit=kit, course=course)


def course_for(skill: str, given: Sequence[Answer], first: Fact | None = None) -> Course:
    """`given` are the player's recent answers. The `first` fact comes back before any other."""
    facts = dict.fromkeys([*([first.canonical] if first else []), *missed_facts(given)])
    return Course(ability=estimates(given).ability(skill), missed=tuple(facts)[:MOST_FACTS_KEPT])
