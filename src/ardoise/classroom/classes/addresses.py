"""Where a class's links lead. What follows their # is sent to no host."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from ardoise.classroom.classes import limits
from ardoise.engine.refusal import Refusal
from ardoise.locale import _

LOCAL_ENDINGS = (".local", ".lan", ".home", ".internal", ".localhost", ".localdomain", ".home.arpa")


def home_address(site: str | None, public_url: str | None) -> str | None:
    """The site that the teacher set, or else this edition's own address, unless only its Wi-Fi reaches it.

    >>> home_address(None, "http://192.168.1.20:8000"), home_address(None, "https://example.org/ardoise/#")
    (None, 'https://example.org/ardoise/')
    """
    return link_start(site or (public_url if public_url and _is_public(public_url) else None))


def link_start(address: str | None) -> str | None:
    """What comes before a link's #."""
    if address is None:
        return None
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc}{parts.path or '/'}"


def read_site(typed: str | None) -> str | None:
    """
    >>> read_site(" ecole.example/ardoise/#/class ")
    'https://ecole.example/ardoise/'
    """
    if not (site := (typed or "").strip().partition("#")[0]):
        return None
    site = site if "://" in site else f"https://{site}"
    try:
        parts = urlsplit(site)
        is_good = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "@" not in parts.netloc
    except ValueError:
        is_good = False
    if not is_good or len(site) > limits.SITE_LENGTH or " " in site or not site.isprintable():
        raise Refusal("bad-site", _("Write the site's address as the browser shows it, starting with https://."))
    return site


def _is_public(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_global
    return "." in host and not host.endswith(LOCAL_ENDINGS)
