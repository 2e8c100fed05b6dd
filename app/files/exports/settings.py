"""What every export and the report state about how the fit was made."""

import shlex
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.core.analysis import Analysis
from app.core.model import WEIGHTS, declared_settings
from app.core.results.findings import places_of
from app.core.text.dates import as_date
from solver import MODELS
from solver.data.columns import State
from solver.formatting import exact
from solver.messages import Message
from solver.numerics.arrays import Span
from solver.settings import Slider, Switch

_MOST_RUNS = 200  # Of lines that are named. JSON and the table of points have them all.


class Stated(NamedTuple):
    key: str
    label: Message
    value: str | Message
    number: float | None = None


def settings_of(analysis: Analysis) -> list[tuple[Message, str | Message]]:
    return [(each.label, each.value) for each in all_settings(analysis)]


def all_settings(analysis: Analysis) -> list[Stated]:
    stated = [*model_settings(analysis), *_data_settings(analysis)]
    if options := repeating_options(analysis):
        stated.append(Stated("options", Message("To repeat"), shlex.join(options)))
    return stated


def model_settings(analysis: Analysis) -> Iterator[Stated]:
    fit, model = analysis.require_fit(), analysis.model
    yield Stated("method", Message("Method"), fit.method.title)
    kind = Message("Basis") if MODELS[model.basis].linear else Message("Model")
    yield Stated("basis", kind, fit.model.title)
    if fit.rule:
        yield Stated(WEIGHTS.name, WEIGHTS.label, fit.rule.name)
    in_effect = analysis.document.settings
    for setting in (each for each in in_effect if isinstance(each, Slider)):
        value: str | Message = exact(model[setting.key])
        if setting.key in model.auto:
            value = Message("{value} (automatic)", value=value)
        yield Stated(setting.name, setting.label, value, model[setting.key])
    for name, (label, given) in (fit.method.stated() | fit.stated()).items():
        if isinstance(given, str):
            yield Stated(name, label, given)
        else:
            yield Stated(name, label, exact(given), given)
    for switch in (each for each in in_effect if isinstance(each, Switch)):
        on = model[switch.key] != switch.inverted
        yield Stated(switch.name, switch.label, Message("yes") if on else Message("no"))


def has_named_parameters(analysis: Analysis) -> bool:
    """Whether they mean something each, as a formula's do, and are not a list of coefficients."""
    return analysis.model.uses("formula")


def automatic(analysis: Analysis) -> list[str]:
    """The names of the settings that Auto chose."""
    return [declared_settings()[key].name for key in analysis.model.automatic]


def switches(analysis: Analysis) -> dict[str, bool | None]:
    """None for a switch that has no effect on this fit."""
    in_effect = {setting.key for setting in analysis.document.settings}
    return {
        switch.name: analysis.model[key] != switch.inverted if key in in_effect else None
        for key, switch in declared_settings().items()
        if isinstance(switch, Switch)
    }


def repeating_options(analysis: Analysis) -> list[str] | None:
    """The options of `curvewise fit` that give this curve from the same table, with no Auto."""
    document, model = analysis.document, analysis.model
    if not document.source:
        return None
    split, words = document.split, ["--x", document.x_name]
    words += _each("--y", (split.pool and split.ys) or [document.y_name])
    if model.weights:
        words += WEIGHTS.as_options(model.weights)
    elif document.data.has_sigma:
        words += _each("--sigma", (split.pool and split.sigmas) or [document.source.sigma_name])
    if split.sheets:
        words += _each("--sheet", [document.source.sheet]) or ["--each-sheet"]
    words += _each("--table", [document.source.table]) + _each("--by", [split.by])
    words += ["--pool"] * split.pool
    words += ["--model", model.basis, "--method", model.method]
    return words + [word for s in document.settings for word in s.as_options(model[s.key])]


def _each(flag: str, values: Iterable[str | None]) -> list[str]:
    return [word for value in values if value for word in (flag, value)]


def valid_range(analysis: Analysis) -> Span:
    """That of the points which shaped the curve."""
    data = (analysis.fit or analysis.document).data
    return data.x_span if len(data) else analysis.document.span


def _data_settings(analysis: Analysis) -> Iterator[Stated]:
    document, source = analysis.document, analysis.document.source
    if source:
        if source.series:
            yield Stated("series", Message("Series"), source.series)
        yield Stated("source", Message("Source"), source.name)
        yield Stated("x_column", Message("x column"), source.x_name)
        yield Stated("y_column", Message("y column"), source.y_name)
        if document.data.has_sigma and not document.model.weights:
            yield Stated("sigma_column", Message("σ column"), source.sigma_name)
    if origin := document.origin:
        since = Message("x counts days since {origin} 00:00", origin=origin)
        yield Stated("date_origin", Message("Date origin"), since)
    aside = analysis.fit.set_aside if analysis.fit else ()
    counts = Message(
        "{used} used, {excluded} excluded, {skipped} skipped",
        used=len(document.data) - len(aside),
        excluded=document.data.count_of(State.EXCLUDED),
        skipped=source.n_skipped if source else 0,
    )
    yield Stated("points", Message("Points"), counts)
    if analysis.fit and len(aside):
        places = places_of(analysis.fit.set_aside, document, _MOST_RUNS)
        yield Stated("set_aside_lines", Message("Set aside"), places)
    if source and document.altered:
        yield Stated(
            "altered", Message("Edited"), Message("points were added, moved or removed by hand")
        )
    low, high = valid_range(analysis)
    span = Message("x from {low} to {high}", low=exact(low), high=exact(high))
    if origin and (first := as_date(origin, low)) and (last := as_date(origin, high)):
        span = Message("{span} ({first} to {last})", span=span, first=first, last=last)
    yield Stated("valid_range", Message("Valid range"), span)
