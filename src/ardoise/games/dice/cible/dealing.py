"""A Cible puzzle at a level, and the next puzzle of a match."""

from collections.abc import Sequence
from functools import lru_cache
from math import isfinite, isqrt
from typing import NamedTuple

from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import YEARS, Level, Puzzle, Setup, Year
from ardoise.engine.slow import slow
from ardoise.games.codes import read_code
from ardoise.games.dice.cible.building import Built, build, facts_of, rate
from ardoise.games.dice.cible.choosing import choose, difficulty_of
from ardoise.games.dice.cible.marks import Mark, mark_of
from ardoise.games.dice.cible.rules import format_rules, skill_of, usual_format
from ardoise.games.dice.puzzle import DicePuzzle, dice_puzzle
from ardoise.games.dice.rounds.state import Round, State
from ardoise.games.dice.rules import resolved
from ardoise.games.dice.tray import read_any_grid, write_grid
from ardoise.learning.estimates import Estimates, FirstTry
from ardoise.learning.facts import Fact
from ardoise.learning.skills import SKILLS
from ardoise.learning.skills.skill import Format, Skill
from ardoise.locale import _

RECENT = 5
FRESH_TRIES = 12
"""Deals tried for a target that is not among the `RECENT` ones."""
EASIER_BY = 1.0
"""In logits, after a puzzle that had to be shown."""


class Past(NamedTuple):
    puzzle: DicePuzzle
    marks: set[Mark]
    """Those of the people who played it."""


def deal(setup: Setup, chance: Chance) -> DicePuzzle:
    skill, shape = skill_of(setup.rules), _format(setup)
    aims = [skill] if skill else [*chance.shuffled(_taught_in(setup.year, shape))[:1], None]
    built = next(filter(None, (build(aim, shape, setup.level, chance) for aim in aims)), None)
    return _puzzle(built or _any_puzzle(skill, shape, setup.level))


def deal_after(earlier: Sequence[Puzzle], setup: Setup, chance: Chance) -> DicePuzzle:
    asked = [each.get("targets") for each in earlier[-RECENT:]]
    for _attempt in range(FRESH_TRIES):
        if (puzzle := deal(setup, chance))["targets"] not in asked:
            break
    return puzzle


def check_dealable(setup: Setup) -> None:
    """Refuses now what a later puzzle could not."""
    if codes := setup.course and setup.course.codes:
        for code in codes:
            read_code(code, setup.game)
    elif setup.puzzle is None or setup.rules["rounds"] != 1:
        _any_puzzle(skill_of(setup.rules), _format(setup), setup.level)


def next_puzzle(state: State, chance: Chance) -> DicePuzzle:
    setup, course = state.setup, state.setup.course
    if course and course.codes:
        opened = read_code(course.codes[len(state.rounds)], setup.game)
        return dice_puzzle(opened.puzzle) | {"rules": opened.rules}
    if setup.puzzle is not None and not state.rounds:
        return dice_puzzle(setup.puzzle)
    return _after(setup, [Past(played.puzzle, _marks(state, played)) for played in state.rounds], chance)


def rating(setup: Setup, puzzle: DicePuzzle) -> float:
    """Infinite for a puzzle that has no solution."""
    return rate(*_parts(setup, puzzle))


def difficulty(setup: Setup, puzzle: DicePuzzle) -> float | None:
    """On the scale of its skill's estimate, if it has one."""
    skill = skill_of(setup.rules | puzzle.get("rules", {}))
    return difficulty_of(*_parts(setup, puzzle), skill) if skill and isfinite(rating(setup, puzzle)) else None


@slow
def _after(setup: Setup, past: list[Past], chance: Chance) -> DicePuzzle:
    course, skill = setup.course, skill_of(setup.rules)
    if course and course.ability is not None and skill:
        return _adapted(setup, skill, course.ability, past, chance)
    eased = _eased(setup) if _was_too_hard(past) else setup
    puzzle = deal_after([each.puzzle for each in past], eased, chance)
    return puzzle if eased.rules == setup.rules else puzzle | {"rules": format_rules(_format(eased))}


