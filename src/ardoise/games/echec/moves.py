"""What each command causes. A command is never refused merely because a rival moved first."""

from collections import Counter

from msgspec.structs import replace

from ardoise.arithmetic.signs import printed
from ardoise.engine.chance import Chance
from ardoise.engine.game import HOST, Event, Next, Time
from ardoise.engine.refusal import Refusal
from ardoise.games.echec import hints, rounds
from ardoise.games.echec.commands import AnswerSwap, AskHint, Call, Dispute, Lay, OfferSwap, Stuck, TakeJoker
from ardoise.games.echec.events import (
    LAST_HINT,
    Answered,
    Disputed,
    GotStuck,
    Hint,
    Hinted,
    JokerTaken,
    Laid,
    Offer,
    Offered,
)
from ardoise.games.echec.explain import spaced, why
from ardoise.games.echec.grid import EMPTY, SIZE, Grid
from ardoise.games.echec.referee import Line, cells_of, judge, signs_missing, tiles_outside
from ardoise.games.echec.state import Player, State
from ardoise.games.echec.tiles import DIGITS, DRAWN, FACES, printed_tiles, without
from ardoise.locale import _, listing, ngettext

Move = Lay | Call | Stuck | TakeJoker | Dispute | OfferSwap | AnswerSwap | AskHint


def decide(state: State, seat: int, command: Move | Next, now: Time, chance: Chance) -> list[Event]:
    if isinstance(command, Next):
        return _next(state, seat, command, now, chance)
    if state.phase != "playing" or command.round != state.round:
        if isinstance(command, Call | Stuck) and command.round <= state.round:
            return []
        raise Refusal("round-over", _("This round is over."))
    if not state.players[seat].playing:
        raise Refusal("not-playing", _("You play from the next round."))
    return _play(state, seat, command, now, chance)


def _play(state: State, seat: int, command: Move, now: Time, chance: Chance) -> list[Event]:
    player = state.players[seat]
    match command:
        case Lay():
            grid = _owned(_well_formed(command.grid), player)
            return [] if grid == player.grid else [Laid(now, seat, grid)]
        case Call() | Stuck() if command.draw != state.draw:
            return []
        case Call():
            _check_call(player, final=not state.pile)
            return [rounds.draw(state, now, seat) if state.pile else rounds.end_round(state, now, seat)]
        case Stuck():
            return [] if command.stuck == player.stuck else [GotStuck(seat, command.stuck)]
        case TakeJoker():
            return [_take_joker(state, seat, command)]
        case Dispute():
            return [_dispute(state, seat, command)]
        case OfferSwap():
            return [_offer(state, seat, command, now)]
        case AnswerSwap():
            return _answer(state, seat, command)
        case AskHint():
            return _hint(state, seat, chance)


def _next(state: State, seat: int, command: Next, now: Time, chance: Chance) -> list[Event]:
    if command.round < state.round:
        return []
    if state.phase != "review" or command.round != state.round:
        raise Refusal("round-not-over", _("This round is not over yet."))
    if seat != HOST and now < rounds.next_at(state, seat):
        raise Refusal("not-leader", _("Another player starts the next round."))
    return rounds.start_round(state, now, chance)


def _well_formed(grid: Grid) -> Grid:
    fits = len(grid.rows) <= SIZE and all(len(row) <= SIZE and set(row) <= {*FACES, EMPTY} for row in grid.rows)
    if not fits or not set(grid.jokers) <= grid.faces().keys():
        raise Refusal("bad-grid", _("These tiles cannot lie on the grid."))
    return Grid.of(grid.faces(), grid.jokers)


def _owned(grid: Grid, player: Player) -> Grid:
    """The grid, mended if a rival took a joker or accepted a swap while it was on its way."""
    lacking = Counter(without(grid.tiles(), player.tiles))
    if never_owned := lacking - Counter(player.lost):
        raise Refusal("not-your-tile", _("You have no {tile} left.", tile=printed_tiles(min(never_owned))))
    faces, jokers, known = grid.faces(), set(grid.jokers), player.grid.pieces()
    spare = without(player.tiles, grid.tiles())

    def real_at_hand(cell: int) -> bool:
        return cell in jokers and (faces[cell] not in DIGITS or faces[cell] in spare)

    # The tiles that give way are those that the referee has not seen there, and among jokers, those with a stand-in.
    pieces = grid.pieces()
    for cell in sorted(pieces, key=lambda cell: (known.get(cell) == pieces[cell], not real_at_hand(cell))):
        if lacking[pieces[cell]]:
            lacking[pieces[cell]] -= 1
            if real_at_hand(cell):
                spare = without(spare, faces[cell])
            else:
                del faces[cell]
            jokers.discard(cell)
    return Grid.of(faces, jokers)


