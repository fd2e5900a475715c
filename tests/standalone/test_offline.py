"""The site with no network, the single file, and updates."""

from datetime import date

import pytest
from playwright.sync_api import expect

from scripts.building import pages
from scripts.building.__main__ import gather_parts
from scripts.building.cache import write_folder
from tests.support.browser import assert_accessible, call
from tests.support.dice_screen import expect_answers, finish_round, key, type_in
from tests.support.pdfs import texts
from tests.support.site import ROOT, begin, go, wait_for_engine

KEPT = "Ardoise now works here with no network."
KEPT_FILES = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({url}) => url);
}"""


def past_games(page):
    go(page, "/progress?show=games")
    return page.locator("section:has(> h3:text-is('Past games')) a")


def finish_a_game(page):
    begin(page)
    type_in(page, "(6-3)x8")
    expect_answers(page, 1)
    finish_round(page)
    page.locator(".dice-summary").wait_for()


def print_a_sheet(page):
    with page.expect_download() as download:
        key(page, "Save the PDF").click()
    return texts(download.value.path())[0]


def test_after_one_visit_it_plays_with_no_network_and_reads_a_released_progress_file(host, device):
    expect(device.open(host.url).get_by_text(KEPT)).to_be_visible()
    assert not any(path.startswith("typst") for path in host.asked)
    assert len([path for path in host.asked if path.startswith("runtime")]) == 1
    host.stop()
    device.close()

    page = device.open(f"{host.url}#/play/cogitus")
    expect(page.locator("h1")).to_have_text("Cogitus")
    finish_a_game(page)
    expect(past_games(page)).to_have_count(1)
    page.locator("input[type=file]").set_input_files(ROOT / "tests/fixtures/progress-1.json")
    key(page, "They are another player's").click()
    expect(page.locator(".toast")).to_contain_text("added for")
    go(page, "/sheets")
    expect(page.get_by_text("The first time, this needs a download.")).to_be_visible()


@pytest.mark.full
def test_playing_fetches_nothing_that_only_teachers_need(host, new_device):
    page = new_device(service_workers="block").open(host.url)
    finish_a_game(page)
    expect(past_games(page)).to_have_count(1)
    (ada,) = call(page, "/api/device")["players"]
    assert "room" in call(page, "/api/path/CP-1", {"player": ada["id"]})
    assert "room" in call(page, f"/api/daily/{date.today()}/zero", {"player": ada["id"]})
    go(page, "/")
    expect(page.locator(".hero h2")).to_be_visible()
    fetched = {path.partition("-")[0] for path in host.asked if path.endswith(".bin")}
    assert fetched == {"runtime", "python", "libraries", "ardoise"}


def test_the_single_file_plays(built, new_device):
    page = new_device(offline=True).open((built / "Ardoise.html").as_uri())
    finish_a_game(page)
    expect(past_games(page)).to_have_count(1)


@pytest.mark.full
def test_the_single_file_remembers_and_prints(built, new_device):
    device, url = new_device(offline=True), (built / "Ardoise.html").as_uri()
    finish_a_game(device.open(url))
    device.close()

    page = device.open(url)
    expect(past_games(page)).to_have_count(1)
    assert_accessible(page)
    go(page, "/sheets?game=unique-1")
    assert "Nombre unique" in print_a_sheet(page)


@pytest.mark.full
def test_typst_is_fetched_with_a_progress_bar_and_kept(host, device):
    page = device.open(host.url)
    expect(page.get_by_text(KEPT)).to_be_visible()
    page.evaluate(
        """() => {
            window.shares = new Set();
            const note = () => shares.add(document.querySelector("[role=progressbar]")?.ariaValueNow);
            new MutationObserver(note).observe(document.body, {subtree: true, attributes: true, childList: true});
        }"""
    )
    go(page, "/sheets?game=unique-1")
    print_a_sheet(page)
    assert {"0", "100"} < set(page.evaluate("[...shares].filter(Boolean)"))
    host.stop()
    device.close()
    assert "Nombre unique" in print_a_sheet(device.open(f"{host.url}#/sheets?game=unique-1"))


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    """The site with another worker and another guide."""
    parts = gather_parts()
    guide = 'export default "<p>The second version</p>"'
    newer = parts._replace(worker=parts.worker + b"\n// 2", languages=parts.languages | {"guide-en": guide})
    write_folder(folder := tmp_path_factory.mktemp("next"), pages.site(newer))
    return folder


@pytest.mark.full
def test_an_update_waits_for_the_game_and_never_mixes_versions(host, device, next_version):
    page = device.open(host.url)
    expect(page.get_by_text(KEPT)).to_be_visible()
    code = begin(page)
    host.folder = next_version
    host.asked.clear()
    page.evaluate(
        "window.sameLoad = true; navigator.serviceWorker.ready.then((kept) => { (window.kept = kept).update() })"
    )
    page.wait_for_function("window.kept?.waiting")
    assert not any(path.endswith(".bin") for path in host.asked), "What has not changed is not fetched again"

    type_in(page, "(6-3)x8")
    expect_answers(page, 1)
    go(page, "/guide")  # a screen that this page has not loaded yet, and that the host no longer has
    expect(page.locator(".guide")).to_contain_text("Cogitus")
    assert page.evaluate("window.sameLoad")

    other = device.open(f"{host.url}#/guide")
    expect(other.locator(".guide")).to_contain_text("Cogitus")
    go(other, "/")
    key(other, "Update").click()
    expect(other.locator(".toast")).to_contain_text("Close Ardoise's other tabs first")
    page.close()
    with other.expect_event("load"):
        key(other, "Update").click()
    wait_for_engine(other)
    host.stop()
    go(other, "/guide")
    expect(other.locator(".guide")).to_have_text("The second version")
    go(other, f"/room/{code}")
    expect_answers(other, 1)
    kept = other.evaluate(KEPT_FILES)
    assert len([url for url in kept if "/worker-" in url]) == 1, "The old version is dropped"
