"""The one interface behind which every game sits."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final, Literal, Protocol, TypeVar

from msgspec import Struct, field

from ardoise.engine.chance import Chance
from ardoise.engine.digits import DigitReader, DigitWriter
from ardoise.engine.options import Option, Rules
from ardoise.engine.setup import LEVEL_NAMES, BotLevel, Level, Puzzle, Seat, Setup, Year
from ardoise.locale import Message, _

if TYPE_CHECKING:  # a bare `Game` is any game. Python 3.11's own type variables take no default.
    import typing_extensions

    State = typing_extensions.TypeVar("State", default=Any)
    Deal = typing_extensions.TypeVar("Deal", bound=Puzzle, default=Any)
else:
    State, Deal = TypeVar("State"), TypeVar("Deal")

Time = int
"""Match time, in milliseconds. A pause stops it, so no game knows about pauses."""

HOST: Final = -1
"""The seat number of a room's host acting as such. Only `Next` reaches a game from it."""


class Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """What a seat asks for. Subclasses set a `tag`."""


class Next(Command, frozen=True, tag="next"):
    """Leave the review of `round` and play on. Naming the round makes a second tap harmless."""

    round: int


class Event(Struct, frozen=True, tag_field="type"):
    """What was drawn or judged. Events are stored for ever: they hold codes and numbers, never a `Message`."""

    @property
    def deals(self) -> object:
        """Equal for the first events of two matches on one puzzle. Only a game where a given puzzle can set a record
        needs to say."""
        return None


class Joined(Event, frozen=True, tag="joined"):
    """A new seat, numbered after the others. It plays from the next round."""

    seat: Seat


class Left(Event, frozen=True, tag="left", omit_defaults=True):
    """Nobody may wait for this seat any more. It keeps its points."""

    seat: int
    removed: bool = False
    """By the host. Until it returns, the seat wins nothing and its points end no match."""


class Returned(Event, frozen=True, tag="returned"):
    seat: int


class Performance(Struct, frozen=True, kw_only=True):
    """What one seat's progress page keeps of a match."""

    record: str | None = None
    """The record that the score stands for, such as "limit=11"; None after a hint, an undo or a handicap."""
    score: int
    milliseconds: Time = 0
    """Breaks a tie between equal scores."""
    accuracy: dict[str, tuple[int, int]] = {}
    """For each of + - * /, how many calculations with that sign were right, and how many were handed in.
    What a hint gave away is left out."""
    played: bool = True
    """False for a seat that only watched."""
    helped: bool = False
    """By a hint or an undo."""
    earned: bool = True
    """False when there is nothing to be proud of, even in a win."""


class Outcome(Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    performances: tuple[Performance, ...]


Offer = Literal["solve", "check", "print", "kit", "project", "series", "mark", "enigma"]
"""What can be done with a game besides playing it. A "kit" is its pieces, printed to be cut out. An "enigma" is a
short, untimed puzzle with exactly one solution, which the house rule of that name asks for."""


class Card(Struct, frozen=True, kw_only=True):
    """What the lid of the box says."""

    id: str
    box: str
    title: Message
    line: Message
    most_players: int
    options: tuple[Option, ...]
    handicaps: tuple[Option, ...] = ()
    handicap_name: Message = field(default_factory=lambda: _("Handicap"))
    """What players call a seat's own rules."""
    first_year: Year = "CP"
    """The youngest that it suits. An earlier year is accepted, and plays it as this one does."""
    lowest_wins: bool = False
    passes_round: bool = True
    """Whether several players can share one device."""
    offers: tuple[Offer, ...] = ()
    most_on_a_page: int = 4
    rulebook_level: Message = field(default_factory=lambda: LEVEL_NAMES["rulebook"])
    """What players call the level `rulebook`."""


class Move(Struct, frozen=True):
    """What a bot does on waking: a command or nothing, then a wait in milliseconds.

    With no wait, the bot sleeps until something else happens in the match.
    """

    command: Command | Mapping[str, object] | None = None
    wait: Time | None = None


class Bot(Protocol):
    """A player that sees a seat's view and nothing else.

    Built-in bots remember nothing between calls, so any server process can wake them: `chance` is the same at every
    call for a seat, and a bot forks it by round to find its plan again.
    """

    def play(self, view: Any, now: Time, chance: Chance) -> Move: ...


class Game(Protocol[State, Deal]):
    """A game's rules as pure functions of an immutable state, which only the game itself looks into."""

    @property
    def card(self) -> Card: ...

    @property
    def commands(self) -> tuple[type[Command], ...]: ...

    @property
    def events(self) -> tuple[type[Event], ...]:
        """The game's own events. `apply` also gets `Joined`, `Left` and `Returned`."""

    def preset(self, level: Level | None, year: Year | None, players: int) -> tuple[Level, Rules]:
        """The level to play, and the rules that it, the school year and the number of players stand for."""

    def deal(self, setup: Setup, chance: Chance, players: int = 1) -> Deal:
        """A new puzzle at the setup's level. Where players share the pieces out, it is one player's share."""

    def read_puzzle(self, given: Mapping[str, object], setup: Setup, chance: Chance) -> Deal:
        """A position that somebody typed in, checked. What it leaves out, such as a bag's order, is drawn."""

    def pack(self, puzzle: Deal, rules: Rules, digits: DigitWriter) -> None:
        """Writes a puzzle into its code. What a released version writes, every later one must read."""

    def unpack(self, digits: DigitReader, rules: Rules) -> Deal: ...

    def start(self, setup: Setup, seats: Sequence[Seat]) -> State:
        """The state before anything is drawn. Its deadline is 0, so that `expire` deals."""

    def decide(self, state: State, seat: int, command: Any, now: Time, chance: Chance) -> Sequence[Event]:
        """What a command causes; raises `Refusal`. What takes more than a few milliseconds is marked `slow`."""

    def deadline(self, state: State) -> Time | None:
        """When `expire` has something to do. A time already past means at once."""

    def expire(self, state: State, now: Time, chance: Chance) -> Sequence[Event]: ...

    def apply(self, state: State, event: Any) -> State:
        """The next state. It judges and draws nothing, so a later fix to a rule cannot change a stored result."""

    def view(self, state: State, viewer: int | None) -> Struct:
        """What a seat, or a spectator, may see. It is built after every change, so it solves nothing."""

    def review(self, state: State, viewer: int | None, round_number: int | None) -> Struct:
        """A finished round explained, the latest by default. It may be slow; raises `Refusal` if it comes too soon."""

    def outcome(self, state: State) -> Outcome | None: ...

    def so_far(self, state: Any) -> Outcome | None:
        """Between two rounds, how the match stands, with no winner. At any other time, None."""

    def bot(self, level: BotLevel) -> Bot: ...
