"""A figure's type. It is always `EM` page units high, and the page is scaled to suit."""

import re
from functools import cache, lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QGuiApplication,
    QPainter,
    QTextLayout,
    QTextOption,
)

from app.core.text import one_line

EM = 13
LINE = 1.2 * EM
FAMILIES = ("Arial", "Helvetica", "Liberation Sans", "Nimbus Sans")  # All of the same widths.
_RAISED, _PLAIN = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻˙", "0123456789−."
_POWER = re.compile(f"([{_RAISED}]+)")
_EXPONENT = re.compile(r"(?<![\w.])([\d.]+)e\+?([−-]?)0*(\d+)")
_EXPONENTIATION = re.compile(r"\^(?:([\d.]+)|\((−[\d.]+)\))(?![\d.^×])")


@cache
def family() -> str:
    return next(filter(QFontDatabase.hasFamily, FAMILIES), QGuiApplication.font().family())


def font(size: int = EM, bold: bool = False) -> QFont:
    """A new one each time, since figures are also drawn off the interface thread."""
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


def _runs(text: str, bold: bool) -> list[tuple[str, QFont, float]]:
    """Each with its font and rise. Few fonts have all the raised digits, so small ones stand in."""
    at_hand = _RAISED[:-1] if QFontMetricsF(font()).inFont("⁻") else "¹²³"
    if set(text) & set(_RAISED) <= set(at_hand):
        return [(text, font(EM, bold), 0.0)]
    small = font(9, bold)
    return [
        (run.translate(str.maketrans(_RAISED, _PLAIN)), small, 0.36 * EM)
        if k % 2
        else (run, font(EM, bold), 0.0)
        for k, run in enumerate(_POWER.split(text))
    ]


@lru_cache(maxsize=1024)
def width_of(text: str, bold: bool = False) -> float:
    return sum(QFontMetricsF(face).horizontalAdvance(run) for run, face, _ in _runs(text, bold))


def write(
    painter: QPainter, text: str, x: float, middle: float, anchor: float = 0.0, bold: bool = False
) -> None:
    """`anchor` is the share of the text's width that lies left of x."""
    x -= anchor * width_of(text, bold)
    painter.setPen("black")
    for run, face, rise in _runs(text, bold):
        painter.setFont(face)
        painter.drawText(QPointF(x, middle + 0.35 * EM - rise), run)
        x += QFontMetricsF(face).horizontalAdvance(run)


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
