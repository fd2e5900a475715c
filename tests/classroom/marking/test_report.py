import csv
import io

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

import ardoise
from ardoise import Refusal
from ardoise.classroom.marking.answers import Marking, mark_answers
from ardoise.server import stopwatch
from tests.support.classes import LAYOUTS, MARKS, TRAY, as_csv, mark, marks
from tests.support.command import ardoise as command

CLASS_FILE = as_csv(LAYOUTS["a row per pupil"])
PUZZLE = ["--grid", TRAY["grid"], "--target", "24"]
HOSTILE = ["=1+1", "@SUM(A1)", "-2+3", "+33 6", "8-4-2", "8:4", 'a";b', "007"]


def test_the_commonest_mistakes_come_first():
    report = mark("Ada: 1+2x8\nBob: 1 + 2 × 8 = 24 ; 6x4+1=24\nCy: 1+2*8 ; 8x3+0\nDan: 7x3+3")
    assert [(one["kind"], one["names"]) for one in report["mistakes"]] == [
        ("precedence", ["Ada", "Bob", "Cy"]),
        ("dice-apart", ["Cy", "Dan"]),
        ("false-step", ["Bob"]),
    ]
    assert report["mistakes"][0]["examples"][0] == {
        "input": "1+2x8",
        "count": 2,
        "message": "This makes 17, not 24. Multiplication comes first, before + and −."
        " With brackets, (1 + 2) × 8 makes 24.",
    }


def test_what_nobody_found_completes_what_the_class_found():
    (puzzle,) = mark(CLASS_FILE)["puzzles"]
    assert (puzzle["found"], len(puzzle["missed"]), puzzle["count"]) == (3, 31, 34)
    together = ["(6-3)x8", "6*4+0", "(1+2)x8", *(solution["text"] for solution in puzzle["missed"])]
    assert ardoise.check("unique-1", together, **TRAY)["points"] == 2 * 34


def test_nearest_answers_and_a_shared_bonus():
    report = mark("Ada: 5x4+3=23\nBob: 6x4+1=25\nCy: 5x4+2=22")
    assert [(one["points"], one["bonus"], one["place"]) for one in report["players"]] == [
        (5, 3, 1),
        (5, 3, 1),
        (0, 0, 3),
    ]
    assert [one["answers"][0]["nearest"] for one in report["players"]] == [True, True, False]


def test_a_pupil_alone_is_measured_against_the_tray():
    assert marks(mark("Ada: 5x4+3=23")) == {"ada": (0, ["near"])}


@pytest.mark.parametrize(
    "game", ["unique-1", "unique-2", "unique-3", "calculator", "zero", "suite", "appat", "escargot"]
)
def test_every_game_marks_as_check_does(game):
    code = ardoise.deal(game, seed=3)["code"]
    texts = [solution["text"] for solution in ardoise.solve(code=code, max=3)["solutions"]]
    checked = ardoise.check(answers=texts, code=code)
    report = ardoise.mark(file=as_csv([["Nom", "Réponse"], ["Ada", "\n".join(texts)], ["Bob", ""]]), code=code)
    ada, bob = report["players"]
    assert (ada["points"] - ada["bonus"], ada["right"], bob["points"]) == (checked["points"], len(texts), 0)
    assert not {solution["text"] for solution in report["puzzles"][0]["missed"]} & set(texts)


def test_a_suite_keeps_its_steps_past_its_first_digit_and_a_lost_cell():
    steps = [solution["text"] for solution in ardoise.solve("suite", grid=TRAY["grid"], max=3)["solutions"]]
    report = mark(as_csv([["Ada", "8", steps[0], "01/02/2026", steps[2]]]), "suite", grid=TRAY["grid"])
    assert marks(report) == {"ada": (1, ["right", "unreadable", "right"])}


def test_an_escargot_as_signs_and_an_appat_with_each_pupils_dice():
    signs = ardoise.solve("escargot", grid=TRAY["grid"])["solutions"][0]["signs"]
    assert marks(mark(f"Nom;Réponse\nAda;{signs}", "escargot", grid=TRAY["grid"])) == {"ada": (1, ["right"])}
    report = mark("Nom;Dés;Réponse\nAda;853;8-5+3\nBob;1 2 3;8-5+3", "appat", target=6)
    assert marks(report) == {"ada": (1, ["right"]), "bob": (0, ["wrong"])}


def test_neighbours_versions_are_marked_together(tmp_path):
    codes = [ardoise.deal("unique-1", seed=seed)["code"] for seed in (1, 2)]
    first, second = (ardoise.solve(code=code)["solutions"][0]["text"] for code in codes)
    rows = [["Ada", codes[0], first], ["Bob", codes[1].lower(), second], ["Cy", codes[0].replace("-", " "), ""]]
    for header in [["Nom", "Code", "Réponse"]], [["Nom", "Sujet", "Réponse"]], []:
        report = ardoise.mark(file=as_csv([*header, *rows]), output=tmp_path / "marks.csv")
        assert [(one["puzzle"], one["points"]) for one in report["players"]] == [(0, 12), (1, 2), (0, 0)]
        assert [puzzle["code"] for puzzle in report["puzzles"]] == codes
    assert marks(ardoise.mark(file=tmp_path / "marks.csv")) == marks(report)
    with pytest.raises(Refusal, match="Row 4: Dan has no puzzle"):
        ardoise.mark(file=as_csv([*rows, ["Dan", "", first]]))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_an_export_marks_the_same_again(kind, lang, tmp_path):
    mark(CLASS_FILE, output=tmp_path / f"marks.{kind}", lang=lang, **TRAY)
    assert marks(mark((tmp_path / f"marks.{kind}").read_bytes())) == MARKS


