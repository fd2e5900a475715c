"""Verdicts and scores in words."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ardoise.arithmetic.expression import Exact
from ardoise.arithmetic.printer import write_value
from ardoise.arithmetic.signs import printed
from ardoise.engine.setup import TileSet
from ardoise.games.echec.grid import Grid
from ardoise.games.echec.lines import HOLDS, Reason, judge_line, relations_of, sides_of, work_out
from ardoise.games.echec.referee import Line
from ardoise.games.echec.rules import HouseRules
from ardoise.games.echec.scoring import Score, wrong_costs
from ardoise.games.echec.tiles import DIGITS, OPERATORS, points_of, printed_tiles
from ardoise.locale import Message, _, ngettext

_PLAIN: dict[Reason, Message] = {
    "true": _("This line is true."),
    "misplaced-sign": _("Each sign needs a number on both sides."),
    "no-relation": _("This line needs =, < or >."),
    "leading-zero": _("A number does not start with 0."),
    "long-number": _("A number has three digits at most."),
    "no-equation": _("This line needs a calculation."),
    "division-by-zero": _("Nothing can be divided by 0."),
    "zero-product": _("In this game, × and ÷ do not go with 0."),
    "apart": _("This line must cross the others."),
}


class Verdict(Struct, frozen=True):
    cells: tuple[int, ...]
    faces: str
    text: str
    true: bool
    reads: bool
    reason: Reason
    message: Message


class TallyRow(Struct, frozen=True):
    """One row of the sum that makes a score."""

    label: Message
    points: int
    working: str = ""
    """What each tile costs, as a sum."""


def verdict_on(line: Line, rules: HouseRules) -> Verdict:
    return Verdict(line.cells, line.faces, printed(line.faces), line.true, line.reads, line.reason, why(line, rules))


def why(line: Line, rules: HouseRules) -> Message:
    match line.reason:
        case "false":
            return _why_false(line.faces, rules)
        case "barred-sign":
            sign = next(face for face in line.faces if face in OPERATORS and face not in rules.operations)
            return _("This game is played without {sign}.", sign=printed(sign))
        case "long-comparison":
            return _("A line with < or > has {count} digits at most.", count=rules.longest_comparison)
        case "too-few-signs":
            return _("With this handicap, a line needs {count} signs or more.", count=rules.handicap)
        case "bare-side":
            return _("Here, each side needs a calculation, as in 2 + 4 = 5 + 1.")
        case "too-many-comparisons":
            return ngettext(
                "Only {count} line may have < or >.", "Only {count} lines may have < or >.", rules.comparisons
            )
    return _PLAIN[line.reason]


def spaced(faces: str) -> str:
    """
    >>> spaced("12-7=5")
    '12 − 7 = 5'
    """
    return "".join(face if face in DIGITS else f" {printed(face)} " for face in faces).strip()


def tally(score: Score, grid: Grid, rules: HouseRules, kit: TileSet) -> tuple[TallyRow, ...]:
    items = []
    if score.unlaid:
        tiles = " ".join(printed_tiles(score.unlaid))
        working = " + ".join(str(points_of(tile, kit)) for tile in score.unlaid)
        items.append(TallyRow(_("Not laid: {tiles}", tiles=tiles), score.unlaid_points, working))
    if score.wrong:
        label = _("Tiles in wrong lines, doubled for the call") if score.doubled else _("Tiles in wrong lines")
        working = " + ".join(map(str, wrong_costs(grid, score.lines, rules, kit)))
        items.append(TallyRow(label, score.wrong_points, f"({working}) × 2" if score.doubled else working))
    if score.card_bonus:
        items.append(TallyRow(_("Bonus card"), -score.card_bonus))
    if score.squares_bonus:
        items.append(TallyRow(_("{count} coloured squares covered", count=score.covered), -score.squares_bonus))
    return tuple(items)


def _why_false(faces: str, rules: HouseRules) -> Message:
    sides = [(side, work_out(side, rules.precedence)[0]) for side in sides_of(faces)]
    relation, left, right = next(
        (relation, left, right)
        for relation, (left, right) in zip(relations_of(faces), pairwise(sides), strict=True)
        if not HOLDS[relation](left[1], right[1])
    )
    if relation == "=" and left[0].isdigit() and not right[0].isdigit():
        left, right = right, left
    message = _mismatch(relation, left, right)
    other_order = replace(rules, precedence="left-to-right" if rules.precedence == "usual" else "usual")
    if judge_line(faces, other_order) != "true":
        return message
    if rules.precedence == "usual":
        return _("× and ÷ come first. {mismatch}", mismatch=message)
    return _("This game counts from left to right. {mismatch}", mismatch=message)


def _mismatch(relation: str, left: tuple[str, Exact], right: tuple[str, Exact]) -> Message:
    values = {"left": write_value(left[1]), "right": write_value(right[1])}
    if relation == "<":
        return _("{left} is not less than {right}.", **values)
    if relation == ">":
        return _("{left} is not more than {right}.", **values)
    if left[0].isdigit():
        return _("{left} is not equal to {right}.", **values)
    if right[0].isdigit():
        return _("{side} makes {left}, not {right}.", side=spaced(left[0]), **values)
    return _("{side} makes {left}, but {other} makes {right}.", side=spaced(left[0]), other=spaced(right[0]), **values)
