"""A table of restless players: they play well, play nonsense, repeat themselves, come and go."""

import msgspec
from msgspec import inspect

from ardoise.engine.chance import Chance
from ardoise.engine.game import HOST, Joined, Left, Next, Returned
from ardoise.engine.record import Header
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Seat
from ardoise.engine.table import Table
from ardoise.games import find_game

TEXTS = ["1+2+3", "8x3:1=24", "9-9", "(1+", "", "+-*/+-*/+-*/+-", "2+1=3", "J", "+", "<", "é\x00", *"0123456789"]
MOST_STEPS = 20_000


class RandomPlay:
    """Iterating plays a whole match, and yields the table after each step that changed it."""

    def __init__(self, setup, seats, seed, restless_steps=150):
        self.game, self.header = find_game(setup.game), Header(setup, tuple(seats))
        self.chance, self.restless_steps = Chance(seed).fork("play"), restless_steps
        self.table, self.entries = Table.open(self.game, self.header, str(seed)).settle(0)
        self.now, self.absent, self.sent = 0, set(), []

    def __iter__(self):
        yield self.table
        restless = [self.play_well] * 6 + [self.play_nonsense] * 5 + [self.repeat, self.come_or_go, self.let_time_pass]
        if self.game.card.box == "echec":
            restless += [self.meddle] * 4
        for step in range(MOST_STEPS):
            if self.table.outcome is not None:
                return
            length, seat = self.table.length, self.chance.below(len(self.table.seats))
            if step < self.restless_steps:
                self.chance.pick(restless)(seat)
            else:
                self.press_on(seat)
            if self.table.length > length:
                yield self.table
        raise AssertionError(f"no end after {MOST_STEPS} steps: {self.table.view(None)}")

    def play_well(self, seat):
        move = self.table.ask(self.game.bot("regular" if seat % 2 else "beginner"), seat, self.now)
        if move.command is not None:
            self.send(seat, move.command)
        self.pass_time(min(move.wait or 0, 20_000))

    def play_nonsense(self, seat):
        self.send(seat, self.invent(inspect.type_info(self.chance.pick(self.game.commands)), ""))

    def meddle(self, seat):
        """The Échec moves that pass tiles between players, which chance alone would never hit on."""
        view, pick = self.table.view(seat), self.chance.pick
        other = self.chance.below(len(view.players))
        grid, give, take = view.players[other].grid, view.players[seat].rack or "0", view.players[other].rack or "0"
        faces = grid.faces()
        moves = [{"type": "offer", "to": other, "give": pick(give), "take": pick(take)}]
        moves += [{"type": "answer", "offer": offer.id, "accept": self.chance.percent(80)} for offer in view.offers]
        moves += [{"type": "take-joker", "owner": other, "cell": cell, "face": faces[cell]} for cell in grid.jokers]
        for run in list(grid.runs())[:1]:
            moves.append({"type": "dispute", "owner": other, "cell": run.cells[0], "faces": run.faces})
        for move in moves[::-1]:
            self.send(seat, move | {"round": view.round})

    def repeat(self, _seat):
        if self.sent:
            self.send(*self.chance.pick(self.sent))

    def come_or_go(self, seat):
        if self.chance.percent(15) and len(self.table.seats) < self.game.card.most_players:
            self.take(self.table.record([Joined(Seat("Late"))], self.now))
        else:
            self.take(self.table.record([Returned(seat) if seat in self.absent else Left(seat)], self.now))
            self.absent ^= {seat}

    def let_time_pass(self, _seat):
        self.pass_time(self.chance.below(10_000))

    def press_on(self, seat):
        """Seat 0 comes back, and the others may never: nobody must wait for them."""
        if seat == 0 and 0 in self.absent:
            self.take(self.table.record([Returned(0)], self.now))
            self.absent.remove(0)
        if seat not in self.absent:
            for start in ({"type": "begin", "round": self.round}, {"type": "ready"}):
                if self.table.seats[seat].in_turn:
                    self.send(seat, start)
            self.play_well(seat)
        if self.table.view(None).phase == "review":
            self.send(HOST, Next(self.round))
        self.pass_time(1000)

    @property
    def round(self):
        return self.table.view(None).round

    def invent(self, kind, name):
        """A value of the right type, and often of the right size."""
        match kind:
            case inspect.StructType():
                fields = {field.encode_name: self.invent(field.type, field.name) for field in kind.fields}
                return fields | ({kind.tag_field: kind.tag} if kind.tag else {})
            case inspect.VarTupleType():
                return [self.invent(kind.item_type, name) for _item in range(self.chance.below(3))]
            case inspect.BoolType():
                return self.chance.percent(70)
            case inspect.IntType() if name in ("round", "draw") and self.chance.percent(80):
                return getattr(self.table.view(None), name)
            case inspect.IntType():
                return self.chance.pick([0, 0, 1, 1, 2, 3, 4, 8, -1, 200, 10**12])
        return self.chance.pick(TEXTS)

    def send(self, seat, command):
        try:
            step = self.table.send(seat, command, self.now)
        except Refusal as refusal:
            refusal.to_json("fr")  # every blank must be there to fill
            return
        assert self.table.send(seat, command, self.now)[1] == step[1], "deciding twice gave other events"
        self.sent.append((seat, msgspec.to_builtins(command)))
        self.take(step)

    def pass_time(self, milliseconds):
        self.now += milliseconds
        self.take(self.table.settle(self.now))

    def take(self, step):
        self.table, entries = step
        self.entries += entries


class AlonePlay(RandomPlay):
    def come_or_go(self, seat):
        """Nobody joins a closed room."""
