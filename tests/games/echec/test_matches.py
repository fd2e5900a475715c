"""Deals, rounds, the end of a match, and players who come and go."""

import pytest
from msgspec.structs import replace

import ardoise
from ardoise.engine.chance import Chance
from ardoise.engine.game import HOST, Joined, Left, Returned
from ardoise.engine.record import Header
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Seat
from ardoise.engine.table import Table
from ardoise.games.echec.game import ECHEC
from ardoise.games.echec.lines import judge_line
from ardoise.games.echec.rules import house_rules
from ardoise.puzzles.setups import make_setup
from tests.support.echec import Stacked, every_tile


def opened(players, seed="seed", **choices):
    setup = make_setup("echec", players=players, **choices)
    return Table.open(ECHEC, Header(setup, (Seat("Ada"),) * players), seed).settle(0)[0]


def stuck_to_the_end(table):
    """Each draw's size, and the table afterwards."""
    sizes = [len(table.state.players[0].tiles)]
    while table.state.phase == "playing":
        for seat in table.state.entrants:
            table, entries = table.send(seat, {"type": "stuck", "round": 1, "draw": table.state.draw}, 0)
        sizes += [entry.event.count for entry in entries if hasattr(entry.event, "count")]
    return sizes, table


@pytest.mark.parametrize(
    ("players", "rules", "draws", "aside"),
    [
        (2, {}, [3] * 14, 0),
        (3, {}, [3] * 9 + [1], 0),
        (5, {}, [3] * 5 + [1], 4),
        (8, {}, [3, 3, 3, 1], 4),
        (2, {"tiles-each": 11}, [3, 3, 3, 2], 62),
        (8, {"tiles-each": 15}, [3, 3, 3, 1], 4),
        (1, {}, [3] * 5, 69),
    ],
)
def test_the_last_draw_shares_the_pile_equally(players, rules, draws, aside):
    sizes, table = stuck_to_the_end(opened(players, rules=rules))
    assert (sizes, len(table.state.aside)) == (draws, aside)
    assert {len(player.tiles) for player in table.state.players} == {sum(draws)}


def test_the_kit_gives_the_tiles():
    kit = make_setup("echec").kit
    kit = replace(kit, echec=replace(kit.echec, digit_counts=(0, 9, 9, 0, 0, 0, 0, 0, 0, 0), jokers=1))
    assert every_tile(opened(2, kit=kit).state) == "1" * 9 + "2" * 9 + "J"


@pytest.mark.parametrize(("players", "squares"), [(1, 20), (2, 10), (3, 6), (8, 2)])
def test_the_coloured_squares_are_shared_out(players, squares):
    assert len(set(opened(players, rules={"coloured-squares": True}).state.squares)) == squares


def test_each_player_gets_a_card_of_their_own():
    cards = {player.card for player in opened(8, rules={"bonus-cards": True}).state.players}
    assert len(cards) == 8
    assert cards <= set(range(10, 37))


def test_a_line_taken_back_from_the_squares_takes_its_bonus_with_it():
    kept, taken_back = (Stacked("1236", "0000", rules={"coloured-squares": True}) for _game in range(2))
    for game in (kept, taken_back):
        game.lay(0, "", "", "..1+2=3")
    taken_back.lay(0, "1+2=3")
    for game in (kept, taken_back):
        game.play_out()
    assert (kept.each("points")[0], taken_back.each("points")[0]) == (6 + 8 - 4, 6 + 8)


def test_a_handicap_binds_its_seat_alone():
    game = Stacked("123456", "123456", handicaps={0: {"handicap": 3}})
    for seat in (0, 1):
        game.lay(seat, "1+2=3")
    with pytest.raises(Refusal, match="needs 3 signs"):
        game.send(0, "call")
    assert game.send(1, "call") == ["drawn"]


def test_a_seat_that_is_allowed_more_penalty_points_wins_with_more():
    level, helped = (Stacked("456", "123", rules={"goal": 10}, handicaps=own) for own in ({}, {0: {"goal": 100}}))
    for game in (level, helped):
        game.play_out()
    assert level.each("total")[0] > level.each("total")[1]
    assert [game.table.state.finished[-1].ending.winners for game in (level, helped)] == [(1,), (0,)]


def test_an_easy_deal_opens_on_an_equality():
    for seed in range(20):
        a, b, c = sorted(ECHEC.deal(make_setup("echec", level="easy"), Chance(seed))["tiles"][:3])
        assert judge_line(f"{a}+{b}={c}", house_rules()) == "true"


def test_a_review_s_puzzle_deals_the_same_tiles_and_card_again():
    rules = {"tiles-each": 10, "seconds": 60, "bonus-cards": True}
    puzzle = ECHEC.review(opened(3, rules=rules).settle(60_000)[0].state, 1, None).puzzle
    played = stuck_to_the_end(opened(3, rules=rules))[1].state.players[1]
    again = stuck_to_the_end(opened(1, "other", rules=rules, puzzle=puzzle))[1].state.players[0]
    assert (again.drawn, again.card) == (played.drawn, played.card)


