"""What in a document is the user's own: all that no file, Generate or lesson would give again."""

from collections.abc import Iterable

import numpy as np

from app.core.document import Document
from app.core.model import Model, declared_settings
from solver import Dataset
from solver.data.columns import State
from solver.settings import Entries, Text


def holds_own_work(document: Document, *, in_project: bool) -> bool:
    """For a document that differs from its file, if it has one.

    On a sample or in a lesson, settings alone are play, and only points and pinned fits count.
    """
    measured = bool(document.source and not document.lesson)
    made = bool(document.pins or _captions(document))
    return in_project or measured or made or _has_own_points(document)


def lives_on(document: Document, versions: Iterable[Document]) -> bool:
    """Whether each own point, typed text and pin of `document` is in one of its other `versions`."""
    data = document.data
    states = data.states()
    # Any row may be the user's own: a long list of edits becomes part of the stored columns.
    pasted = document.source is not None and not document.source.path
    missing = (states != State.INCLUDED) | pasted | document.altered
    typed = _typed(document.model) - _typed(Model())
    pinned = {pin.curve for pin in document.pins}
    captions = _captions(document)
    for version in versions:
        captions -= _captions(version)
        pinned -= {pin.curve for pin in version.pins}
        typed -= _typed(version.model)
        other = version.data
        if missing.any() and _same_columns(data, other):
            size = min(data.size, other.size)
            same = states[:size] == other.states()[:size]
            width = 3 if data.has_sigma else 2
            for row in data.patch.keys() | other.patch.keys():
                if row < size and data.patch.get(row) is not other.patch.get(row):
                    same[row] &= data.point(row)[:width] == other.point(row)[:width]
            missing[:size] &= ~same
    return not missing.any() and not typed and not pinned and not captions


def _captions(document: Document) -> set[str]:
    return document.figure.typed | document.record.typed


def _typed(model: Model) -> set[tuple[str, object]]:
    settings = declared_settings().values()
    return {(s.key, model[s.key]) for s in settings if isinstance(s, Text | Entries)}


def _has_own_points(document: Document) -> bool:
    data = document.data
    edited = document.altered and data.count_of(State.REMOVED) < data.size
    return edited or data.count_of(State.EXCLUDED) > 0


def _same_columns(data: Dataset, other: Dataset) -> bool:
    pairs = zip(data.store.columns.points, other.store.columns.points, strict=True)
    return all(
        mine is theirs or mine is None or (theirs is not None and np.array_equal(mine, theirs))
        for mine, theirs in pairs
    )
