from itertools import pairwise, permutations
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from ardoise.arithmetic.expression import operations_in, value_of
from ardoise.games.dice.referee.explain import COMPOSED, SENTENCES, explain, refusal
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.referee.judging import judge, judge_answers, with_repeats
from ardoise.games.dice.tray import NEIGHBOURS, SPIRAL, touching
from tests.support.calculations import FORMS, random_expression
from tests.support.dice import ENIGMA
from tests.support.referee import SEVEN_LINES, ask, verdicts

FIRST = ask("unique-1", 24)
APPAT = ask("appat", 1, 2, 4, 9, dice=(8, 5, 3))
ESCARGOT = ask("escargot")
ONES = "1111/1111/1111/1111"
GAPPED = replace(ask("escargot", grid=ENIGMA["grid"]), given=ENIGMA["signs"])

EXAMPLES = [
    (FIRST, " ", "unreadable empty"),
    (FIRST, "2³x3", "unreadable unknown-mark"),
    (FIRST, "1+\ud800", "unreadable unknown-mark"),
    (FIRST, "24", "unreadable bare-number"),
    (FIRST, "6x+4", "unreadable missing-number"),
    (FIRST, "6x4 0", "unreadable missing-sign"),
    (FIRST, "6x4+", "unreadable unfinished"),
    (FIRST, "1+2)x8", "unreadable unopened-bracket"),
    (FIRST, "(1+2x8", "unreadable unclosed-bracket"),
    (FIRST, "-3+9x3", "unreadable not-a-result"),
    (FIRST, "1+" * 5000, "unreadable too-long"),
    (FIRST, "1+" * 300, "unreadable too-many-numbers"),
    (FIRST, "1+1;" * 60, "unreadable too-many-steps"),
    (FIRST, "9" * 50, "unreadable number-too-long"),
    (FIRST, "(" * 1500, "unreadable too-deep"),
    (FIRST, "1x1=1;" * 40, "unreadable too-ambiguous"),
    (FIRST, "6x4+0=25", "wrong false-step"),
    (FIRST, "6x4=23+0=24", "wrong false-link"),
    (FIRST, "9x4:0", "wrong division-by-zero"),
    (FIRST, "1+1=2; 6x4+0=24", "wrong unused-step"),
    (FIRST, "12x2x1", "wrong not-a-die"),
    (FIRST, "x".join(["9" * 20] * 90), "wrong not-a-die"),
    (FIRST, "6x4", "wrong too-few-dice"),
    (FIRST, "6x4x1+0", "wrong too-many-dice"),
    (ask("unique-1", 24, grid=ONES), "6x4x1", "wrong die-absent"),
    (FIRST, "9+9+6", "wrong die-reused"),
    (FIRST, "4x4+8", "wrong dice-apart"),
    (FIRST, "(1+2)x7=3x7=21", "wrong dice-apart"),  # not the four dice of a running chain
    (FIRST, "6x4=24+0x9=24", "wrong too-many-dice"),  # not the two of a school chain
    (FIRST, "1+2x8", "wrong no-target"),
    (FIRST, "(17) 1+2x8", "wrong no-target"),
    (FIRST, "9-(2-8)", "wrong no-target"),  # wrong comes before barred,
    (FIRST, "9-(2-8)=15", "barred negative-step"),  # and barred before near
    (FIRST, "1+2x8=17", "near near"),
    (FIRST, "17=1+2x8", "near near"),
    (FIRST, "1+2=3x8=24", "right right"),
    (FIRST, "6x4=24+0=24", "right right"),  # as a running chain; at school it has two dice
    (FIRST, "6x4+0=24x1=24", "right right"),  # at school; as a running chain it has four
    (ask("unique-1", 24, operations="+-"), "6x4+0", "barred sign-barred"),
    (ask("unique-1", 24, operations="+*"), "6x4+0", "right right"),
    (ask("unique-1", 24, touch="path"), "(6-3)x8", "right right"),
    (ask("unique-1", 24, touch="path"), "8x(6-3)", "wrong no-path"),
    (ask("unique-1", 24, touch="path"), "6-3=3; 8x3=24", "right right"),
    (ask("unique-1", 22, results="any"), "9x5:2=22,5", "near near"),
    (ask("unique-1", 15, results="any"), "9-(2-8)", "right right"),
    (ask("unique-2", 24), "(5:3+1)x9", "barred fraction-step"),
    (ask("unique-3", 24), "6x4", "right right"),
    (ask("unique-3", 26), "8+5+3+4+3+1+2", "wrong too-many-dice"),
    (ask("calculator", 73, 7), "(73) 2+6+1-2", "right right"),
    (ask("calculator", 73, 7), "2+6+1", "wrong no-target"),
    (ask("calculator", 73, 7), "2+6+1=09", "near near"),
    (ask("zero"), "0x(9+8+7)", "right right"),
    (ask("zero"), "5-3-2", "wrong too-few-dice"),
    (ask("zero", zero_product=False), "0x(9+8+7)", "barred zero-product"),
    (ask("zero", zero_product=False), "(5-3-2):9", "barred zero-product"),
    (ask("zero", zero_product=False), "4+5-9+0", "right right"),
    (ask("suite"), "1+3+5", "right right"),
    (ask("suite"), "8+1", "wrong base-missing"),
    (ask("suite"), "5+4", "wrong base-elsewhere"),
    (ask("suite"), "5+7-3", "wrong dice-apart"),
    (ask("suite"), "5+3=8", "near near"),
    (ask("suite", touch="path"), "3+1+5", "right right"),
    (ask("suite", touch="path"), "5+4", "wrong base-elsewhere"),
    (ask("suite", step=15, grid=ONES), "+".join("1" * 16), "right right"),
    (ask("suite", step=15, grid=ONES, touch="path"), "+".join("1" * 16), "right right"),
    (ask("suite", step=15, grid=ONES), ";".join(f"{total}+1={total + 1}" for total in range(1, 16)), "right right"),
    (ask("suite", grid="1211/1111/1111/1311", touch="path"), "1+" * 7 + "3+2" + "+1" * 6, "wrong no-path"),
    (ask("suite", grid="2111/1111/1111/1113"), "1+" * 13 + "2+3", "wrong no-target"),
    (ask("suite", grid="1111/1111/3112/1113"), "1-1=0;0+1=1;1x1=1;1-1=0;0+1=1;1x1=1;1-1=0;0x3=0", "near near"),
    (ask("suite", step=16), "7+8", "wrong suite-over"),
    (APPAT, "5-3=2, 8:2=4", "right right"),
    (APPAT, "5-3", "wrong too-few-dice"),
    (APPAT, "8-5+1", "wrong not-held"),
    (APPAT, "8-5-5+3", "wrong die-reused"),
    (APPAT, "8+5+3=16", "near near"),
    (replace(FIRST, tapped=(0, 1, 2)), "(6-3)x8", "wrong not-tapped"),
    (ESCARGOT, SEVEN_LINES, "right right"),
    (ESCARGOT, SEVEN_LINES.replace("\n", ","), "right right"),
    (ESCARGOT, "((8-5):3x4+5-8+7+0-6):2+6+3+1+2-9", "right right"),
    (ESCARGOT, "- : x + - + + - : + + + + -", "right right"),
    (ESCARGOT, "-:x", "unreadable sign-count"),
    (ESCARGOT, "-:x+-++-:+++++", "wrong no-target"),
    (ESCARGOT, "-:x+-+:-:++++-", "wrong division-by-zero"),
    (ESCARGOT, "8-5:3x4+5-8+7+0-6:2+6+3+1+2-9", "wrong not-a-chain"),
    (ESCARGOT, SEVEN_LINES.replace("1x4=4", "4x1=4"), "wrong broken-chain"),
    (ESCARGOT, SEVEN_LINES.replace("7+3=10+1=11", "7+1=8+3=11"), "wrong out-of-order"),
    (ESCARGOT, "8-5=3:3=1x4=4", "wrong chain-short"),
    (ask("escargot", grid=ONES), "1-1=0" + ",0x1=0" * 13, "wrong sign-missing"),
    (ask("escargot", grid=ONES), "1x1" + "=1x1" * 13, "wrong sign-missing"),
    (ESCARGOT, SEVEN_LINES + "\n4+4=8", "wrong too-many-dice"),
    (ESCARGOT, SEVEN_LINES.replace("-9=4", "+9=22"), "near near"),
    (ask("escargot", grid=ONES), "+-x" + "x" * 11, "wrong sign-missing"),
    (ask("escargot", grid=ONES), "1+1=2;2-1=1;1:1=1;" + "1x1=1;" * 11, "right right"),
    (ask("escargot", grid=ONES), "1+1=2-1=1:1=1" + "x1=1" * 11, "right right"),
    (ask("escargot", grid=ONES, operations="+-"), "+-" * 7, "right right"),
    (ask("escargot", grid=ONES, operations="+-"), "+-" * 6 + "xx", "barred sign-barred"),
    (ask("escargot", grid=ONES), "--++:" + "x" * 9, "barred negative-step"),
    (GAPPED, "+*+-", "unreadable gap-count"),
    (GAPPED, "+" * 14, "wrong given-sign"),
]


