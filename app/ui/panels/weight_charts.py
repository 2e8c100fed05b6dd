"""The two charts of weight space. With many points, the posterior is a speck in the first."""

import numpy as np

from app.ui.charts.mapping import finite_span
from app.ui.charts.marks import Axis, Chart, Dash, Dots, Line, Mark
from app.ui.panels.teaching import steady
from app.ui.theme import Ink
from app.ui.translation import tr
from solver.numerics.arrays import Floats
from solver.teaching.ellipse import Ellipse
from solver.teaching.plane import Plane

_DISTANCES = 1.0, 2.0


def overview(plane: Plane, names: list[str], before: Chart) -> Chart:
    """Zero, the ridge path and the posterior; and the prior, unless it would dwarf them."""
    held = np.hstack([np.zeros((2, 1)), plane.path, _corners(plane.posterior, 2.0)])
    prior = _corners(plane.prior, 1.0)
    with np.errstate(all="ignore"):
        modest = prior[:, 1:] < 4 * np.ptp(held, axis=1, keepdims=True)
    x, y = _axes(np.hstack([held, np.where(modest, prior, 0.0)]), names, before)
    return Chart(x, y, (*_contours(plane, x, y, True), *_landmarks(plane, False)))


def close_up(plane: Plane, names: list[str], before: Chart) -> Chart:
    names = [tr("{name}, close up", name=names[0]), names[1]]
    x, y = _axes(_corners(plane.posterior, 2.4), names, before)
    return Chart(x, y, (*_contours(plane, x, y, False), *_landmarks(plane, True)))


def _corners(ellipse: Ellipse, distance: float) -> Floats:
    return ellipse.centre[:, None] + np.outer(ellipse.sd, [-distance, distance])


def _axes(held: Floats, names: list[str], before: Chart) -> list[Axis]:
    return [
        Axis(name, *steady(axis.span, finite_span(values)))
        for name, axis, values in zip(names, (before.x, before.y), held, strict=True)
    ]


def _contours(plane: Plane, x: Axis, y: Axis, labelled: bool) -> list[Mark]:
    """The two charts share one legend between them, since neither has room for it all."""
    styles: list[tuple[Ellipse | None, Ink, Dash, float, str]] = [
        (plane.posterior, Ink.FIT, "solid", 1.8, tr("Posterior")),
        (plane.likelihood, Ink.DATA, "dash-dot", 1.0, tr("Likelihood")),
        (plane.prior, Ink.PRIOR, "dashed", 1.0, tr("Prior")),
    ]
    marks: list[Mark] = []
    for ellipse, ink, dash, width, name in styles:
        if ellipse:
            across, up = ellipse.contours(_DISTANCES, x.span, y.span)
            marks.append(Line(across, up, width, dash, ink=ink, label=name if labelled else ""))
    return marks


def _landmarks(plane: Plane, labelled: bool) -> list[Mark]:
    peak = plane.posterior.centre
    marks: list[Mark] = [
        Dots(np.zeros(1), np.zeros(1), "plus", 9, ink=Ink.PRIOR),
        Dots(peak[:1], peak[1:], "disc", 7, label="MAP" if labelled else ""),
    ]
    if not plane.likelihood:
        return marks
    best = plane.likelihood.centre
    return [
        Line(
            plane.path[0],
            plane.path[1],
            1.0,
            ink=Ink.OTHER,
            label=tr("Ridge path") if labelled else "",
        ),
        Dots(best[:1], best[1:], "square", 7, ink=Ink.DATA, label="ML" if labelled else ""),
        *marks,
    ]
