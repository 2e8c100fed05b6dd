"""Curves that the user can lay over the fit."""

import math

import numpy as np

from app.core.analysis import Analysis
from app.ui.charts.marks import Line, Mark
from app.ui.state.plot_state import Overlay
from app.ui.theme import Ink
from app.ui.translation import say, tr
from solver.fit import DRAWING
from solver.formatting import shown
from solver.numerics.arrays import Floats


def pinned(analysis: Analysis) -> Overlay:
    fit, model = analysis.require_fit(), analysis.model
    settings = f"M = {model.degree}" if model.uses("degree") else say(fit.model.title)
    if fit.lam:
        settings += f", ln λ = {shown(math.log(fit.lam), 3)}"

    def marks(analysis: Analysis, x: Floats) -> list[Mark]:
        label = tr("Pinned: {settings}", settings=settings)
        return [Line(x, fit.curve(x, DRAWING), 1.0, "dash-dot", ink=Ink.TEXT, label=label)]

    return marks


def weighted_functions(analysis: Analysis, x: Floats) -> list[Mark]:
    """Each wⱼφⱼ(x). They add up to the curve."""
    if analysis.linear_fit is None:
        return []
    basis, x = analysis.linear_fit.basis, np.r_[x[:-1:2], x[-1]]
    with np.errstate(all="ignore"):
        terms = (basis.values(x).T * analysis.linear_fit.coefficients)[:, basis.free]
    return [Line(x, terms, 1.0, ink=Ink.OTHER, opacity=0.8, label="wⱼφⱼ(x)")]
