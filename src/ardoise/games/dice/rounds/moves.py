"""What players ask for in a dice game, and the events that record it."""

from msgspec import Struct

from ardoise.engine.game import Command, Event, Next, Time
from ardoise.games.dice.enigma.reasoning import Deduction
from ardoise.games.dice.puzzle import DicePuzzle
from ardoise.games.dice.referee.judgement import Judgement


class Answer(Command, frozen=True, tag="answer"):
    round: int
    text: str
    cells: tuple[int, ...] = ()
    """The dice that were tapped, in written order. A typed answer has none."""


class Strike(Command, frozen=True, tag="strike"):
    """Takes back the answer with this id, while verdicts are hidden."""

    round: int
    answer: int


class Done(Command, frozen=True, tag="done"):
    round: int


class Begin(Command, frozen=True, tag="begin"):
    """A seat that plays in turn has the device, and starts its own clock."""

    round: int


class AskHint(Command, frozen=True, tag="hint"):
    round: int
    signs: str = ""
    """In an Escargot, the player's own signs so far, with `?` for an empty slot."""


class Hint(Struct, frozen=True, kw_only=True):
    """As much of one solution as its stage gives away: the dice, then the first step, then the whole."""

    stage: int
    target: int
    cells: tuple[int, ...]
    step: str | None = None
    text: str | None = None
    shown: str | None = None
    """`text` with its result, as the school year writes it."""
    signs: str | None = None
    """The first signs of an Escargot. In an enigma, all that are known so far, with `?` for the others."""
    near: bool = False
    """The real target has no solution, and `target` is the nearest result."""
    skill: str | None = None
    """In Cible, the skill whose method it teaches."""
    slot: int | None = None
    """In an enigma, the gap that it is about."""
    deduction: Deduction | None = None
    """How that gap is filled. A view gives it in words instead."""


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What one seat's slate earned."""

    answers: tuple[int, ...] = ()
    """The points of each answer."""
    nearest: tuple[int, ...] = ()
    """The places on the slate of the answers that scored as the nearest."""
    bonus: int = 0
    """Points that no single answer earned: the best total, a place, a round won."""
    place: int = 1

    @property
    def points(self) -> int:
        return sum(self.answers) + self.bonus


class Dealt(Event, frozen=True, tag="dealt"):
    at: Time
    leader: int | None
    puzzle: DicePuzzle
    hands: tuple[tuple[int, ...], ...] | None = None
    """In Appât, the cells that each seat holds. A seat with none sits the round out."""


class Tipped(Event, frozen=True, tag="tipped"):
    """The next turn of an Appât round starts."""

    at: Time
    leader: int | None


class Began(Event, frozen=True, tag="began"):
    seat: int
    at: Time


class Answered(Event, frozen=True, tag="answered"):
    seat: int
    at: Time
    text: str
    judgement: Judgement
    finishes: bool = False
    """The answer completes a Suite or an Escargot."""


class Struck(Event, frozen=True, tag="struck"):
    seat: int
    answer: int


class Hinted(Event, frozen=True, tag="hinted"):
    seat: int
    hint: Hint
    key: str | None
    """The solution hinted at, or None if any right answer spends the hint."""


class Stopped(Event, frozen=True, tag="stopped"):
    seats: tuple[int, ...]
    at: Time


class Closed(Event, frozen=True, tag="closed"):
    at: Time
    results: tuple[Result | None, ...]
    """By seat; None for a seat that did not play."""
    winners: tuple[int, ...] | None
    """None while the match goes on."""


COMMANDS = (Answer, Strike, Done, Begin, AskHint, Next)
EVENTS = (Dealt, Tipped, Began, Answered, Struck, Hinted, Stopped, Closed)
