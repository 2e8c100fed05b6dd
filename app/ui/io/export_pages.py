"""The right side of the Export dialog, for text, for figures and for the report."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QLabel,
    QSizePolicy,
    QSpinBox,
    QWidget,
)
from shiboken6 import isValid

from app.files.atomic import write_bytes
from app.ui.charts.figures import Figure
from app.ui.io.output import Output
from app.ui.translation import tr
from app.ui.widgets import file_dialogs
from app.ui.widgets.basic import label, row, stack
from app.ui.widgets.inputs import Choice


class Page(QWidget):
    """`ready` hears whether there is something to copy or save."""

    copies = True

    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__()
        self.output, self.ready, self.kind = output, ready, ""

    def refresh(self) -> None:
        self.ready(self.output.workspace.analysis.fit is not None)

    def leave(self) -> None:
        """Another page is shown now, so stop any work for this one."""

    def copy(self) -> None:
        raise NotImplementedError

    def save(self) -> bool:
        raise NotImplementedError

    def write(self, title: str, suffix: str, ending: str, content: Callable[[], bytes]) -> bool:
        output = self.output
        path = file_dialogs.to_save(self, output.workspace.document, title, suffix, ending)
        if path:
            output.workspace.run(
                lambda: write_bytes(path, content()), lambda _: output.workspace.tell_written(path)
            )
        return path is not None


class FigurePage(Page):
    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__(output, ready)
        self._figure: Figure | None = None
        self.subject = Choice(
            tr("Figure"),
            output.figure_subjects(),
            lambda _: self.refresh(),
            tr("To export a panel, open its tab first"),
        )
        self.sides = [QSpinBox(minimum=200, maximum=8000, singleStep=100) for _ in range(2)]
        for side, name, value in zip(
            self.sides, (tr("Width"), tr("Height")), (1600, 1000), strict=True
        ):
            side.setAccessibleName(name)
            side.setValue(value)
            side.setKeyboardTracking(False)
            side.valueChanged.connect(self._draw)
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._unit = label(quiet=True)
        top = row(
            self.subject,
            label(tr("Size")),
            self.sides[0],
            label("×"),
            self.sides[1],
            self._unit,
            grow=self.subject,
        )
        self.setLayout(stack(top, self._picture, grow=self._picture))

    @property
    def _size(self) -> QSize:
        return QSize(*(side.value() for side in self.sides))

    def refresh(self) -> None:
        self._unit.setText(tr("pixels") if self.kind == ".png" else tr("in proportion"))
        self.ready(False)
        self.output.with_figure(self.subject.value, self._take)

    def copy(self) -> None:
        self.output.copy_image(self.subject.value, self._size)

    def save(self) -> bool:
        drawing, kind = self._figure.drawn(self._size) if self._figure else None, self.kind
        return drawing is not None and self.write(
            kind[1:].upper(), kind, "-plot", lambda: drawing.encoded(kind)
        )

    def resizeEvent(self, event: object) -> None:
        self._draw()

    def _take(self, figure: Figure) -> None:
        if isValid(self):  # The dialog may have closed meanwhile.
            self._figure = figure
            self._draw()
            self.ready(True)

    def _draw(self) -> None:
        ratio = self.devicePixelRatioF()
        size = self._size.scaled(self._picture.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio)
        if self._figure and not size.isEmpty():
            pixmap = QPixmap.fromImage(self._figure.image(size))
            pixmap.setDevicePixelRatio(ratio)
            self._picture.setPixmap(pixmap)


class ReportPage(Page):
    copies = False

    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__(output, ready)
        contents = tr(
            "Writes a PDF and a self-contained HTML page with the data's source, the excluded points, "
            "the method, the plot and residuals, the coefficients with their errors, the statistics, "
            "the valid range and the checked C code."
        )
        self.setLayout(stack(label(contents, wrap=True), None, margin=8))

    def save(self) -> bool:
        return self.output.write_report()
