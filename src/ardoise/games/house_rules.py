"""House rules that several boxes share. A game changes a default with `msgspec.structs.replace`."""

from ardoise.arithmetic.signs import SIGNS
from ardoise.engine.options import Option
from ardoise.locale import _

SECONDS = Option(
    name="seconds", kind="number", default=180, low=1, high=3600, zero=_("untimed"), label=_("Seconds in the hourglass")
)
GOAL = Option(name="goal", kind="number", default=100, low=1, high=1000, label=_("Points that end the match"))
ROUNDS = Option(name="rounds", kind="number", default=20, low=1, high=100, zero=_("no limit"), label=_("Most rounds"))
OPERATIONS = Option(name="operations", kind="signs", default=SIGNS, label=_("Allowed signs"))
ZERO_PRODUCT = Option(name="zero-product", kind="switch", default=True, label=_("Allow × and ÷ with a zero"))
ENIGMA = Option(
    name="enigma",
    kind="switch",
    default=False,
    label=_("Enigma"),
    help=_("Short, with no clock and only one solution."),
)
