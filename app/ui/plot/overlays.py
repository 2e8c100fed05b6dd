"""Curves that the user can lay over the fit."""

from itertools import cycle, product

import numpy as np

from app.core.analysis import Analysis
from app.core.document import Document
from app.ui.charts.marks import Axes, Axis, Bars, Line, Mark
from app.ui.plot.points import DrawnPoints
from app.ui.theme import Ink
from app.ui.translation import tr
from solver import Fit
from solver.data.columns import State
from solver.fit import DRAWING
from solver.numerics.arrays import Floats


def pinned_curves(document: Document, x: Floats) -> list[Mark]:
    """Told apart by ink and then by width. Each has its own entry in the legend, to hide it by."""
    styles = product((1.0, 1.8, 2.6), (Ink.TEXT, Ink.PIN, Ink.OTHER_PIN, Ink.OTHER))
    return [
        Line(x, pin.curve(x), width, "dash-dot", ink=ink, label=tr("Pinned: {name}", name=pin.name))
        for pin, (width, ink) in zip(document.pins, cycle(styles))
    ]


def thinned(x: Floats, step: int = 2) -> Floats:
    """Every so many x, and the last: enough for a bundle of curves."""
    return np.append(x[:-1:step], x[-1])


def weighted_functions(analysis: Analysis, x: Floats) -> list[Mark]:
    """Each wⱼφⱼ(x). They add up to the curve."""
    if analysis.linear_fit is None:
        return []
    basis, x = analysis.linear_fit.basis, thinned(x)
    with np.errstate(all="ignore"):
        terms = (basis.values(x).T * analysis.linear_fit.coefficients)[:, basis.free]
    return [Line(x, terms, 1.0, ink=Ink.OTHER, opacity=0.8, label="wⱼφⱼ(x)", layer="functions")]


def basis_functions(analysis: Analysis, x: Floats, y: Axis) -> list[Mark]:
    """Each φⱼ(x) along the foot of the plot, at a height that no weight changes."""
    if analysis.linear_fit is None:
        return []
    basis = analysis.linear_fit.basis
    with np.errstate(all="ignore"):
        values = basis.values(x).T[:, basis.free]
        low = np.fmin.reduce(values, axis=0, initial=0.0)
        shares = (values - low) / (np.fmax.reduce(values, axis=0, initial=1.0) - low)
    heights = y.values(y.low + (0.01 + 0.2 * shares) * (y.high - y.low))
    return [Line(x, heights, 1.0, ink=Ink.OTHER, label="φⱼ(x)", layer="bumps")]


def error_segments(fit: Fit, points: DrawnPoints) -> Mark:
    """From the curve to each fitted point (PRML figure 1.3)."""
    x, t, _ = points.columns.points.at(points.columns.having(State.INCLUDED))
    return Bars(x, fit.curve(x, DRAWING), t, 2.0, opacity=0.7, label=tr("Errors"), layer="errors")


def sideways_gaussian(fit: Fit, x: float, axes: Axes) -> list[Mark]:
    """The density that the band stands for at one x, lying on its side (PRML figure 1.16)."""
    prediction, across = fit.predict([x], DRAWING), axes[0]
    if prediction.sd is None:
        return []
    z, foot = np.linspace(-4, 4, 81), float(across.positions(x))
    reach = 0.12 * (across.high - across.low)
    reach *= 1 if foot + reach < across.high else -1
    # Up the bell, and back down its foot.
    places = across.values(foot + reach * np.r_[np.exp(-z * z / 2), 0, 0])
    with np.errstate(all="ignore"):
        heights = prediction.mean[0] + prediction.sd[0] * np.r_[z, 4, -4]
    label = "p(y | x)" if fit.band_is_of_curve else "p(t | x)"
    return [Line(places, heights, 1.5, ink=Ink.TEXT, label=label, layer="gaussian")]
