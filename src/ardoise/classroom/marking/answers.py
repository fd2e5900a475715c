"""From a class's answers and their puzzles to a report."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from ardoise.classroom.classes.file import read_class_file
from ardoise.classroom.classes.layout import Pupil
from ardoise.classroom.marking.papers import Puzzle, mark_class
from ardoise.classroom.marking.report import report
from ardoise.classroom.marking.versions import Sheets, place_on, require_one_puzzle
from ardoise.classroom.versions import LETTERS, puzzle_name
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.files.rows import at_row
from ardoise.games import offering
from ardoise.games.codes import read_code
from ardoise.games.dice.queries.question import read_question
from ardoise.locale import Language, _
from ardoise.puzzles.fields import read_line, read_texts, split_codes
from ardoise.puzzles.verbs import read_game, read_query

PUZZLE_KEYS = {"code", "grid", "targets", "dice"}


def mark_answers(
    game: str | None,
    line: Mapping[str, object],
    data: bytes | None,
    *,
    sheets: object = (),
    lang: Language = "en",
    kit: Kit | None = None,
) -> dict[str, Any]:
    """`line` is a `--batch` line, and may come from anybody."""
    fields = read_line(line)
    text = fields.pop("text", None)
    if (text is None) == (data is None):
        raise Refusal("no-answer", _("Give the class's answers either as a file or as a text."))
    if game is not None:
        require_dice_game(game := read_game(game))
    # A fault in the puzzle that was given belongs to no row, so it is found first.
    given = _puzzle(game, fields, kit) if fields.keys() & {"code", "grid"} else None

    printed = _read_sheets(sheets)
    if printed and fields.keys() & PUZZLE_KEYS:
        raise Refusal("bad-usage", _("Give either the codes of the sheets or one puzzle, not both."))

    @cache
    def own_puzzle(code: str, dice: str) -> Puzzle:
        own = {key: fields[key] for key in fields.keys() - PUZZLE_KEYS} | {"code": code} if code else fields
        hand = {"dice": [mark for mark in dice if mark.isalnum()]} if dice else {}
        return _puzzle(game, own | hand, kit)

    def puzzle_of(pupil: Pupil) -> Puzzle:
        code, label = place_on(printed, pupil) if printed and not pupil.code else (pupil.code, None)
        if given and not code and not pupil.dice:
            return given
        if not (given or code or fields.keys() & PUZZLE_KEYS):
            cause = _("{name} has no puzzle. Give a code or a grid, or add a column of codes.", name=pupil.name)
            raise at_row(pupil.row, cause, "no-grid")
        try:
            return own_puzzle(code, pupil.dice)._replace(label=label)
        except Refusal as refusal:
            raise at_row(pupil.row, refusal.message, refusal.code) if code or pupil.dice else refusal from None

    found = read_class_file(text.encode() if data is None else data)
    if not printed:
        require_one_puzzle(found.pupils)
    # Whoever was away has no answer, and no puzzle if there were several.
    if len(printed) > 1 or (not (given or printed) and any(pupil.code for pupil in found.pupils)):
        found.pupils[:] = [one for one in found.pupils if one.code or (printed and one.version) or one.has_answered]
    if printed and not any(pupil.has_answered for pupil in found.pupils):
        raise Refusal("no-answer", _("There is nothing to mark: give the pupils' names and their answers."))
    return report(*mark_class(found, puzzle_of), lang)


def require_dice_game(game: str) -> None:
    offering(game, "mark")


def _read_sheets(sheets: object) -> Sheets:
    versions = [split_codes(text) for text in read_texts("sheets", sheets or ())]
    if len(versions) > len(LETTERS):
        raise Refusal("bad-usage", _("A sheet has at most {most} versions.", most=len(LETTERS)))
    for letter, codes in zip(LETTERS, versions, strict=False):
        for number, code in enumerate(codes, 1):
            try:
                read_code(code)
            except Refusal as refusal:
                puzzle = puzzle_name(letter, number)
                raise Refusal(refusal.code, _("{puzzle}: {cause}", puzzle=puzzle, cause=refusal.message)) from None
    return versions if any(versions) else []


def _puzzle(game: str | None, fields: dict[str, Any], kit: Kit | None) -> Puzzle:
    opened = read_code(fields["code"], game) if "code" in fields else None
    if opened:
        require_dice_game(opened.game)
    query = read_query("check", game, fields, kit=kit)
    is_as_dealt = opened and not fields.keys() & {"grid", "targets"}
    return Puzzle(read_question(query.game, query), opened.code if opened and is_as_dealt else None)
