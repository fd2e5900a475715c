"""What Cible teaches: hints that start with the method, why an answer missed, and the worked solution."""

from ardoise.arithmetic.expression import Expression
from ardoise.arithmetic.reader import read_expression
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.cible.rules import skill_of
from ardoise.games.dice.referee.explain import explain
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.rounds.moves import Hint, Hinted
from ardoise.games.dice.rounds.state import Round, State
from ardoise.games.dice.rounds.variant import Variant
from ardoise.learning.facts import facts_in
from ardoise.learning.skills import SKILLS, skills_in
from ardoise.learning.skills.skill import Skill, Worked
from ardoise.learning.slips import explain_slip, likely_slip
from ardoise.locale import Message, _

METHOD, DICE, CALCULATION = 1, 2, 3
"""The stages of a hint."""


def taught(state: State, played: Round) -> Skill | None:
    """The skill that a puzzle is there for."""
    course = state.setup.course
    return (course and SKILLS.get(course.teaches or "")) or skill_of(state.setup.rules | played.puzzle.get("rules", {}))


def hint_at(variant: Variant, state: State, seat: int, stage: int) -> Hinted:
    """Where no skill's method fits the easiest solution, hints start with the dice."""
    solutions = variant.solve(variant.question(state.round, seat, state.rules)).solutions
    if not solutions:
        raise Refusal("no-hint", _("I can see no solution here."))
    easiest, skill = solutions[0], taught(state, state.round)
    method = skill.id if skill else _best_method(easiest.expression)
    stage = stage if method else max(stage, DICE)
    hint = Hint(
        stage=stage,
        target=easiest.value,
        cells=tuple(sorted(easiest.cells)) if stage >= DICE else (),
        text=easiest.text if stage >= CALCULATION else None,
        skill=method,
    )
    return Hinted(seat, hint, None)


def worked(hint: Hint) -> Worked | None:
    """Another example, until the hint gives the calculation itself."""
    if (skill := SKILLS.get(hint.skill or "")) is None:
        return None
    if hint.text is None:
        return skill.example(unlike=hint.target)
    expression = read_expression(hint.text)
    return skill.work_out(expression) if any(facts_in(expression)) else None


def why_missed(judgement: Judgement, target: int) -> Message:
    expression = calculation_of(judgement)
    if expression and "bracketed" not in judgement.details and (slip := likely_slip(expression, target)):
        return explain_slip(slip)
    return explain(judgement)


def calculation_of(judgement: Judgement) -> Expression | None:
    """None for an answer that holds no true calculation on the dice."""
    is_sound = judgement.reason in ("right", "near", "no-target")
    return read_expression(judgement.form.rpartition("=")[0]) if is_sound else None


def _best_method(expression: Expression) -> str | None:
    """Of the skills that a calculation uses, the most advanced that is not only a way of writing it."""
    skills = [SKILLS[skill] for skill in skills_in(expression)]
    return next((skill.id for skill in reversed(skills) if skill.year != "5e"), None)
