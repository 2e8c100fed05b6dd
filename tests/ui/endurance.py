"""A random walk through the window. After each step, what is shown must equal a fresh fit,
and no point that the user made may be lost. It restarts, fills the disk and opens a second window.

python -m tests.ui.endurance 50000
"""

import gc
import os
import random
import sys
import tempfile
import traceback
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QSettings, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QMessageBox

from app.core.analysis import analyse
from app.files.projects import project, recovery
from app.ui.charts.view import ChartView
from app.ui.controls.model import ModelControls
from app.ui.panels import PANELS
from app.ui.shell.launch import open_window
from app.ui.state import preferences
from app.ui.widgets import file_dialogs
from solver import Dataset
from solver.data.columns import State
from solver.formatting import shown
from solver.messages import InputError, Message
from tests.oracle import BASES
from tests.ui.user import ALT, LEFT, RIGHT, SHIFT, User

SENSOR = Path(__file__).resolve().parents[2] / "resources" / "examples" / "sensor.csv"
ACTIONS = ["undo"] * 4 + [
    "redo",
    "redo",
    "generate",
    "clear",
    "fit_view",
    "fit_view",
    "pin",
    "functions",
    "copy_json",
]
KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in ("N", "P", "Left", "Up", "Return", "Delete", "X", "Escape", "Plus")
]


def rows_of(document):
    (x, t, _), _ = document.data.columns()
    rows = zip(x.tolist(), t.tolist(), document.data.states().tolist(), strict=True)
    return {row for row in rows if row[2] != State.REMOVED}


class Ledger:
    """The rule of kept work, checked point by point from what is on the screens and the disk."""

    def __init__(self, saved):
        self.saved, self.given, self.owed, self.read = saved, set(), set(), {}

    def own(self, document):
        """Its rows, less those that a sample or a file gives."""
        rows = rows_of(document)
        if not document.altered and (not document.source or document.source.path):
            self.given |= {(x, t, State.INCLUDED) for x, t, _ in rows}
        return rows - self.given

    def replacing(self, document):
        in_project = rows_of(project.load(self.saved).document) if self.saved.exists() else set()
        self.owed |= self.own(document) - in_project

    def check(self, users):
        for user in users:
            self.owed -= self.own(user.document)  # On screen, they are the user's to change.
        found = users[0].window.keeper.unsaved_work()
        assert len(users[0].unsaved_work()) == len(found)
        works = [self.recovered(each) for each in found]
        described = [(each.snapshot.path, work[1]) for each, work in zip(found, works, strict=True)]
        assert len(set(described)) == len(found), "Open recent lists the same work twice"
        if not any(user.find("warning_text").isVisible() for user in users):
            lost = self.owed.difference(*(rows for rows, _ in works))
            assert not lost, f"lost: {lost}"

    def recovered(self, leftover):
        key = leftover.journal.folder, leftover.time
        if key not in self.read:
            document = leftover.journal.recover()[0].document
            own = self.own(document)
            assert own or document.source or document.altered or leftover.snapshot.path
            rows = tuple(document.data.point(row) for row in range(document.data.size))
            source = document.source and repr(document.source)
            about = document.model, source, document.truth, document.lesson, document.altered
            self.read[key] = own, (rows, *about)
        return self.read[key]


