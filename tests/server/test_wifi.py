"""The switch that lets devices on the Wi-Fi join."""

import signal
import socket

import httpx
import pytest

from tests.support.wifi import ADDRESS, server_on_wifi


@pytest.fixture(scope="module")
def running():
    with server_on_wifi() as server:
        yield server


@pytest.fixture
def server(running):
    yield running
    switch(running.url, False).raise_for_status()
    assert "Traceback" not in running.log


def get(url, **headers):
    return httpx.get(url, headers=headers, timeout=60, trust_env=False)


def switch(url, on, **headers):
    sent = {name: value for name, value in ({"Origin": url} | headers).items() if value}
    return httpx.post(f"{url}/api/wifi", json={"on": on}, headers=sent, timeout=60, trust_env=False)


def on_wifi(server):
    return f"http://{ADDRESS}:{server.port}"


def is_listening(server):
    with socket.socket() as probe:
        return probe.connect_ex((ADDRESS, server.port)) == 0


def test_it_opens_and_closes_the_same_port_on_the_network(server):
    assert get(f"{server.url}/api/wifi").json() == {"offered": True, "on": False}
    for on in (False, True, True, False, True):
        assert switch(server.url, on).json() == {"offered": True, "on": on}
        assert is_listening(server) == on
        assert get(f"{server.url}/api/device").json()["public_url"] == (on_wifi(server) if on else None)


def test_a_device_that_came_in_cannot_move_it_whatever_name_it_uses(server):
    switch(server.url, True)
    assert get(f"{on_wifi(server)}/api/wifi").json() == {"offered": False, "on": True}
    assert switch(on_wifi(server), False).status_code == 403
    assert switch(on_wifi(server), False, Host=f"127.0.0.1:{server.port}", Origin=server.url).status_code == 403
    assert get(f"{on_wifi(server)}/api/device", Host="rebound.example").json()["error"]["code"] == "bad-host"
    assert is_listening(server)


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Origin": None}, "not-host"),
        ({"Origin": "http://127.0.0.1:1"}, "bad-origin"),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, "bad-host"),
        ({"Host": "proxied.localhost", "Origin": "http://proxied.localhost"}, "not-host"),
        ({"X-Forwarded-For": "127.0.0.1"}, "not-host"),
        ({"X-Forwarded-Proto": "http"}, "not-host"),
        ({"X-Real-IP": "192.0.2.1"}, "not-host"),
        ({"Forwarded": "for=192.0.2.1"}, "not-host"),
        ({"Via": "1.1 proxy"}, "not-host"),
    ],
)
def test_neither_another_site_nor_a_proxy_turns_it_on(server, headers, code):
    assert switch(server.url, True, **headers).json()["error"]["code"] == code
    assert not is_listening(server)


def test_an_odd_wish_or_a_taken_port_is_refused_and_leaves_it_off(server):
    assert switch(server.url, "maybe").json()["error"]["code"] == "bad-request"
    with socket.create_server((ADDRESS, server.port)):
        assert switch(server.url, True).json()["error"]["code"] == "bad-port"
    assert get(f"{server.url}/api/wifi").json()["on"] is False


def test_a_server_with_a_public_address_has_no_switch():
    with server_on_wifi(args=["--public-url", "https://maths.example"]) as server:
        assert get(f"{server.url}/api/wifi").json()["offered"] is False
        assert switch(server.url, True).status_code == 403


@pytest.mark.full
def test_with_no_network_it_says_so():
    with server_on_wifi(None) as server:
        assert "on no network" in switch(server.url, True).json()["error"]["message"]


@pytest.mark.full
def test_ctrl_c_stops_a_server_whose_switch_is_on():
    with server_on_wifi() as server:
        switch(server.url, True)
        get(on_wifi(server)).raise_for_status()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.log
