"""A marked sheet, kept in its pupils' records. A pupil's answers to one printed puzzle are there once."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from ardoise.classroom.classes import limits
from ardoise.classroom.classes.pupils import Pupil
from ardoise.classroom.marking.answers import Marking, hand_in, read_to_mark
from ardoise.classroom.record.matching import How, Signature, match_pupils
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.store import answers
from ardoise.store.answers import Answer
from ardoise.store.database import Moment

SHEET = "sheet:"
MOST_NAMES = 2 * limits.PUPILS_IN_CLASS
MOST_ANSWERS = 20_000


class MatchedName(Struct, frozen=True):
    """A name of the table, in the order of the report's `pupils`. `answers` counts those that a record takes."""

    name: str
    rows: list[int]
    absent: bool
    answers: int
    pupil: str | None
    how: How


class Matching(Struct, frozen=True):
    """`missing` are the pupils whom no name stands for, and `earlier` those who already had marks for these puzzles."""

    names: list[MatchedName]
    missing: list[str]
    earlier: list[str]


class KeptSheet(Struct, frozen=True):
    id: str
    at: Moment
    game: str
    pupils: int
    answers: int


class JudgedSheet(NamedTuple):
    names: list[MatchedName]
    sources: set[str]
    """One for each puzzle, answered or not."""
    answers: list[Answer]


def judge_sheet(asked: Marking, pupils: Sequence[Pupil], told: Mapping[int, str | None], now: Moment) -> JudgedSheet:
    found, puzzles = read_to_mark(asked)
    if len(found.pupils) > MOST_NAMES:
        raise _too_large()
    matches = match_pupils([Signature(each.name, each.year) for each in found.pupils], pupils, told)
    handed = puzzles.to_mark(found.pupils)
    tables = hand_in([(found.pupils[row].name, given, puzzle) for row, given, puzzle in handed])
    sheet = _named(*sorted(puzzles.positions))
    by_row: defaultdict[int, list[Answer]] = defaultdict(list)
    for puzzle, places in tables.items():
        source = _named(puzzle.marker.position)
        for place, attempts in zip(places, puzzle.marker.attempts(), strict=True):
            row, number = handed[place][0], handed[place][1].number or 1
            for attempt in attempts:
                own = by_row[row]
                own.append(
                    Answer(
                        player=matches[row].pupil or "",
                        source=source,
                        number=number,
                        line=len(own),
                        at=now,
                        game=puzzle.game,
                        part_of=sheet,
                        attempt=replace(attempt, puzzle=number),
                    )
                )
    kept = [answer for own in by_row.values() for answer in own if answer.player]
    if len(kept) > MOST_ANSWERS:
        raise _too_large()
    names = [
        MatchedName(each.name, each.rows, each.is_absent, len(by_row[row]), *match)
        for row, (each, match) in enumerate(zip(found.pupils, matches, strict=True))
    ]
    return JudgedSheet(names, set(map(_named, puzzles.positions)), kept)


def matching_of(connection: Connection, sheet: JudgedSheet, pupils: Sequence[Pupil]) -> Matching:
    ids, matched = [each.id for each in pupils], _matched(sheet.names)
    earlier = answers.authors(connection, ids, sheet.sources)
    return Matching(
        sheet.names, [each for each in ids if each not in matched], [each for each in ids if each in earlier]
    )


def keep_sheet(connection: Connection, sheet: JudgedSheet, dropped: Collection[str]) -> None:
    """A pupil who is not in the table keeps their earlier marks, unless they are `dropped`."""
    players = {*_matched(sheet.names), *dropped}
    for source in sheet.sources:
        answers.replace_source(connection, players, source, [one for one in sheet.answers if one.source == source])


def kept_sheets(connection: Connection, players: Collection[str]) -> list[KeptSheet]:
    return [
        KeptSheet(part.part_of.removeprefix(SHEET), *part[1:]) for part in answers.parts(connection, players, SHEET)
    ]


def forget_sheet(connection: Connection, players: Collection[str], sheet: str) -> None:
    if sheet.isprintable():  # PostgreSQL refuses some characters even in a search
        answers.remove_part(connection, players, SHEET + sheet)


def _matched(names: Iterable[MatchedName]) -> set[str]:
    return {name.pupil for name in names if name.pupil}


def _named(*positions: str) -> str:
    return SHEET + sha256("\n".join(positions).encode()).hexdigest()[:16]


def _too_large() -> Refusal:
    message = _(
        "A class keeps tables of at most {names} names and {answers} answers.", names=MOST_NAMES, answers=MOST_ANSWERS
    )
    return Refusal("bad-file", message)
