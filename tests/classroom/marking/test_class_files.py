import datetime
import io
import itertools
import shutil
import zipfile

import pytest

import ardoise
from ardoise import Refusal
from tests.support.classes import CLASS, LAYOUTS, MARKS, TRAY, as_csv, as_ods, as_xlsx, converted, mark, marks

ENCODINGS = ("utf-8", "utf-8-sig", "cp1252", "utf-16")
SMALL = {"grid": TRAY["grid"], "target": 2}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_class_saved_in_every_way_gets_the_same_marks(layout):
    rows = LAYOUTS[layout]
    # Every separator meets every encoding; the three line ends take turns.
    pairs = itertools.product(";,\t|", ENCODINGS)
    ways = [(*pair, end) for pair, end in zip(pairs, itertools.cycle(("\n", "\r\n", "\r")))]
    files = {way: as_csv(rows, *way) for way in ways} | {"xlsx": as_xlsx(rows), "ods": as_ods(rows)}
    for way, data in files.items():
        assert marks(mark(data)) == MARKS, way


@pytest.mark.parametrize(
    "line",
    [
        "{name} : {list}",
        "{name}: {list}",
        "- {name} – {list}",
        "{name} {list}",
        "{name}\n{lines}\n",
        "{name} :\n{lines}",
    ],
)
def test_typed_freely(line):
    text = "\n".join(
        line.format(name=name, list=" ; ".join(answers).replace("\n", ", "), lines="\n".join(answers))
        for name, answers in CLASS.items()
    )
    assert marks(mark(text)) == MARKS


@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        ("sep=;\nNom;Réponse\nZoé;6x4+0", ["right"]),
        ("Nom;Réponse\nZoé;6x4+0;(6-3)x8", ["right", "right"]),
        ("Nom;Réponse\nZoé;6-3=3;3x8=24", ["right"]),
        ("Nom;Réponse\nZoé;6x4+0\nNom;Réponse\nZOÉ;4x6+0\nTotal;2", ["right", "repeat"]),
        ("Nom;Réponse\nZoé;6x4+0,(6-3)x8,1+2=3x8=24", ["right", "right", "right"]),
        ("Nom;Réponse\nZoé;6x4+0 et (6-3)x8", ["right", "right"]),
        ('Nom;Réponse\nZoé;"6-3=3 ; 3x8=25"', ["wrong"]),
        ('Nom;Réponse\nZoé;"5x4=20\n20+3=23"', ["near"]),
        ('Nom;Réponse\nZoé;"8-5+3=6\n6x4+1"', ["near", "wrong"]),
        ('Nom;Réponse\nZoé;"(6-3)x8\n=3x8\n=24"', ["right"]),
        ("Nom;Réponse\nZoé;abs", []),
        ("```\n| Nom | Réponse |\n|---|---|\n| Zoé | 6x4+0 |\n```", ["right"]),
        ("Nom;Calcul (2 points);Réponse au défi;Défi 3\nZoé;6x4+0;(6-3)x8;1+2x8", ["right", "right", "wrong"]),
        ("Qui ?;Ce que j'ai trouvé\nZoé;6x4+0", ["right"]),
        ("Zoé\n(6-3)x8\n= 3x8\n= 24", ["right"]),
        ("Zoé, 6x4+0, (6-3)x8", ["right", "right"]),
        ("Lundi 08/04/2026\nZoé : 6x4+0", ["right"]),
        ("Zoé : =(6-3)*8", ["right"]),
    ],
)
def test_where_one_answer_ends(text, verdicts):
    assert {name: found for name, (_points, found) in marks(mark(text)).items()} == {"zoé": verdicts}


def test_numbered_teams_are_no_header():
    assert list(marks(mark("Équipe 1;Équipe 2\n6x4+0;8x3"))) == ["équipe 1", "équipe 2"]


def test_two_name_columns_tell_namesakes_apart():
    assert list(marks(mark("Nom;Prénom;Calcul\nRoy;Léa;6x4+0\nPetit;Léa;6x4+0"))) == ["roy léa", "petit léa"]


