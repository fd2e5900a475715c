"""How to play Math Boggle with no box and no screen."""

from collections.abc import Iterator

from ardoise.games import find_game
from ardoise.games.dice.presentation.instructions import INSTRUCTIONS
from ardoise.games.dice.rules import HUNTS
from ardoise.games.dice.tray import CELLS, CENTRE, OUTER, SIDE
from ardoise.games.presentation.cutouts import HowToPlay, Topic, usual
from ardoise.games.presentation.picture import Picture
from ardoise.locale import Message, _

EXAMPLE = tuple("8534312564982607")


def pages() -> Iterator[HowToPlay]:
    yield HowToPlay(_("The rules"), _("Five games with a target, for one player or more."), list(_hunts()))
    yield HowToPlay(_("The rules"), _("Three more games on the same dice."), list(_others()))


def _hunts() -> Iterator[Topic]:
    yield Topic(
        _("A calculation"),
        [
            _("Join dice with + − × ÷ and brackets, each die once. Two dice never make a two-digit number."),
            _("The dice form one group, touching by a side or a corner. Every step gives a whole number, 0 or more."),
        ],
        [
            _example((0, 4, 8), _("(6 − 3) × 8 = 24: the dice touch.")),
            _example((0, 2, 5), _("8 × 3 × 1 = 24: a corner is enough.")),
            _example((3, 8, 14), _("6 × 4 + 0 is wrong with these dice: they are apart.")),
        ],
    )
    yield Topic(
        _("A round"),
        [
            _("The leader shakes the dice, sets the target and starts the clock. Players lead in turn."),
            _("Everybody writes in secret for {seconds} seconds.", seconds=usual("unique-1", "seconds")),
        ],
    )
    yield Topic(
        _("Scoring"),
        [
            _("A right answer earns 2 points and a wrong one costs 4. The same solution counts once."),
            _("If nobody makes the target, the nearest answers earn 2 points."),
            _("The round’s best total earns 10 more points, or 3 each if it is shared."),
            _("The first to reach {goal} points wins.", goal=usual("unique-1", "goal")),
        ],
    )
    targets = {
        "unique-1": _("The target has two digits."),
        "unique-2": _("The target has two digits."),
        "unique-3": _("The target has three digits."),
        "calculator": _("Each player rolls a target of two digits, and all may make any of them."),
    }
    for game in HUNTS:
        yield Topic(find_game(game).card.title, [*filter(None, [targets.get(game)]), INSTRUCTIONS[game]])


def _others() -> Iterator[Topic]:
    yield Topic(
        find_game("suite").card.title,
        [
            _("Start from the top left die. If it shows 8, make 9 with the second die, 10 with the third, and so on."),
            _("Each step takes that die and at least one more, all touching."),
            _("After {seconds} seconds, the longest unbroken sequence wins.", seconds=usual("suite", "seconds")),
        ],
    )
    yield Topic(
        find_game("appat").card.title,
        [
            _("The four dice in the centre are the baits. The twelve around them are the players’ hands, as shown."),
            _(
                "A turn lasts {seconds} seconds. Make baits with three or more of your dice, which need not touch.",
                seconds=usual("appat", "seconds"),
            ),
            _("Each different calculation earns 1 point. After each turn, tip every outer die to a new face."),
            _("After six turns, the best total earns 5 more points, and all the dice are shaken again."),
            _("The first to reach {goal} points wins.", goal=usual("appat", "goal")),
        ],
        [_hands(players) for players in (2, 3, 4)],
    )
    yield Topic(
        find_game("escargot").card.title,
        [
            _("Follow the spiral from the top left die. Put a sign before each die, and calculate as you go."),
            _("The first fifteen dice must land on the sixteenth, with each of + − × ÷ used at least once."),
            _("The first right solution within {seconds} seconds wins.", seconds=usual("escargot", "seconds")),
            _("Over several rounds, the places earn 10, 8, 6, 4 and 2 points."),
        ],
    )


def _example(lit: tuple[int, ...], caption: Message) -> Picture:
    return Picture("tray", EXAMPLE, SIDE, caption, lit)


def _hands(players: int) -> Picture:
    """A letter for each player's dice, around the baits."""
    owners = {cell: "ABCD"[place * players // len(OUTER)] for place, cell in enumerate(OUTER)}
    caption = _("{count} at the table", count=players)
    return Picture("tray", tuple(owners.get(cell, "") for cell in CELLS), SIDE, caption, lit=CENTRE)
