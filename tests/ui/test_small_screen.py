"""Nothing is clipped at 1024×700, in either language."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSlider,
    QToolBar,
    QWidget,
)

from app.files.lessons import RESOURCES
from app.ui.shell.window import MainWindow
from app.ui.state import preferences
from app.ui.translation import use_language
from solver import MODELS
from tests.ui.user import User

SIZE = QSize(1024, 700)


def needs(widget):
    """The width and height that its text takes."""
    metrics = widget.fontMetrics()
    if isinstance(widget, QLabel) and widget.wordWrap():
        return 0, widget.heightForWidth(widget.width())
    if isinstance(widget, QComboBox) and not widget.isEditable():
        return metrics.horizontalAdvance(widget.currentText()) + 22, metrics.height()
    if isinstance(widget, QLabel | QAbstractButton) and widget.text():
        return widget.sizeHint().width() - 4, metrics.height()
    return 0, 0


def clipped(window):
    """What is smaller than its text, or reaches beyond a holder that cannot scroll to it."""
    found = [] if window.size() == SIZE else [f"the window grew to {window.size()}"]
    for bar in window.findChildren(QToolBar):
        hidden = [
            a for a in bar.actions() if a.isVisible() and not bar.widgetForAction(a).isVisible()
        ]
        found += [f"the toolbar hides {action.text()}" for action in hidden]
    for widget in window.findChildren(QWidget):
        kinds = QLabel | QAbstractButton | QComboBox | QLineEdit | QSlider
        if not (isinstance(widget, kinds) and widget.isVisible() and widget.window() is window):
            continue
        name = widget.text() if hasattr(widget, "text") else widget.accessibleName()
        width, height = needs(widget)
        if widget.width() < width or widget.height() < height:
            found.append(f"{name!r} needs {width}×{height}, has {widget.width()}×{widget.height()}")
        holder, scrolls = widget, False
        while holder := holder.parentWidget():
            scrolls |= isinstance(holder.parentWidget(), QScrollArea)
            place = QRect(widget.mapTo(holder, QPoint()), widget.size())
            beyond = place.bottom() > holder.height() and not scrolls
            if place.right() > holder.width() or beyond:
                found.append(f"{name!r} reaches beyond {type(holder).__name__}")
                break
    return found


@pytest.fixture(params=["en", "ja"])
def small(request, qtbot):
    preferences.put("language", request.param)
    window = MainWindow()
    qtbot.addWidget(window)
    yield User(window, qtbot, SIZE.toTuple())
    window.close()
    use_language("en")


@pytest.mark.parametrize("file", [None, "sensor.csv"])
def test_nothing_is_clipped(small, file):
    if file:
        small.open(RESOURCES / "examples" / file)
    found = {}
    for method in ("least-squares", "ridge", "bayes"):
        small.workspace.set_model(method=method)
        small.settle()
        found |= dict.fromkeys(clipped(small.window), method)
    for key in small.contents.drawer.tab_actions:
        small.open_panel(key)
        found = dict.fromkeys(clipped(small.window), key) | found
    small.open_panel(None)
    for basis in MODELS:
        small.workspace.set_model(basis=basis)
        small.settle()
        found = dict.fromkeys(clipped(small.window), basis) | found
    assert not found, "\n".join(f"{where}: {what}" for what, where in found.items())


def test_a_squeezed_label_is_noticed(small):
    small.find("seed_box").parentWidget().findChild(QLabel).setFixedWidth(5)
    small.settle()
    assert clipped(small.window)
