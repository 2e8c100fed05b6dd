"""An offer is a change that the user may take with one click, and that is never made unasked."""

from collections.abc import Callable
from dataclasses import dataclass

from app.core.document import Document
from solver.messages import Message


@dataclass(frozen=True)
class Offer:
    title: Message | str
    edit: Callable[[Document], Document]
    option: str  # The words that do the same on the command line.
    meaning: Message | str = ""
