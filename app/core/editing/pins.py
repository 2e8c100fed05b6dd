"""Pinned fits: curves that stay on the plot, to compare with the fit that follows the points."""

from dataclasses import replace
from itertools import count

import numpy as np

from app.core.analysis import Analysis
from app.core.document import Document, Pin, SavedFit
from app.core.text.cleaning import one_line
from solver.data.columns import union
from solver.messages import InputError, Message
from solver.trace import Trace

MOST_PINS = 12
_LONGEST_NAME = 60


def pin_of(analysis: Analysis, name: str) -> Pin:
    fit, document = analysis.require_fit(), analysis.document
    curve = Trace.of(fit.curve, union(document.span, fit.data.x_span))
    saved = analysis.as_saved or SavedFit()
    return Pin(name, document.model, saved, fit.effective_parameters, curve)


def pin_showing(document: Document, analysis: Analysis) -> Pin | None:
    """The document's pin of this very fit."""
    fit = analysis.fit
    alike = [pin for pin in document.pins if pin.model == analysis.document.model]
    if fit is None or not alike:
        return None
    x = np.linspace(*analysis.document.span, 33)
    with np.errstate(all="ignore"):
        y = fit.curve(x)
        slack = 1e-9 * np.fmax.reduce(np.abs(y), initial=0.0)
        same = (pin for pin in alike if np.allclose(pin.curve(x), y, 0, slack, equal_nan=True))
        return next(same, None)


def add_pin(document: Document, pin: Pin) -> Document:
    """A name that is taken gets a number."""
    if len(document.pins) >= MOST_PINS:
        raise InputError(
            Message("At most {most} fits can be pinned. Remove one under Compare.", most=MOST_PINS)
        )
    taken, stem = {each.name for each in document.pins}, pin.name[:_LONGEST_NAME]
    names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    named = replace(pin, name=next(name for name in names if name not in taken))
    return replace(document, pins=(*document.pins, named))


def remove_pin(document: Document, pin: Pin) -> Document:
    return replace(document, pins=tuple(each for each in document.pins if each is not pin))


def rename_pin(document: Document, pin: Pin, name: str) -> Document:
    name = one_line(name).strip()
    if name == pin.name:
        return document
    if not 0 < len(name) <= _LONGEST_NAME:
        raise InputError(Message("A name has 1 to {most} characters.", most=_LONGEST_NAME))
    if any(each.name == name for each in document.pins):
        raise InputError(Message("Another pinned fit is named “{name}”.", name=name))
    pins = (replace(each, name=name) if each is pin else each for each in document.pins)
    return replace(document, pins=tuple(pins))
