"""What an operation is given."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, ParamSpec, TypeVar

from msgspec import Meta, Struct

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.files.kits import read_kit
from ardoise.locale import Language, _
from ardoise.rooms.manager import Rooms
from ardoise.service.limits import Caller, Counted, JobRunner, Limits
from ardoise.store import classes
from ardoise.store.classes import SchoolClass
from ardoise.store.database import Unavailable
from ardoise.store.players import Player
from ardoise.store.rights import Right, allowed, taught

P = ParamSpec("P")
T = TypeVar("T")

KitText = Annotated[str | None, Meta(description="A kit file's text")]


class Request(Struct, frozen=True, forbid_unknown_fields=True): ...


@dataclass
class Resources:
    """What lasts as long as the service does."""

    rooms: Rooms
    kit: Kit
    limits: Limits
    work: JobRunner
    typeset: JobRunner
    public_url: str | None
    """Where other devices find the service, if they can."""
    idle_days: int | None = None
    """After how long a class that nobody uses is deleted. None is never."""
    has_one_device: bool = False
    """It runs in a browser, where nobody has a command line to replace a lost key."""


class Context:
    """One request, or one conversation."""

    def __init__(self, resources: Resources, caller: Caller, lang: Language) -> None:
        self.resources = resources
        self.rooms = resources.rooms
        self.kit = resources.kit
        self.caller = caller
        self.lang = lang

    @property
    def device(self) -> str:
        if self.caller.device is None:
            raise Refusal("no-device", _("Ardoise needs its cookie to keep your seat. Allow it, then reload the page."))
        return self.caller.device

    def count(self, counted: Counted) -> None:
        """Raises `Refusal` if the caller has had too many."""
        self.resources.limits.take(counted, self.caller)

    async def work(self, job: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> T:
        """Runs a slow job. It is a module's function, and its arguments and result can be pickled."""
        return await self.resources.work(self.caller, job, *arguments, **named)

    async def typeset(self, job: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> T:
        """The same, for a job that needs typst."""
        return await self.resources.typeset(self.caller, job, *arguments, **named)

    async def read_kit(self, text: str | None) -> Kit:
        """The one that came with the request, or else the service's."""
        return await self.work(read_kit, text) if text else self.kit

    async def player(self, player_id: str, to: Right = "read") -> Player:
        """Refuses unless this device may do that with the player. Every route that names a player asks here."""
        device, now = self.device, self.rooms.clock()
        player, link = await self.rooms.read(allowed, device, player_id, to)
        if link.class_id and classes.is_stale(link.used, now):
            await self.note_visit(link.class_id)
        return player

    async def taught(self, class_id: str) -> SchoolClass:
        """Refuses unless this is a device of the class's teacher, in the same words whether the class exists or not."""
        device = self.device
        found = await self.rooms.read(taught, device, class_id)
        if classes.is_stale(found.used, self.rooms.clock()):
            await self.note_visit(class_id)
        return found

    async def note_visit(self, class_id: str) -> None:
        """It keeps the class from being deleted as idle. A database that cannot write must not stop a reader."""
        device, now = self.device, self.rooms.clock()
        with suppress(Unavailable):
            await self.rooms.write(classes.note_visit, class_id, device, now)
