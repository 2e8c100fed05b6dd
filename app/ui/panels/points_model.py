"""The points as a table. Cells are worked out a page at a time, so its length costs nothing."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QGuiApplication

from app.core.analysis import Analysis
from app.core.document import Document
from app.core.editing import edits
from app.core.text.dates import as_date
from app.core.text.typed import typed_number
from app.ui.plot.density import residuals_of
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import tooltip
from solver import InputError, Robust
from solver.data.columns import Columns, State
from solver.data.dataset import Dataset
from solver.formatting import shown
from solver.numerics.arrays import Floats, Rows

Index = QModelIndex | QPersistentModelIndex
_Role, _Flag = Qt.ItemDataRole, Qt.ItemFlag
_DISPLAY, _EDIT, _CHECK, _ALIGN = (
    int(role)
    for role in (_Role.DisplayRole, _Role.EditRole, _Role.CheckStateRole, _Role.TextAlignmentRole)
)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_PAGE = 32
_EDITABLE = ("x", "t", "sigma")


def values_of(analysis: Analysis, rows: Rows, columns: Columns, key: str) -> Floats:
    if key == "included":
        return columns.having(State.INCLUDED).astype(np.float64)
    if key in _EDITABLE:
        return np.asarray(getattr(columns.points, key))
    if analysis.fit is None:
        return np.full(len(columns.points.x), np.nan)
    if key == "aside":
        return np.isin(rows, analysis.fit.set_aside).astype(np.float64)
    if key == "fitted":
        return analysis.fit.curve(columns.points.x)
    return residuals_of(analysis.fit, columns, percent=key == "percent")


def sorted_rows(analysis: Analysis, key: str, descending: bool) -> Rows:
    data = analysis.document.data
    parts = (
        values_of(analysis, np.arange(start, start + len(columns.points.x)), columns, key)
        for start, columns in data.chunks()
    )
    values = np.concatenate([np.empty(0), *parts])
    return np.argsort(-values if descending else values, kind="stable")


class PointsModel(QAbstractTableModel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.analysis = workspace, workspace.analysis
        self.keys: list[str] = []
        self._titles: list[str] = []
        self._sorted: Rows | None = None
        self._order: Rows | None = None  # The row on each line; None where they are the same.
        self._count = self._size = 0
        self._removed: Rows = np.empty(0, np.int64)
        self._pages: dict[int, list[list[float]]] = {}
        # By row and key: typed text that was refused, and why. It stays until it is corrected.
        self._refused: dict[tuple[int, str], tuple[str, InputError]] = {}

    def show_analysis(self, analysis: Analysis) -> bool:
        """Returns whether the lines changed, and not just their values."""
        before, document = self.analysis.document, analysis.document
        self.analysis, data = analysis, document.data
        self._pages.clear()
        titles = {"included": tr("Include"), "x": document.x_name, "t": document.y_name}
        titles |= {"sigma": "σ"} if data.has_sigma else {}
        titles |= {"fitted": tr("Fitted"), "residual": tr("Residual")}
        titles |= {"percent": tr("Residual, %")} if document.model.weights else {}
        titles |= {"aside": tr("Set aside")} if document.model.method == Robust.name else {}
        replaced = document.source is not before.source or document.truth != before.truth
        self._refused = {
            (row, key): entry
            for (row, key), entry in self._refused.items()
            if not replaced and row < data.size and data.point(row) == before.data.point(row)
        }
        if replaced or [*titles.values()] != self._titles or not self._has_lines_of(data):
            self.beginResetModel()
            self.keys, self._titles = [*titles], [*titles.values()]
            self._sorted = None if replaced else self._sorted
            self._lay_out()
            self.endResetModel()
            return True
        return False

    @property
    def is_sorted(self) -> bool:
        return self._sorted is not None

    def set_sorted(self, rows: Rows | None) -> None:
        self.beginResetModel()
        self._sorted = rows
        self._lay_out()
        self.endResetModel()

    def drop_refused(self) -> None:
        self._refused.clear()
        self._workspace.accept_entry()

    def rows_at(self, lines: Rows) -> Rows:
        return lines if self._order is None else self._order[lines]

    def lines_of(self, rows: Rows) -> Rows:
        return (
            np.sort(rows[rows < self._count])
            if self._order is None
            else np.flatnonzero(np.isin(self._order, rows))
        )

    def _has_lines_of(self, data: Dataset) -> bool:
        removed = self._removed
        if (data.size, data.count_of(State.REMOVED)) != (self._size, len(removed)):
            return False
        return not len(removed) or bool(data.take(removed).having(State.REMOVED).all())

    def _lay_out(self) -> None:
        data, order = self.analysis.document.data, self._sorted
        self._size, self._removed = data.size, np.empty(0, np.int64)
        if order is not None and len(order) != data.size:
            order = np.r_[order[order < data.size], np.arange(len(order), data.size)]
        if data.count_of(State.REMOVED):
            present = data.states() != State.REMOVED
            self._removed = np.flatnonzero(~present)
            order = np.flatnonzero(present) if order is None else order[present[order]]
        self._order, self._count = order, self._size - len(self._removed)
        self._pages.clear()

    def _value(self, index: Index) -> float:
        page, line = divmod(index.row(), _PAGE)
        if page not in self._pages:
            if len(self._pages) > 16:
                self._pages.clear()
            lines = np.arange(page * _PAGE, min((page + 1) * _PAGE, self._count))
            analysis, rows = self.analysis, self.rows_at(lines)
            columns = analysis.document.data.take(rows)
            self._pages[page] = [
                values_of(analysis, rows, columns, key).tolist() for key in self.keys
            ]
        return self._pages[page][index.column()][line]

    def _cell(self, index: Index) -> tuple[int, str]:
        return int(self.rows_at(np.array([index.row()]))[0]), self.keys[index.column()]

    def rowCount(self, parent: Index | None = None) -> int:
        return self._count

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.keys)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        return (
            self._titles[section]
            if role == _DISPLAY and orientation == Qt.Orientation.Horizontal
            else None
        )

    def flags(self, index: Index) -> Qt.ItemFlag:
        key, flags = self.keys[index.column()], _Flag.ItemIsEnabled | _Flag.ItemIsSelectable
        if key == "included":
            return flags | _Flag.ItemIsUserCheckable
        return (
            flags | _Flag.ItemIsEditable
            if key in _EDITABLE and not self._workspace.document.locked
            else flags
        )

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _ALIGN:
            return _RIGHT
        if self._refused and (refused := self._refused.get(self._cell(index))):
            shown_as: dict[int, Any] = {
                _DISPLAY: refused[0],
                _EDIT: refused[0],
                _Role.ToolTipRole: tooltip(say(refused[1].message)),
                _Role.ForegroundRole: QGuiApplication.palette().brightText(),
            }
            return shown_as.get(role)
        if role not in (_DISPLAY, _EDIT, _CHECK) or (role == _CHECK) != (index.column() == 0):
            return None
        value, key = self._value(index), self.keys[index.column()]
        if role == _CHECK:
            return Qt.CheckState.Checked if value else Qt.CheckState.Unchecked
        if role == _EDIT:
            return repr(value)
        if key == "aside":
            return tr("yes") if value == 1 else ""
        origin = self.analysis.document.origin
        return (key == "x" and origin and as_date(origin, value)) or shown(
            value, 12 if key in _EDITABLE and self.analysis.document.source else 6
        )

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        row, key = self._cell(index)
        if self._workspace.document.data is not self.analysis.document.data:
            return False  # The table is a step behind, and the line may mean another point.
        if role == _CHECK:
            self._workspace.edit(lambda document: edits.toggle_excluded(document, np.array([row])))
            return True

        def change(document: Document) -> Document:
            number = typed_number(str(value))
            same = number == self._value(index)
            return document if same else edits.change_point(document, row, **{key: number})

        self._refused.pop((row, key), None)
        if refusal := self._workspace.edit(change):
            self._refused[row, key] = str(value), refusal
        return refusal is None