def _adapted(setup: Setup, skill: Skill, ability: float, past: list[Past], chance: Chance) -> DicePuzzle:
    """Every other puzzle brings a missed fact back, once the first has warmed the player up."""
    estimates, hardness = Estimates(abilities={skill.id: ability}), 0.0
    for puzzle, marks in past:
        hardness = difficulty(setup, puzzle) or 0.0
        estimates.learn(FirstTry(skill.id, hardness, marks == {"first"}))
    wanted, missed = estimates.wanted(skill.id), None
    if _was_too_hard(past):
        wanted = min(wanted, hardness - EASIER_BY)
    elif len(past) % 2:
        missed = next(iter(_missed_facts(setup, skill)[len(past) // 2 :]), None)
    chosen = choose(skill, wanted, chance, recent=[each.puzzle["targets"][0] for each in past], missed=missed)
    return _puzzle(chosen.built) | {"rules": format_rules(chosen.shape)}


def _missed_facts(setup: Setup, skill: Skill) -> list[Fact]:
    """Those that this skill's puzzles can end on."""
    assert setup.course
    assert skill.practice
    own = {fact for shape in skill.practice.formats for fact in facts_of(skill, shape)}
    return [fact for fact in (Fact(*each).canonical for each in setup.course.missed) if fact in own]


def _eased(setup: Setup) -> Setup:
    """The easy level. Players who chose their own signs or number of dice keep to what they chose."""
    skill = skill_of(setup.rules)
    if format_rules(usual_format(skill, setup.level, setup.year)) != format_rules(_format(setup)):
        return setup
    return replace(setup, level="easy", rules=setup.rules | format_rules(usual_format(skill, "easy", setup.year)))


def _was_too_hard(past: list[Past]) -> bool:
    return bool(past) and past[-1].marks == {"shown"}


def _marks(state: State, played: Round) -> set[Mark]:
    return {mark_of(played.slates[seat]) for seat in played.results if state.players[seat].is_person}


def _taught_in(year: Year | None, shape: Format) -> list[Skill]:
    """The skills that suit the format, from the latest year that has any."""
    for taught in YEARS[YEARS.index(year) :: -1] if year else ():
        if skills := [skill for skill in SKILLS.values() if skill.year == taught and _suits(skill, shape)]:
            return skills
    return []


def _suits(skill: Skill, shape: Format) -> bool:
    formats = skill.practice.formats if skill.practice else ()
    return any(own.dice == shape.dice and set(own.operations) <= set(shape.operations) for own in formats)


@lru_cache(maxsize=256)
def _any_puzzle(skill: Skill | None, shape: Format, level: Level) -> Built:
    """Shows that the format can be dealt, and stands in when a deal is out of luck."""
    if built := build(skill, shape, level, Chance("any")):
        return built
    message = _("No puzzle can be built with this skill, these signs and this many dice. Change one of them.")
    raise Refusal("no-puzzle", message)


def _format(setup: Setup) -> Format:
    """The level's tray, or a larger one if it cannot hold an answer."""
    rules, side = resolved(setup.rules), usual_format(skill_of(setup.rules), setup.level, setup.year).side
    return Format(side if rules.dice <= side**2 else side + 1, rules.dice, rules.operations)


def _puzzle(built: Built) -> DicePuzzle:
    return {"grid": write_grid(built.grid), "targets": [built.target]}


def _parts(setup: Setup, puzzle: DicePuzzle) -> tuple[Built, Format]:
    tray, rules = read_any_grid(puzzle["grid"]), resolved(setup.rules | puzzle.get("rules", {}))
    return Built(tray, puzzle["targets"][0]), Format(isqrt(len(tray)), rules.dice, rules.operations)
