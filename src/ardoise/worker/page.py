"""What the worker's script hands to Python."""

from collections.abc import Awaitable
from typing import Protocol


class Page(Protocol):
    database_path: str
    public_url: str | None
    later: str
    """JSON: the modules of each pack that is not unpacked yet."""

    def has_changed(self) -> bool:
        """Whether the database's file was written since the last `keep` or `store`."""

    def keep(self) -> None:
        """Lets the change stand. It is stored with the next one."""

    def store(self) -> Awaitable[bool]:
        """False if the change could not be stored, and has been undone."""

    def unpack(self, pack: str, /) -> Awaitable[None]: ...

    def tell(self, conversation: int, message: str | None, /) -> None:
        """None ends the conversation."""
