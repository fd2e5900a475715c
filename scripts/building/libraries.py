"""The libraries that the engine imports, at the versions of the lock file."""

import ast
import os
import re
import shutil
import subprocess
import tomllib
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from scripts.building.cache import PYODIDE, ROOT, Files, cached, digest, read_folder

PLATFORM = "pyemscripten_{abi_version}_wasm32"
NOT_PORTABLE = re.compile(r"\.\./|.*\.(so|pyd|pyc|dylib)$")


class Needed(Struct):
    name: str
    marker: str | None = None


class Wheel(Struct):
    url: str
    hash: str


class Locked(Struct):
    name: str
    version: str
    dependencies: list[Needed] = []
    wheels: list[Wheel] = []


class Interpreter(Struct):
    """As Pyodide's lock file describes itself."""

    abi_version: str
    python: str


class Library(NamedTuple):
    name: str
    version: str
    files: Files


def interpreter() -> Interpreter:
    return msgspec.convert(msgspec.json.decode((PYODIDE / "pyodide-lock.json").read_bytes())["info"], Interpreter)


def libraries_of(sources: Files) -> list[Library]:
    """Those of the project's dependencies that these sources import, and all that they need in turn."""
    packages = msgspec.convert(tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"], list[Locked])
    lock, owners = {package.name: package for package in packages}, packages_distributions()
    imported = {re.sub(r"[-_.]+", "-", owner.lower()) for top in _imports(sources) for owner in owners.get(top, ())}
    names = [needed.name for needed in lock["ardoise"].dependencies if needed.name in imported]
    for name in names:  # grows as it goes
        names += [each.name for each in lock[name].dependencies if not each.marker and each.name not in names]
    return [Library(name, lock[name].version, _files(lock[name])) for name in sorted(names)]


def _imports(sources: Files) -> set[str]:
    found: set[str] = set()
    for name in filter(lambda name: name.endswith(".py"), sources):
        for node in ast.walk(ast.parse(sources[name])):
            if isinstance(node, ast.Import):
                found.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                found.add(node.module)
    return {module.partition(".")[0] for module in found}


def _files(package: Locked) -> Files:
    """Its wheel for Pyodide if it has one. Otherwise it is plain Python, or falls back on it, and is here already."""
    platform = PLATFORM.format(abi_version=interpreter().abi_version)
    if hashes := [wheel.hash for wheel in package.wheels if platform in wheel.url]:
        return read_folder(cached("wheels", digest(*hashes), lambda folder: _install(package, hashes, folder)))
    installed = distribution(package.name)
    assert installed.version == package.version, f"{package.name} is not at the version of the lock file"
    return {str(file): file.read_binary() for file in installed.files or () if not NOT_PORTABLE.match(str(file))}


def _install(package: Locked, hashes: list[str], folder: Path) -> None:
    uv = shutil.which("uv", path=os.pathsep.join([os.environ["PATH"], str(ROOT / ".tools/bin")])) or "uv"
    python = interpreter()
    command = [uv, "pip", "install", "--quiet", "--no-deps", "--require-hashes", "--only-binary=:all:", "-r", "-"]
    command += [f"--target={folder}", f"--python-version={python.python}"]
    command += [f"--python-platform=wasm32-pyemscripten_{python.abi_version}"]
    wanted = " --hash=".join([f"{package.name}=={package.version}", *hashes])
    subprocess.run(command, input=wanted, text=True, check=True, cwd=ROOT)
