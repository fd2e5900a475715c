"""Print-and-play kits: what is in a box, to cut out."""

from typing import Final

from ardoise.classroom.printing.typesetting import Document, Paper
from ardoise.engine.options import read_choice
from ardoise.engine.setup import Kit
from ardoise.games import REGISTRY, boxes, offering
from ardoise.games.box import Box
from ardoise.locale import Language

MOST_PLAYERS: Final = 8
USUAL_PLAYERS: Final = 4


def box_to_cut_out(name: str) -> Box:
    """By its own id, or by that of one of its games."""
    if name in REGISTRY:
        return offering(name, "kit")
    offered = {box.id: box for box in boxes() if "kit" in box.offers}
    return offered[read_choice("box", name, list(offered)) or name]


def print_and_play(box: Box, kit: Kit, *, players: int, paper: Paper, lang: Language) -> Document:
    return Document("kit", {"title": box.title, "paper": paper, "pages": list(box.cutouts(kit, players))}, lang)
