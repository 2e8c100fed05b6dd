"""Charts as PNG, SVG and PDF, of a true size and with type of a true size."""

import math
import re
from dataclasses import dataclass, replace
from itertools import chain

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter, QPicture
from PySide6.QtSvg import QSvgGenerator

from app.ui.charts.layout import laid_out
from app.ui.charts.lettering import EM, LINE, Text, wrapped
from app.ui.charts.marks import Chart
from app.ui.charts.paper import paper_chart
from solver.messages import InputError, Message

PAGE_WIDTH = 720.0  # In page units, of a figure that is given a size in pixels only.
INCH = 25.4
_EDGE = 2.0
# Qt writes a group for each change of state, and a font in each, though a text names its own.
_IDLE = rb'<g [^>]*>\s*</g>\s*|font-family="[^"]*"(?: font-\w+="[^"]*")+\s*(?=transform=|>\s*<[pi])'
_MOST_PIXELS = 100_000_000


@dataclass(frozen=True)
class Figure:
    """`stacked` charts are a plot over its residuals; others stand side by side."""

    charts: tuple[Chart, ...]
    stacked: bool = False
    title: str = ""
    equations: tuple[str, ...] = ()
    legend_above: bool = False  # Otherwise only where no corner is free.
    grid: bool = False

    def printed(self, millimetres: QSizeF, font_size: float, resolution: float = 96) -> "Drawing":
        """`font_size` is in points, and `resolution` in dots per inch. For the interface thread."""
        page = millimetres * (72 / INCH * EM / font_size)
        picture = QPicture()
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            whole = self.paint(painter, QRectF(QPointF(), page))
        return Drawing(picture, page, millimetres, resolution, cramped=not whole)

    def drawn(self, size: QSize) -> "Drawing":
        """For a screen, where only the pixels count."""
        resolution = 96 * size.width() / PAGE_WIDTH
        return self.printed(QSizeF(size) * (INCH / resolution), 0.75 * EM, resolution)

    def image(self, size: QSize) -> QImage:
        return self.drawn(size).image()

    def paint(self, painter: QPainter, page: QRectF) -> bool:
        """False if the page has no room for a chart."""
        painter.fillRect(page, "white")
        box = page.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        lines = wrapped(self.title, box.width(), 3, bold=True)
        title = Text(lines, QPointF(box.center().x(), box.top()), 0.5, bold=True)
        box.setTop(box.top() + len(lines) * LINE)
        groups = [self.charts] if self.stacked else [(chart,) for chart in self.charts]
        width = (box.width() + EM) / max(len(groups), 1)
        box.setWidth(width - EM)
        columns = [
            laid_out(charts, box.translated(k * width, 0), self.equations, self.legend_above)
            for k, charts in enumerate(groups)
        ]
        for k, frame in enumerate(chain(*columns)):
            texts = frame.texts if k else (title, *frame.texts)
            paper_chart().draw(replace(frame, texts=texts), painter, page, self.grid)
        return all(columns)


@dataclass(frozen=True)
class Drawing:
    """A figure's recorded strokes, which any thread may write out."""

    picture: QPicture
    page: QSizeF  # In the strokes' units.
    millimetres: QSizeF
    resolution: float
    cramped: bool = False  # Whether the lettering left no room for a chart.

    @property
    def pixels(self) -> QSize:
        return (self.millimetres * (self.resolution / INCH)).toSize()

    def paint(self, painter: QPainter, width: float) -> None:
        """At this width in the painter's units."""
        picture, device, scale = self.picture, painter.device(), width / self.page.width()
        painter.save()
        # Playing a picture scales it by the ratio of the resolutions.
        painter.scale(
            scale * picture.logicalDpiX() / device.logicalDpiX(),
            scale * picture.logicalDpiY() / device.logicalDpiY(),
        )
        picture.play(painter)
        painter.restore()

    def check(self, suffix: str) -> None:
        """Raises InputError unless it can be written in this format."""
        if self.cramped:
            raise InputError(
                Message("The lettering leaves no room. Enlarge the figure, or lower the font size.")
            )
        if suffix == ".png" and self.pixels.width() * self.pixels.height() > _MOST_PIXELS:
            raise InputError(
                Message("That is over 100 million pixels. Lower the size or the resolution.")
            )

    def image(self, size: QSize | None = None) -> QImage:
        """By default, at the drawing's own resolution."""
        if size is None:
            self.check(".png")
        image = QImage(size or self.pixels, QImage.Format.Format_RGB32)
        image.fill("white")
        self._paint_on(image, image.width())
        if size is None:
            image.setDotsPerMeterX(per_metre := round(1000 * self.resolution / INCH))
            image.setDotsPerMeterY(per_metre)
        return image

    def encoded(self, suffix: str) -> bytes:
        self.check(suffix)
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        if suffix == ".png":
            self.image().save(buffer, "PNG")  # type: ignore[call-overload]
            return bytes(buffer.data().data())
        return self._svg(buffer) if suffix == ".svg" else self._pdf(buffer)

    def _svg(self, buffer: QBuffer) -> bytes:
        svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The default, Tiny, cannot clip.
        svg.setOutputDevice(buffer)
        svg.setResolution(96)
        svg.setSize(self.page.toSize())
        svg.setViewBox(QRectF(QPointF(), self.page))
        svg.setTitle("Curvewise")
        svg.setDescription("")
        self._paint_on(svg, self.page.width())
        # Qt takes the size in whole pixels, and names one font, which the reader may lack.
        size = b'width="%gmm" height="%gmm"' % (self.millimetres.width(), self.millimetres.height())
        text = re.sub(rb'width="\S+" height="\S+"', size, bytes(buffer.data().data()), count=1)
        text = re.sub(_IDLE, b"", text)
        return re.sub(rb'(font-family="[^"]+)', rb"\1, Helvetica, Arial, sans-serif", text)

    def _pdf(self, buffer: QBuffer) -> bytes:
        """Qt rounds a page to whole points, so the page is trimmed afterwards."""
        points = self.millimetres * (72 / INCH)
        whole = QSizeF(math.ceil(points.width()), math.ceil(points.height()))
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        pdf = pdf_writer(buffer, QPageSize(whole, QPageSize.Unit.Point, "", exactly))
        with QPainter(pdf) as painter:
            painter.translate(0, (whole.height() - points.height()) / 0.75)
            self.paint(painter, points.width() / 0.75)
        box = b"/MediaBox [0 0 %.3f %.3f" % (points.width(), points.height())
        return re.sub(  # To the same length, since a PDF lists where its objects start.
            rb"/MediaBox \[0 0 \d+\.\d{3,} \d+\.\d{3,}",
            lambda old: box.ljust(len(old[0])),
            bytes(buffer.data().data()),
        )

    def _paint_on(self, device: QPaintDevice, width: float) -> None:
        with QPainter(device) as painter:
            self.paint(painter, width)


def pdf_writer(buffer: QBuffer, size: QPageSize) -> QPdfWriter:
    pdf = QPdfWriter(buffer)
    pdf.setResolution(96)
    pdf.setPageSize(size)
    pdf.setPageMargins(QMarginsF())
    pdf.setCreator("Curvewise")
    return pdf
