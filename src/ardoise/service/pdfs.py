"""A document as a reply. It typesets, so it runs inside `context.typeset`."""

from ardoise.classroom.printing.typesetting import Document
from ardoise.service.operations import PDF
from ardoise.service.replies import File


def as_pdf(document: Document, name: str) -> File:
    return File(document.printed().pdf, PDF, name, len(document.notices))
