"""The tables that answer what is asked in Predict. The window and every export show these."""

from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass, field, replace

import numpy as np

from app.core.analysis import Analysis
from app.core.document import Document
from app.core.outputs.queries import Queries, Question
from app.core.text.dates import as_date
from app.core.text.named_values import left_out, typed_samples
from app.core.text.typed import check_count, typed_values
from solver import Fit
from solver.calculus import area, slope
from solver.calibration import count_standards, mean_of, recoveries, unknowns
from solver.intervals import forwards
from solver.messages import InputError, Message
from solver.progress import steps

Cell = str | Message | float | None
Row = dict[str, Cell]

MOST_STANDARDS = 200
_MOST_SLOPES, _MOST_AREAS = 1000, 100
_PLACES = {
    "below": Message("below the standards"),
    "above": Message("above the standards"),
    "unreached": Message("the curve does not reach it"),
}
_NO_READING = Message("no reading")
_ESTIMATE = "value", "std_error", "low", "high"


@dataclass(frozen=True)
class Answer:
    """A table. Its rows are for programs, and hold all keys whether `titles` shows them or not."""

    key: str
    title: Message
    titles: dict[str, Message | str]
    rows: list[Row]
    notes: list[Message] = field(default_factory=list)
    origin: str | None = None
    dated: tuple[str, ...] = ("x",)  # The keys that are dates where there is an origin.

    def cells(self) -> list[list[Cell]]:
        """For people: the columns of `titles`, with dates as dates."""

        def shown(key: str, cell: Cell) -> Cell:
            if self.origin and key in self.dated and isinstance(cell, float):
                return as_date(self.origin, cell) or cell
            return cell

        return [[shown(key, row[key]) for key in self.titles] for row in self.rows]

    def worded(
        self, say: Callable[[Message | str], str], number: Callable[[float | None], str]
    ) -> list[list[str]]:
        """The titles and then the cells, all as text."""
        titles: list[Cell] = [*self.titles.values()]
        return [
            [say(cell) if isinstance(cell, str | Message) else number(cell) for cell in cells]
            for cells in (titles, *self.cells())
        ]


def answer(fit: Fit, document: Document, question: Question) -> Answer:
    """Raises InputError where too much is asked at once."""
    queries = document.queries
    if not document.data.has_sigma:  # It was typed for a σ column that is no longer in use.
        queries = replace(queries, sigma=None)
    return _ANSWERS[question](fit, queries, document.origin)


def all_answers(analysis: Analysis) -> Iterator[Answer]:
    """For exports: what has been asked, and the standards where the fit is a calibration."""
    fit, document = analysis.require_fit(), analysis.document
    queries = document.queries
    has_unknowns = queries.inverse and queries.values.strip()
    calibrates = has_standards(document) and (
        has_unknowns or count_standards(fit.data) <= len(fit.data) / 2
    )
    asked = {
        Question.STANDARDS: calibrates or queries.question is Question.STANDARDS,
        Question.X_FROM_Y if queries.inverse else Question.Y_FROM_X: queries.values.strip(),
        Question.SLOPE: queries.slopes.strip(),
        Question.AREA: queries.areas.strip(),
    }
    for question in (each for each in asked if asked[each]):
        try:
            yield answer(fit, document, question)
        except InputError as error:  # The rest of the export still stands.
            yield Answer("refused", Message("Predictions"), {}, [], [error.message])


def has_standards(document: Document) -> bool:
    """Whether the points may be standards: measured, and at few x that are not dates."""
    if document.source is None or document.origin:
        return False
    return 1 < len(document.data.distinct_x(MOST_STANDARDS + 1)) <= MOST_STANDARDS


def _sample_titles(rows: list[Row]) -> dict[str, Message | str]:
    """Names and counts show only where there are any."""
    titles: dict[str, Message | str] = {}
    if any(row["name"] for row in rows):
        titles["name"] = Message("Name")
    if any(row["n"] != 1 for row in rows):
        titles["n"] = "n"
    return titles


def _ends(queries: Queries) -> dict[str, Message | str]:
    percent = f"{queries.percent:.12g}%"
    return {
        "low": Message("{percent} low", percent=percent),
        "high": Message("{percent} high", percent=percent),
    }


def _beyond(fit: Fit, *places: float) -> Cell:
    low, high = fit.data.x_span
    return "" if all(low <= x <= high for x in places) else Message("extrapolated")


def _from_x(fit: Fit, queries: Queries, origin: str | None) -> Answer:
    samples, notes = typed_samples(queries.values, origin)
    x = np.array([mean_of(each.values) for each in samples if each.values])
    band = forwards(fit, x, queries.level, sigma=queries.sigma, readings=queries.readings)
    widths = [[None] * len(x) if w is None else w.tolist() for w in (band.curve, band.new_point)]
    found = zip(x.tolist(), band.mean.tolist(), *widths, strict=True)
    rows: list[Row] = []
    for name, values in samples:
        at, y, curve, new = next(found) if values else (None,) * 4
        remark = _NO_READING if at is None else _beyond(fit, at)
        rows.append(
            {"name": name, "n": len(values), "x": at, "y": y}
            | {"curve_half_width": curve, "half_width": new, "remark": remark}
        )
    titles = _sample_titles(rows)
    titles |= {
        "x": "x",
        "y": "y",
        "curve_half_width": Message("± curve"),
        "half_width": Message("± new point")
        if queries.readings == 1
        else Message("± mean of {count}", count=queries.readings),
        "remark": Message("Remark"),
    }
    return Answer("responses", Message("Predictions"), titles, rows, notes, origin)


