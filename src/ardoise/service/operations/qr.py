"""The QR code that leads to a room."""

from ardoise.classroom.printing.qr import qr_code
from ardoise.engine.refusal import Refusal
from ardoise.locale import _
from ardoise.service.context import Context
from ardoise.service.operations import SVG
from ardoise.service.replies import File
from ardoise.service.room_access import enter_room, join_url


async def join_qr(context: Context, code: str) -> File:
    link = join_url(context, (await enter_room(context, code)).state)
    if link is None:
        raise Refusal("not-found", _("Other devices cannot reach this room."))
    return File(await context.work(qr_svg, link), SVG)


def qr_svg(link: str) -> bytes:
    return qr_code(link).svg.encode()
