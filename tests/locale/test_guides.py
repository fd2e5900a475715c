"""A guide sets in bold the keys and tabs that it names, and spells them as the app does in its language."""

import re
from pathlib import Path

import pytest

from ardoise.locale.catalogue import typeset_french
from tests.support.messages import translations

GUIDES = Path(__file__).parents[2] / "docs" / "guides"
UNTRANSLATED = {"Cible", "CSV", "XLSX"}


def plain(text):
    return " ".join(typeset_french(text).split())


@pytest.mark.parametrize(
    ("guide", "side"), [("players", "msgid"), ("teachers", "msgid"), ("joueurs", "msgstr"), ("enseignants", "msgstr")]
)
def test_a_guide_names_only_what_the_app_shows(guide, side):
    shown = {plain(getattr(entry, side)) for _area, entry in translations()} | UNTRANSLATED
    bold = re.findall(r"\*\*(.+?)\*\*", (GUIDES / f"{guide}.md").read_text("utf-8"), re.DOTALL)
    names = [plain(text) for text in bold if len(text) > 1]  # a single character is a key of the keyboard
    assert names
    assert [name for name in names if name not in shown] == []
