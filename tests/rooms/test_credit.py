"""Who wins, and whose progress a game goes to."""

import pytest

from ardoise.engine.game import Left, Returned
from ardoise.engine.setup import Seat
from ardoise.games import REGISTRY
from tests.support.cogitus import puzzle_of_full
from tests.support.devices import PUZZLE, Device, answer, refusal
from tests.support.dice import DICE_GAMES, SNAIL, SUITE, Play
from tests.support.echec import Stacked

SHORT = {"echec": {"rounds": 1, "tiles-each": 9}, "cogitus": {}, "cible": {"rounds": 1}}
ONE_ROUND = {"rounds": 1, "seconds": 0}


class Child(Device):
    def __init__(self, url, name):
        super().__init__(url)
        self.player = self.add_player(name)

    def sit(self, code):
        return self.join(code, player=self.player)

    def progress(self, player=None):
        return self.call("GET", f"/api/players/{player or self.player}/progress")

    def lay(self, seat, tiles):
        for _tile in range(tiles):
            fit = self.look()["view"]["fits"][0]
            self.play(seat, {"type": "lay", "row": fit["row"], "col": fit["col"], "tile": fit["tile"]})


def room_of(url, game, *names, **request):
    host, children = Device(url), [Child(url, name) for name in names]
    host.create(game, open=True, **{"level": "easy", "rules": SHORT.get(game, ONE_ROUND), **request})
    for child in children:
        child.sit(host.code)
    return host, *children


def give_up(host, *children):
    """Each does no more than end their turn, until the match is over."""
    while (room := host.look())["status"] == "playing":
        view = room["view"]
        if view["phase"] == "review":
            host.order("next", round=view["round"])
            continue
        kind = {"echec": "stuck", "cogitus": "stop"}.get(room["game"], "done")
        fields = {"stuck": {"round": view["round"], "draw": view.get("draw")}, "done": {"round": view["round"]}}
        for child in children:
            child.play(child.look()["seat"], {"type": kind, **fields.get(kind, {})})
    return room


def test_a_leader_removed_in_round_two_does_not_win(url):
    host, silly, ada, bob = room_of(url, "unique-1", "Prout", "Ada", "Bob", puzzle=PUZZLE, rules={"rounds": 2})
    host.order("start")
    for text in ("(6-3)*8", "9+8+7"):
        silly.play(0, answer(text))
    ada.play(1, answer("9+8+7"))
    for place, child in enumerate((silly, ada, bob)):
        child.play(place, {"type": "done", "round": 1})
    host.order("next", round=1)
    host.order("remove", seat=0)
    assert give_up(host, ada, bob)["outcome"] == {"scores": [14, 2, 0], "winners": [1]}
    assert [[game["won"] for game in each.progress()["games"]] for each in (silly, ada, bob)] == [[], [True], [False]]


@pytest.mark.parametrize("game", DICE_GAMES)
def test_a_removed_leader_wins_no_dice_game_until_they_come_back(game):
    def winners(*events):
        play = Play(game, [seat_with(200), seat_with(3), seat_with(0)], grid=None, level="easy", rounds=1)
        play._take(play.table.record(events, 0))
        while play.table.outcome is None:
            play.go_on() if play.phase == "review" else play.all_done()
        return play.table.outcome.winners

    nobody_started = game in ("suite", "escargot")
    assert winners(Left(0, removed=True)) == (() if nobody_started else (1,))
    assert winners(Left(0, removed=True), Returned(0)) == (() if nobody_started else (0,))


def seat_with(points):
    return Seat("", handicap={"points": points})


def test_a_removed_player_takes_no_bonus_and_keeps_their_points():
    play = Play("unique-1", 3, targets=[24])
    play.answer(0, "(6-3)*8", "9+8+7")
    play.answer(1, "9+8+7")
    play._take(play.table.record([Left(0, removed=True)], 0))
    play.all_done()
    assert play.scores == [4, 12, 0]


@pytest.mark.parametrize("game", ["suite", "escargot"])
def test_a_removed_player_wins_no_race(game):
    play = Play(game, 2)
    play.answer(0, *(SUITE[:3] if game == "suite" else [SNAIL]))
    play._take(play.table.record([Left(0, removed=True)], 0))
    play.wait(1)
    play.answer(1, SUITE[0] if game == "suite" else SNAIL)
    play.all_done()
    assert play.table.outcome.winners == (1,)


def test_a_removed_leader_wins_no_echec():
    match = Stacked("000000111", "999999888", rules={"rounds": 1})
    match.record(Left(0, removed=True))
    match.play_out()
    outcome = match.table.outcome
    assert (outcome.scores[0] < outcome.scores[1], outcome.winners) == (True, (1,))


def test_a_removed_leader_wins_no_cogitus_contest(site):
    host, silly, ada = room_of(site, "cogitus", "Prout", "Ada")
    host.order("start")
    silly.lay(0, 2)
    silly.play(0, {"type": "stop"})
    host.order("remove", seat=0)
    assert give_up(host, ada)["outcome"]["winners"] == [1]
    assert (ada.progress()["games"][0]["won"], ada.review()["seat"]) == (True, 1)
    assert host.order("remove", seat=1)["outcome"]["winners"] == []


@pytest.mark.parametrize("game", REGISTRY)
def test_watching_a_game_is_not_playing_it_and_doing_nothing_earns_no_trophy(site, game):
    host, ada = room_of(site, game, "Ada")
    host.order("start")
    late = Child(site, "Zoé")
    late.sit(host.code)
    room = give_up(host, ada)
    assert (room["credit"]["played"], room["credit"]["trophies"]) == ([0], [])
    assert (late.progress()["finished"], ada.progress()["finished"], ada.progress()["records"]) == (0, 1, [])


