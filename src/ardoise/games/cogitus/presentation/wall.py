"""One game for the whole class, which plays as one player would in practice."""

from ardoise.engine.record import Header
from ardoise.engine.setup import Kit, Seat, Setup
from ardoise.engine.table import Table
from ardoise.games.codes import Opened
from ardoise.games.cogitus.board import EMPTY, SIDE
from ardoise.games.cogitus.deals import opened_deal
from ardoise.games.cogitus.game import COGITUS
from ardoise.games.cogitus.known_bag import full_grid
from ardoise.games.cogitus.notation import read_board
from ardoise.games.cogitus.presentation.pictures import board_picture, solution_picture
from ardoise.games.cogitus.puzzle import cogitus_puzzle
from ardoise.games.cogitus.views import View
from ardoise.games.presentation.picture import rack
from ardoise.games.presentation.wall import Happened, Poster
from ardoise.locale import _

KEY = "cogitus"


def live(opened: Opened, happened: Happened, kit: Kit) -> View:
    setup = Setup(game=opened.game, rules=opened.rules, level="rulebook", practice=True, puzzle=opened.puzzle, kit=kit)
    table, _dealt = Table.open(COGITUS, Header(setup, (Seat("1"),)), opened.code).settle(0)
    for cell, tile in happened.moves:
        table, _laid = table.send(0, {"type": "lay", "row": cell // SIDE, "col": cell % SIDE, "tile": tile}, 0)
    if happened.hint and table.outcome is None:
        table, _hinted = table.send(0, {"type": "hint"}, 0)
    return COGITUS.view(table.state, 0)


def poster(opened: Opened, kit: Kit) -> Poster:
    puzzle = cogitus_puzzle(opened.puzzle)
    if opened.rules.get("enigma"):
        deal = opened_deal(puzzle)
        return Poster(
            pictures=[board_picture(deal.board), rack(deal.hand, caption=_("Your tiles"))],
            targets=[str(puzzle["limit"])],
            reveals=[_("Here is the only solution.")],
            answer=solution_picture(deal, puzzle["limit"]),
        )
    board, (grid, _order) = read_board(puzzle["board"]), full_grid(puzzle)
    racks = [rack(puzzle["hand"], caption=_("Your tiles")), rack(puzzle["bag"], caption=_("The bag, in order"))]
    return Poster(
        pictures=racks if board == EMPTY else [board_picture(board), *racks],
        targets=[str(puzzle["limit"])],
        reveals=[_("Here is one way to lay all 32 tiles.") if grid else _("No full grid was found.")],
        answer=board_picture(grid) if grid else None,
    )
