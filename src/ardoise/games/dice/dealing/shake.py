"""Throwing the kit's dice."""

from ardoise.engine.chance import Chance
from ardoise.engine.setup import Kit
from ardoise.games.dice.tray import Tray

Die = tuple[int, ...]
"""Six faces; `n` and `5 - n` are opposite."""
FACES = range(6)


def shake(kit: Kit, chance: Chance) -> list[tuple[Die, int]]:
    """For each cell, the die that fell there and which of its faces is up."""
    return [(die, chance.pick(FACES)) for die in chance.shuffled(kit.dice)]


def shaken_tray(kit: Kit, chance: Chance) -> Tray:
    return tuple(die[face] for die, face in shake(kit, chance))


def tray_among(digits: range, kit: Kit, chance: Chance) -> Tray:
    """A die that shows none of these digits is turned to one, if it bears any."""
    return tuple(
        die[face] if die[face] in digits else chance.pick([digit for digit in die if digit in digits] or die)
        for die, face in shake(kit, chance)
    )


def tipping(face: int, chance: Chance) -> tuple[int, ...]:
    """All six faces, starting with `face`, each a quarter turn from the one before."""
    while True:
        faces = (face, *chance.shuffled(other for other in FACES if other != face))
        if all(faces[turn] + faces[turn + 1] != FACES[-1] for turn in FACES[:-1]):
            return faces


def roll_target(kit: Kit, digits: int, chance: Chance) -> int:
    """One die, picked at random, is rolled once for each digit."""
    die = chance.pick(kit.dice)
    return sum(chance.pick(die) * 10**place for place in range(digits))
