"""Finds a good move from the board and the hand. The bag's order is no argument here, so it cannot leak.

Any part of a legal grid keeps to the limit, so the planner thinks in full grids, its plans. It anneals several, plays
each against shuffled bags, and picks the move that the most playable ones agree on.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations
from typing import Final

from msgspec import Struct

from ardoise.games.cogitus.anneal_kernel import COMPILED, Annealer, Lines
from ardoise.games.cogitus.board import EMPTY, Board, Placement, Tiles, placements, tiles_left, without
from ardoise.games.cogitus.exact_kernel import Search

WORK: Final = 25_000_000 if COMPILED else 600_000
"""The most swaps that a move may take. Plain Python is given fewer, so that a hint still comes within seconds."""

FIRST_PLAN: Final = 1_500_000
"""Above the tightest limit, a board that has no plan after so many swaps is taken as lost. Such boards cost the most,
and are the commonest in a child's game. In 25 games of the coach at limit 11, no first plan took more than 220,000."""
TIGHTEST_LIMIT: Final = 10

PATIENCE: Final = 300_000
LINGER: Final = 60_000
"""After a first plan, its close variants come cheaply for about this many swaps."""
VARIANTS: Final = 100
TRIAL_GAMES: Final = 24
GAMES: Final = 100
SURE_PLANS: Final = 12


class Advice(Struct, frozen=True):
    move: Placement | None
    """None only if no tile fits."""
    completable: bool | None
    """Whether some full grid extends the board, whatever the bag gives. False is proven; None is unknown."""
    completion: Board | None
    """Such a grid. It holds the move whenever `chance` is above 0."""
    chance: int
    """An estimate, in percent: how often the best plan was played to its end against a shuffled bag."""


def search(board: Board, limit: int, work: int) -> tuple[bool | None, Board | None]:
    """The exact answer to "can this grid be filled?" with its witness, or None if the work runs out."""
    if board == EMPTY:
        return None, None
    exact = Search(board, tiles_left(board), limit)
    found = exact.run(work)
    return found, exact.board() if found else None


@lru_cache(maxsize=256)
def advise(board: Board, hand: Tiles, limit: int, work: int = WORK, *, thorough: bool = False) -> Advice:
    """The same arguments give the same advice on any machine. The position must be legal."""
    advice = assess(board, hand, limit, work, thorough=thorough)
    if advice.move is not None:
        return advice
    return Advice(_rescue(board, hand, limit, work // 10), advice.completable, advice.completion, 0)


def assess(
    board: Board, hand: Tiles, limit: int, work: int = WORK, known: Board | None = None, *, thorough: bool = False
) -> Advice:
    """Looks only for a way to a full grid, starting from a `known` one. With no way, it gives no move.

    A `thorough` look spends all its work on a board that seems lost.
    """
    if not tiles_left(board):
        return Advice(None, True, board, 100)
    completable, witness = (True, known) if known else search(board, limit, work // 200)
    if completable is False:
        return Advice(None, False, None, 0)
    poll = _Poll(board, hand, limit, spares=0)
    poll.add(witness)
    gives_up = not thorough and limit > TIGHTEST_LIMIT and work > 2 * FIRST_PLAN
    poll.gather(FIRST_PLAN if gives_up else work // 8)
    if poll.witness is None:
        completable, witness = search(board, limit, FIRST_PLAN // 2 if gives_up else work // 3)
        if completable is False or (gives_up and witness is None):
            return Advice(None, completable, None, 0)
        poll.add(witness)
    poll.gather(work)
    return poll.result()


class _Poll:
    """Each plan votes for the moves that it holds, by how well it plays on from them."""

    def __init__(self, board: Board, hand: Tiles, limit: int, spares: int) -> None:
        self.annealer = Annealer(lines_for(limit), board, sorted(hand), without(tiles_left(board), hand), spares)
        self.moves = placements(board, hand, limit)
        self.votes: Counter[Placement] = Counter()
        self.best: dict[Placement, tuple[int, int, Board]] = {}
        """For each move, its best plan: games won, points saved, and the grid."""
        self.witness: Board | None = None
        self.most_wins = self.sure_plans = 0

    def add(self, plan: Board | None) -> None:
        if plan is None:
            return
        self.witness, wins = plan, 0
        for move in self.moves:
            if plan[move.cell] == move.tile:
                wins, points = self.annealer.rate(plan, move.cell, GAMES)
                self.votes[move] += (wins + 1) ** 4
                self.best[move] = max(self.best.get(move, (wins, -points, plan)), (wins, -points, plan))
                self.most_wins = max(self.most_wins, wins)
        self.sure_plans += 10 * wins >= 9 * GAMES

    def explore(self, until: int) -> None:
        patience = min(PATIENCE, until - self.annealer.work)
        self.add(self.annealer.explore(patience, min(LINGER, patience), VARIANTS, TRIAL_GAMES))

    def gather(self, work: int) -> None:
        """The shakier the best plan, the more of the work is spent looking for a better one."""
        while self.sure_plans < SURE_PLANS and (self.moves or self.witness is None):
            until = min(work, work // 25 + work * (GAMES - self.most_wins) ** 3 // GAMES**3)
            if self.annealer.work >= until:
                return
            self.explore(until)

    def result(self) -> Advice:
        if not self.votes:
            return Advice(None, True if self.witness else None, self.witness, 0)
        move = max(self.votes, key=lambda move: (self.votes[move], move.tile))
        return Advice(move, True, self.best[move][2], max(1, 100 * self.most_wins // GAMES))


def _rescue(board: Board, hand: Tiles, limit: int, work: int) -> Placement | None:
    """With no full grid in sight, plans may give tiles up, and the one that leaves the fewest points decides."""
    poll = _Poll(board, hand, limit, spares=len(tiles_left(board)))
    if len(poll.moves) > 1 and len(hand) == len(tiles_left(board)):
        poll.add(_best_ending(board, hand, limit, work // 10))
    elif len(poll.moves) > 1:
        for slices in range(1, 9):
            poll.explore(max(poll.annealer.work, work * slices // 8))
    if not poll.best:
        return max(poll.moves, key=lambda move: move.tile, default=None)
    return max(poll.best, key=lambda move: (poll.best[move][1], move.tile))


def _best_ending(board: Board, hand: Tiles, limit: int, work: int) -> Board | None:
    """Once the bag is empty, the exact search can try each part of the hand, the richest first."""
    parts = {part for size in range(1, len(hand) + 1) for part in combinations(sorted(hand), size)}
    for part in sorted(parts, key=lambda part: (-sum(part), part)):
        if (exact := Search(board, part, limit)).run(work):
            return exact.board()
    return None


@cache
def lines_for(limit: int) -> Lines:
    return Lines(limit)
