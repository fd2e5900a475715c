"""What pupils are told of the house rules that several boxes share."""

from collections.abc import Iterator

from ardoise.arithmetic.signs import SIGNS, printed
from ardoise.engine.options import Rules
from ardoise.locale import Message, _


def sign_notes(rules: Rules, *, each_needed: bool = False) -> Iterator[Message]:
    signs = str(rules["operations"])
    shown = "\u00a0".join(printed(signs))
    if each_needed:
        yield _("Use each of these signs at least once: {signs}.", signs=shown)
    elif signs != SIGNS:
        yield _("Use only these operations: {signs}.", signs=shown)
    if not rules.get("zero-product", True) and set(signs) & set("*/"):
        yield _("No × or ÷ with a zero.")
