"""The browser knows the service through generated types and one transport."""

import re

from ardoise.files.browser_app import APP
from scripts.browser_types import FILE, declarations


def test_the_browsers_types_are_fresh():
    is_fresh = FILE.read_text(encoding="utf-8") == declarations()
    assert is_fresh, "Run .venv/bin/python scripts/browser_types.py"


def test_only_the_transport_reaches_the_service():
    direct = re.compile(r"""\bfetch\(|new WebSocket|\b(src|href): ["`]/api""")
    scripts = set(APP.rglob("*.js")) - set(APP.glob("standalone/**/*.js"))
    scripts.remove(APP / "core" / "css-fallback.js")  # it reads style sheets
    assert [file.name for file in scripts if direct.search(file.read_text(encoding="utf-8"))] == ["transport.js"]
