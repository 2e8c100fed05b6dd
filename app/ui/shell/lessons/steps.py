"""What a click on a lesson's link does: steps such as `degree=9; show=band`."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QWidget

from app.core.editing import edits
from app.ui.panels.drawer import Drawer
from app.ui.shell.lessons.menu import Course
from app.ui.state.plot_state import PlotState
from app.ui.state.workspace import Workspace
from app.ui.widgets.inputs import Choice, TextBox
from solver.data.columns import State
from solver.messages import InputError, Message

_LOOK_AGAIN = 1  # Milliseconds between looks at whether a panel is ready.


class Steps:
    def __init__(
        self, workspace: Workspace, plot_state: PlotState, drawer: Drawer, course: Course
    ) -> None:
        self._workspace, self._plot_state, self._drawer = workspace, plot_state, drawer
        self._course = course
        self._waiting: list[str] = []
        self._gesture = object()

    def take(self, steps: str) -> None:
        """All the edits of one call are one undo step."""
        self._waiting, self._gesture = [step.strip() for step in steps.split(";")], object()
        self._go_on()

    def drop(self) -> None:
        self._waiting = []

    def _go_on(self) -> None:
        while self._waiting:
            lesson, operating = self._course.lesson, self._waiting[0].startswith("panel.")
            if operating and lesson and lesson.view.panel:
                self._drawer.open(lesson.view.panel)
            panel = self._drawer.panel
            busy = self._workspace.runner.busy or (panel and panel.runner.busy)
            if busy and operating:  # Its controls follow the fit.
                QTimer.singleShot(_LOOK_AGAIN, self._drawer, self._go_on)
                return
            step = self._waiting.pop(0)
            key, _, value = (part.strip() for part in step.partition("="))
            try:
                self._take(key, value, self._gesture)
            except InputError as error:
                self._workspace.refuse(error)
            except (ValueError, TypeError, KeyError, OverflowError):
                message = Message("The lesson's step “{step}” cannot be taken.", step=step)
                self._workspace.refuse(InputError(message))

    def _take(self, key: str, value: str, gesture: object) -> None:
        workspace = self._workspace
        match key.split("."):
            case ["show" | "hide"]:
                self._plot_state.set_layer(value, key == "show")
            case ["cursor"]:
                self._plot_state.move_cursor(float(value))
            case ["panel"]:
                self._drawer.open(value)
            case ["panel", name]:
                self._operate(name, value)
            case ["sample", name]:
                sampler = replace(workspace.document.sampler, **{name: _parsed(value)})
                drawn = edits.generate(workspace.document, sampler, sampler.dataset())
                workspace.start_over(drawn, workspace.view)
            case ["add" | "move" | "remove" | "exclude"]:
                first, second = map(float, value.split(","))
                self._edit_points(key, first, second, gesture)
            case ["ln_lam"]:
                workspace.set_model(gesture, lam=math.exp(float(value)))
            case _ if value == "auto":
                workspace.edit(lambda d: edits.set_auto(d, workspace.analysis, key, True), gesture)
            case _:
                workspace.set_model(gesture, **{key: _parsed(value)})

    def _edit_points(self, how: str, first: float, second: float, gesture: object) -> None:
        """The numbers are x and t to add or move to, and else a range of x."""
        workspace, data = self._workspace, self._workspace.document.data
        if how != "exclude" and not workspace.may_alter_points():
            return
        rows = np.flatnonzero(data.states() == State.INCLUDED)
        x = data.take(rows).points.x
        if how == "add":
            workspace.edit(lambda document: edits.add_point(document, first, second), gesture)
        elif how == "move" and len(rows):
            row = int(rows[np.abs(x - first).argmin()])
            workspace.edit(lambda d: edits.change_point(d, row, t=second), gesture)
        else:
            state = State.EXCLUDED if how == "exclude" else State.REMOVED
            within = rows[(first <= x) & (x <= second)]
            workspace.edit(lambda document: edits.set_state(document, within, state), gesture)

    def _operate(self, name: str, value: str) -> None:
        """A control of the lesson's panel, by its object name."""
        control = self._drawer.panel.findChild(QWidget, name) if self._drawer.panel else None
        if isinstance(control, QAbstractButton):
            if not value or control.isChecked() != _parsed(value):
                control.click()
        elif isinstance(control, QAbstractSlider):
            control.setValue(int(value))
        elif isinstance(control, Choice):
            control.setCurrentIndex(control.values.index(value))
        elif isinstance(control, TextBox):
            control.selectAll()
            control.insert(value)
            control.editingFinished.emit()
        else:
            raise KeyError(name)


def _parsed(text: str) -> Any:
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return {"true": True, "false": False}.get(text, text)
