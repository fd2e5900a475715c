"""The examples in the README, in docs/ and in `--help` do what they say.

A page's blocks run in order, in an empty folder:
- one whose first line is a comment naming a file, such as `# bot.py`, is saved as that file, without that line;
- `python` is executed, and `pycon` is a doctest;
- in `console`, each `$ command` must print what follows it, where `...` stands for anything;
- in `sh`, the commands that use a verb must not be refused. Those that install or serve are left to other tests.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from ardoise.cli.verb import VERBS, find_verb
from tests.support.command import ardoise

ROOT = Path(__file__).parents[2]
DOCS = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/**/*.md"))]
PAGES = [page for page in DOCS if "```" in page.read_text("utf-8")]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
QUICK_VERBS = [verb for verb in VERBS if verb not in ("serve", "completion")]
RUNNABLE = re.compile(rf"\b(ardoise|scripts/start) ({'|'.join(QUICK_VERBS)}) ")


def shell(command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    script = command.replace("scripts/start ", "ardoise ")
    environment = os.environ | {"PATH": path, "PYTHONIOENCODING": "utf-8"}
    return subprocess.run(["bash", "-c", script], env=environment, capture_output=True, encoding="utf-8", input="")


def run_console(text):
    for example in re.split(r"^\$ ", text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, _end, expected = example.partition("\n")
        if RUNNABLE.search(command):
            done = shell(command)
            printed = done.stdout + done.stderr
            matches = doctest.OutputChecker().check_output(expected, printed, LOOSELY)
            assert matches if expected.strip() else done.returncode in (0, 1), f"$ {command}\n{printed}"


def run_script(text):
    for command in filter(RUNNABLE.search, text.replace("\\\n", "").splitlines()):
        done = shell(command)
        assert done.returncode in (0, 1), f"$ {command}\n{done.stdout}{done.stderr}"


def run_doctest(text, names):
    test, report = doctest.DocTestParser().get_doctest(text, names, "example", None, 0), []
    assert not doctest.DocTestRunner(optionflags=LOOSELY).run(test, out=report.append, clear_globs=False).failed, (
        "".join(report)
    )
    names |= test.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_pages_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names = {}
    for language, text in BLOCK.findall(page.read_text("utf-8")):
        if named := re.match(r"# ([\w-]+\.\w+)\n", text):
            (tmp_path / named[1]).write_text(text[named.end() :], "utf-8")
        elif language == "pycon" or text.startswith(">>> "):
            run_doctest(text, names)
        elif language == "python":
            exec(text, names)
        elif language == "console" or text.startswith("$ "):
            run_console(text)
        elif language in ("sh", "bash", "shell"):
            run_script(text)


@pytest.mark.parametrize("verb", QUICK_VERBS)
def test_the_examples_in_a_verbs_help(verb, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("Name,Answer\nAda,(6-3)x8\n")
    for example in find_verb(verb).examples:
        assert ardoise(verb, *shlex.split(example)).status == 0, example


@pytest.mark.parametrize("verb", VERBS)
def test_every_flag_is_in_the_manual(verb):
    manual = (ROOT / "docs" / "cli.md").read_text("utf-8")
    assert [flag.opts[0] for flag in find_verb(verb).flags if not re.search(rf"{flag.opts[0]}\b(?!-)", manual)] == []


def anchors(page):
    """As GitHub names headings."""
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _mark, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_leads_to_a_file_and_its_heading():
    links = [(page, link) for page in DOCS for link in re.findall(r"\]\(([^):]+)\)", page.read_text("utf-8"))]
    assert links
    assert [f"{page.name}: {link}" for page, link in links if not leads_somewhere(page, link)] == []
