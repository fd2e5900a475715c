"""A child on the path, through the service, on a clock that the test moves."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import msgspec

from ardoise.service.service import Service
from ardoise.store import answers
from ardoise.store.database import Database, moment
from tests.service.test_service import ADA, ServiceDevice
from tests.support.devices import answer, refusal
from tests.support.progress import export

MOST_MOVES = 600


class Child(ServiceDevice):
    def __init__(self, database, runner):
        self.now, self._database, self._runner = moment(), database, runner
        super().__init__(Service(database, clock=lambda: self.now), runner, ADA)

    def be(self, name="Zoé", **more):
        self.player = self.call("POST", "/api/players", {"name": name, **more})["id"]
        return self

    def path(self, **query):
        return self.call("GET", "/api/path", player=self.player, **query)

    def begin(self, stage):
        self.code = self.call("POST", f"/api/path/{stage}", {"player": self.player})["room"]
        return self.look()

    def so_far(self):
        return self.call("GET", f"/api/rooms/{self.code}/stage")

    @property
    def state(self):
        return self._runner.run(self.service.resources.rooms.find(self.code, ADA.device)).state

    def skills_credited(self):
        """By the answers of the present room."""
        source = self.state.room.match
        with self._database.reading() as connection:
            given = answers.of_player(connection, self.player, source=source)
        return {skill for each in given for skill in each.attempt.skills}

    def solutions(self):
        board = self.look()["view"]["board"]
        rules = {name: board["rules"][name] for name in ("dice", "operations")}
        query = {"grid": "".join(map(str, board["grid"])), "targets": board["targets"], "rules": rules}
        return [each["text"] for each in self.call("POST", "/api/solve/cible", query)["solutions"]]

    def solve(self, *, hinted=False):
        """One puzzle of the practice game, and on to the next."""
        number = self.look()["view"]["round"]
        self.now += 4_000
        if hinted:
            self.play(0, {"type": "hint", "round": number})
        if self.play(0, answer(self.solutions()[0], number))["status"] == "playing":
            self.order("next", round=number)

    def finish_puzzles(self, stage, hints=0):
        self.begin(stage)
        for number in range(6):
            self.solve(hinted=number < hints)
        return self.so_far()

    def play_to_the_end(self):
        """As the expert bot would, which sees only what its seat does."""
        for _move in range(MOST_MOVES):
            room = self.look()
            if room["status"] == "finished":
                return room
            if room["view"]["phase"] == "review":
                self.order("next", round=room["view"]["round"])
                continue
            state = self.state
            move = state.table.ask(state.table.game.bot("expert"), 0, state.time(self.now))
            if move.command is not None:
                refusal(self.play, 0, msgspec.to_builtins(move.command))
            self.now += move.wait or 5_000
        raise AssertionError(f"No end: {room['view']}")


@contextmanager
def child_in(folder):
    with closing(Database(str(folder / "ardoise.db"))) as database, asyncio.Runner() as runner:
        yield Child(database, runner)


def having_finished(folder, year, count):
    """The progress file of a child who has finished the first stages of a year."""

    def play():
        with child_in(folder) as child:
            child.be(year=year)
            for number in range(1, count + 1):
                child.begin(f"{year}-{number}")
                child.play_to_the_end()
            return export(child, child.player).decode()

    with ThreadPoolExecutor() as other:  # Playwright's event loop holds this thread
        return other.submit(play).result()
