"""Kit files, however they are saved and typed."""

import pytest

import ardoise
from ardoise import Refusal
from ardoise.files.kits import DEFAULT_KIT_FILE, default_kit, load_kit, read_kit


def dice(*last):
    return f"dice = [{', '.join(['[1, 2, 3, 4, 5, 6]'] * 15 + list(last))}]"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_default_kit_reads_the_same_from_any_editor(tmp_path, encoding, line_end):
    text = DEFAULT_KIT_FILE.read_text(encoding="utf-8").replace("\n", line_end)
    (tmp_path / "kit.toml").write_bytes(text.encode(encoding))
    assert load_kit(tmp_path / "kit.toml") == default_kit()


def test_what_is_left_out_stays():
    kit = read_kit("[Echec]\nJoker_Points\u00a0= 5")
    assert (kit.dice, kit.echec.jokers, kit.echec.joker_points) == (default_kit().dice, 4, 5)


@pytest.mark.parametrize("die", ['"082519"', "“0 8 2 5 1 9”", "[0, 8, 2, 5, '1', 9,]"])
def test_a_die_may_be_a_list_or_a_text(die):
    assert read_kit(dice(die)).dice[-1] == (0, 8, 2, 5, 1, 9)


def test_a_deal_shows_only_the_faces_of_the_kit(tmp_path):
    (tmp_path / "kit.toml").write_text("dice = [" + '"112233",' * 16 + "]")
    assert set(ardoise.deal("suite", level="rulebook", kit=tmp_path / "kit.toml")["grid"]) <= set("123/")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (dice(), "16 dice, and it lists 15"),
        (dice("[1, 2, 3, 4, 5]"), "Die 16 must have 6 numbers, and it has 5"),
        (dice("[1, 2, 3, 4, 5, 10]"), "Die 16: “10” is no whole number from 0 to 9"),
        (dice("[1, 2, 3, 4, 5, true]"), "Die 16"),
        (dice("123456"), "Die 16 must be a list"),
        ("\n\ndice = [1 2]", "Line 3"),
        ("dice = " + "[" * 5000, "Line 1"),
        ("[echec]\njokers = " + "9" * 5000, "Line 2"),
        ("[echec]\njokers = 0x" + "f" * 5000, "jokers"),
        ("jokers = 2", "[echec]"),
        ("echec = 2", "[echec]"),
        ("des = []", "“des” has no place"),
        ("[echec]\njoker = 2", "“joker” has no place"),
        ("[echec]\njokers = 2\nJokers = 3", "given twice"),
        ("[echec]\njokers = -1", "“-1”"),
        ("[echec]\njokers = 2.5", "“2.5”"),
        ("[echec]\nbonus-cards = [10]", "from 8 to 100 numbers"),
        ("[echec]\ndigit-counts = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]", "adds up to 10"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_kit_names_the_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        read_kit(text)
    assert refused.value.code == "bad-kit"
    assert cause in str(refused.value)


def test_a_later_format_asks_for_an_update_whatever_it_holds():
    with pytest.raises(Refusal) as refused:
        read_kit("format = 2\n[cogitus]\ntiles = 40")
    assert refused.value.code == "newer-format"
