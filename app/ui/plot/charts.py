"""The charts of the main plot and of the residuals, for the screen, figures and the report."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from app.core.analysis import Analysis
from app.core.document import Document
from app.ui.charts.marks import (
    Axes,
    Axis,
    Band,
    Cells,
    Chart,
    Dots,
    Line,
    Mark,
    Rule,
    Shade,
    Shape,
    on_axes,
)
from app.ui.plot.density import MOST_DOTS, Grid, batches_of, gather, gather_residuals
from app.ui.plot.overlays import error_segments
from app.ui.plot.points import DrawnPoints, dot_size
from app.ui.state.plot_state import DEFAULT_LAYERS, LAYERS
from app.ui.theme import Ink
from app.ui.translation import language, tr
from solver import Dataset, Fit
from solver.data.synthetic import Sampler
from solver.fit import DRAWING
from solver.numerics.arrays import Floats, Rows, Span


def x_axis(document: Document, span: Span, log: bool = False) -> Axis:
    """Dates on a log axis are numbers of days."""
    label, origin = document.x_name, document.origin
    if origin:
        label = tr("{name} (x is days since {origin})", name=label, origin=origin)
    return Axis(label, *span, "log" if log else "date" if origin else "linear", origin)


def drawing_x(axis: Axis, width: float, data: Dataset) -> Floats:
    """Every second pixel, and a few points' own x, so that a wild curve is still seen to hit them."""
    x = axis.spaced(min(max(int(width / 2.5), 50), 700))
    inside = data.x[(data.x > x[0]) & (data.x < x[-1])] if data.size <= 256 else np.empty(0)
    return np.sort(np.concatenate([x, inside])) if 0 < len(inside) <= 64 else x


def curve_marks(fit: Fit, x: Floats) -> list[Mark]:
    prediction = fit.predict(x, DRAWING)
    mean, sd = prediction.mean, prediction.sd
    marks: list[Mark] = []
    if sd is not None:
        label = _band_name(fit)
        with np.errstate(invalid="ignore", over="ignore"):
            marks.append(Band(x, mean - sd, mean + sd, opacity=0.16, label=label, layer="band"))
    return [
        *marks,
        Line(x, mean, 2.2, label=tr("Fit") if len(fit.data) else tr("Prior mean"), layer="fit"),
    ]


def _band_name(fit: Fit) -> str:
    if fit.band_is_of_curve:
        return tr("±1 sd of the curve")
    return tr("±1 sd of a new point") if fit.method.band_covers_curve else tr("±1 sd of the noise")


def _true_curve(truth: Sampler | None, axis: Axis) -> list[Mark]:
    if not truth:
        return []
    x = axis.spaced(161)
    return [
        Line(x, truth.truth(x), 1.5, "dashed", ink=Ink.TRUTH, label=tr("True curve"), layer="truth")
    ]


@lru_cache(maxsize=4)
def _backdrop(truth: Sampler | None, covered: Span, axes: Axes, language: str) -> tuple[Mark, ...]:
    """The same objects for the same inputs, so that their items need no new data."""
    sides = ((-np.inf, covered[0]), (covered[1], np.inf)) if covered[0] < covered[1] else ()
    shades = (
        Shade(side, ink=Ink.OTHER, opacity=0.08, label=tr("Extrapolation"), layer="extrapolation")
        for side in sides
    )
    return tuple(on_axes(mark, *axes) for mark in (*shades, *_true_curve(truth, axes[0])))


