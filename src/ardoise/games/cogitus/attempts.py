"""What a match adds to the record of its players."""

from ardoise.engine.game import Command, Event
from ardoise.games.cogitus.board import SIDE, lay, runs
from ardoise.games.cogitus.state import AskHint, Finished, Hinted, Laid, Lay, State, Stop, Undo, Undone
from ardoise.learning.attempts import Attempt


def attempts(state: State, event: Event) -> list[Attempt]:
    """Each tile, as the fullest run that it is in. It shows no skill: a tile that does not fit is only handed back."""
    if not isinstance(event, Laid):
        return []
    player = state.players[event.seat]
    board = lay(player.board, event.placement)
    run = max((run for run in runs(board) if event.cell in run.cells), key=lambda run: run.sum, default=None)
    text = " + ".join(str(board[cell]) for cell in run.cells) if run else str(event.tile)
    return [Attempt(seat=event.seat, puzzle=len(player.moves) + 1, text=text, right=True, hinted=bool(player.hint))]


def command_behind(event: Event) -> Command | None:
    match event:
        case Laid():
            return Lay(event.cell // SIDE, event.cell % SIDE, event.tile)
        case Undone():
            return Undo(event.cell)
        case Hinted():
            return AskHint()
        case Finished(ending="stopped"):
            return Stop()
    return None
