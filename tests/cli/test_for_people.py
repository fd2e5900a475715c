"""What is drawn for people says what the JSON says."""

import os
import re
import subprocess
import sys

import pytest

from ardoise.games import REGISTRY
from tests.support.cases import FULL_BOARD, TRAY
from tests.support.command import COMMAND, ardoise

ONE_TO_GO = FULL_BOARD.replace("65..371", ".5..371")


@pytest.mark.parametrize(
    ("command", "english", "french"),
    [
        (f"solve unique-1 --grid {TRAY} --target 24 --max 4", "30 others", "30 autres"),
        (f"solve unique-1 --grid {TRAY} --target 83", "nearest results", "les plus proches"),
        (f"solve zero --grid {TRAY} --max 0", "208 solutions", "│ 8  5  3  4 │"),
        (f"solve suite --grid {TRAY}", "15 steps out of 15", "= 23"),
        (f"solve escargot --grid {TRAY} --max 1", "13 − 9 = 4", "42\u00a0316 solutions"),
        ("solve appat --dice 3,6,2 --target 1,2 --target 9", "Targets: 1, 2 and 9", "1, 2 et 9"),
        ("solve numbers --numbers 1,2", "1–3", "3 cibles"),
        ("solve numbers --numbers 1,2 --target 9", "cannot be made", "ne peut pas"),
        (f"solve cogitus --board {ONE_TO_GO} --hand 6", "Lay the 6 in row", "poser les 32 pions"),
        (f"solve cogitus --board {FULL_BOARD}", "No move", "Aucun coup"),
        ("solve echec --tiles 231 --signs +", "Every tile is laid", "Tous les pions"),
        ("solve echec --tiles 7", "Left over: 7", "Non posés"),
        (f"check unique-1 --grid {TRAY} --target 24 1+2x8 [red]6x4", "[red]6x4", "−4 points"),
        (f"check cogitus --board {FULL_BOARD} --limit 10", "not legal", "Limite 10, score 0"),
        ("check echec 2+1=3 . 7 --tiles 9", "on its own", "pas valable"),
        ("check echec 2+1=3 --tiles 8J", "Not laid", "26 points"),
        ("simulate suite --games 2 --seed 1", "2 matches finished out of 2", "2 parties terminées sur 2"),
        ("simulate suite --games 1 --bot beginner", "Beginner robot", "Robot débutant"),
        ("simulate cogitus --games 1 --bot beginner", "Full grids", "Grilles complètes"),
    ],
)
def test_each_result_is_drawn_in_both_languages(command, english, french):
    assert english in ardoise(*command.split()).out
    assert french in ardoise(*command.split(), "--lang", "fr").out


@pytest.mark.parametrize("game", REGISTRY)
def test_a_deal_is_drawn_with_its_code(game):
    words = ["deal", game, "--seed", "1"]
    drawn = ardoise(*words).out
    assert drawn.startswith("╭")
    assert drawn.endswith(f"Code: {ardoise(*words, '--json').json['code']}\n")


def test_an_answer_cannot_drive_the_terminal():
    assert "\x1b" not in ardoise("check", "zero", "--grid", TRAY, "\x1b[2J1+1").out


def test_what_a_bot_prints_stays_out_of_the_json(tmp_path, monkeypatch):
    (tmp_path / "chatty.py").write_text(
        "from ardoise import Move\nclass Bot:\n  def play(*_): print('hm'); return Move()"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    ran = ardoise("simulate", "suite", "--games", "1", "--bot", "chatty:Bot", "--bot", "regular", "--json")
    assert (ran.json["wins"], ran.err[:2]) == ([0, 1], "hm")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_colour_and_a_progress_bar():
    ours, theirs = os.openpty()
    command = [*COMMAND, "simulate", "suite", "--games", "2"]
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}):
        os.close(theirs)
        shown = b""
        while b"--seed" not in shown:
            shown += os.read(ours, 4096)
    os.close(ours)
    assert b"Playing the matches" in shown
    assert re.search(rb"\x1b\[1m *Seat", shown)
