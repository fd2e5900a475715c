"""What every game promises of its deals, its house rules and its bots."""

import pytest

import ardoise
from ardoise.engine.setup import BOT_LEVELS, LEVELS, YEARS
from ardoise.games import REGISTRY, find_box, find_game
from ardoise.games.codes import read_code
from ardoise.puzzles.verbs import answer

pytestmark = pytest.mark.parametrize("game", REGISTRY)

PRESETS = [{"level": level} for level in LEVELS] + [{"year": year} for year in YEARS]


def test_a_seed_repeats_its_deal_and_the_code_holds_it(game):
    for preset in PRESETS:
        dealt = ardoise.deal(game, seed=7, **preset)
        assert ardoise.deal(game, seed="7", **preset) == dealt
        opened = read_code(dealt["code"])
        assert {
            "game": opened.game,
            "code": opened.code,
            **opened.puzzle,
            "level": dealt["level"],
            "rules": opened.rules,
        } == dealt


def test_seeds_differ(game):
    assert len({ardoise.deal(game, seed=seed)["code"] for seed in range(4)}) == 4


def test_a_deal_is_a_line_for_solve_with_or_without_its_code(game):
    dealt = ardoise.deal(game, level="easy", seed=1)
    by_code = ardoise.solve(code=dealt.pop("code"))
    assert answer("solve", game, dealt) == by_code
    assert by_code.get("solutions") or by_code.get("move") or by_code["left"] == ""


def test_a_match_from_a_code_starts_with_that_deal(game):
    dealt = ardoise.deal(game, seed=2)
    one, other = (ardoise.Match(game, code=dealt["code"], seed=seed).view(0) for seed in (1, 2))
    assert one == other
    assert one != ardoise.Match(game, seed=1).view(0)


def test_a_code_can_hold_every_value_of_every_house_rule(game):
    table = find_box(game).code_rules(game)
    assert len({rule.place for rule in table.values()}) == len(table)
    for option in find_game(game).card.options:
        values = {"switch": [True, False], "choice": option.choices, "signs": ["+", "-*/"]}
        for value in values.get(option.kind, [option.low, option.high, option.default]):
            assert value in table[option.name].values, option.name


def test_bots_of_every_level_finish_a_match_that_replays(game):
    short = {"echec": {"rounds": 1, "tiles-each": 9}, "cogitus": {"limit": 14}}
    rules = short.get(find_game(game).card.box, {"rounds": 1})
    match = ardoise.Match(game, 3, bots=dict(enumerate(BOT_LEVELS)), rules=rules, seed=3)
    assert match.finish() is not None
    assert match.refused == []
    assert ardoise.Match.load(match.export()).outcome == match.outcome
