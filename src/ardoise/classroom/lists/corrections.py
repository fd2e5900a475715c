"""What a teacher may say in place of a guess, and what a table is read for."""

import re
from collections.abc import Callable
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from ardoise.engine.refusal import Refusal
from ardoise.locale import Message, _, listing

ColumnRole = Literal["name", "answer", "version", "number", "code", "dice", "year", "ignored"]
RowRole = Literal["pupil", "absent", "header", "ignored"]
Layout = Literal["rows", "columns", "cells", "blocks"]
"""A pupil in each row, in each column or in each cell; or lists side by side."""

ROLE = re.compile(rf"({'|'.join(get_args(ColumnRole))})|answer:([1-9][0-9]{{0,2}})")


class Corrections(Struct, frozen=True, forbid_unknown_fields=True):
    encoding: str | None = None
    tab: str | None = None
    """A workbook's sheet, or an archive's file."""
    layout: Layout | None = None
    columns: dict[str, str] = {}
    """A role by letter or by heading. `answer:2` is for the answers to puzzle 2."""
    rows: dict[int, RowRole] = {}
    split: tuple[str, ...] = ()
    """Names that several pupils share."""
    merge: tuple[str, ...] = ()
    """Names that are one pupil wherever they stand."""


class Wanted(Struct, frozen=True):
    """What is known of the answers in a table. A class list is read without."""

    is_right: Callable[[str], bool]
    """Whether a text answers one of the puzzles."""
    versions: int = 1


def read_corrections(given: object, encoding: str | None = None) -> Corrections:
    try:
        builtins = msgspec.to_builtins(given or {}, str_keys=True)
        corrections = msgspec.convert(builtins, Corrections, str_keys=True)
    except (msgspec.ValidationError, TypeError) as error:
        message = _(
            "A correction cannot be read ({cause}). A row is {rows}; a layout is {layouts}.",
            cause=str(error)[:120],
            rows="|".join(get_args(RowRole)),
            layouts="|".join(get_args(Layout)),
        )
        raise bad_correction(message) from None
    return msgspec.structs.replace(corrections, encoding=encoding or corrections.encoding)


def read_role(given: str) -> tuple[ColumnRole, int]:
    """With the number of its puzzle, or 0."""
    if not (found := ROLE.fullmatch(given)):
        roles = listing([*get_args(ColumnRole), "answer:2"])
        raise bad_correction(_("“{given}” is no role. The roles are {roles}.", given=given[:40], roles=roles))
    return msgspec.convert(found[1] or "answer", ColumnRole), int(found[2] or 0)


def bad_correction(message: Message) -> Refusal:
    return Refusal("bad-correction", message)
