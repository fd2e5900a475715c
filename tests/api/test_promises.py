"""What has been released must keep working. Add to these lists and fixtures; never change or remove an entry."""

import json
import re
from inspect import signature
from operator import attrgetter
from pathlib import Path
from types import UnionType
from typing import Union, get_args, get_origin, is_typeddict

import pytest
from msgspec import Struct
from msgspec.structs import fields

import ardoise
from ardoise.api import results
from ardoise.api.public import Question
from ardoise.cli.verb import VERBS, find_verb
from ardoise.files.kits import load_kit
from ardoise.games.codes import read_code
from ardoise.locale import to_json
from ardoise.server.pages import PAGES
from ardoise.service.operations import CONVERSATION, OPERATIONS
from tests.support.command import ardoise as run

FIXTURES = Path(__file__).parents[1] / "fixtures"
CODES = [json.loads(line) for file in FIXTURES.glob("codes-*.jsonl") for line in file.read_text("utf-8").splitlines()]
MATCHES = [json.loads(line) for file in FIXTURES.glob("matches-*.jsonl") for line in file.read_bytes().splitlines()]

# Before the slash come the parameters that may be given by position. One with a "!" has no default.
CALLS = {
    "check": "game answers / lang kit",
    "solve": "game / lang kit",
    "mark": "game file / sheets output totals bonus encoding corrections lang kit",
    "deal": "game! / level year seed players rules kit skill enigma",
    "skills": "year / lang",
    "simulate": "game! / games players bots level year rules code seed kit on_match",
    "series": "*games / count year level rules seed file title redeal order output sheets lang kit skill enigma",
    "sheet": (
        "game / output! count level year seed rules codes versions per_page names encoding corrections title paper key "
        "lang kit skill enigma"
    ),
    "print_kit": "box! / output! players paper lang kit",
    "Move": "command wait",
    "Bot.play": "view! now! chance!",
    "Refusal.to_json": "lang",
    "Chance": "seed!",
    "Chance.fork": "*names",
    "Chance.bits": "",
    "Chance.below": "count!",
    "Chance.between": "low! high!",
    "Chance.percent": "odds!",
    "Chance.pick": "items!",
    "Chance.shuffled": "items!",
    "Match": "game! players / bots handicaps level year rules practice code puzzle seed kit",
    "Match.load": "record! / bots",
    "Match.view": "seat / lang",
    "Match.review": "seat round / lang",
    "Match.send": "seat! command!",
    "Match.wait": "milliseconds!",
    "Match.finish": "",
    "Match.export": "",
}
QUESTION = (
    "code grid target targets dice numbers use_all board hand limit rows tiles signs caller card squares text max "
    "rules level year"
)
FIELDS = {
    "Checked": "answers points legal score faults valid lines",
    "Dealt": "game code level rules grid targets dice board hand limit tiles signs",
    "Marked": "players puzzles mistakes notices pupils about_bonus reading",
    "Move": "command wait",
    "Outcome": "scores winners performances",
    "Planned": "format version title year puzzles notices",
    "Printout": "output pages puzzles notices names reading reading_notices",
    "Simulation": "game games finished wins shared bots mean_scores best_scores zero_scores mean_seconds refused seed",
    "Solved": "count solutions nearest reachable targets move completable completion rows left",
}
PARTS = {
    "Answer": "input verdict reason message",
    "CheckedLine": "text true reason message",
    "Fault": "message cells",
    "MarkedAnswer": "input verdict reason message points nearest row",
    "MarkedPlayer": "name points bonus place right wrong puzzle answers",
    "MarkedPupil": "name version absent puzzles bonus total",
    "MarkedPuzzle": "game code label grid targets dice count found summary missed more nearest",
    "Mistake": "kind label count names examples",
    "MistakeExample": "input count",
    "Notice": "kind message row",
    "Placement": "row col tile",
    "PuzzleMark": "player points",
    "Solution": "text value steps cells",
    "TableColumn": "letter heading role",
    "TablePupil": "name year rows",
    "TableReading": "columns rows pupils",
    "TableRow": "number role cells",
}
PUZZLE = "grid target code dice board limit tiles rule level year kit batch"
READING = "encoding tab layout column row split merge"
FLAGS = {
    "serve": "port lan db no-browser public-url kit",
    "solve": f"{PUZZLE} hand signs numbers use-all max",
    "check": f"{PUZZLE} file encoding caller card signs",
    "mark": f"grid target code sheet dice output rule level year kit totals no-bonus signs {READING}",
    "sheet": (
        f"{READING} output count per-page versions names title no-key code paper level year seed rule limit kit skill"
        " enigma"
    ),
    "series": "count year level rule seed kit file title redeal order output sheets skill enigma",
    "kit": "output players paper kit",
    "daily": "db day year kit enigma",
    "progress": "db day output player yes",
    "class": "db output from to pupil into yes",
    "completion": "",
    "deal": "level year seed players rule limit kit skill enigma",
    "skills": "year",
    "simulate": "games players bot level year seed code rule limit kit",
}
GAMES = "unique-1 unique-2 unique-3 calculator zero suite appat escargot echec cogitus"
WORDS = {
    **dict.fromkeys(("check", "deal", "simulate", "sheet", "daily"), GAMES),
    "solve": f"{GAMES} numbers",
    "kit": "math-boggle echec cogitus",
    "progress": "list show export import link delete",
    "class": "list report export import key delete",
    "completion": "bash zsh fish",
}
WORDS_SINCE_2 = {
    **dict.fromkeys(("check", "deal", "simulate", "sheet", "solve"), "cible"),
    "mark": "unique-1 unique-2 unique-3 calculator zero suite appat escargot cible",
    "series": f"{GAMES} cible",
}
DEALS = {
    "cible --skill doubles": "code grid targets rules",
    "escargot --enigma": "code grid signs",
    "cogitus --enigma": "code board hand limit bag",
}
ROUTES = {
    "SOCKET": "/api/rooms/{}/socket",
    "POST": (
        "/api/path/{} "
        "/api/check/{} /api/daily/{}/{} /api/deal/{} /api/kit /api/kits/{} /api/mark /api/players "
        "/api/players/{}/practice "
        "/api/device/turn /api/classes/import /api/classes/{}/move-up "
        "/api/cards /api/keys /api/classes /api/classes/{}/key /api/classes/{}/pupils /api/classes/{}/pupils/{}/card "
        "/api/classes/{}/key/page "
        "/api/classes/{}/work /api/classes/{}/periods /api/hand-ins /api/work/open /api/work/card "
        "/api/players/{}/work /api/players/{}/work/{} "
        "/api/classes/{}/marks /api/classes/{}/marks/matching /api/classes/{}/pupils/{}/levels "
        "/api/progress/claim /api/progress/import /api/projector/puzzle /api/projector/wall /api/rooms "
        "/api/rooms/{}/commands /api/rooms/{}/join /api/series/deal /api/series/export /api/series/open "
        "/api/series/library "
        "/api/series/redeal /api/sheets /api/sheets/contents /api/solve/{} /api/mark/reading /api/class-list"
    ),
    "GET": (
        "/api/path /api/rooms/{}/stage "
        "/api/skills "
        "/api/classes/{}/export "
        "/api/daily/{}/codes/{} /api/codes/{}/coach "
        "/api/classes/{} "
        "/api/periods /api/classes/{}/work /api/classes/{}/work/{} /api/classes/{}/work/{}/link "
        "/api/players/{}/work /api/players/{}/work/{}/hand-in /api/rooms/{}/work "
        "/api/classes/{}/grid /api/classes/{}/families /api/classes/{}/notice /api/classes/{}/marks "
        "/api/classes/{}/cards "
        "/api/classes/{}/pupils/{}/weeks /api/classes/{}/pupils/{}/answers "
        "/api/catalogue /api/codes/{} /api/daily/{} /api/device /api/games /api/games/{}/rules /api/kit "
        "/api/players/{}/export /api/players/{}/games /api/players/{}/games/{} /api/players/{}/games/{}/review "
        "/api/players/{}/progress /api/rooms/{} /api/rooms/{}/marks /api/rooms/{}/qr.svg /api/rooms/{}/review "
        "/api/rooms/{}/results "
        "/api/series/library /api/series/library/{} "
        "/healthz /static/{name:path} /{path:path}"
    ),
    "PATCH": "/api/players/{} /api/series/library/{} /api/classes/{} /api/classes/{}/devices/{}",
    "DELETE": (
        "/api/players/{} /api/series/library/{} /api/classes/{} /api/classes/{}/devices/{} /api/classes/{}/work/{} "
        "/api/classes/{}/levels /api/classes/{}/marks/{}"
    ),
}


