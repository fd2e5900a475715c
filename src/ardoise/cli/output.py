"""Where a verb's results go: JSON for scripts, or drawings for people, on any console."""

import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import LEVEL_NAMES
from ardoise.locale import Language, Message, _

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

    from ardoise.engine.game import Card

STAND_INS = {
    "−": "-",
    "×": "x",
    "÷": "/",
    "“": '"',
    "”": '"',
    "«": '"',
    "»": '"',
    "’": "'",
    "·": ".",
    "…": "...",
    "✓": "+",
    "✗": "x",
    "≈": "~",
    "→": "->",
}


class Output:
    def __init__(self, lang: Language, as_json: bool) -> None:
        self.lang = lang
        self.as_json = as_json

    def __call__(self, message: Message) -> str:
        return message.render(self.lang)

    def json(self, value: Mapping[str, object]) -> None:
        narrow = codecs.lookup(sys.stdout.encoding).name != "utf-8"
        print(json.dumps(value, ensure_ascii=narrow), flush=True)

    def show(self, *parts: "RenderableType") -> None:
        console = _console(stderr=False)
        if console.is_terminal:
            console.print(*parts, sep="\n")
            return
        with console.capture() as drawn:
            console.print(*parts, sep="\n")
        print("\n".join(line.rstrip() for line in drawn.get().splitlines()))

    def refuse(self, refusal: Refusal) -> None:
        if self.as_json:
            self.json({"error": refusal.to_json(self.lang)})
        else:
            print(f"ardoise: {visible(self(refusal.message))}", file=sys.stderr)

    @contextmanager
    def progress(self, doing: Message, total: int) -> Iterator[Callable[[], None]]:
        """A bar on a terminal, which leaves no trace. Call what it yields after each step."""
        if not sys.stderr.isatty():
            yield lambda: None
            return
        from rich import progress

        columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
        console = _console(stderr=True)
        with progress.Progress(
            "{task.description}", *columns, console=console, transient=True, redirect_stdout=False
        ) as bar:
            task = bar.add_task(self(doing), total=total)
            yield lambda: bar.advance(task)


def as_refusal(error: Exception) -> Refusal:
    """Nobody gets a traceback unless they ask for one."""
    if isinstance(error, Refusal):
        return error
    if os.environ.get("ARDOISE_DEBUG"):
        raise error
    message = _(
        "Ardoise itself failed ({cause}). Please report this; ARDOISE_DEBUG=1 shows where.",
        cause=f"{type(error).__name__}: {error}",
    )
    return Refusal("internal-error", message)


def visible(text: str) -> str:
    """A file's text must not drive the terminal that shows it."""
    return "".join(" " if mark != "\n" and unicodedata.category(mark) == "Cc" else mark for mark in text)


def tolerate_any_console() -> None:
    """A Windows console has no − and an ASCII one no é: they get the nearest character that they have."""
    codecs.register_error("stand-in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    mark = error.object[error.start]
    bare = unicodedata.normalize("NFKD", mark).encode("ascii", "ignore").decode()
    return STAND_INS.get(mark) or bare or "?", error.start + 1


def _console(stderr: bool) -> "Console":
    from rich.console import Console

    # A pipe has no width of its own: a script's reader wants whole lines.
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 160
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


def level_name(card: "Card", level: str) -> Message:
    return card.rulebook_level if level == "rulebook" else LEVEL_NAMES[level]
