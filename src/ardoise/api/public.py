"""`solve`, `check`, `deal` and `skills`, for Python callers. Their keywords are the keys of a `--batch` line."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, TypedDict, Unpack, cast

from ardoise.api.results import Checked, Solved
from ardoise.engine.options import read_language
from ardoise.files.kits import load_kit
from ardoise.locale import Language
from ardoise.puzzles.dealt import Dealt
from ardoise.puzzles.fields import with_skill
from ardoise.puzzles.verbs import Verb, answer, game_id

if TYPE_CHECKING:
    from ardoise.learning.skills.listing import Skills

File = str | PathLike[str]


class Question(TypedDict, total=False):
    """A puzzle and its rules. Each game takes the keys that it needs."""

    code: str
    grid: str
    target: int
    targets: Sequence[int]
    dice: Sequence[int]
    numbers: Sequence[int]
    use_all: bool
    board: str
    hand: Sequence[int]
    limit: int
    rows: Sequence[str]
    tiles: str
    signs: str
    caller: bool
    card: int
    squares: Sequence[int]
    text: str
    max: int
    rules: Mapping[str, object]
    level: str
    year: str


def solve(
    game: str | None = None, *, lang: Language = "en", kit: File | None = None, **question: Unpack[Question]
) -> Solved:
    """A puzzle's solutions, easiest first; raises `Refusal`. With a `code`, the game may be left out.

    >>> solve("unique-1", grid="8534/3125/6498/2607", target=24)["count"]
    34
    """
    return cast(Solved, _ask("solve", game, question, lang, kit))


def check(
    game: str | None = None,
    answers: str | Sequence[str] | None = None,
    *,
    lang: Language = "en",
    kit: File | None = None,
    **question: Unpack[Question],
) -> Checked:
    """The referee's verdict on answers, a board or a grid. A wrong answer is a result; unusable input is a `Refusal`.

    >>> check("unique-1", ["1+2=3x8=24", "1+2x8"], grid="8534/3125/6498/2607", target=24)["points"]
    -2
    """
    return cast(Checked, _ask("check", game, {"answers": answers, **question}, lang, kit))


def deal(
    game: str,
    *,
    level: str | None = None,
    year: str | None = None,
    seed: int | str | None = None,
    players: int = 1,
    rules: Mapping[str, object] | None = None,
    kit: File | None = None,
    skill: str | None = None,
    enigma: bool = False,
) -> Dealt:
    """A new puzzle. A seed repeats it within one release, and its `code` in all later ones.

    >>> solve(code=deal("unique-2", level="easy")["code"])["count"] > 0
    True
    """
    from ardoise.puzzles import dealing

    pieces = load_kit(kit)
    rules = with_skill(rules, skill, enigma)
    return dealing.deal(game_id(game), level=level, year=year, seed=seed, players=players, rules=rules, kit=pieces)


def skills(year: str | None = None, *, lang: Language = "en") -> "Skills":
    """The skills that a school year brings, or all of them. `deal` takes the ids of those marked `cible`.

    >>> skills("CE2")["skills"][1]
    {'id': 'table-7', 'year': 'CE2', 'title': 'Table of 7', 'cible': True}
    """
    from ardoise.learning.skills.listing import list_skills

    return list_skills(year, read_language(lang))


def _ask(verb: Verb, game: str | None, line: Mapping[str, object], lang: str, kit: File | None) -> object:
    language = read_language(lang)
    return answer(verb, game, line, lang=language, kit=load_kit(kit))