@pytest.mark.parametrize(
    ("question", "text", "expected"), EXAMPLES, ids=[f"{each[0].game} {each[2]}" for each in EXAMPLES]
)
def test_each_verdict_has_its_reason_can_be_stored_and_is_explained_in_both_languages(question, text, expected):
    judgement = judge(question, text)
    assert f"{judgement.verdict} {judgement.reason}" == expected
    assert msgspec.json.decode(msgspec.json.encode(judgement), type=Judgement) == judgement
    assert explain(judgement).render("en") != explain(judgement).render("fr")


def test_the_examples_cover_every_reason():
    assert {expected.split()[1] for _, _, expected in EXAMPLES} | {"repeat"} == {*SENTENCES, *COMPOSED}


@pytest.mark.parametrize(
    ("question", "text", "french"),
    [
        (FIRST, "1+2=3x8=25", "3x8 fait 24, pas 25. C’est 5 × 5 qui fait 25."),
        (FIRST, "1+2+8", "Cela fait 11, pas 24. Pensais-tu au signe ×\u202f?"),
        (FIRST, "1+2=3x8=24", "Juste\u202f! (1 + 2) × 8 = 24"),
        (FIRST, "6x4", "6 × 4 = 24 utilise 2 dés, et il en faut exactement 3."),
        (ask("unique-1", 15), "9-(2-8)", "2 − 8 = −6 descend sous zéro. Chaque étape doit donner zéro ou plus."),
        (ask("escargot", grid=ONES), "+-" * 7, "Utilise chaque signe au moins une fois. Il te manque × et ÷."),
    ],
)
def test_an_explanation_names_the_step_or_the_numbers(question, text, french):
    assert explain(judge(question, text)).render("fr") == french


