"""The command line's conventions: JSON, exit statuses, errors, languages and consoles."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ardoise import check, deal
from ardoise.cli.verb import VERBS
from ardoise.puzzles import verbs
from tests.support.cases import FULL_BOARD, TRAY
from tests.support.command import COMMAND, ardoise, in_a_process, json_lines

HUNT = ["unique-1", "--grid", TRAY, "--target", "24"]
LINE = {"grid": TRAY, "targets": [24]}


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ([*HUNT, "(6-3)x8", "- 6x4+0"], 0),
        ([*HUNT, "(6-3)x8", "8x(6-3)"], 1),
        ([*HUNT, "-3+9x3"], 1),
        (["cogitus", "--board", FULL_BOARD, "--limit", "11"], 0),
        (["cogitus", "--board", FULL_BOARD, "--limit=10"], 1),
        (["Échec", "2+1=3", "x", "4", "=", "8"], 0),
        (["echec", "2+1=4"], 1),
    ],
)
def test_check_exits_1_when_something_is_not_right(words, status):
    assert ardoise("check", *words).status == ardoise("check", *words, "--json").status == status


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["slove"], "Did you mean solve?"),
        (["solve"], "Name a game"),
        (["solve", "chess"], "no game “chess”"),
        (["solve", *HUNT, "--targte", "3"], "Did you mean --target?"),
        (["solve", *HUNT, "--use-all=1"], "takes no value"),
        (["solve", *HUNT, "30"], "“30” is one word too many"),
        (["solve", *HUNT, "--max", "ten"], "“ten”"),
        (["solve", *HUNT, "--rule", "any"], "NAME=VALUE"),
        (["solve", *HUNT, "--rule", "results=some"], "“some”"),
        (["solve", *HUNT, "--lang", "de"], "“de”"),
        (["solve", *HUNT, "--kit", "absent.toml"], "absent.toml"),
        (["solve", "unique-1", "--grid", "\udcff"], "only digits"),
        (["solve", "--code", "A234-5678"], "typing mistake"),
        (["solve", "unique-1", "--grid"], "needs a value"),
        (["check", *HUNT, "--file", "absent\udcff.txt"], "There is no file"),
        (["check", *HUNT, "6x4+0", "--file", __file__], "not both"),
        (["check", *HUNT], "Give the answers"),
        (["deal", "zero", "--year", "CM3"], "“cm3”"),
        (["deal", "appat", "--players", "5"], "from 1 to 4 players"),
        (["simulate", "zero", "--games", "0"], "at least one"),
        (["simulate", "zero", "--players", "3", "--bot", "expert", "--bot", "expert"], "one for each seat"),
        (["simulate", "zero", "--bot", "genius"], "“genius”"),
        (["simulate", "zero", "--bot", "absent:Bot"], "No module named 'absent'"),
        (["--port", "99999"], "A port is"),
        (["completion", "cmd"], "bash, zsh and fish"),
    ],
)
def test_unusable_input_exits_2_and_names_the_cause(words, cause):
    plain, as_json = ardoise(*words), ardoise("--json", *words)
    assert (plain.status, plain.out, as_json.status, as_json.err) == (2, "", 2, "")
    assert cause in plain.err
    assert cause in as_json.json["error"]["message"]
    assert as_json.json["error"]["code"] != "internal-error"


def test_a_value_may_start_with_a_dash():
    assert ardoise("solve", "echec", "--tiles", "321", "--signs", "-", "--json").json["left"] == ""


def test_a_code_stands_for_the_game_the_puzzle_and_the_rules():
    code = ardoise("deal", "unique-2", "--rule", "operations=+", "--level", "easy", "--json").json["code"]
    texts = [solution["text"] for solution in ardoise("solve", "--code", code, "--json").json["solutions"]]
    assert set("".join(texts)) <= set("0123456789 +()")
    assert ardoise("check", "--code", code, *texts).status == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_answers_come_from_a_file_or_standard_input(tmp_path, encoding):
    data = "6 × 4 = 24\r\n24 + 0 = 24\r\n\r\n(6 – 3) × 8\r\n".encode(encoding)
    (tmp_path / "réponses.txt").write_bytes(data)
    assert ardoise("check", *HUNT, "--file", tmp_path / "réponses.txt", "--json").json["points"] == 4
    assert ardoise("check", *HUNT, "--file", "-", "--json", stdin=data).json["points"] == 4


def test_a_bad_batch_line_gets_an_error_and_the_next_is_read():
    bad = [
        b"{",
        b"[]",
        b"\xff\x00",
        b"[" * 100_000,
        b'{"grid": "\\ud800"}',
        b'{"max": NaN}',
        b'{"game": 3, "lang": []}',
        json.dumps(LINE | {"game": "unique-2"}).encode(),
    ]
    ran = ardoise("solve", "unique-1", "--batch", stdin=b"\r\n".join([*bad, b"", json_lines([LINE | {"id": "a"}])]))
    *errors, last = ran.lines
    assert ran.status == 0
    assert [error["error"]["code"] != "internal-error" for error in errors] == [True] * len(bad)
    assert (last["id"], last["count"]) == ("a", 34)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_flags_are_a_batchs_defaults_in_any_encoding(encoding):
    lines = [
        {"answers": ["6×4"]},
        {"answers": ["6×4"], "rules": {"touch": "path"}},
        {"answers": ["6×4+0"], "target": 7},
    ]
    data = "\r".join(json.dumps(line, ensure_ascii=False) for line in lines).encode(encoding)
    ran = ardoise("check", *HUNT, "--rule", "penalty=1", "--batch", stdin=data)
    assert [line["points"] for line in ran.lines] == [-1, -1, -1]


def test_a_damaged_line_does_not_choose_a_batchs_encoding():
    line = '{"answers": ["6×4+0"]}\n'
    data = b"\xe9t\xe9\n" + line.encode() + line.encode("cp1252") + line.encode()
    damaged, first, other, last = ardoise("check", *HUNT, "--batch", stdin=data).lines
    assert damaged["error"]["code"] == "bad-json"
    assert [first["points"], other["points"], last["points"]] == [2, 2, 2]


def test_a_batch_answers_each_line_before_the_next_arrives():
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    command = [*COMMAND, "solve", "unique-1", "--batch"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
        for target, count in [(24, 34), (83, 0)]:
            process.stdin.write(json_lines([LINE | {"targets": [target]}]))
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["count"] == count
    assert process.returncode == 0


def test_a_reader_that_leaves_early_causes_no_error():
    with subprocess.Popen([*COMMAND, "solve", *HUNT], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_fault_of_our_own_is_a_message_too(monkeypatch):
    monkeypatch.setattr(verbs, "read_query", lambda *given, **named: 1 / 0)
    ran = ardoise("solve", *HUNT)
    assert (ran.status, "ZeroDivisionError" in ran.err, "Traceback" in ran.err) == (2, True, False)


@pytest.mark.parametrize(
    ("environment", "words", "said"),
    [
        ({"LANG": "fr_CA.UTF-8"}, [], "Cible"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, [], "Target"),
        ({"LANG": "de_DE.UTF-8"}, [], "Target"),
        ({"LANG": "fr_FR.UTF-8"}, ["--lang", "en"], "Target"),
        ({"LANG": "en_GB.UTF-8"}, ["--lang=FR"], "Cible"),
    ],
)
def test_the_language_follows_the_system_unless_asked(monkeypatch, environment, words, said):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert said in ardoise(*words, "solve", *HUNT).out


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", "(6 - 3) × 8"), ("ascii", "(6 - 3) x 8")])
def test_a_narrow_console_gets_the_nearest_characters(encoding, shown):
    ran = in_a_process("check", *HUNT, "(6−3)×8", "1+2x8", "--lang", "fr", encoding=encoding)
    assert (ran.status, ran.err) == (1, "")
    assert shown in ran.out
    assert "?" not in ran.out


def test_json_loses_nothing_on_a_narrow_console():
    words = ["solve", *HUNT, "--json"]
    assert in_a_process(*words, encoding="cp1252").json == ardoise(*words).json


@pytest.mark.parametrize("verb", VERBS)
def test_help_is_in_both_languages(verb):
    assert f"  {verb} " in ardoise("--help").out
    assert "Examples" in ardoise(verb, "-h").out
    assert "Exemples" in ardoise("help", verb, "--lang", "fr").out


def test_check_loads_nothing_heavy():
    script = f"import sys, ardoise.cli; ardoise.cli.main({['check', *HUNT, '6x4+0', '--json']}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.decode().split()
    assert "ardoise.games.dice.queries.check" in loaded
    assert not {"starlette", "sqlalchemy", "rich", "typst", "polib", "asyncio"} & set(loaded)


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("si", "simulate"),
        ("deal e", "escargot echec"),
        ("deal zero --l", "--level --limit --lang"),
        ("deal zero --year CM", "CM1 CM2"),
    ],
)
def test_tab_completes_in_bash(typed, offered):
    script = f"""{ardoise("completion", "bash").out}
        COMP_WORDS=(ardoise {typed}); COMP_CWORD={len(typed.split())}
        _ardoise_completion "{Path(sys.executable).parent}/ardoise"; echo "${{COMPREPLY[@]}}"
    """
    assert subprocess.run(["bash", "-c", script], capture_output=True, text=True).stdout.split() == offered.split()


def test_a_code_never_hides_the_position_that_was_typed(tmp_path):
    illegal = "88...../......./......./......./......./......./......."
    (tmp_path / "board.txt").write_text(illegal)
    code = deal("cogitus", seed=1)["code"]
    for board in ([illegal], ["--board", illegal], ["--file", str(tmp_path / "board.txt")]):
        assert ardoise("check", "--code", code, *board).status == 1
    assert ardoise("check", "--code", deal("echec", seed=1)["code"], "7+1=8").status == 0
    assert check("echec", ["2+1=3"])["valid"]


def test_both_spellings_of_a_list_count():
    checked = check("unique-1", ["6x4+0", "1+2x8"], grid=TRAY, target=24, targets=[17])
    assert [each["verdict"] for each in checked["answers"]] == ["right", "right"]
