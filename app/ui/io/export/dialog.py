"""One dialog for every export, with a live preview."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QPushButton,
    QStackedWidget,
    QWidget,
)

from app.core.outputs.export_settings import CODE_FORMATS, latest
from app.files.exports import FORMATS
from app.ui.io.export.figure_page import FigurePage
from app.ui.io.export.pages import Page
from app.ui.io.export.record_page import RecordPage
from app.ui.io.export.repeating import export_with_table_and_record
from app.ui.io.export.text_page import TextPage
from app.ui.io.output import Output
from app.ui.state import preferences
from app.ui.state.runner import Runner
from app.ui.translation import say, tr
from app.ui.widgets.basic import named, row, stack


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, output: Output) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.copy_button, self.save_button = QPushButton(tr("Copy")), QPushButton(tr("Save…"))
        self._output = output
        self.save_all_button = QPushButton(tr("Save with table and record…"), autoDefault=False)
        self.save_all_button.clicked.connect(self._save_all)
        close = QPushButton(tr("Close"))
        self.text_page, self.figure_page = (
            TextPage(output, self._enable),
            FigurePage(output, self._enable),
        )
        report = RecordPage(output, self._enable)
        self.kinds: dict[str, tuple[str, Page]] = {
            **{name: (say(each.title), self.text_page) for name, each in FORMATS.items()},
            **{
                kind: (tr("Figure: {format}", format=kind[1:].upper()), self.figure_page)
                for kind in (".png", ".svg", ".pdf")
            },
            "report": (tr("Report"), report),
        }
        self.formats, self._pages = named(QListWidget(), tr("Format")), QStackedWidget()
        self.formats.addItems([title for title, _ in self.kinds.values()])
        self.formats.setSpacing(2)
        self.formats.setFixedWidth(self.formats.sizeHintForColumn(0) + 30)
        for page in (self.text_page, self.figure_page, report):
            self._pages.addWidget(page)
        buttons = row(self.save_all_button, None, self.copy_button, self.save_button, close)
        self.setLayout(
            row(
                self.formats,
                right := stack(self._pages, buttons, grow=self._pages),
                margin=12,
                grow=right,
            )
        )
        self.copy_button.clicked.connect(self._copy)
        self.save_button.clicked.connect(self._save)
        close.clicked.connect(self.reject)
        self.formats.currentRowChanged.connect(self._choose)
        line = self.fontMetrics().height()
        self.resize(QSize(64 * line, 40 * line).boundedTo(parent.size() * 0.95))
        self._page: Page = self.text_page
        last, exported = preferences.get("export"), latest(output.workspace.document.exports)
        if exported and (last is None or last in FORMATS):
            last = exported.format
        self.formats.setCurrentRow([*self.kinds].index(last if last in self.kinds else "csv"))

    def done(self, result: int) -> None:
        Runner.stop_all(self)
        super().done(result)

    def _choose(self, index: int) -> None:
        kind = [*self.kinds][index]
        self._page.leave()
        self._page = self.kinds[kind][1]
        saves = preferences.get("export_by") == "save" or not self._page.copies
        (self.save_button if saves else self.copy_button).setDefault(True)
        is_measured = self._output.workspace.document.source is not None
        self.save_all_button.setVisible(is_measured and kind in CODE_FORMATS)
        self._page.kind = kind
        self._pages.setCurrentWidget(self._page)
        preferences.put("export", kind)
        self._page.refresh()

    def _enable(self, ready: bool) -> None:
        self.copy_button.setEnabled(ready and self._page.copies)
        self.save_button.setEnabled(ready)
        self.save_all_button.setEnabled(ready)

    def _copy(self) -> None:
        preferences.put("export_by", "copy")
        self._page.copy()
        self.accept()

    def _save(self) -> None:
        if self._page.save():
            preferences.put("export_by", "save")
            self.accept()

    def _save_all(self) -> None:
        if export_with_table_and_record(self, self._output, self.text_page.settings):
            self.accept()