def _from_y(fit: Fit, queries: Queries, origin: str | None) -> Answer:
    samples, notes = typed_samples(queries.values)
    read = [each.values for each in samples if each.values]
    found = iter(unknowns(fit, read, queries.level, sigma=queries.sigma, readings=queries.readings))
    rows: list[Row] = []
    for name, values in samples:
        row: Row = {"name": name, "n": len(values)}
        row |= dict.fromkeys(("y", "x", "low", "high", "place")) | {"remark": _NO_READING}
        if not values:
            rows.append(row)
            continue
        unknown = next(found)
        row |= {"y": unknown.y, "place": unknown.place, "remark": _PLACES.get(unknown.place, "")}
        count = len(unknown.crossings)
        for number, each in enumerate(unknown.crossings, 1):
            remark = row["remark"]
            if count > 1:
                remark = Message("{number} of {count} solutions", number=number, count=count)
            elif not remark and fit.noise and None in (each.low, each.high):
                remark = Message("the interval has no end")
            rows.append(row | {"x": each.x, "low": each.low, "high": each.high, "remark": remark})
        if not count:
            rows.append(row)
    titles = _sample_titles(rows) | {"y": "y", "x": "x"} | _ends(queries)
    titles["remark"] = Message("Remark")
    return Answer(
        "unknowns", Message("Unknowns"), titles, rows, notes, origin, ("x", "low", "high")
    )


def _estimate_titles(title: Message, queries: Queries) -> dict[str, Message | str]:
    error = Message("Standard error")
    return {"value": title, "std_error": error, **_ends(queries), "remark": Message("Remark")}


def _estimate_cells(values: tuple[float | None, ...], beyond: Cell) -> Row:
    remark = Message("undefined") if values[0] is None else beyond
    return dict(zip(_ESTIMATE, values, strict=True)) | {"remark": remark}


def _slopes(fit: Fit, queries: Queries, origin: str | None) -> Answer:
    places, faults = typed_values(queries.slopes, origin)
    check_count(len(places), _MOST_SLOPES)
    rows = [
        {"x": x, **_estimate_cells(astuple(slope(fit, x, queries.level)), _beyond(fit, x))}
        for x in steps(places.tolist())
    ]
    title = Message("Slope per day") if origin else Message("Slope")
    titles = {"x": "x", **_estimate_titles(title, queries)}
    return Answer("slopes", Message("Slope"), titles, rows, left_out(faults), origin)


def _areas(fit: Fit, queries: Queries, origin: str | None) -> Answer:
    lines = [line for line in queries.areas.splitlines() if line.strip()]
    check_count(len(lines), _MOST_AREAS)
    rows, faults = list[Row](), list[Message]()
    for line in steps(lines):
        ends, unread = typed_values(line.replace(" to ", " ") + "\n", origin)
        if unread or len(ends) != 2:
            faults += unread[:1] or [Message("“{text}” is not two values of x.", text=line[:40])]
            continue
        start, end = ends.tolist()
        found = astuple(area(fit, start, end, queries.level))
        rows.append({"from": start, "to": end, **_estimate_cells(found, _beyond(fit, start, end))})
    title = Message("Area, y × days") if origin else Message("Area")
    titles = {"from": Message("x from"), "to": Message("x to"), **_estimate_titles(title, queries)}
    return Answer("areas", Message("Area"), titles, rows, left_out(faults), origin, ("from", "to"))


def _standards(fit: Fit, queries: Queries, origin: str | None) -> Answer:
    if count_standards(fit.data) > MOST_STANDARDS:
        raise InputError(
            Message("Recovery is given for at most {most} distinct x.", most=MOST_STANDARDS)
        )
    rows: list[Row] = [
        {"x": each.x, "n": each.count, "y": each.y, "found": each.found}
        | {"recovery_percent": None if each.recovery is None else 100 * each.recovery}
        | {"remark": _PLACES["unreached"] if each.found is None else ""}
        for each in recoveries(fit)
    ]
    titles: dict[str, Message | str] = {
        "x": Message("Stated x"),
        "n": "n",
        "y": Message("Mean y"),
        "found": Message("x from y"),
        "recovery_percent": Message("Recovery, %"),
        "remark": Message("Remark"),
    }
    return Answer("standards", Message("Standards"), titles, rows)


_ANSWERS: dict[Question, Callable[[Fit, Queries, str | None], Answer]] = {
    Question.Y_FROM_X: _from_x,
    Question.X_FROM_Y: _from_y,
    Question.SLOPE: _slopes,
    Question.AREA: _areas,
    Question.STANDARDS: _standards,
}
