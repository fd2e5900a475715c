"""The browser app's files, for the server that gives them out and for the pages that hold a copy."""

import re
from pathlib import Path

APP = Path(__file__).parents[1] / "app"
IMPORT = re.compile(r'@import "(.+)";')


def exported_styles() -> str:
    """The style sheets that the app lists for an exported page, as one."""
    listing = APP / "style" / "exported.css"
    return "\n".join((listing.parent / name).read_text("utf-8") for name in IMPORT.findall(listing.read_text("utf-8")))


def css_fallback() -> str:
    """The script with which old browsers draw them."""
    return (APP / "core" / "css-fallback.js").read_text("utf-8")
