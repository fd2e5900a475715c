"""A class's cards and its key, on paper."""

from ardoise.classroom.classes.addresses import home_address, link_start
from ardoise.classroom.classes.cards import read_key
from ardoise.classroom.classes.pupils import pupils_of
from ardoise.classroom.printing.cards import Holder, pupil_cards, teacher_key
from ardoise.classroom.printing.typesetting import Paper
from ardoise.engine.refusal import Refusal
from ardoise.locale import Language, _
from ardoise.service.context import Context, Request
from ardoise.service.pdfs import as_pdf
from ardoise.service.replies import File
from ardoise.store.rights import unknown_player


class KeyPage(Request, frozen=True):
    key: str
    paper: Paper = "a4"


async def print_cards(context: Context, class_id: str, pupil: str | None = None, paper: Paper = "a4") -> File:
    """Every pupil's card, or that of one."""
    taught = await context.taught(class_id)
    listed = await context.rooms.read(pupils_of, class_id)
    holders = [
        Holder(number, each.label, each.year, each.card)
        for number, each in enumerate(listed, 1)
        if pupil in (None, each.id)
    ]
    if not holders:
        raise unknown_player() if pupil else Refusal("no-pupils", _("This class has no pupils yet."))
    own = context.resources.public_url
    home = home_address(taught.site, own)
    return await context.typeset(_cards, taught.name, holders, home, link_start(own), paper, context.lang)


async def print_key(context: Context, class_id: str, body: KeyPage) -> File:
    """Only a hash of the key is kept, so the request brings it."""
    taught = await context.taught(class_id)
    return await context.typeset(
        _key, taught.name, read_key(body.key), link_start(context.resources.public_url), body.paper, context.lang
    )


def _cards(
    name: str, holders: list[Holder], home: str | None, school: str | None, paper: Paper, lang: Language
) -> File:
    return as_pdf(pupil_cards(name, holders, home, school, paper, lang), "cards.pdf")


def _key(name: str, key: str, address: str | None, paper: Paper, lang: Language) -> File:
    return as_pdf(teacher_key(name, key, address, paper, lang), "key.pdf")
