"""Labels, buttons and layouts. Every label here shows its text as text, never as HTML."""

import html
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Widget = TypeVar("Widget", bound=QWidget)


def label(text: str = "", *, quiet: bool = False, wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if quiet:
        widget.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if wrap:
        widget.setMinimumWidth(1)  # One long word must not widen the window.
    return widget


class SteadyLabel(QWidget):
    """Quiet, wrapped text that changes with each frame. A bare label would lay out the window again."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._label = label(quiet=True, wrap=True)
        self._label.setObjectName(name)
        self._label.setParent(self)

    def show_text(self, text: str) -> None:
        self._label.setText(text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(max(self._label.heightForWidth(self.width()), 0))
        self._label.resize(self.size())


def heading(text: str) -> QLabel:
    widget = label(text, quiet=True)
    font = widget.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * 0.92)
    font.setCapitalization(font.Capitalization.AllUppercase)
    widget.setFont(font)
    widget.setMinimumHeight(int(1.5 * widget.fontMetrics().height()))
    return widget


def text_widths(widget: QWidget) -> Callable[[str], int]:
    """Measures texts in its font, and remembers."""
    metrics = widget.fontMetrics()
    # Without the lambda, lru_cache would ask for a docstring, which takes PySide 40 ms to make.
    return lru_cache(512)(lambda text: metrics.horizontalAdvance(text))


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def without_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def describe(widget: QWidget, name: str, meaning: str = "") -> None:
    widget.setAccessibleName(name)
    widget.setToolTip(tooltip(meaning))


def button(
    text: str, pressed: Callable[[], object], meaning: str = "", *, flat: bool = False
) -> QToolButton:
    widget = QToolButton(autoRaise=flat)
    widget.setText(without_mnemonic(text))
    widget.setToolTip(tooltip(meaning))
    widget.clicked.connect(lambda: pressed())
    return widget


def menu_button(text: str, menu: QMenu, meaning: str = "") -> QToolButton:
    widget = button(text, lambda: None, meaning, flat=True)
    widget.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    widget.setMenu(menu)
    return widget


def named(widget: Widget, name: str) -> Widget:
    widget.setAccessibleName(name)
    return widget


def check_box(text: str, toggled: Callable[[bool], object], meaning: str = "") -> QCheckBox:
    """`toggled` hears only of the user's clicks."""
    widget = QCheckBox(text)
    widget.setToolTip(tooltip(meaning))
    widget.clicked.connect(lambda: toggled(widget.isChecked()))
    return widget


def arranged(
    kind: type[QBoxLayout],
    parts: Iterable[QWidget | QLayout | None],
    margin: int,
    stretched: object,
) -> QBoxLayout:
    layout: QBoxLayout = kind()  # type: ignore[call-arg]
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is stretched))
        else:
            layout.addWidget(part, int(part is stretched))
    return layout


def row(*parts: QWidget | QLayout | None, margin: int = 0, grow: object = None) -> QBoxLayout:
    """None is a gap that takes up the spare room, as does the part named by `grow`."""
    return arranged(QHBoxLayout, parts, margin, grow)


def stack(*parts: QWidget | QLayout | None, margin: int = 0, grow: object = None) -> QBoxLayout:
    return arranged(QVBoxLayout, parts, margin, grow)


def form() -> QFormLayout:
    layout = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setVerticalSpacing(5)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def show_if(widget: QWidget, wanted: bool) -> None:
    if widget.isHidden() == wanted:
        widget.setVisible(wanted)
