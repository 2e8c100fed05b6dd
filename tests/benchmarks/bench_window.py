"""A window to time, and the clocks for it."""

import sys
import tempfile
import time
from functools import cache

import numpy as np
from PySide6.QtCore import QPoint, QSettings
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.core.document import Document
from app.core.model import Model
from app.ui.shell.launch import tune_interpreter
from app.ui.shell.window import MainWindow
from app.ui.state.runner import Runner
from solver.data.synthetic import Sampler
from tests.ui.user import LEFT, PLAIN, User

_settings = tempfile.TemporaryDirectory()


@cache
def user():
    QApplication.instance() or QApplication(sys.argv[:1])
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, _settings.name)
    person = User(MainWindow(), size=(1400, 900))
    tune_interpreter()
    return person


def showing(count, panel=None, **settings):
    person, sampler = user(), Sampler(count=count, even=False, seed=1)
    model = Model(**{"method": "bayes", "degree": 9, **settings})
    person.open_panel(None)
    person.workspace.history.past.clear()
    person.workspace.start_over(Document(sampler.dataset(), model, sampler=sampler, truth=sampler))
    person.settle(600)
    person.open_panel(panel)
    return person


def idle(seconds):
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        QApplication.processEvents()
        time.sleep(0.0005)


def frames(person, step, count=100):
    """p95 of the time from `step(k)` until its fit is painted, with steps a 60 Hz frame apart."""
    times = []
    for k in range(count):
        start = time.perf_counter()
        step(k)
        while person.workspace.pending:
            QApplication.processEvents()
            time.sleep(0.0002)
        QApplication.processEvents()
        times.append(time.perf_counter() - start)
        idle(1 / 60 - times[-1])
    person.settle(600)
    return float(np.percentile(times, 95))


def until_rest(person, act):
    """Seconds until all that `act` set off is on screen, and the longest that the window was blocked."""
    start = last = time.perf_counter()
    act()
    longest = 0.0
    while True:
        QApplication.processEvents()
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
        if not any(not runner.quiet for runner in Runner.working()):
            QApplication.processEvents()
            elapsed = time.perf_counter() - start
            person.settle(600)
            return elapsed, longest
        time.sleep(0.0005)


def sliding(person, name, low, high):
    """To and fro, with the handle held."""
    slider, values = person.find(name), [*range(low, high), *range(high, low, -1)]
    slider.setSliderDown(True)
    seconds = frames(person, lambda k: slider.setValue(values[k % len(values)]))
    slider.setSliderDown(False)
    return seconds


def dragging(person, row):
    """Up and to the left, and still held at the end."""
    start = person.pixel_of(row)
    QTest.mousePress(person.plot.viewport(), LEFT, PLAIN, start)
    return frames(person, lambda k: person.move(start + QPoint(-k, -5 - k), LEFT))


def release(person):
    QTest.mouseRelease(person.plot.viewport(), LEFT, PLAIN)
