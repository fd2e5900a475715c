"""A worked puzzle as the templates draw it. They know shapes; every rule and every word comes from here."""

from typing import Any

from ardoise.arithmetic.signs import printed
from ardoise.classroom.worked import Worked
from ardoise.games.cogitus.board import SIDE
from ardoise.games.cogitus.notation import read_board
from ardoise.games.dice.tray import SPIRAL, read_grid
from ardoise.games.echec.dealing import coloured_squares
from ardoise.games.echec.grid import SIZE, Grid
from ardoise.games.echec.tiles import JOKER, in_order
from ardoise.locale import Message, _, ngettext

Card = dict[str, Any]


def card(worked: Worked, label: Message | str) -> Card:
    """The question, and its answers if they were worked out."""
    shapes = {"echec": _echec, "cogitus": _cogitus}.get(worked.game, _dice)
    texts = {"label": label, "title": worked.title, "rule": worked.instruction, "notes": worked.notes}
    return texts | {"code": worked.code} | shapes(worked)


def _dice(worked: Worked) -> Card:
    tray, targets = read_grid(worked.puzzle["grid"]), worked.puzzle.get("targets", ())
    shared = {"tray": tray, "answers": worked.solutions, "summary": _summary(worked)}
    if worked.game == "suite":
        steps = [{"cell": cell, "number": tray[0] + cell} for cell in range(1, len(tray))]
        return shared | {"kind": "suite", "steps": steps}
    if worked.game == "escargot":
        return shared | {"kind": "escargot", "spiral": SPIRAL}
    if worked.game == "appat":
        aim = ngettext("The bait", "The baits", len(targets))
        return shared | {"kind": "hunt", "tray": worked.puzzle["dice"], "targets": targets, "aim": aim}
    return shared | {
        "kind": "hunt",
        "targets": targets,
        "aim": ngettext("The target", "The targets", len(targets)),
    }


def _summary(worked: Worked) -> Message:
    found = len(worked.solutions)
    if worked.game == "suite":
        if found == len(SPIRAL) - 1:
            return _("One way to make each number.")
        return _("No way was found to make {number}.", number=read_grid(worked.puzzle["grid"])[0] + found + 1)
    if worked.count == 0:
        return _("No exact solution. These come nearest.") if found else _("This puzzle has no solution.")
    if worked.count is None:
        return _("The easiest of many solutions.")
    if worked.count == found:
        return ngettext("{count} solution, and no other.", "{count} solutions, and no other.", found)
    return ngettext("The easiest of {count} solution.", "The easiest of {count} solutions.", worked.count)


def _echec(worked: Worked) -> Card:
    left, pieces = " ".join(printed(worked.left)), Grid(worked.rows).faces()
    return {
        "kind": "echec",
        "side": SIZE,
        "tiles": list(in_order(worked.puzzle["tiles"])),
        "signs": list(printed(worked.puzzle["signs"])),
        "rack": _("Your tiles"),
        "squares": coloured_squares(players=1) if worked.rules["coloured-squares"] else (),
        "laid": [
            {"cell": cell, "face": printed(face), "note": JOKER if pieces[cell] == JOKER else ""}
            for cell, face in Grid(worked.faces).faces().items()
        ],
        "lines": worked.lines,
        "summary": _("The best grid found. Left over: {tiles}", tiles=left)
        if left
        else _("One way to lay every tile."),
    }


def _cogitus(worked: Worked) -> Card:
    board = read_board(worked.puzzle["board"])
    full = read_board("/".join(worked.rows)) if worked.rows else board
    turns = {cell: str(turn) for turn, cell in enumerate(worked.order, 1)}
    if worked.order:
        summary = _("One way to lay every tile, in the order of the small numbers.")
    else:
        summary = _("A full grid, if the tiles may come in any order.") if worked.rows else _("No full grid was found.")
    return {
        "kind": "cogitus",
        "side": SIDE,
        "hand": worked.puzzle["hand"],
        "bag": worked.puzzle["bag"],
        "rack": _("Your hand"),
        "later": _("The bag, in order"),
        "score": _("Sum of the tiles left"),
        "given": [{"cell": cell, "face": str(tile), "note": ""} for cell, tile in enumerate(board) if tile],
        "laid": [
            {"cell": cell, "face": str(tile), "note": turns.get(cell, "")} for cell, tile in enumerate(full) if tile
        ],
        "summary": summary,
    }
