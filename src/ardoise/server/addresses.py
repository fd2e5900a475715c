"""The names under which the server is reached."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from ardoise.engine.refusal import Refusal
from ardoise.locale import _

VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "vir", "vbox", "vmnet", "vmware", "hyper-v", "tun", "tap", "wg")


@dataclass
class Addresses:
    lan: bool = False
    public_url: str | None = None
    """Where other devices find the server, if they can. The Wi-Fi switch changes it."""

    def answers_to(self, host: str) -> bool:
        """A web page can point its own domain at this machine, so only names that no outsider controls will do."""
        name = _hostname(f"//{host}")
        if name == "localhost" or name.endswith(".localhost") or (name and name == _hostname(self.public_url or "")):
            return True
        try:
            return ip_address(name).is_loopback or self.lan
        except ValueError:
            machine = socket.gethostname().lower()
            return self.lan and name in (machine, f"{machine.partition('.')[0]}.local")

    def trusts(self, origin: str, host: str) -> bool:
        """Whether a page from `origin` is our own. Cookies ignore ports, so this must not."""
        return origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}", self.public_url)


def read_public_url(typed: str) -> str:
    """The address as a browser writes its origin.

    >>> read_public_url(" HTTPS://Maths.École.example:443/ ")
    'https://maths.xn--cole-9oa.example'
    """
    try:
        url = urlsplit(typed.strip().rstrip("/"))
        host, port = (url.hostname or "").encode("idna").decode(), url.port
        if url.scheme in ("http", "https") and host and not (url.path or url.query or url.fragment or url.username):
            host = f"[{host}]" if ":" in host else host
            usual = port in (None, 443 if url.scheme == "https" else 80)
            return f"{url.scheme}://{host}" if usual else f"{url.scheme}://{host}:{port}"
    except ValueError:
        pass
    raise Refusal("bad-url", _("The public address must be like https://maths.example.org, with no path."))


def network_of(address: str) -> str:
    """What counts as one address. With IPv6 a single home has a whole /64.

    >>> network_of("2001:db8::1") == network_of("2001:db8::2"), network_of("::ffff:192.0.2.1")
    (True, '192.0.2.1')
    """
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Address(address).ipv4_mapped or ip_network((address, 64), strict=False))
    return address


def lan_address() -> str | None:
    import ifaddr

    adapters = ifaddr.get_adapters()
    return likeliest((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))


def likeliest(addresses: Iterable[tuple[str, str]]) -> str | None:
    """Among this machine's adapters and IPv4 addresses, the one that a phone on the same Wi-Fi is likeliest to reach.

    >>> likeliest([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "169.254.1.2"), ("wlan0", "10.0.0.7")])
    '10.0.0.7'
    """
    ranked = [
        (any(word in adapter.lower() for word in VIRTUAL_ADAPTERS), not text.startswith("192.168."), text)
        for adapter, text in addresses
        if not ((address := ip_address(text)).is_loopback or address.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None


def _hostname(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").rstrip(".")
    except ValueError:
        return ""
