"""The Export dialog's page for the report: its fields, and a preview."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QPalette, QTextDocument
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTextBrowser

from app.core.text.cleaning import one_line
from app.ui.charts.lettering import font
from app.ui.io.export.pages import Page
from app.ui.io.output import Output
from app.ui.io.report.pages import STYLE
from app.ui.io.report.writing import Record
from app.ui.translation import say, tr
from app.ui.widgets.basic import form, holding, label, named, row, show_if, stack
from app.ui.widgets.inputs import Choice

_PAUSE = 120  # Milliseconds after a key, before the preview follows.


class RecordPage(Page):
    """Every change goes to the document at once, as one undo step for the whole visit."""

    copies = False

    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__(output, ready)
        self._record: Record | None = None
        fields = output.workspace.document.record
        self.title = named(QLineEdit(fields.title), tr("Title"))
        self.device = named(QLineEdit(fields.device), tr("Device"))
        self.operator = named(QLineEdit(fields.operator), tr("Operator"))
        self.notes = named(QPlainTextEdit(fields.notes, tabChangesFocus=True), tr("Notes"))
        self.notes.setFixedHeight(3 * self.fontMetrics().lineSpacing())
        for box in (self.title, self.device, self.operator, self.notes):
            box.textChanged.connect(self._edit)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._show)
        self.part = Choice(tr("Part"), {0: ""}, lambda _: self._show(from_top=True))
        self.part.setMinimumContentsLength(16)
        self.part.hide()
        self.preview = named(QTextBrowser(openLinks=False), tr("Preview"))
        self.preview.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        paper = QPalette()
        paper.setColor(QPalette.ColorRole.Base, "white")
        paper.setColor(QPalette.ColorRole.Text, "black")
        self.preview.setPalette(paper)
        self.preview.document().setDefaultStyleSheet(STYLE)
        self.preview.document().setDefaultFont(font(12))
        self.preview.document().setDocumentMargin(16)
        top = form()
        top.addRow(tr("Title"), self.title)
        top.addRow(tr("Device"), holding(row(self.device, label(tr("Operator")), self.operator)))
        top.addRow(tr("Notes"), self.notes)
        foot = row(label(tr("Saved as a PDF and as an HTML page."), quiet=True), None, self.part)
        self.setLayout(stack(top, self.preview, foot, grow=self.preview))

    def refresh(self) -> None:
        workspace, self._record = self.output.workspace, None
        known = workspace.analysis, *workspace.analyses
        possible = workspace.pending or workspace.series_runner.busy or any(a.fit for a in known)
        self.preview.setPlainText(tr("Working…") if possible else say(workspace.analysis.notes[0]))
        self.ready(possible)
        if possible:
            self.output.with_record(partial(self._take, self.new_request()))

    def save(self) -> bool:
        return self.output.write_report()

    def resizeEvent(self, event: object) -> None:
        self._pause.start()

    def _edit(self) -> None:
        workspace = self.output.workspace
        fields = replace(
            workspace.document.record,
            title=self.title.text(),
            device=self.device.text(),
            operator=self.operator.text(),
            notes=self.notes.toPlainText(),
        )
        workspace.amend(self, record=fields)
        self.part.show_value(0)
        self._pause.start()

    def _take(self, wanted: Callable[[], bool], record: Record) -> None:
        if wanted():
            self._record = record
            self.title.setPlaceholderText(one_line(record.default_title))
            self.part.offer({k: one_line(each.name) for k, each in enumerate(record.chapters)})
            show_if(self.part, len(record.chapters) > 1)
            self._show()

    def _show(self, from_top: bool = False) -> None:
        """One chapter at a time, so that a hundred series are as quick as one."""
        if not self._record:
            return
        chapter = self._record.chapter(self.part.value, self.output.workspace.document.record)
        bar, picture = self.preview.verticalScrollBar(), ""
        place = 0 if from_top else bar.value()
        if figure := chapter.figure:
            width = min(max(self.preview.viewport().width() - 36, 100), 680)
            size = QSize(width, round(width * figure.page.height() / figure.page.width()))
            image = figure.image(size * self.devicePixelRatioF())
            kind = QTextDocument.ResourceType.ImageResource
            self.preview.document().addResource(kind, QUrl("figure"), image)
            picture = f'<p><img src="figure" width="{width}" height="{size.height()}"></p>'
        self.preview.setHtml(chapter.head + picture + chapter.body)
        bar.setValue(place)
