"""What the parts of the command line share: the given options, and how a wrong one is refused."""

import argparse
from typing import Any

from app.core.text.typed import typed_number
from solver.messages import InputError

Given = dict[str, Any]


class UsageError(InputError):
    """The words of the command itself are wrong."""


def number(text: str) -> float:
    try:
        return typed_number(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from None
