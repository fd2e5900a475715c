import pytest

from ardoise.games.dice.referee.explain import explain
from ardoise.games.dice.referee.judging import judge
from tests.support.referee import ask

FIRST = ask("unique-1", 24)
TIMES = "Multiplication comes first, before + and −."


def said(question, text, lang="en"):
    return explain(judge(question, text)).render(lang)


@pytest.mark.parametrize(
    ("question", "text", "rule", "mended"),
    [
        *(
            (FIRST, text, TIMES, "(1 + 2) × 8 makes 24")
            for text in ("1+2x8", "1+2x8=24", "24=1+2x8", "1+2x8=3x8=24", "1+2x8=24+0", "A = [1+2x8]")
        ),
        (FIRST, "8x6-3", TIMES, "8 × (6 − 3) makes 24"),
        (FIRST, "1+2x3=9", TIMES, "(1 + 2) × 3 makes 9"),
        (ask("unique-2", 24), "4-3=1+2x8", TIMES, "(1 + 2) × 8 makes 24"),
        (ask("unique-2", 24), "5+3x1+2", TIMES, "(5 + 3) × (1 + 2) makes 24"),
        (ask("unique-2", 36), "(1+2x3)x4=36", TIMES, "(1 + 2) × 3 × 4 makes 36"),
        (ask("calculator", 30, 73), "1+9x8-7", TIMES, "(1 + 9) × 8 − 7 makes 73"),
        (ask("appat", 1, dice=(8, 5, 3)), "8-5:3", "Division comes first, before + and −.", "(8 − 5) ÷ 3 makes 1"),
        (ask("zero"), "8-5-1+2", "Without brackets, a calculation goes from left to right.", "8 − 5 − (1 + 2) makes 0"),
        (
            ask("escargot"),
            "8-5:3x4+5-8+7+0-6:2+6+3+1+2-9=4",
            "Multiplication and division come first, before + and −.",
            "((8 − 5) ÷ 3 × 4 + 5 − 8 + 7 + 0 − 6) ÷ 2 + 6 + 3 + 1 + 2 − 9 makes 4",
        ),
    ],
)
def test_forgotten_brackets_are_explained_and_shown(question, text, rule, mended):
    assert judge(question, text).verdict == "wrong"
    assert said(question, text).endswith(f". {rule} With brackets, {mended}.")


@pytest.mark.parametrize(
    ("question", "text"),
    [
        (FIRST, "1+2x8=25"),
        (FIRST, "1+2x8=17"),
        (FIRST, "1+(2x8)"),  # the player chose these brackets
        (FIRST, "8:1:3"),  # 8÷(1÷3) would be barred
        (ask("escargot"), "8x5-3=16"),  # 8×(5−3) is no chain
    ],
)
def test_no_brackets_are_offered_that_would_not_help(question, text):
    assert "brackets" not in said(question, text)


def test_forgotten_brackets_in_french():
    assert said(FIRST, "1+2x8", "fr") == (
        "Cela fait 17, pas 24. La multiplication passe en premier, avant + et −."
        " Avec des parenthèses, (1 + 2) × 8 fait 24."
    )


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("5x5-1", "The 1 (row 2, column 2) and the 5 (row 2, column 4) do not touch."),  # the other 5 does
        ("1+4+7", "The 4 and the 7 do not touch."),
        ("3x4=12; 12+12=24", "You have already used your 12."),
        ("12x1x2", "12 is not on a die."),
        ("9:2=4", "9:2 does not come out whole: it makes 9/2, not 4."),
        ("3 fois 8", "I cannot read “fois”."),
    ],
)
def test_an_explanation_says_nothing_that_the_player_can_see_is_false(text, start):
    assert said(FIRST, text).startswith(start)
