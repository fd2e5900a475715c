"""`ardoise deal`: a new puzzle and its code."""

from ardoise.cli import flags
from ardoise.cli.output import Output, level_name
from ardoise.cli.verb import Arguments, Verb
from ardoise.games import REGISTRY, find_box, find_game
from ardoise.locale import _
from ardoise.puzzles.dealing import deal
from ardoise.puzzles.dealt import Dealt
from ardoise.puzzles.verbs import read_game


def run(given: Arguments, out: Output) -> int:
    players = flags.count(given, "players")
    dealt = deal(
        read_game(flags.game(given)),
        level=given.get("level"),
        year=given.get("year"),
        seed=given.get("seed"),
        players=1 if players is None else players,
        rules=flags.house_rules(given),
        kit=flags.kit(given),
    )
    if out.as_json:
        out.json(dealt)
    else:
        show_dealt(dealt, out)
    return 0


def show_dealt(dealt: Dealt, out: Output) -> None:
    from ardoise.cli import drawing

    card = find_game(dealt["game"]).card
    figure = find_box(card.id).terminal().show_dealt(dealt)
    changed = [
        f"{option.name}={str(dealt['rules'][option.name]).lower()}"
        for option in card.options
        if dealt["rules"][option.name] != option.default
    ]
    out.show(
        drawing.beside(
            drawing.panel(figure.picture),
            f"{out(card.title)} ({out(level_name(card, dealt['level'])).lower()})",
            *(drawing.text(line, out.lang) for line in figure.lines),
            out(_("House rules: {rules}", rules=", ".join(changed))) if changed else "",
        )
    )
    print(out(_("Code: {code}", code=dealt["code"])))  # unwrapped, to be copied whole


VERB = Verb(
    "deal",
    _("Deal a new puzzle, with its code."),
    run=run,
    usage="GAME",
    choices=tuple(REGISTRY),
    flags=[flags.LEVEL, flags.YEAR, flags.SEED, flags.PLAYERS, flags.ENIGMA, flags.RULE, flags.KIT],
)
