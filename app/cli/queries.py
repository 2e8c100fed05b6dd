"""The options that ask what the Predict tab asks: unknowns, slopes, areas and recovery."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from app.cli.values import Given, UsageError
from app.core.document import Document
from app.core.outputs.queries import Question
from app.core.text.named_values import typed_samples
from app.files.tables.blocks import guess_encoding
from solver.formatting import exact
from solver.messages import InputError, Message

OPTIONS = "unknowns", "slope", "area", "recovery"
_LARGEST_FILE = 2_000_000
_RANGE = re.compile(r"(.+)\.\.(.+)|([^:]+):([^:]+)").fullmatch


def add_query_options(add: Callable[..., Any]) -> None:
    add(
        "--unknowns",
        type=Path,
        metavar="FILE",
        help="find x for each sample in FILE: a name, then its readings of y",
    )
    add("--slope", action="append", metavar="X", help="the slope at X; may be repeated")
    add(
        "--area",
        action="append",
        metavar="A:B",
        help="the area from A to B, or A..B for times of day; may be repeated",
    )
    add("--recovery", action="store_true", help="read each standard's x back from its y")


def with_queries(document: Document, given: Given, place: Callable[[str], float]) -> Document:
    """Each option takes the place of what a project holds. `place` reads an x."""
    changes: dict[str, Any] = {}
    if "unknowns" in given:
        changes |= {"values": _unknowns(given["unknowns"]), "inverse": True, "readings": 1}
    if "slope" in given:
        changes["slopes"] = "\n".join(_x("--slope", text, place) for text in given["slope"])
    if "area" in given:
        changes["areas"] = "\n".join(_range(text, place) for text in given["area"])
    if "recovery" in given:
        changes["question"] = Question.STANDARDS
    if "level" in given:
        changes["percent"] = float(f"{100 * given['level']:.15g}")
    queries = replace(document.queries, **changes)
    return replace(document, queries=queries) if changes else document


def _x(flag: str, text: str, place: Callable[[str], float]) -> str:
    try:
        return exact(place(text))
    except InputError:
        raise UsageError(
            Message("{option} needs a value of x, not “{text}”.", option=flag, text=text)
        ) from None


def _range(text: str, place: Callable[[str], float]) -> str:
    if not (found := _RANGE(text)):
        raise UsageError(Message("--area needs a range such as 0:10, not “{text}”.", text=text))
    return " to ".join(_x("--area", end, place) for end in found.groups() if end)


def _unknowns(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            content = stream.read(_LARGEST_FILE + 1)
        if len(content) > _LARGEST_FILE:
            raise InputError(Message("“{name}” is too large for a list of unknowns.", name=path))
        text = content.decode(guess_encoding(content)).removeprefix("\ufeff")
    except OSError as error:
        raise InputError(
            Message("Cannot read “{name}”: {reason}.", name=path, reason=error.strerror or error)
        ) from error
    except UnicodeError:
        text = ""
    if "\0" in text or not any(each.values for each in typed_samples(text).samples):
        raise InputError(
            Message("“{name}” holds no readings. It must be text, such as a CSV file.", name=path)
        )
    return text
