"""Each edit takes a document and gives the next one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from app.core.analysis import Analysis
from app.core.document import Document, Series, Source
from app.core.model import Model
from solver import Dataset
from solver.data.columns import Columns, State, Store
from solver.data.synthetic import Sampler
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
    return _demonstration(document, Dataset([], []))


def generate(document: Document, sampler: Sampler, data: Dataset) -> Document:
    lesson = None if document.source else document.lesson
    return replace(_demonstration(document, data), sampler=sampler, truth=sampler, lesson=lesson)


def open_measurements(document: Document, data: Dataset, source: Source) -> Document:
    return Document(data, Model.for_measurements(), source, document.sampler, locked=True)


def _reselected(last: Series, data: Dataset, source: Source) -> Series:
    """Other columns of the same table, edited as the points were when `last` was on show."""
    old, was = last.data, last.source
    pins = last.pins if was and (was.x_name, was.y_name) == (source.x_name, source.y_name) else ()
    stored = old.store.columns
    if np.array_equal(stored.points.x, data.x) and np.array_equal(stored.points.t, data.t):
        # At most σ differs, so every edit still applies.
        typical = _typical_sigma(data)
        same_sigma = was is not None and was.sigma_name == source.sigma_name
        patch = {
            row: point
            if same_sigma and old.has_sigma == data.has_sigma
            else point._replace(sigma=data.point(row).sigma if row < data.size else typical)
            for row, point in old.patch.items()
        }
        edited = Dataset.over(Store(Columns(data.points, stored.state)), patch)
        return Series(edited, source, last.altered, None, pins, last.x_range)
    x, t, _ = old.take(np.flatnonzero(old.states() == State.EXCLUDED)).points
    if len(x):
        same = np.flatnonzero(np.isin(data.x, x))
        rows = same[np.isin(data.x[same] + 1j * data.t[same], x + 1j * t)]
        data = data.with_state(rows, State.EXCLUDED)
    return Series(data, source, pins=pins)


def reselect(versions: Sequence[Document], series: Sequence[Series]) -> Document:
    """`versions` are the document and its earlier ones. The model stays, and so may the focus."""
    document, known = versions[0], {_identity(s): s for s in latest_series(versions)[::-1]}
    taken = []
    for each in series:
        assert each.source
        # With one series before and after, another column may still hold the same points.
        last = known.get(
            _identity(each), each if series[1:] or document.others else document.series[0]
        )
        taken.append(_reselected(last, each.data, each.source))
    names, here = [*map(_identity, series)], _identity(document.series[document.focus])
    place = document.focus if len(series) == len(document.series) else 0
    return document.with_series(taken, names.index(here) if here in names else place)


def latest_series(versions: Sequence[Document]) -> list[Series]:
    """The newest version of each series that was ever read, newest first."""
    latest: dict[Source | None, Series] = {}
    for version in versions:
        for each in version.series:
            latest.setdefault(each.source, each)
    return [*latest.values()]


def _identity(series: Series) -> object:
    source = series.source
    return source and (
        source.path,
        source.sheet,
        source.table,
        source.label,
        source.x_name,
        source.y_name,
    )


def set_model(document: Document, shown: Analysis, **settings: Any) -> Document:
    """Change settings by hand, which ends Auto for them. `shown` has the values that Auto chose."""
    model = with_choices(document.model, shown.model)
    settings = _carried_penalty(model, shown, settings.get("method")) | settings
    manual = dict.fromkeys(settings.keys() & {*model.auto}, False)
    changed = model.changed(**settings, auto=model.auto.changed(**manual))
    changed = (changed if "method" in settings else changed.with_suitable_method()).checked()
    return document if changed == model else replace(document, model=changed)


def _carried_penalty(model: Model, shown: Analysis, method: str | None) -> dict[str, Any]:
    """MAP is ridge with λ = α/β, so on the way between them the curve stays where it is."""
    if model.uses("alpha") and method == "ridge":
        return {"lam": model.alpha / model.beta}
    if model.method != "ridge" or method != "map":
        return {}
    beta, fit = model.beta, shown.fit
    if "beta" in model.auto and fit and fit.residual_sd:
        # The slider's β is not in the data's units.
        sd = fit.residual_sd / fit.typical_sigma
        beta = 1 / sd / sd
    return {"alpha": model.lam * beta, "beta": beta} if 0 < model.lam * beta < np.inf else {}


def set_penalty(document: Document, shown: Analysis, lam: float) -> Document:
    """Least squares has no λ, and so becomes ridge; with a prior, α becomes λβ."""
    model = with_choices(document.model, shown.model)
    if model.uses("alpha"):
        return set_model(document, shown, alpha=lam * model.beta, beta=model.beta)
    return set_model(
        document, shown, method=model.method if model.uses("lam") else "ridge", lam=lam
    )


def set_auto(document: Document, shown: Analysis, key: str, on: bool) -> Document:
    """Switching Auto on chooses afresh, also in a project that holds an earlier choice."""
    model = with_choices(document.model, shown.model)
    afresh = [replace(each, saved_fit=None) for each in document.series]
    changed = replace(document, model=model.changed(auto=model.auto.changed(**{key: on})))
    return changed.with_series(afresh, document.focus)


def with_choices(model: Model, shown: Model) -> Model:
    """The model, with the values of its automatic settings taken from `shown`."""
    return model.changed(**{key: shown[key] for key in model.auto})


def _typical_sigma(data: Dataset) -> float:
    sigma = data.sample(101).sigma
    return float(np.median(sigma)) if sigma is not None and len(sigma) else 1.0


def _demonstration(document: Document, data: Dataset) -> Document:
    """With generated or clicked points, for which what was set up in a file's units means nothing."""
    if not document.source:
        return replace(
            document, data=data, truth=None, locked=False, lesson=None, altered=False, x_range=None
        ).settled_on(None)
    model = Model(method=document.model.method, degree=document.model.degree)
    return Document(data, model.with_suitable_method(), sampler=document.sampler)
