"""A server whose Wi-Fi is a second loopback address, so that nothing is opened to a real network."""

from tests.support.server import Server

ADDRESS = "127.0.0.2"


class _Returning:
    """A server's settings are written into its source."""

    def __init__(self, value):
        self.value = value

    def __repr__(self):
        return f"lambda: {self.value!r}"


def server_on_wifi(address=ADDRESS, **options):
    return Server(settings={"server.wifi.lan_address": _Returning(address)}, **options)
