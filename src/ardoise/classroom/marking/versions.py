"""Which puzzle of a printed sheet a pupil's answers are about, from its version and its number."""

from collections.abc import Sequence

from ardoise.classroom.lists.pupils import Answers
from ardoise.classroom.versions import LETTERS, puzzle_name, version_name
from ardoise.engine.refusal import Refusal
from ardoise.files.rows import at_row
from ardoise.games.codes import read_code
from ardoise.locale import Message, _
from ardoise.puzzles.fields import read_texts, split_codes

Sheets = Sequence[Sequence[str]]
"""The codes printed on each version, in their order."""


def read_sheets(sheets: object) -> Sheets:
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


def place_on(sheets: Sheets, name: str, answers: Answers) -> tuple[str, Message | None]:
    """The puzzle's code, and its name where there are several."""
    if len(sheets) > 1 and not answers.version:
        cause = _("{name} has no version. Add a column Version, with A or B for each pupil.", name=name)
        raise at_row(answers.row, cause, "no-grid")
    version, number = answers.version or 1, answers.number or 1
    codes = sheets[version - 1] if version <= len(sheets) else ()
    if len(codes) > 1 and not answers.number:
        cause = _("The sheet has several puzzles. Head the columns of answers Puzzle 1, Puzzle 2, and so on.")
        raise at_row(answers.row, cause, "no-grid")
    letter = LETTERS[version - 1]
    both, numbered = puzzle_name(letter, number), _("Puzzle {number}", number=number)
    if number > len(codes):
        cause = _("{puzzle}: its code is missing.", puzzle=both if answers.version else numbered)
        raise at_row(answers.row, cause, "no-grid")
    if len(sheets) > 1:
        return codes[number - 1], both if len(codes) > 1 else version_name(letter)
    return codes[number - 1], numbered if len(codes) > 1 else None


def require_one_puzzle(handed: Sequence[Answers]) -> None:
    """Marked against one grid, the answers to any other would all be wrong. A code stands for one puzzle too."""
    numbers: dict[str, int] = {}
    versions: set[int] = set()
    for answers in (answers for answers in handed if answers.are_given):
        if answers.version and not answers.code:
            versions.add(answers.version)
        if numbers.setdefault(answers.code, answers.number) != answers.number or len(versions) > 1:
            cause = _(
                "These answers are to several versions or puzzles."
                " Give all their codes: under “Whole sheets” in the app, or with --sheet."
            )
            raise at_row(answers.row, cause, "several-puzzles")
