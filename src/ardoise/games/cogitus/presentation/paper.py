"""A game on paper, where the order of the bag is no secret, and one way to play it."""

from msgspec.structs import replace

from ardoise.engine.setup import Kit
from ardoise.games.codes import Opened
from ardoise.games.cogitus.deals import opened_deal
from ardoise.games.cogitus.known_bag import full_grid
from ardoise.games.cogitus.notation import read_board
from ardoise.games.cogitus.presentation.pictures import board_picture, solution_picture
from ardoise.games.cogitus.puzzle import cogitus_puzzle
from ardoise.games.presentation.paper import Exercise, Key
from ardoise.games.presentation.picture import rack
from ardoise.locale import Message, _


def instruction(limit: object) -> Message:
    return _(
        "Lay each tile beside another, so that no unbroken row or column adds up to more than {limit}.", limit=limit
    )


def exercise(opened: Opened) -> Exercise:
    puzzle = cogitus_puzzle(opened.puzzle)
    if opened.rules.get("enigma"):
        return Exercise(
            instruction=instruction(puzzle["limit"]),
            notes=[_("There is only one way to lay them all.")],
            picture=board_picture(read_board(puzzle["board"])),
            racks=[rack(puzzle["hand"], 4, _("Your hand"))],
        )
    return Exercise(
        instruction=instruction(puzzle["limit"]),
        notes=[
            _("Cross out each tile that you lay. From the second on, the next tiles of the bag bring your hand to 8.")
        ],
        picture=board_picture(read_board(puzzle["board"])),
        racks=[rack(puzzle["hand"], 8, _("Your hand")), rack(puzzle["bag"], 12, _("The bag, in order"))],
        total=_("Sum of the tiles left"),
    )


def key(opened: Opened, kit: Kit, most: int) -> Key:
    puzzle = cogitus_puzzle(opened.puzzle)
    if opened.rules.get("enigma"):
        solution = solution_picture(opened_deal(puzzle), puzzle["limit"])
        return Key(_("The only solution. The small numbers give an order in which to work it out."), solution)
    grid, order = full_grid(puzzle)
    if order:
        summary = _("One way to lay every tile, in the order of the small numbers.")
    else:
        summary = _("A full grid, if the tiles may come in any order.") if grid else _("No full grid was found.")
    turns = {cell: str(turn) for turn, cell in enumerate(order, 1)}
    return Key(summary, replace(board_picture(grid or read_board(puzzle["board"])), notes=turns))