@pytest.mark.parametrize("goes", ["leaves", "stays", "is removed"])
def test_the_next_child_on_a_tablet_gets_a_seat_of_their_own(site, goes):
    host, tablet, _cy = room_of(site, "unique-1", "Ada", "Cy", puzzle=PUZZLE)
    host.order("start")
    tablet.play(0, answer("9+8+7"))
    if goes == "leaves":
        tablet.order("leave")
    elif goes == "is removed":
        host.order("remove", seat=0)
    room = tablet.join(host.code, player=tablet.add_player("Bob"))
    assert (room["mine"], room["seats"][2]["name"], room["seats"][0]["left"]) == ([2], "Bob", True)
    assert refusal(tablet.play, 0, answer("6*4+0")) == "not-your-seat"
    room = tablet.join(host.code, "Ada L", player=tablet.player)
    assert (room["mine"], [line["text"] for line in room["view"]["me"]["sheet"]]) == ([0], ["9+8+7"])
    assert [seat["name"] for seat in host.order("rematch")["seats"]] == ["Ada L", "Cy"]


def test_a_seat_that_was_left_goes_to_no_other_name_and_no_spectator(site):
    host, tablet = Device(site), Device(site)
    host.create(open=True, seats=[{"name": "Cy"}])
    tablet.join(host.code, "Ada")
    host.order("start")
    for request, mine in (({"name": "Bob"}, [2]), ({"watch": True}, []), ({"name": "ada"}, [1])):
        tablet.order("leave")
        assert tablet.join(host.code, **request)["mine"] == mine


def test_nobody_carries_on_another_players_solo_game(site):
    ada = Child(site, "Ada")
    ada.create(seats=[{"player": ada.player}])
    ada.order("leave")
    assert refusal(ada.join, ada.code, player=ada.add_player("Bob")) == "not-your-seat"
    assert ada.sit(ada.code)["mine"] == [0]


def test_a_puzzle_that_the_player_has_seen_sets_no_record(url):
    ada = Child(url, "Ada")

    def play(player, tiles, **request):
        ada.create(**{"game": "cogitus", "rules": {"limit": 15}, "seats": [{"player": player}], **request})
        ada.lay(0, tiles)
        room = ada.play(0, {"type": "stop"})
        return len(room["records"]), room["credit"]["seen"]

    assert play(ada.player, 1) == (1, [])
    code = ada.review()["code"]
    assert play(ada.player, 2, code=code) == (0, [0])
    assert play(ada.add_player("Bob"), 2, code=code) == (1, [])
    assert [game["record"] for game in ada.progress()["games"]] == [None, "limit=15"]

    ada.create("cogitus", seats=[{"player": ada.player}], puzzle=puzzle_of_full(), practice=True)
    ada.order("leave")
    assert play(ada.player, 2, puzzle=puzzle_of_full()) == (0, [0])

    exported = ada.http.get(f"{url}/api/players/{ada.player}/export").content
    ada = Child(url, "Ada")
    ada.http.post(f"{url}/api/progress/import", content=exported, params={"player": ada.player})
    assert play(ada.player, 2, code=code) == (0, [0])


@pytest.mark.parametrize("game", DICE_GAMES)
def test_a_hinted_answer_is_no_proof_of_accuracy(game):
    play = Play(game, grid=None, level="easy", practice=True, rounds=1)
    for _stage in range(3):
        play.send(0, "hint")
    hint = play.me()["hint"]
    play.answer(0, hint["signs"] or hint["text"])
    assert play.table.state.round.slates[0].right == 1
    while play.table.outcome is None:
        play.go_on() if play.phase == "review" else play.all_done()
    (done,) = play.table.outcome.performances
    assert (done.accuracy, done.helped, done.record) == ({}, True, None)


def test_answers_found_alone_still_count_beside_a_hint():
    play = Play("unique-1", targets=[24], practice=True, rounds=1)
    play.answer(0, "(6-3)*8")
    for _stage in range(3):
        play.send(0, "hint")
    play.answer(0, play.me()["hint"]["text"], "1*2*3=7")
    play.all_done()
    assert play.table.outcome.performances[0].accuracy == {"-": (1, 1), "*": (1, 2)}


@pytest.mark.parametrize(("hints", "accuracy"), [(0, {"+": (1, 1)}), (1, {})])
def test_an_echec_round_with_a_hint_is_no_proof_of_accuracy(hints, accuracy):
    match = Stacked("123456789", practice=True)
    for _hint in range(hints):
        match.send(0, "hint")
    match.lay(0, "1+2=3")
    match.play_out()
    assert match.table.outcome.performances[0].accuracy == accuracy


def test_cible_credits_neither_a_removed_leader_nor_a_hinted_answer(site):
    host, silly, ada, helped = room_of(site, "cible", "Prout", "Ada", "Bob", puzzle=PUZZLE | {"rules": {"dice": 3}})
    host.order("start")
    helped.play(2, {"type": "hint", "round": 1})
    silly.play(0, answer("9+8+7"))
    host.order("remove", seat=0)
    ada.play(1, answer("9+8+7"))
    room = helped.play(2, answer("9+8+7"))
    assert (room["outcome"]["winners"], room["credit"]["trophies"], room["credit"]["helped"]) == ([1], [1], [2])
    tried = [sum(sign["tried"] for sign in child.progress()["accuracy"]) for child in (silly, ada, helped)]
    assert tried == [0, 1, 0]
