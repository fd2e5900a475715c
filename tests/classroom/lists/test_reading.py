"""The reading that is reported, and its corrections."""

import pytest

import ardoise
from ardoise import Refusal
from ardoise.classroom.lists.reading import read_class
from tests.support.classes import TRAY, as_xlsx, mark
from tests.support.command import ardoise as command
from tests.support.exports import AT, LISTS, WRONG, A, B, C

PUZZLE = ["unique-1", "--grid", TRAY["grid"], "--target", "24"]
LOUS = f"Lou : {B} ; {C}\nMaël : {A} ; {B} ; {C}\nLou : {A} ; (1+2)x8"


def totals(report):
    return [(pupil["name"], pupil["total"]) for pupil in report["pupils"]]


def kinds(notices):
    return [notice["kind"] for notice in notices]


def test_the_reading_names_what_was_taken_and_what_was_left():
    reading = mark(f"Semaine 3\nPrénom;Niveau;Calcul;Soin\nLou;ce2;{A};4/5\nTotal;;;4\nSami;CM1;abs;")["reading"]
    assert [column["role"] for column in reading["columns"]] == ["name", "year", "answer", "ignored"]
    assert [row["role"] for row in reading["rows"]] == ["ignored", "header", "pupil", "ignored", "pupil"]
    assert reading["pupils"] == [
        {"name": "Lou", "year": "CE2", "rows": [3], "absent": False},
        {"name": "Sami", "year": "CM1", "rows": [5], "absent": True},
    ]
    assert [(notice["kind"], notice["row"]) for notice in reading["notices"]] == [("row", 4), ("column", None)]


@pytest.mark.parametrize(
    ("case", "years"),
    [
        ("two years, each under its header", ["CP", "CE1"]),
        ("several first names", ["5e", "5e"]),
        ("titles and a footer", ["CE2", "CM1"]),
        ("lists side by side", ["CE2", "CM1"]),
        ("a column for each year", ["CE2", "CE2", "CM1"]),
        ("a sentence for each year", ["CE2", "CE2", "CM1", "CM1", "CM1"]),
        ("titles that start with a year", ["CE2", "CE2", "CM1"]),
    ],
)
def test_a_year_comes_from_a_column_or_from_a_title(case, years):
    assert [pupil.year for pupil in read_class(LISTS[case][1]).pupils] == years


def test_namesakes_are_a_doubt_until_they_are_split_or_merged():
    guessed, split, merged = (
        mark(LOUS, corrections={key: ["lou"]} if key else {}, **TRAY) for key in ("", "split", "merge")
    )
    assert (kinds(guessed["notices"]), split["notices"], merged["notices"]) == (["same-name"], [], [])
    assert totals(split) == [("Lou", 4), ("Maël", 16), ("Lou", 4)]
    assert totals(merged) == totals(guessed) == [("Lou", 18), ("Maël", 6)]


@pytest.mark.parametrize(
    ("names", "is_doubt"),
    [("Lou Lou Max", False), ("Lou Max Lou Max", False), ("Lou Max Lou", True), ("Ana Bob Eva Lou Lou Max", True)],
)
def test_a_name_is_doubted_when_it_repeats_unlike_the_others(names, is_doubt):
    report = mark("Nom;Réponse\n" + "".join(f"{name};{A}\n" for name in names.split()))
    assert kinds(report["notices"]) == ["same-name"] * is_doubt


@pytest.mark.parametrize(
    ("text", "corrections", "expected"),
    [
        (f"Nom;Calcul;Brouillon\nLou;{A};{WRONG}", {"columns": {"brouillon": "ignored"}}, [("Lou", 2)]),
        (f"Nom;Calcul;Correction\nLou;{A};{B}", {"columns": {"c": "answer"}}, [("Lou", 4)]),
        (f"Nom;Totem;Calcul\nLou;Renard;{A}", {"columns": {"B": "name"}}, [("Renard", 2)]),
        (f"Nom;Totem;Calcul\nLou;Renard;{A}", {"columns": {"A": "name", "B": "name"}}, [("Lou Renard", 2)]),
        (f"Nom;Calcul\nLou;{A}\nTest;{B}", {"rows": {3: "ignored"}}, [("Lou", 2)]),
        (f"Nom;Calcul\nLou;{WRONG}\nMme Li;{B}", {"rows": {"3": "pupil"}}, [("Lou", -4), ("Mme Li", 12)]),
        (f"Nom;Calcul\nLou;{WRONG}\nMax;", {"rows": {3: "absent"}}, [("Lou", -4), ("Max", None)]),
        (f"Max;Bof\nLou;{WRONG}", {"rows": {1: "pupil"}}, [("Max", 0), ("Lou", -4)]),
        (f"Qui;?\nLou;{WRONG}", {"rows": {1: "header"}}, [("Lou", -4)]),
        (f"Lou\n{WRONG}", {"layout": "rows"}, [("Lou", -4)]),
    ],
)
def test_a_correction_takes_the_place_of_the_guess(text, corrections, expected):
    assert totals(mark(text, corrections=corrections, **TRAY)) == expected


def test_an_unknown_column_that_is_marked_beside_the_answers_is_a_doubt():
    assert kinds(mark(f"Nom;Calcul;Brouillon\nLou;{A};{WRONG}")["notices"]) == ["column"]


