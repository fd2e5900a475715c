"""`ardoise completion`: Tab completes verbs, games, flags and their values."""

import click
from click.shell_completion import get_completion_class, shell_complete

from ardoise.cli.output import Output
from ardoise.cli.verb import COMPLETING, VERBS, Arguments, Verb, find_verb
from ardoise.engine.options import read_choice
from ardoise.locale import _

SHELLS = ("bash", "zsh", "fish")


def run(given: Arguments, out: Output) -> int:
    shell = read_choice("shell", "".join(given.words), SHELLS)
    writer = get_completion_class(str(shell))
    assert writer is not None
    script = writer(_every_verb(), {}, "ardoise", COMPLETING).source()
    if out.as_json:
        out.json({"script": script})
    else:
        print(script)
    return 0


def complete(instruction: str) -> int:
    return shell_complete(_every_verb(), {}, "ardoise", COMPLETING, instruction)


def _every_verb() -> click.Group:
    return click.Group("ardoise", [find_verb(name) for name in VERBS])


VERB = Verb(
    "completion",
    _("Print the script that makes Tab complete this command."),
    run=run,
    usage="SHELL",
    choices=SHELLS,
    examples=["bash >> ~/.bashrc", "zsh >> ~/.zshrc", "fish > ~/.config/fish/completions/ardoise.fish"],
)
