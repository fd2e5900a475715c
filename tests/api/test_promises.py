"""What has been released must keep working. Add to these lists and fixtures; never change or remove an entry."""

import json
import re
from inspect import signature
from operator import attrgetter
from pathlib import Path

import pytest

import ardoise
from ardoise.api.public import Question
from ardoise.cli.verb import find_verb
from ardoise.files.kits import load_kit
from ardoise.games.codes import read_code
from ardoise.locale import to_json
from ardoise.server.pages import PAGES
from ardoise.service.operations import CONVERSATION, OPERATIONS

FIXTURES = Path(__file__).parents[1] / "fixtures"
CODES = [json.loads(line) for file in FIXTURES.glob("codes-*.jsonl") for line in file.read_text("utf-8").splitlines()]
MATCHES = [json.loads(line) for file in FIXTURES.glob("matches-*.jsonl") for line in file.read_bytes().splitlines()]

# Before the slash come the parameters that may be given by position. One with a "!" has no default.
CALLS = {
    "check": "game answers / lang kit",
    "solve": "game / lang kit",
    "mark": "game file / sheets output totals bonus encoding corrections lang kit",
    "deal": "game! / level year seed players rules kit skill",
    "skills": "year / lang",
    "simulate": "game! / games players bots level year rules code seed kit on_match",
    "series": "*games / count year level rules seed file title redeal order output sheets lang kit skill",
    "sheet": (
        "game / output! count level year seed rules codes versions per_page names encoding corrections title paper key "
        "lang kit skill"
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


def test_the_public_names():
    assert {name.partition(".")[0] for name in (*CALLS, *FIELDS)} == set(ardoise.__all__)
    assert [getattr(ardoise, name).__name__ for name in ardoise.__all__] == ardoise.__all__
    methods = {name.removeprefix("Match.") for name in CALLS if name.startswith("Match.")}
    assert {name for name in vars(ardoise.Match) if name[0] != "_"} == {*methods, "now", "outcome", "refused"}
    assert set(QUESTION.split()) <= Question.__annotations__.keys()


@pytest.mark.parametrize("name", CALLS)
def test_the_parameters(name):
    today = [each for each in signature(attrgetter(name)(ardoise)).parameters.values() if each.name != "self"]
    placed, _slash, named = (part.split() for part in re.sub("[!*]", "", CALLS[name]).partition("/"))
    assert [each.name for each in today if each.kind < each.KEYWORD_ONLY][: len(placed)] == placed
    assert set(named) <= {each.name for each in today}
    single = [each for each in today if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    assert {f"{each.name}!" for each in single if each.default is each.empty} <= set(CALLS[name].split())


@pytest.mark.parametrize("name", FIELDS)
def test_the_fields_of_results(name):
    assert set(FIELDS[name].split()) <= getattr(ardoise, name).__annotations__.keys()


@pytest.mark.parametrize("name", FLAGS)
def test_the_flags_and_words_of_a_verb(name):
    verb = find_verb(name)
    flags = {spelling.removeprefix("--") for flag in verb.flags for spelling in flag.opts}
    assert {*FLAGS[name].split(), "json", "lang", "help"} <= flags
    assert {flag.opts[0][2:] for flag in verb.flags} <= {*FLAGS[name].split(), "json", "lang", "help"}, "Pin new flags"
    assert set(WORDS.get(name, "").split()) <= set(verb.choices)


@pytest.mark.parametrize("method", ROUTES)
def test_the_routes(method):
    paths = [operation.path for operation in OPERATIONS if operation.method == method]
    paths += {"GET": [page.path for page in PAGES], "SOCKET": [CONVERSATION]}.get(method, [])
    assert set(ROUTES[method].split()) == {re.sub(r"\{\w+\}", "{}", path) for path in paths}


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
    match = ardoise.Match.load(record | {"entries": half, "now": 0}, bots=["beginner"] * 2)
    assert match.outcome is None
    match.wait(60_000)
    assert len(match.export()["entries"]) > len(half)
