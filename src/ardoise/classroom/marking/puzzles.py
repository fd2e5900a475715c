"""Which puzzle each pupil's answers are about: the one given, that of their code, or one of a printed sheet."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from ardoise.classroom.lists.corrections import Wanted
from ardoise.classroom.lists.pupils import Answers, Pupil
from ardoise.classroom.marking.versions import place_on, read_sheets, require_one_puzzle
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.files.rows import at_row
from ardoise.games import offering
from ardoise.games.codes import read_code
from ardoise.games.marking import Marker
from ardoise.locale import Message, _
from ardoise.puzzles.verbs import read_game, read_query

PUZZLE_KEYS = {"code", "grid", "targets", "dice", "signs"}
MOST_PUZZLES = 100


class OpenedPuzzle(NamedTuple):
    marker: Marker
    game: str
    code: str | None = None
    label: Message | None = None
    """Its version and number, among those of a sheet."""


class Puzzles:
    """`fields` are those of a `--batch` line, already read."""

    def __init__(self, game: str | None, fields: Mapping[str, object], sheets: object, kit: Kit | None) -> None:
        self._game = None if game is None else read_game(game)
        if self._game:
            offering(self._game, "mark")
        self._fields, self._kit = dict(fields), kit
        self._opened: dict[tuple[str, str], OpenedPuzzle] = {}
        self._distinct: dict[Hashable, OpenedPuzzle] = {}
        # A fault in the puzzle that was given belongs to no row, so it is found first.
        self._given = self._open("", "") if fields.keys() & {"code", "grid"} else None
        self._printed = read_sheets(sheets)
        if self._printed and fields.keys() & PUZZLE_KEYS:
            raise Refusal("bad-usage", _("Give either the codes of the sheets or one puzzle, not both."))

    @property
    def wanted(self) -> Wanted:
        markers = [self._given.marker] if self._given else []
        for code in list(chain.from_iterable(self._printed))[:MOST_PUZZLES]:
            with suppress(Refusal):  # a sheet may also hold puzzles that cannot be marked
                markers.append(self._open(code, "").marker)
        return Wanted(lambda text: any(marker.is_right(text) for marker in markers), len(self._printed))

    @property
    def positions(self) -> set[str]:
        """Of every puzzle that was named so far, answered or not."""
        return {puzzle.marker.position for puzzle in self._opened.values()}

    def to_mark(self, pupils: Sequence[Pupil]) -> list[tuple[int, Answers, OpenedPuzzle]]:
        """In the file's order, with each pupil's place. Whoever was away has no puzzle if there were several."""
        handed = [(place, answers) for place, pupil in enumerate(pupils) for answers in pupil.answers]
        handed.sort(key=lambda one: one[1].row)
        if not self._printed:
            require_one_puzzle([answers for _place, answers in handed])
        elif not any(answers.are_given for _place, answers in handed):
            raise Refusal("no-answer", _("There is nothing to mark: give the pupils' names and their answers."))
        if len(self._printed) > 1 or (not (self._given or self._printed) and any(one.code for _place, one in handed)):
            handed = [(at, one) for at, one in handed if one.code or (self._printed and one.version) or one.are_given]
        elif self._printed and len(self._printed[0]) > 1:
            handed = [(at, one) for at, one in handed if one.code or one.number or one.are_given]
        return [(place, answers, self._of(pupils[place].name, answers)) for place, answers in handed]

    def _of(self, name: str, answers: Answers) -> OpenedPuzzle:
        is_printed = self._printed and not answers.code
        code, label = place_on(self._printed, name, answers) if is_printed else (answers.code, None)
        if not (code or self._fields.keys() & PUZZLE_KEYS):
            cause = _("{name} has no puzzle. Give a code or a grid, or add a column of codes.", name=name)
            raise at_row(answers.row, cause, "no-grid")
        try:
            puzzle = self._open(code, answers.dice)._replace(label=label)
        except Refusal as refusal:
            raise at_row(answers.row, refusal.message, refusal.code) if code or answers.dice else refusal from None
        puzzle = self._distinct.setdefault(puzzle.marker.puzzle, puzzle)
        if len(self._distinct) > MOST_PUZZLES:
            raise at_row(answers.row, _("A file may hold at most {most} different puzzles.", most=MOST_PUZZLES))
        return puzzle

    def _open(self, code: str, dice: str) -> OpenedPuzzle:
        if (code, dice) not in self._opened:
            rules = {key: self._fields[key] for key in self._fields.keys() - PUZZLE_KEYS}
            hand = {"dice": [mark for mark in dice if mark.isalnum()]} if dice else {}
            self._opened[code, dice] = self._read({**(rules | {"code": code} if code else self._fields), **hand})
        return self._opened[code, dice]

    def _read(self, fields: dict[str, object]) -> OpenedPuzzle:
        opened = read_code(str(fields["code"]), self._game) if "code" in fields else None
        if opened:
            offering(opened.game, "mark")
        query = read_query("check", self._game, fields, kit=self._kit)
        is_as_dealt = opened and not fields.keys() & {"grid", "targets", "signs"}
        marker = offering(query.game, "mark").marker(query)
        return OpenedPuzzle(marker, query.game, opened.code if opened and is_as_dealt else None)
