"""All that a device is told of a room. Nothing else of a room or a match may reach a browser."""

from msgspec import Struct
from msgspec.structs import asdict

from ardoise.engine.game import Outcome, Time
from ardoise.engine.options import Rules
from ardoise.engine.setup import Level, Seat, Year
from ardoise.engine.table import Table
from ardoise.games.codes import write_code
from ardoise.games.shapes import GameReview, GameView
from ardoise.locale import Language, to_json
from ardoise.rooms.room import Place, RecordStanding, Room, State, Status, not_started
from ardoise.store.database import Moment


class RoomSeat(Seat, frozen=True, kw_only=True):
    connected: bool
    left: bool
    removed: bool


class RoomSetup(Struct):
    level: Level
    year: Year | None
    practice: bool
    rules: Rules


class Scores(Struct):
    scores: tuple[int, ...]
    winners: list[int]


class Credit(Struct):
    """Seats. `helped` and `seen` hold only the device's own."""

    played: list[int]
    trophies: list[int]
    helped: list[int]
    seen: list[int]


class SeatStanding(RecordStanding, frozen=True, kw_only=True):
    seat: int


class Snapshot(Struct, kw_only=True):
    code: str
    game: str
    daily: str | None
    part_of: str | None
    class_id: str | None
    open: bool
    locked: bool
    paused: bool
    join_url: str | None
    status: Status
    match: int
    version: int
    setup: RoomSetup
    seats: list[RoomSeat]
    host: bool
    stand_in: bool
    mine: list[int]
    seat: int | None
    now: Time
    attended: Time | None
    due: Time | None
    view: GameView
    outcome: Scores | None
    credit: Credit | None
    records: list[SeatStanding]


def seats(room: Room) -> list[RoomSeat]:
    """The same for everybody."""
    return [_seat(room, place) for place in room.places]


def _seat(room: Room, place: Place) -> RoomSeat:
    member = room.members[place.device] if place.device else None
    return RoomSeat(
        **asdict(place.seat.nameless() if place.removed else place.seat),
        connected=place.is_held and (member is None or bool(member.servers)),
        left=place.left or not place.is_held or (member is not None and member.status != "in"),
        removed=place.removed,
    )


def snapshot(
    state: State, device: str, wanted: int | None, now: Moment, seated: list[RoomSeat], join_url: str | None = None
) -> Snapshot:
    """`seated` is the room's `seats`, which a caller can work out once for a whole class."""
    room, is_in = state.room, state.room.has(device)
    table, mine, seat = state.table if is_in else None, room.seats_of(device), state.seat_for(device, wanted)
    outcome = table.outcome if table and room.status == "finished" else None
    return Snapshot(
        code=state.code,
        game=room.plan.game,
        daily=room.plan.daily,
        part_of=room.plan.part_of,
        class_id=room.class_id,
        open=room.open,
        locked=room.locked,
        paused=room.paused_at is not None,
        join_url=join_url,
        status=room.status,
        match=room.number,
        version=state.version,
        setup=RoomSetup(room.level, room.plan.year, room.plan.practice, room.rules),
        seats=seated if is_in else [],
        host=device == room.host and is_in,
        stand_in=room.stands_in(device),
        mine=mine,
        seat=seat,
        now=state.time(now),
        attended=room.seen(table),
        due=room.due(table),
        view=table.view(state.viewer(seat)) if table else None,
        outcome=Scores(outcome.scores, _winners(room, outcome)) if outcome else None,
        credit=_credit(room, outcome, mine) if outcome else None,
        records=[SeatStanding(**asdict(best), seat=each) for each in mine if (best := room.places[each].standing)],
    )


def _winners(room: Room, outcome: Outcome) -> list[int]:
    """The host can remove a winner after the end."""
    return [seat for seat in outcome.winners if not room.places[seat].removed]


def _credit(room: Room, outcome: Outcome, mine: list[int]) -> Credit:
    done = dict(enumerate(outcome.performances))
    return Credit(
        played=[seat for seat in done if done[seat].played and not room.places[seat].removed],
        trophies=[seat for seat in _winners(room, outcome) if done[seat].earned],
        helped=[seat for seat in mine if seat in done and done[seat].helped],
        seen=[seat for seat in mine if room.places[seat].seen],
    )


def review_room(state: State, device: str, wanted: int | None, round_number: int | None, lang: Language) -> GameReview:
    if state.table is None:
        raise not_started()
    return review(state.table, state.room.rules, state.viewer(state.seat_for(device, wanted)), round_number, lang)


def review(table: Table, rules: Rules, viewer: int | None, round_number: int | None, lang: Language) -> GameReview:
    """A game's review with the puzzle's code. A game gives no puzzle while anybody is still playing it. It is slow."""
    found = to_json(table.game.review(table.state, viewer, round_number), lang)
    puzzle = found.get("puzzle")
    return {**found, "code": write_code(table.game.card.id, rules, puzzle) if puzzle else None}
