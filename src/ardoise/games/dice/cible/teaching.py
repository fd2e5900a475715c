"""What Cible teaches: hints that start with the method, why an answer missed, and the worked solution."""

from msgspec import Struct

from ardoise.arithmetic.expression import Expression
from ardoise.arithmetic.reader import read_expression
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.cible.rules import skill_of
from ardoise.games.dice.notation import Notation, notation_of, show, show_answer
from ardoise.games.dice.referee.explain import explain
from ardoise.games.dice.referee.working import slip_of, working_of
from ardoise.games.dice.rounds.moves import Hint, Hinted
from ardoise.games.dice.rounds.state import AnswerLine, Round, State
from ardoise.games.dice.rounds.variant import Variant
from ardoise.games.dice.tray import Tray
from ardoise.learning.facts import facts_in
from ardoise.learning.methods import Picture, usual
from ardoise.learning.skills import SKILLS, skills_in
from ardoise.learning.skills.skill import Skill, Worked
from ardoise.learning.slips import advice_on, explain_slip
from ardoise.locale import Message, _

METHOD, DICE, CALCULATION = 1, 2, 3
"""The stages of a hint."""


def taught(state: State, played: Round) -> Skill | None:
    """The skill that a puzzle is there for."""
    course = state.setup.course
    return (course and SKILLS.get(course.teaches or "")) or skill_of(state.setup.rules | played.puzzle.get("rules", {}))


def notation_in(state: State) -> Notation:
    """Where an answer must be one expression, so is the solution."""
    setup = state.setup
    return notation_of(setup.game, None if setup.course and setup.course.written else setup.year)


def hint_at(variant: Variant, state: State, seat: int, stage: int) -> Hinted:
    """Where no skill's method fits the easiest solution, hints start with the dice."""
    solutions = variant.to_show(variant.question(state.round, seat, state.rules))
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
        shown=show(easiest.expression, notation_in(state)) if stage >= CALCULATION else None,
        skill=method,
    )
    return Hinted(seat, hint, None)


def worked(hint: Hint, tray: Tray) -> Worked | None:
    """Another example, until the hint gives the calculation itself."""
    if (skill := SKILLS.get(hint.skill or "")) is None:
        return None
    if hint.text is None:
        return skill.example(unlike=hint.target, dice=tray)
    expression = read_expression(hint.text)
    return skill.work_out(expression) if any(facts_in(expression)) else None


class Miss(Struct, frozen=True):
    form: str
    """What the answer does make."""
    why: Message
    picture: Picture | None = None
    """Of the step that was likely missed, or else of the last."""


def miss(line: AnswerLine, notation: Notation) -> Miss:
    judgement, expression = line.judgement, working_of(line.judgement).expression
    facts = [] if expression is None else [fact for fact, _step in facts_in(expression)]
    made = show_answer(judgement, notation) or line.text
    if (slip := slip_of(judgement)) is None:
        return Miss(made, explain(judgement, notation), usual(facts[-1]).picture if facts else None)
    why = advice_on(slip) if made == slip.fact.equation else explain_slip(slip)
    return Miss(made, why, usual(slip.fact).picture)


def _best_method(expression: Expression) -> str | None:
    """Of the skills that a calculation uses, the most advanced that is not only a way of writing it."""
    skills = [SKILLS[skill] for skill in skills_in(expression)]
    return next((skill.id for skill in reversed(skills) if skill.year != "5e"), None)
