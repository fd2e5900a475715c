"""The report on marked papers, as `mark --json` prints it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import UNSET, Struct, UnsetType

from ardoise.classroom.lists.reading import ReadTable
from ardoise.classroom.marking.mistakes import CommonMistake, commonest_mistakes
from ardoise.engine.options import Rules
from ardoise.engine.table import Table
from ardoise.files.rows import Notice
from ardoise.games import offering
from ardoise.games.marking import MarkedSlate, PuzzleFindings, ScoredAnswer
from ardoise.locale import Message, _

BONUS = _("The bonus is the game's own: it goes to the best total on each puzzle, or to the first to finish a race.")


class Author(NamedTuple):
    name: str
    version: str | None = None
    year: str | None = None
    is_absent: bool = False
    is_bot: bool = False


class PupilSlate(NamedTuple):
    author: int
    """A place in the list of authors."""
    number: int
    """The puzzle's on the printed sheet, or 0."""
    slate: MarkedSlate


class MarkedPaper(Struct):
    """One pupil's answers to one puzzle."""

    name: str
    points: int
    bonus: int
    place: int
    right: int
    wrong: int
    puzzle: int
    bot: bool
    answers: list[ScoredAnswer]


class PuzzleMark(Struct):
    number: int
    player: int
    """A place in the report's `players`."""
    points: int
    """Without the bonus."""


class PupilMark(Struct):
    name: str
    version: str | None
    year: str | None
    absent: bool
    bot: bool
    puzzles: list[PuzzleMark]
    bonus: int
    total: int | None


class Report(Struct):
    pupils: list[PupilMark]
    players: list[MarkedPaper]
    puzzles: list[PuzzleFindings]
    mistakes: list[CommonMistake]
    notices: list[Notice]
    about_bonus: Message | None
    reading: ReadTable | UnsetType = UNSET
    round: int | UnsetType = UNSET
    rounds: int | UnsetType = UNSET


def report(authors: Sequence[Author], papers: Sequence[PupilSlate], notices: Sequence[Notice] = ()) -> Report:
    """What bots got wrong says nothing of the class, so they are only listed."""
    puzzles = {puzzle: place for place, puzzle in enumerate(dict.fromkeys(paper.slate.puzzle for paper in papers))}
    totals = sorted(_points(paper.slate) + paper.slate.bonus for paper in papers)
    players = [_player(authors[paper.author], paper.slate, puzzles[paper.slate.puzzle], totals) for paper in papers]
    own: defaultdict[int, dict[int, PupilSlate]] = defaultdict(dict)
    for player, paper in enumerate(papers):
        own[paper.author][player] = paper
    mistakes = (
        (one.name, mistake)
        for one, paper in zip(players, papers, strict=True)
        if not one.bot
        for mistake in paper.slate.mistakes
    )
    return Report(
        pupils=[_pupil(author, own[place]) for place, author in enumerate(authors)],
        players=players,
        puzzles=list(puzzles),
        mistakes=commonest_mistakes(mistakes),
        notices=list(notices),
        about_bonus=BONUS if any(player.bonus for player in players) else None,
    )


def room_report(game: str, table: Table, rules: Rules, number: int | None, names: Sequence[str | None]) -> Report:
    """A round that was played in a room. A seat with no name is left out."""
    bots = [seat.bot is not None for seat in table.seats]
    people = [seat for seat, name in enumerate(names) if name and not bots[seat]]
    slates, rounds = offering(game, "mark").mark_round(table, rules, number, people)
    seats = [seat for seat in slates if names[seat]]
    authors = [Author(names[seat] or "", is_bot=bots[seat]) for seat in seats]
    made = report(authors, [PupilSlate(place, 0, slates[seat]) for place, seat in enumerate(seats)])
    made.round, made.rounds = number or rounds, rounds
    return made


def _points(slate: MarkedSlate) -> int:
    return sum(answer.points for answer in slate.answers)


def _player(author: Author, slate: MarkedSlate, puzzle: int, totals: list[int]) -> MarkedPaper:
    points, verdicts = _points(slate) + slate.bonus, [answer.verdict for answer in slate.answers]
    return MarkedPaper(
        name=author.name,
        points=points,
        bonus=slate.bonus,
        place=len(totals) - bisect_right(totals, points) + 1,
        right=verdicts.count("right"),
        wrong=verdicts.count("wrong"),
        puzzle=puzzle,
        bot=author.is_bot,
        answers=slate.answers,
    )


def _pupil(author: Author, papers: dict[int, PupilSlate]) -> PupilMark:
    marks = [
        PuzzleMark(paper.number or count, player, _points(paper.slate))
        for count, (player, paper) in enumerate(papers.items(), start=1)
    ]
    bonus = sum(paper.slate.bonus for paper in papers.values())
    absent = author.is_absent or not papers
    total = None if absent else sum(mark.points for mark in marks) + bonus
    return PupilMark(author.name, author.version, author.year, absent, author.is_bot, marks, bonus, total)
