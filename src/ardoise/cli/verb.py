"""What a verb is made of. Click splits the words and completes them; help and errors are ours, in both languages."""

from collections.abc import Callable, Container, Iterable, Sequence
from difflib import get_close_matches
from importlib import import_module
from keyword import iskeyword
from typing import Any

import click
from click.shell_completion import CompletionItem

from ardoise.cli.output import Output
from ardoise.engine.refusal import Refusal
from ardoise.games import boxes
from ardoise.locale import LANGUAGES, Message, _

VERBS = (
    "serve",
    "solve",
    "check",
    "deal",
    "skills",
    "simulate",
    "series",
    "sheet",
    "kit",
    "mark",
    "daily",
    "progress",
    "class",
    "completion",
)
COMPLETING = "_ARDOISE_COMPLETE"
"""The variable that a shell sets when it asks how a word may end."""


class Arguments(dict[str, str]):
    """What was typed, unchecked, by flag without its dashes. A switch is "true"."""

    def __init__(self, words: Iterable[str]) -> None:
        super().__init__()
        self.words = list(words)
        """Those that are no flags."""
        self.repeated: dict[str, tuple[str, ...]] = {}
        """The flags that may be given several times are here instead."""

    def all(self, flag: str) -> tuple[str, ...]:
        return self.repeated.get(flag, ())

    def as_keywords(self, flags: Container[str]) -> dict[str, Any]:
        """For a function of the API, which reads texts as well as numbers."""
        return {flag.replace("-", "_"): value for flag, value in {**self, **self.repeated}.items() if flag in flags}


def _offer(choices: Iterable[str], start: str) -> list[CompletionItem]:
    return [CompletionItem(choice) for choice in choices if choice.startswith(start)]


class Flag(click.Option):
    """`--name VALUE`, or a switch if it has no `value`."""

    def __init__(
        self, name: str, value: str | None, says: Message, *, repeats: bool = False, choices: Sequence[str] = ()
    ) -> None:
        super().__init__([f"--{name}"], is_flag=None if value else True, multiple=repeats, metavar=value)
        self.says = says
        self.choices = choices

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        return [CompletionItem(incomplete, type="file")] if self.metavar == "FILE" else _offer(self.choices, incomplete)


class Positionals(click.Argument):
    """The words that are no flags. The first is one of `choices`."""

    def __init__(self, choices: Sequence[str]) -> None:
        super().__init__(["words"], nargs=-1)
        self.choices = choices

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        return (
            [CompletionItem(incomplete, type="file")] if ctx.params.get("words") else _offer(self.choices, incomplete)
        )


JSON = Flag("json", None, _("Print one JSON object, for scripts."))
LANG = Flag("lang", "fr|en", _("Speak this language, whatever the system's."), choices=LANGUAGES)
HELP = Flag("help", None, _("Show this help."))


class Verb(click.Command):
    def __init__(
        self,
        name: str,
        says: Message,
        *,
        run: Callable[[Arguments, Output], int],
        usage: str = "",
        choices: Sequence[str] = (),
        most_words: int | None = 1,
        flags: Sequence[Flag] = (),
        examples: Sequence[str] = (),
    ) -> None:
        """`run` returns the exit status. `usage` names the words, of which the first is among `choices`.

        The boxes add flags and examples of their own.
        """
        own = [Flag(one.name, one.value, one.says) for box in boxes() for one in box.flags if name in one.verbs.split()]
        examples = [*(example for box in boxes() for example in box.examples.get(name, ())), *examples]
        self.flags = (*flags, *own, JSON, LANG, HELP)
        # An answer may start with a dash, so unknown flags come back as words, and `read` tells them apart.
        settings = {"ignore_unknown_options": True}
        super().__init__(name, settings, params=[*self.flags, Positionals(choices)], add_help_option=False)
        self.says, self.run, self.usage, self.choices, self.examples = says, run, usage, choices, examples
        self.most_words = most_words

    def read(self, arguments: Sequence[str]) -> Arguments:
        try:
            values = self.make_context(self.name, list(arguments)).params
        except click.BadOptionUsage as error:
            raise self._misused(error.option_name) from None
        words = values.pop("words")
        for word in words:
            if word.startswith("--") and word[2:3].isalpha():
                raise unknown_word(word.partition("=")[0], [flag.opts[0] for flag in self.flags], self.name)
        if self.most_words is not None and len(words) > self.most_words:
            message = _(
                "“{word}” is one word too many. Put quotes round a value that has spaces.", word=words[self.most_words]
            )
            raise Refusal("bad-usage", message)
        given = Arguments(words)
        for name, value in values.items():
            flag = name.replace("_", "-")
            if isinstance(value, tuple):
                given.repeated |= {flag: value} if value else {}
            elif value not in (None, False):
                given[flag] = "true" if value is True else value
        return given

    def _misused(self, name: str) -> Refusal:
        if any(flag.is_flag for flag in self.flags if name in flag.opts):
            return Refusal("bad-usage", _("{flag} takes no value.", flag=name))
        return Refusal("bad-usage", _("{flag} needs a value after it.", flag=name))


def find_verb(name: str) -> Verb:
    if name not in VERBS:
        raise unknown_word(name, VERBS, None)
    verb: Verb = import_module(f"ardoise.cli.verbs.{name}{'_' * iskeyword(name)}").VERB
    return verb


def unknown_word(word: str, known: Sequence[str], verb: str | None) -> Refusal:
    command = f"ardoise {verb}" if verb else "ardoise"
    if close := get_close_matches(word, known, n=1, cutoff=0.7):
        message = _(
            "{command} does not know “{word}”. Did you mean {close}?", command=command, word=word[:40], close=close[0]
        )
    else:
        message = _("{command} does not know “{word}”. See {command} --help.", command=command, word=word[:40])
    return Refusal("bad-usage", message)
