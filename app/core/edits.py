"""Each edit takes a document and gives the next one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from app.core.document import Document, Source
from app.core.model import Model
from solver import METHODS, Auto, Dataset
from solver.data.columns import Columns, State, Store
from solver.data.synthetic import Sampler
from solver.methods import WithPrior
from solver.numerics.arrays import Rows


def add_point(document: Document, x: float, t: float) -> Document:
    """Where the points have σ, the new one takes a typical value."""
    typical = _typical_sigma(document.data)
    return replace(document, data=document.data.with_point(x, t, typical), altered=True)


def change_point(document: Document, row: int, **values: Any) -> Document:
    data = document.data
    return replace(
        document, data=data.with_row(row, data.point(row)._replace(**values)), altered=True
    )


def set_state(document: Document, rows: Rows, state: State) -> Document:
    if not len(rows):
        return document
    altered = document.altered or state is State.REMOVED
    return replace(document, data=document.data.with_state(rows, state), altered=altered)


def toggle_excluded(document: Document, rows: Rows) -> Document:
    """Exclude the rows; or restore them, if all are excluded already."""
    restoring = document.data.take(rows).having(State.EXCLUDED).all()
    return set_state(document, rows, State.INCLUDED if restoring else State.EXCLUDED)


def set_locked(document: Document, locked: bool) -> Document:
    return replace(document, locked=locked)


def clear(document: Document) -> Document:
    return Document(Dataset([], []), _for_demonstration(document), sampler=document.sampler)


def generate(document: Document, sampler: Sampler, data: Dataset) -> Document:
    lesson = None if document.source else document.lesson
    return Document(data, _for_demonstration(document), None, sampler, sampler, lesson=lesson)


def open_measurements(document: Document, data: Dataset, source: Source) -> Document:
    return Document(data, Model.for_measurements(), source, document.sampler, locked=True)


def reselect(versions: Sequence[Document], data: Dataset, source: Source) -> Document:
    """Other columns of the same table. `versions` are the document and its earlier ones.

    The model stays, and the points are edited as they were when these columns were last on show.
    """
    document, names = versions[0], (source.x_name, source.y_name)
    last = next((each for each in versions if (each.x_name, each.y_name) == names), document)
    old = last.data
    stored = old.store.columns
    if np.array_equal(stored.points.x, data.x) and np.array_equal(stored.points.t, data.t):
        # At most σ differs, so every edit still applies.
        typical = _typical_sigma(data)
        same_sigma = last.source is not None and last.source.sigma_name == source.sigma_name
        patch = {
            row: point
            if same_sigma and old.has_sigma == data.has_sigma
            else point._replace(sigma=data.point(row).sigma if row < data.size else typical)
            for row, point in old.patch.items()
        }
        return replace(
            document,
            data=Dataset.over(Store(Columns(data.points, stored.state)), patch),
            source=source,
            altered=last.altered,
        )
    x, t, _ = old.take(np.flatnonzero(old.states() == State.EXCLUDED)).points
    if len(x):
        same = np.flatnonzero(np.isin(data.x, x))
        rows = same[np.isin(data.x[same] + 1j * data.t[same], x + 1j * t)]
        data = data.with_state(rows, State.EXCLUDED)
    return replace(document, data=data, source=source, altered=False)


def set_model(document: Document, shown: Model, **settings: Any) -> Document:
    """Change settings by hand, which ends Auto for them. `shown` holds the values that Auto chose."""
    model = with_choices(document.model, shown)
    manual = {name: False for name in settings if hasattr(Auto, name)}
    leaving_prior = (
        issubclass(METHODS[model.method], WithPrior) and settings.get("method") == "ridge"
    )
    if leaving_prior:  # MAP is ridge with λ = α/β, so the curve stays where it is.
        settings, manual = {"lam": model.alpha / model.beta, **settings}, {"lam": False}
    changed = replace(model, **settings, auto=replace(model.auto, **manual))
    changed.build_method(), changed.build_basis()  # These refuse a setting that cannot be used.
    unchanged = changed == model and changed.auto == document.model.auto
    return document if unchanged else replace(document, model=changed)


def set_penalty(document: Document, shown: Model, lam: float) -> Document:
    """Least squares has no λ, and so becomes ridge; with a prior, α becomes λβ."""
    model = with_choices(document.model, shown)
    if model.uses("alpha"):
        return set_model(document, shown, alpha=lam * model.beta, beta=model.beta)
    return set_model(document, shown, method="ridge", lam=lam)


def set_auto(document: Document, shown: Model, setting: str, on: bool) -> Document:
    model = with_choices(document.model, shown)
    return replace(document, model=replace(model, auto=replace(model.auto, **{setting: on})))


def with_choices(model: Model, shown: Model) -> Model:
    """The model, with the values of its automatic settings taken from `shown`."""
    chosen = {name: getattr(shown, name) for name, on in vars(model.auto).items() if on}
    return replace(model, **chosen)


def _typical_sigma(data: Dataset) -> float:
    sigma = data.sample(101).sigma
    return float(np.median(sigma)) if sigma is not None and len(sigma) else 1.0


def _for_demonstration(document: Document) -> Model:
    """Settings in the units of a file mean nothing for generated or clicked points."""
    model = document.model
    return Model(method=model.method, degree=model.degree) if document.source else model
