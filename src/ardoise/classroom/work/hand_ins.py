"""The teacher's side of work by link: whose hand-in it is, judging it afresh, and counting it once."""

import secrets
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.classroom.classes.pupils import Pupil, pupils_of
from ardoise.classroom.work.parcels import HandIn, Outgoing, card_mark, find_parcels
from ardoise.classroom.work.pieces import Kept, Work, read_kept, withdrawn
from ardoise.classroom.work.playing import header_of, part_plan
from ardoise.classroom.work.replaying import play_again
from ardoise.engine.record import Record
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.files.text import decode_text
from ardoise.games.stored import new_table
from ardoise.locale import Message, _
from ardoise.progress.runs import latest_rooms
from ardoise.rooms.credit import judged
from ardoise.store import answers, classes, matches, players, results, rooms, runs
from ardoise.store import work as store
from ardoise.store.answers import Answer
from ardoise.store.database import Database, Moment
from ardoise.store.results import Result
from ardoise.store.rights import taught


class Receipt(Struct, frozen=True, kw_only=True):
    """What became of one hand-in. One that is `known` was counted before, or the work was done in class."""

    status: Literal["counted", "known", "refused"]
    text: str
    class_id: str | None = None
    work: str | None = None
    title: Message | None = None
    pupil: str | None = None
    """The name to show."""
    code: str | None = None
    message: Message | None = None


class Replayed(NamedTuple):
    record: Record
    result: Result
    answers: list[Answer]


class JudgedHandIn(NamedTuple):
    receipt: Receipt
    owner: tuple[Pupil, Work] | None = None
    parts: Sequence[Replayed] = ()


def judge_all(database: Database, device: str, data: bytes, kit: Kit, now: Moment) -> list[JudgedHandIn]:
    """The slow part, which writes nothing. Work that a reply quotes is passed over."""
    found = {text: each for text, each in find_parcels(decode_text(data)) if not isinstance(each, Outgoing)}
    if not found:
        raise Refusal("no-link", _("This holds no hand-in from a pupil."))
    with database.reading() as connection:
        own = [each.id for each in classes.of_device(connection, device) if each.role == "teacher"]
        lists = {class_id: {card_mark(one.card): one for one in pupils_of(connection, class_id)} for class_id in own}
        return [_judge(connection, lists, text, each, kit, now) for text, each in found.items()]


def count_all(connection: Connection, device: str, found: Sequence[JudgedHandIn]) -> list[Receipt]:
    for class_id in sorted({each.owner[0].class_id for each in found if each.owner}):
        taught(connection, device, class_id, lock=True)
    return [_count(connection, each) for each in found]


def _judge(
    connection: Connection,
    lists: dict[str, dict[str, Pupil]],
    text: str,
    hand_in: HandIn | Refusal,
    kit: Kit,
    now: Moment,
) -> JudgedHandIn:
    receipt = Receipt(status="known", text=text)
    if isinstance(hand_in, Refusal):
        return JudgedHandIn(_refused(receipt, hand_in))
    kept = {each: one for each in lists for one in read_kept(store.of_class(connection, each, hand_in.work))}
    owners = [marks[hand_in.pupil] for marks in lists.values() if hand_in.pupil in marks]
    if (pupil := next((each for each in owners if each.class_id in kept), None)) is None:
        named = replace(receipt, pupil=next((each.label for each in owners), None))
        return JudgedHandIn(_refused(named, _stray(has_work=bool(kept), has_pupil=bool(owners))))
    work = kept[pupil.class_id].work
    receipt = replace(receipt, class_id=pupil.class_id, work=work.id, title=work.heading, pupil=pupil.label)
    finished = runs.finished_by(connection, pupil.id, work.prefix)
    parts = [_replay(kept[pupil.class_id], place, hand_in, pupil, kit, now) for place in work.places_left(finished)]
    if None in parts:
        return JudgedHandIn(_refused(receipt, Refusal("bad-hand-in", _("These answers do not fit this work."))))
    return JudgedHandIn(receipt, (pupil, work), [part for part in parts if part])


def _stray(*, has_work: bool, has_pupil: bool) -> Refusal:
    if has_work and has_pupil:
        return Refusal("other-class", _("This pupil did the work of another of your classes."))
    if has_work:
        message = _(
            "This came with a card that was replaced, or is not of this class. Have the pupil show their new one."
        )
        return Refusal("replaced-card", message)
    if has_pupil:
        return withdrawn()
    return Refusal("other-class", _("This is for a class that is not open on this device."))


def _refused(receipt: Receipt, refusal: Refusal) -> Receipt:
    return replace(receipt, status="refused", code=refusal.code, message=refusal.message)


def _replay(kept: Kept, place: int, hand_in: HandIn, pupil: Pupil, kit: Kit, now: Moment) -> Replayed | None:
    """None unless the moves finish the part. A clock at home may be wrong, so the date is held to what can be true."""
    if len(hand_in.parts) != len(kept.work.parts):
        return None
    plan, played = part_plan(kept.work, place, pupil.year, kit), hand_in.parts[place]
    header = header_of(plan)
    table, entries = play_again(header, played.moves)
    if (outcome := table.outcome) is None:
        return None
    # A progress file knows a game by its date, so no two parts have the same.
    when = max(kept.created, min(played.finished * 1000, now - len(kept.work.parts))) + place
    match, done = secrets.token_hex(8), outcome.performances[0]
    result = Result(
        player=pupil.id,
        match=match,
        seat=0,
        game=plan.game,
        record=None,
        score=done.score,
        milliseconds=0,
        won=0 in outcome.winners,
        accuracy=done.accuracy,
        finished=when,
        part_of=plan.part_of,
    )
    given = judged(new_table(header), entries, {0: pupil.id}, match, plan.part_of, lambda _entry: when)
    return Replayed(Record(header, tuple(entries)), result, list(given))


def _count(connection: Connection, found: JudgedHandIn) -> Receipt:
    if found.owner is None:
        return found.receipt
    pupil, work = found.owner
    if not store.of_class(connection, pupil.class_id, work.id) or not players.living(connection, [pupil.id]):
        return _refused(found.receipt, withdrawn())
    store.give(connection, pupil.class_id, [work.id], [pupil.id])  # a link may reach more pupils than were named
    finished = runs.finished_by(connection, pupil.id, work.prefix)
    if not (new := [part for part in found.parts if part.result.part_of not in finished]):
        return found.receipt
    _close_rooms(connection, pupil.id, work)
    for record, result, given in new:
        matches.add_match(connection, result.match, record, result.finished)
        results.add_results(connection, [result])
        answers.add_answers(
            connection, _unrecorded(connection, result, given, is_list=bool(record.header.setup.course))
        )
    return replace(found.receipt, status="counted")


def _close_rooms(connection: Connection, pupil: str, work: Work) -> None:
    """A tablet that still shows this work must not add to it."""
    waiting = latest_rooms(connection, pupil, work.prefix).values()
    rooms.forget(connection, [code for code in waiting if code])


def _unrecorded(connection: Connection, result: Result, given: list[Answer], *, is_list: bool) -> list[Answer]:
    """What was answered in class stands: in a list its puzzles, and in a single puzzle the same answers."""

    def key(answer: Answer) -> object:
        return answer.attempt.puzzle if is_list else answer.attempt.text

    recorded = {key(each) for each in answers.of_player(connection, result.player, part_of=result.part_of)}
    return [each for each in given if key(each) not in recorded]