def names_of(operation):
    """`?` marks a parameter, `>` a key of the body and `<` one of the reply. `!` marks those that must be sent."""
    contract = operation.contract
    for mark, shape in (("?", contract.parameters), (">", contract.body), ("<", contract.reply)):
        for each in get_args(shape) if get_origin(shape) in (Union, UnionType) else [shape]:
            for field in fields(each) if isinstance(each, type) and issubclass(each, Struct) else ():
                yield mark + field.encode_name + "!" * (field.required and mark != "<")


def test_the_public_names():
    assert {name.partition(".")[0] for name in (*CALLS, *FIELDS)} == set(ardoise.__all__)
    assert [getattr(ardoise, name).__name__ for name in ardoise.__all__] == ardoise.__all__
    methods = {name.removeprefix("Match.") for name in CALLS if name.startswith("Match.")}
    assert {name for name in vars(ardoise.Match) if name[0] != "_"} == {*methods, "now", "outcome", "refused"}
    assert set(QUESTION.split()) == Question.__annotations__.keys()
    assert FLAGS.keys() == set(VERBS)


@pytest.mark.parametrize("name", CALLS)
def test_the_parameters(name):
    today = [each for each in signature(attrgetter(name)(ardoise)).parameters.values() if each.name != "self"]
    placed, _slash, named = (part.split() for part in re.sub("[!*]", "", CALLS[name]).partition("/"))
    assert [each.name for each in today if each.kind < each.KEYWORD_ONLY][: len(placed)] == placed
    assert set(named) <= {each.name for each in today}
    assert {each.name for each in today if each.kind != each.VAR_KEYWORD} <= {*placed, *named}, "Pin new parameters"
    single = [each for each in today if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    assert {f"{each.name}!" for each in single if each.default is each.empty} <= set(CALLS[name].split())


@pytest.mark.parametrize("name", FIELDS)
def test_the_fields_of_results(name):
    assert set(FIELDS[name].split()) == getattr(ardoise, name).__annotations__.keys()


@pytest.mark.parametrize("name", PARTS)
def test_the_fields_of_the_parts_of_results(name):
    assert set(PARTS[name].split()) == getattr(results, name).__annotations__.keys()


def test_every_part_of_a_result_is_pinned():
    shapes = {
        name for name, each in vars(results).items() if is_typeddict(each) and each.__module__ == results.__name__
    }
    assert shapes <= {*FIELDS, *PARTS}


def test_the_keys_and_ids_that_scripts_read():
    skills = run("skills", "--year", "CP", "--json").json["skills"]
    assert all({"id", "year", "title", "cible"} <= each.keys() for each in skills)
    ids = {each["id"] for each in run("skills", "--json").json["skills"]}
    assert {"doubles", "bridge-ten", "divide", *(f"table-{number}" for number in range(2, 11))} <= ids
    for line, keys in DEALS.items():
        assert set(keys.split()) <= run("deal", *line.split(), "--seed", "1", "--json").json.keys()
    assert {"dice", "operations"} <= ardoise.deal("cible", skill="doubles", seed=1)["rules"].keys()


@pytest.mark.parametrize("name", FLAGS)
def test_the_flags_and_words_of_a_verb(name):
    verb = find_verb(name)
    flags = {spelling.removeprefix("--") for flag in verb.flags for spelling in flag.opts}
    assert {*FLAGS[name].split(), "json", "lang", "help"} <= flags
    assert {flag.opts[0][2:] for flag in verb.flags} <= {*FLAGS[name].split(), "json", "lang", "help"}, "Pin new flags"
    assert {*WORDS.get(name, "").split(), *WORDS_SINCE_2.get(name, "").split()} == set(verb.choices)


@pytest.mark.parametrize("method", ROUTES)
def test_the_routes(method):
    paths = [operation.path for operation in OPERATIONS if operation.method == method]
    paths += {"GET": [page.path for page in PAGES], "SOCKET": [CONVERSATION]}.get(method, [])
    assert set(ROUTES[method].split()) == {re.sub(r"\{\w+\}", "{}", path) for path in paths}


def test_what_each_route_takes_and_gives():
    released = {}
    for route, names in (
        item for file in FIXTURES.glob("routes-*.json") for item in json.loads(file.read_bytes()).items()
    ):
        released.setdefault(route, set()).update(names.split())
    today = {f"{each.method} {each.path}": set(names_of(each)) for each in OPERATIONS}
    assert {route: released[route] - today[route] for route in released} == {route: set() for route in released}
    assert {route: names for route, names in today.items() if names != released.get(route)} == {}, "Pin new names"


@pytest.mark.parametrize("released", CODES, ids=lambda released: released["game"])
def test_a_released_code_opens_the_same(released):
    opened = read_code(released["code"])
    assert (opened.game, to_json(opened.puzzle)) == (released["game"], released["puzzle"])
    assert released["rules"].items() <= opened.rules.items()


def test_a_released_kit_opens_the_same():
    kit = load_kit(FIXTURES / "kit-1.toml")
    assert (kit.dice[0], kit.echec.joker_points, kit.echec.bonus_cards[-1]) == ((8, 2, 5, 1, 9, 7), 10, 36)


@pytest.mark.parametrize("released", MATCHES, ids=lambda released: released["game"])
def test_a_released_match_ends_the_same_and_its_first_half_plays_on(released):
    record = released["record"]
    outcome = ardoise.Match.load(record).outcome
    assert (list(outcome.scores), list(outcome.winners)) == (released["scores"], released["winners"])
    half = record["entries"][: len(record["entries"]) // 2]
    bots = ["beginner"] * min(2, len(record["header"]["seats"]))
    match = ardoise.Match.load(record | {"entries": half, "now": 0}, bots=bots)
    assert match.outcome is None
    match.wait(60_000)
    assert len(match.export()["entries"]) > len(half)
