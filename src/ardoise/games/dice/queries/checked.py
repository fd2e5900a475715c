"""What `check` gives for a dice game."""

from typing import TypedDict

from msgspec import Struct


class Judged(TypedDict):
    input: str
    verdict: str
    reason: str
    message: str
    points: int
    form: str | None
    value: int | str | None
    """A value that is no whole number is a text, such as `9/2`."""
    target: int | None
    cells: list[int]
    apart: list[int]
    place: list[int] | None


class Checked(Struct, frozen=True):
    answers: list[Judged]
    points: int

    @property
    def all_right(self) -> bool:
        return all(answer["verdict"] == "right" for answer in self.answers)
