"""Whatever goes wrong, the answer is `{"error": {"code", "message"}}` in the reader's language."""

from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from ardoise.engine.refusal import Refusal
from ardoise.locale import Language, _, choose_language, to_json
from ardoise.rooms.deciding import failure

STATUSES = {
    401: ("no-device",),
    403: ("bad-origin", "not-host", "not-in-room", "not-your-seat", "removed", "room-locked"),
    404: ("not-found", "unknown-game", "unknown-player", "unknown-room"),
    405: ("bad-method",),
    409: ("name-removed", "name-taken", "old-match", "paused", "room-full"),
    413: ("too-large",),
    429: ("too-fast",),
    500: ("failed",),
    503: ("busy", "unavailable"),
}
"""Every other refusal is a 400."""
STATUS_OF = {code: status for status, codes in STATUSES.items() for code in codes}


def language(connection: HTTPConnection) -> Language:
    return choose_language(connection.query_params.get("lang"), connection.headers.get("accept-language"))


def describe(refusal: Refusal, lang: Language) -> Any:
    return to_json(refusal.to_json(lang), lang)


def refuse(connection: HTTPConnection, refusal: Refusal) -> JSONResponse:
    status = STATUS_OF.get(refusal.code, 400)
    headers = {"Retry-After": "2"} if status in (429, 503) else None
    return JSONResponse({"error": describe(refusal, language(connection))}, status, headers)


def bad_request(cause: str) -> Refusal:
    return Refusal("bad-request", _("This request cannot be read ({cause}).", cause=cause[:200]))


def not_found() -> Refusal:
    return Refusal("not-found", _("There is nothing at this address."))


def answer_errors(app: FastAPI) -> None:
    async def answer(connection: HTTPConnection, error: Exception) -> JSONResponse:
        return refuse(connection, _refusal(error))

    for kind in (Refusal, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, answer)


def _refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RequestValidationError():
            first = error.errors()[0]
            return bad_request(f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
        case HTTPException(status_code=404):
            return not_found()
        case HTTPException(status_code=405):
            return Refusal("bad-method", _("This address does not take this method."))
        case HTTPException():
            return bad_request(error.detail)
    return failure()
