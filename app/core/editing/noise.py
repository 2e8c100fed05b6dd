"""Which points a sampler drew, and the same draws with another noise."""

from dataclasses import replace

import numpy as np

from app.core.document import Document
from solver import Dataset
from solver.data.columns import State
from solver.data.synthetic import Sampler

_MOST_GIVEN = 1000  # No lesson brings more points of its own.


def has_given_points(document: Document) -> bool:
    """Whether the true curve is known, but the points are not the sampler's, as with Bishop's."""
    truth, stored = document.truth, document.data.store.columns.points
    if truth is None or not 0 < truth.count <= _MOST_GIVEN:
        return False
    # Rounded, since a project may come from a machine whose sin differs in the last bit.
    drawn, shown = (t[:_MOST_GIVEN].round(12) for t in (truth.dataset().t, stored.t))
    return not np.isin(shown, drawn).any()


def redrawn(document: Document, truth: Sampler, noise: float) -> Dataset:
    """Exclusions stay, and so do the points that were added or moved by hand."""
    data, new = document.data, replace(truth, noise=noise).dataset()
    if not (document.altered or data.count_of(State.EXCLUDED)):
        return new
    if not truth.count:
        return data
    old, (x, t, _) = truth.dataset(), data.take(np.arange(data.size)).points
    order = np.argsort(old.x)
    rows = order[np.searchsorted(old.x, x, sorter=order).clip(max=truth.count - 1)]
    drawn = (old.x[rows] == x) & (old.t[rows] == t)
    return Dataset(x, np.where(drawn, new.t[rows], t), state=data.states())
