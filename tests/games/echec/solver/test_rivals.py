from itertools import pairwise

import pytest
from msgspec.structs import replace

from ardoise.api.match import Match
from ardoise.api.simulation import simulate
from ardoise.engine.chance import Chance
from ardoise.engine.record import Header
from ardoise.engine.setup import BOT_LEVELS, Seat
from ardoise.engine.table import Table
from ardoise.games import find_game
from ardoise.games.echec.bot import EchecBot
from ardoise.games.echec.commands import AnswerSwap, Call, Stuck, TakeJoker
from ardoise.games.echec.events import Offer
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.tiles import without
from ardoise.puzzles.setups import make_setup

SHORT = {"tiles-each": 12, "rounds": 2}


def view_of(tiles, grid=(), *, stuck=False, rival=None, **changes):
    """What a bot in seat 0 sees, holding these tiles."""
    header = Header(make_setup("echec", players=2, rules={"swaps": True}), (Seat("Bot", "expert"), Seat("Ada")))
    view = Table.open(find_game("echec"), header, "seed").settle(0)[0].view(0)
    grid = Grid(grid)
    me = replace(view.players[0], tiles=tiles, rack=without(tiles, grid.tiles()), grid=grid, stuck=stuck)
    return replace(view, players=(me, replace(view.players[1], **(rival or {}))), **changes)


def first_move(view, level="expert"):
    """The first command, and its time, if nothing else happens."""
    now = 0
    while True:
        move = EchecBot(level).play(view, now, Chance(0))
        if move.command or move.wait is None:
            return move.command, now
        assert move.wait >= 1000
        now += move.wait


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"crossword": True, "zero-product": False},
        {"operations": "/"},
        {"handicap": 5},
        {"swaps": True, "bonus-cards": True, "coloured-squares": True, "precedence": "left-to-right"},
    ],
    ids=str,
)
def test_bots_finish_with_no_refused_move_and_no_wrong_line(rules):
    match = Match("echec", 3, bots=dict(enumerate(BOT_LEVELS)), rules=SHORT | rules, seed=1)
    assert match.finish()
    assert match.refused == []
    ends = [entry["event"] for entry in match.export()["entries"] if "scores" in entry["event"]]
    assert ends
    assert not any(score["wrong"] for end in ends for score in end["scores"])


@pytest.mark.parametrize("players", [2, 8])
def test_a_whole_match_finishes(players):
    assert simulate("echec", games=1, players=players, seed=2)["finished"] == 1


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(BOT_LEVELS)))
def test_each_level_beats_the_one_below(weaker, stronger):
    assert simulate("echec", games=10, bots=[weaker, stronger], rules=SHORT, seed=3)["wins"][1] >= 7


@pytest.mark.parametrize(("level", "seconds"), [("beginner", 25), ("regular", 12), ("expert", 6)])
def test_a_line_takes_a_human_time(level, seconds):
    command, now = first_move(view_of("347"), level)
    assert command.grid.tiles() == "347"
    assert now >= seconds * 1000


def test_a_bot_that_was_never_woken_before_plays_the_same():
    view, bot = view_of("347128"), EchecBot("regular")
    command, now = first_move(view, "regular")
    bot.play(view_of("999"), now, Chance(0))
    assert bot.play(view, now, Chance(0)).command == command


def test_a_bot_rebuilds_a_line_to_take_in_a_tile():
    assert first_move(view_of("358", ("3<5",)))[0].grid.tiles() == "358"


def test_a_bot_calls_once_its_digits_are_laid_but_goes_out_only_with_its_signs():
    assert first_move(view_of("123", ("2+1=3",)))[0] == Call(1, 1)
    assert not isinstance(first_move(view_of("123", ("2+1=3",), pile=0))[0], Call)


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bot_with_nothing_to_lay_says_so_then_sleeps(level):
    assert first_move(view_of("55"), level)[0] == Stuck(1, 1)
    assert first_move(view_of("55", stuck=True), level) == (None, 0)


def test_a_slow_bot_does_not_keep_a_stuck_child_waiting():
    command, now = first_move(view_of("347", rival={"stuck": True}), "beginner")
    assert command == Stuck(1, 1)
    assert now < 22_000


def test_a_bot_lays_what_it_can_before_it_agrees_to_end_the_round():
    assert first_move(view_of("347", rival={"stuck": True}, pile=0), "beginner")[0].grid.tiles() == "347"


def test_a_bot_takes_a_joker_for_a_tile_that_it_cannot_lay():
    view = view_of("00000", ("0+0=0",), rival={"grid": Grid(("5+5=10",), jokers=(5,))})
    view = replace(view, rules=replace(view.rules, operations="+"))
    me = replace(view.players[0], stuck=True)
    move = EchecBot("expert").play(replace(view, players=(me, view.players[1])), 60_000, Chance(0))
    assert move.command == TakeJoker(1, 1, 5, "0")


@pytest.mark.parametrize(
    ("tiles", "give", "take", "accept"),
    [("55", "7", "5", True), ("57", "5", "7", False), ("12J", "3", "J", False), ("123", "J", "3", True)],
)
def test_a_bot_accepts_a_swap_that_does_it_no_harm(tiles, give, take, accept):
    command, now = first_move(view_of(tiles, offers=(Offer(4, 1, 0, give, take, 0),)))
    assert command == AnswerSwap(1, 4, accept)
    assert 1000 <= now <= 8000


def test_a_stuck_bot_goes_back_to_work_for_a_swap():
    view = view_of("55", stuck=True, offers=(Offer(4, 1, 0, "7", "5", 0),))
    assert first_move(view)[0] == Stuck(1, 1, stuck=False)
