"""A whole box in one file, as docs/architecture.md describes it: the first to add up a 2×2 tray wins."""

from msgspec import Struct
from msgspec.structs import replace

from ardoise.engine.game import Card, Command, Event, Move, Outcome, Performance
from ardoise.engine.options import Option
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Setup
from ardoise.games.box import Box
from ardoise.games.code_rules import CodeRule
from ardoise.games.presentation.paper import Exercise, Key
from ardoise.games.presentation.picture import Picture
from ardoise.games.presentation.terminal import Figure, verdict
from ardoise.games.presentation.wall import Poster, Reveal
from ardoise.locale import _

HIGHEST = Option(name="highest", kind="number", default=6, low=1, high=9, label=_("Highest die"))


def dice_of(grid):
    if len(digits := str(grid).replace("/", "")) != 4 or not digits.isdigit():
        raise Refusal("bad-grid", _("A grid has four digits."))
    return [int(digit) for digit in digits]


def puzzle_of(dice):
    return {"grid": "{}{}/{}{}".format(*dice)}


def total(grid):
    return sum(dice_of(grid))


def picture(grid):
    return Picture("tray", tuple(map(str, dice_of(grid))), 2)


class Say(Command, frozen=True, tag="say"):
    total: int


class Dealt(Event, frozen=True, tag="dealt"):
    grid: str


class Won(Event, frozen=True, tag="won"):
    seat: int


class State(Struct, frozen=True):
    setup: Setup
    seats: int
    grid: str | None = None
    winner: int | None = None


class View(Struct):
    grid: str | None


class Review(Struct):
    puzzle: dict


class Total:
    commands, events = (Say,), (Dealt, Won)

    def __init__(self, box):
        title, line = _("Grand total"), _("Add up four dice.")
        self.card = Card(
            id="total", box=box.id, title=title, line=line, most_players=4, options=(HIGHEST,), offers=box.offers
        )

    def preset(self, level, year, players):
        return level or "easy", {}

    def deal(self, setup, chance, players=1):
        return puzzle_of([chance.below(setup.rules["highest"]) + 1 for _die in range(4)])

    def read_puzzle(self, given, setup, chance):
        return puzzle_of(dice_of(given.get("grid")))

    def pack(self, puzzle, rules, digits):
        for die in dice_of(puzzle["grid"]):
            digits.put(die, base=10)

    def unpack(self, digits, rules):
        return puzzle_of([digits.take(base=10) for _die in range(4)])

    def start(self, setup, seats):
        return State(setup, len(seats))

    def decide(self, state, seat, command, now, chance):
        if command.total != total(state.grid):
            raise Refusal("wrong", _("Count again."))
        return [Won(seat)]

    def deadline(self, state):
        return None if state.grid else 0

    def expire(self, state, now, chance):
        return [Dealt((state.setup.puzzle or self.deal(state.setup, chance))["grid"])]

    def apply(self, state, event):
        if isinstance(event, Dealt):
            return replace(state, grid=event.grid)
        return replace(state, winner=event.seat) if isinstance(event, Won) else state

    def view(self, state, viewer):
        return View(state.grid)

    def review(self, state, viewer, round_number):
        return Review({"grid": state.grid})

    def outcome(self, state):
        if state.winner is None:
            return None
        scores = tuple(int(seat == state.winner) for seat in range(state.seats))
        return Outcome(scores, (state.winner,), tuple(Performance(score=score) for score in scores))

    def so_far(self, state):
        return None

    def bot(self, level):
        return self

    def play(self, view, now, chance):
        return Move(Say(total(view.grid)))


class Solved(Struct):
    total: int


class Checked(Struct):
    all_right: bool


class Presentation:
    KEY = "total"

    def show_dealt(self, puzzle):
        return Figure(picture(puzzle["grid"]), [])

    def show_solved(self, query, solved):
        yield Figure(picture(query.grid), [_("It makes {total}.", total=solved.total)])

    def show_checked(self, query, checked):
        yield verdict("right" if checked.all_right else "wrong")

    def exercise(self, opened):
        return Exercise(instruction=_("Add up the dice."), picture=picture(opened.puzzle["grid"]))

    def key(self, opened, kit, most):
        grid = opened.puzzle["grid"]
        return Key(_("One answer."), picture(grid), [f"Total {total(grid)}"])

    def live(self, opened, happened, kit):
        return View(opened.puzzle["grid"])

    def poster(self, opened, kit):
        grid = opened.puzzle["grid"]
        return Poster(pictures=[picture(grid)], targets=[], reveals=[Reveal(f"Total {total(grid)}")])


class TinyBox(Box):
    id = "tiny"
    title = "Tiny"
    offers = ("solve", "check", "print", "project", "series")

    def game(self, game):
        return Total(self)

    def code_rules(self, game):
        return {"highest": CodeRule(0, 6, range(10))}

    def solve(self, query):
        return Solved(total(query.grid))

    def check(self, query):
        return Checked(query.answers == (str(total(query.grid)),))

    def command_behind(self, table, event):
        return Say(total(table.state.grid)) if isinstance(event, Won) else None

    def rate(self, setup, puzzle):
        return total(puzzle["grid"])

    def terminal(self):
        return Presentation()

    paper = wall = terminal


BOX = TinyBox()
