"""Which puzzle of a printed sheet a pupil's answers are about, from its version and its number."""

from collections.abc import Sequence

from ardoise.classroom.classes.layout import Pupil
from ardoise.classroom.versions import LETTERS, puzzle_name, version_name
from ardoise.files.rows import at_row
from ardoise.locale import Message, _

Sheets = Sequence[Sequence[str]]
"""The codes printed on each version, in their order."""


def place_on(sheets: Sheets, pupil: Pupil) -> tuple[str, Message | None]:
    """The puzzle's code, and its name where there are several."""
    if len(sheets) > 1 and not pupil.version:
        cause = _("{name} has no version. Add a column Version, with A or B for each pupil.", name=pupil.name)
        raise at_row(pupil.row, cause, "no-grid")
    version, number = pupil.version or 1, pupil.number or 1
    codes = sheets[version - 1] if version <= len(sheets) else ()
    if len(codes) > 1 and not pupil.number:
        cause = _("The sheet has several puzzles. Head the columns of answers Puzzle 1, Puzzle 2, and so on.")
        raise at_row(pupil.row, cause, "no-grid")
    letter = LETTERS[version - 1]
    both, numbered = puzzle_name(letter, number), _("Puzzle {number}", number=number)
    if number > len(codes):
        cause = _("{puzzle}: its code is missing.", puzzle=both if pupil.version else numbered)
        raise at_row(pupil.row, cause, "no-grid")
    if len(sheets) > 1:
        return codes[number - 1], both if len(codes) > 1 else version_name(letter)
    return codes[number - 1], numbered if len(codes) > 1 else None


def require_one_puzzle(pupils: Sequence[Pupil]) -> None:
    """Marked against one grid, the answers to any other would all be wrong. A code stands for one puzzle too."""
    numbers: dict[str, int] = {}
    versions: set[int] = set()
    for pupil in (pupil for pupil in pupils if pupil.has_answered):
        if pupil.version and not pupil.code:
            versions.add(pupil.version)
        if numbers.setdefault(pupil.code, pupil.number) != pupil.number or len(versions) > 1:
            cause = _(
                "These answers are to several versions or puzzles."
                " Give all their codes: under “Whole sheets” in the app, or with --sheet."
            )
            raise at_row(pupil.row, cause, "several-puzzles")
