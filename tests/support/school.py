"""A class and the devices around it, on a service with no server: `school` is a fixture."""

import asyncio
import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from typing import Any

import httpx

from ardoise.service.limits import Caller
from ardoise.service.service import Service
from ardoise.store.database import Database, moment
from tests.support.devices import PUZZLE, Device, answer

PUPILS: list[tuple[str, str | None]] = [("Léa", "CE1"), ("Tom", "CE1"), ("Inès", "CE2"), ("Léa", "CE2")]


class ServiceDevice(Device):
    """Its requests go straight to a service."""

    def __init__(self, service: Service, runner: asyncio.Runner, caller: Caller | None = None) -> None:
        def respond(request: httpx.Request) -> httpx.Response:
            asked = service.answer(self.caller, request.method, request.url.raw_path.decode(), request.content)
            status, headers, body = runner.run(asked)
            return httpx.Response(status, headers=headers, content=body)

        self.url, self.code, self.heard = "http://service", "", []
        self.http = httpx.Client(transport=httpx.MockTransport(respond), trust_env=False)
        self.service, self.caller = service, caller or Caller("school", secrets.token_hex(16))
        self._runner = runner

    def first_message(self, address: str) -> Any:
        """Opens a room's conversation, and hangs up."""
        told: list[str] = []

        async def hang_up() -> None: ...

        async def send(text: str) -> None:
            told.append(text)

        self._runner.run(self.service.converse(self.caller, address, hang_up, send))
        return json.loads(told[0])


class School:
    """A class of two years with two Léas. Each device but the teacher's is made when it is first used.

    `new_device` may give those of a real server: `School(lambda: Device(url))`.
    """

    db: str
    service: Service
    ahead = 0
    """Milliseconds added to the service's clock."""

    def __init__(
        self, new_device: Callable[[], Device], pupils: list[tuple[str, str | None]] = PUPILS, name: str = "Les Hiboux"
    ) -> None:
        self.new_device, self.teacher = new_device, new_device()
        listed = [{"name": name, "year": year} for name, year in pupils]
        made = self.teacher.call("POST", "/api/classes", {"name": name, "pupils": listed})
        self.id, self.key, self.pupils = made["id"], made["key"], made["pupils"]
        self.path = f"/api/classes/{self.id}"
        self.ids = [pupil["id"] for pupil in self.pupils]

    def look(self) -> Any:
        return self.teacher.call("GET", self.path)

    def file(self, **query: str) -> bytes:
        return self.teacher.http.get(f"{self.teacher.url}{self.path}/export", params=query).raise_for_status().content

    def with_card(self, number: int) -> Device:
        """A new device that has shown the card of `pupils[number]`."""
        device = self.new_device()
        device.call("POST", "/api/cards", {"card": self.pupils[number]["card"]})
        return device

    def with_key(self, role: str, label: str = "") -> Device:
        device = self.new_device()
        device.call("POST", "/api/keys", {"key": self.key, "role": role, "label": label})
        return device

    @cached_property
    def pupil(self) -> Device:
        """At home, with the card of `pupils[0]`."""
        return self.with_card(0)

    @cached_property
    def classmate(self) -> Device:
        return self.with_card(1)

    @cached_property
    def tablet(self) -> Device:
        return self.with_key("tablet")

    @cached_property
    def other_teacher(self) -> Device:
        return School(self.new_device, [("Noé", "CM1")], "Les Castors").teacher

    @cached_property
    def stranger(self) -> Device:
        return self.new_device()


def play_alone(device: Device, player: str, text: str = "(6-3)x8") -> str:
    """A whole game of one answer. Gives its room's code."""
    device.create(seats=[{"player": player}], puzzle=PUZZLE, rules={"seconds": 0, "rounds": 1})
    device.play(0, answer(text))
    assert device.play(0, {"type": "done", "round": 1})["status"] == "finished"
    return device.code


@contextmanager
def open_school(db: str, pupils: list[tuple[str, str | None]] = PUPILS, **options: Any) -> Iterator[School]:
    """`options` are the service's. Bots and clocks move only when a request comes."""
    opened: list[School] = []

    def clock() -> int:
        return moment() + sum(each.ahead for each in opened)

    with closing(Database(db)) as database, asyncio.Runner() as runner:
        service = Service(database, **{"public_url": "https://maths.example", "clock": clock, **options})
        opened.append(school := School(lambda: ServiceDevice(service, runner), pupils))
        school.db, school.service = db, service
        yield school
