"""`solve` and `check`: reads a `--batch` line, and hands it to the game's box."""

from typing import Any, Literal

from ardoise.engine.options import Rules
from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.files.kits import default_kit, read_kit
from ardoise.games import ONLY_SOLVED, REGISTRY, games_offering, offering
from ardoise.locale import Language, _, listing, to_json
from ardoise.locale.typed import encodable
from ardoise.puzzles.fields import read_line

Verb = Literal["solve", "check"]


def answer(
    verb: Verb, game: str | None, line: object, *, lang: Language = "en", kit: Kit | None = None
) -> dict[str, Any]:
    """What `--json` prints. Nothing in `line` names a file or a module, so it may come from anybody."""
    result: dict[str, Any] = to_json(answer_query(verb, read_query(verb, game, line, lang=lang, kit=kit)), lang)
    return result


def answer_query(verb: Verb, query: Query) -> object:
    box = offering(query.game, verb)
    return box.solve(query) if verb == "solve" else box.check(query)


def read_query(verb: Verb, game: str | None, line: object, *, lang: Language = "en", kit: Kit | None = None) -> Query:
    """Rules come from the level and year, then the code, then the line. The line's own keys win over the code's."""
    fields = read_line(line)
    code_rules: Rules = {}
    dealt = None
    if "code" in fields:
        from ardoise.games.codes import read_code

        opened = read_code(fields["code"], game and read_game(game, verb))
        game, code_rules, dealt = opened.game, opened.rules, opened.puzzle
        if not offering(game, verb).has_own_position(verb, fields):
            fields = read_line({**opened.puzzle, "limit": None}) | fields
    game = read_game(game, verb)
    if offering(game, verb).answers_are_rows and "answers" in fields:
        fields.setdefault("rows", fields.pop("answers"))
    rules = _preset(game, fields.get("level"), fields.get("year")) | code_rules | fields.pop("rules", {})
    if "limit" in fields:
        rules["limit"] = fields["limit"]
    kit = read_kit(fields.pop("kit")) if "kit" in fields else kit or default_kit()
    known = {name: fields[key] for key in fields if (name := key.replace("-", "_")) in Query.__struct_fields__}
    return Query(game=game, kit=kit, lang=lang, rules=rules, dealt=dealt, **known)


def read_game(given: str | None, verb: Verb | None = None) -> str:
    """The id that a typed name stands for. With a verb, the game must offer it."""
    if given is not None and ((game := game_id(given)) in REGISTRY or (verb == "solve" and game in ONLY_SOLVED)):
        if verb:
            offering(game, verb)
        return game
    names = listing(games_offering(verb) if verb else REGISTRY)
    if given is None:
        raise Refusal("no-game", _("Name a game: {names}.", names=names))
    raise Refusal("unknown-game", _("There is no game “{name}”. The games are {names}.", name=game[:40], names=names))


def game_id(name: str) -> str:
    """Ids are French words without their accents, which French keyboards put back."""
    return encodable(str(name)).strip().lower().translate(str.maketrans("éâ_ ", "ea--"))


def _preset(game: str, level: str | None, year: str | None) -> Rules:
    if level is None and year is None:
        return {}
    from ardoise.puzzles.setups import make_setup

    return make_setup(game, level=level, year=year).rules
