"""The puzzle of a dice game, as a `--batch` line gives it."""

from ardoise.engine.query import Query
from ardoise.engine.refusal import Refusal
from ardoise.games.dice.enigma.solving import read_given
from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.rules import HIGHEST_TARGET, check_hand, dice_rules
from ardoise.games.dice.tray import CENTRE, SOLO_HAND, Tray, read_any_grid, read_grid
from ardoise.locale import _


def read_question(game: str, query: Query) -> Question:
    rules = dice_rules(game, query.rules)
    if game == "appat":
        tray = () if query.grid is None else read_grid(query.grid)
        dice, cells = _hand(query, tray)
        baits = query.targets or tuple(tray[cell] for cell in CENTRE if tray)
        return Question(game=game, rules=rules, tray=tray, targets=_targets(baits), dice=dice, cells=cells)
    if query.grid is None:
        raise Refusal("no-grid", _("This game needs a grid of 16 digits, such as 8534/3125/6498/2607."))
    tray = read_any_grid(query.grid) if rules.dice else read_grid(query.grid)
    if game == "zero" and any(query.targets):
        raise Refusal("bad-target", _("In Égalité zéro the only target is 0."))
    targets = () if game in ("suite", "escargot") else (0,) if game == "zero" else _targets(query.targets)
    # With `hint`, the signs of an ordinary Escargot are the player's own so far.
    is_enigma = rules.enigma or (game == "escargot" and query.signs and not query.hint)
    return Question(
        game=game, rules=rules, tray=tray, targets=targets, given=read_given(query.signs) if is_enigma else ""
    )


def _targets(given: tuple[int, ...]) -> tuple[int, ...]:
    if not given:
        raise Refusal("no-target", _("This game needs a target."))
    for target in given:
        if not 0 <= target <= HIGHEST_TARGET:
            raise Refusal("bad-target", _("A target goes from 0 to 999, and {target} does not.", target=target))
    return tuple(dict.fromkeys(given))


def _hand(query: Query, tray: Tray) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The dice, and their cells if they are those of a player alone with this tray."""
    alone = tuple(tray[cell] for cell in SOLO_HAND if tray)
    dice = tuple(check_hand(query.dice or alone))
    return dice, SOLO_HAND if dice == alone else ()