def _check_call(player: Player, final: bool) -> None:
    """The final call asks only for statements, so that a false one costs double."""
    if count := len(player.rack):
        message = ngettext("You still have {count} tile to lay.", "You still have {count} tiles to lay.", count)
        raise Refusal("tiles-left", message)
    lines = judge(player.grid, player.rules)
    accepted = [line for line in lines if (line.reads if final else line.true)]
    if outside := tiles_outside(player.grid, accepted):
        raise _misplaced(outside[0], lines, player)
    if final and (signs := signs_missing(player.grid, cells_of(accepted), player.rules)):
        message = _("To go out, lay your coloured signs too: {signs}.", signs=listing(printed(signs)))
        raise Refusal("signs-left", message, signs=signs)


def _misplaced(cell: int, lines: tuple[Line, ...], player: Player) -> Refusal:
    line = next((line for line in lines if cell in line.cells), None)
    if line is None:
        return Refusal("lone-tile", _("A tile on its own is not laid."), cells=[cell])
    return Refusal("wrong-line", why(line, player.rules), cells=list(line.cells), text=spaced(line.faces))


def _rival(state: State, seat: int, other: int) -> Player:
    if other == seat or other not in state.entrants:
        raise Refusal("no-such-rival", _("Choose another player of this round."))
    return state.players[other]


def _take_joker(state: State, seat: int, command: TakeJoker) -> JokerTaken:
    owner = _rival(state, seat, command.owner)
    grid = owner.grid
    laid = command.cell in grid.jokers and command.cell in cells_of(judge(grid, owner.rules))
    if not laid or grid.faces()[command.cell] != command.face:
        raise Refusal("joker-gone", _("That joker is no longer there."))
    if command.face in DIGITS and command.face not in state.players[seat].rack:
        raise Refusal("not-your-tile", _("To take this joker, you need a {tile} that is not laid.", tile=command.face))
    return JokerTaken(seat, command.owner, command.cell, command.face)


def _dispute(state: State, seat: int, command: Dispute) -> Disputed:
    owner = _rival(state, seat, command.owner)
    for line in judge(owner.grid, owner.rules):
        if (line.cells[0], line.faces) == (command.cell, command.faces):
            return Disputed(seat, command.owner, line)
    raise Refusal("line-gone", _("That line is no longer there."))


def _offer(state: State, seat: int, command: OfferSwap, now: Time) -> Offered:
    if not state.rules.swaps:
        raise Refusal("no-swaps", _("This game is played without swaps."))
    _rival(state, seat, command.to)
    offer = Offer(state.offers_made, seat, command.to, command.give, command.take, now)
    two_tiles = len({offer.give, offer.take} & set(DRAWN)) == 2
    if not two_tiles or not replace(state, offers=(offer,)).open_offers():
        raise Refusal("bad-swap", _("A swap takes two different tiles that are not laid, one from each player."))
    return Offered(offer)


def _answer(state: State, seat: int, command: AnswerSwap) -> list[Event]:
    offer = next((offer for offer in state.offers if offer.id == command.offer), None)
    if not command.accept:
        return [Answered(seat, offer, False)] if offer and seat in (offer.by, offer.to) else []
    if offer is None or offer.to != seat or offer not in state.open_offers():
        raise Refusal("swap-gone", _("That swap is no longer on offer."))
    return [Answered(seat, offer, True)]


def _hint(state: State, seat: int, chance: Chance) -> list[Event]:
    if not state.setup.practice:
        raise Refusal("no-hint", _("Hints are for practice."))
    player = state.players[seat]
    if hint := player.live_hint():
        return [] if hint.stage == LAST_HINT else [Hinted(seat, replace(hint, stage=hint.stage + 1))]
    chance = chance.fork("hint", state.round, state.draw)
    found = hints.suggest(
        player.grid, player.tiles, player.rules, state.setup.kit.echec, chance, to_draw=bool(state.pile)
    )
    if found is None:
        if not player.rack and all(line.true for line in judge(player.grid, player.rules)) and state.pile:
            raise Refusal("no-hint", _("All laid? Call “3 pions!”"))
        raise Refusal("no-hint", _("I see no more lines to lay with these tiles."))
    return [Hinted(seat, Hint(1, player.grid, found.grid, tuple(found.cells)))]
