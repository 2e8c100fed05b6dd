"""Tables of results."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
)

from solver.formatting import shown

_WIDEST = 24  # In digits. Only words are longer.
_PADDING = 12  # What the style leaves around a cell's text, and a little more.


class _CopyKey(QObject):
    """Gives Ctrl+C to a table that has the focus, ahead of the window's own Copy."""

    def __init__(self, view: QTableView, copy: Callable[[], None]) -> None:
        super().__init__(view)
        self._copy = copy
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.matches(QKeySequence.StandardKey.Copy):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._copy()
        event.accept()
        return True


def plain_table(view: QTableView, copy: Callable[[], None]) -> None:
    _CopyKey(view, copy)
    view.setShowGrid(False)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setWordWrap(False)
    view.setTabKeyNavigation(False)
    view.horizontalHeader().setHighlightSections(False)
    rows = view.verticalHeader()
    rows.hide()
    rows.setMinimumSectionSize(1)
    rows.setDefaultSectionSize(int(view.fontMetrics().height() * 1.35))
    rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)


Cell = str | float | None


class Sheet(QTableWidget):
    """A read-only table. Numbers show rounded and copy in full."""

    def __init__(self, name: str, digits: int = 6) -> None:
        super().__init__()
        self.rows: Sequence[Sequence[Cell]] = []
        self._digits, self.titles = digits, list[str]()
        self.setAccessibleName(name)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        plain_table(self, self.copy)

    def show_rows(self, rows: Sequence[Sequence[Cell]], titles: list[str] | None = None) -> None:
        self.rows = rows
        self.setRowCount(len(rows))
        self.setColumnCount(
            len(titles) if titles else max(map(len, rows), default=self.columnCount())
        )
        if titles and titles != self.titles:
            self.titles = titles
            self.setHorizontalHeaderLabels(titles)
        for i, cells in enumerate(rows):
            for j, cell in enumerate(cells):
                if (item := self.item(i, j)) is None:
                    self.setItem(i, j, item := self.new_item(j))
                item.setText(self.text_of(cell, j))

    def new_item(self, column: int) -> QTableWidgetItem:
        item = QTableWidgetItem()
        item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return item

    def text_of(self, cell: Cell, column: int) -> str:
        return cell if isinstance(cell, str) else shown(cell, self._digits)

    def copied(self, cell: Cell) -> str:
        return exactly(cell)

    def copy(self) -> None:
        """The selected cells, or all of them."""
        chosen = {(index.row(), index.column()) for index in self.selectedIndexes()}
        lines = [
            [self.copied(cell) for j, cell in enumerate(cells) if not chosen or (i, j) in chosen]
            for i, cells in enumerate(self.rows)
        ]
        lines = lines if chosen else [self.titles, *lines]
        QGuiApplication.clipboard().setText("\n".join("\t".join(line) for line in lines if line))


class WholeSheet(Sheet):
    """Cuts no digit or title: where its columns need more room than there is, it scrolls."""

    def __init__(self, name: str, digits: int) -> None:
        super().__init__(name, digits)
        self._needs: list[int] = []
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setMinimumSectionSize(1)

    def show_rows(self, rows: Sequence[Sequence[Cell]], titles: list[str] | None = None) -> None:
        super().show_rows(rows, titles)
        width, self._needs = self.fontMetrics().horizontalAdvance, []
        for column, title in enumerate(self.titles[: self.columnCount()]):
            texts = {item.text() for line in range(len(rows)) if (item := self.item(line, column))}
            widest = max(map(width, [title, *sorted(texts, key=len)[-5:]]))
            self._needs.append(min(widest, _WIDEST * width("0")) + _PADDING)
        self.share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.share_width()

    def share_width(self) -> None:
        needs = {k: need for k, need in enumerate(self._needs) if not self.isColumnHidden(k)}
        spare = max(self.viewport().width() - sum(needs.values()), 0)
        for column, need in needs.items():
            self.setColumnWidth(column, need + spare // len(needs))


def exactly(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    return repr(float(cell)) if cell is not None and math.isfinite(cell) else ""
