"""From what a teacher asks for to a document that is ready to typeset."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct, field

from ardoise.classroom.printing import kits as print_kits
from ardoise.classroom.printing import sheets
from ardoise.classroom.printing.typesetting import PAPERS, Document, require_few_enough
from ardoise.classroom.versions import LETTERS
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.options import read_choice
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import YEARS, Kit, Year
from ardoise.games.codes import read_code
from ardoise.locale import Language, _
from ardoise.locale.typed import tidy
from ardoise.puzzles.dealing import as_dealt, deal, seed_text
from ardoise.puzzles.dealt import Dealt
from ardoise.puzzles.fields import read_count, read_text, read_texts, split_codes, with_skill
from ardoise.puzzles.setups import check_players
from ardoise.puzzles.verbs import game_id, read_game


class SheetOptions(Struct, frozen=True):
    """What a teacher asks for, unchecked."""

    game: str | None = None
    count: int | None = None
    level: str | None = None
    year: str | None = None
    seed: int | str | None = None
    rules: Mapping[str, object] | None = None
    codes: Sequence[str] | None = None
    versions: int = 1
    per_page: int = field(default=1, name="per-page")
    names: str | Sequence[str] | None = None
    title: str | None = None
    paper: str = "a4"
    key: bool = True
    pupils: Sequence[str] | None = None
    """In place of `names`: names that are already read, to print as they are."""
    headings: Sequence[str] | None = None
    """One for each puzzle, such as its day."""
    skill: str | None = None


class Layout(NamedTuple):
    document: Document
    puzzles: list[Dealt]
    pages: int
    """Without the key's."""
    names: tuple[str, ...]


def lay_out_kit(box: str, players: int | None, paper: str, lang: Language, kit: Kit) -> Document:
    found = print_kits.box_to_cut_out(game_id(box))
    players = print_kits.USUAL_PLAYERS if players is None else read_count("players", players)
    check_players(players, print_kits.MOST_PLAYERS)
    size = read_choice("paper", paper, PAPERS) or "a4"
    return print_kits.print_and_play(found, kit, players=players, paper=size, lang=lang)


def lay_out(
    options: SheetOptions,
    *,
    lang: Language,
    kit: Kit,
    preview: bool = False,
    public_url: str | None = None,
    year: Year | None = None,
) -> Layout:
    """A `preview` checks every option, but deals only the first page and solves nothing.

    `year` is that of puzzles given by their codes, for the notation of the key.
    """
    versions = _among("versions", options.versions, range(1, len(LETTERS) + 1))
    per_page = _among("per-page", options.per_page, sheets.PER_PAGE)
    paper = read_choice("paper", options.paper, PAPERS) or "a4"
    names = _names(options)
    codes = [code for text in read_texts("codes", options.codes or ()) for code in split_codes(text)]
    deals = any(choice is not None for choice in (options.count, options.level, options.year, options.seed))
    if codes and (deals or options.rules or options.skill or versions > 1):
        message = _(
            "A code holds its puzzle and its rules: give no count, level, year, seed, rule or versions with it."
        )
        raise Refusal("bad-usage", message)
    count = len(codes) or read_count("count", 1 if options.count is None else options.count)
    require_few_enough(count * versions)
    dealt = (
        [_open(codes, options.game)]
        if codes
        else _deal(options, min(count, per_page) if preview else count, versions, kit)
    )
    per_page = sheets.fitting(per_page, [puzzle["game"] for puzzle in dealt[0]])
    sheets.require_few_pages(count, per_page, versions, len(names))
    handout = sheets.Handout(
        versions=tuple(tuple(puzzle["code"] for puzzle in version) for version in dealt),
        names=names,
        title=read_text("title", options.title or ""),
        paper=paper,
        per_page=per_page,
        key=bool(options.key) and not preview,
        headings=tuple(read_texts("headings", options.headings or ())[:count]),
        public_url=public_url,
        year=year or read_choice("year", options.year, YEARS),
    )
    pages = sheets.pupils_pages(count, per_page, versions, len(names))
    return Layout(
        sheets.worksheets(handout, kit, lang), [puzzle for version in dealt for puzzle in version], pages, names
    )


def _names(options: SheetOptions) -> tuple[str, ...]:
    if options.pupils is not None:
        return tuple(map(tidy, read_texts("pupils", options.pupils)))
    from ardoise.classroom.lists.reading import read_class  # slow to import

    listed = read_class("\n".join(read_texts("names", options.names or ()))).usable()
    return tuple(pupil.name for pupil in listed.pupils)


def _among(name: str, given: object, numbers: Sequence[int]) -> int:
    return int(read_choice(name, given, [str(number) for number in numbers]) or 1)


def _deal(options: SheetOptions, count: int, versions: int, kit: Kit) -> list[list[Dealt]]:
    """The first puzzle is the one that `deal` gives for the seed, and asking for more changes none."""
    game, seed, rules = read_game(options.game), seed_text(options.seed), with_skill(options.rules, options.skill)

    def one(version: int, number: int, earlier: Sequence[Dealt]) -> Dealt:
        checkpoint()
        own_seed = f"{seed}/{version}/{number}" if version or number else seed
        return deal(game, level=options.level, year=options.year, seed=own_seed, rules=rules, kit=kit, after=earlier)

    dealt: list[list[Dealt]] = [[] for _version in range(versions)]
    for version, puzzles in enumerate(dealt):
        for number in range(count):
            puzzles.append(one(version, number, puzzles))
    return dealt


def _open(codes: Sequence[str], game: str | None) -> list[Dealt]:
    expected, puzzles = None if game is None else read_game(game), []
    for number, code in enumerate(codes, 1):
        try:
            opened = read_code(code, expected)
        except Refusal as refusal:
            message = _("Code {number}: {cause}", number=number, cause=refusal.message)
            raise Refusal(refusal.code, message, index=number - 1) from None
        puzzles.append(as_dealt(opened.game, opened.rules, opened.puzzle))
    return puzzles
