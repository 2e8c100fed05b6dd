"""The report's chapters as one self-contained HTML page, and typeset on A4 as a PDF."""

import base64
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QBuffer, QEventLoop, QIODevice, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QFont,
    QPageSize,
    QPaintDevice,
    QPainter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from app.core.text.cleaning import one_line
from app.ui.charts.figures import Drawing, pdf_writer
from app.ui.charts.lettering import font
from app.ui.io.report.text import escaped
from app.ui.translation import language
from solver.progress import steps

_MARGIN = 56
_GAP = "\N{INVISIBLE SEPARATOR}"  # Marks the figure's place. No escaped text holds it.
STYLE = """
h1 { font-size: 20px; } h2 { font-size: 14px; margin-top: 14px; margin-bottom: 3px; color: #0072b2; }
p { margin-top: 3px; margin-bottom: 3px; }
td, th { padding: 0 18px 0 0; vertical-align: top; } td.name { white-space: nowrap; }
pre, code { font-family: 'DejaVu Sans Mono', Consolas, Menlo, monospace; font-size: 10px; }
pre { white-space: pre-wrap; }
"""
_PAGE_STYLE = """
body { font: 14px/1.45 sans-serif; max-width: 760px; margin: 2em auto; padding: 0 1em; }
img { width: 100%; margin-top: 1em; } pre, code { font-size: 12px; } h1 { margin-top: 2em; }
body { overflow-wrap: break-word; }
"""


@dataclass(frozen=True)
class Chapter:
    """It starts a page. `head` and `body` are the HTML above and below its figure."""

    name: str
    head: str
    figure: Drawing | None = None
    body: str = ""


def as_html(title: str, chapters: Sequence[Chapter]) -> str:
    def picture(chapter: Chapter) -> str:
        if not chapter.figure:
            return ""
        svg = base64.b64encode(chapter.figure.encoded(".svg")).decode()
        return f'<img alt="{escaped(chapter.name)}" src="data:image/svg+xml;base64,{svg}">'

    body = "\n".join(f"{each.head}\n{picture(each)}\n{each.body}" for each in steps(chapters))
    return (
        f'<!DOCTYPE html>\n<html lang="{language()}"><head><meta charset="utf-8">'
        f"<title>{escaped(title)}</title><style>{STYLE}{_PAGE_STYLE}</style></head>\n"
        f"<body>{body}</body></html>\n"
    )


def as_pdf(title: str, chapters: Sequence[Chapter]) -> bytes:
    QEventLoop()  # Gives a worker thread the timers that Qt's layout starts.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = pdf_writer(buffer, QPageSize(QPageSize.PageSizeId.A4))
    pdf.setTitle(one_line(title))
    room = QSizeF(pdf.width() - 2 * _MARGIN, pdf.height() - 2 * _MARGIN)
    typeset = [_Typeset(chapter, pdf, room) for chapter in steps(chapters)]
    pages = [(each, number) for each in typeset for number in range(each.text.pageCount())]
    with QPainter(pdf) as painter:
        for count, (each, number) in enumerate(pages, 1):
            if count > 1:
                pdf.newPage()
            painter.save()
            painter.translate(_MARGIN, _MARGIN)
            _paint_foot(painter, room, one_line(title), f"{count} / {len(pages)}")
            each.paint(painter, number)
            painter.restore()
    return bytes(buffer.data().data())


def _paint_foot(painter: QPainter, room: QSizeF, title: str, page: str) -> None:
    """So that a loose page can be placed, and a missing one noticed."""
    painter.setFont(font(10))
    painter.setPen("#636b76")
    line = QRectF(0, room.height() + 16, room.width(), 16)
    short = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, 560)
    painter.drawText(line, Qt.AlignmentFlag.AlignLeft, short)
    painter.drawText(line, Qt.AlignmentFlag.AlignRight, page)


class _Typeset:
    """Qt's rich text draws images as pixels, so the figure is painted into a gap left for it."""

    def __init__(self, chapter: Chapter, device: QPaintDevice, room: QSizeF) -> None:
        self._figure, self._room = chapter.figure, room
        self.text = text = QTextDocument(
            defaultStyleSheet=STYLE,
            defaultFont=QFont(font(12)),
            useDesignMetrics=True,
            documentMargin=0,
        )
        text.documentLayout().setPaintDevice(device)
        gap, height = "", 0.0
        if figure := chapter.figure:
            height = room.width() * figure.page.height() / figure.page.width()
            gap = f'<p style="margin-top: 12px; margin-bottom: {height - 12:.0f}px">{_GAP}</p>'
        text.setPageSize(room)
        with self._editing():
            text.setHtml(chapter.head + gap + chapter.body)
        blocks = [text.findBlockByNumber(number) for number in range(text.blockCount())]
        self._gap = next((block for block in blocks if block.text() == _GAP), None)
        starts = [
            k
            for k, block in enumerate(blocks)
            if block.blockFormat().headingLevel() == 2 or block == self._gap
        ]
        for start, end in pairwise([*starts, len(blocks)]):
            least = height if blocks[start] == self._gap else 0.0
            self._keep_whole(blocks[start], blocks[end - 1], least)
        text.documentLayout().documentSize()  # Lays out the rest, which Qt would not draw.

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """Afterwards Qt lays out only as far as it is asked, which spares the long tables below."""
        self.text.setLayoutEnabled(False)
        yield
        self.text.setLayoutEnabled(True)

    def _box(self, block: QTextBlock) -> QRectF:
        return self.text.documentLayout().blockBoundingRect(block)

    def _keep_whole(self, first: QTextBlock, last: QTextBlock, least: float) -> None:
        """A section that would run over the foot starts on the next page, unless it is long."""
        page, top = self._room.height(), self._box(first).top()
        length, left = max(self._box(last).bottom() - top, least), page - top % page
        if length > left and (least or length < page / 3 or left < page / 6):
            style = first.blockFormat()
            style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            with self._editing():
                QTextCursor(first).setBlockFormat(style)

    def paint(self, painter: QPainter, number: int) -> None:
        layout = self.text.documentLayout()
        context = layout.PaintContext()
        context.clip = QRectF(QPointF(0, number * self._room.height()), self._room)
        context.palette.setColor(context.palette.ColorRole.Text, "black")  # Also in the dark theme.
        painter.translate(-context.clip.topLeft())
        painter.setPen("black")
        painter.setClipRect(context.clip)
        layout.draw(painter, context)
        if self._figure and self._gap:
            top = self._box(self._gap).top()
            if top // self._room.height() == number:
                painter.translate(0, top)
                self._figure.paint(painter, self._room.width())
