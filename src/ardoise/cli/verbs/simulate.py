"""`ardoise simulate`: whole matches between bots."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout

from ardoise.api.results import Simulation
from ardoise.api.simulation import simulate
from ardoise.cli import flags
from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.engine.setup import BOT_LEVELS, BOT_NAMES
from ardoise.games import REGISTRY, find_box
from ardoise.locale import Message, _, ngettext
from ardoise.puzzles.verbs import read_game

GAMES = 100


def run(given: Arguments, out: Output) -> int:
    game, games = read_game(flags.game(given)), flags.count(given, "games")
    games = GAMES if games is None else games
    # What a user's bot prints must not end up in the JSON.
    with out.progress(_("Playing the matches"), games) as advance, redirect_stdout(sys.stderr):
        result = simulate(
            game,
            games=games,
            players=flags.count(given, "players"),
            bots=given.all("bot"),
            level=given.get("level"),
            year=given.get("year"),
            rules=flags.house_rules(given),
            code=given.get("code"),
            seed=given.get("seed"),
            kit=given.get("kit"),
            on_match=lambda _match: advance(),
        )
    if out.as_json:
        out.json(result)
    else:
        _show(result, out)
    return 0


def _show(result: Simulation, out: Output) -> None:
    from ardoise.cli.drawing import table

    columns = _columns(result, out)
    rows = zip(*(cells for _heading, cells in columns), strict=True)
    out.show(
        table([out(heading) for heading, _cells in columns], rows, numeric=range(2, len(columns))),
        "",
        " ".join(map(out, _summary(result))),
        out(_("To play the same matches again: --seed {seed}", seed=result["seed"])),
    )


def _columns(result: Simulation, out: Output) -> list[tuple[Message, list[str]]]:
    from ardoise.cli.drawing import number

    games = result["games"]
    columns = [
        (_("Seat"), [str(seat) for seat, _bot in enumerate(result["bots"], 1)]),
        (_("Bot"), [out(BOT_NAMES[bot]) if bot in BOT_NAMES else bot for bot in result["bots"]]),
        (
            _("Wins"),
            [out(_("{count} ({share}%)", count=wins, share=round(100 * wins / games))) for wins in result["wins"]],
        ),
        (_("Mean score"), [number(score, out.lang) for score in result["mean_scores"]]),
        (_("Best score"), [number(score) for score in result["best_scores"]]),
    ]
    if heading := find_box(result["game"]).zero_scores:
        columns.append((heading, [number(count) for count in result["zero_scores"]]))
    if any(result["refused"]):
        columns.append((_("Refused moves"), [number(count) for count in result["refused"]]))
    return columns


def _summary(result: Simulation) -> Iterator[Message]:
    finished, games = result["finished"], result["games"]
    yield ngettext(
        "{count} match finished out of {games}.", "{count} matches finished out of {games}.", finished, games=games
    )
    if result["mean_seconds"] is not None:
        minutes, seconds = divmod(round(result["mean_seconds"]), 60)
        yield _("A match lasts {minutes} min {seconds} s on average.", minutes=minutes, seconds=seconds)


VERB = Verb(
    "simulate",
    _("Let bots play whole matches, on a simulated clock."),
    run=run,
    usage="GAME",
    choices=tuple(REGISTRY),
    flags=[
        Flag("games", "N", _("How many matches to play; {games} by default.", games=GAMES)),
        flags.PLAYERS,
        Flag(
            "bot",
            "BOT",
            _("beginner, regular, expert or module:Class. Once for all seats, or once for each."),
            repeats=True,
            choices=BOT_LEVELS,
        ),
        flags.LEVEL,
        flags.YEAR,
        flags.SEED,
        flags.CODE,
        flags.RULE,
        flags.KIT,
    ],
)
