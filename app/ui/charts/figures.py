"""Charts as PNG, SVG and PDF, from the same scenes as the screen's, in page units of 1/96 inch."""

from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QFont,
    QGuiApplication,
    QImage,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
    QPicture,
)
from PySide6.QtSvg import QSvgGenerator

from app.ui.charts.items import Medium
from app.ui.charts.marks import Chart
from app.ui.charts.view import ChartView
from app.ui.theme import Theme

PAGE_WIDTH = 720.0  # Every figure is laid out at this width, so that type keeps its share of it.
_TYPE_SIZE = 13


@dataclass(frozen=True)
class Figure:
    """`stacked` charts are a plot over its residuals; others stand side by side."""

    charts: tuple[Chart, ...]
    stacked: bool = False

    def drawn(self, size: QSize) -> "Drawing":
        """For the interface thread only, which scenes belong to."""
        picture = QPicture()
        page = QSizeF(PAGE_WIDTH, round(PAGE_WIDTH * size.height() / size.width()))
        with QPainter(picture) as painter:
            self.paint(painter, QRectF(QPointF(), page))
        return Drawing(picture, page, size)

    def image(self, size: QSize) -> QImage:
        return self.drawn(size).image()

    def paint(self, painter: QPainter, page: QRectF) -> None:
        charts = list(self.charts)
        if self.stacked and len(charts) == 2:
            upper = page.adjusted(0, 0, 0, -round(page.height() * 0.28))
            charts[0] = replace(charts[0], x=replace(charts[0].x, label=""))
            boxes = [upper, QRectF(upper.bottomLeft(), page.bottomRight())]
        else:
            width = page.width() / len(charts)
            boxes = [
                QRectF(page.left() + k * width, page.top(), width, page.height())
                for k in range(len(charts))
            ]
        painter.fillRect(page, "white")
        view = _paper(QGuiApplication.font().family())
        for chart, box in zip(charts, boxes, strict=True):
            view.plotItem.setGeometry(source := QRectF(QPointF(), box.size()))
            view.plotItem.show_chart(chart)
            view.scene().prepareForPaint()
            view.scene().render(painter, box, source)


@cache
def _paper(family: str) -> ChartView:
    """A view that is never shown. pyqtgraph's axes and dots need one to measure by."""
    font = QFont(family)
    font.setPixelSize(_TYPE_SIZE)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return ChartView("", font=font, medium=Medium(Theme(), paper=True))


@dataclass(frozen=True)
class Drawing:
    """A figure's recorded strokes, which any thread may write out."""

    picture: QPicture
    page: QSizeF
    size: QSize  # In pixels, for an image. The vector formats take only its shape.

    def paint(self, painter: QPainter) -> None:
        picture, device = self.picture, painter.device()
        painter.save()
        # Playing a picture scales it by the ratio of the resolutions.
        painter.scale(
            picture.logicalDpiX() / device.logicalDpiX(),
            picture.logicalDpiY() / device.logicalDpiY(),
        )
        picture.play(painter)
        painter.restore()

    def image(self) -> QImage:
        image = QImage(self.size, QImage.Format.Format_RGB32)
        image.fill("white")
        self._paint_on(image, self.size.width() / self.page.width())
        return image

    def encoded(self, suffix: str) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        if suffix == ".png":
            self.image().save(buffer, "PNG")  # type: ignore[call-overload]
        elif suffix == ".svg":
            svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The default, Tiny, cannot clip.
            svg.setOutputDevice(buffer)
            svg.setResolution(96)
            svg.setSize(self.page.toSize())
            svg.setViewBox(QRectF(QPointF(), self.page))
            svg.setTitle("Curvewise")
            svg.setDescription("")
            self._paint_on(svg)
        else:
            exactly = QPageSize.SizeMatchPolicy.ExactMatch
            size = QPageSize(self.page * 0.75, QPageSize.Unit.Point, "", exactly)
            self._paint_on(pdf_writer(buffer, size))
        return bytes(buffer.data().data())

    def _paint_on(self, device: QPaintDevice, scale: float = 1.0) -> None:
        with QPainter(device) as painter:
            painter.scale(scale, scale)
            self.paint(painter)


def pdf_writer(buffer: QBuffer, size: QPageSize) -> QPdfWriter:
    pdf = QPdfWriter(buffer)
    pdf.setResolution(96)
    pdf.setPageSize(size)
    pdf.setPageMargins(QMarginsF())
    pdf.setCreator("Curvewise")
    return pdf
