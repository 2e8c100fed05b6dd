"""What in a document is the user's own: all that no file, Generate or lesson would give again."""

from collections.abc import Sequence

import numpy as np

from app.core.document import Document, Series
from app.core.model import Model, declared_settings
from solver import Dataset
from solver.data.columns import State
from solver.settings import Entries, Text


def holds_own_work(document: Document, *, in_project: bool) -> bool:
    """For a document that differs from its file, if it has one.

    On a sample or in a lesson, settings alone are play, and only points and pinned fits count.
    """
    measured = bool(document.source and not document.lesson)
    own = (each.pins or _has_own_points(each) for each in document.series)
    return in_project or measured or any(own) or bool(_words(document))


def lives_on(document: Document, versions: Sequence[Document]) -> bool:
    """Whether each own point, typed text and pin of `document` is in one of its other `versions`."""
    typed = (_typed(document.model) - _typed(Model())) | _words(document)
    typed = typed.difference(*(_typed(each.model) | _words(each) for each in versions))
    kept = [each for version in versions for each in version.series]
    pinned = _pins(document.series) - _pins(kept)
    points = dict.fromkeys(each.data for each in kept)
    return (
        not typed
        and not pinned
        and all(each.data in points or _points_live_on(each, [*points]) for each in document.series)
    )


def _points_live_on(series: Series, versions: Sequence[Dataset]) -> bool:
    data = series.data
    states = data.states()
    # Any row may be the user's own: a long list of edits becomes part of the stored columns.
    pasted = series.source is not None and not series.source.path
    missing = (states != State.INCLUDED) | pasted | series.altered
    for other in versions:
        if not missing.any():
            break
        if _same_columns(data, other):
            size = min(data.size, other.size)
            same = states[:size] == other.states()[:size]
            width = 3 if data.has_sigma else 2
            for row in data.patch.keys() | other.patch.keys():
                if row < size and data.patch.get(row) is not other.patch.get(row):
                    same[row] &= data.point(row)[:width] == other.point(row)[:width]
            missing[:size] &= ~same
    return not missing.any()


def _pins(series: Sequence[Series]) -> set[object]:
    """Different fits can share a curve, as least squares and maximum likelihood always do."""
    return {(pin.name, pin.model, pin.curve) for each in series for pin in each.pins}


def _words(document: Document) -> set[str]:
    return {*document.figure.typed, *document.record.typed, *document.queries.texts}


def _typed(model: Model) -> set[tuple[str, object]]:
    settings = declared_settings().values()
    return {(s.key, model[s.key]) for s in settings if isinstance(s, Text | Entries)}


def _has_own_points(series: Series) -> bool:
    data = series.data
    edited = series.altered and data.count_of(State.REMOVED) < data.size
    return edited or data.count_of(State.EXCLUDED) > 0


def _same_columns(data: Dataset, other: Dataset) -> bool:
    pairs = zip(data.store.columns.points, other.store.columns.points, strict=True)
    return all(
        mine is theirs or mine is None or (theirs is not None and np.array_equal(mine, theirs))
        for mine, theirs in pairs
    )
