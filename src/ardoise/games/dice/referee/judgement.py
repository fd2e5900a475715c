"""What the referee is asked, and what it says. A judgement holds codes and numbers only, for events to store."""

from typing import Literal

from msgspec import Struct

from ardoise.arithmetic.expression import Exact, calculate
from ardoise.games.dice.rules import DiceRules
from ardoise.games.dice.tray import SPIRAL, Tray

Verdict = Literal["unreadable", "wrong", "barred", "near", "repeat", "right"]
VERDICTS: tuple[Verdict, ...] = ("unreadable", "wrong", "barred", "near", "repeat", "right")
"""From the worst to the best."""


class Question(Struct, frozen=True, kw_only=True):
    game: str
    rules: DiceRules
    tray: Tray = ()
    targets: tuple[int, ...] = ()
    """Those of a hunt, or the baits. Suite and Escargot read theirs on the tray."""
    dice: tuple[int, ...] = ()
    """In Appât, the digits that the player holds."""
    cells: tuple[int, ...] = ()
    """Where those dice lie, if on a tray."""
    step: int = 1
    """In Suite, the step to make, which is also the cell of its base die."""
    tapped: tuple[int, ...] = ()
    """The cells of an answer made by tapping, in written order. No others may stand for its digits."""
    given: str = ""
    """The signs of an Escargot enigma, with `?` for a gap."""

    @property
    def sought(self) -> tuple[int, ...]:
        """The results that make an answer right."""
        if self.game == "suite":
            return (self.tray[0] + self.step,)
        if self.game == "escargot":
            return (self.tray[SPIRAL[-1]],)
        return (0,) if self.game == "zero" else self.targets


class Judgement(Struct, frozen=True, kw_only=True, omit_defaults=True):
    verdict: Verdict
    reason: str
    form: str = ""
    """The calculation in correct form, with its result. Empty if the text holds no true one."""
    grouped: str = ""
    """The same with every bracket, where `form` does not keep its steps."""
    value: int | None = None
    denominator: int = 1
    target: int | None = None
    """The target that it reaches."""
    signs: str = ""
    """In the order in which they are worked out."""
    cells: tuple[int, ...] = ()
    """The dice to light, in written order."""
    apart: tuple[int, ...] = ()
    """Two of them that should touch and do not."""
    key: str = ""
    other_keys: tuple[str, ...] = ()
    """The other solutions that a right answer could be read as."""
    place: tuple[int, int] | None = None
    """The characters at fault: from the first up to, but not including, the second."""
    details: dict[str, int | str] = {}
    """What the explanation of `reason` needs."""

    @property
    def exact(self) -> Exact | None:
        return None if self.value is None else calculate(self.value, "/", self.denominator)

    @property
    def step(self) -> str:
        """The step at fault, if there is one."""
        return str(self.details.get("step", ""))

    @property
    def handed_back(self) -> bool:
        """In play, such an answer is returned for correction and costs nothing."""
        return self.verdict in ("unreadable", "barred")
