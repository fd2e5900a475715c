"""Compiles the kernels to WebAssembly modules that Pyodide loads.

Zig stands in for Emscripten, which no package registry holds. The kernels use only Python's stable ABI, so the local
Python's headers serve, once they are told that pointers have four bytes.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution, version
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.building.cache import PACKAGE, Files, cached, digest

ZIG = Path(str(distribution("ziglang").locate_file("ziglang")))
FOUR_BYTES = r"(SIZEOF_(?:LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)|ALIGNOF_(?:LONG|SIZE_T))"
NOT_IN_WEBASSEMBLY = r"HAVE_GCC_(?:ASM_FOR_\w+|UINT128_T)|HAVE___UINT128_T"
COMPILE = (
    *("cc", "-c", "-O2", "-g0", "-w", "-fPIC", "-fwrapv", "-target", "wasm32-emscripten"),
    "-mcpu=mvp+mutable_globals+sign_ext+nontrapping_fptoint+bulk_memory",
    *("-DNDEBUG", "-DPy_LIMITED_API=0x030b0000", "-D__wasi__"),
    *(f"-isystem{ZIG / 'lib/libc/include' / libc}" for libc in ("wasm-wasi-musl", "generic-musl")),
)
LINK = (
    *("wasm-ld", "--experimental-pic", "-shared", "--unresolved-symbols=import-dynamic", "--strip-debug"),
    *("--export=__wasm_call_ctors", "--export-if-defined=__wasm_apply_data_relocs"),
)


def compiled_kernels() -> Files:
    """By their path beside the source, from `ardoise/` on."""
    with ThreadPoolExecutor(2) as threads:
        return dict(threads.map(_compiled, sorted(PACKAGE.rglob("*kernel.pxd"))))


def _compiled(types: Path) -> tuple[str, bytes]:
    source = types.with_suffix(".py")
    name = source.relative_to(PACKAGE.parent).with_suffix(".abi3.so").as_posix()
    # A kernel may take C types from any other.
    inputs = [file.read_bytes() for file in (Path(__file__), source, *sorted(PACKAGE.rglob("*.pxd")))]
    key = digest(name, version("cython"), version("ziglang"), *inputs)
    return name, (cached("kernels", key, lambda folder: _compile(source, folder / "out")) / "out").read_bytes()


def _compile(source: Path, output: Path) -> None:
    with TemporaryDirectory() as scratch:
        c_file, object_file, headers = (Path(scratch, name) for name in ("kernel.c", "kernel.o", "include"))
        _copy_headers(headers)
        relative = source.relative_to(PACKAGE.parent)
        _run(sys.executable, "-m", "cython", "-3", "-X", "annotation_typing=False", "-I.", relative, "-o", c_file)
        _run(ZIG / "zig", *COMPILE, f"-I{headers}", c_file, "-o", object_file)
        _run(ZIG / "zig", *LINK, f"--export=PyInit_{source.stem}", object_file, "-o", output)


def _copy_headers(folder: Path) -> None:
    shutil.copytree(sysconfig.get_path("include"), folder)
    # Debian's pyconfig.h only points to the machine's own.
    own = Path("/usr/include", sysconfig.get_config_var("MULTIARCH") or "", Path(sysconfig.get_path("include")).name)
    settings = (folder / "pyconfig.h").read_text("utf-8")
    if "SIZEOF_LONG" not in settings:
        settings = (own / "pyconfig.h").read_text("utf-8")
    settings = re.sub(rf"#define {FOUR_BYTES} \d+", r"#define \1 4", settings)
    (folder / "pyconfig.h").write_text(re.sub(rf"#define ({NOT_IN_WEBASSEMBLY}) .*", "", settings), "utf-8")


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=PACKAGE.parent)
