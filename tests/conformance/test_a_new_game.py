"""A game that nothing has heard of, added by one line, and the count of lines that know the others."""

import ast
import asyncio
import re
from contextlib import closing
from pathlib import Path

import pytest

import ardoise
from ardoise.games import REGISTRY, boxes
from ardoise.games.codes import read_code
from ardoise.service.service import Service
from ardoise.store.database import Database
from tests.support import command
from tests.support.pdfs import squeezed, texts
from tests.support.school import ServiceDevice

SOURCE = Path(ardoise.__file__).parent
GRID = "12/35"


@pytest.fixture
def registered(monkeypatch):
    monkeypatch.setitem(REGISTRY, "total", "tests.support.tiny_game")


@pytest.fixture
def device(registered, tmp_path):
    with closing(Database(str(tmp_path / "ardoise.db"))) as database, asyncio.Runner() as runner:
        yield ServiceDevice(Service(database), runner)


def test_it_is_played_in_a_room_and_projected(device):
    assert device.call("GET", "/api/games")["games"][-1]["title"] == "Grand total"
    assert device.create("total", puzzle={"grid": GRID})["view"] == {"grid": GRID}
    assert device.play(0, {"type": "say", "total": 11})["outcome"]["scores"] == [1]
    code = device.review()["code"]
    assert device.call("POST", "/api/projector/wall", {"code": code})["total"] == {"grid": GRID}


def test_it_is_dealt_coded_solved_checked_and_simulated(registered):
    dealt = ardoise.deal("total", seed=1, rules={"highest": 9})
    opened, total = read_code(dealt["code"]), sum(map(int, dealt["grid"].replace("/", "")))
    assert (opened.game, opened.rules, opened.puzzle) == ("total", {"highest": 9}, {"grid": dealt["grid"]})
    assert ardoise.solve(code=dealt["code"]) == {"total": total}
    assert ardoise.check(answers=str(total), code=dealt["code"]) == {"all_right": True}
    assert ardoise.simulate("total", games=2)["finished"] == 2


def test_it_is_shown_on_the_command_line(registered):
    assert re.search(r"Grand total.*\n.*\d  \d.*\n.*\nCode: A", command.ardoise("deal", "total", "--lang", "en").out)
    assert re.search(r"1  2.*It makes 11\.\n.*3  5", command.ardoise("solve", "total", "--grid", GRID).out)
    right, wrong = (command.ardoise("check", "total", "--grid", GRID, said, "--lang", "en") for said in (11, 12))
    assert (right, wrong) == ((0, "✓ right\n", ""), (1, "✗ wrong\n", ""))


def test_it_is_printed_and_exported_in_a_series(registered, tmp_path):
    page, slides, sheets = (tmp_path / name for name in ("a.html", "slides.pdf", "sheets.pdf"))
    made = ardoise.series("total", count=3, seed=1, output=[page, slides], sheets=sheets)
    grids = [entry["puzzle"]["grid"].replace("/", "") for entry in made["puzzles"]]
    totals = [sum(map(int, grid)) for grid in grids]
    assert totals == sorted(totals)
    for shown in (page.read_text("utf-8"), " ".join(texts(slides)), texts(sheets)[-1]):
        assert [int(total) for total in re.findall(r"Total (\d+)", shown)] == totals
    assert all(grid in squeezed(text) for grid, text in zip(grids, texts(sheets), strict=False))


def test_what_it_does_not_offer_is_refused(registered, tmp_path):
    with pytest.raises(ardoise.Refusal, match="Grand total has nothing to cut out"):
        ardoise.print_kit("total", output=tmp_path / "a.pdf")
    with pytest.raises(ardoise.Refusal, match="Grand total cannot be marked"):
        ardoise.mark("total", text="Zoé: 11", grid=GRID)


def naming_a_game():
    """An id that is a plain word, such as `zero`, counts only as a string that follows "game"."""
    ids = {*REGISTRY, *(box.id for box in boxes())}
    words = {"zero", "suite", "calculator", "cible"}
    names = [*ids - words, "échec", "appât", "boggle", r"games[./]dice"]
    anywhere = [spelling for name in names for spelling in (name, name.capitalize(), name.upper())]
    return re.compile("|".join([*anywhere, *(rf'game\b.*"{word}"' for word in words & ids)]))


def outside_games(suffix):
    return [file for file in SOURCE.rglob(f"*{suffix}") if "games" not in file.relative_to(SOURCE).parts]


def code_lines(file):
    """Without docstrings and comments, where examples need a real game."""
    tree = ast.parse(text := file.read_text("utf-8"))
    docstrings = [
        node for node in ast.walk(tree) if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    ]
    prose = {number for node in docstrings for number in range(node.lineno, node.end_lineno + 1)}
    return [line.partition("  # ")[0] for number, line in enumerate(text.splitlines(), 1) if number not in prose]


def test_at_most_ten_lines_of_python_outside_games_name_one():
    names = naming_a_game()
    found = [f"{file.name}: {line}" for file in outside_games(".py") for line in code_lines(file) if names.search(line)]
    assert len(found) <= 10, "\n".join(found)


def test_no_script_or_template_outside_games_names_one():
    names, files = naming_a_game(), [*outside_games(".js"), *outside_games(".typ")]
    assert len(files) > 50
    assert [
        f"{file.name}: {line}" for file in files for line in file.read_text("utf-8").splitlines() if names.search(line)
    ] == []
