"""A figure's type. It is always `EM` page units high, and the page is scaled to suit."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from html import escape

from PySide6.QtCore import QPointF
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QGuiApplication,
    QTextDocument,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QGraphicsTextItem

from app.core.text.cleaning import one_line

EM = 13
LINE = 1.2 * EM
SWATCH = 1.9 * EM  # A legend's sample, with the space after it.
FAMILIES = ("Arial", "Helvetica", "Liberation Sans", "Nimbus Sans")  # All of the same widths.
_RAISED, _PLAIN = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻˙", "0123456789−."
_SUP = '<sup style="font-size: 14px">{}</sup>'  # Qt sets it at two thirds of this size.
_STYLE = f"color: black; white-space: pre; line-height: {LINE}; -qt-line-height-type: fixed"
_POWER = re.compile(f"[{_RAISED}]+")
_EXPONENT = re.compile(r"(?<![\w.])([\d.]+)e\+?([−-]?)0*(\d+)")
_EXPONENTIATION = re.compile(r"\^(?:([\d.]+)|\((−[\d.]+)\))(?![\d.^×])")


@cache
def family() -> str:
    return next(filter(QFontDatabase.hasFamily, FAMILIES), QGuiApplication.font().family())


def font(size: int = EM, bold: bool = False) -> QFont:
    """A new one each time, since the report is set off the interface thread."""
    made = QFont(family())
    made.setPixelSize(size)
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def in_powers(text: str) -> str:
    """2×10⁻⁵ for 2e−5, and x² for x^2. Not for the user's own words."""

    def raised(digits: str) -> str:
        return digits.replace("-", "−").translate(str.maketrans(_PLAIN, _RAISED))

    text = _EXPONENT.sub(lambda m: f"{m[1]}×10{raised(m[2] + m[3])}", text)
    return _EXPONENTIATION.sub(lambda m: raised(m[1] or m[2]), text)


def has_powers(text: str) -> bool:
    """Whether it has raised digits that the font lacks, for which small ones must stand in."""
    at_hand = _RAISED[:-1] if QFontMetricsF(font()).inFont("⁻") else "¹²³"
    return not set(text) & set(_RAISED) <= set(at_hand)


def _html(text: str) -> str:
    def raised(found: re.Match[str]) -> str:
        return _SUP.format(found[0].translate(str.maketrans(_RAISED, _PLAIN)))

    return _POWER.sub(raised, escape(text)) if has_powers(text) else escape(text)


@lru_cache(maxsize=1024)
def width_of(text: str, bold: bool = False) -> float:
    document = QTextDocument(defaultFont=font(EM, bold), documentMargin=0)
    document.setHtml(f'<p style="{_STYLE}">{_html(text)}</p>')
    return document.idealWidth()


@dataclass(frozen=True)
class Text:
    """Lines that start at `place` on the page, with the share `anchor` of each before it."""

    lines: list[str]
    place: QPointF
    anchor: float = 0.0
    bold: bool = False

    def set_in(self, item: QGraphicsTextItem) -> None:
        """The item may be turned, and have any parent. A fixed pitch keeps the baseline in any font."""
        width = max((width_of(line, self.bold) for line in self.lines), default=0.0) + 2 * EM
        side, lines = ("left", "center", "right")[round(2 * self.anchor)], map(_html, self.lines)
        item.setFont(font(EM, self.bold))
        item.document().setDocumentMargin(EM)  # It clips what lies beyond.
        item.setHtml(f'<p align="{side}" style="{_STYLE}">{"<br>".join(lines)}</p>')
        item.setTextWidth(width + 2 * EM)
        item.moveBy(*(self.place - item.mapToScene(EM + self.anchor * width, EM)).toTuple())


def wrapped(text: str, width: float, most: int = 99, bold: bool = False) -> list[str]:
    """In lines no wider than `width`. An ellipsis shows that there were more than `most`."""
    text = one_line(text)
    layout, units = QTextLayout(text, font(EM, bold)), text.encode("utf-16-le")
    lines: list[str] = []
    option = layout.textOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    while text and len(lines) <= most and (line := layout.createLine()).isValid():
        line.setLineWidth(max(width, EM))
        start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
        lines.append(units[start:end].decode("utf-16-le", "replace").strip())
    layout.endLayout()
    return lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1][:-2] + "…"]
