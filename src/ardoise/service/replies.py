"""From what an operation returns or raises to what is sent back."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from ardoise.engine.refusal import Refusal
from ardoise.locale import LANGUAGES, Language
from ardoise.service.errors import ErrorReply, describe, status_of


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


class File(Struct, frozen=True):
    """What an operation returns in place of JSON."""

    data: bytes
    media_type: str
    name: str | None = None
    """Under which a browser saves it."""
    notices: int | None = None
    """How many texts a PDF's fonts could not draw."""


def _encoder(lang: Language) -> msgspec.json.Encoder:
    return msgspec.json.Encoder(enc_hook=lambda message: message.render(lang))


_ENCODERS = {lang: _encoder(lang) for lang in LANGUAGES}


def encode(value: object, lang: Language) -> bytes:
    return _ENCODERS[lang].encode(value)


def reply_with(value: object, lang: Language) -> Reply:
    if value is None:
        return Reply(204, {}, b"")
    file = value if isinstance(value, File) else File(encode(value, lang), "application/json")
    headers = {"Content-Type": file.media_type}
    if file.name:
        headers["Content-Disposition"] = f'attachment; filename="{file.name}"'
    if file.notices is not None:
        headers["Ardoise-Notices"] = str(file.notices)
    return Reply(200, headers, file.data)


def refuse(refusal: Refusal, lang: Language) -> Reply:
    status, reply = status_of(refusal), reply_with(ErrorReply(describe(refusal, lang)), lang)
    return Reply(status, reply.headers | ({"Retry-After": "2"} if status in (429, 503) else {}), reply.body)
