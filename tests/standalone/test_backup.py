"""A backup goes from the site to a server, and back."""

import json

import pytest
from playwright.sync_api import expect

from ardoise.store.schema import metadata
from tests.support.browser import assert_accessible, call
from tests.support.dice_screen import key
from tests.support.progress import NOON, progress_file, saved_game
from tests.support.site import go, wait_for_engine


def choose(page, data):
    page.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": data})


def restore(page, data):
    choose(page, data)
    key(page, "Bring it back").click()
    expect(page.locator("dialog li").first).to_be_visible()
    said = page.locator("dialog li").all_inner_texts()
    key(page, "Done").click()
    return said


def save(page):
    with page.expect_download() as download:
        key(page, "Save a backup").click()
    return download.value.path().read_bytes()


def backup_of(*files, **remembered):
    players = [
        {"id": f"player{place:010}", "name": json.loads(file)["name"], "progress": file.decode()}
        for place, file in enumerate(files)
    ]
    return json.dumps({"kind": "ardoise-backup", "format": 1, "players": players, "remembered": remembered}).encode()


def test_a_backup_goes_from_the_site_to_a_server_and_back(host, device, sqlite_server):
    zoe, ali = progress_file(saved_game("unique-1"), saved_game("cogitus", NOON + 1)), progress_file(name="Ali")
    site = device.open(f"{host.url}#/backup")
    assert restore(site, backup_of(zoe, ali, player="player0000000001", theme="dark"))[0] == "2 games added for Zoé."
    assert_accessible(site)

    served = device.open(f"{sqlite_server.url}/backup")
    assert restore(served, save(site))[0] == "2 games added for Zoé."
    players = call(served, "/api/device")["players"]
    assert served.evaluate("JSON.parse(localStorage['ardoise:player'])") == players[1]["id"]
    expect(served.locator("html")).to_have_attribute("data-theme", "dark")
    again = save(served)
    assert [player["progress"].encode() for player in json.loads(again)["players"]] == [zoe, ali]

    assert restore(site, again)[0] == "Nothing new: Zoé has these games already."
    assert [player["name"] for player in call(site, "/api/device")["players"]] == ["Zoé", "Ali"]

    for bad, said in [
        (again[:-9], "cut short"),
        (zoe, "import it from Progress"),
        (b'{"kind":"ardoise-backup","format":2}', "newer Ardoise"),
    ]:
        choose(served, bad)
        expect(served.locator(".toast")).to_contain_text(said)
    damaged = progress_file(saved_game("zero"), name="Bob").replace(b'"seat":0', b'"seat":9', 1)
    said = restore(served, backup_of(damaged, progress_file(saved_game("zero", NOON + 5), name="Cy")))
    assert ("is damaged" in said[0], said[1]) == (True, "1 game added for Cy.")

    site.evaluate("""localStorage["ardoise:days-unsaved"] = '["1", "2", "3", "4"]'""")
    site.reload()
    wait_for_engine(site)
    go(site, "/")
    expect(site.locator(".hero")).to_be_visible()
    expect(site.get_by_text("Save a copy?")).to_have_count(0)
    call(site, "/api/players", {"name": "Dan"})
    go(site, "/?again")
    key(site, "Later").click()
    expect(site.get_by_text("Save a copy?")).to_have_count(0)


def test_a_new_table_is_not_left_out_of_backups_by_oversight():
    """What a new table holds belongs in a progress file, or in a new key of `app/screens/backup/file.js`."""
    in_progress_files = {"players", "results", "matches", "events", "answers", "uncredited"}
    games_under_way = {"rooms", "members", "room_players", "receipts", "tries", "servers"}
    dealt_again = {"dailies"}
    shown_again = {"class_devices", "card_devices", "homework", "homework_cards"}  # by a key, a card or a link
    under_their_own_key = {"series", "classes", "pupils", "work", "work_pupils", "chosen_levels"}
    assert set(metadata.tables) == in_progress_files | under_their_own_key | games_under_way | dealt_again | shown_again


@pytest.mark.full
def test_a_backup_takes_a_class_to_the_site_where_it_also_replaces_a_lost_key(host, device, sqlite_server):
    served = device.open(f"{sqlite_server.url}/backup")
    expect(key(served, "Save a backup")).to_be_visible()  # the device has its cookie
    made = call(served, "/api/classes", {"name": "Les Hiboux", "pupils": [{"name": "Léa", "year": "CE1"}]})
    lea = made["pupils"][0]
    game = progress_file(saved_game("unique-1"))
    served.request.post(f"{sqlite_server.url}/api/progress/import?player={lea['id']}", data=game)
    (lea,) = call(served, f"/api/classes/{made['id']}")["pupils"]
    backup = save(served)
    site = device.open(f"{host.url}#/backup")
    first_key = restore(site, backup)[0].split()[-1]
    assert (lea["answers"] > 0, call(site, f"/api/classes/{made['id']}")["pupils"]) == (True, [lea])
    assert restore(site, backup) == ["Nothing new: Les Hiboux has these games already."]
    call(site, "/api/keys", {"key": first_key, "role": "tablet"})
    assert "is back" in restore(site, backup)[0]
    assert call(site, f"/api/classes/{made['id']}")["pupils"] == [lea]
