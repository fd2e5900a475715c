"""Who a request comes from: an address, and the device whose secret is in the cookie."""

import re
from hashlib import sha256

from starlette.requests import HTTPConnection

from ardoise.locale import Language, choose_language
from ardoise.server.addresses import network_of
from ardoise.service.limits import Caller

COOKIE = "ardoise_device"
SECRET = re.compile(r"[\w-]{43}", re.ASCII)


def device_secret(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(COOKIE, "")
    return secret if SECRET.fullmatch(secret) else None


def device_of(secret: str) -> str:
    """Only this hash is stored, so a copy of the database lets nobody act as a device."""
    return sha256(secret.encode()).hexdigest()[:32]


def caller_of(connection: HTTPConnection, new_secret: str | None = None) -> Caller:
    address, secret = connection.client.host if connection.client else "", new_secret or device_secret(connection)
    return Caller(network_of(address), device_of(secret) if secret else None)


def language_of(connection: HTTPConnection) -> Language:
    return choose_language(connection.query_params.get("lang"), connection.headers.get("accept-language"))
