"""The service, as a server or a worker holds it."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from urllib.parse import parse_qsl, unquote

from ardoise.classroom.classes.keeping import delete_idle_classes
from ardoise.engine.refusal import Refusal, not_found
from ardoise.engine.setup import Kit
from ardoise.files.kits import default_kit
from ardoise.locale import Language, choose_language
from ardoise.rooms.deciding import failure
from ardoise.rooms.live import INLINE, Runners
from ardoise.rooms.manager import Rooms
from ardoise.service.context import Context, Resources
from ardoise.service.conversation import Receive, Send, converse
from ardoise.service.errors import bad_method
from ardoise.service.limits import Caller, JobRunner, Limits, work_inline
from ardoise.service.operations import CONVERSATION, OPERATIONS
from ardoise.service.replies import Reply, refuse, reply_with
from ardoise.service.routing import Operation, match_path
from ardoise.store.database import Database, Moment, moment

log = logging.getLogger(__name__)


class Service:
    """With the defaults, everything runs at once on the event loop and nothing is limited.

    `work` runs slow jobs, and `typeset` those that need typst. An `address` is a path and a query, as in a URL,
    and its `lang=` wins over the argument.
    """

    def __init__(
        self,
        database: Database,
        *,
        runners: Runners = INLINE,
        work: JobRunner = work_inline,
        typeset: JobRunner | None = None,
        limits: Limits | None = None,
        kit: Kit | None = None,
        public_url: str | None = None,
        idle_days: int | None = None,
        has_one_device: bool = False,
        clock: Callable[[], Moment] = moment,
    ) -> None:
        rooms = Rooms(database, runners, clock)
        self.resources = Resources(
            rooms,
            kit or default_kit(),
            limits or Limits(),
            work,
            typeset or work,
            public_url,
            idle_days,
            has_one_device,
        )
        self._loaded: set[Operation] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Clocks and bots run inside this block."""
        rooms, days = self.resources.rooms, self.resources.idle_days
        async with rooms.running():
            if days is not None:
                rooms.spawn(delete_idle_classes(rooms, days))
            yield

    async def answer(
        self, caller: Caller, method: str, address: str, body: bytes = b"", lang: Language = "en"
    ) -> Reply:
        """It never raises."""
        path, query = _split(address)
        context = Context(self.resources, caller, choose_language(query.get("lang"), lang))
        try:
            operation, named = find_operation(method, path)
            if operation not in self._loaded:  # an import would hold up every room
                await context.rooms.run(getattr, operation, "contract")
                self._loaded.add(operation)
            result = await operation.contract.function(context, **operation.arguments(query | named, body))
            return reply_with(result, context.lang)
        except Refusal as refusal:
            return refuse(refusal, context.lang)
        except Exception:
            log.exception("A request failed")
            return refuse(failure(), context.lang)

    async def converse(
        self, caller: Caller, address: str, receive: Receive, send: Send, lang: Language = "en"
    ) -> Refusal | None:
        """Talks with a device in a room until it hangs up, or is sent away with the refusal that this returns."""
        path, query = _split(address)
        context = Context(self.resources, caller, choose_language(query.get("lang"), lang))
        code, seat = (match_path(CONVERSATION, path) or {}).get("code", ""), query.get("seat", "")
        return await converse(context, code, int(seat) if seat.isdecimal() and len(seat) < 9 else None, receive, send)


def find_operation(method: str, path: str) -> tuple[Operation, dict[str, str]]:
    """With the parameters that the path holds."""
    for operation in OPERATIONS:
        if operation.method == method and (named := match_path(operation.path, path)) is not None:
            return operation, named
    raise not_found() if method == "GET" else bad_method()


def _split(address: str) -> tuple[str, dict[str, str]]:
    path, _mark, query = address.partition("?")
    return unquote(path), dict(parse_qsl(query, keep_blank_values=True))
