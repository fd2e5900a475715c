"""House rules: what a game lets players change, and the reading of what they ask for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeVar

from msgspec import Struct

from ardoise.arithmetic.signs import SIGNS, plain_signs
from ardoise.engine.refusal import Refusal
from ardoise.locale import LANGUAGES, Language, Message, _, listing

Value = bool | int | str
Rules = dict[str, Value]
Choice = TypeVar("Choice", bound=str)

YES = {"true", "yes", "on", "1", "oui", "vrai"}
NO = {"false", "no", "off", "0", "non", "faux"}


class Option(Struct, frozen=True, kw_only=True):
    """One house rule. The app draws its control from this."""

    name: str
    kind: Literal["switch", "number", "choice", "signs"]
    default: Value
    label: Message
    help: Message | None = None
    low: int = 0
    high: int = 0
    zero: Message | None = None
    """What 0 means, when it is allowed below `low` or is no mere quantity: "untimed", "no limit"."""
    choices: dict[str, Message] = {}
    always_shown: bool = False
    """It is what a level means, so a summary of the rules states it even at its default."""

    def read(self, given: object) -> Value:
        """The value that `given` stands for, whether it came as JSON or was typed on a command line."""
        text = str(given).strip().lower()
        if self.kind == "switch" and text in YES | NO:
            return text in YES
        if self.kind == "number" and re.fullmatch(r"-?[0-9]{1,9}", text) and self._allows(int(text)):
            return int(text)
        if self.kind == "choice" and text in self.choices:
            return text
        if self.kind == "signs" and (signs := set(plain_signs(text)) - set(" ,")) and signs <= set(SIGNS):
            return "".join(sign for sign in SIGNS if sign in signs)
        message = _(
            "{name} cannot be “{given}”. {expected}", name=self.name, given=text[:40], expected=self._expected()
        )
        raise Refusal("bad-rule", message, rule=self.name)

    def _allows(self, number: int) -> bool:
        return self.low <= number <= self.high or (number == 0 and self.zero is not None)

    def _expected(self) -> Message:
        if self.kind == "number" and self.zero is not None and self.low > 0:
            return _("It takes 0, or a whole number from {low} to {high}.", low=self.low, high=self.high)
        if self.kind == "number":
            return _("It takes a whole number from {low} to {high}.", low=self.low, high=self.high)
        if self.kind == "signs":
            return _("It takes one or more of the signs + - * /.")
        return _("Its values are {values}.", values=listing(self.choices or ["true", "false"]))


def rule_name(spelling: object) -> str:
    return str(spelling).strip().lower().replace("_", "-")


def read_rules(options: Iterable[Option], given: Mapping[str, object]) -> Rules:
    """Only the rules that were given, each checked."""
    known = {option.name: option for option in options}
    rules: Rules = {}
    for spelling, value in given.items():
        name = rule_name(spelling)
        if name not in known:
            message = _("There is no rule “{name}” here. The rules are {names}.", name=name[:40], names=listing(known))
            raise Refusal("unknown-rule", message)
        rules[name] = known[name].read(value)
    return rules


def resolve_rules(options: Iterable[Option], *layers: Rules) -> Rules:
    """Every rule: its default, unless one of the layers sets it. Later layers win."""
    options = tuple(options)
    rules = {option.name: option.default for option in options}
    for layer in layers:
        rules |= read_rules(options, layer)
    return rules


def read_choice(name: str, given: object, choices: Sequence[Choice]) -> Choice | None:
    """
    >>> from ardoise.engine.setup import YEARS
    >>> read_choice("year", " cm1", YEARS), read_choice("year", "6ème", YEARS)
    ('CM1', '6e')
    """
    if given is None:
        return None
    text = str(given).strip().lower()
    for choice in choices:
        if choice.lower() == text.replace("ème", "e").replace("eme", "e"):
            return choice
    expected = _("Its values are {values}.", values=listing(choices))
    raise Refusal(
        f"bad-{name}", _("{name} cannot be “{given}”. {expected}", name=name, given=text[:40], expected=expected)
    )


def read_language(given: object) -> Language:
    return read_choice("lang", given, LANGUAGES) or "en"
