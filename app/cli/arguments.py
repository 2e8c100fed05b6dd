"""The options of `curvewise fit` and `suggest`. One that is not given is absent from the result."""

import argparse
import difflib
import shlex
from pathlib import Path
from typing import NoReturn

from app.cli import console
from app.cli.model_options import add_model_options
from app.cli.queries import add_query_options
from app.cli.values import Given, UsageError, number
from app.files.exports import FORMATS, FORMS
from app.files.tables import DATE_ORDERS
from solver.messages import Message

_SEPARATORS = {
    "tab": "\t",
    "\\t": "\t",
    "space": " ",
    "comma": ",",
    "semicolon": ";",
    "mixed": ", ",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(
            Message("{problem}. See {command} --help.", problem=message, command=self.prog)
        )


def parse(words: list[str], command: str = "fit") -> Given | None:
    """None once the help has been shown."""
    parser = _fit_parser() if command == "fit" else _suggest_parser()
    if {"-h", "--help"} & {*words}:
        console.write(parser.format_help())
        return None
    options = {flag: action for action in parser._actions for flag in action.option_strings}
    return vars(parser.parse_intermixed_args(_joined(words, options)))


def flag_of(name: str, value: object = None) -> str:
    """The option that sets `name` to this value."""
    return ("--no-" if value is False else "--") + name.replace("_", "-")


def typed_as(name: str, value: str | bool) -> str:
    """The words that set `name` to this value."""
    if isinstance(value, bool):
        return flag_of(name, value)
    words = {" ": "space", ", ": "mixed"} if name == "separator" else {}
    return f"{flag_of(name)} {shlex.quote(words.get(value, value))}"


def _joined(words: list[str], options: dict[str, argparse.Action]) -> list[str]:
    """With each value joined to its option, since argparse takes -1e-3 or -x for an option."""
    joined: list[str] = []
    for position, word in enumerate(words):
        if word == "--":
            return joined + words[position:]
        flag = word.partition("=")[0]
        if flag.startswith("--") and flag not in options:
            near = difflib.get_close_matches(flag, options, 1) or ["--help"]
            raise UsageError(
                Message("There is no option {flag}. Try {other}.", flag=flag, other=near[0])
            )
        waiting = joined and joined[-1] in options and options[joined[-1]].nargs is None
        if waiting and word.startswith("-") and flag not in options:
            joined[-1] += "=" + word
        else:
            joined.append(word)
    return joined


def _level(text: str) -> float:
    if not 0 < (level := number(text)) < 1:
        raise argparse.ArgumentTypeError(
            Message("give a level between 0 and 1, such as 0.95, not “{text}”", text=text)
        )
    return level


def _data_parser(command: str, description: str) -> _Parser:
    parser = _Parser(
        prog=f"curvewise {command}",
        usage="%(prog)s FILE [FILE ...] [options]",
        description=f"{description} Results go to stdout and notes to stderr.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a table, a workbook, a project, or - for stdin; several give a series each",
    )

    add = parser.add_argument_group("data").add_argument
    add(
        "--x",
        metavar="COLUMN",
        help="by name, or by number from 1 (default: the first of measurements)",
    )
    add(
        "--y",
        action="append",
        metavar="COLUMN",
        help="repeat it for several series, or give all (default: the next column of measurements)",
    )
    add(
        "--sigma",
        action="append",
        metavar="COLUMN",
        help="the standard deviation of each y; once, or once for each --y (default: none)",
    )
    add("--by", metavar="COLUMN", help="a series for each label in this column")
    add("--each-sheet", action="store_true", help="a series for each sheet of a workbook")
    add("--pool", action="store_true", help="join the series into one, as replicates")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add(
        "--separator",
        type=lambda text: _SEPARATORS.get(text, text),
        metavar="MARK",
        help="tab, space, comma, semicolon, |, or mixed for commas and blanks",
    )
    add("--decimal", metavar="MARK", help=". or ,")
    add("--encoding", metavar="NAME", help="such as utf-8, cp1252 or cp932")
    add("--date-order", choices=DATE_ORDERS, help="how to read a date such as 01/02/2024")
    add("--table", metavar="N", help="which of several tables, from 1, or all to join them")
    add("--missing", metavar="CODE", help="the number that stands for no value, or none")
    for flag, meaning in (
        ("--transpose", "whether the series run across the rows"),
        ("--thousands", "whether an unquoted 1,050 between commas is one number"),
    ):
        add(flag, action=argparse.BooleanOptionalAction, help=meaning)
    return parser


def _suggest_parser() -> _Parser:
    parser = _data_parser(
        "suggest", "Rank the library's models, the polynomial and the spline by BIC."
    )
    add = parser.add_argument_group("ranking").add_argument
    add("--relative-sigma", action="store_true", help="take σ as relative weights only")
    add("--format", choices=("text", "json"), help="(default: text)")
    return parser


def _fit_parser() -> _Parser:
    parser = _data_parser("fit", "Fit a curve without a window.")
    parser.add_argument(
        "--like",
        type=Path,
        metavar="PROJECT",
        help="read, fit and export as that project did; other options override it",
    )
    add_model_options(parser.add_argument_group("model").add_argument)

    add = parser.add_argument_group("output").add_argument
    add("--at", action="append", metavar="X", help="predict at a number or a date; may be repeated")
    add("--solve", action="append", metavar="Y", help="find the x that gives Y; may be repeated")
    add_query_options(add)
    add("--level", type=_level, help="of the intervals, between 0 and 1 (default: 0.95)")
    add("--format", choices=FORMATS, help="(default: text)")
    add("-o", "--output", type=Path, metavar="FILE", help="write to FILE instead of stdout")
    add("--form", choices=FORMS, help="how the curve is written (default: auto)")
    add("--function", metavar="NAME", help="the function's name in code (default: curve)")
    add("--variable", metavar="NAME", help="the name of x in code (default: x, or A2 for excel)")
    add("--decimal-comma", action="store_true", help="an excel formula for comma locales")
    add("--tolerance", type=number, metavar="T", help="the largest error of c-int, in units of y")
    add("--scale", type=number, metavar="S", help="c-int returns y times S (default: to suit T)")
    add("--report", type=Path, metavar="PATH", help="also write a report, as PATH's .pdf and .html")
    add("--title", metavar="TEXT", help="of the report")
    add("--device", metavar="TEXT", help="what was calibrated, for the report")
    add("--operator", metavar="TEXT", help="who measured, for the report")
    add("--notes", metavar="TEXT", help="free text for the report")
    add("--language", choices=("en", "ja"), help="of the report")
    return parser
