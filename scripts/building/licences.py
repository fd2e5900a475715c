"""The licences of all that the built files hold."""

import json
import re
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from scripts.building.cache import PYODIDE, ROOT
from scripts.building.kernels import ZIG
from scripts.building.libraries import Library, interpreter

LICENCE_FILE = re.compile(r"[^/]*\.dist-info/(licenses/.*|(LICEN[CS]E|COPYING|NOTICE).*)")
BILL_OF_MATERIALS = re.compile(r"[^/]*\.dist-info/sboms/.*\.json")
PYODIDE_NOTICE = """Pyodide is unchanged but for its packaging. Its source is at https://github.com/pyodide/pyodide.
It holds Emscripten, libffi, Expat and HACL* (all MIT), SQLite (public domain), zlib (Zlib), bzip2 (bzip2-1.0.6),
XZ Utils (0BSD), Zstandard (BSD-3-Clause) and libmpdec (BSD-2-Clause), besides Python, musl and libc++, which follow.
"""
TYPST_FONTS = """Its fonts are Libertinus Serif (OFL-1.1), New Computer Modern (GUST Font License) and DejaVu Sans Mono
(Bitstream Vera): see https://github.com/typst/typst-assets/blob/main/NOTICE."""


def licences(libraries: list[Library]) -> str:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())
    assert pyodide["license"] == "MPL-2.0"
    parts = {
        "Ardoise": _text(ROOT / "LICENSE"),
        # Pyodide's package has no copy of its licence, so this one comes from a tool that has the same.
        f"Pyodide {pyodide['version']}": f"{PYODIDE_NOTICE}\n{distribution('pathspec').read_text('licenses/LICENSE')}",
        f"Python {interpreter().python}": _text(Path(sysconfig.get_path("stdlib"), "LICENSE.txt")),
        "musl": _text(ZIG / "lib/libc/musl/COPYRIGHT"),
        "libc++": _text(ZIG / "lib/libcxx/LICENSE.TXT"),
    } | {f"{library.name} {library.version}": _licence_of(library) for library in libraries}
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in parts.items())


def _text(file: Path) -> str:
    return file.read_text("utf-8")


def _licence_of(library: Library) -> str:
    texts = [text.decode() for name, text in sorted(library.files.items()) if LICENCE_FILE.fullmatch(name)]
    assert texts, f"{library.name} comes with no licence"
    texts += [_compiled_in(bill) for name, bill in library.files.items() if BILL_OF_MATERIALS.fullmatch(name)]
    return "\n\n".join([*texts, TYPST_FONTS] if library.name == "typst" else texts)


def _compiled_in(bill: bytes) -> str:
    lines = ["It is compiled from:"]
    for part in json.loads(bill)["components"]:
        terms = ", ".join(each.get("expression") or each["license"].get("id", "") for each in part.get("licenses", ()))
        lines.append(f"{part['name']} {part['version']} ({terms}) {part.get('author', '')}".strip())
    return "\n".join(lines)
