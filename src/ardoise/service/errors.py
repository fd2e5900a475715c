"""Whatever goes wrong, the answer is `{"error": {"code", "message"}}` in the reader's language."""

from typing import TypedDict, cast

from msgspec import Struct

from ardoise.engine.refusal import Refusal
from ardoise.locale import Language, _

STATUSES = {
    401: ("no-device",),
    403: (
        "bad-origin",
        "card-needed",
        "class-tablet",
        "teacher-only",
        "moved",
        "not-host",
        "not-in-room",
        "not-your-seat",
        "removed",
        "room-locked",
    ),
    404: (
        "not-found",
        "unknown-card",
        "unknown-class",
        "no-such-key",
        "unknown-game",
        "unknown-player",
        "unknown-room",
        "withdrawn-work",
    ),
    405: ("bad-method",),
    409: ("class-exists", "name-removed", "name-taken", "old-match", "paused", "room-full"),
    413: ("too-large",),
    429: ("too-fast",),
    500: ("failed",),
    503: ("busy", "unavailable"),
}
"""Every other refusal is a 400."""
_STATUS_OF = {code: status for status, codes in STATUSES.items() for code in codes}


class ErrorDetail(TypedDict):
    """Other keys may show where, such as `cells`."""

    code: str
    message: str


class ErrorReply(Struct):
    error: ErrorDetail


def describe(refusal: Refusal, lang: Language) -> ErrorDetail:
    return cast(ErrorDetail, refusal.to_json(lang))


def status_of(refusal: Refusal) -> int:
    return _STATUS_OF.get(refusal.code, 400)


def is_final(refusal: Refusal) -> bool:
    """Whether asking again later would be no use."""
    return status_of(refusal) < 429


def bad_request(cause: str) -> Refusal:
    return Refusal("bad-request", _("This request cannot be read ({cause}).", cause=cause[:200]))


def bad_method() -> Refusal:
    return Refusal("bad-method", _("This address does not take this method."))
