"""The bottom line: the count, the value under the cursor, and progress."""

import time

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from app.core.text.dates import as_date
from app.ui.state.plot_state import PlotState
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from app.ui.translation import tr
from app.ui.widgets.basic import button, holding, label, row, show_if
from solver.data.columns import State
from solver.fit import DRAWING
from solver.formatting import shown, shown_within

_SHOW_PROGRESS_AFTER = 0.2  # Seconds.


class StatusLine(QStatusBar):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace, self._plot_state = workspace, plot_state
        self._count = ""
        self._reading = label(quiet=True)
        self._reading.setObjectName("reading")
        # No text may move the plot.
        self._reading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._reading.setIndent(8)
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._bar.setMaximumSize(140, 10)
        self._bar.setAccessibleName(tr("Progress"))
        cancel = button(tr("Cancel"), self.cancel)
        cancel.setObjectName("cancel_button")
        self._progress = holding(row(label(tr("Working…"), quiet=True), self._bar, cancel))
        self._resume = button(
            tr("Resume"),
            lambda: workspace.when_current(lambda _: None),
            tr("The fit was cancelled, and what is shown is out of date"),
        )
        self.addPermanentWidget(self._reading, 4)
        self.addPermanentWidget(self._progress)
        self.addPermanentWidget(self._resume)
        self.setContentsMargins(0, 0, 8, 0)
        self.setFixedHeight(self.fontMetrics().lineSpacing() + 10)
        timer = QTimer(self, interval=80)
        timer.timeout.connect(self._show_progress)
        timer.start()
        workspace.edited.connect(self._show_count)
        workspace.analysed.connect(self._show_reading)
        plot_state.cursor_moved.connect(self._show_reading)
        self._show_count()
        self._show_progress()

    def cancel(self) -> None:
        for runner in self._long_runners():
            runner.cancel()

    def _long_runners(self) -> list[Runner]:
        return [runner for runner in Runner.working() if not runner.quiet]

    def _show_progress(self) -> None:
        since = time.perf_counter() - _SHOW_PROGRESS_AFTER
        slow = [runner for runner in self._long_runners() if (runner.busy_since or since) < since]
        show_if(self._progress, bool(slow))
        show_if(self._resume, self._workspace.pending and not self._workspace.runner.busy)
        if slow:
            self._bar.setValue(int(1000 * min(runner.fraction for runner in slow)))

    def _show_count(self) -> None:
        data = self._workspace.document.data
        count = len(data)
        self._count = tr("1 point") if count == 1 else tr("{count:,} points", count=count)
        if excluded := data.count_of(State.EXCLUDED):
            self._count += tr(", {count:,} excluded", count=excluded)
        self._show_reading()

    def _show_reading(self) -> None:
        workspace, x, parts = self._workspace, self._plot_state.cursor_x, [self._count]
        fit, view, origin = workspace.analysis.fit, workspace.view, workspace.document.origin
        if x is not None and view.x and view.y:
            text = f"x = {shown_within(x, (view.x[1] - view.x[0]) / 500)}"
            if moment := origin and as_date(origin, x):
                text += f" ({moment[: 10 if view.x[1] - view.x[0] > 60 else None]})"
            if fit and not workspace.pending:
                there = fit.predict(np.array([x]), DRAWING)
                text += (
                    f",  y = {shown_within(float(there.mean[0]), (view.y[1] - view.y[0]) / 1000)}"
                )
                text += "" if there.sd is None else f" ± {shown(float(there.sd[0]), 2)}"
                low, high = fit.data.x_span
                text += "" if low <= x <= high else "  " + tr("(extrapolated)")
            parts.append(text)
        self._reading.setText("  ·  ".join(parts))
