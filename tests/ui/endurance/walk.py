"""The steps of the walk, and how often each is taken."""

import random
from collections import Counter, deque
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QMessageBox, QPushButton
from shiboken6 import isValid

from app.core.editing.formulas import named_models
from app.core.results.offers import wants_other_models
from app.files.projects import project, recovery
from app.ui.controls.columns import ColumnControls
from app.ui.controls.model import ModelControls
from app.ui.io.export.dialog import ExportDialog
from app.ui.panels import PANELS
from app.ui.shell import notes
from app.ui.shell.launch import open_window
from app.ui.shell.lessons.card import LessonCard
from app.ui.shell.results.column import Results
from app.ui.state import runner, workspace
from app.ui.widgets import file_dialogs
from solver import MODELS
from solver.messages import InputError, Message
from tests.awkward_tables import SHAPES, table_text
from tests.ui.endurance.controls import FORMULAS, controls_in, operate
from tests.ui.endurance.ledger import Ledger, items_of
from tests.ui.endurance.screen import assert_same_curve, check_copied, check_screen
from tests.ui.user import ALT, LEFT, RIGHT, SHIFT, User

SENSOR = Path(__file__).resolve().parents[3] / "resources" / "examples" / "sensor.csv"
REPLACING = ["undo"] * 4 + ["redo", "redo", "generate", "clear"]
LOOKING = ["fit_view", "fit_view", "x_log", "y_log", "percent", "functions", "errors", "band"]
LOOKING += ["gaussian", "bumps", "residuals", "next_series", "next_series", "previous_series"]
EDITING = ["pin", "pin", "lock", "range_in_view", "whole_range", "raise_degree", "lower_degree"]
COPYING = ["copy_csv", "copy_table", "copy_equation"]
KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in ("N", "P", "Left", "Up", "Return", "Delete", "X", "Escape", "Plus")
]