@pytest.mark.parametrize(
    "given", [{}, {"tiles": "12"}, {"tiles": "12+"}, {"tiles": "J" * 5}, {"tiles": "123", "card": "x"}]
)
def test_a_typed_puzzle_is_checked(given):
    with pytest.raises(Refusal):
        ECHEC.read_puzzle(given, make_setup("echec"), Chance(0))


def test_alone_a_match_is_one_round_against_the_clock():
    game = Stacked("123456")
    game.lay(0, "1+2=3")
    assert game.wait(299_999) == []
    assert game.wait(1) == ["scored"]
    assert game.table.outcome.scores == (8,)
    assert game.table.outcome.performances[0].record is None, "waiting for the sand with three tiles is no record"


@pytest.mark.parametrize(
    ("hinted", "record"),
    [(False, "level=medium,tiles-each=15,seconds=300,rounds=1,operations=+,practice=true"), (True, None)],
)
def test_a_record_has_its_score_and_time(hinted, record):
    game = Stacked("123456", rules={"operations": "+"}, practice=True)
    if hinted:
        game.send(0, "hint")
    game.all_stuck()
    game.wait(42_000)
    game.lay(0, "1+2=3", "", "4<56")
    game.send(0, "call")
    (done,) = game.table.outcome.performances
    assert (done.record, done.score, done.milliseconds) == (record, 0, 42_000)
    assert done.accuracy == ({"+": (1, 1)} if record else {})


@pytest.mark.parametrize(
    ("hands", "rules", "winners"),
    [
        (("123", "999"), {"goal": 38}, None),
        (("123", "999"), {"goal": 37}, [0]),
        (("123", "999", "222"), {"goal": 37}, [0, 2]),
        (("999", "123"), {"rounds": 1}, [1]),
        (("123", "999"), {"goal": 1, "round-each": True}, None),
    ],
)
def test_the_match_ends_at_the_goal_and_the_lowest_win(hands, rules, winners):
    game = Stacked(*hands, rules=rules)
    game.play_out()
    assert game.view()["winners"] == winners


def test_as_many_rounds_as_players():
    game = Stacked("123", "456", "789", rules={"round-each": True})
    for _round in range(2):
        game.play_out()
        game.send(HOST, "next")
    game.play_out()
    assert (game.view()["phase"], game.view()["round"]) == ("over", 3)
    assert game.review(0, 1)["seats"][0]["total"] == 16


def test_the_leader_starts_the_next_round_and_cannot_hold_it_up():
    game = Stacked("123", "456", rules={"goal": 1000, "tiles-each": 9})
    game.play_out()
    assert game.view()["leader"] == 1
    with pytest.raises(Refusal, match="Another player"):
        game.send(0, "next")
    game.wait(20_000)
    assert game.send(0, "next") == ["dealt", "drawn"]
    assert game.send(1, "next", round=1) == []
    game.play_out()
    assert game.view()["leader"] == 0


def test_a_player_who_leaves_counts_as_stuck_and_finds_their_tiles_on_return():
    game = Stacked("123456789", "456123789")
    game.lay(1, "4<56")
    game.send(0, "stuck")
    assert game.record(Left(1)) == ["left", "drawn"]
    game.record(Returned(1))
    assert game.send(0, "stuck") == ["stuck"]
    assert (game.each("rack")[1], game.each("grid")[1]["rows"]) == ("123", ["4<56"])


def test_an_empty_table_waits():
    assert Stacked("123456").record(Left(0)) == ["left"]


def test_a_late_joiner_does_not_wait_for_players_who_have_all_left():
    game = Stacked("123456", "456789")
    game.record(Left(0), Left(1))
    assert game.record(Joined(Seat("Late"))) == ["joined", "drawn", "scored"]
    game.send(2, "next")
    assert game.each("playing") == [False, False, True]


def test_a_player_who_has_left_does_not_end_the_match_and_is_not_dealt_in():
    game = Stacked("123", "999", "000", rules={"goal": 30})
    game.record(Left(1))
    game.play_out()
    game.send(game.view()["leader"], "next")
    assert (game.each("playing"), game.each("total")) == ([True, False, True], [16, 37, 10])
    assert game.view()["pile"] == 84 - 6


def test_a_late_joiner_enters_at_the_next_round_level_with_the_last():
    game = Stacked("123", "456")
    game.record(Joined(Seat("Late")))
    with pytest.raises(Refusal, match="next round"):
        game.lay(2, "+")
    game.play_out()
    assert game.review(2)["better"] is None
    game.send(HOST, "next")
    assert (game.each("playing"), game.each("total")) == ([True] * 3, [16, 25, 25])


def test_sitting_out_the_last_round_wins_nothing():
    game = Stacked("123", "456", rules={"rounds": 1})
    game.record(Joined(Seat("Late")))
    game.play_out()
    assert game.table.outcome.winners == (0,)


@pytest.mark.parametrize(("players", "asked", "share"), [(8, 20, 10), (2, 0, 42), (2, 20, 20)])
def test_a_deal_shows_one_players_share(players, asked, share):
    rules = {"tiles-each": asked}
    assert len(ardoise.deal("echec", players=players, rules=rules, seed=1)["tiles"]) == share
