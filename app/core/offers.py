"""An offer is a change that the user may take with one click, and that is never made unasked."""

from collections.abc import Callable
from dataclasses import dataclass

from app.core.analysis import Analysis
from app.core.document import OPENING_SAMPLE, Document
from solver.messages import Message


@dataclass(frozen=True)
class Offer:
    title: Message | str
    edit: Callable[[Document], Document]
    option: str  # The words that do the same on the command line.
    meaning: Message | str = ""


def wants_other_models(analysis: Analysis) -> bool:
    """Whether to rank them: for a pattern, and for a file whose model is still the one it opened with."""
    document, model = analysis.document, analysis.document.model
    first_screen = document.truth == OPENING_SAMPLE and not document.altered
    if analysis.fit is None or document.lesson or first_screen:
        return False
    as_opened = (model.basis, model.method, model.automatic) == (
        "polynomial",
        "least-squares",
        ["degree"],
    )
    return analysis.diagnosis_so_far.pattern or (as_opened and document.source is not None)
