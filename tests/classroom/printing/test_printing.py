"""What the pages hold, and what is refused."""

import json
import re
import shutil
from collections import Counter
from itertools import groupby, pairwise

import httpx
import pytest

import ardoise
from ardoise.classroom.lists.reading import read_class
from ardoise.files.kits import default_kit
from ardoise.games import REGISTRY
from tests.support import command
from tests.support.pdfs import photocopy, reader, scanned, squeezed, texts
from tests.support.server import Server

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
NAMES = ["Zoé", "Łukasz", "Nguyễn", "Ελένη", "Жанна", "Արամ", "ნინო"]


def read_names(text):
    return tuple(pupil.name for pupil in read_class(text).pupils)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "sheets.pdf"


@pytest.fixture(scope="module")
def puzzles():
    return [ardoise.deal(game, level="easy", seed=2) for game in REGISTRY]


@pytest.mark.parametrize(("per_page", "paper", "lang"), [(1, "a4", "en"), (2, "letter", "fr"), (4, "letter", "fr")])
def test_every_game_prints_its_puzzle_and_code(file, puzzles, per_page, paper, lang):
    puzzles = [puzzle for puzzle in puzzles if per_page < 4 or puzzle["game"] != "echec"]
    codes = [puzzle["code"] for puzzle in puzzles]
    made = ardoise.sheet(codes=codes, per_page=per_page, paper=paper, lang=lang, key=False, output=file)
    pages = [squeezed(page) for page in texts(file)]
    assert made["pages"] == len(pages) == -(-len(codes) // per_page)
    assert tuple(round(length) for length in reader(file).pages[0].mediabox[2:]) == PAPERS[paper]
    for number, puzzle in enumerate(puzzles):
        page = pages[number // per_page]
        assert {"en": "Name:", "fr": "Nom:"}[lang] in page
        assert what_shows(puzzle) in page.partition(puzzle["code"])[2]


def what_shows(puzzle):
    digits = puzzle.get("grid", "").replace("/", "")
    return {
        "appat": digits[:4],
        "escargot": digits[:4] + digits[7:8] + digits[11:12] + digits[:11:-1],
        "echec": "".join(sorted(puzzle.get("tiles", ""))),
        "cogitus": "".join(map(str, puzzle.get("bag", ()))),
    }.get(puzzle["game"], digits)


def test_neighbours_get_other_versions_and_the_key_has_its_own_pages(file):
    made = ardoise.sheet("zero", count=2, per_page=2, versions=2, names=NAMES[:3], seed=7, output=file)
    a, b = ([puzzle["code"] for puzzle in made["puzzles"][start : start + 2]] for start in (0, 2))
    pages = texts(file)
    assert len({*a, *b}) == 4
    assert [re.findall(r"A\w{3}(?:-\w{4})+", page) for page in pages] == [a, b, a, a, b]
    assert [[name for name in NAMES if name in page] for page in pages] == [
        ["Zoé"],
        ["Łukasz"],
        ["Nguyễn"],
        ["Zoé", "Nguyễn"],
        ["Łukasz"],
    ]
    assert ["=" in page for page in pages] == [False, False, False, True, True]
    assert "No × or ÷ with a zero." in " ".join(pages[0].split())


def test_a_seed_gives_the_same_file_and_the_puzzle_that_deal_gives(file):
    made, first = ardoise.sheet("unique-2", count=2, year="cm1", seed=5, output=file), file.read_bytes()
    ardoise.sheet("unique-2", count=2, year="CM1", seed="5", output=file)
    assert file.read_bytes() == first
    assert made["puzzles"][0] == ardoise.deal("unique-2", year="CM1", seed=5)


def test_a_name_prints_or_is_reported(file):
    right_to_left, undrawable = ["محمد", "דוד"], ["美玲", "Léa 😀", "प्रिया"]
    names = [*NAMES, "Zoe\u0301", *right_to_left, *undrawable]
    made = ardoise.sheet("unique-1", names=names, title="算数", key=False, output=file)
    pages = texts(file)
    assert len(pages) == len(names)
    assert all(name in page for name, page in zip([*NAMES, "Zoé"], pages, strict=False))
    assert all(set(name) <= set(page) for name, page in zip(right_to_left, pages[-5:], strict=False))
    assert all("Name:Date:" in squeezed(page) for page in pages[-3:])
    assert [re.findall("“(.*)”", notice) for notice in made["notices"]] == [[text] for text in ["算数", *undrawable]]


def test_text_stays_text(file):
    marked_up = ["#panic() *x* $y$", "\\u{41} ] @z <b>", "W" * 120]
    title = '#read("kit.typ") obj<</Type/Pages/Count 9'
    made = ardoise.sheet("unique-1", names=marked_up, title=title, key=False, output=file)
    assert made["pages"] == 3
    for name, page in zip(marked_up, texts(file), strict=True):
        assert squeezed(name) in squeezed(page)
        assert squeezed(title) in squeezed(page)


@pytest.mark.parametrize(
    "pasted",
    [
        "Dupont Zoé\nBen Ali",
        "\ufeffNom\tPrénom\r\nDupont\tZoé\r\n\r\nBen\tAli\r\n",
        'Last name,First name\n"Dupont","Zoe\u0301"\n,\nBen,Ali',
        "1. Dupont\u00a0Zoé\n2. Ben  Ali\u200b",
        "Dupont Zoé; Ben Ali;",
        "Nom de l'élève\nDupont, Zoé\nBen, Ali",
        "Nom;Prénom;Né(e) le;Sexe\nDupont;Zoé;12/03/2015;F\nBen;Ali;01/02/2015;M",
        "N°\tNom\tPrénom\n1\tDupont\tZoé\nBen Ali",
        'Classe de CM1\nÉlèves\n\nName,Class\n"Dupont, Zoé",CM1\nBen Ali,CM1',
    ],
)
def test_a_class_list_reads_the_same_however_it_was_pasted(pasted):
    assert read_names(pasted) == ("Dupont Zoé", "Ben Ali")


def lines_across(rows):
    """Where the rules of a grid lie: the evenly spaced runs of rows that are mostly ink."""
    ruled = [y for y, row in enumerate(rows) if "1" * 500 in row]
    starts = [next(run)[1] for _gap, run in groupby(enumerate(ruled), key=lambda pair: pair[1] - pair[0])]
    step = Counter(round((b - a) / 4) for a, b in pairwise(starts)).most_common(1)[0][0] * 4
    return sorted({y for a, b in pairwise(starts) if abs(b - a - step) < 7 for y in (a, b)})


def starred_cells(file, side):
    rows = photocopy(file)
    ys, xs = lines_across(rows), lines_across(["".join(column) for column in zip(*rows, strict=True)])
    assert (len(xs), len(ys)) == (side + 1, side + 1)
    inside = [
        "".join(row[left + 7 : right - 4] for row in rows[top + 7 : bottom - 4])
        for top, bottom in pairwise(ys)
        for left, right in pairwise(xs)
    ]
    return [cell for cell, ink in enumerate(inside) if ink.count("1") > 20]


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler's pdftoppm")
def test_grids_and_special_squares_stay_visible_in_black_and_white(file):
    rules = {"coloured-squares": True}
    alone, two = (ardoise.Match("echec", players, rules=rules, seed=1).view(0)["squares"] for players in (1, 2))
    assert (len(alone), len(two)) == (20, 10)
    ardoise.sheet("echec", level="easy", rules=rules, seed=1, key=False, output=file)
    assert starred_cells(file, 13) == alone
    ardoise.print_kit("echec", players=2, output=file)
    assert starred_cells(file, 13) == two
    ardoise.print_kit("cogitus", output=file)
    assert starred_cells(file, 7) == []


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "fr")])
def test_the_kits_hold_what_the_boxes_do(file, paper, lang):
    def pages(box):
        ardoise.print_kit(box, players=8, paper=paper, lang=lang, output=file)
        return [squeezed(page.rpartition(".")[2].removesuffix("Ardoise")) for page in texts(file)]

    _trays, some, others, _scores, _hunts, _rules = pages("math-boggle")
    # On a net's strip, a face is opposite the next but one.
    folded = [(e, a, b, d, c, f) for a, b, c, d, e, f in zip(*[map(int, some + others)] * 6, strict=True)]
    assert folded == list(default_kit().dice)

    *grids, tiles, more_tiles, cards, _scores, _rules = pages("echec")
    counts = Counter(re.findall(r"J10|.\d", tiles + more_tiles))
    assert [counts[f"{sign}0"] for sign in "+−×÷="] == [84 // 2] * 5
    assert len(grids) == 8
    assert [counts[f"{digit}{digit}"] for digit in range(10)] + [counts["J10"]] == [8] * 10 + [4]
    assert [counts[f"{sign}2"] for sign in "+−×÷<"] == [8] * 5
    assert re.findall(r"(\d+)−3", cards) == [str(number) for number in range(10, 37)]

    *sets, _scores, _rules = pages("cogitus")
    assert sets[1::2] == ["".join(f"{digit}{owner}" * 4 for digit in "12345678") for owner in "ABCDEFGH"]


@pytest.mark.parametrize(
    ("box", "rules"),
    [
        ("math-boggle", ["180 seconds", "100 points", "60 seconds", "50 points", "the baits", "each of + − × ÷"]),
        ("math-boggle", ["AAAA BA BA BBBB", "AAAA CB CB CCBB", "AAAB DB DB DCCC"]),  # Appât's hands, around the baits
        ("echec", ["Draw 3 tiles", "50 points", "twice the tiles", "2 lines with < or >", "starred squares"]),
        ("cogitus", ["Draw 8 tiles", "more than 11", "lowest score wins", "after an empty square"]),
    ],
)
def test_a_kit_says_how_to_play(file, box, rules):
    ardoise.print_kit(box, players=1, output=file)
    said = squeezed("".join(page for page in texts(file) if "The rules" in page))
    assert [rule for rule in rules if squeezed(rule) not in said] == []


def test_each_printed_code_has_a_qr_code_that_survives_a_photocopy(tmp_path, file):
    codes = [ardoise.deal(game, level="easy", seed=1)["code"] for game in ("appat", "zero", "escargot", "cogitus")]
    ardoise.sheet(codes=codes, per_page=4, output=file)
    assert scanned(file, 1) == scanned(file, 2) == sorted(codes)

    site = "https://maths.ecole.example"
    series = {"format": "ardoise-series", "version": 1, "puzzles": [{"code": codes[0], "label": "Lundi 4"}]}
    with Server(args=["--public-url", site]) as server:
        for path, body, page in [
            ("sheets", {"codes": codes[:1]}, 1),
            ("series/export?format=sheets", series, 1),
            ("series/export?format=slides", series, 2),
        ]:
            file.write_bytes(httpx.post(f"{server.url}/api/{path}", json=body, timeout=60).content)
            assert scanned(file, page) == [f"{site}/p/{codes[0]}"]
            assert ("Lundi 4" in texts(file)[page - 1]) == (body is series)


def test_a_kit_file_changes_the_pieces(tmp_path, file):
    (tmp_path / "kit.toml").write_text(
        f"format = 1\ndice = {[[7] * 6] * 16}\n[echec]\nbonus-cards = {[*range(100, 140)]}"
    )
    assert command.ardoise("kit", "zero", "--kit", tmp_path / "kit.toml", "--output", file).status == 0
    assert "".join(texts(file)[1:3]).count("7") == 96
    assert command.ardoise("kit", "Échec", "--kit", tmp_path / "kit.toml", "--output", file).status == 0
    assert "139" in texts(file)[-3]


def test_the_command_reads_a_class_list_and_reports(tmp_path, file):
    (tmp_path / "class.csv").write_bytes("Prénom\r\nZoé\r\n美玲\r\n".encode("utf-16"))
    words = ["sheet", "echec", "--level", "easy", "--count", 3, "--per-page", 4, "--no-key", "--output", file]
    ran = command.ardoise(*words, "--names", tmp_path / "class.csv", "--lang", "en")
    assert ran.out.splitlines()[0] == f"{file}: 4 pages"
    assert "美玲" in ran.out
    assert len(json.loads(command.ardoise(*words, "--json").out)["puzzles"]) == 3


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("sheet", "no-game"),
        ("sheet chess", "unknown-game"),
        ("sheet zero --count 0", "bad-count"),
        ("sheet zero --count 101 --versions 2", "bad-count"),
        ("sheet zero --versions 7", "bad-versions"),
        ("sheet zero --per-page 3", "bad-per-page"),
        ("sheet zero --paper a3", "bad-paper"),
        ("sheet zero --title " + "x" * 121, "too-long"),
        ("sheet zero --count 5 --names -", "too-many-pages"),
        ("sheet --code A01F-BC2N-RKK1-9935", "bad-code"),
        ("sheet zero --code A01F-BC2N-RKK1-9934", "other-game"),
        ("sheet --code A01F-BC2N-RKK1-9934 --versions 2", "bad-usage"),
        ("sheet --code A01F-BC2N-RKK1-9934 --count 0", "bad-usage"),
        ("sheet zero --output class.csv", "bad-output"),
        ("sheet zero --output nowhere/sheets.pdf", "bad-output"),
        ("kit", "no-game"),
        ("kit chess", "bad-box"),
        ("kit echec --players 0", "bad-players"),
        ("kit echec --players 9", "bad-players"),
    ],
)
def test_what_cannot_be_printed_is_refused_and_the_old_file_stays(tmp_path, monkeypatch, file, words, code):
    monkeypatch.chdir(tmp_path)
    file.write_text("yesterday")
    verb, *others = words.split()
    ran = command.ardoise(verb, "--output", file, *others, "--json", stdin=b"Ada\n" * 100)
    assert (ran.status, json.loads(ran.out)["error"]["code"]) == (2, code)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "yesterday")


def test_the_routes(file):
    asked = {"game": "suite", "count": 3, "per-page": 2, "seed": 1, "names": "Zoé\n美玲"}
    with Server() as server, httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        pdf = client.post("/api/sheets", json=asked)
        preview = client.post("/api/sheets?format=preview", json=asked).json()
        kit = client.post("/api/kits/cogitus?lang=fr", json={})
        refused = client.post("/api/sheets", json=asked | {"count": 10**6})
    ardoise.sheet("suite", count=3, per_page=2, seed=1, names=["Zoé", "美玲"], output=file)
    assert (pdf.content, pdf.headers["ardoise-notices"]) == (file.read_bytes(), "1")
    assert (preview["svg"][:4], preview["pages"], len(preview["notices"])) == ("<svg", 4, 1)
    assert "Les pions" in texts(kit.content)[1]
    assert refused.json()["error"]["code"] == "bad-count"


def test_teams_with_letters_are_no_header():
    assert read_names("Équipe A\nÉquipe B\nTeam 3") == ("Équipe A", "Équipe B", "Team 3")
