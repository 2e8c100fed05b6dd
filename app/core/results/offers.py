"""An offer is a change that the user may take with one click, and that is never made unasked."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from app.core.analysis import Analysis
from app.core.document import OPENING_SAMPLE, Document
from app.core.editing import edits
from solver import InputError, LeastSquares, Robust, choose, fit
from solver.data.columns import State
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
    plain = model.method in (LeastSquares.name, Robust.name)
    as_opened = plain and (model.basis, model.automatic) == ("polynomial", ["degree"])
    return analysis.diagnosis_so_far.pattern or (as_opened and document.source is not None)


def remedies(analysis: Analysis) -> list[Offer]:
    """For what the diagnosis has found so far, and for the points that Robust set aside."""
    found, document, offers = analysis.diagnosis_so_far, analysis.document, []
    if analysis.fit is None or document.lesson:
        return []
    # Only measurements have the choice of weights, with which to take the offer back.
    if found.growth and (rule := found.growth.rule) and document.source:
        offers.append(
            Offer(
                Message("Weights {rule}", rule=rule.title),
                partial(_with_settings, weights=rule.name),
                f"--weights {rule.name}",
                Message("Trust the points less where they scatter more"),
            )
        )
    if len(found.outliers) and _could_be_robust(analysis):
        offers.append(_ROBUST)
    if len(rows := analysis.fit.set_aside):
        offers.append(
            Offer(
                Message("Exclude them"),
                lambda now: (
                    edits.set_state(now, rows, State.EXCLUDED) if now.data is document.data else now
                ),
                "",
                Message("Exclude the points that were set aside, for every method"),
            )
        )
    return offers


def hidden_outliers(analysis: Analysis) -> list[Offer]:
    """Robust, where so many points are wrong that they hide each other. It takes a robust fit."""
    document, found = analysis.document, analysis.diagnosis_so_far
    if len(found.outliers) or found.growth or not _could_be_robust(analysis):
        return []
    from app.core.results.suggestions import formula_explains_all  # On first use.

    if found.pattern and formula_explains_all(analysis):
        return []
    data, weights = document.data, document.model.weights
    try:
        choice = choose(
            data, document.curve_model(), Robust(), document.model.auto, weights=weights
        )
        robust = fit(data, choice.basis, choice.method, weights=weights)
    except InputError:
        return []
    # Points that a wrong model misses are set aside too, but then the rest fit little better.
    plain = analysis.require_fit().e_rms or 0.0
    return [_ROBUST] if len(robust.set_aside) and (robust.e_rms or 0.0) < plain / 2 else []


def _could_be_robust(analysis: Analysis) -> bool:
    return analysis.model.method != Robust.name and Robust.name in analysis.model.methods


def _with_settings(document: Document, **settings: Any) -> Document:
    return replace(document, model=document.model.changed(**settings))


_ROBUST = Offer(
    Robust.title,
    partial(_with_settings, method=Robust.name),
    f"--method {Robust.name}",
    Message("Fit so that outliers do not move the curve"),
)