def test_exports_keep_text_as_text(tmp_path):
    from ardoise.classroom.marking.report_files import export

    report = mark_answers(Marking("unique-1", TRAY, CLASS_FILE))
    player = report.players[1]
    report.players = [replace(player, name=text, answers=[replace(player.answers[0], input=text)]) for text in HOSTILE]
    data = export(report, "csv", "fr")
    assert data.startswith('\ufeff"Élève";"Réponse";'.encode())
    _header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
    assert [row[:2] for row in rows] == [[text if text[0] == "a" else f"'{text}"] * 2 for text in HOSTILE]
    assert rows[0][4:] == ["-4", "0", "-2"]
    sheet = load_workbook(io.BytesIO(export(report, "xlsx", "fr")))["Réponses"]
    assert [(cell.value, cell.data_type, cell.number_format) for cell in sheet["B"][1:]] == [
        (text, "s", "@") for text in HOSTILE
    ]
    assert sheet["E2"].value == -4


def test_the_command(tmp_path):
    (file := tmp_path / "classe.csv").write_bytes(CLASS_FILE)
    assert marks(command("mark", "unique-1", *PUZZLE, file, "--json").json) == MARKS
    ran = command("mark", "unique-1", *PUZZLE, "-", "--lang", "fr", "--rule", "penalty=1", stdin=CLASS_FILE)
    assert ran.status == 0
    assert all(words in ran.out for words in ("Zoé Lefèvre", "−1", "Erreurs les plus fréquentes", "Personne"))


@pytest.mark.parametrize(
    ("words", "code"),
    [
        (["unique-1", *PUZZLE], "no-answer"),
        (["unique-1", *PUZZLE, "absent.csv"], "no-file"),
        (["unique-1", "classe.csv"], "no-grid"),
        (["cogitus", "classe.csv"], "other-game"),
        (["unique-1", *PUZZLE, "classe.csv", "--output", "./classe.csv"], "bad-output"),
        (["unique-1", *PUZZLE, "classe.csv", "--output", "marks.pdf"], "bad-output"),
        (["unique-1", *PUZZLE, "classe.csv", "--output", "absent/marks.csv"], "bad-output"),
    ],
)
def test_the_command_refuses_and_loses_nothing(words, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "classe.csv").write_bytes(CLASS_FILE)
    ran = command("mark", *words, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, code)
    assert (tmp_path / "classe.csv").read_bytes() == CLASS_FILE


def test_marking_gives_up_when_the_servers_time_is_spent(monkeypatch):
    monkeypatch.setattr(stopwatch, "SECONDS_FOR_ONE", -1)
    with pytest.raises(Refusal) as refused:
        stopwatch.Stopwatch().time(mark_answers, Marking("unique-1", TRAY, CLASS_FILE))
    assert refused.value.code == "too-much-work"


def test_sheets_with_versions_and_several_puzzles():
    dealt = [ardoise.deal("unique-1", seed=seed)["code"] for seed in range(4)]
    a1, a2, b1, b2 = (ardoise.solve(code=code)["solutions"][0]["text"] for code in dealt)
    sheets = [",".join(dealt[:2]), ", ".join(dealt[2:])]
    wide = f"CM1, semaine 12\nNom;Prénom;Sujet;Défi 1;;Défi 2\nLI;Zoé;A;{a1};;{a2}\nBA;Léo;;absent\nRO;Max;b;;{b1};{b2}"
    long = f"Name,Version,Puzzle,Answer\nLI Zoé,A,1,{a1}\n,,2,{a2}\nRO Max,Version B,1,{b1}\nRO Max,,2,{b2}"
    for text in wide, long:
        report = ardoise.mark(text=text, sheets=sheets, lang="fr")
        assert [
            (one["name"], one["right"], report["puzzles"][one["puzzle"]]["label"]) for one in report["players"]
        ] == [
            ("LI Zoé", 1, "Sujet A, défi 1"),
            ("LI Zoé", 1, "Sujet A, défi 2"),
            ("RO Max", 1, "Sujet B, défi 1"),
            ("RO Max", 1, "Sujet B, défi 2"),
        ]
    for text, given, cause in [
        (wide, {"code": dealt[0]}, "Row 3: These answers are to several"),
        (f"Nom;Sujet;Réponse\nZoé;A;{a1}\nMax;B;{b1}", {"code": dealt[0]}, "Row 3: These answers are to several"),
        (wide, {"sheets": sheets[:1]}, "Row 5: Version B, puzzle 1: its code is missing"),
        (wide, {"sheets": [sheets[0], dealt[2][:-1]]}, "^Version B, puzzle 1: "),
        (f"Zoé: {a1}", {"sheets": sheets}, "Row 1: Zoé has no version"),
        (f"Zoé: {a1}", {"sheets": sheets[:1]}, "Row 1: The sheet has several puzzles"),
    ]:
        with pytest.raises(Refusal, match=cause):
            ardoise.mark(text=text, **given)


@pytest.mark.parametrize("away", ["", "abs", "Absent(e)", "non rendu"])
def test_a_pupil_who_was_away_needs_no_code(away):
    code = ardoise.deal("unique-1", seed=1)["code"]
    report = ardoise.mark(text=f"Nom;Code;Réponse\nZoé;{code};1+2+3\nLéo;;{away}")
    assert [player["name"] for player in report["players"]] == ["Zoé"]
