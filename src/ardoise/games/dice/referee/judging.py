"""The verdict on an answer, in any of the eight games."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from ardoise.arithmetic.brackets import regroupings, signs_done_first
from ardoise.arithmetic.budget import Budget, OutOfBudget
from ardoise.arithmetic.expression import (
    Exact,
    Expression,
    Operation,
    left_to_right,
    operations_in,
    signs_in,
    value_of,
)
from ardoise.arithmetic.limits import MOST_CHARACTERS, MOST_WORK, Fault, Unreadable
from ardoise.arithmetic.parser import Side
from ardoise.arithmetic.printer import loses_grouping, write, write_bracketed, write_step, write_value
from ardoise.arithmetic.reader import FalseStep, Likeness, Reading, readings
from ardoise.arithmetic.tokens import bare_line, only_signs
from ardoise.engine.checkpoint import checkpoint
from ardoise.games.dice.referee.dice_used import DiceFault, find_dice, is_chain
from ardoise.games.dice.referee.judgement import VERDICTS, Judgement, Question, Verdict
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.sameness import solution_key
from ardoise.games.dice.tray import CELLS, CHAINED, GAP, SLOTS

LARGEST_STORED = 10**18
WORK_BETWEEN_CHECKPOINTS = 512
NUMBERED = re.compile(r"\s*(?P<number>[1-9][0-9]{0,2})(?P<space>\s?)(?P<mark>[-–/:])\s")
# Reading a school chain as a running one, or the reverse, gives these faults: any other tells the player more.
LIKELY_MISREAD = ("not-a-die", "too-few-dice", "too-many-dice", "not-tapped")


def judge(question: Question, text: str) -> Judgement:
    """The best verdict that any reading earns. It is never `repeat`, which depends on the slate: see `with_repeats`."""
    judgement = _judge_whole(question, text)
    if judgement.verdict == "wrong" and (rest := _after_number(question, text)):
        return labelled if (labelled := _judge_whole(question, rest)).verdict == "right" else judgement
    return judgement


def _after_number(question: Question, text: str) -> str:
    """What follows a number that may be a label, though it reads as arithmetic: `1- `, `2/ ` or a target's `73 : `."""
    label = NUMBERED.match(text)
    if not label:
        return ""
    number = int(label["number"])
    is_target = label["mark"] == ":" and number > 9 and number in question.sought
    return text[label.end() :] if is_target or not label["space"] else ""


def _judge_whole(question: Question, text: str) -> Judgement:
    checkpoint()
    if question.game == "suite" and question.step not in CELLS:
        return Judgement(verdict="wrong", reason="suite-over")
    if question.game == "escargot" and (signs := only_signs(text)):
        return judge_signs(question, signs)
    found: list[Judgement] = []
    try:
        for judgement in _judge_readings(question, text):
            found.append(judgement)
            if judgement.verdict == "right" and question.game in ("suite", "escargot"):
                break  # there, no other reading is another solution
    except OutOfBudget:
        # An untried reading might be right, so no penalty. In Escargot the untried ones only leave dice out.
        if not any(judgement.verdict == "right" or question.game == "escargot" for judgement in found):
            return Judgement(verdict="unreadable", reason="too-ambiguous")
    except FalseStep as fault:
        return replace(_of_fault(fault), details=fault.details | _with_brackets(question, fault.side, fault.meant))
    except Fault as fault:
        return _of_fault(fault)
    best = max(found, key=lambda each: (VERDICTS.index(each.verdict), each.reason not in LIKELY_MISREAD))
    keys = {judgement.key for judgement in found if judgement.verdict == "right"}
    return replace(best, other_keys=tuple(sorted(keys - {best.key})))


def judge_signs(question: Question, signs: str) -> Judgement:
    """An Escargot given as its signs, each of `+-*/`. For an enigma, the missing ones are enough."""
    dice, gaps = [question.tray[cell] for cell in CHAINED], question.given.count(GAP)
    if len(signs) == gaps:
        signs = question.given.replace(GAP, "{}").format(*signs)
    if len(signs) != SLOTS:
        details: dict[str, int | str] = {"found": len(signs), "gaps": gaps} if gaps else {"found": len(signs)}
        return Judgement(verdict="unreadable", reason="gap-count" if gaps else "sign-count", details=details)
    return replace(judge(question, write(left_to_right(dice, signs))), place=None)


def judge_answers(question: Question, texts: Iterable[str]) -> tuple[Judgement, ...]:
    """A player's answers in order. In Suite, answer n is step n."""
    if question.game == "suite":
        return tuple(judge(replace(question, step=step), text) for step, text in enumerate(texts, start=1))
    return with_repeats(judge(question, text) for text in texts)


