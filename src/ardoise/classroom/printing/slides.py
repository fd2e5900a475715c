"""16:9 slides: each puzzle, then its solutions with their dice lit."""

from collections.abc import Sequence
from typing import Final

from ardoise.classroom.printing.frames import frame
from ardoise.classroom.printing.typesetting import Document, Printed, Proofreader, require_few_enough
from ardoise.engine.setup import Kit, Year
from ardoise.games.codes import read_code
from ardoise.locale import Language, _, ngettext

ON_A_SLIDE: Final = 6
SHOWN: Final = 3


def slides(
    title: str,
    codes: Sequence[str],
    *,
    kit: Kit,
    lang: Language = "en",
    labels: Sequence[str] = (),
    public_url: str | None = None,
    year: Year | None = None,
) -> Printed:
    """`labels[n]` heads the n-th puzzle, in place of its number."""
    require_few_enough(len(codes))
    proofread = Proofreader()
    heading = proofread(title) or _("Mental arithmetic")
    frames, pages = [], list[dict[str, object]]()
    for number, opened in enumerate([read_code(code, year=year) for code in codes]):
        label = proofread(labels[number]) if number < len(labels) else ""
        frames.append(shown := frame(opened, label or _("Puzzle {number}", number=number + 1), kit, SHOWN, public_url))
        ways = shown.key.ways if shown.key else ()
        pages.append({"frame": number, "ways": None})
        pages += [
            {"frame": number, "ways": ways[start : start + ON_A_SLIDE]}
            for start in range(0, len(ways) or 1, ON_A_SLIDE)
        ]
    words = {"count": ngettext("{count} puzzle", "{count} puzzles", len(codes)), "key": _("Answer key")}
    data = {"title": heading, "words": words, "frames": frames, "pages": pages}
    return Document("slides", data, lang, proofread.notices).printed()
