"""The Predict tab: y from x, and every x that gives a y, each with its interval."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtWidgets import QPlainTextEdit

from app.core.analysis import Analysis
from app.core.dates import as_date
from app.core.typed import typed_values
from app.ui.charts.marks import Bars, Dots, Mark
from app.ui.panels.panel import Panel
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import button, holding, label, named, row, show_if, stack
from app.ui.widgets.inputs import Choice, NumberBox
from app.ui.widgets.sheet import Cell, Sheet
from solver import Fit, InputError
from solver.intervals import backwards, check_request, forwards
from solver.numerics.arrays import Floats

Answer = tuple[list[str], list[list[Cell]], list[Mark]]


@dataclass(frozen=True)
class _Request:
    percent: float = 95.0
    sigma: float | None = None  # A new reading's; None to interpolate it from the points'.
    readings: int = 1

    @property
    def level(self) -> float:
        return self.percent / 100


def _place(x: float | None, origin: str | None) -> Cell:
    return (origin and x is not None and as_date(origin, x)) or x


def _from_x(fit: Fit, x: Floats, asked: _Request, origin: str | None) -> Answer:
    found = forwards(fit, x, asked.level, sigma=asked.sigma, readings=asked.readings)
    low, high = fit.data.x_span
    widths = [
        [None] * len(x) if each is None else each.tolist()
        for each in (found.curve, found.new_point)
    ]
    rows: list[list[Cell]] = [
        [_place(at, origin), y, curve, point, "" if low <= at <= high else tr("extrapolated")]
        for at, y, curve, point in zip(x.tolist(), found.mean.tolist(), *widths, strict=True)
    ]
    marks: list[Mark] = [Dots(x, found.mean, "diamond", label=tr("Prediction"))]
    if found.low is not None and found.high is not None:
        marks.append(Bars(x, found.low, found.high))
    new = (
        tr("± new point") if asked.readings == 1 else tr("± mean of {count}", count=asked.readings)
    )
    return ["x", "y", tr("± curve"), new, ""], rows, marks


def _from_y(fit: Fit, y: Floats, asked: _Request, origin: str | None) -> Answer:
    found = backwards(fit, np.unique(y), asked.level, sigma=asked.sigma, readings=asked.readings)
    beyond: Cell = None if fit.noise is None else tr("beyond the data")
    by_y: dict[float, list[list[Cell]]] = {}
    for each in found:
        ends = [beyond if end is None else _place(end, origin) for end in (each.low, each.high)]
        by_y.setdefault(each.y, []).append([each.y, _place(each.x, origin), *ends])
    rows = [
        cells
        for value in y.tolist()
        for cells in by_y.get(value, [[value, tr("none in range"), "", ""]])
    ]
    dots = Dots(
        np.array([each.x for each in found]),
        np.array([each.y for each in found]),
        "diamond",
        label=tr("Prediction"),
    )
    return ["y", "x", tr("x from"), tr("x to")], rows, [dots]


class PredictPanel(Panel):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self._asked, self._source = _Request(), workspace.document.source
        self.direction = Choice(
            tr("Direction"), {False: tr("y from x"), True: tr("x from y")}, lambda _: self._again()
        )
        self.level = NumberBox(
            tr("Level"),
            lambda percent: self._ask(replace(self._asked, percent=percent)),
            tr("How often, in percent, such an interval holds the true value"),
        )
        self.readings = NumberBox(
            tr("Readings"),
            lambda count: self._ask(replace(self._asked, readings=count)),
            tr("How many new readings are averaged into each y"),
            whole=True,
        )
        self.sigma = NumberBox(
            tr("σ of a new reading"),
            lambda sigma: self._ask(replace(self._asked, sigma=sigma)),
            tr("On the scale of the σ column. If empty, it is interpolated from the points' σ"),
            blank=tr("as nearby"),
        )
        self._sigma_row = holding(row(label("σ"), self.sigma))
        self.values = named(
            QPlainTextEdit(placeholderText=tr("Type or paste values"), tabChangesFocus=True),
            tr("Values"),
        )
        self.values.textChanged.connect(self._again)
        self.table, self.note = Sheet(tr("Predictions"), digits=7), label(quiet=True, wrap=True)
        digit = self.fontMetrics().horizontalAdvance("0")
        self.level.setFixedWidth(7 * digit)
        self.readings.setFixedWidth(5 * digit)
        self.sigma.setFixedWidth(12 * digit)
        self.values.setMaximumWidth(25 * digit)
        self.values.setMinimumHeight(1)
        copy = button(tr("Copy"), self._copy, tr("Copy at full precision"))
        left = stack(
            row(self.direction, self.level, label("%"), grow=self.direction),
            self.values,
            grow=self.values,
        )
        below = row(
            label(tr("Readings")), self.readings, self._sigma_row, self.note, copy, grow=self.note
        )
        right = stack(self.table, below, grow=self.table)
        self.setLayout(row(left, right, margin=6, grow=right))

    def refresh(self, analysis: Analysis) -> None:
        origin, has_sigma = analysis.document.origin, analysis.document.data.has_sigma
        if analysis.document.source is not self._source or not has_sigma:
            # A σ that was typed for other data would be in the wrong units.
            self._asked, self._source = replace(self._asked, sigma=None), analysis.document.source
        asked = self._asked
        inverse, text = self.direction.value, self.values.toPlainText()
        self.level.show_value(asked.percent)
        self.readings.show_value(asked.readings)
        self.sigma.show_value(asked.sigma)
        show_if(self._sigma_row, has_sigma)
        try:
            fit = analysis.require_fit()
            values, faults = typed_values(text, None if inverse else origin)
        except InputError as error:
            self.leave()
            self.table.show_rows([])
            self.note.setText(say(error.message))
            return
        if faults:
            self.note.setText(
                tr("{count:,} left out. {why}", count=len(faults), why=say(faults[0]))
            )
        elif fit.noise is None:
            self.note.setText(tr("This fit gives no uncertainty, so there are no intervals."))
        else:
            self.note.setText("")
        work = _from_y if inverse else _from_x
        self.compute(
            (fit, text, inverse, asked), lambda: work(fit, values, asked, origin), self._show_answer
        )

    def leave(self) -> None:
        super().leave()
        self.plot_state.set_overlay("predict", None)

    def _show_answer(self, answer: Answer) -> None:
        titles, rows, marks = answer
        self.table.show_rows(rows, titles)
        self.plot_state.set_overlay("predict", (lambda *_: marks) if rows else None)

    def _ask(self, asked: _Request) -> InputError | None:
        try:
            check_request(asked.level, asked.sigma, asked.readings)
        except InputError as error:
            return self.workspace.refuse_entry(error)
        self.workspace.accept_entry()
        self._asked = asked
        self._again()
        return None

    def _again(self) -> None:
        self.refresh(self.workspace.analysis)

    def _copy(self) -> None:
        self.workspace.when_current(lambda _: self.runner.when_idle(self.table.copy))