def with_repeats(slate: Iterable[Judgement]) -> tuple[Judgement, ...]:
    """The slate with its repeats marked. It may be marked again, for instance once an answer is struck out."""
    earlier: dict[str, str] = {}
    marked = []
    for judgement in slate:
        if judgement.verdict in ("right", "repeat"):
            first = next((earlier[key] for key in (judgement.key, *judgement.other_keys) if key in earlier), None)
            if first is None:
                earlier[judgement.key] = judgement.form
                judgement = replace(judgement, verdict="right", reason="right", details={})
            else:
                judgement = replace(judgement, verdict="repeat", reason="repeat", details={"earlier": first})
        marked.append(judgement)
    return tuple(marked)


def without_start(question: Question, texts: Iterable[str]) -> list[str]:
    """A Suite slate may open with its starting digit, alone on a line, which is no answer."""
    answers = list(texts)
    if question.game != "suite" or not answers or len(answers[0]) > MOST_CHARACTERS:
        return answers
    return answers[1:] if re.fullmatch(rf"{question.tray[0]} *[.,;]?", bare_line(answers[0])) else answers


def _judge_readings(question: Question, text: str) -> Iterator[Judgement]:
    try:
        yield from _within_budget(question, text)
    except OutOfBudget:
        if question.game != "suite":
            raise
        # Sixteen dice in steps apart have countless readings, which only the games with repeats must tell apart.
        yield from _within_budget(question, text, tuple if question.rules.touch == "path" else _in_any_order)


def _in_any_order(numbers: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(numbers))


class _WatchedBudget(Budget):
    """One ambiguous answer can take long enough to be worth stopping."""

    def spend(self, work: int = 1) -> None:
        if self.left % WORK_BETWEEN_CHECKPOINTS < work:
            checkpoint()
        super().spend(work)


def _within_budget(question: Question, text: str, alike: Likeness | None = None) -> Iterator[Judgement]:
    budget = _WatchedBudget(MOST_WORK)
    for reading in readings(text, budget, one_chain=question.game == "escargot", alike=alike):
        budget.spend(10 * len(reading.numbers))
        yield _judge_reading(question, reading, budget)


def _judge_reading(question: Question, reading: Reading, budget: Budget) -> Judgement:
    expression, value = reading.expression, reading.value

    def say(verdict: Verdict, reason: str, **fields: Any) -> Judgement:
        # Only numbers that are no dice reach sizes that JSON cannot hold.
        if max(abs(value.numerator), value.denominator) < LARGEST_STORED:
            fields |= {"value": value.numerator, "denominator": value.denominator}
        form = f"{write(expression)} = {write_value(value)}"
        if loses_grouping(expression):
            fields["grouped"] = f"{write_bracketed(expression)} = {write_value(value)}"
        signs = signs_in(expression)
        target = int(value) if value in question.sought else None
        return Judgement(verdict=verdict, reason=reason, form=form, signs=signs, target=target, **fields)

    try:
        cells = find_dice(question, reading, budget)
    except DiceFault as fault:
        return say("wrong", fault.reason, cells=fault.cells, apart=fault.apart, details=fault.details)
    missed = value not in question.sought
    if missed and not reading.stated:
        details = _gap(question, reading) | _with_brackets(question, reading.last, question.sought)
        return say("wrong", "no-target", cells=cells, details=details)
    if barred := _barred_step(question.rules, expression):
        reason, step = barred
        return say("barred", reason, cells=cells, details={"step": write_step(step), "sign": step.sign})
    if missed:
        return say("near", "near", cells=cells, details=_gap(question, reading))
    return say("right", "right", cells=cells, key=solution_key(question.game, question.rules, expression))


def _barred_step(rules: DiceRules, expression: Expression) -> tuple[str, Operation] | None:
    """The first step that the house rules forbid, and why."""
    for step in operations_in(expression):
        if step.sign not in rules.operations:
            return "sign-barred", step
        if not rules.zero_product and step.sign in "*/" and 0 in (value_of(step.left), value_of(step.right)):
            return "zero-product", step
        if rules.results == "whole" and ((value := value_of(step)) < 0 or value.denominator > 1):
            return "negative-step" if value < 0 else "fraction-step", step
    return None


def _with_brackets(question: Question, side: Side, meant: Collection[Exact | None]) -> dict[str, int | str]:
    """The brackets, if there are any that the game allows, with which a calculation makes what the player meant."""
    for expression, value in regroupings(side):
        if value not in meant or _barred_step(question.rules, expression):
            continue
        if question.game != "escargot" or is_chain(expression):
            return {"bracketed": write(expression), "meant": write_value(value), "first": signs_done_first(side)}
    return {}


def _gap(question: Question, reading: Reading) -> dict[str, int | str]:
    gap: dict[str, int | str] = {"value": write_value(reading.value)}
    return gap | {"target": question.sought[0]} if len(set(question.sought)) == 1 else gap


def _of_fault(fault: Fault) -> Judgement:
    verdict: Verdict = "unreadable" if isinstance(fault, Unreadable) else "wrong"
    return Judgement(verdict=verdict, reason=fault.reason, place=fault.place, details=fault.details)