class Walk:
    def __init__(self, seed, folder):
        self.random, self.folder = random.Random(seed), folder
        self.saved, self.table = folder / "walk.curvewise", None
        self.searching = False  # For better models. After every edit, it would double the time.
        self.patches = self.unattended()
        self.user, self.other = User(open_window(None)), None
        self.ledger, self.full_disk = Ledger(self.saved), None
        self.trail, self.visited = deque(maxlen=6), Counter()
        self.moves = {
            self.click: 8,
            self.drag: 2,
            self.drag_range: 0.7,
            self.hover: 4,
            self.wheel: 2,
            self.keys: 2,
            self.set_model: 8,
            self.choose_model: 3,
            self.choose_method: 3,
            self.formula: 0.7,
            self.results: 4,
            self.offer: 1,
            self.columns: 4,
            self.more_series: 1,
            self.replace: 4,
            self.look: 6,
            self.edit: 3,
            self.copy: 1,
            self.tab: 2,
            self.use_panel: 5,
            self.answer: 1,
            self.sample: 1,
            self.save: 0.5,
            self.reopen: 0.4,
            self.load: 0.4,
            self.open_table: 1.2,
            self.next_file: 0.5,
            self.reload: 0.5,
            self.lesson: 0.5,
            self.use_lesson: 1,
            self.export: 0.5,
            self.export_again: 0.03,
            self.hurry: 1.5,
            self.restyle: 0.02,
            self.paste: 0.5,
            self.recent: 0.7,
            self.restart: 0.2,
            self.second_window: 0.2,
            self.fill_disk: 0.3,
        }

    def __str__(self):
        document = self.user.document
        name = document.source.x_name if document.source else "a sample"
        points = f"{len(document.series)} series of {len(document.data)} points, {name}"
        return (
            f"{' > '.join(self.trail)}; {points}; {self.user.contents.drawer.key}; {document.model}"
        )

    def unattended(self):
        """File dialogs answer at once, and work does not wait for the user to pause."""

        def to_save(parent, document, title, suffix, ending=""):
            return self.saved if suffix == project.SUFFIX else self.folder / f"out{suffix}"

        stack = ExitStack()
        for each in (
            patch.multiple(
                file_dialogs,
                to_save=to_save,
                to_folder=lambda _: self.folder,
                may_replace=lambda *_: True,
            ),
            patch.multiple(runner, _FRAME=0.001, _PAUSE=0.002),
            patch.object(workspace, "_STILL", 0.001),
            patch.object(
                notes, "wants_other_models", lambda fit: self.searching and wants_other_models(fit)
            ),
        ):
            stack.enter_context(each)
        return stack

    @property
    def users(self):
        return [each for each in (self.user, self.other) if each]

    def close(self):
        if self.full_disk:
            self.fill_disk()
        for user in self.users:
            user.window.close()
        self.patches.close()

    def step(self):
        self.searching = self.random.random() < 0.02
        self.take(self.random.choices([*self.moves], [*self.moves.values()])[0])
        user = self.user
        user.settle()
        self.finish_dialogs()
        if user.workspace.analysis.rough:
            user.workspace.end_gesture()  # As a second's rest would.
            user.settle()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        document = user.document
        self.visited.update([document.model.basis, document.model.method])
        self.visited.update(
            filter(None, [user.contents.drawer.key and f"{user.contents.drawer.key} tab"])
        )
        self.visited.update(
            ["several series"] * bool(document.others) + ["pooled"] * document.split.pool
        )
        check_screen(user)
        self.ledger.check(self.users)

    def take(self, move):
        self.trail.append(move.__name__)
        move()

    def one_of(self, values):
        value = self.random.choice(values)
        self.trail[-1] += f" {value}"
        return value

    def use(self, region, but=()):
        found = controls_in(region) if region else []
        if found := [each for each in found if each not in but]:
            self.trail[-1] += " " + operate(self.random.choice(found), self.random)

    def trigger(self, names):
        action = self.user.find(self.one_of(names) + "_action")
        if action.isVisible():
            action.trigger()

    def finish_dialogs(self):
        """The preview of a table, which a button may have opened."""
        for dialog in self.user.window.findChildren(QDialog):
            if dialog.isVisible():
                self.ledger.replacing(self.user.document)
                self.use(dialog)
                self.user.settle()
                if isValid(dialog):
                    dialog.reject()
                self.user.settle()

    # The plot.

    def place(self):
        size, rows = self.user.plot.size(), self.user.contents.area.picture(0).points.rows
        anywhere = QPoint(self.random.randrange(size.width()), self.random.randrange(size.height()))
        if not len(rows) or self.random.random() < 0.5:
            return anywhere
        chart, to = self.user.contents.area.picture(0).chart, self.user.plot.mapping()
        points, k = self.user.contents.area.picture(0).points, self.random.randrange(len(rows))
        across = to.across(chart.x.positions(points.x, points=True))[k]
        down = to.down(chart.y.positions(points.height, points=True))[k]
        in_view = 0 < across < size.width() and 0 < down < size.height()
        return QPoint(round(across), round(down)) if in_view else anywhere

    def click(self):
        how = self.random.choice([(LEFT,), (LEFT,), (RIGHT,), (LEFT, ALT)])
        self.user.click(self.place(), *how)
        if menu := QApplication.activePopupWidget():
            self.random.choice(menu.actions()).trigger()
            menu.close()

    def drag(self):
        self.user.drag(self.place(), self.place(), *self.random.choice([(), (), (SHIFT,)]))

    def drag_range(self):
        view = self.user.plot
        below = round(view.mapping().area.bottom()) + 4
        ends = (QPoint(self.random.randrange(view.width()), below) for _ in range(2))
        self.user.drag(*ends)

    def hover(self):
        self.user.move(self.place())

    def wheel(self):
        self.user.wheel(self.place(), self.random.randint(-4, 4))

    def keys(self):
        self.user.keys(*self.random.choices(KEYS, k=3))

    def look(self):
        self.trigger(LOOKING)

    def edit(self):
        self.trigger(EDITING)

    # The model.

    def set_model(self):
        self.use(self.user.contents.findChild(ModelControls), but=[self.user.find("basis_combo")])

    def choose_model(self):
        self.user.find("basis_combo").pick(self.one_of([*MODELS, *["polynomial"] * 6]))

    def choose_method(self):
        self.user.choose("method_combo", self.one_of(self.user.document.model.methods))

    def formula(self):
        """Sums of several peaks take the longest, and so are rare."""
        names = [
            each for each in named_models() if "peaks" not in each or self.random.random() < 0.05
        ]
        self.user.find("basis_combo").pick(self.one_of(self.random.choice([names, FORMULAS])))

    def results(self):
        table = self.user.find("coefficient_table")
        if table.rowCount() and not table.selectedIndexes():
            table.selectRow(self.random.randrange(table.rowCount()))
        self.use(self.user.contents.findChild(Results))

    def offer(self):
        strip, self.searching = self.user.contents.findChild(notes.Notes), True
        strip.diagnosed.emit()
        self.user.settle()
        self.searching = False
        self.use(strip)

    def hurry(self):
        """The next step comes before the work of this one is done."""
        with patch.object(self.user, "settle", QApplication.processEvents):
            self.take(
                self.random.choice([self.set_model, self.choose_model, self.click, self.look])
            )
        later = self.replace, self.look, self.edit, self.copy, self.tab, self.save, self.columns
        self.take(self.random.choice([*later, self.use_panel, self.results, self.offer]))

    # Panels, lessons and exports.

    def tab(self):
        suiting = [key for key, entry in PANELS.items() if entry.suits(self.user.document)]
        self.user.open_panel(self.one_of([*suiting, "predict", *[None] * len(suiting)]))

    def use_panel(self):
        self.use(self.user.contents.drawer.panel)

    def lesson(self):
        self.ledger.replacing(self.user.document)
        names = (each.objectName() for each in self.user.window.findChildren(QAction))
        self.user.trigger(self.one_of([name for name in names if name.startswith("lesson_")]))

    def use_lesson(self):
        self.ledger.replacing(self.user.document)
        self.use(self.user.contents.findChild(LessonCard))

    def copy(self):
        if self.random.random() < 0.5:
            self.trigger(COPYING)
            return
        QApplication.clipboard().clear()
        self.user.trigger("copy_json_action")
        check_copied(QApplication.clipboard().text(), self.user.document)

    def export(self):
        user = self.user
        user.trigger("export_action")
        dialog = user.window.findChild(ExportDialog)
        kind = self.one_of([*dialog.kinds])
        dialog.formats.setCurrentRow([*dialog.kinds].index(kind))
        user.settle()
        for _ in range(self.random.randrange(3)):
            self.use(dialog.kinds[kind][1])
            user.settle()
        buttons = [each for each in controls_in(dialog) if isinstance(each, QPushButton)]
        self.random.choice([each for each in buttons if each.parent() is dialog]).click()
        self.visited[f"{kind} export"] += 1

    def export_again(self):
        self.trigger(["export_again", "copy_image"])

    def restyle(self):
        self.trigger(["theme_dark", "theme_light", "present"])

    # The points and their series.

    def replace(self):
        self.ledger.replacing(self.user.document)
        self.trigger(REPLACING)

    def sample(self):
        self.ledger.replacing(self.user.document)
        self.user.type_into("count_box", self.one_of([0, 1, 2, 10, 10, 25, 100]))

    def table_text(self, shape):
        size = self.one_of([1, 2, 3, 6, 12, 12, 12, 24, 24, 60])
        return table_text(shape, size, self.random.randrange(10**6))

    def paste(self):
        self.ledger.replacing(self.user.document)
        self.user.paste(self.table_text(self.one_of([*SHAPES])).replace(",", "\t"))

    def open_table(self, shape=None):
        self.ledger.replacing(self.user.document)
        shape = shape or self.one_of([*SHAPES])
        count = self.random.choice([1, 1, 1, 2])
        paths = [self.folder / f"{shape} {k}.csv" for k in self.random.sample(range(3), count)]
        for path in paths:
            path.write_text(self.table_text(shape))
        self.table = shape, paths[0]
        self.user.window.opener.open(*paths)

    def next_file(self):
        self.open_table(self.table and self.table[0])

    def reload(self):
        """A line of the file has gone, and another has come."""
        self.ledger.replacing(self.user.document)
        if self.table:
            shape, path = self.table
            header, *lines = path.read_text().splitlines()
            lines.pop(self.random.randrange(len(lines)))
            lines.append(self.table_text(shape).splitlines()[-1])
            path.write_text("\n".join([header, *lines]))
        self.trigger(["reload"])

    def columns(self):
        self.use(self.user.contents.findChild(ColumnControls))

    def more_series(self):
        if (button := self.user.find("more_series_button")).isVisible():
            (menu := button.menu()).aboutToShow.emit()
            labels = menu.findChildren(QMenu)[-1].actions()  # Not a series for each number.
            actions = [*menu.actions(), *(a for a in labels if a.text() in ("none", "lot"))]
            action = self.random.choice(actions)
            self.trail[-1] += f" {action.text()}"
            action.trigger()

    def answer(self):
        self.ledger.replacing(self.user.document)
        self.use(self.user.contents.banner)

    # Keeping the work.

    def save(self):
        self.trigger(["save", "save_as"])

    def reopen(self):
        """What was saved comes back, with the same curves."""
        user = self.user
        user.trigger("save_as_action")
        before, fits = user.document, [each.fit for each in user.workspace.analyses] or [user.fit]
        user.open(self.saved)
        after = user.document
        assert after is not before and items_of(after) == items_of(before), user.banner
        for key in ("model", "queries", "record", "exports", "split", "focus", "locked", "lesson"):
            assert getattr(after, key) == getattr(before, key), key
        for fit, now in zip(
            fits, user.workspace.analyses or [user.workspace.analysis], strict=True
        ):
            assert_same_curve(now.fit, fit, "reopened")
            assert not any("not the one that was saved" in str(note) for note in now.notes)

    def load(self):
        self.ledger.replacing(self.user.document)
        self.user.open(self.saved if self.saved.exists() and self.random.random() < 0.5 else SENSOR)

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
