"""Drives the window as a person would: real mouse and key events, and the clipboard."""

import json
import time

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QGuiApplication, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from app.ui.state.runner import Runner

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT, ALT = (
    Qt.KeyboardModifier.NoModifier,
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.AltModifier,
)


def surface(widget):
    """Where a widget takes its mouse events."""
    return widget.viewport() if hasattr(widget, "viewport") else widget


class User:
    def __init__(self, window, qtbot=None, size=(1280, 720)):
        self.window, self.workspace, self.qtbot = window, window.workspace, qtbot
        window.showNormal()
        window.resize(*size)
        QTest.qWaitForWindowExposed(window)
        window.activateWindow()
        self.settle()

    @property
    def contents(self):
        return self.window.contents

    @property
    def document(self):
        return self.workspace.document

    @property
    def fit(self):
        self.settle()
        return self.workspace.analysis.fit

    @property
    def plot(self):
        return self.find("plot")

    @property
    def banner(self):
        self.settle()
        return self.find("banner_text").text() if self.contents.banner.isVisible() else ""

    def find(self, name):
        return self.window.findChild(QWidget, name) or self.window.findChild(QAction, name)

    def settle(self, seconds=60):
        """Wait until no work is left and all is painted."""
        deadline, calm = time.monotonic() + seconds, 0
        while calm < 2:
            QApplication.processEvents()
            busy = Runner.working() or self.contents.area.residual_layer.resting
            calm = 0 if busy else calm + 1
            assert time.monotonic() < deadline, "the window never came to rest"
            if busy:
                time.sleep(0.001)

    def trigger(self, name):
        self.find(name).trigger()
        self.settle()

    def choose(self, name, value):
        box = self.find(name) if isinstance(name, str) else name
        box.setCurrentIndex(box.values.index(value))
        self.settle()

    def type_into(self, name, text):
        box = self.find(name) if isinstance(name, str) else name
        box.selectAll()
        box.insert(str(text))
        QTest.keyClick(box, Qt.Key.Key_Return)
        self.settle()

    def press(self, button):
        QTest.mouseClick(self.find(button) if isinstance(button, str) else button, LEFT)
        self.settle()

    def open(self, path):
        self.window.opener.open(path)
        self.settle()

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.trigger("paste_action")

    def unsaved_work(self):
        """The entries for it under Open recent, the newest first."""
        menu = self.find("recent_menu")
        menu.aboutToShow.emit()
        actions = [each for part in (menu, *menu.findChildren(QMenu)) for each in part.actions()]
        return [each for each in actions if each.text().startswith("Unsaved")]

    def open_panel(self, key):
        self.contents.drawer.open(key)
        self.settle()
        return self.contents.drawer.panel

    def copied_json(self):
        QGuiApplication.clipboard().clear()
        self.trigger("copy_json_action")
        return json.loads(QGuiApplication.clipboard().text())

    def pixel(self, x, t):
        """Found through pyqtgraph's own view, which must agree with what is painted."""
        return self.plot.mapFromScene(self.plot.getViewBox().mapViewToScene(QPointF(x, t)))

    def pixel_of(self, row):
        return self.pixel(*self.document.data.point(row)[:2])

    def click(self, pixel, button=LEFT, modifiers=PLAIN, widget=None):
        QTest.mouseClick(surface(widget or self.plot), button, modifiers, pixel)
        self.settle()

    def move(self, pixel, buttons=Qt.MouseButton.NoButton, modifiers=PLAIN, widget=None):
        widget = surface(widget or self.plot)
        event = QMouseEvent(
            QMouseEvent.Type.MouseMove,
            QPointF(pixel),
            QPointF(widget.mapToGlobal(pixel)),
            Qt.MouseButton.NoButton,
            buttons,
            modifiers,
        )
        QApplication.sendEvent(widget, event)

    def drag(self, start, end, modifiers=PLAIN, widget=None, on_the_way=lambda: None, settle=True):
        widget = surface(widget or self.plot)
        QTest.mousePress(widget, LEFT, modifiers, start)
        for step in range(1, 5):
            self.move(start + (end - start) * (step / 4), LEFT, modifiers, widget)
            QApplication.processEvents()
            on_the_way()
        QTest.mouseRelease(widget, LEFT, modifiers, end)
        if settle:
            self.settle()

    def wheel(self, pixel, notches):
        viewport = self.plot.viewport()
        place, turn = QPointF(pixel), QPoint(0, 120 * notches)
        event = QWheelEvent(
            place,
            viewport.mapToGlobal(place),
            QPoint(),
            turn,
            Qt.MouseButton.NoButton,
            PLAIN,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(viewport, event)

    def keys(self, *keys, modifiers=PLAIN):
        self.plot.setFocus()
        for key in keys:
            QTest.keyClick(self.plot, key, modifiers)
        self.settle()
