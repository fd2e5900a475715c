"""16:9 slides: each puzzle, then its solutions with their dice lit."""

from collections.abc import Sequence
from typing import Any, Final

from ardoise.classroom.printing.cards import card
from ardoise.classroom.printing.typesetting import Document, Printed, Proofreader, require_few_enough
from ardoise.classroom.worked import pose, work_out
from ardoise.engine.setup import Kit
from ardoise.locale import Language, _, ngettext

ON_A_SLIDE: Final = 6
SHOWN: Final = {"escargot": 1, "calculator": 6}
USUALLY_SHOWN: Final = 3


def slides(title: str, codes: Sequence[str], *, kit: Kit, lang: Language = "en", labels: Sequence[str] = ()) -> Printed:
    """`labels[n]` heads the n-th puzzle, in place of its number."""
    require_few_enough(len(codes))
    proofread = Proofreader()
    heading = proofread(title) or _("Mental arithmetic")
    cards, pages = [], list[dict[str, Any]]()
    for number, posed in enumerate([pose(code) for code in codes]):
        worked = work_out(posed.code, kit, SHOWN.get(posed.game, USUALLY_SHOWN))
        label = proofread(labels[number]) if number < len(labels) else ""
        cards.append(card(worked, label or _("Puzzle {number}", number=number + 1)))
        pages.append({"card": number, "answers": None})
        pages += [
            {"card": number, "answers": worked.solutions[start : start + ON_A_SLIDE]}
            for start in range(0, len(worked.solutions) or 1, ON_A_SLIDE)
        ]
    words = {"count": ngettext("{count} puzzle", "{count} puzzles", len(codes)), "key": _("Answer key")}
    data = {"title": heading, "words": words, "cards": cards, "pages": pages}
    return Document("slides", data, lang, proofread.notices).printed()
