"""All that a device is told of a room. Nothing else of a room or a match may reach a browser."""

from typing import Any

from ardoise.engine.game import Outcome
from ardoise.engine.options import Rules
from ardoise.engine.table import Table
from ardoise.games.codes import write_code
from ardoise.locale import Language, to_json
from ardoise.rooms.room import Place, Room, State, not_started
from ardoise.store.database import Moment


def seats(room: Room) -> list[dict[str, Any]]:
    """The same for everybody."""
    return [_seat(room, place) for place in room.places]


def _seat(room: Room, place: Place) -> dict[str, Any]:
    member = room.members[place.device] if place.device else None
    return {
        "name": "" if place.removed else place.seat.name,
        "bot": place.seat.bot,
        "handicap": place.seat.handicap,
        "in_turn": place.seat.in_turn,
        "connected": place.is_held and (member is None or bool(member.servers)),
        "left": place.left or not place.is_held or (member is not None and member.status != "in"),
        "removed": place.removed,
    }


def snapshot(state: State, device: str, wanted: int | None, now: Moment) -> dict[str, Any]:
    """Without `seats`, which a caller can encode once for a whole class."""
    room, table = state.room, state.table if state.room.has(device) else None
    mine = room.seats_of(device)
    seat = state.seat_for(device, wanted)
    outcome = table.outcome if table and room.status == "finished" else None
    return {
        "code": state.code,
        "game": room.plan.game,
        "daily": room.plan.daily,
        "open": room.open,
        "locked": room.locked,
        "paused": room.paused_at is not None,
        "status": room.status,
        "match": room.number,
        "version": state.version,
        "setup": {"level": room.level, "year": room.plan.year, "practice": room.plan.practice, "rules": room.rules},
        "host": device == room.host and room.has(device),
        "stand_in": room.stands_in(device),
        "mine": mine,
        "seat": seat,
        "now": max(room.time(now), table.time if table else 0),
        "view": table.view(state.viewer(seat)) if table else None,
        "outcome": {"scores": outcome.scores, "winners": _winners(room, outcome)} if outcome else None,
        "credit": _credit(room, outcome, mine) if outcome else None,
        "records": [
            {"seat": each, **to_json(standing)} for each in mine if (standing := room.places[each].standing) is not None
        ],
    }


def _winners(room: Room, outcome: Outcome) -> list[int]:
    """The host can remove a winner after the end."""
    return [seat for seat in outcome.winners if not room.places[seat].removed]


def _credit(room: Room, outcome: Outcome, mine: list[int]) -> dict[str, list[int]]:
    done = dict(enumerate(outcome.performances))
    return {
        "played": [seat for seat in done if done[seat].played and not room.places[seat].removed],
        "trophies": [seat for seat in _winners(room, outcome) if done[seat].earned],
        "helped": [seat for seat in mine if seat in done and done[seat].helped],
        "seen": [seat for seat in mine if room.places[seat].seen],
    }


def review_room(state: State, device: str, wanted: int | None, round_number: int | None, lang: Language) -> Any:
    if state.table is None:
        raise not_started()
    return review(state.table, state.room.rules, state.viewer(state.seat_for(device, wanted)), round_number, lang)


def review(table: Table, rules: Rules, viewer: int | None, round_number: int | None, lang: Language) -> Any:
    """A game's review with the puzzle's code. A game gives no puzzle while anybody is still playing it. It is slow."""
    found = to_json(table.game.review(table.state, viewer, round_number), lang)
    puzzle = found.get("puzzle")
    return found | {"code": write_code(table.game.card.id, rules, puzzle) if puzzle else None}
