"""Curves that the user can lay over the fit."""

import math

import numpy as np

from app.core.analysis import Analysis
from app.ui.charts.marks import Line, Mark
from app.ui.state.plot_state import Overlay
from app.ui.theme import Ink
from app.ui.translation import tr
from solver.fit import DRAWING
from solver.formatting import shown
from solver.numerics.arrays import Floats


def pinned(kept: Analysis) -> Overlay:
    fit, penalty = kept.require_fit(), kept.model.build_method().penalty
    settings = f"M = {kept.model.degree}"
    settings += f", ln λ = {shown(math.log(penalty), 3)}" if penalty else ""

    def marks(analysis: Analysis, x: Floats) -> list[Mark]:
        label = tr("Pinned: {settings}", settings=settings)
        return [Line(x, fit.curve(x, DRAWING), 1.0, "dash-dot", ink=Ink.TEXT, label=label)]

    return marks


def weighted_functions(analysis: Analysis, x: Floats) -> list[Mark]:
    """Each wⱼφⱼ(x). They add up to the curve."""
    if analysis.fit is None:
        return []
    basis, x = analysis.fit.basis, np.r_[x[:-1:2], x[-1]]
    with np.errstate(all="ignore"):
        terms = (basis.values(x).T * analysis.fit.coefficients)[:, basis.free]
    return [Line(x, terms, 1.0, ink=Ink.OTHER, opacity=0.8, label="wⱼφⱼ(x)")]