class Walk:
    def __init__(self, seed, folder):
        self.random, self.saved = random.Random(seed), folder / "walk.curvewise"
        self.user, self.other = User(open_window(None)), None
        self.ledger, self.full_disk = Ledger(self.saved), None
        self.moves = {
            self.click: 8,
            self.drag: 4,
            self.wheel: 1,
            self.keys: 2,
            self.slide: 6,
            self.choose: 4,
            self.toggle: 2,
            self.act: 6,
            self.tab: 2,
            self.pick: 1,
            self.sample: 1,
            self.save: 0.5,
            self.load: 1,
            self.lesson: 0.5,
            self.restyle: 0.02,
            self.paste: 0.7,
            self.recent: 1,
            self.restart: 0.5,
            self.second_window: 0.3,
            self.fill_disk: 0.4,
        }

    @property
    def users(self):
        return [each for each in (self.user, self.other) if each]

    def close(self):
        if self.full_disk:
            self.fill_disk()
        for user in self.users:
            user.window.close()

    def step(self):
        self.random.choices([*self.moves], [*self.moves.values()])[0]()
        self.user.settle()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.check()
        self.ledger.check(self.users)

    def check(self):
        user, document = self.user, self.user.document
        points, state = document.data.columns()
        copy = Dataset(*(None if each is None else each.copy() for each in points), state=state)
        fresh, table = analyse(replace(document, data=copy)), user.find("coefficient_table")
        on_show = [table.item(row, 1).text() for row in range(table.rowCount())]
        assert user.workspace.analysis.document is document
        assert on_show == (
            [shown(w, 6) for w in fresh.fit.coefficients[fresh.fit.basis.free]] if fresh.fit else []
        )
        assert user.find("degree_slider").value() == fresh.model.degree
        curves = [mark for mark in user.contents.area.picture(0).chart.marks if mark.label == "Fit"]
        if fresh.fit and len(copy) and not user.contents.plot_state.solo:
            x, y = curves[0].x[::60], curves[0].y[::60]
            np.testing.assert_allclose(
                y, fresh.fit.curve(x, 0.0), rtol=1e-7, atol=1e-7 * np.abs(copy.t).max()
            )

    def place(self):
        size, rows = self.user.plot.size(), self.user.contents.area.picture(0).points.rows
        if len(rows) and self.random.random() < 0.5:
            return self.user.pixel_of(int(self.random.choice(rows)))
        return QPoint(self.random.randrange(size.width()), self.random.randrange(size.height()))

    def click(self):
        self.user.click(
            self.place(), *self.random.choice([(LEFT,), (LEFT,), (RIGHT,), (LEFT, ALT)])
        )

    def drag(self):
        self.user.drag(self.place(), self.place(), *self.random.choice([(), (), (SHIFT,)]))

    def wheel(self):
        self.user.wheel(self.place(), self.random.randint(-4, 4))

    def keys(self):
        self.user.keys(*self.random.choices(KEYS, k=3))

    def slide(self):
        slider = self.user.find(
            self.random.choice(["degree", "lambda", "alpha", "beta"]) + "_slider"
        )
        if slider.isVisible():
            slider.setValue(round(self.random.triangular(slider.minimum(), slider.maximum(), 0)))

    def choose(self):
        methods = self.user.document.model.methods
        name, values = self.random.choice(
            [("method_combo", methods), ("basis_combo", [*BASES] + ["polynomial"] * 8)]
        )
        self.user.choose(name, self.random.choice(values))

    def toggle(self):
        buttons = self.user.contents.findChild(ModelControls).findChildren(QAbstractButton)
        self.random.choice([each for each in buttons if each.isVisible()]).click()

    def act(self):
        self.ledger.replacing(self.user.document)
        self.user.trigger(self.random.choice(ACTIONS) + "_action")

    def tab(self):
        self.user.open_panel(self.random.choice([*PANELS, None, None, None, None]))

    def pick(self):
        panel = self.user.contents.drawer.panel
        for view in panel.findChildren(ChartView)[:1] if panel else []:
            self.user.click(
                QPoint(self.random.randrange(view.width()), view.height() // 2), widget=view
            )

    def sample(self):
        self.ledger.replacing(self.user.document)
        self.user.type_into("count_box", self.random.choice([0, 1, 2, 10, 10, 25, 100]))

    def save(self):
        with patch.object(file_dialogs, "to_save", return_value=self.saved):
            self.user.trigger(self.random.choice(["save_action", "save_as_action"]))

    def paste(self):
        self.ledger.replacing(self.user.document)
        cells = [f"{x}\t{self.random.random():.6f}\n" for x in range(self.random.randint(3, 9))]
        self.user.paste("load\tout\n" + "".join(cells))

    def recent(self):
        self.ledger.replacing(self.user.document)
        if entries := self.user.unsaved_work():
            self.random.choice(entries).trigger()

    def restart(self):
        """Where quitting asks, the user stays."""
        window = self.user.window
        self.ledger.replacing(self.user.document)
        with patch.object(QMessageBox, "exec", return_value=QMessageBox.StandardButton.Cancel):
            if not window.close():
                assert self.full_disk and self.user.find("warning_text").isVisible()
                return
        window.deleteLater()
        self.user = User(open_window(self.random.choice([None, None, SENSOR])))

    def second_window(self):
        self.user, self.other = self.other or User(open_window(None)), self.user
        self.user.window.activateWindow()

    def fill_disk(self):
        """Or make room on it again."""
        if self.full_disk:
            self.full_disk.close()
            self.full_disk = None
            assert all(user.window.keeper.keep_now() for user in self.users)
        else:
            self.full_disk, refusal = ExitStack(), InputError(Message("No space left on device"))
            self.full_disk.enter_context(patch.object(recovery, "write_bytes", side_effect=refusal))

    def load(self):
        self.ledger.replacing(self.user.document)
        self.user.open(self.saved if self.saved.exists() and self.random.random() < 0.6 else SENSOR)
        if self.user.document.source and self.random.random() < 0.5:
            self.user.trigger("lock_action")
        if self.user.find("use_sigma_button").isVisible() and self.random.random() < 0.5:
            self.user.press("use_sigma_button")

    def lesson(self):
        self.ledger.replacing(self.user.document)
        self.random.choice(
            [
                a
                for a in self.user.window.findChildren(QAction)
                if a.objectName().startswith("lesson_")
            ]
        ).trigger()

    def restyle(self):
        self.user.trigger(
            self.random.choice(["theme_dark_action", "theme_light_action", "present_action"])
        )


def main(steps, seed=0):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application, errors = QApplication([]), []

    def record(kind, error, trace):
        errors.append(error)
        traceback.print_exception(error)
        print(f"at step {step}, on {walk.user.document.model}", file=sys.stderr, flush=True)

    sys.excepthook = record
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        preferences.put("language", "en")
        preferences.data_folder = lambda: Path(folder)
        walk = Walk(seed, Path(folder))
        for step in range(1, steps + 1):
            try:
                walk.step()
            except Exception:
                record(*sys.exc_info())
            if step % max(1, steps // 20) == 0:
                gc.collect()
                pages = int(Path("/proc/self/statm").read_text().split()[1])
                print(
                    f"step {step}: {pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f} MB resident",
                    flush=True,
                )
        walk.close()
    application.quit()
    print(f"{steps} steps, {len(errors)} errors")
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
