"""The one table of several series: each one's parameters, errors and diagnosis."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from app.core.analysis import Analysis
from app.core.model import declared_settings
from app.core.results.statistics import listed
from solver.messages import Message

Key = TypeVar("Key")
Cell = str | float | tuple[Message, ...] | None
"""A name, a number, the remarks of a diagnosis, or nothing."""


def summary_of(analyses: Sequence[Analysis]) -> tuple[list[Message | str], list[list[Cell]]]:
    """The titles, and a row for each series. The name comes first and the diagnosis last."""
    parts = [*zip(*map(_parts, analyses), strict=True)]
    titles: list[Message | str] = [Message("Series")]
    rows: list[list[Cell]] = [[each.document.series_name] for each in analyses]
    for part in parts:
        keys = merged_keys(part)
        titles += keys
        for row, cells in zip(rows, part, strict=True):
            row += [cells.get(key) for key in keys]
    return titles, rows


def dispensable(analyses: Sequence[Analysis], titles: Sequence[Message | str]) -> list[int]:
    """The columns that a narrow view can do without, the least missed first."""
    figures = [Message("Diagnosis"), Message("R²"), Message("R² (uncentred)")]
    figures += [Message("Largest residual"), Message("Points")]
    names = [title for title in reversed(titles) if isinstance(title, str)]
    derived = {name for each in analyses if each.fit for name in each.fit.derived}
    order = [*figures, *(name for name in names if name.removeprefix("± ") in derived)]
    order += [name for name in names if name.startswith("± ") and name not in order]
    return [titles.index(each) for each in order if each in titles]


def diagnosis_of(analysis: Analysis) -> tuple[Message, ...]:
    """Why there is no fit, or else all that is to be said of it."""
    return analysis.remarks if analysis.fit else analysis.notes[:1]


def merged_keys(rows: Iterable[Mapping[Key, object]]) -> list[Key]:
    """Those of all the rows. One that earlier rows lack comes after the key before it in its own."""
    keys: list[Key] = []
    for own in dict.fromkeys(map(tuple, rows)):
        place = 0
        for key in own:
            if key not in keys:
                keys.insert(place, key)
            place = keys.index(key) + 1
    return keys


def _parts(analysis: Analysis) -> list[dict[Message | str, Cell]]:
    """Runs of columns, kept apart so that a parameter may have any name."""
    fit, model = analysis.fit, analysis.model
    chosen: dict[Message | str, Cell] = {}
    values: dict[Message | str, Cell] = {}
    figures: dict[Message | str, Cell] = {}
    if fit:
        chosen = {declared_settings()[key].label: model[key] for key in model.automatic}
        for each in listed(fit):
            values |= {each.name: each.value, f"± {each.name}": each.std_error}
        figures = {
            Message("RMS error"): fit.e_rms,
            Message("Largest residual"): fit.max_residual,
            Message("R²") if fit.centred else Message("R² (uncentred)"): fit.r_squared,
        }
    points: dict[Message | str, Cell] = {Message("Points"): len(analysis.document.data)}
    return [points, chosen, values, figures, {Message("Diagnosis"): diagnosis_of(analysis)}]
