"""Which part of the data the plot shows, and on which scales."""

from functools import reduce

import numpy as np

from app.core.document import Document
from app.files.projects.schema import View
from app.ui.charts.mapping import finite_span, padded
from app.ui.charts.marks import Axes, Axis
from app.ui.plot.points import MOST_BARS
from app.ui.plot.view import is_drawable
from solver import Dataset
from solver.data.columns import State, union
from solver.numerics.arrays import Span

_PADDING = 0.04, 0.09


def opening_axes(document: Document, view: View) -> Axes:
    """The view as it was saved or, where it has no range, one that suits the points."""
    if view.x and view.y:
        x, y = Axis.of_values(view.x, view.x_log), Axis.of_values(view.y, view.y_log)
        if is_drawable(x) and is_drawable(y):
            return x, y
    return framing(document, (view.x_log, view.y_log) if view.x_log or view.y_log else None)


def framing(document: Document, logs: tuple[bool, bool] | None = None) -> Axes:
    """A view of the points, excluded ones too, and of the true curve; never of the fitted one.

    `logs` says which axes are logarithmic; by default, x is where it spreads over decades.
    """
    x_log, y_log = logs or (_spreads_over_decades(document), False)
    shown = [each for each in document.each() if each.data.size] or [document]
    xs, ys = zip(*map(_extent, shown), strict=True)
    points = [each.data for each in shown]
    x, y = reduce(union, xs), reduce(union, ys)
    return _framed(points, 0, x, x_log), _framed(points, 1, y, y_log)


def _extent(document: Document) -> tuple[Span, Span]:
    data, truth = document.data, document.truth
    x, y = data.x_span, data.t_span
    if data.count_of(State.EXCLUDED):
        excluded = data.take(np.flatnonzero(data.states() == State.EXCLUDED)).points
        x, y = union(x, finite_span(excluded.x)), union(y, finite_span(excluded.t))
    # Bars of relative σ take their length from the fit.
    if data.has_sigma and not document.model.relative_sigma and data.size <= MOST_BARS:
        _, t, sigma = data.points
        y = y if sigma is None else union(y, finite_span(t - sigma, t + sigma))
    if truth:
        heights = truth.truth(np.linspace(*truth.span, 101))
        x = union(x, truth.span)
        y = union(y, finite_span(heights - truth.noise, heights + truth.noise))
    elif not document.source and len(data) < 2:
        x, y = union(x, document.sampler.span), union(y, (-1.25, 1.25))
    return x, y


def _framed(points: list[Dataset], column: int, span: Span, log: bool) -> Axis:
    """A log axis starts at the least positive point, if `span` reaches down to zero."""
    if not log:
        return Axis.over(padded(span, _PADDING[column]), log)
    low, high = span
    if low <= 0:
        low = high
        for _, columns in (chunk for data in points for chunk in data.chunks()):
            values = columns.points[column]
            assert values is not None
            shown = (values > 0) & ~columns.having(State.REMOVED)
            low = float(values.min(where=shown, initial=low))
    low, high = np.log10([low, high]).tolist() if 0 < low <= high else (0.0, 0.0)
    margin = max((high - low) * _PADDING[column], 1e-10) if low < high else 1.0
    return Axis.over((min(max(low - margin, -306), 305), max(min(high + margin, 306), -305)), log)


def _spreads_over_decades(document: Document) -> bool:
    """Whether a file's x covers two decades, and most of it would crowd a linear axis' start.

    Evenly spaced x has quartiles half a decade apart at most, and one stray x does not move them.
    """
    data = document.data
    if not document.source or document.origin or len(data) < 4 or data.x_span[0] < 0:
        return False
    x = data.take(np.linspace(0, data.size - 1, min(data.size, 2000)).astype(np.int64)).points.x
    x, count = np.sort(x[x > 0]), len(x)
    if len(x) < 0.75 * count:
        return False
    quartiles = np.interp(np.linspace(0, len(x) - 1, 5), np.arange(len(x)), np.log10(x))
    least, lower, middle, upper, most = quartiles.tolist()
    return bool(most - least > 1.99 and upper - lower > 0.7 and most - middle > 0.7)
