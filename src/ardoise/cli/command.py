"""The `ardoise` command: chooses the verb and the language, and turns every failure into a message."""

import locale
import os
import sys
from collections.abc import Sequence
from itertools import pairwise, takewhile

import ardoise
from ardoise.cli.output import Output, as_refusal, tolerate_any_console
from ardoise.cli.verb import COMPLETING, find_verb
from ardoise.engine.options import read_choice
from ardoise.locale import LANGUAGES, Language, choose_language

UNUSABLE, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns its exit status."""
    tolerate_any_console()
    words = list(sys.argv[1:] if arguments is None else arguments)
    flags = list(takewhile("--".__ne__, words))
    # These two are found before the rest is read, since a complaint about the rest obeys them.
    out = Output(_system_language(), as_json="--json" in flags or "--batch" in flags)
    try:
        out.lang = read_choice("lang", _asked_language(flags), LANGUAGES) or out.lang
        status = _run(words, flags, out)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, `head` perhaps, has had enough. Python flushes once more on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        out.refuse(as_refusal(error))
        return UNUSABLE
    return status


def _run(words: list[str], flags: list[str], out: Output) -> int:
    if COMPLETING in os.environ:
        from ardoise.cli.verbs.completion import complete

        return complete(os.environ[COMPLETING])
    name, rest = _split_verb(words)
    if "--version" in flags:
        if out.as_json:
            out.json({"version": ardoise.__version__})
        else:
            print(f"ardoise {ardoise.__version__}")
        return 0
    if name == "help" or {"--help", "-h"} & set(flags):
        from ardoise.cli.manual import show_help

        show_help(_split_verb(rest)[0] if name == "help" else name, out)
        return 0
    verb = find_verb(name or "serve")
    return verb.run(verb.read(rest), out)


def _split_verb(words: list[str]) -> tuple[str | None, list[str]]:
    """Only `--json` and `--lang` may come before the verb. With no verb, the flags are those of `serve`."""
    for place, word in enumerate(words):
        if word == "--json" or word.startswith("--lang") or words[:place][-1:] == ["--lang"]:
            continue
        return (None, words) if word.startswith("-") else (word, words[:place] + words[place + 1 :])
    return None, words


def _asked_language(flags: list[str]) -> str | None:
    asked = [value for flag, value in pairwise(flags) if flag == "--lang"]
    asked += [flag.removeprefix("--lang=") for flag in flags if flag.startswith("--lang=")]
    return asked[-1] if asked else None


def _system_language() -> Language:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wish := os.environ.get(name):
            return choose_language(wish)
    return choose_language(locale.setlocale(locale.LC_CTYPE))  # Windows sets none of them, and says "French_France"
