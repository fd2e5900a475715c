"""Bots for the dice games. They read the board off their view, and hand in easy solutions first at a human pace."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ardoise.arithmetic.expression import Operation
from ardoise.arithmetic.printer import write
from ardoise.engine.chance import Chance
from ardoise.engine.game import Command, Move, Next, Time
from ardoise.engine.setup import BotLevel
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import judge
from ardoise.games.dice.rounds.moves import Answer, Begin, Done
from ardoise.games.dice.rounds.variant import Variant
from ardoise.games.dice.rounds.views import View
from ardoise.games.dice.rules import dice_rules
from ardoise.games.dice.solver.solution import Solution
from ardoise.games.house_rules import SECONDS


class Mind(NamedTuple):
    look: Time
    """The time that it takes to spot a solution."""
    work: Time
    """The time that it takes for each point of a solution's effort."""
    notices: int
    """Out of a hundred solutions."""
    slips: int
    """Out of a hundred answers."""


MINDS: dict[BotLevel, Mind] = {
    "beginner": Mind(look=32_000, work=3_000, notices=40, slips=10),
    "regular": Mind(look=11_000, work=1_500, notices=70, slips=0),
    "expert": Mind(look=4_000, work=700, notices=100, slips=0),
}
HURRY = 100
"""How much faster a bot thinks once every person has stopped, so that nobody sits watching it."""
GLANCE = 2_000
"""How often a thinking bot looks up, to see whether the people have stopped or a race is over."""


class Idea(NamedTuple):
    after: Time
    text: str


class DiceBot:
    def __init__(self, variant: Variant, level: BotLevel) -> None:
        self.variant = variant
        self.mind = MINDS[level]

    def play(self, view: View, now: Time, chance: Chance) -> Move:
        me = view.me
        if me is None:
            return Move()
        if me.next_at is not None:
            return Move(Next(view.round)) if now >= me.next_at else Move(wait=me.next_at - now)
        if me.status == "waiting":
            return Move(Begin(view.round))
        if me.status != "playing" or me.started is None or view.board is None:
            return Move()
        question = self.variant.question_on(view.board)
        ideas = _ideas(self.variant, self.mind, question, chance.fork("round", view.round).bits())[len(me.sheet) :]
        thought = now - me.started + (0 if view.hurry is None else (now - view.hurry) * (HURRY - 1))
        if not ideas:
            # Stopping before the people do would tell them that there is nothing left to find.
            watched = any(not seat.bot and seat.status in ("waiting", "playing") for seat in view.seats)
            return Move() if watched and view.seats[me.seat].bot else Move(Done(view.round))
        command: Command | None = None
        if ideas[0].after <= thought:
            command, ideas = Answer(view.round, ideas[0].text), ideas[1:]
        return Move(command, self._wait(view, ideas[0].after - thought if ideas else 0))

    def _wait(self, view: View, thinking: Time) -> Time:
        if view.hurry is not None:
            thinking //= HURRY
        elif self.variant.race or any(not seat.bot for seat in view.seats):
            thinking = min(thinking, GLANCE)
        return max(thinking, 1)


@lru_cache(maxsize=256)
def _ideas(variant: Variant, mind: Mind, question: Question, seed: int) -> tuple[Idea, ...]:
    """All that a bot will hand in this round, and when. In an untimed round it takes the game's usual time."""
    chance = Chance(seed)
    time_allowed = 1000 * (question.rules.seconds or dice_rules(variant.game).seconds or int(SECONDS.default))
    ideas: dict[str, Idea] = {}
    clock = 0
    for solution in _noticed(variant, mind, question, chance):
        thinking = (mind.look + mind.work * solution.effort) * variant.bot_time // 100
        texts = [solution.text]
        if chance.percent(mind.slips) and (slip := _slip(question, solution)):
            texts = [slip, solution.text] if variant.race else [slip]  # in a race it is told at once, and tries again
        for text in texts:
            clock += thinking * chance.between(60, 140) // 100
            if clock >= time_allowed:
                return tuple(ideas.values())
            ideas.setdefault(text, Idea(clock, text))
    return tuple(ideas.values())


def _noticed(variant: Variant, mind: Mind, question: Question, chance: Chance) -> Iterator[Solution]:
    solutions = variant.solve(question).solutions
    if variant.race:
        yield from variant.route(solutions)
        return
    nearest = {solution.value: solution for solution in reversed(variant.nearest(question))}
    for solution in [*solutions, *([] if solutions else reversed(nearest.values()))]:
        if chance.percent(mind.notices):
            yield solution


def _slip(question: Question, solution: Solution) -> str | None:
    """The solution with another last sign, if that makes it plainly wrong."""
    last = solution.expression
    if isinstance(last, int):
        return None
    slipped = Operation(last.left, "-" if last.sign == "+" else "+", last.right)
    text = f"{write(slipped)} = {solution.value}"
    return text if judge(question, text).verdict == "wrong" else None
