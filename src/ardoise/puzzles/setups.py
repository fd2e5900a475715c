"""From what a player asks for to a resolved `Setup`."""

from collections.abc import Mapping

from ardoise.engine.options import read_choice, read_rules, resolve_rules, rule_name
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import DEALT_LEVELS, LEVELS, YEARS, Course, Kit, Puzzle, Setup
from ardoise.files.kits import default_kit
from ardoise.games import find_box, find_game, offering
from ardoise.games.house_rules import ENIGMA
from ardoise.locale import _


def make_setup(
    game: str,
    *,
    players: int = 1,
    level: str | None = None,
    year: str | None = None,
    rules: Mapping[str, object] | None = None,
    practice: bool = False,
    puzzle: Puzzle | None = None,
    kit: Kit | None = None,
    course: Course | None = None,
) -> Setup:
    """Rules come from the defaults, then the level and year, then what was asked for."""
    found = find_game(game)
    check_players(players, found.card.most_players)
    school_year = read_choice("year", year, YEARS)
    played, preset = found.preset(read_choice("level", level, LEVELS), school_year, players)
    if asks_for_enigma(rules):
        offering(game, "enigma")
        if played not in DEALT_LEVELS:  # no enigma is dealt as the pieces fall
            played, preset = found.preset("medium", school_year, players)
    asked = read_rules(found.card.options, rules or {})
    resolved = resolve_rules(
        found.card.options, preset, find_box(game).implied_rules(played, school_year, asked), asked
    )
    return Setup(
        game=game,
        rules=resolved,
        level=played,
        year=school_year,
        practice=practice,
        puzzle=puzzle,
        kit=kit or default_kit(),
        course=course,
    )


def asks_for_enigma(rules: Mapping[str, object] | None) -> bool:
    return any(rule_name(name) == ENIGMA.name and ENIGMA.read(value) for name, value in (rules or {}).items())


def check_players(players: int, most: int) -> None:
    if not 1 <= players <= most:
        raise Refusal("bad-players", _("This game takes from 1 to {most} players.", most=most))
