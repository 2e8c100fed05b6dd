"""The marks of the main plot and of the residuals. The screen, figures and the report all use these."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from app.core.analysis import Analysis
from app.core.document import Document
from app.ui.charts.marks import (
    HEADROOM,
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
)
from app.ui.charts.ticks import round_step
from app.ui.plot.cloud import MOST_DOTS, Batch, Cloud, Grid, batches_of, gather, residuals_of
from app.ui.plot.spots import Spots, dot_size
from app.ui.theme import Ink
from app.ui.words import language, tr
from solver import Dataset, Fit
from solver.arrays import Floats, Rows
from solver.fit import DRAWING
from solver.store import Span, State
from solver.synthetic import Sampler

CELL = 2.0  # Pixels.


def x_axis(document: Document, span: Span) -> Axis:
    if document.origin is None:
        return Axis(document.x_name, *span)
    label = tr("{name} (x is days since {origin})", name=document.x_name, origin=document.origin)
    return Axis(label, *span, "date", document.origin)


def drawing_x(span: Span, width: float, through: Floats) -> Floats:
    """Every second pixel, and a few points' own x, so that a wild curve is still seen to hit them."""
    x = np.linspace(*span, min(max(int(width / 2.5), 50), 700))
    inside = through[(through > span[0]) & (through < span[1])]
    return np.sort(np.concatenate([x, inside])) if 0 < len(inside) <= 64 else x


def curve_marks(fit: Fit, x: Floats) -> list[Mark]:
    prediction = fit.predict(x, DRAWING)
    mean, sd = prediction.mean, prediction.sd
    marks: list[Mark] = []
    if sd is not None:
        label = tr("±1 sd of the curve") if fit.data.has_sigma else tr("±1 sd")
        with np.errstate(invalid="ignore", over="ignore"):
            marks.append(Band(x, mean - sd, mean + sd, opacity=0.16, label=label))
    return [*marks, Line(x, mean, 2.2, label=tr("Fit") if len(fit.data) else tr("Prior mean"))]


def backdrop(document: Document, span: Span) -> tuple[Mark, ...]:
    data = document.data
    return _backdrop(
        None if len(data) > MOST_DOTS else document.truth, data.x_span, span, language()
    )


@lru_cache(maxsize=4)
def _backdrop(truth: Sampler | None, covered: Span, span: Span, language: str) -> tuple[Mark, ...]:
    """The same objects for the same inputs, so that the screen need not draw them again."""
    marks: list[Mark] = []
    for side in ((-np.inf, covered[0]), (covered[1], np.inf)) if covered[0] < covered[1] else ():
        marks.append(Shade(side, ink=Ink.OTHER, opacity=0.08, label=tr("Extrapolation")))
    return (*marks, *true_curve(truth, span))


def true_curve(truth: Sampler | None, span: Span) -> list[Mark]:
    x = np.linspace(*span, 161)
    return (
        [Line(x, truth.truth(x), 1.5, "dashed", ink=Ink.TRUTH, label=tr("True curve"))]
        if truth
        else []
    )


def grid_for(x: Span, y: Span, width: float, height: float) -> Grid:
    return Grid(x, y, max(8, int(width / CELL)), max(8, int(height / CELL)))


def residual_limit(largest: float, fit: Fit) -> float:
    """A round bound, which holds still while a slider moves a little and does not magnify rounding."""
    size = max(map(abs, fit.data.t_span)) if len(fit.data) else 0.0
    rounding = size * (1e-13 if fit.e_rms else 0.1)
    return HEADROOM * round_step(min(max(largest, rounding), 1e300) or 1.0, (1, 1.5, 2, 3, 4, 5, 7))


def largest_residual(batch: Batch, span: Span) -> float:
    """Among the fitted points within a span of x."""
    _, x, residuals, state = batch
    counted = (x >= span[0]) & (x <= span[1]) & np.isfinite(residuals)
    if state is not None:
        counted &= state == State.INCLUDED
    return float(np.abs(residuals, where=counted, out=np.zeros(len(x))).max(initial=0.0))


