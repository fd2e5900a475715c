"""What an operation is given."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, ParamSpec, TypeVar

from msgspec import Meta, Struct

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.files.kits import read_kit
from ardoise.locale import Language, _
from ardoise.rooms.manager import Rooms
from ardoise.service.limits import Caller, Counted, Limits, Work
from ardoise.store import players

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
    work: Work
    typeset: Work
    public_url: str | None
    """Where other devices find the service, if they can."""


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

    async def own_players(self) -> list[players.Player]:
        device = self.device
        return await self.rooms.read(lambda connection: players.of_device(connection, device))

    async def player(self, player_id: str) -> players.Player:
        return find_player(await self.own_players(), player_id)


def find_player(own: list[players.Player], player_id: str) -> players.Player:
    for player in own:
        if player.id == player_id:
            return player
    raise Refusal("unknown-player", _("This device has no such player."))
