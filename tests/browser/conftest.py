"""Each test that takes `visit` runs twice: with a server, then with `--full` on the site, which has none.

One that takes `server`, or is marked `needs_server`, stays off the site. One marked `short_set` is there in every run.
"""

import re
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import DESKTOP, PHONE, launch_chromium
from tests.support.server import Server
from tests.support.site import Host, wait_for_engine

PATIENCE = {"server": 20_000, "site": 60_000}


def pytest_generate_tests(metafunc):
    if "edition" in metafunc.fixturenames:
        is_marked = metafunc.definition.get_closest_marker
        site = pytest.param("site", marks=() if is_marked("short_set") else pytest.mark.full, id="on_site")
        if not (is_marked("needs_server") or "server" in metafunc.fixturenames):
            metafunc.parametrize("edition", [pytest.param("server", id="served"), site])


@pytest.fixture
def edition():
    return "server"


@pytest.fixture(scope="session")
def static_host(built):
    with Host(built / "site") as running:
        yield running


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, which would fail any later test that calls `asyncio.run`."""
    expect.set_options(timeout=PATIENCE["server"])
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, edition, request):
    """Opens a path on a new device. A script error, a blocked resource or a call to another host fails the test."""
    contexts, faults = [], []
    home = request.getfixturevalue("static_host" if edition == "site" else "server").url
    expect.set_options(timeout=PATIENCE[edition])

    def open_page(path="/", *, phone=True, lang="en", theme="light", url=home, **options):
        settings = {"locale": lang, "color_scheme": theme, "reduced_motion": "reduce", **(PHONE if phone else DESKTOP)}
        context = browser.new_context(base_url=url, service_workers="block", **(settings | options))
        contexts.append(context)
        context.set_default_timeout(PATIENCE[edition])
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", lambda line: is_fault(line.text) and faults.append(line.text))
        own = (url, "blob:", "data:", "file:")
        context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page = context.new_page()
        if edition == "site":
            page.goto(f"#{path}")
            wait_for_engine(page)
            page.goto = partial(load_on_site, page)
        else:
            page.goto(path)
        page.locator("h1").first.wait_for(state="attached")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def is_fault(logged):
    return "Content Security Policy" in logged or "Traceback" in logged


def load_on_site(page, address):
    """The path goes after the #, where a browser would not load the page again by itself."""
    page.evaluate("(address) => history.pushState(null, '', address)", re.sub("^/", "#/", address))
    page.reload()
