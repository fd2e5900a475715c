"""The package installs outside the checkout, with a C compiler or without, with no Node, and works there.

Every run tries the longest road, from the sdist with no compiler. `--full` adds the others, and uses pip itself.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.cases import TRAY

ROOT = Path(__file__).parents[2]
PACKAGE = Path("src", "ardoise")
PROBE = "import ardoise.arithmetic as a, pathlib; print(pathlib.Path(a.__file__).parents[1])"
COMPILERS = {"compiler": {}, "no compiler": {"CC": "/nonexistent/cc"}}
ROADS = [("sdist", "no compiler", "uv")] + [
    pytest.param(form, compiler, "pip", marks=pytest.mark.full)
    for form in ("sdist", "wheel", "git")
    for compiler in COMPILERS
]


def clean_environment(**more):
    return {name: value for name, value in os.environ.items() if not name.startswith(("ARDOISE", "PYTHONPATH"))} | more


@pytest.fixture(autouse=True)
def without_node(tmp_path_factory, monkeypatch):
    """Programs of Node's names come first on the path, and fail the test if anything runs them."""
    folder = tmp_path_factory.mktemp("no-node")
    for name in ("node", "nodejs", "npm", "npx"):
        (folder / name).write_text(f"#!/bin/sh\necho {name} >> '{folder}/called'\nexit 127\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    yield folder
    assert not (folder / "called").exists(), "Installing or playing asked for Node"


def run(*command, cwd, **environment):
    done = subprocess.run(command, cwd=cwd, env=clean_environment(**environment), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_checkout(folder):
    """With what is not committed yet, and with nothing that was built."""
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, folder / name)
    return folder


def requirement(form, source, environment):
    if form == "git":
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        for step in (["init"], ["add", "."], [*author, "commit", "-m", "All"]):
            run("git", *step, cwd=source)
        return f"git+{source.as_uri()}"
    run("uv", "build", f"--{form}", "--python", sys.executable, cwd=source, **environment)
    (built,) = (source / "dist").glob("ardoise-*")
    return str(built)


def check_the_app(command, folder):
    serve = [command, "--port", "0", "--no-browser", "--db", f"sqlite:///{folder / 'games.db'}"]
    with subprocess.Popen(serve, cwd=folder, env=clean_environment(), stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://127.0.0.1:\d+", line)))
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as browser:
                assert "<html" in browser.get("/").text
                assert browser.get("/static/app.js").headers["content-type"].startswith("text/javascript")
                browser.get("/api/device")
                room = browser.post("/api/rooms", json={"game": "unique-1", "seats": [{"name": "Ada"}]}).json()
                assert len(room["view"]["board"]["grid"]) == 16
        finally:
            server.kill()


@pytest.mark.timeout(900)
@pytest.mark.parametrize(("form", "compiler", "installer"), ROADS)
def test_an_installed_package_is_whole_and_works(tmp_path, form, compiler, installer):
    source, environment = copy_of_the_checkout(tmp_path / "source"), COMPILERS[compiler]
    shipped = {path.relative_to(source / PACKAGE) for path in (source / PACKAGE).rglob("*") if path.is_file()}
    wanted, programs = requirement(form, source, environment), tmp_path / "venv" / "bin"
    if installer == "pip":
        run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
        run(programs / "pip", "install", wanted, cwd=tmp_path, **environment)
    else:
        run("uv", "venv", "--python", sys.executable, "venv", cwd=tmp_path)
        run("uv", "pip", "install", "--python", programs / "python", wanted, cwd=tmp_path, **environment)
    shutil.rmtree(source)

    installed = Path(run(programs / "python", "-c", PROBE, cwd=tmp_path).strip())
    assert installed.is_relative_to(tmp_path.resolve())
    assert [name for name in shipped if not (installed / name).is_file()] == []
    kernels = [name for name in shipped if name.match("*kernel.pxd")]
    assert len(list(installed.rglob("*kernel.*.so"))) == (len(kernels) if compiler == "compiler" else 0)

    def ardoise(words):
        return run(programs / "ardoise", *words.split(), cwd=tmp_path)

    assert re.fullmatch(r"ardoise \d+\.\d+\.\d+\n", ardoise("--version"))
    assert json.loads(ardoise(f"solve unique-1 --grid {TRAY} --target 24 --json"))["count"] == 34
    assert "Cible" in ardoise("deal unique-1 --lang fr")
    assert json.loads(ardoise("sheet suite --count 2 --output sheets.pdf --json"))["pages"] == 3
    assert (tmp_path / "sheets.pdf").read_bytes().startswith(b"%PDF-")
    check_the_app(programs / "ardoise", tmp_path)


@pytest.mark.full
@pytest.mark.timeout(900)
def test_the_start_script_needs_no_uv_no_compiler_no_node_and_an_empty_home(tmp_path, without_node):
    """Through the file that a double-click runs on macOS, which calls `scripts/start`."""
    source, home = copy_of_the_checkout(tmp_path / "a folder"), tmp_path / "home"
    home.mkdir()
    (tmp_path / "answers.txt").write_text("6x4+0")
    words = ["check", "unique-1", "--grid", TRAY, "--target", "24", "--file", "answers.txt", "--json"]
    bare = {"HOME": str(home), "PATH": f"{without_node}{os.pathsep}{os.defpath}", **COMPILERS["no compiler"]}
    assert json.loads(run(source / "Ardoise.command", *words, cwd=tmp_path, **bare))["points"] == 2
