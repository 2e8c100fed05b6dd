"""Colours and sizes. The inks are Okabe and Ito's, safe for colour-blind readers; each has one meaning.

So has each dash: dashed is the truth and errors against it, dotted marks a place, and dash-dot is
the user's own comparison.
"""

from dataclasses import dataclass, replace
from enum import Enum

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication


class Ink(Enum):
    """A colour on light paper, and on dark."""

    PAPER = "#ffffff", "#1b1e23"
    WINDOW = "#f4f5f7", "#2a2f36"
    BUTTON = "#fbfbfc", "#3a414a"
    GRID = "#eceef1", "#2a2f36"
    RULE = "#c5cad1", "#4a515b"
    QUIET = "#636b76", "#a2aab5"
    TEXT = "#1d2229", "#e8ebef"
    DATA = "#2b323b", "#dde2e8"  # points, and the likelihood
    FIT = "#0072b2", "#56b4e9"  # the curve, its band and training error; the posterior
    TRUTH = "#008762", "#2cc79b"  # the true curve, and the test error on it
    VALIDATION = "#b4558a", "#e39bc4"
    PRIOR = "#b87800", "#f0b42f"  # the prior, the penalty and the evidence
    ALERT = "#c85200", "#ff8b47"  # outliers and errors
    OTHER = "#7a828d", "#929aa5"  # curves to compare with
    PIN = "#6f4bb8", "#b9a0f2"  # pinned fits, with TEXT and OTHER
    OTHER_PIN = "#8a5a2b", "#d2b08c"
    # The series that are not in focus. Each also has a shape of its own.
    SERIES_1 = "#cc6677", "#ee99aa"
    SERIES_2 = "#117733", "#66c28a"
    SERIES_3 = "#999933", "#cccc66"
    SERIES_4 = "#332288", "#a79bf0"
    SERIES_5 = "#44aa99", "#7fd6c8"
    SERIES_6 = "#882255", "#d97aa8"


@dataclass(frozen=True)
class Theme:
    dark: bool = False
    zoom: float = 1.0  # Of type and lines, for a projector.

    @property
    def line_zoom(self) -> float:
        return self.zoom if self.zoom == 1 else 1.2 * self.zoom

    def colour(self, ink: Ink, opacity: float = 1.0) -> QColor:
        colour = QColor(ink.value[self.dark])
        colour.setAlphaF(opacity)
        return colour


_current = Theme()
_plain_font: list[QFont] = []


def current() -> Theme:
    return _current


def apply(scheme: str | None, zoom: float) -> None:
    """`scheme` is "light", "dark" or None, which follows the system."""
    global _current
    system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = system_dark if scheme not in ("light", "dark") else scheme == "dark"
    _current = replace(_current, dark=dark, zoom=zoom)
    if not _plain_font:
        QApplication.setStyle("Fusion")  # The one style that honours a palette on every platform.
        _plain_font.append(QApplication.font())
    font = QFont(_plain_font[0])
    font.setPointSizeF(font.pointSizeF() * _current.zoom)
    QApplication.setFont(font)
    QApplication.setPalette(palette := _palette(_current))
    if dark:  # Fusion's outline is too dark to show an empty box.
        palette.setColor(QPalette.ColorRole.Base, _current.colour(Ink.RULE))
    QApplication.setPalette(palette, "QCheckBox")  # type: ignore[arg-type]


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(theme.colour(Ink.BUTTON), theme.colour(Ink.WINDOW))
    for ink, roles in {
        Ink.TEXT: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        Ink.PAPER: (role.Base, role.ToolTipBase, role.HighlightedText),
        Ink.WINDOW: (role.AlternateBase,),
        Ink.FIT: (role.Highlight, role.Link, role.Accent),
        Ink.QUIET: (role.PlaceholderText,),
        Ink.RULE: (role.Mid,),
        Ink.ALERT: (role.BrightText,),
    }.items():
        for each in roles:
            palette.setColor(each, theme.colour(ink))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, theme.colour(Ink.QUIET, 0.6))
    return palette
