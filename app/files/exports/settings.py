"""What every export and the report state about how the fit was made."""

from collections.abc import Iterator
from typing import NamedTuple

from app.core.analysis import Analysis
from app.core.dates import as_date
from solver import Terms
from solver.data.columns import State
from solver.formatting import exact
from solver.linear.bases.functions import FunctionBasis
from solver.messages import Message
from solver.numerics.arrays import Span

_LABELS = {
    "degree": Message("M"),
    "lam": Message("λ"),
    "alpha": Message("α"),
    "beta": Message("β"),
    "width": Message("Width"),
    "span_from": Message("Centres from"),
    "span_to": Message("Centres to"),
    "period": Message("Period"),
    "phase_origin": Message("Zero phase at"),
    "terms": Message("Terms"),
    "scale_x": Message("Scale x to [−1, 1]"),
    "free_intercept": Message("Leave w₀ unpenalised"),
    "through_origin": Message("Through the origin"),
    "relative_sigma": Message("σ is relative"),
}


class Setting(NamedTuple):
    key: str
    label: Message
    value: str | Message


def settings_of(analysis: Analysis) -> list[tuple[Message, str | Message]]:
    return [(setting.label, setting.value) for setting in all_settings(analysis)]


def all_settings(analysis: Analysis) -> list[Setting]:
    return [*model_settings(analysis), *_data_settings(analysis)]


def model_settings(analysis: Analysis) -> Iterator[Setting]:
    fit, model = analysis.require_fit(), analysis.model
    yield Setting("method", Message("Method"), fit.method.title)
    yield Setting("basis", Message("Basis"), fit.basis.title)
    for name in _numbers_used(analysis):
        value: str | Message = exact(getattr(model, name))
        if getattr(model.auto, name):
            value = Message("{value} (automatic)", value=value)
        yield Setting(_key(name), _LABELS[name], value)
    if model.uses("alpha"):
        yield Setting("lambda", Message("λ = α/β"), exact(fit.lam))
    for name, given in basis_parameters(analysis).items():
        label = _LABELS.get(name) or Message("{name}", name=name)
        yield Setting(name, label, given if isinstance(given, str) else exact(given))
    for name, on in switches(analysis).items():
        if on is not None:
            yield Setting(name, _LABELS[name], Message("yes") if on else Message("no"))


def automatic(analysis: Analysis) -> list[str]:
    """The keys of the settings that Auto chose."""
    return [_key(name) for name in _numbers_used(analysis) if getattr(analysis.model.auto, name)]


def basis_parameters(analysis: Analysis) -> dict[str, float | str]:
    basis = analysis.require_fit().basis
    return basis.parameters() if isinstance(basis, FunctionBasis) else {}


def switches(analysis: Analysis) -> dict[str, bool | None]:
    """None for a switch that has no effect on this fit."""
    fit, model = analysis.require_fit(), analysis.model

    def state(name: str, matters: bool = True) -> bool | None:
        return bool(getattr(model, name)) if matters and model.uses(name) else None

    return {
        "scale_x": state("scale_x"),
        "free_intercept": state("free_intercept", fit.centred),
        "through_origin": None if fit.basis.constant is None else not fit.basis.intercept,
        "relative_sigma": state("relative_sigma", fit.data.has_sigma),
    }


def valid_range(analysis: Analysis) -> Span:
    document = analysis.document
    return document.data.x_span if len(document.data) else document.span


def _numbers_used(analysis: Analysis) -> list[str]:
    names = [name for name in ("lam", "alpha", "beta") if analysis.model.uses(name)]
    return names if analysis.model.basis == Terms.name else ["degree", *names]


def _key(name: str) -> str:
    return "lambda" if name == "lam" else name


def _data_settings(analysis: Analysis) -> Iterator[Setting]:
    document, source = analysis.document, analysis.document.source
    if source:
        yield Setting("source", Message("Source"), source.name)
        yield Setting("x_column", Message("x column"), source.x_name)
        yield Setting("y_column", Message("y column"), source.y_name)
        if document.data.has_sigma:
            yield Setting("sigma_column", Message("σ column"), source.sigma_name)
    if origin := document.origin:
        since = Message("x counts days since {origin} 00:00", origin=origin)
        yield Setting("date_origin", Message("Date origin"), since)
    counts = Message(
        "{used} used, {excluded} excluded, {skipped} skipped",
        used=len(document.data),
        excluded=document.data.count_of(State.EXCLUDED),
        skipped=source.n_skipped if source else 0,
    )
    yield Setting("points", Message("Points"), counts)
    if source and document.altered:
        yield Setting(
            "altered", Message("Edited"), Message("points were added, moved or removed by hand")
        )
    low, high = valid_range(analysis)
    span = Message("x from {low} to {high}", low=exact(low), high=exact(high))
    if origin and (first := as_date(origin, low)) and (last := as_date(origin, high)):
        span = Message("{span} ({first} to {last})", span=span, first=first, last=last)
    yield Setting("valid_range", Message("Valid range"), span)
