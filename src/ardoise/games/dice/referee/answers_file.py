"""Cutting the text of an answers file into answers: a line each, unless it lists several or several make one."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from ardoise.arithmetic.limits import MOST_CHARACTERS
from ardoise.arithmetic.tokens import bare_line, letter_of, only_signs
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.referee.judgement import Judgement, Question
from ardoise.games.dice.referee.judging import judge, without_start
from ardoise.games.dice.rules import dice_in_an_answer
from ardoise.locale import _

LINE_END = re.compile("[\n\r\v\f\x85\u2028\u2029]")
MOST_IN_A_FILE = 100_000
"""Lines and commas."""
COMMA = re.compile("[,，]")
CALCULATION = re.compile(r"[0-9)\]] *[-+*/xX(\[]")
# A later line can use a result or add a die, but it cannot mend any other fault of the text.
MENDABLE = ("unused-step",)

Judge = Callable[[Question, str], Judgement]


def read_answers(question: Question, text: str) -> list[str]:
    """The answers of a whole file."""
    if text.count(",") + len(LINE_END.findall(text.strip())) >= MOST_IN_A_FILE:
        raise Refusal(
            "bad-file", _("A file may hold at most {most} answers. Split it into several.", most=MOST_IN_A_FILE)
        )
    return split_answers(question, "\n".join(part for line in LINE_END.split(text) for part in unlist(question, line)))


def unlist(question: Question, line: str, judge: Judge = judge) -> list[str]:
    """A line cut at the commas that part its answers, but not at a decimal comma or after a mere step.

    The parts are lines for `split_answers`, which joins again those that make one long calculation.
    """
    first, *others = COMMA.split(line)
    if not others or len(line) > MOST_CHARACTERS or only_signs(line) or _is_true(judge(question, line)):
        return [line]
    parts = [first]
    for part in others:
        if _goes_on(question, parts[-1], part, judge):
            parts[-1] += f",{part}"
        else:
            parts.append(part)
    return parts


def _goes_on(question: Question, before: str, after: str, judge: Judge) -> bool:
    if not all(CALCULATION.search(bare_line(part)) for part in (before, after)):
        return not _stands(judge(question, after))
    so_far = judge(question, before)
    if so_far.target is not None:
        return False
    if so_far.reason == "too-few-dice":
        return True
    is_fraction = so_far.denominator > 1 or "/" in str(so_far.details.get("value"))
    is_taken_up = str(so_far.value) in re.findall("[0-9]+", bare_line(after).partition("=")[0])
    return (is_fraction or is_taken_up) and not _stands(judge(question, after))


def _is_true(judgement: Judgement) -> bool:
    return judgement.verdict not in ("wrong", "unreadable")


def split_answers(question: Question, text: str, judge: Judge = judge) -> list[str]:
    """Groups lines into answers, and cuts none. `judge` may be a memoised one.

    Blank lines count for nothing, and neither does the starting digit of a Suite.
    """
    lines = without_start(question, _lines(text))
    answers: list[str] = []
    start = 0
    most = dice_in_an_answer(question.game, question.rules)[-1]
    while start < len(lines):
        run = _run(replace(question, step=len(answers) + 1), lines[start : start + most], judge)
        following = replace(question, step=len(answers) + 2)
        end = start + len(run)
        while end < len(lines) and _restates(lines[end - 1], lines[end], following, judge):
            end += 1
        answers.append("\n".join(lines[start:end]))
        start = end
    return answers


def _restates(before: str, line: str, question: Question, judge: Judge) -> bool:
    """At school each line of a chain repeats `A =`. One that is an answer by itself is left alone."""
    return letter_of(line) == letter_of(before) != "" and not _stands(judge(question, line))


def _lines(text: str) -> list[str]:
    """Each with the lines starting with `=` that continue it."""
    lines: list[list[str]] = []
    for line in LINE_END.split(text):
        bare = bare_line(line)
        if bare.startswith("=") and lines:
            lines[-1].append(line.strip())
        elif bare:
            lines.append([line.strip()])
    return ["\n".join(parts) for parts in lines]


def _run(question: Question, lines: list[str], judge: Judge) -> list[str]:
    """The shortest run from the first line that reaches a target, or else that line alone.

    A run with good dice comes first. One with bad dice is still a single mistake, unless it would swallow a line that
    stands on its own.
    """
    with_bad_dice: list[str] = []
    for length in range(1, len(lines) + 1):
        judgement = judge(question, "\n".join(lines[:length]))
        if _stands(judgement):
            return lines[:length]
        if judgement.target is not None and not with_bad_dice:
            with_bad_dice = lines[:length]
        if (not judgement.form and judgement.reason not in MENDABLE) or _is_dead_end(judgement, lines[length:]):
            break
    if any(_stands(judge(question, line)) for line in with_bad_dice[1:]):
        return lines[:1]
    return with_bad_dice or lines[:1]


def _is_dead_end(judgement: Judgement, later: list[str]) -> bool:
    """No later line holds its result, so every longer run would leave a step unused."""
    value = judgement.exact
    if not isinstance(value, int):
        return False
    digits = str(abs(value))
    return not any(digits in bare_line(line).replace(" ", "") for line in later)


def _stands(judgement: Judgement) -> bool:
    return judgement.target is not None and judgement.verdict != "wrong"
