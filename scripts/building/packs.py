"""Packs are the engine's files, in a few compressed archives which the worker unpacks beside its Python."""

import json
import re
from typing import NamedTuple
from zipfile import ZipFile

from scripts.building.bytecode import with_bytecode
from scripts.building.cache import PACKAGE, PYODIDE, Files, compress, read_folder
from scripts.building.kernels import compiled_kernels
from scripts.building.libraries import Library

# Of the app, Python reads only the style sheets and their fallback, for the page of a series.
NOT_IN_THE_WORKER = re.compile(r"(cli|server)/|worker/.*\.js$|app/(?!.*\.css$|core/css-fallback)|.*\.(so|pyd|c|pxd)$")
UNUSED = re.compile(
    r"""(_pyrepl|concurrent/interpreters|curses|dbm|multiprocessing|pydoc_data|unittest|wsgiref|xmlrpc)/
    | (_pydatetime|_pydecimal|_pyio|bdb|doctest|ftplib|imaplib|mailbox|optparse)\.py
    | (pdb|pickletools|pstats|pydoc|smtplib)\.py
    | sqlalchemy/(connectors/pyodbc|dialects/(mssql|mysql|oracle)|ext/(?!__init__|compiler)|orm|testing)
    | (alembic|mako)/(templates|testing)/
    | .*\.(pyi|pxd|pyx|c|h|typed)$ | [^/]*\.dist-info/ | bin/ | \.lock$""",
    re.VERBOSE,
)
FOR_TEACHERS = re.compile(r"ardoise/classroom/(?!__init__|classes/|versions\.)")
"""A pack of its own. Playing needs only to know who is whose pupil."""
NEEDED_TO_START = ("msgspec", "sqlalchemy")
LIGHT = 200_000
"""Any other library of more bytes than this gets a pack of its own, which is unpacked when it is first imported."""


class Pack(NamedTuple):
    content: bytes
    modules: list[str]
    """Those whose import asks for this pack. With none, it is needed from the start."""


def engine_sources() -> Files:
    own = read_folder(PACKAGE)
    return {f"ardoise/{name}": content for name, content in own.items() if not NOT_IN_THE_WORKER.match(name)}


def make_packs(sources: Files, libraries: list[Library]) -> dict[str, Pack]:
    """Ardoise is apart from Python and the libraries, so that most updates fetch little."""
    kernels = compiled_kernels()
    replaced = {name.replace(".abi3.so", ".py") for name in kernels}
    own = {name: content for name, content in sources.items() if name not in replaced} | kernels
    later = {"classroom": {name: own.pop(name) for name in list(own) if FOR_TEACHERS.match(name)}}
    at_start = {"python": standard_library(), "libraries": {}, "ardoise": own}
    for library in libraries:
        files = _used(library.files)
        if library.name in NEEDED_TO_START or sum(map(len, files.values())) < LIGHT:
            at_start["libraries"] |= files
        else:
            later[library.name] = files
    packs = {
        name: Pack(compress(_archive(files)), _modules(files) if name in later else [])
        for name, files in with_bytecode(at_start | later).items()
    }
    return {"runtime": Pack(compress((PYODIDE / "pyodide.asm.wasm").read_bytes()), []), **packs}


def standard_library() -> Files:
    with ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        return _used({name: archive.read(name) for name in archive.namelist() if not name.endswith("/")})


def _used(files: Files) -> Files:
    return {name: content for name, content in files.items() if not UNUSED.match(name)}


def _modules(files: Files) -> list[str]:
    """A library's top-level names, or the parts of one of Ardoise's packages."""
    paths = (re.split(r"[/.]", name) for name in files)
    return sorted({".".join(path[: 3 if path[0] == "ardoise" else 1]) for path in paths})


def _archive(files: Files) -> bytes:
    """A line of JSON that gives each path and its size, then the contents end to end: see `worker/python.js`."""
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names])
    return b"".join([index.encode(), b"\n", *(files[name] for name in names)])
