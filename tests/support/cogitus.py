"""Cogitus games to test on."""

from functools import cache

from ardoise.engine.chance import Chance
from ardoise.engine.record import Header
from ardoise.engine.setup import Seat
from ardoise.engine.table import Table
from ardoise.games.cogitus.board import CELLS, EMPTY, NEIGHBOURS, SIDE, Placement, lay, placements, tiles_left
from ardoise.games.cogitus.game import COGITUS
from ardoise.games.cogitus.notation import read_board, write_board
from ardoise.games.cogitus.planner import search
from ardoise.puzzles.setups import make_setup

FULL = "65..371/.65.7.8/8.4312./362..47/.4.541./316..28/8.5.72."
"""A full grid at limit 11."""
HARD = {"board": "461..../..8.162/.3152../.2.5.4./.2.173./443..36/..5....", "hand": [5, 6, 7, 7, 7, 8, 8, 8], "bag": []}
"""An enigma at limit 11. Its 8s go on cells 4, 6 and 21, and one also fits on 20."""
BRIDGED = {"board": "6....82/37.73.7/.47.182/..425../...3115/55.4.2./.461.8.", "hand": [3, 6, 6, 8], "bag": []}
"""One whose first step leads to a cell that touches nothing."""


def board_of(*rows):
    """Short rows and missing ones are empty."""
    return "/".join(row.ljust(SIDE, ".") for row in (*rows, *[""] * (SIDE - len(rows))))


def laying_order(seed=0):
    """Moves that build FULL."""
    full, chance, cells = read_board(FULL), Chance(seed), [17]
    while reach := sorted({near for cell in cells for near in NEIGHBOURS[cell] if full[near]} - set(cells)):
        cells.append(chance.pick(reach))
    return [Placement(cell, full[cell]) for cell in cells]


def part_of_full(count, seed=0):
    board = EMPTY
    for move in laying_order(seed)[:count]:
        board = lay(board, move)
    return board


def puzzle_of_full(count=0):
    """FULL with `count` tiles laid, and the others coming in the order of `laying_order`."""
    tiles = [move.tile for move in laying_order()[count:]]
    return {"board": write_board(part_of_full(count)), "hand": tiles[:8], "bag": tiles[8:]}


def open_table(*seats, seed="test", limit=11, rules=None, **options):
    seats = tuple(Seat(seat) if isinstance(seat, str) else seat for seat in seats or ["Ada"])
    setup = make_setup("cogitus", players=len(seats), rules={"limit": limit, **(rules or {})}, **options)
    return Table.open(COGITUS, Header(setup, seats), seed).settle(0)[0]


def send(table, kind, seat=0, **fields):
    return table.send(seat, {"type": kind, **fields}, table.time + 1000)[0]


def play(table, *moves, seat=0):
    for cell, tile in moves:
        table = send(table, "lay", seat, row=cell // SIDE, col=cell % SIDE, tile=tile)
    return table


def play_bot(table, level, seat=0):
    while table.view(seat).phase == "playing":
        now = table.time + 60_000
        table = table.send(seat, table.ask(COGITUS.bot(level), seat, now).command, now)[0]
    return table


def keeps_to_the_limit(board, limit):
    """Written apart from the product's rules, to check them."""
    lines = [board[row * SIDE : (row + 1) * SIDE] for row in range(SIDE)] + [board[col::SIDE] for col in range(SIDE)]
    return all(sum(run) <= limit for line in lines for run in bytes(line).split(b"\0"))


def is_completion(full, board, limit):
    reached, queue = set(), [next(cell for cell in range(CELLS) if full[cell])]
    while queue:
        reached.add(cell := queue.pop())
        queue += [near for near in NEIGHBOURS[cell] if full[near] and near not in reached]
    extends = all(tile in (0, other) for tile, other in zip(board, full, strict=True))
    return extends and len(reached) == 32 and not tiles_left(full) and keeps_to_the_limit(full, limit)


START, SOUND = 18, 6


@cache
def spoilt_game():
    """Six moves towards a full grid, one that rules it out, then whatever fits."""
    table = play(open_table(puzzle=puzzle_of_full(START)), *laying_order()[START : START + SOUND])
    view = table.view(0)
    moves = placements(view.board, view.hand, 11)
    slip = next(move for move in moves if search(lay(view.board, move), 11, 10**7)[0] is False)
    return play_bot(play(table, slip), "beginner"), slip
