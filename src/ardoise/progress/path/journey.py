"""How far a player has come. Nothing of it is stored: it is worked out from their answers, results and rooms."""

from msgspec import Struct
from sqlalchemy import Connection

from ardoise.engine.setup import YEARS, Year
from ardoise.games import find_game
from ardoise.learning.facts import Fact
from ardoise.learning.skills import SKILLS
from ardoise.locale import Message
from ardoise.progress.path.stages import STAGE, Kind, Stage, spirals, stages
from ardoise.progress.runs import latest_rooms
from ardoise.rooms.room import Room
from ardoise.store import answers, runs
from ardoise.store.players import Player


class Stone(Struct, kw_only=True):
    """A stage, as one player's map shows it."""

    year: Year
    number: int
    kind: Kind
    game: str
    title: Message
    line: Message
    badge: str | None
    stars: int
    """The most that it has ever earned, or 0 until it is finished."""
    open: bool
    begun: bool
    """It was left halfway, and will resume."""


class Spiral(Struct, kw_only=True):
    year: Year
    stones: list[Stone]
    next: Stone
    """What Continue plays. It may be in another year."""
    stars: int
    """Of all years."""


class StageSoFar(Struct, kw_only=True):
    """How one room's stage is going, or how it went."""

    stone: Stone
    aim: int
    short: bool
    right: int
    unaided: int
    stars: int
    """Earned in this room: 0 until the end, and then too if nothing was answered."""
    finest: list[str]
    """The steps of the player's own right answer with the most steps, then the largest numbers."""
    following: Stone | None


class Journey:
    def __init__(self, connection: Connection, player: Player | None) -> None:
        self._year = player.year if player else None
        self._stars: dict[str, int] = {}
        self._rooms = latest_rooms(connection, player.id, STAGE) if player else {}
        for name, unaided in runs.best_finished(connection, player.id, STAGE).items() if player else ():
            if name in stages():  # an imported file may name any
                self._stars[name] = stages()[name].stars(unaided)

    def is_open(self, stage: Stage) -> bool:
        """Finishing a stage opens the next, and every year's first is open."""
        own = spirals()[stage.year]
        return stage.number == 1 or any(each.name in self._stars for each in own[stage.number - 2 :])

    def stone(self, stage: Stage) -> Stone:
        skill, card = SKILLS.get(stage.skill or ""), find_game(stage.game).card
        return Stone(
            year=stage.year,
            number=stage.number,
            kind=stage.kind,
            game=stage.game,
            title=skill.title if skill else card.title,
            line=skill.method if skill else card.line,
            badge=skill.badge if skill else None,
            stars=self._stars.get(stage.name, 0),
            open=self.is_open(stage),
            begun=self._rooms.get(stage.name) is not None,
        )

    def spiral(self, year: Year | None) -> Spiral:
        """By default, that of the next stage."""
        following = self._next()
        year = year or following.year
        stones = [self.stone(stage) for stage in spirals()[year]]
        return Spiral(year=year, stones=stones, next=self.stone(following), stars=sum(self._stars.values()))

    def _next(self) -> Stage:
        """The stage that was just left halfway, else the first to finish from the player's year on, else their
        poorest. A player with no year stays in the one that they last played."""
        played = [stages()[name] for name in (*self._rooms, *reversed(self._stars)) if name in stages()]
        year = self._year or (played[0].year if played else YEARS[0])
        ahead = [stage for each in YEARS[YEARS.index(year) :] for stage in spirals()[each]]
        if played and played[0] in ahead and self._rooms.get(played[0].name):
            return played[0]
        unfinished = (stage for stage in ahead if stage.name not in self._stars)
        return next(unfinished, None) or min(ahead, key=lambda stage: self._stars[stage.name])


def stage_so_far(connection: Connection, room: Room, stage: Stage, player: Player) -> StageSoFar:
    journey = Journey(connection, player)
    given = [answer.attempt for answer in answers.of_player(connection, player.id, source=room.match)]
    own = [each for each in given if each.is_unaided]
    finest = max((each.facts for each in own), key=_weight, default=())
    order = list(stages().values())
    return StageSoFar(
        stone=journey.stone(stage),
        aim=stage.aim,
        short=stage.short,
        right=sum(each.right for each in given),
        unaided=len(own),
        stars=stage.stars(len(own)) if given and room.status == "finished" else 0,
        finest=[fact.equation for fact in finest],
        following=next(map(journey.stone, order[order.index(stage) + 1 :]), None),
    )


def _weight(facts: tuple[Fact, ...]) -> tuple[int, int]:
    return len(facts), sum(fact.left + fact.right for fact in facts)
