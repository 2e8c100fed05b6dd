"""The tables of the results column: names, and numbers aligned on the decimal point."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidgetItem,
)

from app.ui.widgets.basic import text_widths, tooltip
from app.ui.widgets.sheet import Cell, Sheet

_PADDING = 6  # What the style leaves around a text or a decoration.
_CELL = _PADDING + 2


class Figure(NamedTuple):
    cells: tuple[Cell, ...]  # A name, a value and perhaps its error, as they are copied.
    texts: tuple[str, ...]  # The same, as they are shown.
    meaning: str


def _whole_part(text: str) -> str:
    return re.split("[.e]", text, maxsplit=1)[0]


class _OnThePoint(QStyledItemDelegate):
    def __init__(self, table: "Figures") -> None:
        super().__init__(table)
        self._indent = table.indent

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        """An empty decoration takes up the room before the number."""
        super().initStyleOption(option, index)
        if (room := self._indent(option.text) - _PADDING) > 0:
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
            option.decorationSize = QSize(room, 1)


class Figures(Sheet):
    """On the window's own background. Columns only widen until `reset_widths`, so none jitters."""

    def __init__(self, name: str, columns: int, copy: Callable[[Callable[[], None]], None]) -> None:
        super().__init__(name)
        self._when_current, self._meanings = copy, list[str]()
        self._width = text_widths(self)
        self.setColumnCount(columns)
        header = self.horizontalHeader()
        header.hide()
        header.setMinimumSectionSize(1)
        for column in range(1, columns):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
        self.setItemDelegateForColumn(1, _OnThePoint(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        self.reset_widths()

    def reset_widths(self) -> None:
        self._name = self._before = self._after = self._value = self._error = 0

    def indent(self, text: str) -> int:
        spare = self.columnWidth(1) - _CELL - self._width(text)
        return max(0, min(self._before - self._width(_whole_part(text)), spare))

    def show_figures(self, figures: Sequence[Figure]) -> None:
        self.rows = [each.cells for each in figures]
        self.setRowCount(len(figures))
        for i, each in enumerate(figures):
            explained = self._meanings[i : i + 1] == [each.meaning]
            for j, text in enumerate(each.texts):
                if (item := self.item(i, j)) is None:
                    self.setItem(i, j, item := QTableWidgetItem())
                item.setText(text)
                if not explained:
                    item.setToolTip(tooltip(each.meaning))
            whole = self._width(_whole_part(each.texts[1]))
            self._before = max(self._before, whole)
            self._after = max(self._after, self._width(each.texts[1]) - whole)
            self._name = max(self._name, self._width(each.texts[0]))
            self._value = max(self._value, self._width(each.texts[1]))
            self._error = max(self._error, self._width("".join(each.texts[2:])))
        self._meanings = [each.meaning for each in figures]
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """Where room is short, the alignment gives way first and then the names; never a digit."""
        error = self._error + _CELL if self.columnCount() > 2 else 0
        spare = self.viewport().width() - self._name - error - 2 * _CELL
        value = max(self._value, min(self._before + self._after, spare))
        self.setColumnWidth(1, value + _CELL)
        self.setColumnWidth(2, error)

    def copy(self) -> None:
        self._when_current(lambda: Sheet.copy(self))
