"""The report: one piece of HTML, written as a self-contained page and typeset as a PDF."""

import base64
import html
from collections.abc import Iterable
from datetime import date
from itertools import pairwise
from pathlib import Path

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QFont,
    QGuiApplication,
    QPageSize,
    QPainter,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from app.core.analysis import Analysis
from app.core.statistics import statistics
from app.core.text import one_line
from app.files.atomic import write_bytes
from app.files.exports import ExportOptions, export, notes_of, settings_of
from app.files.exports.settings import has_named_parameters
from app.files.outputs import check_outputs, report_paths
from app.ui.charts.figures import PAGE_WIDTH, Drawing, Figure, pdf_writer
from app.ui.plot.charts import whole_charts
from app.ui.plot.framing import framing
from app.ui.translation import language, say, tr
from app.ui.widgets.sheet import exactly
from solver.data.columns import State
from solver.formatting import UNDEFINED, shown
from solver.messages import InputError

_MOST_EXCLUDED = 40
FIGURE_SIZE = QSize(int(PAGE_WIDTH), 470)
_MARGIN = 56
_STYLE = """
h1 { font-size: 20px; } h2 { font-size: 15px; margin-top: 16px; margin-bottom: 4px; color: #0072b2; }
td, th { padding: 1px 18px 1px 0; text-align: left; vertical-align: top; }
pre { font-family: 'DejaVu Sans Mono', Consolas, Menlo, monospace; font-size: 10px; white-space: pre-wrap; }
"""
_PAGE_STYLE = """
body { font: 14px/1.45 sans-serif; max-width: 760px; margin: 2em auto; padding: 0 1em; }
img { width: 100%; } pre { font-size: 12px; }
"""


def report_figure(analysis: Analysis, logs: tuple[bool, bool] | None = None) -> Figure:
    """All the points. `logs` says which axes are logarithmic; by default, as the file would open."""
    axes = framing(analysis.document, logs)
    return Figure(tuple(whole_charts(analysis, axes, PAGE_WIDTH, [])), stacked=True)


def write_report(
    analysis: Analysis, path: Path, options: ExportOptions, drawing: Drawing | None = None
) -> list[Path]:
    """Writes `path` with the suffixes .pdf and .html. Off the interface thread, it needs `drawing`."""
    analysis.require_fit()
    document, targets = analysis.document, report_paths(path)
    check_outputs(targets, document)
    drawing = drawing or report_figure(analysis).drawn(FIGURE_SIZE)
    title = one_line(tr("Fit of {y} against {x}", y=document.y_name, x=document.x_name))
    made = tr("Made with Curvewise on {day}.", day=date.today().isoformat())
    head = f"<h1>{_escaped(title)}</h1><p>{_escaped(made)}</p>"
    body = _body(analysis, options)
    picture = base64.b64encode(drawing.encoded(".svg")).decode()
    page = (
        f'<!DOCTYPE html>\n<html lang="{language()}"><head><meta charset="utf-8">'
        f"<title>{_escaped(title)}</title><style>{_STYLE}{_PAGE_STYLE}</style></head>\n<body>{head}\n"
        f'<img alt="{_escaped(title)}" src="data:image/svg+xml;base64,{picture}">\n'
        f"{body}</body></html>\n"
    )
    contents = _pdf(title, head, drawing, body), page.encode()
    for target, content in zip(targets, contents, strict=True):
        write_bytes(target, content)
    return list(targets)


def _escaped(text: str) -> str:
    return html.escape(one_line(text))


def _body(analysis: Analysis, options: ExportOptions) -> str:
    fit = analysis.require_fit()
    coefficients = [
        (
            each.symbol or each.name,
            each.shown_term,
            exactly(each.value) or UNDEFINED,
            shown(each.std_error),
        )
        for each in (*fit.parameters.values(), *fit.derived.values())
        if not each.absent
    ]
    named = has_named_parameters(analysis)
    sections = {
        tr("Data and method"): _table(
            (say(name), say(value)) for name, value in settings_of(analysis)
        ),
        tr("Notes"): "".join(f"<p>{_escaped(say(note))}</p>" for note in notes_of(analysis)),
        tr("Excluded points"): _excluded(analysis),
        tr("Parameters") if named else tr("Coefficients"): _table(
            coefficients, ["", "" if named else tr("Term"), tr("Value"), tr("Standard error")]
        ),
        tr("Statistics of the fit"): _table(
            (say(each.label), each.text(6)) for each in statistics(analysis)
        ),
        tr("C code"): _code(analysis, options),
    }
    return "\n".join(
        f"<h2>{_escaped(name)}</h2>{content}" for name, content in sections.items() if content
    )


