"""All that the built files hold comes with the text of its licence."""

import gzip
import html
import json
import re
import sys
from importlib.metadata import packages_distributions

import pytest
import typst

from scripts.building.bundles import APP
from scripts.building.cache import PYODIDE
from scripts.building.libraries import Library
from scripts.building.licences import COMPILED_IN, licences

HEADING = re.compile(r"\n\n\n(.+)\n(=+)\n")
GRANTS = re.compile(r"(?i)permission|permitted|grant|may be distributed|blessing|public domain")
WRAPPED = {
    "_bz2": "bzip2", "_ctypes": "libffi", "_curses": "ncurses", "_dbm": "dbm", "_decimal": "libmpdec", "_gdbm": "gdbm",
    "_hashlib": "OpenSSL", "_lzma": "liblzma", "_sha2": "HACL*", "_sqlite3": "SQLite", "_ssl": "OpenSSL",
    "_uuid": "libuuid", "_zstd": "Zstandard", "pyexpat": "Expat", "readline": "readline", "zlib": "zlib",
}  # fmt: skip
"""The libraries that Python's own modules link."""


@pytest.fixture(scope="module")
def text(built):
    return (built / "site/licences.txt").read_text("utf-8")


@pytest.fixture(scope="module")
def packs(built):
    return {pack.name.rpartition("-")[0]: gzip.decompress(pack.read_bytes()) for pack in built.glob("site/*.bin")}


def sections(text):
    starts = [found for found in HEADING.finditer(text) if re.search(r", in |^Licence: |^Fonts in ", found[1])]
    ends = [found.start() for found in starts[1:]] + [len(text)]
    return [(found[1], text[found.end() : end]) for found, end in zip(starts, ends, strict=True)]


def test_each_part_has_its_text_or_names_one_that_is_there(text, built):
    found = sections(text)
    texts = {title.removeprefix("Licence: ") for title, body in found if GRANTS.search(body)}
    named = {name for terms in re.findall(r"^Under: (.*)", text, re.MULTILINE) for name in re.split(r"[ ()]+", terms)}
    assert {"MPL-2.0", "Apache-2.0", "OFL-1.1"} < named - {"", "AND", "OR", "WITH"} <= texts
    assert [title for title, body in found if not (body.startswith("Under: ") or GRANTS.search(body))] == []
    assert html.escape(text).encode() in (built / "Ardoise.html").read_bytes()


def test_every_packed_library_is_listed(text, packs):
    indexes = [
        json.loads(pack.partition(b"\n")[0]) for name, pack in packs.items() if name not in ("runtime", "python")
    ]
    modules = {re.split(r"[/.]", path)[0] for index in indexes for path, _size in index} - {"__pycache__", "ardoise"}
    owners = packages_distributions()
    assert {"sqlalchemy", "typst"} < modules
    for module in modules - sys.stdlib_module_names:
        name = owners[module][0].lower().replace("_", "-")
        assert re.search(rf"\n{name} [\d.]+\n=+\n(?!Under)", text), module


def test_the_list_of_what_is_compiled_in_matches_the_files(text, packs):
    linked = {library for module, library in WRAPPED.items() if f"PyInit_{module}\0".encode() in packs["runtime"]}
    assert "SQLite" in linked
    assert [library for library in linked if f"\n{library}, in pyodide\n" not in text] == []

    held = packs | {"pyodide": packs["runtime"] + b"".join(file.read_bytes() for file in PYODIDE.glob("*.mjs"))}
    traces = [(owner, part["trace"]) for owner, parts in COMPILED_IN.items() for part in parts if "trace" in part]
    assert [trace for owner, trace in traces if trace.encode() not in held[owner]] == []

    crates = set(re.findall(rb"/index\.crates\.io-\w+/([\w-]+?)-(\d+\.\d+\.\d+)/src/", packs["typst"]))
    unlisted = {name for name, version in crates if f"\n{name.decode()} {version.decode()}, in typst\n" not in text}
    assert len(crates) > 100
    assert unlisted == set()


def test_every_font_is_listed(text):
    listed = "".join(body for title, body in sections(text) if title == "Fonts in typst").replace(" ", "")
    families = typst.Fonts(include_system_fonts=False).families()
    assert families
    assert [family for family in families if family.replace(" ", "") not in listed] == []
    assert [file.name for file in APP.rglob("*") if file.suffix in (".woff", ".woff2", ".ttf", ".otf")] == []


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({}, "no licence"),
        ({"sboms/a.json": '{"components": [{"name": "b"}]}'}, "names no licence"),
        (
            {"sboms/a.json": '{"components": [{"name": "b", "version": "1", "licenses": [{"expression": "Own"}]}]}'},
            "Own",
        ),
    ],
)
def test_the_build_stops_at_a_part_with_no_licence_text(files, said):
    files = files and files | {"LICENSE": "Permission is granted."}
    with pytest.raises((ValueError, FileNotFoundError), match=said):
        licences([Library("a", "1", {f"a-1.dist-info/{name}": content.encode() for name, content in files.items()})])