def test_a_judgement_shows_where():
    assert judge(FIRST, "(6-3)x8").cells == (8, 4, 0)
    assert judge(ask("unique-1", 12), "1+4+7").apart == (9, 15)
    assert judge(ask("suite"), "8+1").cells == (1,)
    assert judge(ask("appat", 1, dice=(4, 5, 8), cells=(3, 7, 11)), "5+4-8").cells == (7, 3, 11)
    assert judge(ESCARGOT, SEVEN_LINES).cells == SPIRAL[:15]
    assert judge(ESCARGOT, "8-5=3+4=7").cells == (2,)
    handed_back = refusal(judge(FIRST, "1+2)x8"))
    assert (handed_back.code, handed_back.where["place"]) == ("unreadable", [3, 4])


def test_repeats_follow_the_game_and_the_house_rule():
    sixes = ("(6+6)x2", "(6-2)x6", "2x(6+6)")
    assert verdicts(FIRST, *sixes) == "right right repeat"
    assert verdicts(ask("unique-1", 24, sameness="digits"), *sixes) == "right repeat repeat"
    assert verdicts(ask("calculator", 24, 14), *sixes, "6+6+2") == "right repeat repeat right"
    assert verdicts(ask("unique-2", 24, sameness="steps"), "6x4+0x9", "0x9+4x6", "6x4-0x9") == "right repeat right"
    assert verdicts(ESCARGOT, SEVEN_LINES, "-:x+-++-:++++-", "-:x+-+--:++++-") == "right repeat right"


