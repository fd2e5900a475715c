"""A game of each box in Firefox and in WebKit, with a server and on the site."""

import sys

import pytest

from ardoise.games.echec.grid import SIZE
from tests.support.cogitus import laying_order, puzzle_of_full
from tests.support.dice_screen import EXAMPLE
from tests.support.other_browsers import firefox, webkit
from tests.support.site import Host

pytestmark = [pytest.mark.full, pytest.mark.timeout(600)]

ONLY_ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK runs on Linux")
SMALLEST_PIECE = 24


@pytest.fixture(scope="module", params=[firefox, pytest.param(webkit, marks=ONLY_ON_LINUX)])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        yield window


@pytest.fixture
def window(browser):
    yield browser
    assert browser.faults() == []


def begin(window, home, game, **request):
    """`home` ends where one of the app's paths may follow."""
    window.open(f"{home}/")
    window.expect(".hero")
    player = window.call("/api/players", {"name": game})["id"]
    code = window.call("/api/rooms", {"game": game, "seats": [{"player": player}], **request})["code"]
    window.open(f"{home}/room/{code}")
    return code


def play_dice(window, home):
    code = begin(window, home, "unique-1", puzzle=EXAMPLE, rules={"rounds": 1, "seconds": 0})
    window.click('button.die[data-cell="0"]')
    assert window.width("button.die") > SMALLEST_PIECE
    for cell in (4, 5):
        window.click(name="times")
        window.click(f'button.die[data-cell="{cell}"]')
    window.click(name="Hand in")
    window.expect(".dice-answer-list li", "8 × 3 × 1")
    window.click(name="Finish")
    window.click(name="I have finished")
    window.expect(".ending", "2 points")
    window.expect(".dice-summary", "1 of 34 found")
    return code


def test_math_boggle(window, sqlite_server):
    play_dice(window, sqlite_server.url)


def test_echec_aux_maths(window, sqlite_server):
    rules = {"tiles-each": 9, "rounds": 1, "seconds": 0}
    begin(window, sqlite_server.url, "echec", rules=rules, puzzle={"tiles": "213479824"})
    for draw, line, row in ((1, "2+1=3", 1), (2, "4<79", 3), (3, "8=2*4", 5)):
        if draw > 1:
            window.click(".ec-call")
            window.expect(f'[data-face="{line[-1]}"] .ec-held')
        window.click(f'.ec-frame [data-cell="{row * SIZE + 1}"]')
        for face in line:
            window.click(f'[data-face="{face}"]')
        assert window.width(".ec-frame [data-cell]") > SMALLEST_PIECE
    window.click(name="I’m stuck")
    window.click("dialog button", "End it")
    window.expect(".ec-review", "8 = 2 × 4")
    window.expect(".ending")


def test_cogitus(window, sqlite_server):
    begin(window, sqlite_server.url, "cogitus", puzzle=puzzle_of_full())
    window.expect(".cog-cell")
    assert window.width(".cog-cell") > SMALLEST_PIECE
    for laid, (cell, tile) in enumerate(laying_order()):
        window.until("return document.querySelectorAll('.cog-cell .die:not(.green)').length === arguments[0]", laid)
        window.click(f'[data-tile="{tile}"]')
        window.click(f'[data-cell="{cell}"]')
    window.expect("h1, h2", "Full grid!")


def test_a_game_on_the_site_ends_and_is_kept(window, built):
    with Host(built / "site") as host:
        code = play_dice(window, f"{host.url}#")
        assert window.faults() == []
        window.open(f"{host.url}#/room/{code}")
        window.expect(".ending", "2 points")
