"""An answer made by tapping is judged on the dice that were tapped."""

from msgspec.structs import replace

from ardoise.arithmetic.budget import Budget
from ardoise.arithmetic.limits import MOST_WORK
from ardoise.arithmetic.reader import LONGEST_QUOTE
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.referee.dice_used import DiceFault, place_dice
from ardoise.games.dice.referee.explain import explain
from ardoise.games.dice.referee.judgement import Judgement, Question
from ardoise.games.dice.referee.judging import judge
from ardoise.locale import _


def judge_tapped(question: Question, text: str, cells: tuple[int, ...]) -> Judgement:
    """As `judge`, but a slip of the finger is no mistake: dice that cannot go together raise a `Refusal`.

    With no cells, the answer was typed. An Escargot leaves no choice of dice.
    """
    if not cells or question.game == "escargot":
        return judge(question, text)
    own = question.cells if question.game == "appat" else range(len(question.tray))
    if len(set(cells)) < len(cells) or any(cell not in own for cell in cells):
        raise Refusal("bad-cells", _("Tap your own dice, each at most once."), reason="not-yours", cells=[], apart=[])
    question = replace(question, tapped=cells)
    try:
        place_dice(question, [question.tray[cell] for cell in cells], Budget(MOST_WORK))
    except DiceFault as fault:
        slip = Judgement(
            verdict="wrong",
            reason=fault.reason,
            form=text.strip()[:LONGEST_QUOTE],
            cells=fault.cells,
            apart=fault.apart,
            details=fault.details,
        )
        raise _handed_back(slip) from None
    judgement = judge(question, text)
    if judgement.reason == "not-tapped":
        raise _handed_back(judgement)
    return replace(judgement, cells=cells)


def _handed_back(fault: Judgement) -> Refusal:
    return Refusal("bad-cells", explain(fault), reason=fault.reason, cells=list(fault.cells), apart=list(fault.apart))
