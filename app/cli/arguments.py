"""The options of `curvewise fit`. One that is not given is absent from the result."""

import argparse
import difflib
import shlex
from pathlib import Path
from typing import Any, NoReturn

from app.cli import console
from app.core.typed import typed_number
from app.files.exports import FORMATS, FORMS
from app.files.tables import DATE_ORDERS
from solver import BASES, MAX_DEGREE, METHODS
from solver.messages import InputError, Message

Given = dict[str, Any]
AUTO = "auto"
DEFAULT_DEGREE = 3
_SEPARATORS = {
    "tab": "\t",
    "\\t": "\t",
    "space": " ",
    "comma": ",",
    "semicolon": ";",
    "mixed": ", ",
}
_FLAGS = {"lam": "--lambda", "intercept": "--no-intercept"}


class UsageError(InputError):
    """The words of the command itself are wrong."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(Message("{problem}. See curvewise fit --help.", problem=message))


def parse(words: list[str]) -> Given | None:
    """None once the help has been shown."""
    parser = _parser()
    if {"-h", "--help"} & {*words}:
        console.write(parser.format_help())
        return None
    options = {flag: action for action in parser._actions for flag in action.option_strings}
    return vars(parser.parse_args(_joined(words, options)))


def flag_of(name: str, value: object = None) -> str:
    """The option that sets `name` to this value."""
    return _FLAGS.get(name) or ("--no-" if value is False else "--") + name.replace("_", "-")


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


def _number(text: str) -> float:
    try:
        return typed_number(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from None


def _number_or_auto(text: str) -> float | str:
    return AUTO if text == AUTO else _number(text)


def _level(text: str) -> float:
    if not 0 < (level := _number(text)) < 1:
        raise argparse.ArgumentTypeError(
            Message("give a level between 0 and 1, such as 0.95, not “{text}”", text=text)
        )
    return level


def _degree(text: str) -> int | str:
    if text != AUTO and text not in map(str, range(MAX_DEGREE + 1)):
        raise argparse.ArgumentTypeError(
            Message("give 0 to {most} or auto, not “{text}”", most=MAX_DEGREE, text=text)
        )
    return AUTO if text == AUTO else int(text)


def _parser() -> _Parser:
    parser = _Parser(
        prog="curvewise fit",
        usage="%(prog)s FILE [options]",
        description="Fit a curve without a window. Results go to stdout and notes to stderr.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )
    parser.add_argument(
        "file", metavar="FILE", help="a table, a workbook, a project, or - for stdin"
    )

    add = parser.add_argument_group("data").add_argument
    add(
        "--x",
        metavar="COLUMN",
        help="by name, or by number from 1 (default: the first of measurements)",
    )
    add("--y", metavar="COLUMN", help="(default: the next column of measurements)")
    add("--sigma", metavar="COLUMN", help="the standard deviation of each y (default: none)")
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

    add = parser.add_argument_group("model").add_argument
    add("--method", choices=METHODS, help="(default: least-squares)")
    degrees = f"0 to {MAX_DEGREE}, or auto (default: {DEFAULT_DEGREE})"
    add("--degree", type=_degree, metavar="M", help=degrees)
    for name, meaning in (
        ("lam", "the penalty of ridge"),
        ("alpha", "the prior's precision in map and bayes"),
        ("beta", "the noise's precision in map and bayes"),
    ):
        explained = f"{meaning}: a number, or auto (default)"
        add(flag_of(name), dest=name, type=_number_or_auto, metavar="VALUE", help=explained)
    add("--basis", choices=BASES, help="(default: polynomial)")
    add("--terms", help='your own basis, such as "1, log(x), log(x)^3"')
    add("--width", type=_number, help="of gaussian and sigmoid functions, in units of x")
    add("--period", type=_number, help="of the fourier basis (default: the range of x)")
    for flag, meaning in (
        ("--scale-x", "penalise the coefficients of x scaled to [-1, 1]"),
        ("--free-intercept", "leave w0 unpenalised"),
    ):
        explained = f"{meaning} (default: on where lambda or alpha is auto)"
        add(flag, action=argparse.BooleanOptionalAction, help=explained)
    add("--no-intercept", dest="intercept", action="store_false", help="drop w0")
    add("--relative-sigma", action="store_true", help="scale the errors by the residuals")

    add = parser.add_argument_group("output").add_argument
    add("--at", action="append", metavar="X", help="predict at a number or a date; may be repeated")
    add("--solve", action="append", metavar="Y", help="find the x that gives Y; may be repeated")
    add("--level", type=_level, help="of the intervals, between 0 and 1 (default: 0.95)")
    add("--format", choices=FORMATS, help="(default: text)")
    add("-o", "--output", type=Path, metavar="FILE", help="write to FILE instead of stdout")
    add("--form", choices=FORMS, help="how the curve is written (default: auto)")
    add("--function", metavar="NAME", help="the function's name in code (default: curve)")
    add("--variable", metavar="NAME", help="the name of x in code (default: x, or A2 for excel)")
    add("--decimal-comma", action="store_true", help="an excel formula for comma locales")
    add("--report", type=Path, metavar="PATH", help="also write a report, as PATH's .pdf and .html")
    add("--language", choices=("en", "ja"), help="of the report")
    return parser
