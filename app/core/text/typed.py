"""Numbers as people type them into a box or after an option."""

import math
import re
from collections.abc import Iterable
from datetime import datetime

import numpy as np

from app.core.text.numerals import marks_that_fit, parse_number
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats

MOST_VALUES = 10_000
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?")
_ONE_COMMA = re.compile(r"[^,.]+,[^,.]+").fullmatch


def typed_number(text: str, decimal: str | None = None) -> float:
    """A comma groups thousands or is a decimal mark. Where it could be either, `decimal` decides."""
    text = text.strip()
    marks = marks_that_fit(text)
    if len(marks) > 1 and re.search("[,，]", text):
        if decimal is None:
            small, large = (f"{parse_number(text, mark):.15g}" for mark in ",.")
            raise InputError(
                Message(
                    "“{text}” could be {small} or {large}. Type the one that you mean.",
                    text=text,
                    small=small,
                    large=large,
                )
            )
        marks = [decimal]
    if not marks or not math.isfinite(value := parse_number(text, marks[0])):
        raise InputError(Message("“{text}” is not a number.", text=text))
    return value


def typed_values(text: str, origin: str | None) -> tuple[Floats, list[Message]]:
    """Numbers between blanks, semicolons or commas, and why any were left out.

    Where x is dates, ISO dates count too.
    """
    text = joined_dates(text, origin)
    words = re.split(r"[,、]?[\s;]+|、|,$", text.strip())
    decimal, in_rows = decimal_mark(words), re.search(r"\n|\t|;", text)
    values, faults = [], []
    for word in words:
        is_list = word.count(",") > 1 or "." in word.partition(",")[0]
        for part in filter(None, word.split(",") if is_list else [word]):
            try:
                values.append(typed_value(part, origin, decimal, bool(in_rows)))
            except InputError as error:
                faults.append(error.message)
        check_count(len(values) + len(faults))
    return np.array(values), faults


def check_count(count: int, most: int = MOST_VALUES) -> None:
    if count > most:
        raise InputError(Message("Give at most {most:,} values at a time.", most=most))


def joined_dates(text: str, origin: str | None) -> str:
    """Where x is dates, each ISO date with its time as one word."""
    return _DATE.sub(lambda found: f" {found[0].replace(' ', 'T')} ", text) if origin else text


def decimal_mark(words: Iterable[str]) -> str | None:
    """A word like "0,5" shows that commas are decimal marks, and "1,234.5" that they are not."""
    marks = {fit[0] for word in words if "," in word and len(fit := marks_that_fit(word)) == 1}
    return marks.pop() if len(marks) == 1 else None


def typed_value(word: str, origin: str | None, decimal: str | None, in_rows: bool = True) -> float:
    """A number or, with an `origin`, a date as days since then."""
    if _ONE_COMMA(word) and marks_that_fit(word) and not in_rows:
        raise InputError(
            Message(
                "“{text}” could be one number or two. Use a decimal point, "
                "or put a space after the comma.",
                text=word,
            )
        )
    if origin is None or not re.match(r"\d+[-/]\d|\d+\.\d+\.", word):
        return typed_number(word, decimal)
    try:
        elapsed = datetime.fromisoformat(word) - datetime.fromisoformat(origin)
    except ValueError:
        raise InputError(
            Message("“{text}” is not a date like {origin}.", text=word, origin=origin)
        ) from None
    return elapsed.total_seconds() / 86400
