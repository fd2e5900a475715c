"""Projector mode. The browser keeps the lesson and sends what has happened so far, so nothing is stored."""

from ardoise.engine.options import Rules
from ardoise.engine.setup import Kit, Year
from ardoise.games import find_box, find_game, offering
from ardoise.games.codes import read_code
from ardoise.games.presentation.wall import Happened


def project(code: str, happened: Happened, kit: Kit, year: Year | None = None) -> dict[str, object]:
    """What the class sees: `game`, `code`, `seconds`, and the box's own part under its own key."""
    opened = read_code(code, year=year)
    wall = offering(opened.game, "project").wall()
    seconds = seconds_to_search(opened.game, opened.rules)
    return {"game": opened.game, "code": opened.code, "seconds": seconds, wall.KEY: wall.live(opened, happened, kit)}


def seconds_to_search(game: str, rules: Rules) -> int:
    """The wall always has an hourglass, so a puzzle with no time of its own gets its game's usual one."""
    usual = {option.name: option.default for option in find_game(game).card.options}
    return int(rules.get("seconds") or usual.get("seconds") or find_box(game).wall_seconds)
