"""Slow steps keep their output in a folder named by a hash of all that goes into them."""

import gzip
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "ardoise"
PYODIDE = ROOT / "node_modules" / "pyodide"
CACHE = Path(os.environ.get("ARDOISE_SITE_CACHE") or user_cache_path("ardoise-site", appauthor=False))
KEPT_FOR = 14 * 24 * 3600

Files = dict[str, bytes]
"""Contents by relative path."""


def digest(*parts: bytes | str) -> str:
    total = sha256()
    for part in parts:
        total.update(sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def digest_of(files: Files) -> str:
    return digest(*(part for name in sorted(files) for part in (name, files[name])))


def cached(step: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder appears whole or not at all, so builds may run side by side."""
    folder = CACHE / step / key
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            (draft := Path(scratch, "draft")).mkdir()
            fill(draft)
            with suppress(OSError):  # another build came first
                draft.rename(folder)
    os.utime(folder)
    return folder


def is_cached(step: str, key: str) -> bool:
    return (CACHE / step / key).exists()


def compress(content: bytes) -> bytes:
    folder = cached("gzip", digest(content), lambda new: (new / "out").write_bytes(gzip.compress(content, mtime=0)))
    return (folder / "out").read_bytes()


def forget_unused() -> None:
    for folder in CACHE.glob("*/*"):
        with suppress(FileNotFoundError):
            if folder.stat().st_mtime < time.time() - KEPT_FOR:
                shutil.rmtree(folder)


def read_folder(folder: Path) -> Files:
    found = (file for file in sorted(folder.rglob("*")) if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
