"""The Data tab: every point, to read, sort, edit and exclude. Its selection is the plot's."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QSizePolicy, QTableView

from app.core.analysis import Analysis
from app.core.editing import edits
from app.files.atomic import replacing
from app.ui.panels.panel import Panel
from app.ui.panels.points_model import PointsModel, sorted_rows, values_of
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from app.ui.widgets import file_dialogs
from app.ui.widgets.basic import button, named, row, stack
from app.ui.widgets.sheet import exactly, plain_table
from solver.data.columns import State
from solver.messages import InputError, Message
from solver.numerics.arrays import Rows

_MOST_RANGES = 500
_MOST_COPIED = 20_000


class PointsPanel(Panel):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.model, self.table = PointsModel(workspace), named(QTableView(), tr("Points"))
        self.model.setParent(self)
        self._following = False
        plain_table(self.table, self._copy)
        self.table.setModel(self.model)
        self.table.setAlternatingRowColors(True)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._sort)
        self.table.selectionModel().selectionChanged.connect(self._share_selection)
        self.table.doubleClicked.connect(
            lambda index: index.column() and workspace.may_alter_points()
        )
        plot_state.selection_changed.connect(self._follow_selection)
        buttons = [
            button(tr("Add"), self._add, tr("Add a point, and type its values")),
            button(tr("Exclude"), self._exclude, tr("Exclude or restore the selected points")),
            button(tr("Remove"), self._remove, tr("Remove the selected points")),
            button(
                tr("Sort"),
                self._sort_by_current,
                tr(
                    "Sort by the current column; again to reverse. A click on a heading does the same"
                ),
            ),
            button(tr("Export…"), self.export, tr("Save this table as CSV")),
        ]
        for each in buttons:
            each.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.setLayout(row(self.table, stack(*buttons, None), margin=6, grow=self.table))

    def refresh(self, analysis: Analysis) -> None:
        scrolled = self.table.verticalScrollBar().value()
        if self.model.show_analysis(analysis):
            header = self.table.horizontalHeader()
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(0, header.sectionSizeHint(0))
            if not self.model.is_sorted:
                header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
            self.table.verticalScrollBar().setValue(scrolled)
            self._follow_selection()
        self.table.viewport().update()

    def export(self) -> None:
        from app.files.exports import write_points

        def write(analysis: Analysis, path: Path) -> None:
            with replacing(path) as stream:
                write_points(analysis, stream)

        workspace = self.workspace
        if path := file_dialogs.to_save(self, workspace.document, "CSV", ".csv", "-points"):
            workspace.when_current(
                lambda analysis: workspace.write(path, lambda: write(analysis, path))
            )

    def _copy(self) -> None:
        """The selected rows at full precision."""
        if len(self.plot_state.selection) > _MOST_COPIED:
            self.workspace.refuse(
                InputError(
                    Message(
                        "Copy takes at most {most:,} rows. Use Export for more.", most=_MOST_COPIED
                    )
                )
            )
            return
        rows, keys = (
            self.model.rows_at(self.model.lines_of(self.plot_state.selection)),
            self.model.keys[1:],
        )

        def copy(analysis: Analysis) -> None:
            columns = analysis.document.data.take(rows)
            lines = zip(
                *(values_of(analysis, rows, columns, key).tolist() for key in keys), strict=True
            )
            QGuiApplication.clipboard().setText(
                "\n".join("\t".join(map(exactly, line)) for line in lines)
            )

        self.workspace.when_current(copy)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._remove()
        elif event.key() == Qt.Key.Key_Escape:
            self.model.drop_refused()
            self.table.viewport().update()
        else:
            super().keyPressEvent(event)

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        def take(rows: Rows | None) -> None:
            self.model.set_sorted(rows)
            self._follow_selection()

        if column < 0:
            self.runner.cancel()
            take(None)
        else:
            analysis, key = self.model.analysis, self.model.keys[column]
            self.runner.submit(
                lambda: sorted_rows(analysis, key, order == Qt.SortOrder.DescendingOrder),
                take,
                quick=analysis.document.data.size < 20_000,
            )

    def _sort_by_current(self) -> None:
        header, current = self.table.horizontalHeader(), self.table.currentIndex()
        column = current.column() if current.isValid() else max(header.sortIndicatorSection(), 1)
        again = (
            column == header.sortIndicatorSection()
            and header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
        )
        header.setSortIndicator(
            column, Qt.SortOrder.DescendingOrder if again else Qt.SortOrder.AscendingOrder
        )

    def _share_selection(self) -> None:
        if not self._following:
            chosen = self.table.selectionModel().selection()
            ranges = [
                np.arange(each.top(), each.bottom() + 1)
                for each in map(chosen.at, range(chosen.count()))
            ]
            self._following = True
            self.plot_state.select(
                self.model.rows_at(np.concatenate([np.empty(0, np.int64), *ranges]))
            )
            self._following = False

    def _follow_selection(self) -> None:
        if self._following:
            return
        lines, chosen = self.model.lines_of(self.plot_state.selection), QItemSelection()
        runs = (
            np.split(lines, np.flatnonzero(np.diff(lines) > 1)[:_MOST_RANGES] + 1)[:_MOST_RANGES]
            if len(lines)
            else []
        )
        for run in runs:
            chosen.select(
                self.model.index(int(run[0]), 0),
                self.model.index(int(run[-1]), len(self.model.keys) - 1),
            )
        self._following = True
        self.table.selectionModel().select(chosen, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._following = False
        if runs:
            self.table.scrollTo(self.model.index(int(lines[0]), 0))

    def _add(self) -> None:
        view, row = self.workspace.view, self.workspace.document.data.size
        x, t = (sum(span) / 2 if span else 0.0 for span in (view.x, view.y))
        if self.workspace.may_alter_points():
            self.workspace.edit(lambda document: edits.add_point(document, x, t))
            self.plot_state.select([row])
            for line in self.model.lines_of(self.plot_state.selection):
                self.table.setCurrentIndex(self.model.index(int(line), 1))
                self.table.edit(self.table.currentIndex())

    def _exclude(self) -> None:
        rows = self.plot_state.selection
        self.workspace.edit_many(lambda document: edits.toggle_excluded(document, rows))

    def _remove(self) -> None:
        rows = self.plot_state.selection
        if self.workspace.may_alter_points():
            self.workspace.edit_many(
                lambda document: edits.set_state(document, rows, State.REMOVED)
            )
