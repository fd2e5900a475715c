"""Puts the site and the single page together, from the app's own `index.html`."""

import html
import json
import re
from base64 import b64encode
from hashlib import sha256
from typing import NamedTuple

from scripts.building import bundles
from scripts.building.bundles import APP, module
from scripts.building.cache import Files, digest, digest_of, read_folder
from scripts.building.packs import Pack

STYLE_LINK = re.compile(r' *<link rel="stylesheet" href="/static/([^"]+)">\n')
SCRIPT_TAG = re.compile(r'<script type="module" src="/static/app.js"></script>')
OLD_BROWSERS = ("core/browser-check.js", "core/css-fallback.js")
"""Classic scripts, which no bundle holds."""
# Neither edition can ask anything of another host.
POLICY = "default-src {own} data: blob:; script-src {own} {scripts}; style-src {own} blob: 'unsafe-inline'"
# Fetched only when asked for. Every other file is kept after the first visit.
HEAVY = 5_000_000


class Parts(NamedTuple):
    """What the two editions share."""

    packs: dict[str, Pack]
    worker: bytes
    languages: dict[str, str]
    licences: str


def site(parts: Parts) -> Files:
    """Only the page, its service worker and the licences keep their names from one version to the next."""
    worker = f"worker-{digest(parts.worker)}.js"
    packs = {_pack_file(name, pack): pack.content for name, pack in parts.packs.items()}
    app = bundles.app_in_pieces(_modules(parts, isOneFile=False, worker=worker, styles={})) | _styles() | _icons()
    app |= {name: (APP / name).read_bytes() for name in OLD_BROWSERS}
    manifest = json.loads((APP / "manifest.webmanifest").read_text("utf-8").replace("/static/", ""))
    app["manifest.webmanifest"] = json.dumps(manifest | {"start_url": "../", "scope": "../"}).encode()
    folder = f"app-{digest_of(app)}"
    page = _page(POLICY.format(own="'self'", scripts="'unsafe-eval'"))
    page = page.replace("/static/app.js", "/static/main.js").replace('"/static/', f'"{folder}/')
    files = {worker: parts.worker, **packs, **{f"{folder}/{name}": content for name, content in app.items()}}
    listed = [
        {"file": name, "integrity": _integrity(content), "onDemand": len(content) > HEAVY}
        for name, content in files.items()
    ]
    return files | {
        "index.html": page.encode(),
        "service-worker.js": bundles.service_worker({"offline": module(page=page, files=listed)}),
        "licences.txt": parts.licences.encode(),
    }


def single_page(parts: Parts) -> bytes:
    """The app comes first, and runs while the browser is still reading the packs, lightest first."""
    styles = {f"/{name}": style.decode() for name, style in _styles().items()}
    script = bundles.app_in_one_piece(_modules(parts, isOneFile=True, worker="worker", styles=styles)).decode()
    assert "<!--" not in script, "It would change how the browser finds the script's end"
    embedded = {"worker": _data_address(parts.worker, "text/javascript")} | {
        _pack_file(name, pack): _data_address(pack.content, "application/octet-stream")
        for name, pack in sorted(parts.packs.items(), key=lambda named: bool(named[1].modules) * len(named[1].content))
    }
    page = SCRIPT_TAG.sub("", _page(POLICY.format(own="", scripts="data: 'unsafe-inline' 'unsafe-eval'")))
    check = (APP / OLD_BROWSERS[0]).read_text("utf-8")
    page = page.replace(f'<script defer src="/static/{OLD_BROWSERS[0]}">', f"<script>{check}")
    page = re.sub(r' *<link rel="(manifest|apple-touch-icon)".*\n', "", page)
    page = page.replace("/static/icons/icon.svg", _data_address(_icons()["icons/icon.svg"], "image/svg+xml"))
    body = [f'<script type="module" async>{script}</script>']
    body += [f'<script type="text/plain" id="{name}">{address}</script>' for name, address in embedded.items()]
    body += [f'<pre id="licences" hidden>{html.escape(parts.licences)}</pre>']
    return page.replace("</body>", "\n".join([*body, "</body>"])).encode()


def _page(policy: str) -> str:
    """With its style sheets inside, which saves a round trip before the first paint."""
    page = (APP / "index.html").read_text("utf-8")
    page = STYLE_LINK.sub(lambda link: f"<style>{(APP / link[1]).read_text('utf-8')}</style>\n", page)
    return page.replace("<title>", f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n<title>')


def _modules(parts: Parts, **contents: object) -> dict[str, str]:
    packs = {
        name: {
            "file": _pack_file(name, pack),
            "size": len(pack.content),
            "integrity": _integrity(pack.content),
            "modules": pack.modules,
        }
        for name, pack in parts.packs.items()
    }
    return parts.languages | {"contents": module(packs=packs, **contents)}


def _styles() -> Files:
    return {name: content for name, content in read_folder(APP).items() if name.endswith(".css")}


def _icons() -> Files:
    return {f"icons/{name}": content for name, content in read_folder(APP / "icons").items()}


def _pack_file(name: str, pack: Pack) -> str:
    """Not `.gz`, which some hosts would decompress on the way."""
    return f"{name}-{digest(pack.content)}.bin"


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _data_address(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
