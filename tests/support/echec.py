"""Échec aux Maths in tests: a table with a stacked pile, and laying lines in a browser."""

from msgspec import to_builtins
from msgspec.structs import replace

from ardoise.engine.chance import Chance
from ardoise.engine.record import Header
from ardoise.engine.setup import Seat
from ardoise.engine.table import Table
from ardoise.games.echec.game import ECHEC
from ardoise.games.echec.grid import SIZE, Grid
from ardoise.games.echec.tiles import DRAW, in_order, whole_pile, without
from ardoise.locale import to_json
from ardoise.puzzles.setups import make_setup
from tests.support.browser import snapshot


class Stacked:
    """A match whose first round deals each seat the given tiles, in order. Every event must conserve the tiles."""

    def __init__(self, *hands, rules=None, practice=False, handicaps=None):
        setup = make_setup("echec", players=len(hands), rules=rules, practice=practice)
        seats = [Seat(f"Player {seat}", handicap=(handicaps or {}).get(seat, {})) for seat in range(len(hands))]
        self.table, self.now, self.box = Table.open(ECHEC, Header(setup, seats), "seed"), 0, whole_pile(setup.kit.echec)
        dealt, drawn = ECHEC.expire(self.table.state, 0, Chance("seed"))
        pile = "".join(hand[start : start + DRAW] for start in range(0, len(hands[0]), DRAW) for hand in hands)
        self.record(replace(dealt, pile=pile, aside=without(self.box, pile)), drawn)

    def record(self, *events):
        return self._take(self.table.record(events, self.now))

    def send(self, seat, kind, **fields):
        """Fills in the round, and the draw where one is needed. Returns the kinds of the events."""
        state = self.table.state
        usual = {"type": kind, "round": state.round} | ({"draw": state.draw} if kind in ("call", "stuck") else {})
        return self._take(self.table.send(seat, usual | fields, self.now))

    def lay(self, seat, *rows, jokers=()):
        return self.send(seat, "lay", grid=to_builtins(Grid(rows, tuple(jokers))))

    def all_stuck(self):
        return [self.send(seat, "stuck") for seat, player in enumerate(self.table.state.players) if player.present][-1]

    def play_out(self):
        while self.table.state.phase == "playing":
            self.all_stuck()

    def wait(self, milliseconds):
        self.now += milliseconds
        return self._take(self.table.settle(self.now))

    def view(self, seat=None):
        return to_json(self.table.view(seat))

    def each(self, key):
        return [player[key] for player in self.view()["players"]]

    def review(self, seat, round_number=None):
        return to_json(ECHEC.review(self.table.state, seat, round_number))

    def _take(self, step):
        after, entries = step
        for entry in entries:
            self.table = self.table.replay([entry])
            assert every_tile(self.table.state) == in_order(self.box)
            assert not any(without(player.grid.tiles(), player.tiles) for player in self.table.state.players)
        assert self.table == after
        return [to_builtins(entry.event)["type"] for entry in entries]


def cell(page, row, col):
    return page.locator(f'.ec-frame [data-cell="{row * SIZE + col}"]')


def tap_line(page, faces, at=None):
    """Lays a line by touch, a tap per tile: at the cursor, or from `at`, a row and a column."""
    if at and "cursor" not in cell(page, *at).get_attribute("class"):
        cell(page, *at).tap()
    for face in faces:
        box = page.locator(f'[data-face="{face}"]').bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def rows_shown(page):
    """The player's grid as the page draws it, in the server's spelling."""
    faces = page.locator(".ec-frame [data-cell]").all_text_contents()
    plain = str.maketrans("−×÷", "-*/")
    return list(Grid.of({place: face.translate(plain) for place, face in enumerate(faces) if face}).rows)


def settled(page):
    """Waits until the server has answered every command of the page, and returns the room."""
    outbox = f"ardoise:draft:{page.url.split('/')[-1]}:outbox"
    page.wait_for_function("(outbox) => !JSON.parse(localStorage.getItem(outbox))?.value.length", arg=outbox)
    return snapshot(page)


def every_tile(state):
    return in_order(state.pile + state.aside + "".join(player.tiles for player in state.players))
