"""What every game promises, under random play with each of its optional rules."""

import json

import pytest
from msgspec.structs import replace

from ardoise.engine.record import Record
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Seat
from ardoise.engine.table import Table
from ardoise.files.kits import read_kit
from ardoise.games import REGISTRY, find_game
from ardoise.games.codes import read_code, write_code
from ardoise.games.cogitus.board import TILES
from ardoise.games.echec.tiles import whole_pile
from ardoise.games.stored import read_record
from ardoise.locale import to_json
from ardoise.puzzles.setups import make_setup
from tests.support.echec import every_tile
from tests.support.random_play import RandomPlay

SHORT = {
    "math-boggle": {"rounds": 2, "seconds": 60},
    "echec": {"rounds": 2, "tiles-each": 9},
    "cogitus": {"limit": 12},
    "cible": {"rounds": 3},
}
NUMBERS = {"seconds": 20, "goal": 5, "rounds": 1, "penalty": 0, "tiles-each": 12, "handicap": 2, "limit": 11}
OWN_KIT = read_kit("[echec]\ndigit-counts = [1, 9, 9, 5, 5, 5, 3, 3, 0, 2]\njokers = 12\nwhite-sign-points = 1")


def other_values(option):
    if option.kind == "number":
        return {NUMBERS.get(option.name, option.high), *([0] if option.zero and option.name != "rounds" else [])}
    return {"switch": {True, False}, "signs": {"+-"}, "choice": set(list(option.choices)[:4])}[option.kind]


def variations(game):
    """Rules, seats, and what else `make_setup` takes."""
    card, three = find_game(game).card, [Seat("Ada"), Seat("Bob", "regular"), Seat("Cléo")]
    yield "usual", {}, three, {}
    yield "alone, in practice", {}, three[:1], {"practice": True}
    yield "a crowd, in practice", {}, [Seat(str(seat)) for seat in range(min(card.most_players, 8))], {"practice": True}
    yield "rulebook, own kit", {}, three[:2], {"level": "rulebook", "kit": OWN_KIT}
    yield "CE1", {}, three[:2], {"year": "CE1"}
    if card.passes_round:
        yield "in turn", {}, [replace(seat, in_turn=seat.bot is None) for seat in three], {}
    if handicap := {option.name: max(other_values(option)) for option in card.handicaps}:
        yield "handicap", {}, [Seat("Ada", handicap=handicap), three[1]], {}
    for option in card.options:
        for value in sorted(other_values(option) - {option.default}):
            yield f"{option.name}={value}", {option.name: value}, three[:2], {}
    if len(switches := [option for option in card.options if option.kind == "switch"]) > 1:
        yield "every switch", {option.name: not option.default for option in switches}, three, {}


MATCHES = [pytest.param(game, *rest, id=f"{game}: {name}") for game in REGISTRY for name, *rest in variations(game)]


def check_dice(state):
    held = [cell for hand in state.round.hands or () for cell in hand]
    assert len(state.round.tray) in ((4, 9, 16) if state.rules.dice else (16,))
    assert len(held) == len(set(held))


def check_echec_tiles(state):
    assert sorted(every_tile(state)) == sorted(whole_pile(state.setup.kit.echec))
    for player in state.players:
        assert sorted(player.rack + player.grid.tiles()) == sorted(player.tiles)


def check_cogitus_tiles(state):
    for player in state.players:
        if player.status != "watching":
            assert sorted([*filter(None, player.board), *player.hand, *state.bag(player)]) == sorted(TILES)


def with_other_sheets(state, viewer):
    """Rivals wrote something else. Where verdicts are hidden, theirs were other ones too."""
    if state.phase != "play":
        return state
    hidden = find_game(state.setup.game).view(state, None).hidden

    def rewritten(line):
        verdict = {"right": "wrong"}.get(line.judgement.verdict, "right") if hidden else line.judgement.verdict
        return replace(line, text="?", judgement=replace(line.judgement, verdict=verdict, form="?", cells=()))

    sheets = {
        seat: sheet if seat == viewer else replace(sheet, lines=tuple(map(rewritten, sheet.lines)), hinted=None)
        for seat, sheet in state.round.slates.items()
    }
    return replace(state, rounds=(*state.rounds[:-1], replace(state.round, slates=sheets)))


def with_other_pile(state, _viewer):
    unseen = (state.pile + state.aside)[::-1]
    return replace(state, pile=unseen[: len(state.pile)], aside=unseen[len(state.pile) :])


def with_other_bag(state, viewer):
    if state.winners is not None:
        return state
    drawn = 0 if viewer is None else len(state.deal.bag) - len(state.bag(state.players[viewer]))
    return replace(state, deal=replace(state.deal, bag=state.deal.bag[:drawn] + state.deal.bag[drawn:][::-1]))


CHECK_TILES = {
    "math-boggle": check_dice,
    "cible": check_dice,
    "echec": check_echec_tiles,
    "cogitus": check_cogitus_tiles,
}
WITH_OTHER_SECRETS = {
    "math-boggle": with_other_sheets,
    "cible": with_other_sheets,
    "echec": with_other_pile,
    "cogitus": with_other_bag,
}


def conform(game, rules, seats, more, seed):
    box, found = find_game(game).card.box, find_game(game)
    setup = make_setup(game, players=len(seats), rules=SHORT[box] | rules, **more)
    try:
        play = RandomPlay(setup, seats, seed)
    except Refusal as refusal:
        pytest.fail(f"the match cannot start: {refusal}")
    for table in play:
        viewer = play.chance.pick([None, *range(len(table.seats))])
        changed = WITH_OTHER_SECRETS[box](table.state, viewer)
        assert to_json(found.view(changed, viewer)) == to_json(table.view(viewer)), "a view shows hidden data"

    record = read_record(json.loads(json.dumps(to_json(Record(play.header, tuple(play.entries))))))
    replayed = Table.open(found, record.header, "replay draws nothing")
    for entry in record.entries:
        replayed = replayed.replay([entry])
        CHECK_TILES[box](replayed.state)
    assert to_json(replayed.state) == to_json(play.table.state)
    assert [entry.at for entry in record.entries] == sorted(entry.at for entry in record.entries)

    outcome, seated = replayed.outcome, range(len(replayed.seats))
    assert outcome == play.table.outcome
    assert len(outcome.scores) == len(outcome.performances) == len(seated)
    assert set(outcome.winners) <= set(seated)
    assert replayed.deadline is None

    for viewer in (None, seated[-1]):
        puzzle = to_json(found.review(replayed.state, viewer, None), "fr")["puzzle"]
        opened = read_code(write_code(game, setup.rules, puzzle))
        rules = setup.rules | puzzle.pop("rules", {})
        assert (opened.rules, to_json(opened.puzzle)) == (rules, puzzle)


@pytest.mark.parametrize(("game", "rules", "seats", "more"), MATCHES)
def test_a_match_ends_replays_keeps_its_tiles_and_hides_its_secrets(game, rules, seats, more, request):
    conform(game, rules, seats, more, request.node.callspec.id)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("game", "rules", "seats", "more"), MATCHES)
def test_with_more_seeds(game, rules, seats, more, seed, request):
    conform(game, rules, seats, more, request.node.callspec.id)
