"""`solve` and `check`: reads a `--batch` line, and hands it to the game's own module."""

from importlib import import_module
from typing import Any, Literal

from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.files.kits import default_kit, read_kit
from ardoise.games import REGISTRY
from ardoise.locale import Language, _, listing, to_json
from ardoise.puzzles.fields import read_line

Verb = Literal["solve", "check"]

GAMES: dict[Verb, tuple[str, ...]] = {"solve": (*REGISTRY, "numbers"), "check": tuple(REGISTRY)}
BOXES = {
    "dice": {"solve": "dice.queries.solve", "check": "dice.queries.check"},
    "echec": {"solve": "echec.queries.solve", "check": "echec.queries.check"},
    "cogitus": {"solve": "cogitus.queries", "check": "cogitus.queries"},
}
"""Each box's modules. They load on first use, to start fast."""


def answer(
    verb: Verb, game: str | None, line: object, *, lang: Language = "en", kit: Kit | None = None
) -> dict[str, Any]:
    """What `--json` prints. Nothing in `line` names a file or a module, so it may come from anybody."""
    return answer_query(verb, read_query(verb, game, line, lang=lang, kit=kit))


def answer_query(verb: Verb, query: Query) -> dict[str, Any]:
    module = import_module(f"ardoise.games.{BOXES[box_of(query.game)][verb]}")
    result: dict[str, Any] = to_json(getattr(module, verb)(query.game, query), query.lang)
    return result


def box_of(game: str) -> str:
    return game if game in BOXES else "dice"


def read_query(verb: Verb, game: str | None, line: object, *, lang: Language = "en", kit: Kit | None = None) -> Query:
    """Rules come from the level and year, then the code, then the line. The line's own keys win over the code's."""
    fields = read_line(line)
    code_rules: dict[str, Any] = {}
    if "code" in fields:
        from ardoise.games.codes import read_code

        opened = read_code(fields["code"], game and read_game(game, verb))
        game, code_rules = opened.game, opened.rules
        if not _has_own_position(verb, game, fields):
            fields = read_line({**opened.puzzle, "limit": None}) | fields
    game = read_game(game, verb)
    if box_of(game) != "dice" and "answers" in fields:
        fields.setdefault("rows", fields.pop("answers"))
    rules = _preset(game, fields) | code_rules | fields.pop("rules", {})
    if "limit" in fields:
        rules["limit"] = fields["limit"]
    kit = read_kit(fields.pop("kit")) if "kit" in fields else kit or default_kit()
    known = {name: fields[key] for key in fields if (name := key.replace("-", "_")) in Query.__struct_fields__}
    return Query(game=game, kit=kit, lang=lang, rules=rules, **known)


def _has_own_position(verb: Verb, game: str, fields: dict[str, Any]) -> bool:
    """Then a code gives only its rules: its tiles are those of the deal, not those left after play."""
    if game == "cogitus":
        return bool(fields.keys() & {"board", "rows", "answers", "text"})
    return game == "echec" and (verb == "check" or "rows" in fields)


def read_game(given: str | None, verb: Verb = "check") -> str:
    """
    >>> read_game("Échec")
    'echec'
    """
    names = listing(GAMES[verb])
    if given is None:
        raise Refusal("no-game", _("Name a game: {names}.", names=names))
    if (game := game_id(given)) not in GAMES[verb]:
        raise Refusal(
            "unknown-game", _("There is no game “{name}”. The games are {names}.", name=game[:40], names=names)
        )
    return game


def game_id(name: str) -> str:
    """Ids are French words without their accents, which French keyboards put back."""
    return str(name).encode(errors="replace").decode().strip().lower().translate(str.maketrans("éâ_ ", "ea--"))


def _preset(game: str, fields: dict[str, Any]) -> dict[str, Any]:
    if "level" not in fields and "year" not in fields:
        return {}
    from ardoise.puzzles.setups import make_setup

    return make_setup(game, level=fields.get("level"), year=fields.get("year")).rules