def _table(rows: Iterable[Iterable[str]], titles: Iterable[str] = ()) -> str:
    def line(tag: str, cells: Iterable[str]) -> str:
        return (
            "<tr>"
            + "".join(f'<{tag} align="left">{_escaped(cell)}</{tag}>' for cell in cells)
            + "</tr>"
        )

    head = line("th", titles) if titles else ""
    return f"<table>{head}{''.join(line('td', cells) for cells in rows)}</table>"


def _excluded(analysis: Analysis) -> str:
    document = analysis.document
    rows = np.flatnonzero(document.data.states() == State.EXCLUDED)
    if not len(rows):
        return ""
    x, t, _ = document.data.take(rows[:_MOST_EXCLUDED]).points
    table = _table(
        zip(map(exactly, x), map(exactly, t), strict=True), [document.x_name, document.y_name]
    )
    rest = len(rows) - len(x)
    more = tr("And {count:,} more.", count=rest)
    return table + (f"<p>{_escaped(more)}</p>" if rest else "")


def _code(analysis: Analysis, options: ExportOptions) -> str:
    try:
        code = export(analysis, "c", options)
    except InputError as error:
        return f"<p>{_escaped(say(error.message))}</p>"
    said = " ".join(map(say, [code.verdict, *code.notes]))
    return f"<p>{_escaped(said)}</p><pre>{html.escape(code.text)}</pre>"


def _pdf(title: str, head: str, drawing: Drawing, body: str) -> bytes:
    """Qt's rich text draws images as pixels, so the figure is painted into a gap left for it."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = pdf_writer(buffer, QPageSize(QPageSize.PageSizeId.A4))
    pdf.setTitle(title)
    room = QSizeF(pdf.width() - 2 * _MARGIN, pdf.height() - 2 * _MARGIN)
    scale = room.width() / PAGE_WIDTH
    font = QFont(QGuiApplication.font().family())
    font.setPixelSize(12)
    text = QTextDocument(
        defaultStyleSheet=_STYLE, defaultFont=font, useDesignMetrics=True, documentMargin=0
    )
    text.documentLayout().setPaintDevice(pdf)
    text.setHtml(
        f'{head}<p style="margin-bottom: {FIGURE_SIZE.height() * scale:.0f}px">&nbsp;</p>{body}'
    )
    text.setPageSize(room)
    _keep_sections_whole(text)
    gap = text.documentLayout().blockBoundingRect(text.findBlockByNumber(2))
    with QPainter(pdf) as painter:
        for number in range(text.pageCount()):
            if number:
                pdf.newPage()
            painter.save()
            painter.translate(_MARGIN, _MARGIN - number * room.height())
            painter.setPen("black")
            context = text.documentLayout().PaintContext()
            context.clip = QRectF(0, number * room.height(), room.width(), room.height())
            context.palette.setColor(
                context.palette.ColorRole.Text, "black"
            )  # Also in the dark theme.
            painter.setClipRect(context.clip)
            text.documentLayout().draw(painter, context)
            if not number:
                painter.translate(gap.topLeft())
                painter.scale(scale, scale)
                drawing.paint(painter)
            painter.restore()
    return bytes(buffer.data().data())


def _keep_sections_whole(text: QTextDocument) -> None:
    """A section that would run over the foot of a page starts on the next."""
    layout, height = text.documentLayout(), text.pageSize().height()
    blocks = [text.findBlockByNumber(number) for number in range(text.blockCount())]
    starts = [k for k, block in enumerate(blocks) if block.blockFormat().headingLevel() == 2]
    for start, end in pairwise([*starts, len(blocks)]):
        top = layout.blockBoundingRect(blocks[start]).top()
        bottom = layout.blockBoundingRect(blocks[end - 1]).bottom()
        if top // height != bottom // height and top % height > height / 8:
            style = blocks[start].blockFormat()
            style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            QTextCursor(blocks[start]).setBlockFormat(style)
