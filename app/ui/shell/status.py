"""The bottom line: the count, the value under the cursor, notes on the fit, and progress."""

import time
from bisect import bisect_left

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from app.core.dates import as_date
from app.ui.state.plot_state import PlotState
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import button, holding, label, row, show_if, tooltip
from solver.data.columns import State
from solver.fit import DRAWING
from solver.formatting import shown, shown_within

_SHOW_PROGRESS_AFTER = 0.2  # Seconds.


class StatusLine(QStatusBar):
    def __init__(self, workspace: Workspace, plot_state: PlotState) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace, self._plot_state = workspace, plot_state
        self._count = ""
        self._diagnoser = Runner(self, patient=True, quiet=True)
        self._reading, self._notes = label(quiet=True), label(wrap=True)
        self._reading.setObjectName("reading")
        self._notes.setObjectName("notes")
        self._notes.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for each in (self._reading, self._notes):  # Fixed sizes, so that no text moves the plot.
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            each.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self._reading.setWordWrap(True)
        self._reading.setIndent(8)
        self._notes.setIndent(0)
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
        self.addPermanentWidget(self._notes, 7)
        self.addPermanentWidget(self._progress)
        self.addPermanentWidget(self._resume)
        self.setContentsMargins(0, 0, 8, 0)
        timer = QTimer(self, interval=80)
        timer.timeout.connect(self._show_progress)
        timer.start()
        workspace.edited.connect(self._show_count)
        workspace.analysed.connect(self._show_analysis)
        plot_state.cursor_moved.connect(self._show_reading)
        self._show_count()
        self._show_analysis()
        self._show_progress()

    def cancel(self) -> None:
        for runner in self._long_runners():
            runner.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_notes()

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

    def _show_analysis(self) -> None:
        analysis = self._workspace.analysis
        self._diagnoser.cancel()
        if not analysis.diagnosed:
            self._diagnoser.submit(lambda: analysis.diagnosis, lambda _: self._show_notes())
        self._show_notes()

    def _show_notes(self) -> None:
        analysis = self._workspace.analysis
        notes = [say(note) for note in analysis.remarks_with(analysis.diagnosis_so_far)]
        self._notes.setText(self._fitted(notes))
        self._notes.setToolTip(tooltip("  ".join(notes)))
        self._show_reading()

    def _fitted(self, notes: list[str]) -> str:
        """As much as the two lines hold. The tooltip has it all."""
        room, metrics = self._notes.contentsRect(), self._notes.fontMetrics()

        def overflows(text: str) -> bool:
            needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()
            return needed > room.height() + metrics.height() // 2

        run_on = "  ".join(notes)
        for text in ("\n".join(notes), run_on):
            if not overflows(text):
                return text
        length = bisect_left(
            range(len(run_on)), True, key=lambda end: overflows(run_on[:end] + "…")
        )
        return run_on[: max(0, length - 1)] + "…"