def residual_cloud(fit: Fit, grid: Grid, outliers: Rows) -> Cloud:
    """The grid's range of heights is only a guess; a wrong one costs a second pass."""
    sizes = [0.0]

    def batches() -> Iterator[Batch]:
        for start, columns in fit.data.chunks():
            (x, _, _), residuals = columns.points, residuals_of(fit, columns)
            sizes.append(largest_residual(batch := (start, x, residuals, columns.state), grid.x))
            yield batch

    cloud = gather(grid, batches())
    limit = residual_limit(max(sizes), fit)
    if grid.y != (-limit, limit):
        cloud = gather(replace(grid, y=(-limit, limit)), batches())
    if cloud.counts is None:
        return cloud
    # An outlier gets a dot even where others are near.
    return replace(cloud, dots=np.union1d(cloud.dots, outliers))


def points_chart(
    document: Document,
    view: tuple[Span, Span],
    curves: list[Mark],
    spots: Spots,
    cells: list[Cells],
    outliers: Rows,
    solo: bool,
    bar_scale: float,
) -> Chart:
    size = dot_size(len(spots.rows), bool(cells))
    over_cells = true_curve(document.truth, view[0]) if len(document.data) > MOST_DOTS else []
    outliers = outliers[outliers < document.data.size]
    rings = Spots.of(document.data, outliers).rings(
        outliers, size + 8, Ink.ALERT, tr("Likely outlier")
    )
    dots = [*rings, *spots.marks(size, bar_scale, labelled=not solo)]
    # A crowd of points goes under the curve, which it would hide; a few go over it.
    marks = (
        [*cells, *dots, *curves, *over_cells]
        if cells or solo or len(spots.rows) > 300
        else [*curves, *over_cells, *dots]
    )
    y = Axis(document.y_name, *view[1])
    return Chart(x_axis(document, view[0]), y, tuple(marks), backdrop(document, view[0]))


def residual_chart(
    document: Document,
    span: Span,
    spots: Spots,
    cells: list[Cells],
    limit: float,
    outliers: Rows,
    bar_scale: float,
) -> Chart:
    size = dot_size(len(spots.rows), bool(cells)) * 0.8
    marks = [
        *cells,
        *spots.marks(size, bar_scale, labelled=False),
        *spots.rings(outliers, size + 7, Ink.ALERT),
    ]
    # Excluded points do not set the scale; an arrowhead points to those beyond it.
    arrows: list[tuple[int, Shape]] = [(1, "triangle"), (-1, "wedge")]
    for side, shape in arrows:
        if len(x := spots.columns.points.x[side * spots.height > limit]):
            marks.append(Dots(x, np.full(len(x), side * limit * 0.9), shape, size, ink=Ink.OTHER))
    marks.append(Rule(y=0.0, opacity=0.8))
    return Chart(
        x_axis(document, span),
        Axis(tr("Residual"), -limit, limit, "even"),
        tuple(marks),
        legend=False,
    )


def whole_charts(
    analysis: Analysis,
    view: tuple[Span, Span],
    width: float,
    extras: list[Mark],
    *,
    solo: bool = False,
) -> list[Chart]:
    """The plot and its residuals for a figure, worked out afresh from every point."""
    document, fit = analysis.document, analysis.fit
    data, grid = document.data, grid_for(*view, width, width * 0.55)
    cloud = gather(grid, batches_of(data))
    curves = [
        *(curve_marks(fit, drawing_x(view[0], 2 * width, few_x(data))) if fit and not solo else []),
        *extras,
    ]
    outliers, charts = analysis.diagnosis.outliers, []
    bar_scale = fit.error_bar_scale if fit else 1.0
    if fit and len(data):
        residuals = residual_cloud(fit, grid_for(*view, width, width * 0.15), outliers)
        spots = Spots.of(data, residuals.dots, fit)
        charts = [
            residual_chart(
                document,
                view[0],
                spots,
                residuals.cells("", ""),
                residuals.grid.y[1],
                outliers,
                bar_scale,
            )
        ]
    cells = cloud.cells(tr("Points"), tr("Excluded"))
    return [
        points_chart(
            document, view, curves, Spots.of(data, cloud.dots), cells, outliers, solo, bar_scale
        ),
        *charts,
    ]


def few_x(data: Dataset) -> Floats:
    return data.x if data.size <= 256 else np.empty(0)
