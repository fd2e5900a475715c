"""What the page does before its engine has started, and when it never does."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, more_choices, open_setup
from tests.support.dice_screen import key
from tests.support.site import READY, begin, go, wait_for_engine

SNAPSHOT = "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.match('snapshot'))"
DAMAGE_SNAPSHOT = f"""async (version) => {{
    const headers = {{Version: version ?? (await {SNAPSHOT}).headers.get("Version")}};
    await (await caches.open((await caches.keys())[0])).put("snapshot", new Response("damaged", {{headers}}));
}}"""


def test_home_set_up_and_learn_answer_while_the_engine_is_on_its_way(host, new_device):
    arrived = Event()
    host.before_answering = lambda path: path.endswith(".bin") and arrived.wait(200)
    page = new_device(locale="fr").open(host.url)
    try:
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.get_by_role("link", name="Progrès")).to_be_visible()
        assert_accessible(page)
        for game in ("cogitus", "echec", "zero"):
            open_setup(page, game)
            page.get_by_role("link", name="règles").click()
            expect(page.locator("main h2").first).to_be_visible()
            expect(page).to_have_url(f"{host.url}#/learn/{game}")
            page.go_back()
            go(page, "/")
        open_setup(page, "unique-1")
        key(page, "Inviter").click()
        expect(page.get_by_role("dialog")).to_contain_text("Pour utiliser plusieurs appareils")
        page.get_by_role("link", name="Lire le guide").click()
        expect(page.locator(".guide")).to_contain_text("plusieurs appareils")
        page.go_back()
        key(more_choices(page), "Ajouter un robot").click()
        key(page, "Jouer").click()
        assert not page.evaluate(READY)
    finally:
        arrived.set()
    expect(page.locator(".tray")).to_be_visible()
    assert len(page.evaluate("JSON.parse(localStorage['ardoise:chairs:unique-1'])")) == 2


def test_an_engine_that_cannot_start_says_why(host, device):
    device.open("about:blank")
    page = device.context.new_page()
    page.route("**/python-*.bin", lambda route: route.fulfill(body="<h1>Log in to the school's Wi-Fi</h1>"))
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded. Check the connection")
    expect(key(page, "Try again")).to_be_visible()
    assert_accessible(page)
    go(page, "/learn/zero")
    expect(page.get_by_role("group", name="The dice")).to_be_visible()

    page.add_init_script("delete window.WebAssembly")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot run Ardoise's engine")


def wait_for_snapshot(page):
    wait_for_engine(page)
    page.evaluate(
        f"""async () => {{
            while (!((await (await {SNAPSHOT})?.blob())?.size > 1e6)) await new Promise((go) => setTimeout(go, 50));
        }}"""
    )


@pytest.mark.full
def test_a_return_visit_starts_from_a_snapshot_unless_it_is_damaged_or_of_another_version(host, device):
    page = device.open(host.url)
    expect(page.locator(".works-offline")).to_be_visible()
    wait_for_snapshot(page)
    page.reload()
    begin(page)

    page.evaluate(DAMAGE_SNAPSHOT, None)
    page.reload()
    key(page.get_by_role("alert"), "Try again").last.click()
    expect(page.locator(".dice-play")).to_be_visible()

    wait_for_snapshot(page)
    page.evaluate(DAMAGE_SNAPSHOT, "an earlier one")
    page.reload()
    expect(page.locator(".dice-play")).to_be_visible()
