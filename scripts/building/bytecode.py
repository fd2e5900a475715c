"""Python starts three times as fast from bytecode. Only Pyodide's own Python can write it, so that runs under Node."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.building.cache import PYODIDE, Files, cached, digest, is_cached, read_folder, write_folder

COMPILER = Path(__file__).with_name("bytecode.js")
# Alembic finds migrations by their file names, and reads them as source.
KEPT_AS_SOURCE = "ardoise/store/migrations/"
# Libraries go without their docstrings and assertions.
WHOLE = "ardoise/"


def with_bytecode(groups: dict[str, Files]) -> dict[str, Files]:
    """The same files, with bytecode in place of Python source. Only what has never been compiled goes to Node."""
    tools = digest((PYODIDE / "package.json").read_bytes(), COMPILER.read_bytes())
    sources = {name: code for files in groups.values() for name, code in files.items() if _is_compiled(name)}
    keys = {name: digest(tools, name, code) for name, code in sources.items()}
    fresh: Files = {}

    def compile_the_rest(name: str) -> bytes:
        if not fresh:
            fresh.update(_compile({each: sources[each] for each in sources if not is_cached("bytecode", keys[each])}))
        return fresh[f"{name}c"]

    def bytecode(name: str) -> bytes:
        folder = cached("bytecode", keys[name], lambda new: (new / "out").write_bytes(compile_the_rest(name)))
        return (folder / "out").read_bytes()

    return {
        group: dict((f"{name}c", bytecode(name)) if name in sources else (name, files[name]) for name in files)
        for group, files in groups.items()
    }


def _is_compiled(name: str) -> bool:
    return name.endswith(".py") and not name.startswith(KEPT_AS_SOURCE)


def _compile(sources: Files) -> Files:
    with TemporaryDirectory() as scratch:
        write_folder(Path(scratch), sources)
        subprocess.run(["node", COMPILER, scratch, WHOLE], check=True)
        return read_folder(Path(scratch))
