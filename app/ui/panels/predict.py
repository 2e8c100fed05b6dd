"""The Predict tab: y from x, x from y, slopes, areas and the standards' recovery."""

from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QPlainTextEdit

from app.core.analysis import Analysis
from app.core.document import Document
from app.core.outputs.queries import Question
from app.core.results.answers import Answer, answer, has_standards
from app.files.atomic import write_bytes
from app.files.spreadsheet import ENCODING, as_text, csv_text
from app.ui.charts.marks import Bars, Dots, Mark
from app.ui.panels.panel import Panel
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets import file_dialogs
from app.ui.widgets.basic import button, holding, label, named, row, show_if, stack
from app.ui.widgets.inputs import Choice, NumberBox
from app.ui.widgets.sheet import Cell, WholeSheet
from solver import InputError
from solver.messages import Message

_DIRECTIONS = Question.Y_FROM_X, Question.X_FROM_Y
# The field of Queries that holds each question's text.
_TEXTS = dict.fromkeys(_DIRECTIONS, "values") | {Question.SLOPE: "slopes", Question.AREA: "areas"}


def _questions(document: Document) -> dict[Question, str]:
    titles = {
        Question.Y_FROM_X: tr("y from x"),
        Question.X_FROM_Y: tr("x from y"),
        Question.SLOPE: tr("Slope"),
        Question.AREA: tr("Area"),
    }
    return titles | ({Question.STANDARDS: tr("Standards")} if has_standards(document) else {})


def _prompt(question: Question) -> str:
    if question is Question.AREA:
        return tr("Type a range of x on each line, such as 0 to 10")
    if question is Question.SLOPE:
        return tr("Type or paste values of x")
    return tr("Type or paste values, with any names before them")


def _marks(found: Answer) -> list[Mark]:
    if found.key not in ("responses", "unknowns"):
        return []
    rows = [each for each in found.rows if each["x"] is not None]
    x, y, half = (np.array([each.get(k) for each in rows], float) for k in ("x", "y", "half_width"))
    with np.errstate(all="ignore"):
        bars = [Bars(x, y - half, y + half)] if np.isfinite(half).any() else []
    return [Dots(x, y, "diamond", label=tr("Prediction")), *bars] if rows else []


class _Table(WholeSheet):
    def show_answer(self, found: Answer) -> None:
        rows: list[list[Cell]] = [
            [say(cell) if isinstance(cell, Message) else cell for cell in cells]
            for cells in found.cells()
        ]
        self.show_rows(rows, [*map(say, found.titles.values())])
        for column, key in enumerate(found.titles):
            self.setColumnHidden(column, key == "remark" and not any(each[column] for each in rows))
            side = Qt.AlignmentFlag.AlignRight
            if key in ("name", "remark"):
                side = Qt.AlignmentFlag.AlignLeft
            for item in (
                self.horizontalHeaderItem(column),
                *(self.item(line, column) for line in range(len(rows))),
            ):
                if item:
                    item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        self.share_width()

    def copied(self, cell: Cell) -> str:
        return as_text(cell) if isinstance(cell, str) else super().copied(cell)


