"""A dice match for tests to play by hand, on the rulebook's grid unless they say otherwise."""

import msgspec
import pytest

from ardoise.engine.game import Joined, Left, Returned
from ardoise.engine.record import Header, Record
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Seat
from ardoise.engine.table import Table
from ardoise.games import find_game
from ardoise.games.stored import read_record
from ardoise.locale import to_json
from ardoise.puzzles.setups import make_setup

GRID = "8534/3125/6498/2607"
DICE_GAMES = ["unique-1", "unique-2", "unique-3", "calculator", "zero", "suite", "appat", "escargot"]
SUITE = [
    "5+3+1",
    "3+4+2+1",
    "4+5+2",
    "3×4",
    "(1×2×5)+3",
    "(2×5)+4",
    "5+8+2",
    "6+4+6",
    "4+6+6+1",
    "9+6+4-1",
    "8+9+2",
    "(2×6)+9-1",
    "6+0+7+8",
    "(0+9)×2+4",
    "7+9+4+3",
]
SNAIL = "-/*+-++-/++++-"
ENIGMA = {"grid": "1746/9314/2791/9565", "signs": "?/+?-+/-?/++??"}
ENIGMA_SOLVED = "+/+*-+/-+/++--"


def seat(**fields):
    return Seat("Ada", **fields)


class Play:
    """`seats` is a number of people or a list of seats. Rules are keywords, and time passes only in `wait`."""

    def __init__(self, game, seats=1, *, grid=GRID, targets=None, practice=False, level=None, seed="seed", **rules):
        seats = [seat()] * seats if isinstance(seats, int) else seats
        puzzle = grid if isinstance(grid, dict | None) else {"grid": grid, "targets": targets}
        setup = make_setup(game, players=len(seats), level=level, rules=rules, practice=practice, puzzle=puzzle)
        self.header = Header(setup, tuple(seats))
        self.table = Table.open(find_game(game), self.header, seed)
        self.entries = []
        self.now = 0
        self.wait(0)

    def _take(self, step):
        self.table, entries = step
        self.entries += entries

    def wait(self, seconds):
        self.now += round(1000 * seconds)
        self._take(self.table.settle(self.now))

    def send(self, seat, kind, **fields):
        self._take(self.table.send(seat, {"type": kind, "round": self.view()["round"], **fields}, self.now))

    def refused(self, seat, kind, **fields):
        with pytest.raises(Refusal) as caught:
            self.send(seat, kind, **fields)
        return caught.value

    def answer(self, seat, *texts):
        for text in texts:
            self.send(seat, "answer", text=text)

    def all_done(self):
        for number, each in enumerate(self.view()["seats"]):
            if each["status"] == "playing":
                self.send(number, "done")

    def go_on(self):
        self.send(self.view()["leader"], "next")

    def join(self, **fields):
        self._take(self.table.record([Joined(seat(**fields))], self.now))

    def leave(self, seat):
        self._take(self.table.record([Left(seat)], self.now))

    def come_back(self, seat):
        self._take(self.table.record([Returned(seat)], self.now))

    def view(self, seat=None):
        return to_json(self.table.view(seat))

    def me(self, seat=0):
        return self.view(seat)["me"]

    def review(self, seat=0, number=None, lang="en"):
        return to_json(self.table.game.review(self.table.state, seat, number), lang)

    def column(self, key):
        return [each[key] for each in self.view()["seats"]]

    @property
    def scores(self):
        return self.column("score")

    @property
    def phase(self):
        return self.view()["phase"]

    def replayed(self):
        """The state that the stored log leads to."""
        stored = msgspec.json.decode(msgspec.json.encode(Record(self.header, tuple(self.entries))))
        record = read_record(stored)
        return Table.open(self.table.game, record.header, "another seed").replay(record.entries).state
