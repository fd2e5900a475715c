"""Letting a phone in, with no command to type."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, start_game
from tests.support.class_screen import make_class, make_tablet
from tests.support.dice_screen import key
from tests.support.wifi import ADDRESS, server_on_wifi


@pytest.mark.needs_server
def test_the_host_lets_a_phone_in_and_it_keeps_its_seat_when_the_switch_goes_off_and_on(visit):
    with server_on_wifi() as server:
        host, wifi = visit(url=server.url), f"http://{ADDRESS}:{server.port}"
        code = start_game(host, "unique-1", open=True)
        switch, qr = host.get_by_role("switch", name="Let devices on the Wi-Fi"), host.get_by_alt_text("QR code")
        expect(switch).not_to_be_checked()
        expect(qr).to_have_count(0)
        switch.tap()
        expect(host.locator(".invitation")).to_contain_text(f"{ADDRESS}:{server.port}")
        host.wait_for_function("() => document.querySelector('.invitation img').naturalWidth > 0")
        assert_accessible(host)

        guest = visit(f"/join/{code}", url=wifi)
        guest.get_by_label("Your nickname").fill("Bob")
        key(guest, "Join").tap()
        expect(host.locator(".seat-line")).to_have_count(2)
        expect(guest.locator(".seat-line")).to_have_count(2)
        expect(guest.get_by_role("switch")).to_have_count(0)

        switch.tap()
        expect(qr).to_have_count(0)
        expect(guest.get_by_role("alert")).to_be_visible()
        switch.tap()
        expect(qr).to_be_visible()
        key(host, "Start").tap()
        expect(key(guest, "Hand in")).to_be_visible()


@pytest.mark.full
@pytest.mark.needs_server
def test_a_teacher_lets_her_tablets_in_without_opening_a_room(visit):
    with server_on_wifi() as server:
        desk, wifi = visit(url=server.url), f"http://{ADDRESS}:{server.port}"
        made = make_class(desk)
        desk.goto(f"/class/{made['id']}/pupils/devices")
        expect(desk.locator(".class-reach")).to_contain_text("cannot reach")
        desk.get_by_role("switch", name="Let devices on the Wi-Fi").tap()
        expect(desk.locator(".class-reach b.whole")).to_have_text(wifi)
        assert_accessible(desk)
        make_tablet(visit(url=wifi), made["key"])
