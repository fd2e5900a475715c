"""What a seat sees of Cible, besides what every dice game shows."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from ardoise.games.dice.cible.marks import Mark, mark_of
from ardoise.games.dice.cible.teaching import Miss, miss, notation_in, taught, worked
from ardoise.games.dice.cible.variant import length
from ardoise.games.dice.notation import Notation, show_answer
from ardoise.games.dice.rounds import views
from ardoise.games.dice.rounds.moves import Hint
from ardoise.games.dice.rounds.state import Round, Slate, State
from ardoise.games.dice.rounds.variant import Variant
from ardoise.games.dice.tray import Tray
from ardoise.learning.methods import Picture
from ardoise.learning.skills import SKILLS
from ardoise.locale import Message


class Ended(Struct, frozen=True):
    """A puzzle that the seat has done with."""

    round: int
    mark: Mark
    calculation: str | None
    """The seat's right answer, or else the solution that it was shown."""


class Lesson(Struct, frozen=True):
    method: Message
    lines: tuple[str, ...]
    picture: Picture


class View(views.View, frozen=True, kw_only=True):
    title: Message | None = None
    """Of the skill."""
    written: bool = False
    """An answer is one written expression."""
    ended: tuple[Ended, ...] = ()
    miss: Miss | None = None
    lesson: Lesson | None = None


def view(variant: Variant, state: State, viewer: int | None) -> View:
    shown, course = views.view(variant, state, viewer), state.setup.course
    bare = replace(View(**asdict(shown)), rounds=length(state.setup), written=bool(course and course.written))
    if not state.rounds:
        return bare
    skill, slate = taught(state, state.round), None if viewer is None else state.round.slates.get(viewer)
    notation = notation_in(state)
    slates = [(played, played.slates[viewer]) for played in state.rounds if viewer in played.slates]
    return replace(
        bare,
        title=skill.title if skill else None,
        ended=tuple(_ended(played, own, notation) for played, own in slates if own.stopped is not None),
        miss=miss(slate.lines[-1], notation) if slate and slate.lines and not slate.finished else None,
        lesson=_lesson(slate.hinted.hint, state.round.tray) if slate and slate.hinted else None,
    )


def _ended(played: Round, slate: Slate, notation: Notation) -> Ended:
    shown = slate.hinted.hint.shown if slate.hinted else None
    return Ended(
        played.number, mark_of(slate), show_answer(slate.lines[-1].judgement, notation) if slate.finished else shown
    )


def _lesson(hint: Hint, tray: Tray) -> Lesson | None:
    example = worked(hint, tray)
    return Lesson(SKILLS[hint.skill or ""].method, example.lines, example.picture) if example else None
