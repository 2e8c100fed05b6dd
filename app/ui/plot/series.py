"""The series that are not in focus, as they are laid under the one that is."""

from collections.abc import Container, Sequence
from dataclasses import replace

import numpy as np

from app.core.analysis import Analysis
from app.core.document import Document
from app.ui.charts.marks import Chart, Dots, Line, Mark, Shape
from app.ui.theme import Ink
from app.ui.translation import tr
from solver import Dataset
from solver.data.columns import Points
from solver.fit import DRAWING
from solver.numerics.arrays import Floats, Rows

MOST_NAMED = 12  # More than these are all grey, under one entry in the legend.
_MOST_DOTS = 4000  # For all of them together. Beyond it each shows a sample, until it is in focus.
_MOST_VERTICES = 4000
_LONGEST_LABEL = 24
_INKS = Ink.SERIES_1, Ink.SERIES_2, Ink.SERIES_3, Ink.SERIES_4, Ink.SERIES_5, Ink.SERIES_6
_SHAPES: tuple[Shape, ...] = "square", "diamond", "triangle", "plus", "disc"


def style_of(index: int) -> tuple[Ink, Shape]:
    return _INKS[index % len(_INKS)], _SHAPES[index % len(_SHAPES)]


def other_series(analyses: Sequence[Analysis], focus: int, x: Floats) -> list[Mark]:
    """The points and curve of every series but one. A curve ends where its points do."""
    others = [(index, each) for index, each in enumerate(analyses) if index != focus]
    if not others:
        return []
    points = [_shown(each.document.data, len(others)) for _, each in others]
    count = min(max(_MOST_VERTICES // len(others), 40), len(x))
    curves = [_curve(each, x, count) for _, each in others]
    if len(analyses) > MOST_NAMED:
        across, up = (np.concatenate(each) for each in zip(*curves, strict=True))
        at, t = (np.concatenate(each) for each in zip(*(p[:2] for p in points), strict=True))
        label = tr("{count} other series", count=len(others))
        return [
            Line(across, up, 1.0, ink=Ink.OTHER, opacity=0.5, layer="series"),
            Dots(at, t, "disc", 3.0, ink=Ink.OTHER, opacity=0.5, label=label, layer="series"),
        ]
    marks: list[Mark] = []  # The legend lists the last first.
    for (index, each), own, curve in [*zip(others, points, curves, strict=True)][::-1]:
        (ink, shape), layer = style_of(index), series_layer(each.document.series_name)
        size, label = 5.5 if len(own.x) <= 100 else 3.0, _label(each.document)
        marks.append(Line(*curve, 1.0, ink=ink, opacity=0.8, layer=layer))
        marks.append(
            Dots(own.x, own.t, shape, size, ink=ink, opacity=0.8, label=label, layer=layer)
        )
    return marks


def other_points(document: Document, hidden: Container[str]) -> tuple[Floats, Floats, Rows]:
    """The x and y of the other series' points that are on show, and the series of each."""
    series, found = document.series, [(np.empty(0), np.empty(0), np.empty(0, np.int64))]
    for index, each in enumerate(series):
        layer = "series" if len(series) > MOST_NAMED else series_layer(each.name)
        if index != document.focus and layer not in hidden:
            x, t, _ = _shown(each.data, len(document.others))
            found.append((x, t, np.full(len(x), index)))
    x, t, owners = map(np.concatenate, zip(*found, strict=True))
    return x, t, owners


def naming_focus(chart: Chart, document: Document) -> Chart:
    """Among several series, the legend calls the points in focus by their name."""
    if not document.others:
        return chart
    marks = (
        replace(mark, label=_label(document))
        if (mark.layer, mark.label) == ("points", tr("Points"))
        else mark
        for mark in chart.marks
    )
    return replace(chart, marks=tuple(marks))


class OtherSeries:
    """Gives the same marks until they change, so that a slider redraws only the series in focus."""

    def __init__(self) -> None:
        self._inputs: object = None
        self._marks: list[Mark] = []

    def marks(self, document: Document, analyses: Sequence[Analysis], x: Floats) -> list[Mark]:
        focus = document.focus
        others = [(a.fit, a.document.data) for k, a in enumerate(analyses) if k != focus]
        if (inputs := (others, focus, x[0], x[-1], x[1] - x[0])) != self._inputs:
            self._inputs, self._marks = inputs, other_series(analyses, focus, x)
        return self._marks


def _shown(data: Dataset, count: int) -> Points:
    return data.sample(max(_MOST_DOTS // count, 30))


def series_layer(name: str) -> str:
    return f"series {name}"


def _curve(analysis: Analysis, x: Floats, count: int) -> tuple[Floats, Floats]:
    """It ends in a gap, so that several can be one line."""
    low, high = analysis.document.data.x_span
    if not analysis.fit or not low < high:
        return np.empty(0), np.empty(0)
    inside = x[(x > low) & (x < high)]
    x = np.r_[low, inside[:: max(len(inside) // count, 1)], high]
    with np.errstate(all="ignore"):
        return np.r_[x, high], np.r_[analysis.fit.curve(x, DRAWING), np.nan]


def _label(document: Document) -> str:
    name = document.series_name
    return name if len(name) <= _LONGEST_LABEL else f"{name[:10]}…{name[-12:]}"
