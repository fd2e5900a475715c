"""The scripts of the page, of its worker and of its service worker, each joined by esbuild."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.building.cache import PACKAGE, ROOT, Files, cached, digest, digest_of, read_folder

APP = PACKAGE / "app"
BUNDLER = Path(__file__).with_name("bundle.js")


def module(**exports: object) -> str:
    """A JavaScript module that exports these values."""
    return "\n".join(
        f"export {'default' if name == 'default' else f'const {name} ='} {json.dumps(value, ensure_ascii=False)};"
        for name, value in exports.items()
    )


def worker_script() -> bytes:
    sources = {name: code for name, code in read_folder(PACKAGE / "worker").items() if name.endswith(".js")}
    shared = (file.read_bytes() for file in (APP / "standalone/calls.js", ROOT / "package-lock.json", BUNDLER))

    def bundle(folder: Path) -> None:
        # Pyodide imports these only when it finds itself under Node.
        (folder / "out").write_bytes(_bundle(PACKAGE / "worker/main.js", {}, external=["node:*", "ws"])["main.js"])

    return (cached("worker", digest(digest_of(sources), *shared), bundle) / "out").read_bytes()


def service_worker(modules: dict[str, str]) -> bytes:
    return _bundle(APP / "standalone/service-worker.js", modules, format="iife")["service-worker.js"]


def app_in_pieces(modules: dict[str, str]) -> Files:
    """`main.js`, and the pieces that it loads as screens ask for them."""
    return _bundle(APP / "standalone/main.js", modules, splitting=True)


def app_in_one_piece(modules: dict[str, str]) -> bytes:
    return _bundle(APP / "standalone/main.js", modules, base='"file:///"')["main.js"]


def _bundle(entry: Path, modules: dict[str, str], base: str = "import.meta.url", **options: object) -> Files:
    with TemporaryDirectory() as output:
        options |= {"entryPoints": [str(entry)], "outdir": output}
        job = json.dumps({"app": str(APP.resolve()), "base": base, "modules": modules, "options": options})
        subprocess.run(["node", BUNDLER], input=job.encode(), check=True, cwd=ROOT)
        return read_folder(Path(output))