def test_appat_tells_steps_apart_on_three_dice_only():
    answers = ("5+8-4", "5-4+8", "8+5-4", "5+8-4+0", "5-4+8+0")
    assert verdicts(ask("appat", 9, dice=(5, 8, 4, 0)), *answers) == "right right repeat right repeat"


def test_only_a_right_answer_can_be_repeated():
    assert verdicts(ask("unique-1", 15), "9-(2-8)", "8+9-2=16", "8+9-2") == "barred wrong right"
    assert verdicts(FIRST, "1+2x8=17", "1+2x8=17", "6x4", "6x4") == "near near wrong wrong"


def test_a_text_is_a_repeat_if_any_of_its_right_readings_is_one():
    assert verdicts(ask("unique-3", 24), "6x4", "6x4=24+0=24", "6x4+0") == "right repeat right"


def test_striking_out_an_answer_frees_its_repeat():
    _, *others = judge_answers(FIRST, ["3x4x2", "2x3x4", "4x3x2"])
    assert [judgement.verdict for judgement in with_repeats(others)] == ["right", "repeat"]


def supported(tray, digits, touch, base):
    def joined(cells):
        return touching(cells) if touch == "group" else all(b in NEIGHBOURS[a] for a, b in pairwise(cells))

    def choices(digits, taken):
        if not digits:
            yield taken
        for cell in range(16) if digits else ():
            if tray[cell] == digits[0] and cell not in taken:
                yield from choices(digits[1:], (*taken, cell))

    return [cells for cells in choices(digits, ()) if joined(cells) and base in (None, *cells)]


@pytest.mark.parametrize("touch", ["group", "path"])
@pytest.mark.parametrize("game", ["unique-3", "suite"])
def test_an_answer_stands_exactly_when_some_choice_of_cells_supports_it(game, touch):
    random, stood = Random(4), 0
    for _ in range(400):
        question = ask(game, grid="".join(random.choices("123456", k=16)), step=random.randint(1, 15), touch=touch)
        digits = random.sample(question.tray, random.randint(2, 5))
        judgement = judge(question, f"{'+'.join(map(str, digits))}={sum(digits)}")
        ways = supported(question.tray, digits, touch, question.step if game == "suite" else None)
        assert judgement.cells in ways if ways else judgement.verdict == "wrong"
        assert (judgement.verdict == "wrong") == (not ways)
        if judgement.apart:
            assert judgement.apart[1] not in NEIGHBOURS[judgement.apart[0]]
        stood += bool(ways)
    assert 20 < stood < 380


@pytest.mark.parametrize("form", FORMS)
def test_a_solution_is_right_however_it_is_written(form):
    random, tried = Random(5), 0
    while tried < 100:
        grid = "".join(random.choices("0123456789", k=16))
        expression = random_expression(random, random.sample([int(digit) for digit in grid[:5]], 5))
        values = [value_of(step) for step in operations_in(expression)]
        if all(isinstance(value, int) and value >= 0 for value in values):
            tried += 1
            question = ask("unique-3", values[-1], grid=grid)
            text = FORMS[form](expression)
            assert verdicts(question, FORMS["expression"](expression), text) == "right repeat", text


def test_written_order_matters_only_on_a_path():
    sums = ["+".join(order) for order in permutations("853")]
    assert {judge(ask("unique-1", 16, grid="8530/0000/0000/0000"), text).verdict for text in sums} == {"right"}
    on_a_path = ask("unique-1", 16, grid="8530/0000/0000/0000", touch="path")
    assert [text for text in sums if judge(on_a_path, text).verdict == "right"] == ["8+5+3", "3+5+8"]
