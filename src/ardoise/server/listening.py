"""Choosing a port, and noticing an Ardoise that has one already."""

import errno
import os
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from ardoise.engine.refusal import Refusal
from ardoise.locale import _

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8642
OTHER_PORTS = 20
DATABASE_HEADER = "Ardoise-Database"
"""On `/healthz`: tells one database from another, and nothing else about it."""
PATIENCE = 5
"""Seconds. A server that is still starting has its port, but does not answer yet."""


def listen(port: int | None, lan: bool) -> socket.socket:
    """The socket queues visitors from now on, so its address can be given out before the server is ready."""
    for each in _usual_ports() if port is None else [port]:
        try:
            return _bind(each, lan)
        except OSError as error:
            failure = error
    port = port or DEFAULT_PORT
    if failure.errno == errno.EADDRINUSE:
        raise Refusal("port-taken", _("Port {port} is taken. Choose another with --port.", port=port))
    raise unusable(port, failure)


def open_listener(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # accepted sockets inherit it
    return listener


def unusable(port: int, failure: OSError) -> Refusal:
    cause = os.strerror(failure.errno or 0)
    return Refusal("bad-port", _("Port {port} cannot be used ({cause}).", port=port, cause=cause))


def running_port(fingerprint: str) -> int | None:
    """Where this machine serves that database already. Another port would have other storage in the browser."""
    for port in _usual_ports():
        if not _is_answered(port):
            return None
        with suppress(OSError, HTTPException), closing(HTTPConnection(LOOPBACK, port, timeout=PATIENCE)) as connection:
            connection.request("GET", "/healthz")
            if connection.getresponse().getheader(DATABASE_HEADER) == fingerprint:
                return port
    return None


def _usual_ports() -> range:
    return range(DEFAULT_PORT, DEFAULT_PORT + OTHER_PORTS)


def _bind(port: int, lan: bool) -> socket.socket:
    # macOS lets one process bind 127.0.0.1 and another 0.0.0.0 on the same port, so binding proves nothing there.
    if port and _is_answered(port):
        raise OSError(errno.EADDRINUSE, os.strerror(errno.EADDRINUSE))
    return open_listener("0.0.0.0" if lan else LOOPBACK, port)


def _is_answered(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.1)  # Windows takes two seconds to say that nobody listens
        return probe.connect_ex((LOOPBACK, port)) == 0
