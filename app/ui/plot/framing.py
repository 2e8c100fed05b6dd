"""What "Fit view" shows."""

import numpy as np

from app.core.document import Document
from app.ui.charts.mapping import finite_span, padded
from app.ui.plot.spots import MOST_BARS
from solver.store import Span, State, union


def framing(document: Document) -> tuple[Span, Span]:
    """A view of the points, excluded ones too, and of the true curve; never of the fitted one."""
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
        x, y = (
            union(x, truth.span),
            union(y, finite_span(heights - truth.noise, heights + truth.noise)),
        )
    elif not document.source and len(data) < 2:
        x, y = union(x, document.sampler.span), union(y, (-1.25, 1.25))
    return padded(x, 0.04), padded(y, 0.09)
