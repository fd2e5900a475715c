"""A match as the moves that its one player made, and those moves played again. No verdict travels."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.game import HOST, Next
from ardoise.engine.record import Entry, Header, Record, read_command
from ardoise.engine.refusal import Refusal
from ardoise.engine.table import Step, Table
from ardoise.games import find_box
from ardoise.games.stored import new_table

SentMove = dict[str, object] | None
"""A command as a room takes it, or None for the sand running out."""


def moves_in(record: Record) -> list[SentMove]:
    game = record.header.setup.game
    table, moves = new_table(record.header), list[SentMove]()
    for entry in record.entries:
        if table.deadline is not None and table.deadline <= entry.at:
            moves += [None] if table.deadline > table.time else []  # what falls due at once will do so again
        elif command := find_box(game).command_behind(table, entry.event):
            fields = msgspec.to_builtins(command).items()
            moves.append({key: value for key, value in fields if value not in ("", (), None)})
        table = table.replay([entry])
    return moves


def play_again(header: Header, moves: Sequence[SentMove]) -> tuple[Table, list[Entry]]:
    """A move that the game hands back costs nothing, here as in play."""
    table, entries = new_table(header).settle(0)
    for move in moves:
        checkpoint()
        with suppress(Refusal):
            table, added = _play(table, move)
            entries += added
    return table, entries


def _play(table: Table, move: SentMove) -> Step:
    if move is None:
        return table.settle(table.deadline or 0)
    command = read_command(table.game, move)
    return table.send(HOST if isinstance(command, Next) else 0, command, table.time)
