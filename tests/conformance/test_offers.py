"""Every game does all that its card offers, and refuses the rest by name."""

from typing import get_args

import pytest

import ardoise
from ardoise.classroom.projector.wall import project
from ardoise.engine.game import Offer
from ardoise.files.kits import default_kit
from ardoise.games import REGISTRY, find_box, find_game
from ardoise.games.presentation.wall import Happened
from ardoise.locale import to_json
from tests.support import command
from tests.support.pdfs import squeezed, texts


def solve(dealt, _folder):
    shown = command.ardoise("solve", "--code", dealt["code"], "--max", 2)
    assert (shown.status, "╭" in shown.out) == (0, True)
    assert ardoise.solve(code=dealt["code"], max=2)


def check(dealt, _folder):
    """What the solver gives is right."""
    solved = ardoise.solve(code=dealt["code"], max=1)
    words = solved.get("rows") or [solution["text"] for solution in solved.get("solutions", ())]
    shown = command.ardoise("check", "--code", dealt["code"], "--", *words)
    assert (shown.status, "╭" in shown.out) == (0, True)


def print_(dealt, folder):
    question, key = map(squeezed, texts(ardoise.sheet(codes=[dealt["code"]], output=folder / "a.pdf")["output"]))
    assert dealt["code"] in question
    assert dealt["code"] in key


def kit(dealt, folder):
    made = ardoise.print_kit(dealt["game"], players=1, output=folder / "a.pdf")
    assert all(find_box(dealt["game"]).title in page for page in texts(made["output"]))


def project_(dealt, _folder):
    wall = to_json(project(dealt["code"], Happened(), default_kit()), "fr")
    assert (wall.pop("game"), wall.pop("code"), wall.pop("seconds") > 0) == (dealt["game"], dealt["code"], True)
    (own,) = wall.values()
    assert own


def series(dealt, folder):
    made = ardoise.series(dealt["game"], count=1, level="easy", seed=1, output=folder / "a.html")
    assert made["puzzles"][0]["code"] in (folder / "a.html").read_text("utf-8")


def mark(dealt, _folder):
    solutions = ardoise.solve(code=dealt["code"], max=1).get("solutions") or [{"text": "1+1=2"}]
    (pupil,) = ardoise.mark(code=dealt["code"], text=f"Zoé: {solutions[0]['text']}")["players"]
    assert (pupil["name"], pupil["right"]) == ("Zoé", 1)


def enigma(dealt, _folder):
    """`test_enigmas.py` has the rest."""
    asked = ardoise.deal(dealt["game"], enigma=True, seed=1)
    assert (asked["rules"]["enigma"], asked["level"], ardoise.solve(code=asked["code"])["count"]) == (True, "medium", 1)


USES = {
    "solve": solve,
    "check": check,
    "print": print_,
    "kit": kit,
    "project": project_,
    "series": series,
    "mark": mark,
    "enigma": enigma,
}


@pytest.mark.parametrize("offer", get_args(Offer))
@pytest.mark.parametrize("game", REGISTRY)
def test_a_game_does_what_its_card_offers_and_refuses_the_rest(game, offer, tmp_path):
    card, dealt = find_game(game).card, ardoise.deal(game, level="easy", seed=1)
    assert (card.box, card.offers) == (find_box(game).id, find_box(game).offers_of(game))
    if offer in card.offers:
        USES[offer](dealt, tmp_path)
        return
    with pytest.raises(ardoise.Refusal) as refused:
        USES[offer](dealt, tmp_path)
    assert (refused.value.code, str(refused.value).startswith(str(card.title))) == ("other-game", True)
