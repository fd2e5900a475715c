"""What `solve` and `check` share: flags become a `--batch` line, and `--batch` answers a line at a time."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, cast

from ardoise.cli import flags
from ardoise.cli.output import Output, as_refusal
from ardoise.cli.verb import Arguments, Flag
from ardoise.engine.options import read_choice
from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.files import text as text_files
from ardoise.files.kits import load_kit
from ardoise.locale import LANGUAGES, Language, _, to_json
from ardoise.puzzles import verbs
from ardoise.puzzles.fields import READERS, key_name

if TYPE_CHECKING:
    from ardoise.games.presentation.terminal import Block

BatchLine = dict[str, object]
"""JSON, not checked yet."""

BATCH = Flag("batch", None, _("Read a JSON object a line from standard input, and print one for each."))
PUZZLE_FLAGS = (flags.GRID, flags.TARGET, flags.CODE)
RULE_FLAGS = (flags.RULE, flags.LEVEL, flags.YEAR, flags.KIT)


def line_of(given: Arguments) -> BatchLine:
    line: BatchLine = {
        flag: value for flag, value in {**given, **given.repeated}.items() if key_name(flag) in {*READERS, "file"}
    }
    line.pop("limit", None)
    return line | {"rules": flags.house_rules(given)}


def query_of(verb: verbs.Verb, game: str | None, line: BatchLine, lang: Language) -> Query:
    """Only here, on the user's own machine, do `file` and `kit` name files."""
    line = dict(line)
    encoding = line.pop("encoding", None)
    if (file := line.pop("file", None)) is not None:
        line["text"] = flags.file_text(str(file), str(encoding) if encoding else None)
    kit = line.pop("kit", None)
    pieces = None if kit is None else load_kit(str(kit))
    return verbs.read_query(verb, game, line, lang=lang, kit=pieces)


def tell(result: object, shown: "Callable[[], Iterable[Block]]", out: Output) -> None:
    if out.as_json:
        out.json(to_json(result, out.lang))
    else:
        from ardoise.cli.drawing import draw

        out.show(*(draw(block, out.lang) for block in shown()))


def run_batch(verb: verbs.Verb, game: str | None, defaults: BatchLine, out: Output) -> int:
    """Flags apply to every line that does not say otherwise."""
    game = game and verbs.read_game(game, verb)
    for data in filter(bytes.strip, _input_lines()):
        lang, label = out.lang, {}
        try:
            line = _parse(data)
            label = {"id": line["id"]} if type(line.get("id")) in (str, int) else {}
            lang = read_choice("lang", line.get("lang"), LANGUAGES) or lang
            query = query_of(verb, _game_of(line, game), _over(defaults, line), lang)
            result = to_json(verbs.answer_query(verb, query), lang)
        except Exception as error:
            result = {"error": as_refusal(error).to_json(lang)}
        out.json(label | result)
    return 0


def _game_of(line: BatchLine, asked: str | None) -> str | None:
    named = cast(str | None, line.get("game"))
    if asked and named is not None and (other := verbs.game_id(named)) != asked:
        raise Refusal("other-game", _("This line is for the game {other}, not {asked}.", other=other[:40], asked=asked))
    return asked or named


def _over(defaults: BatchLine, line: BatchLine) -> BatchLine:
    own = set(map(key_name, line))
    merged = {flag: value for flag, value in defaults.items() if key_name(flag) not in own} | line
    if isinstance(usual := defaults["rules"], dict) and isinstance(rules := line.get("rules"), dict):
        merged["rules"] = usual | rules
    if "-" in (line.get("file"), defaults.get("file")):
        raise Refusal("bad-usage", _("With --batch, standard input holds the lines, so it cannot be the file."))
    return merged


def _input_lines() -> Iterator[bytes]:
    first = sys.stdin.buffer.readline()
    encoding = json.detect_encoding(first)
    if not encoding.startswith("utf-8"):  # UTF-16, as Windows PowerShell saves it, cannot be cut before it is decoded
        return iter(text_files.decode_text(first + sys.stdin.buffer.read(), encoding).encode().splitlines())
    return chain.from_iterable(map(bytes.splitlines, chain([first], sys.stdin.buffer)))


def _parse(data: bytes) -> BatchLine:
    text = text_files.decode(data).text
    try:
        line = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = error.pos + 1 if isinstance(error, json.JSONDecodeError) else 1
        raise Refusal("bad-json", _("This line is not JSON, from character {place}.", place=place)) from None
    if not isinstance(line, dict):
        raise Refusal("bad-input", _("One JSON object is expected here, between curly brackets."))
    return line
