"""Answers made by tapping are judged on the dice that were tapped."""

import pytest

from ardoise.engine.refusal import Refusal
from ardoise.puzzles.verbs import answer
from tests.support.dice import GRID, Play

SLIPS = [
    ("unique-1", {}, "3×4×2", [4, 3, 12], "dice-apart"),
    ("unique-1", {}, "3×4×2 = 25", [4, 3, 12], "dice-apart"),
    ("unique-1", {"touch": "path"}, "8×3×1", [0, 2, 5], "no-path"),
    ("unique-1", {}, "8×3", [0, 4], "too-few-dice"),
    ("unique-1", {}, "8×3×1×5", [0, 4, 5, 1], "too-many-dice"),
    ("unique-1", {}, "3×4×2", [0, 4, 5], "not-tapped"),
    ("unique-1", {}, "8×3×3", [0, 4, 4], "not-yours"),
    ("unique-1", {}, "8×3×1", [0, 4, 16], "not-yours"),
    ("unique-1", {}, "8×3×7", [0, 4, -1], "not-yours"),
    ("suite", {}, "5+4", [7, 3], "base-elsewhere"),
    ("suite", {}, "8+1", [0, 5], "base-missing"),
    ("appat", {}, "8−5+3", [0, 1, 4], "not-yours"),
    ("appat", {}, "5−4", [1, 3], "too-few-dice"),
]


@pytest.mark.parametrize(("game", "rules", "text", "cells", "reason"), SLIPS)
def test_a_slip_of_the_finger_is_handed_back_at_no_cost(game, rules, text, cells, reason):
    play = Play(game, targets=[24], **rules)
    refusal = play.refused(0, "answer", text=text, cells=cells).to_json("en")
    assert (refusal["code"], refusal["reason"], play.me()["sheet"]) == ("bad-cells", reason, [])


def test_dice_apart_are_named_among_those_that_were_tapped():
    refusal = Play("unique-1", targets=[24]).refused(0, "answer", text="3×4×2", cells=[2, 3, 12]).to_json("en")
    assert (refusal["cells"], refusal["apart"]) == ([2, 3, 12], [2, 12])


@pytest.mark.parametrize("cells", [[2, 3, 6], [2, 9, 6]])
def test_the_dice_that_light_up_are_those_that_were_tapped(cells):
    play = Play("unique-1", targets=[24], practice=True)
    play.send(0, "answer", text="3×4×2", cells=cells)
    assert [(line["verdict"], line["cells"]) for line in play.me()["sheet"]] == [("right", cells)]
    assert play.replayed() == play.table.state


def test_typed_answers_and_tapped_miscalculations_keep_their_verdict():
    play = Play("unique-1", targets=[24], practice=True)
    play.answer(0, "8×3")
    play.send(0, "answer", text="8+3+1", cells=[0, 4, 5])
    assert [line["points"] for line in play.me()["sheet"]] == [-4, -4]


def test_check_takes_the_cells_of_a_single_answer():
    line = {"grid": GRID, "target": 24, "answers": ["3x4x2"]}
    assert answer("check", "unique-1", line | {"cells": [2, 9, 6]})["answers"][0]["cells"] == [2, 9, 6]
    with pytest.raises(Refusal, match="do not touch"):
        answer("check", "unique-1", line | {"cells": [2, 3, 12]})
    with pytest.raises(Refusal, match="single answer"):
        answer("check", "unique-1", line | {"cells": [2, 3, 6], "answers": ["3x4x2", "8x3x1"]})
