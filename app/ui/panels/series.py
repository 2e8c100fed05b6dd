"""The Series tab: one table of every series' parameters, errors and diagnosis."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QSizePolicy, QTableView

from app.core.analysis import Analysis
from app.core.outputs.export_settings import ExportSettings, with_export
from app.core.results.series_table import Cell, dispensable, summary_of
from app.core.text.cleaning import one_line
from app.files.atomic import write_bytes
from app.files.exports import FORMATS, export_all, table_text
from app.ui import theme
from app.ui.panels.panel import Panel
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.theme import Ink
from app.ui.translation import say, tr
from app.ui.widgets import file_dialogs
from app.ui.widgets.basic import button, label, named, row, stack, tooltip
from app.ui.widgets.sheet import plain_table
from solver.formatting import shown, shown_near_one
from solver.messages import Message

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class _Summary(QAbstractTableModel):
    """Cells are put into words only as they come into view."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.titles: list[str] = []
        self.rows: list[list[Cell]] = []
        self.troubled: list[bool] = []

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.titles):
            return None
        if role == _Role.TextAlignmentRole:
            return self._alignment(section)
        return self.titles[section] if role == _Role.DisplayRole else None

    def data(self, index: _Index, role: int = 0) -> Any:
        if role == _Role.DisplayRole:
            return self.text(index.row(), index.column())
        if role == _Role.TextAlignmentRole:
            return self._alignment(index.column())
        if role == _Role.ToolTipRole:
            return tooltip(f"{self.text(index.row(), 0)}  {self.text(index.row(), -1)}".strip())
        if (
            role == _Role.ForegroundRole
            and self.troubled[index.row()]
            and self._is_text(index.column())
        ):
            return theme.current().colour(Ink.ALERT)
        return None

    def text(self, place: int, column: int) -> str:
        cell = self.rows[place][column]
        if isinstance(cell, tuple):
            return one_line(" ".join(map(say, cell)))
        if isinstance(cell, float):
            title = self.titles[column]
            write = shown_near_one if title.startswith("R²") else shown
            return write(cell, 2 if title.startswith("±") else 5)
        mark = "⚠ " if column == 0 and self.troubled[place] else ""
        return "" if cell is None else mark + one_line(cell)

    def _is_text(self, column: int) -> bool:
        return column in (0, len(self.titles) - 1)

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        flags = Qt.AlignmentFlag
        return flags.AlignVCenter | (flags.AlignLeft if self._is_text(column) else flags.AlignRight)


class _Table(QTableView):
    """Folds columns away, where that saves scrolling sideways. A row's own results show them all."""

    def __init__(self) -> None:
        super().__init__()
        self._needs: list[int] = []
        self._dispensable: list[int] = []

    def lay_out(self, needs: list[int], dispensable: list[int]) -> None:
        self._needs, self._dispensable = needs, dispensable
        over, folded = sum(needs) - self.viewport().width(), set()
        for column in dispensable:
            if over > 0:
                over -= needs[column]
                folded.add(column)
        for column, need in enumerate(needs):
            self.setColumnHidden(column, column in folded and over <= 0)
            self.setColumnWidth(column, need)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.lay_out(self._needs, self._dispensable)


class SeriesPanel(Panel):
    """The chosen row is the series in focus."""

    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(workspace, plot_state)
        self.table = named(_Table(), tr("Every series"))
        self.table.setObjectName("series_table")
        self.summary = _Summary(self.table)
        self.table.setModel(self.summary)
        plain_table(self.table, self.copy)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setMinimumSectionSize(1)
        self.table.selectionModel().currentRowChanged.connect(self._choose)
        self.caption = label(quiet=True)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        copy = button(tr("Copy table"), self.copy, tr("At full precision, for a spreadsheet"))
        save = button(tr("Save table…"), self.save, tr("As CSV, with a row for each series"))
        copy.setObjectName("copy_series_button")
        save.setObjectName("save_series_button")
        foot = row(self.caption, copy, save, grow=self.caption)
        self.setLayout(stack(self.table, foot, margin=6, grow=self.table))
        self._listed: Sequence[Analysis] | None = None
        self._is_open = self._following = False
        workspace.all_analysed.connect(self._list)
        workspace.edited.connect(self._show_state)
        workspace.series_runner.busy_changed.connect(self._show_state)

    def refresh(self, analysis: Analysis) -> None:
        self._is_open = True
        self._list()

    def leave(self) -> None:
        super().leave()
        self._is_open = False

    def copy(self) -> None:
        def put(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self.workspace.tell(Message("Copied at full precision."))

        workspace = self.workspace
        workspace.when_all_current(
            lambda analyses: workspace.run(lambda: table_text(analyses), put)
        )

    def save(self) -> None:
        workspace, csv = self.workspace, FORMATS["csv"]
        path = file_dialogs.to_save(self, workspace.document, say(csv.title), csv.suffix, "-fit")
        if path is None:
            return

        def write(analyses: list[Analysis]) -> None:
            write_bytes(path, export_all(analyses, csv.name).text.encode(csv.encoding))

        workspace.when_all_current(lambda analyses: workspace.write(path, lambda: write(analyses)))
        exports = with_export(workspace.document.exports, ExportSettings(format=csv.name))
        workspace.amend(exports=exports)

    def _list(self) -> None:
        if not self._is_open:
            return
        analyses, self._following = self.workspace.analyses, True
        if analyses is not self._listed:
            self._listed = analyses
            self._show_rows(analyses)
        focus = self.workspace.document.focus
        if focus != self.table.currentIndex().row() and analyses:
            self.table.setCurrentIndex(self.summary.index(focus, 0))
        self._following = False
        self._show_state()

    def _show_rows(self, analyses: Sequence[Analysis]) -> None:
        summary, (heads, rows) = self.summary, summary_of(analyses)
        titles = [say(each) for each in heads]
        same_shape = titles == summary.titles and len(rows) == len(summary.rows)
        if not same_shape:
            summary.beginResetModel()
        summary.titles, summary.rows = titles, rows
        summary.troubled = [not each.fit or bool(each.findings) for each in analyses]
        if not same_shape:
            summary.endResetModel()
        self.table.viewport().update()
        width, places = (
            self.fontMetrics().horizontalAdvance,
            range(0, len(rows), len(rows) // 12 + 1),
        )
        needs = []
        for column, title in enumerate(titles):
            texts = [title, *(summary.text(place, column) for place in places)]
            # Words may be cut short, since the row's tooltip has them. The last column stretches.
            needs.append(min(max(map(width, texts)), width("0" * 24)) + width("00"))
        self.table.lay_out(needs, dispensable(analyses, heads))

    def _show_state(self) -> None:
        analyses, summary = self.workspace.analyses, self.summary
        troubled = [place for place, each in enumerate(summary.troubled) if each]
        if self.workspace.series_runner.busy or self.workspace.pending or not analyses:
            text = tr("updating…")
        elif len(troubled) == 1:
            text = tr(
                "{name}: {remark}",
                name=summary.text(troubled[0], 0),
                remark=summary.text(troubled[0], -1),
            )
        elif troubled:
            text = tr(
                "⚠ marks {count} of {total} series.", count=len(troubled), total=len(analyses)
            )
        else:
            text = tr("{total} series. Click a row to see its fit.", total=len(analyses))
        self.caption.setText(text)

    def _choose(self, index: QModelIndex) -> None:
        if not self._following and index.isValid():
            self.workspace.focus_on(index.row())
