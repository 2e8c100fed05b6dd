"""Saving, copying and exporting. Each waits for the current fit, and works off the interface thread."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from app.core.analysis import Analysis, analyse_all
from app.files.projects import project
from app.ui.panels import PANELS
from app.ui.panels.drawer import Drawer
from app.ui.plot.area import PlotArea
from app.ui.state import preferences
from app.ui.state.workspace import Answers, Workspace
from app.ui.translation import say, tr
from app.ui.widgets import file_dialogs
from solver.messages import Message

if TYPE_CHECKING:  # Exporters are imported on first use, to keep the launch short.
    from app.files.exports import ExportOptions
    from app.ui.charts.figures import Figure

Result = TypeVar("Result")


class Output:
    """Not a child of the window's contents, since its jobs and questions outlast a new theme."""

    def __init__(
        self, workspace: Workspace, window: QWidget, area: PlotArea, drawer: Drawer
    ) -> None:
        self.workspace, self._window, self._area, self._drawer = workspace, window, area, drawer

    def save(self, ask: bool = False) -> None:
        workspace, path = self.workspace, self.workspace.path
        if ask or path is None:
            title = tr("Curvewise project")
            if chosen := file_dialogs.to_save(
                self._window, workspace.document, title, project.SUFFIX
            ):
                self._save_to(chosen)
        elif project.stamp(path) in (None, workspace.origin.stamp):
            self._save_to(path)
        else:
            changed = Message(
                "Not saved: {name} was changed elsewhere since this window read it.", name=path.name
            )
            answers: Answers = [
                (Message("Save under another name…"), lambda: self.save(ask=True)),
                (Message("Overwrite it"), lambda: self._save_to(path)),
            ]
            workspace.ask(changed, answers)

    def _save_to(self, path: Path) -> None:
        workspace, work, origin = self.workspace, self.workspace.project, self.workspace.origin
        fitting = (workspace.pending and workspace.runner.busy) or workspace.series_runner.busy

        def write() -> int | None:
            fits = [each.as_saved for each in analyse_all(work.document)] if fitting else work.fits
            project.save(replace(work, fits=tuple(fits)), path)
            return project.stamp(path)

        def saved(stamp: int | None) -> None:
            preferences.remember_file(path)
            workspace.mark_saved(origin, work.document, path, stamp)
            workspace.tell_written(path)

        workspace.run(write, saved)

    def copy(self, what: str) -> None:
        """`what` is "table", "equation" or the name of an export format."""
        from app.files.exports import coefficient_table, export, formula_text

        def text(analysis: Analysis) -> str:
            writers = {"table": coefficient_table, "equation": formula_text}
            return writers[what](analysis) if what in writers else export(analysis, what).text

        self._with_analysis(text, self.put_on_clipboard, quick=True)

    def put_on_clipboard(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.workspace.tell(Message("Copied at full precision."))

    def copy_image(self, subject: str = "plot", size: QSize | None = None) -> None:
        def put(figure: "Figure") -> None:
            QGuiApplication.clipboard().setImage(figure.image(size or QSize(1600, 1000)))
            self.workspace.tell(Message("Copied as an image."))

        self.with_figure(subject, put)

    def figure_subjects(self) -> dict[str, str]:
        subjects = {"plot": tr("Plot and residuals"), "curve": tr("Plot alone")}
        if self._drawer.key and self._drawer.panel and self._drawer.panel.has_figure():
            subjects["panel"] = say(PANELS[self._drawer.key].title)
        return subjects

    def with_figure(self, subject: str, use: Callable[["Figure"], None]) -> None:
        from app.ui.charts.figures import PAGE_WIDTH, Figure

        def build(analysis: Analysis) -> None:
            panel = self._drawer.panel
            if subject == "panel" and panel:
                panel.runner.when_idle(lambda: use(panel.figure()))
                return
            self.workspace.run(
                self._area.figure_job(analysis, PAGE_WIDTH),
                lambda charts: use(
                    Figure(tuple(charts[: 2 if subject == "plot" else 1]), stacked=True)
                ),
            )

        self.workspace.when_current(build)

    def write_report(self, options: "ExportOptions | None" = None) -> bool:
        from app.files.exports import ExportOptions
        from app.ui.io.report import FIGURE_SIZE, report_figure, write_report

        path = file_dialogs.to_save(
            self._window, self.workspace.document, tr("Report"), ".pdf", "-report"
        )
        if path and not file_dialogs.may_replace(self._window, path.with_suffix(".html")):
            return False
        logs = self._area.plot.logs

        def write(path: Path, analysis: Analysis, figure: "Figure") -> None:
            drawing = figure.drawn(FIGURE_SIZE)
            self.workspace.run(
                lambda: write_report(analysis, path, options or ExportOptions(), drawing),
                lambda written: self.workspace.tell_written(*written),
            )

        if path:
            self._with_analysis(
                lambda analysis: (analysis, report_figure(analysis, logs)),
                lambda prepared: write(path, *prepared),
                quick=True,
            )
        return path is not None

    def _with_analysis(
        self,
        work: Callable[[Analysis], Result],
        done: Callable[[Result], None],
        quick: bool = False,
    ) -> None:
        self.workspace.when_current(
            lambda analysis: self.workspace.run(lambda: work(analysis), done, quick=quick)
        )