@pytest.mark.parametrize(
    ("data", "kind", "words"),
    [
        ("Nom;R1;R2\nLéa;6x4+0;8x3\nLéa;6x4+0;8x3", "same-name", "Léa is in rows 2 and 3"),
        ("Nom;Réponse\nLéa;6x4+0\n;8x3", "no-name", "Row 3 has no name"),
        ("Nom;Réponse;Réponse attendue\nLéa;8x3;6x4+0", "column", "“Réponse attendue” was left out"),
        ("Nom;Table;Réponse\nLéa;B;6x4+0", "column", "“Table”"),
        (as_xlsx([["Lisez-moi"]], [["Léa", "6x4+0"]], [["Max", "8x3"]]), "sheet", "“Sheet1” was read, not “Sheet2”"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 10 else "",
)
def test_a_guess_is_reported(data, kind, words):
    (notice,) = mark(data)["notices"]
    assert notice["kind"] == kind
    assert words in notice["message"]


@pytest.mark.parametrize("save", [as_xlsx, as_ods])
def test_cells_that_the_spreadsheet_changed(save):
    cells = ["=(5+3)/4", datetime.date(2002, 4, 6), datetime.timedelta(hours=6, minutes=3, seconds=1)]
    lost = [datetime.date(2026, 3, 12), 2, "=SUM(C1:C2)", True]
    report = mark(save([["Nom", "Réponse"], *(["Zoé", cell] for cell in cells + lost)]), **SMALL)
    formula, date, time, *others = report["players"][0]["answers"]
    assert [(one["input"], one["verdict"]) for one in (formula, time)] == [("(5+3)/4", "right"), ("6:3:1", "right")]
    assert {(one["verdict"], one["points"]) for one in (date, *others)} == {("unreadable", 0)}
    assert [notice["row"] for notice in report["notices"]] == [3, 4, 5, 6, 7, 8]
    assert report["notices"][2]["message"].startswith("Zoé, cell B5: “2026-03-12” is a date")
    assert report["mistakes"] == []


@pytest.mark.parametrize(
    "cell",
    ["06/03/2001", "2001-03-06", "06/03/01", "3/6/2001", "6-Mar-01", "06:03:01", "6:03:01 AM", "'6/3/1", "=6/3/1"],
)
def test_a_date_or_a_time_in_a_csv_is_recovered(cell):
    (answer,) = mark(as_csv([["Nom", "Réponse"], ["Zoé", cell]]), **SMALL)["players"][0]["answers"]
    assert answer["form"] == "6 ÷ 3 ÷ 1 = 2"


@pytest.mark.parametrize(
    "cell", ["06-mars", "08/04/2002", "08:04", "24", "-3", "2,5", "VRAI", "#NOM?", "Err:510", "=B2*8"]
)
def test_a_cell_that_cannot_be_recovered_is_named_and_costs_nothing(cell):
    report = mark(as_csv([["Nom", "Réponse"], ["Zoé", cell]]))
    assert marks(report) == {"zoé": (0, ["unreadable"])}
    assert [(notice["kind"], notice["row"]) for notice in report["notices"]] == [("damaged", 2)]


def test_a_heading_is_no_pupil_and_an_initial_is_no_heading():
    typed = "Léa R.\nRéponse 1 : 6x4+0\nRéponse 2 : (6-3)x8\nTom Q.\nRéponses\n1+2x8"
    assert marks(mark(typed)) == {"léa r.": (14, ["right", "right"]), "tom q.": (-4, ["wrong"])}
    assert marks(mark("Léa R.;abs\nTom Q.;1+2x8"))["tom q."] == (-4, ["wrong"])


@pytest.mark.parametrize(
    ("text", "row", "cause"),
    [
        ("Nom;Réponse\n\n;6x4+0", 3, "no name"),
        ("6x4+0\n8x3", 1, "no name"),
        ("Réponse\n6x4+0\n8x3", 2, "no name"),
        ("Titre\nNom;Classe\nZoé;CM2", 2, "No column holds answers"),
        ("Nom;Réponse\n", 1, "no pupil"),
        ('Nom;Réponse\nZoé;"6x4+0\nMax;8x3', 2, "never closed"),
        ("Nom;Réponse\nZoé;6x4+0\nMax,8x3+0", 3, "separators"),
        ("Nom;Réponse\n" + "z" * 200 + ";6x4+0", 2, "too long"),
        ("Nom;Code;Réponse\nZoé;A8Z1-00CV-1234;6x4+0", 2, "typing mistake"),
        ("Chers parents,\nbonjour", 1, "No header"),
    ],
)
def test_an_unusable_file_names_the_row_and_the_cause(text, row, cause):
    with pytest.raises(Refusal, match=f"^Row {row}: .*{cause}") as refused:
        mark(text)
    assert refused.value.to_json("fr")["row"] == row


def changed(data, part, change):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            copy.writestr(name, change(source.read(name)) if name.endswith(part) else source.read(name))
    return packed.getvalue()


ONE = [["Zoé", "6x4+0"]]
ROW, CELL = b"<table:table-row", b"<table:table-cell"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "nothing to mark"),
        (lambda: as_xlsx([]), "nothing to mark"),
        (lambda: as_xlsx(ONE)[:900], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0 an old XLS", "damaged"),
        (lambda: changed(as_ods(ONE), "mimetype", lambda _old: b"a text document"), "Save it as XLSX"),
        (lambda: b"a" * 4_000_001, "too large"),
        (lambda: changed(as_xlsx(ONE), "sheet1.xml", lambda xml: xml + b" " * 26_000_000), "too large"),
        (lambda: changed(as_xlsx(ONE), "sheet1.xml", lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
        (
            lambda: changed(
                as_ods(ONE),
                "content.xml",
                lambda xml: xml.replace(ROW, ROW + b' table:number-rows-repeated="999999999"'),
            ),
            "30000 rows",
        ),
        (
            lambda: changed(
                as_ods(ONE),
                "content.xml",
                lambda xml: xml.replace(CELL, CELL + b' table:number-columns-repeated="999999999"'),
            ),
            "200 columns",
        ),
    ],
)
def test_files_that_are_empty_damaged_or_huge(make, cause):
    with pytest.raises(Refusal, match=cause):
        mark(make())


def test_a_billion_spaces_in_an_ods_cell_are_one():
    data = changed(as_ods(ONE), "content.xml", lambda xml: xml.replace(b"6x4", b'6<text:s text:c="9999999999"/>x4'))
    assert mark(data)["players"][0]["answers"][0]["input"] == "6 x4+0"


@pytest.mark.full
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_files_saved_by_a_french_libreoffice(kind, tmp_path):
    files = {f"{place}": as_csv(rows) for place, rows in enumerate(LAYOUTS.values())}
    files["changed"] = as_csv([["Nom", "Réponse"], ["Zoé", "=(5+3)/4"], ["Max", "6/3/1"], ["Léa", "6:3:1"]])
    for name, data in files.items():
        (tmp_path / f"{name}.csv").write_bytes(data)
    *whole, last = converted(tmp_path, [f"{name}.csv" for name in files], kind)
    assert [marks(mark(data)) for data in whole] == [MARKS] * len(whole)
    report = mark(last, **SMALL)
    assert [player["right"] for player in report["players"]] == [1, 1, 1]
    assert [notice["kind"] for notice in report["notices"]] == ["recovered", "recovered"]


@pytest.mark.parametrize(
    "text",
    [
        "Élève;Étape 1;Étape 2;Étape 3;Étape 4\nLéa;5+3+1;;4+5+2;\nTom;;3+5+2;;",
        "Élève;Étape 1;Étape 2;Étape 3;Étape 4\nLéa;5+3+1;-;4+5+2;-\nTom;?;3+5+2;-;-",
        "Léa;Tom\n5+3+1;\n;3+5+2\n4+5+2;",
    ],
)
def test_a_blank_step_of_a_suite_keeps_the_later_ones_in_place(text, tmp_path):
    report = tmp_path / "marks.csv"
    lea, tom = ardoise.mark("suite", text=text, grid=TRAY["grid"], output=report)["players"]
    assert marks(ardoise.mark("suite", report, grid=TRAY["grid"])) == marks({"players": [lea, tom]})
    assert [each["verdict"] for each in lea["answers"]] == ["right", "unreadable", "right"]
    assert [each["verdict"] for each in tom["answers"]] == ["unreadable", "right"]
    assert (lea["points"], tom["points"]) == (1, 0)


@pytest.mark.parametrize("remark", ["je ne sais pas", "abs", "Absent", "Trop dur pour moi"])
def test_a_remark_alone_on_a_line_is_no_pupil(remark):
    report = mark(f"Léa\n(6-3)x8\nMax\n{remark}\n3x4x2\nTom\n{remark}")
    assert [(player["name"], player["right"]) for player in report["players"]] == [("Léa", 1), ("Max", 1), ("Tom", 0)]
    assert report["notices"] == []


def test_an_absent_pupil_in_the_first_row_is_no_title():
    assert [player["name"] for player in mark("Tom;abs\nLéa;(6-3)x8")["players"]] == ["Tom", "Léa"]


@pytest.mark.parametrize(("heading", "cell"), [("Évaluation", "8/10"), ("Moy.", "12,5 / 20"), ("Division", "6-2")])
def test_a_column_of_grades_costs_no_penalty(heading, cell):
    report = mark(f"Élève;Réponse;{heading}\nLéa;(6-3)x8;{cell}")
    assert [each["verdict"] for each in report["players"][0]["answers"]] == ["right"]
    assert [notice["kind"] for notice in report["notices"]] == ["column"]