@pytest.mark.parametrize("again", ["mael roy", "Roy Maël", "Maël-Roy"])
def test_a_name_typed_in_two_ways_is_a_doubt_that_can_be_merged(again):
    text = f"Nom;Calcul\nMaël Roy;{A}\n{again};{B}"
    guessed, merged = mark(text), mark(text, corrections={"merge": ["Maël Roy"]}, **TRAY)
    assert (kinds(guessed["notices"]), len(guessed["pupils"])) == (["same-name"], 2)
    assert (totals(merged), merged["notices"]) == ([("Maël Roy", 4)], [])


def test_a_form_sent_with_no_name_costs_no_other_pupil():
    report = mark(f"Horodateur;Prénom;Calcul\n{AT};;{WRONG}\n{AT};Lou;{A}\n{AT};;{WRONG}")
    assert totals(report) == [("? 2", -4), ("Lou", 12), ("? 4", -4)]
    assert kinds(report["notices"]) == ["no-name"] * 2


def test_names_joined_from_columns_that_stand_apart_are_a_doubt():
    assert {notice.kind for notice in read_class("1;Maël;3;Ana\n2;Lou;4;Bob").reading.notices} == {"column"}


def test_an_empty_file_of_names_is_told():
    assert [notice.kind for notice in read_class(b"").reading.notices] == ["empty"]


def test_check_tells_of_an_empty_file(tmp_path):
    (file := tmp_path / "answers.txt").touch()
    assert "No answer was given." in command("check", *PUZZLE, "--file", file).out


def test_headers_that_keep_adding_columns_are_refused():
    with pytest.raises(Refusal, match="200 columns"):
        mark("".join(f"Nom;Prénom;Défi {number}\n" for number in range(1, 900)) + f"Roy;Lou;{A}")


def test_another_sheet_of_a_workbook():
    book = as_xlsx([["Lou", A]], [["Max", WRONG]])
    report = mark(book, corrections={"tab": "Sheet1"}, **TRAY)
    assert (totals(report), report["reading"]["tabs"], report["notices"]) == ([("Max", -4)], ["Sheet", "Sheet1"], [])


@pytest.mark.parametrize(
    ("corrections", "cause"),
    [
        ({"columns": {"Z": "name"}}, "no column “Z”"),
        ({"columns": {"A": "nom"}}, "“nom” is no role"),
        ({"rows": {9: "ignored"}}, "no row 9"),
        ({"rows": {"two": "ignored"}}, "cannot be read"),
        ({"split": ["Max"]}, "No pupil is called “Max”"),
        ({"tab": "CM2"}, "no sheet “CM2”"),
        ({"colour": "red"}, "cannot be read"),
        ({"rows": object()}, "cannot be read"),
    ],
)
def test_a_correction_that_fits_nothing_is_refused(corrections, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        mark(f"Nom;Calcul\nLou;{A}", corrections=corrections, **TRAY)
    assert refused.value.code == "bad-correction"


def test_the_commands_report_the_reading_and_take_the_same_corrections(tmp_path):
    (file := tmp_path / "cm1.csv").write_bytes(
        f"Nom;Prénom;Calcul\rAUBRY;Loïc;{A}\rAUBRY;Léa;{WRONG}\r".encode("mac_roman")
    )
    assert kinds(command("mark", *PUZZLE, file, "--json").json["notices"]) == ["encoding"]
    told = ["--encoding", "mac_roman", "--column", "Nom=ignored", "--row", "3=ignored"]
    assert totals(command("mark", *PUZZLE, file, *told, "--json").json) == [("Loïc", 2)]
    shown = command("mark", *PUZZLE, file, *told).out
    assert all(line in shown for line in ("1 pupil was read", "Names: B (Prénom)", "Left out: A (Nom)", "left out: 3"))
    sheet = ["sheet", "zero", "--no-key", "--output", tmp_path / "sheets.pdf", "--names", file, "--json"]
    assert kinds(command(*sheet).json["reading_notices"]) == ["encoding"]
    printed = command(*sheet, *told).json
    assert (printed["names"], printed["reading_notices"], printed["pages"]) == (["Loïc"], [], 1)


def test_a_class_list_in_a_workbook_and_a_header_alone(tmp_path):
    (file := tmp_path / "class.xlsx").write_bytes(as_xlsx([["Lisez-moi"]], [["Nom", "Sexe"], ["Lou", "F"]]))
    printed = ardoise.sheet("zero", names=file, key=False, output=tmp_path / "sheets.pdf")
    assert (printed["names"], kinds(printed["reading_notices"])) == (["Lou"], ["sheet"])
    with pytest.raises(Refusal, match="no pupil below this header"):
        ardoise.sheet("zero", names="Nom,Prénom,Classe", output=tmp_path / "sheets.pdf")


def test_check_takes_an_encoding_and_refuses_a_million_answers(tmp_path):
    (file := tmp_path / "answers.txt").write_bytes("6×4+0\n(6-3)×8÷1".encode("cp850"))
    checked = command("check", *PUZZLE, "--file", file, "--encoding", "cp850", "--json").json
    assert [answer["input"] for answer in checked["answers"]] == ["6×4+0", "(6-3)×8÷1"]
    file.write_text("1+2\n" * 1_200_000)
    assert "at most 100000 answers" in command("check", *PUZZLE, "--file", file).err
