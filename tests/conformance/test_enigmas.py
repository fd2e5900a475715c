"""What every game that offers enigmas promises of them."""

from statistics import fmean

import pytest

import ardoise
from ardoise.engine.setup import DEALT_LEVELS, YEARS
from ardoise.games import REGISTRY, find_box, find_game, games_offering
from ardoise.games.codes import read_code
from ardoise.games.house_rules import ENIGMA
from ardoise.puzzles.setups import make_setup
from ardoise.puzzles.verbs import answer
from tests.conformance.test_offers import USES

each_game = pytest.mark.parametrize("game", games_offering("enigma"))


@pytest.mark.parametrize("game", REGISTRY)
def test_the_offer_goes_with_the_house_rule(game):
    card = find_game(game).card
    assert ("enigma" in card.offers) == (ENIGMA in card.options)


@each_game
def test_each_level_and_year_has_untimed_enigmas_with_one_solution_that_a_code_holds(game):
    for preset in [{"level": level} for level in DEALT_LEVELS] + [{"year": year} for year in YEARS]:
        dealt = ardoise.deal(game, enigma=True, seed=7, **preset)
        assert ardoise.deal(game, rules={"enigma": "yes"}, seed="7", **preset) == dealt
        opened = read_code(dealt.pop("code"))
        assert {"game": game, **opened.puzzle, "level": dealt["level"], "rules": opened.rules} == dealt
        assert answer("solve", game, dealt)["count"] == ardoise.solve(code=opened.code)["count"] == 1
        assert not dealt["rules"].get("seconds")


@each_game
def test_no_enigma_is_dealt_as_the_pieces_fall(game):
    assert make_setup(game, level="rulebook", rules={" Enigma": "on"}).level == "medium"


@each_game
def test_harder_levels_are_rated_higher(game):
    def mean_rating(level):
        setup = make_setup(game, level=level, rules={"enigma": True})
        return fmean(find_box(game).rate(setup, ardoise.deal(game, level=level, enigma=True, seed=n)) for n in range(4))

    easy, medium, hard = map(mean_rating, DEALT_LEVELS)
    assert easy < medium < hard


@each_game
@pytest.mark.parametrize("offer", ["solve", "check", "print", "project", "mark"])
def test_an_enigma_serves_for_all_that_its_card_offers(game, offer, tmp_path):
    if offer in find_game(game).card.offers:
        USES[offer](ardoise.deal(game, enigma=True, seed=1), tmp_path)
    else:
        with pytest.raises(ardoise.Refusal):
            USES[offer](ardoise.deal(game, enigma=True, seed=1), tmp_path)


def test_a_series_of_enigmas_takes_every_game_that_has_them_in_turn(tmp_path):
    games = games_offering("enigma")
    puzzles = ardoise.series(enigma=True, count=2 * len(games), seed=1, output=tmp_path / "a.html")["puzzles"]
    assert [puzzle["game"] for puzzle in puzzles] == [*games, *games]
    assert all(read_code(puzzle["code"]).rules["enigma"] for puzzle in puzzles)
    assert all(puzzle["code"] in (tmp_path / "a.html").read_text("utf-8") for puzzle in puzzles)


@each_game
def test_an_expert_bot_solves_one_and_the_match_replays(game):
    match = ardoise.Match(game, 1, bots={0: "expert"}, rules={"enigma": True}, seed=3)
    match.wait(3_600_000)
    assert match.outcome.performances[0].earned
    assert ardoise.Match.load(match.export()).outcome == match.outcome
