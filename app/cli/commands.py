"""Everything but opening the window."""

import difflib

from app.cli import console
from app.cli.arguments import parse
from app.cli.fitting import fit_command
from app.cli.suggesting import models_command, suggest_command
from app.cli.values import UsageError
from app.core.version import version
from solver.messages import InputError, Message

_HELP = """\
usage: curvewise [FILE]            open the window, on a data or project file if given
       curvewise fit FILE ...      fit without a window; see curvewise fit --help
       curvewise suggest FILE ...  rank the models for a file; see curvewise suggest --help
       curvewise models            list the library's names and formulas
       curvewise install-launcher  add Curvewise to the desktop's applications
       curvewise --version
"""


def report_failure(error: InputError | MemoryError | BrokenPipeError) -> int:
    """Say it in one line, and give the exit status."""
    if isinstance(error, BrokenPipeError):
        return 141  # What a shell reports for any program whose reader has left.
    problem = (
        error.message
        if isinstance(error, InputError)
        else Message("There is not enough memory for this.")
    )
    console.tell(Message("curvewise: {problem}", problem=problem))
    return 2 if isinstance(error, UsageError) else 1


def run(words: list[str]) -> int:
    match words:
        case ["fit", *rest] if "--version" not in rest:
            if given := parse(rest):
                fit_command(given)
        case ["suggest", *rest] if "--version" not in rest:
            if given := parse(rest, "suggest"):
                suggest_command(given)
        case ["models"]:
            models_command()
        case ["install-launcher"]:
            from app.ui.shell.desktop_entry import install_launcher

            console.write(f"{install_launcher()}\n")
        case _ if "--version" in words:
            console.write(f"curvewise {version()}\n")
        case _ if words == ["help"] or {"-h", "--help"} & {*words}:
            console.write(_HELP)
        case _:
            raise UsageError(_what_was_meant(words))
    return 0


def _what_was_meant(words: list[str]) -> Message:
    first = words[0]
    if first in ("models", "install-launcher"):
        return Message("{command} takes no arguments.", command=first)
    known = ["fit", "suggest", "models", "install-launcher", "--help", "--version"]
    if near := difflib.get_close_matches(first.lower(), known, 1):
        return Message(
            "“{word}” is neither a file nor a command. Did you mean “{command}”?",
            word=first,
            command=near[0],
        )
    if len(words) > 1 or first.startswith("-"):
        return Message(
            "The window opens one file and takes no options. To fit here, use: "
            "curvewise fit FILE [options]"
        )
    return Message("“{word}” is neither a file nor a command. See curvewise --help.", word=first)
