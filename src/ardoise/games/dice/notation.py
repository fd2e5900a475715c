"""How calculations are shown to a school year. It never writes a running chain, such as 1 + 2 = 3 × 8 = 24."""

from functools import lru_cache
from typing import Literal

from ardoise.arithmetic.expression import Expression, value_of
from ardoise.arithmetic.printer import write_bracketed, write_equation, write_steps, write_value
from ardoise.engine.setup import YEARS, Year
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.referee.working import read_form

Notation = Literal["steps", "brackets", "precedence"]
BETWEEN_STEPS = " ; "


def notation_of(game: str, year: Year | None) -> Notation:
    """Brackets come in CM1, and precedence in 5e. An Escargot's fourteen steps are easier to follow at any age."""
    if game == "escargot" or year in YEARS[: YEARS.index("CM1")]:
        return "steps"
    return "precedence" if year in (None, "5e") else "brackets"


def show(expression: Expression, notation: Notation) -> str:
    """The calculation with its result.

    >>> from ardoise.arithmetic.expression import Operation
    >>> [show(Operation(1, "+", Operation(3, "*", 8)), each) for each in ("steps", "brackets", "precedence")]
    ['3 × 8 = 24 ; 1 + 24 = 25', '1 + (3 × 8) = 25', '1 + 3 × 8 = 25']
    """
    if notation == "precedence" or isinstance(expression, int):
        return write_equation(expression)
    if notation == "steps":
        return BETWEEN_STEPS.join(write_steps(expression))
    return f"{write_bracketed(expression)} = {write_value(value_of(expression))}"


@lru_cache(4096)  # a view shows every answer again
def show_form(form: str, notation: Notation) -> str:
    """For a calculation in correct form, as events store it."""
    expression = None if notation == "precedence" else read_form(form)
    return form if expression is None else show(expression, notation)


def show_answer(judgement: Judgement, notation: Notation) -> str:
    """With the steps that its author took. Empty if it holds no true calculation."""
    return judgement.form if notation == "precedence" else show_form(judgement.grouped or judgement.form, notation)
