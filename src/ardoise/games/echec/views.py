"""What a seat or a spectator sees. As on a real table, that is everything but the pile."""

from msgspec import Struct

from ardoise.arithmetic.signs import printed
from ardoise.engine.game import Time
from ardoise.engine.setup import TileSet
from ardoise.games.echec.events import LAST_HINT, Disputed, Hint, Offer
from ardoise.games.echec.explain import Verdict, spaced, verdict_on
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.referee import cells_of, judge, signs_missing
from ardoise.games.echec.rounds import next_at
from ardoise.games.echec.rules import HouseRules
from ardoise.games.echec.state import Happening, Phase, Player, State
from ardoise.games.echec.tiles import DIGITS, DRAW, DRAWN, in_order, printed_tiles
from ardoise.locale import Message, _, listing


class PlayerView(Struct, frozen=True, kw_only=True):
    bot: str | None
    playing: bool
    """Dealt into this round."""
    left: bool
    total: int
    tiles: str
    """Every digit and joker owned."""
    rack: str
    """Those that are not on the grid."""
    new: str
    """Those of the latest draw."""
    signs: str
    """The coloured signs that are in no line."""
    grid: Grid
    stuck: bool
    card: int | None
    handicap: int
    laid_at: Time
    points: int | None
    """What this round cost, once it is over."""


class News(Struct, frozen=True):
    id: int
    event: Happening
    verdict: Verdict | None
    """For a dispute."""


class HintView(Struct, frozen=True):
    stage: int
    message: Message
    tiles: str
    take_back: tuple[int, ...]
    grid: Grid | None
    """At the last stage, the grid with the line in place."""


class View(Struct, frozen=True, kw_only=True):
    phase: Phase
    round: int
    draw: int
    pile: int
    me: int | None
    leader: int | None
    next_at: Time | None
    """During a review, when the viewer may start the next round."""
    practice: bool
    rules: HouseRules
    kit: TileSet
    started_at: Time
    drawn_at: Time
    ends_at: Time | None
    ended_at: Time | None
    squares: tuple[int, ...]
    players: tuple[PlayerView, ...]
    offers: tuple[Offer, ...]
    news: tuple[News, ...]
    lines: tuple[Verdict, ...]
    """The viewer's own, in practice only."""
    hint: HintView | None
    caller: int | None
    winners: tuple[int, ...] | None


def view(state: State, viewer: int | None) -> View:
    me = None if viewer is None else state.players[viewer]
    ending = state.finished[-1].ending if state.phase in ("review", "over") else None
    coached = me if state.setup.practice else None
    hint = coached.live_hint() if coached else None
    first_news = state.news_count - len(state.news)
    return View(
        phase=state.phase,
        round=state.round,
        draw=state.draw,
        pile=len(state.pile),
        me=viewer,
        leader=state.leader,
        next_at=next_at(state, viewer) if viewer is not None and state.phase == "review" else None,
        practice=state.setup.practice,
        rules=me.rules if me else state.rules,
        kit=state.setup.kit.echec,
        started_at=state.started_at,
        drawn_at=state.drawn_at,
        ends_at=state.ends_at,
        ended_at=ending.at if ending else None,
        squares=state.squares,
        players=tuple(_player(player) for player in state.players),
        offers=state.open_offers(),
        news=tuple(_news(state, number, event) for number, event in enumerate(state.news, first_news)),
        lines=tuple(verdict_on(line, coached.rules) for line in judge(coached.grid, coached.rules)) if coached else (),
        hint=_hint(hint, coached) if hint and coached else None,
        caller=ending.caller if ending else None,
        winners=ending.winners if ending else None,
    )


def _player(player: Player) -> PlayerView:
    return PlayerView(
        bot=player.seat.bot,
        playing=player.playing,
        left=player.left,
        total=player.total,
        tiles=player.tiles,
        rack=player.rack,
        new=player.drawn[(len(player.drawn) - 1) // DRAW * DRAW :],
        signs=signs_missing(player.grid, cells_of(judge(player.grid, player.rules)), player.rules),
        grid=player.grid,
        stuck=player.stuck,
        card=player.card,
        handicap=player.rules.handicap,
        laid_at=player.laid_at,
        points=player.score.points if player.score else None,
    )


def _news(state: State, number: int, event: Happening) -> News:
    verdict = verdict_on(event.line, state.players[event.owner].rules) if isinstance(event, Disputed) else None
    return News(number, event, verdict)


def _hint(hint: Hint, player: Player) -> HintView:
    before, after, now = hint.before.pieces(), hint.after.pieces(), player.grid.pieces()
    faces = "".join(hint.after.faces()[cell] for cell in hint.cells)
    tiles = in_order(after[cell] for cell in hint.cells if after[cell] in DRAWN)
    take_back = tuple(cell for cell, piece in before.items() if after.get(cell) != piece and now.get(cell) == piece)
    shown = listing(printed_tiles(tiles))
    signs = listing(printed(face) for face in faces if face not in DIGITS)
    message = (
        _("Make a line with {tiles}.", tiles=shown),
        _("Use {tiles}, with {signs}.", tiles=shown, signs=signs),
        _("Lay {line}.", line=spaced(faces)),
    )[hint.stage - 1]
    if take_back:
        message = _("Take back the marked tiles. {hint}", hint=message)
    grid = hint.laid_on(player.grid, player.tiles) if hint.stage == LAST_HINT else None
    return HintView(hint.stage, message, tiles, take_back, grid)
