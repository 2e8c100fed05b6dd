"""What the user can say about a file, and the question asked when the file cannot say it."""

from dataclasses import dataclass
from typing import Any

from solver.messages import InputError, Message

SEPARATORS = ("\t", ";", "|", ",", " ", ", ")
ALIGNED = (" ", ", ")  # Runs of blanks; and runs of blanks, commas and arrows.
DECIMALS = (".", ",")
DATE_ORDERS = ("dmy", "mdy", "ymd")


@dataclass(frozen=True)
class ReadOptions:
    """None means "work it out". The separator " " stands for runs of blanks."""

    sheet: str | None = None
    separator: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    date_order: str | None = None
    table: str | None = None  # A number from 1, or "all" to join them.
    transpose: bool | None = None
    thousands: bool | None = None  # Whether an unquoted 1,050 between commas is one number.
    missing: str | None = None  # The number that stands for no value, or "none".

    def check(self) -> None:
        for value, allowed in (
            (self.separator, SEPARATORS),
            (self.decimal, DECIMALS),
            (self.date_order, DATE_ORDERS),
        ):
            if value is not None and value not in allowed:
                choices = " ".join(map(repr, allowed))
                raise InputError(
                    Message("{value} is not one of {choices}.", value=repr(value), choices=choices)
                )


class Ambiguous(InputError):
    """The file can be read in more than one way; set `option` to one of `choices`.

    The option is a field of ReadOptions, or the `x` or `y` of `select_points`.
    """

    def __init__(
        self, message: Message, option: str, choices: tuple[tuple[Any, Message], ...]
    ) -> None:
        super().__init__(message)
        self.option = option
        self.choices = choices