class PredictPanel(Panel):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.direction = Choice(tr("What to find"), _questions(workspace.document), self._choose)
        self.level = NumberBox(
            tr("Level"),
            lambda percent: self._ask(percent=percent),
            tr("How often, in percent, such an interval holds the true value"),
        )
        self.readings = NumberBox(
            tr("Readings"),
            lambda count: self._ask(readings=count),
            tr("How many new readings are averaged into each y"),
            whole=True,
        )
        self.sigma = NumberBox(
            tr("σ of a new reading"),
            lambda sigma: self._ask(sigma=sigma),
            tr("On the scale of the σ column. If empty, it is interpolated from the points' σ"),
            blank=tr("as nearby"),
        )
        self._level_row = holding(row(self.level, label("%")))
        self._readings_row = holding(row(label(tr("Readings")), self.readings))
        self._sigma_row = holding(row(label("σ"), self.sigma))
        self.values = named(QPlainTextEdit(tabChangesFocus=True), tr("Values"))
        self._text = ""  # The document's, which the box may spell with other blanks.
        self.values.textChanged.connect(self._type)
        self.table, self.note = _Table(tr("Predictions"), digits=7), label(quiet=True, wrap=True)
        digit = self.fontMetrics().horizontalAdvance("0")
        self.level.setFixedWidth(6 * digit)
        self.readings.setFixedWidth(5 * digit)
        self.sigma.setFixedWidth(12 * digit)
        self.values.setMinimumHeight(1)
        self.values.setTabStopDistance(4 * digit)
        self.values.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        copy = button(tr("Copy"), self._copy, tr("Copy at full precision"))
        self.save = button(tr("Save…"), self._save, tr("Save this table as a CSV file"))
        top = row(self.direction, self._level_row, grow=self.direction)
        left = holding(stack(top, self.values, None, grow=self.values))
        left.layout().setStretchFactor(self.values, 1000)  # type: ignore[union-attr]
        left.setFixedWidth(24 * digit)
        below = row(self._readings_row, self._sigma_row, None, copy, self.save)
        right = stack(self.table, self.note, below, grow=self.table)
        self.setLayout(row(left, right, margin=6, grow=right))
        workspace.edited.connect(self._follow_edit)

    @property
    def _question(self) -> Question:
        asked = self.workspace.document.queries
        return (
            asked.question
            if asked.question in self.direction.values
            else _DIRECTIONS[asked.inverse]
        )

    def _follow_edit(self) -> None:
        if self.workspace.view.panel == "predict":
            self._show_queries()

    def _show_queries(self) -> None:
        document = self.workspace.document
        self.direction.offer(_questions(document))
        asked, question = document.queries, self._question
        self.direction.show_value(question)
        self.level.show_value(asked.percent)
        self.readings.show_value(asked.readings)
        self.sigma.show_value(asked.sigma)
        show_if(self._readings_row, question in _DIRECTIONS)
        show_if(self._sigma_row, question in _DIRECTIONS and document.data.has_sigma)
        show_if(self._level_row, question in _TEXTS)
        show_if(self.values, question in _TEXTS)
        self.values.setPlaceholderText(_prompt(question))
        text = getattr(asked, _TEXTS[question]) if question in _TEXTS else ""
        if text != self._text:
            self._text = text
            with QSignalBlocker(self.values):
                self.values.setPlainText(text)

    def refresh(self, analysis: Analysis) -> None:
        self._show_queries()
        document = replace(analysis.document, queries=self.workspace.document.queries)
        fit, question = analysis.fit, self._question

        def work() -> Answer | InputError:
            try:
                return answer(analysis.require_fit(), document, question)
            except InputError as error:
                return error

        def show(found: Answer | InputError) -> None:
            if isinstance(found, InputError):
                self.table.show_rows([])
                notes, marks = [found.message], []
            else:
                self.table.show_answer(found)
                notes, marks = [*found.notes], _marks(found)
            if fit and fit.noise is None and question in _TEXTS:
                notes.append(Message("This fit gives no uncertainty, so there are no intervals."))
            self.note.setText(" ".join(map(say, notes)))
            show_if(self.note, bool(notes))
            self.save.setEnabled(bool(self.table.rows))
            self.plot_state.set_overlay("predict", (lambda *_: marks) if marks else None)

        self.compute((fit or analysis, document.queries, question), work, show)

    def leave(self) -> None:
        super().leave()
        self.plot_state.set_overlay("predict", None)

    def _choose(self, question: Question) -> None:
        inverse = self.workspace.document.queries.inverse
        if question in _DIRECTIONS:
            inverse = question is Question.X_FROM_Y
        self._ask(question=question, inverse=inverse)

    def _type(self) -> None:
        self._text = self.values.toPlainText()
        self._ask(self.values, **{_TEXTS[self._question]: self._text})

    def _ask(self, gesture: object = None, **changes: Any) -> InputError | None:
        def change(document: Document) -> Document:
            queries = replace(document.queries, **changes)
            return document if queries == document.queries else replace(document, queries=queries)

        return self.workspace.edit(change, gesture)

    def _copy(self) -> None:
        self.workspace.when_current(lambda _: self.runner.when_idle(self.table.copy))

    def _save(self) -> None:
        workspace = self.workspace
        path = file_dialogs.to_save(
            self.window(), workspace.document, tr("CSV"), ".csv", "-results"
        )
        if path is None:
            return

        def write() -> None:
            content = csv_text([self.table.titles, *self.table.rows]).encode(ENCODING)
            workspace.write(path, lambda: write_bytes(path, content))

        workspace.when_current(lambda _: self.runner.when_idle(write))
