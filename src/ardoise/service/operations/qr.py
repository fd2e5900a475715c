"""QR codes, always dark on white: many cameras read nothing else."""

from io import BytesIO

import segno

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
    picture = BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", border=3, omitsize=True, xmldecl=False)
    return picture.getvalue()
