"""The stages, as `stages.toml` describes them."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from ardoise.engine.options import Rules
from ardoise.engine.refusal import not_found
from ardoise.engine.setup import BotLevel, Level, Year
from ardoise.games import PRACTICE_GAME

STAGE = "stage:"
"""What `Plan.part_of` starts with."""
Kind = Literal["puzzles", "round", "match"]


class StageSpec(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    skill: str | None = None
    forces: str | None = None
    game: str = ""
    level: Level | None = None
    rules: Rules = {}
    bot: BotLevel | None = None
    aim: int = 0
    short: bool = False


class StagesFile(Struct, frozen=True, forbid_unknown_fields=True):
    puzzles: int
    years: dict[Year, list[StageSpec]]


class Stage(StageSpec, frozen=True, kw_only=True):
    """Its game, rules and aim are filled in."""

    year: Year
    number: int
    kind: Kind

    @property
    def name(self) -> str:
        return f"{STAGE}{self.year}-{self.number}"

    def stars(self, unaided: int) -> int:
        """For a stage that was finished with so many answers right at the first try, with no hint."""
        return 1 + (3 * unaided >= 2 * self.aim) + (unaided >= self.aim)


@cache
def spirals() -> dict[Year, list[Stage]]:
    text = Path(__file__).with_name("stages.toml").read_text(encoding="utf-8")
    file = msgspec.convert(tomllib.loads(text), StagesFile)
    return {
        year: [_stage(file, year, number, line) for number, line in enumerate(lines, 1)]
        for year, lines in file.years.items()
    }


@cache
def stages() -> dict[str, Stage]:
    """By name, from the first of CP to the last of 5e."""
    return {stage.name: stage for spiral in spirals().values() for stage in spiral}


def find_stage(name: str | None) -> Stage:
    if name not in stages():
        raise not_found()
    return stages()[name]


def _stage(file: StagesFile, year: Year, number: int, line: StageSpec) -> Stage:
    stage = Stage(**asdict(line), year=year, number=number, kind="match" if line.bot else "round")
    if line.game:
        return stage
    rules: Rules = {"skill": line.forces or line.skill or "", "rounds": file.puzzles}
    return replace(stage, kind="puzzles", game=PRACTICE_GAME, rules=rules, aim=file.puzzles)
