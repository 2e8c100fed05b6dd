"""Coefficients side by side for several M or λ (PRML tables 1.1 and 1.2)."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt

from app.core.analysis import Analysis
from app.core.document import Document
from app.core.model import Model
from app.core.text.typed import typed_number
from app.ui.panels.panel import Panel
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from app.ui.widgets.basic import label, row, stack
from app.ui.widgets.inputs import Choice, TextBox
from app.ui.widgets.sheet import Cell, WholeSheet
from solver import MAX_DEGREE, Fit, InputError, fit
from solver.formatting import coefficient_name, shown
from solver.messages import Message
from solver.progress import steps

_MOST_COLUMNS = 12
_BOOK = {"degree": "0, 1, 3, 9", "lam": "-inf, -18, 0"}


class _Columns(WholeSheet):
    """As in the book, a column's numbers end together, so that their lengths show their sizes."""

    decimals: Sequence[int | None] = ()

    def text_of(self, cell: Cell, column: int) -> str:
        if not isinstance(cell, float) or (decimals := self.decimals[column - 1]) is None:
            return super().text_of(cell, column)
        return f"{cell + 0.0:.{decimals}f}".replace("-", "−")


def _decimals(values: list[float]) -> int | None:
    """Two, or what gives the smallest two digits. None where they are too far from 1 for that."""
    sizes = [abs(value) for value in values if value] or [1.0]
    if not all(1e-5 <= size < 1e9 for size in sizes):
        return None
    return max(2, 1 - math.floor(math.log10(min(sizes))))


class SideBySidePanel(Panel):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self._values = dict(_BOOK)
        self._setting: object = None
        self.varied = Choice(tr("Compare"), {"degree": "M", "lam": "ln λ"}, lambda _: self._again())
        self.box = TextBox(
            tr("Values to compare"),
            self._take,
            tr("Values with commas between them; -inf is no penalty"),
        )
        self.table = _Columns(tr("Coefficients side by side"), digits=7)
        self.table.verticalHeader().setDefaultSectionSize(int(self.fontMetrics().height() * 1.15))
        self.table.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        )
        controls = row(label(tr("Compare")), self.varied, self.box, None)
        self.box.setObjectName("compare_values")
        self.box.setMaximumWidth(self.fontMetrics().horizontalAdvance("0" * 18))
        self.setLayout(stack(controls, self.table, margin=6, grow=self.table))

    def refresh(self, analysis: Analysis) -> None:
        document, model = analysis.document, analysis.model
        penalised = model.uses("free_intercept") or not model.uses("degree")
        if (penalised, document.lesson) != self._setting:
            self._setting = penalised, document.lesson
            if document.lesson:
                self._values = dict(_BOOK)
            self.varied.show_value("lam" if penalised else "degree")
        varied = self.varied.value
        self.box.show_text(self._values[varied])
        models = _models(model, varied, self._values[varied])
        span = document.span

        def fits() -> dict[str, Fit | None]:
            return {
                title: _fitted(replace(document, model=each))
                for title, each in steps([*models.items()])
            }

        self.compute((document.data, span, models), fits, self._show_fits)

    def _take(self, text: str) -> InputError | None:
        try:
            _models(self.workspace.analysis.model, self.varied.value, text)
        except InputError as error:
            return self.workspace.refuse_entry(error)
        self.workspace.accept_entry()
        self._values[self.varied.value] = text
        self._again()
        return None

    def _again(self) -> None:
        self.refresh(self.workspace.analysis)

    def _show_fits(self, fits: dict[str, Fit | None]) -> None:
        columns: list[list[float]] = [
            [] if each is None else each.coefficients.tolist() for each in fits.values()
        ]
        rows: list[list[Cell]] = [
            [coefficient_name(j), *(column[j] if j < len(column) else "" for column in columns)]
            for j in range(max(map(len, columns), default=0))
        ]
        self.table.decimals = [_decimals(column) for column in columns]
        self.table.show_rows(rows, ["", *fits])


def _models(model: Model, varied: str, text: str) -> dict[str, Model]:
    words = re.split(r"[,;\s]+", text.strip(" ,;").replace("−", "-"))[:_MOST_COLUMNS]
    try:
        values = [-math.inf if word in ("-inf", "-∞") else typed_number(word) for word in words]
        if varied == "lam":
            titles = [f"ln λ = {shown(value) if value > -math.inf else '−∞'}" for value in values]
            return {
                t: model.changed(method="ridge", lam=math.exp(v))
                for t, v in zip(titles, values, strict=True)
            }
        degrees = [int(value) for value in values]
        if degrees != values or not set(degrees) <= set(range(MAX_DEGREE + 1)):
            raise InputError(
                Message("Each M must be a whole number from 0 to {most}.", most=MAX_DEGREE)
            )
        return {f"M = {degree}": model.changed(degree=degree) for degree in degrees}
    except InputError:
        raise
    except (ValueError, OverflowError):
        raise InputError(Message("“{text}” is not a list of numbers.", text=text)) from None


def _fitted(document: Document) -> Fit | None:
    model = document.model
    try:
        return fit(document.data, document.basis(), model.build_method(), weights=model.weights)
    except InputError:
        return None