def points_chart(
    document: Document,
    fit: Fit | None,
    axes: Axes,
    curves: list[Mark],
    drawn: tuple[DrawnPoints, list[Cells]],
    outliers: Rows,
    solo: bool,
    layers: frozenset[str],
) -> Chart:
    """`curves` hold data values. `solo` ones stand in for the fit's, whose outliers are then moot."""
    outliers = outliers[:0] if solo else outliers
    data, (points, cells), (x, y) = document.data, drawn, axes
    size, outliers = dot_size(len(points.rows), bool(cells)), outliers[outliers < data.size]
    aside = fit.set_aside if fit and not solo else outliers[:0]
    aside = aside[:: 1 + len(aside) // MOST_DOTS]
    aside = aside[aside < data.size]
    dots = [
        *DrawnPoints.of(data, aside).rings(aside, size + 6, Ink.ALERT, tr("Set aside"), "aside"),
        *DrawnPoints.of(data, outliers).rings(
            outliers, size + 8, Ink.ALERT, tr("Likely outlier"), "outliers"
        ),
        *points.marks(
            axes, size, fit.error_bar_scale if fit and not fit.rule else 1.0, labelled=not solo
        ),
    ]
    crowded = len(data) > MOST_DOTS
    if fit and not solo and "errors" in layers:
        curves = [error_segments(fit, points), *curves]
    curves = [*curves, *_true_curve(document.truth if crowded else None, x)]
    # A crowd of points goes under the curve, which it would hide; a few go over it.
    marks = [*dots, *curves] if cells or solo or len(points.rows) > 300 else [*curves, *dots]
    backdrop = _backdrop(None if crowded else document.truth, data.x_span, axes, language())
    off = LAYERS - layers
    return Chart(
        x_axis(document, x.span, x.log),
        replace(y, label=document.y_name),
        (*cells, *(on_axes(mark, x, y) for mark in marks if mark.layer not in off)),
        tuple(mark for mark in backdrop if mark.layer not in off),
    )


def residual_chart(
    document: Document,
    fit: Fit,
    x: Axis,
    limit: float,
    drawn: tuple[DrawnPoints, list[Cells]],
    outliers: Rows,
    percent: bool = False,
) -> Chart:
    label = tr("Residual, %") if percent else tr("Residual")
    (points, cells), y = drawn, Axis(label, -limit, limit, "even")
    with np.errstate(all="ignore"):
        bar_scale = fit.error_bar_scale * (100 / np.abs(fit.curve(points.x)) if percent else 1.0)
    size = dot_size(len(points.rows), bool(cells)) * 0.8
    marks = [
        *points.marks((x, y), size, bar_scale, labelled=False),
        *points.rings(outliers, size + 7, Ink.ALERT, layer="outliers"),
    ]
    # Excluded points do not set the scale; an arrowhead points to those beyond it.
    arrows: list[tuple[int, Shape]] = [(1, "triangle"), (-1, "wedge")]
    for side, shape in arrows:
        if len(far := points.x[side * points.height > limit]):
            heights = np.full(len(far), side * limit * 0.9)
            marks.append(Dots(far, heights, shape, size, ink=Ink.OTHER))
    placed = (*cells, *(on_axes(mark, x, y) for mark in marks), Rule(y=0.0, opacity=0.8))
    return Chart(x_axis(document, x.span, x.log), y, placed, legend=False)


def whole_charts(
    analysis: Analysis,
    axes: Axes,
    width: float,
    extras: list[Mark],
    *,
    solo: bool = False,
    layers: frozenset[str] = DEFAULT_LAYERS,
) -> list[Chart]:
    """The plot and its residuals for a figure, worked out afresh from every point."""
    document, fit, outliers = analysis.document, analysis.fit, analysis.diagnosis.outliers
    data = document.data
    density = gather(Grid.over(*axes, width, width * 0.55), batches_of(data))
    drawn = DrawnPoints.of(data, density.dots), density.cells(tr("Points"), tr("Excluded"))
    curves = curve_marks(fit, drawing_x(axes[0], 2 * width, data)) if fit and not solo else []
    charts = [points_chart(document, fit, axes, [*curves, *extras], drawn, outliers, solo, layers)]
    if fit and len(data) and not solo:
        percent = "percent" in layers
        density = gather_residuals(fit, Grid.over(*axes, width, width * 0.15), outliers, percent)
        drawn = DrawnPoints.of(fit.data, density.dots, fit, percent), density.cells("", "")
        limit = density.grid.y.high
        charts.append(residual_chart(document, fit, axes[0], limit, drawn, outliers, percent))
    return charts
