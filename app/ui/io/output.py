"""Saving, copying and exporting. Each waits for the current fit, and works off the interface thread."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from app.core.analysis import Analysis, analyse_all
from app.core.outputs.export_settings import CODE_FORMATS, latest
from app.files.atomic import write_bytes
from app.files.outputs import check_outputs
from app.files.projects import project
from app.ui.io.export.error_bars import current_figure
from app.ui.panels import PANELS
from app.ui.panels.drawer import Drawer
from app.ui.plot.area import PlotArea
from app.ui.state import preferences
from app.ui.state.workspace import Answers, Workspace
from app.ui.translation import say, tr
from app.ui.widgets import file_dialogs
from solver.messages import Message

if TYPE_CHECKING:  # Exporters are imported on first use, to keep the launch short.
    from app.ui.charts.figures import Drawing, Figure
    from app.ui.io.report.pages import Chapter
    from app.ui.io.report.writing import Record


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
            document = replace(work.document, figure=current_figure(work.document))
            project.save(replace(work, document=document, fits=tuple(fits)), path)
            return project.stamp(path)

        def saved(stamp: int | None) -> None:
            preferences.remember_file(path)
            workspace.mark_saved(origin, work.document, path, stamp)
            workspace.tell_written(path)

        workspace.run(write, saved)

    def copy(self, what: str) -> None:
        """`what` is "table", "equation" or the name of an export format."""
        from app.files.exports import export_all, formula_text, table_text

        def put(text: Callable[[], str]) -> None:
            self.workspace.run(text, self.put_on_clipboard, quick=True)

        def of_all(analyses: list[Analysis]) -> str:
            return table_text(analyses) if what == "table" else export_all(analyses, what).text

        if what == "equation":
            self.workspace.when_current(lambda analysis: put(partial(formula_text, analysis)))
        else:
            self.workspace.when_all_current(lambda analyses: put(partial(of_all, analyses)))

    def put_on_clipboard(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.workspace.tell(Message("Copied at full precision."))

    def copy_image(self) -> None:
        self.with_figure("", lambda figure: self.put_image(figure.drawn(QSize(1600, 1000)).image))

    def put_image(self, image: Callable[[], QImage]) -> None:
        def put(made: QImage) -> None:
            QGuiApplication.clipboard().setImage(made)
            self.workspace.tell(Message("Copied as an image."))

        self.workspace.run(image, put)

    def figure_subjects(self) -> dict[str, str]:
        subjects = {"plot": tr("Plot and residuals"), "curve": tr("Plot alone")}
        if self._drawer.key and self._drawer.panel and self._drawer.panel.has_figure():
            subjects["panel"] = say(PANELS[self._drawer.key].title)
        return subjects

    def with_figure(
        self, subject: str, use: Callable[["Figure"], None], *, plain: bool = False
    ) -> None:
        """`subject` is a key of `figure_subjects`, or empty for the plot as the settings have it.

        A `plain` figure lacks the user's own words, as does a panel's.
        """
        from app.ui.charts.figures import PAGE_WIDTH
        from app.ui.plot.figure import captioned, plot_figure

        def build(analyses: list[Analysis]) -> None:
            document, seen = self.workspace.document, self._area.seen(PAGE_WIDTH)

            def work() -> "Figure":
                settings = current_figure(document)
                if subject:
                    settings = replace(settings, residuals=subject == "plot")
                figure = plot_figure(analyses, settings, seen)
                return figure if plain else captioned(figure, settings)

            self.workspace.run(work, use)

        if subject == "panel" and (panel := self._drawer.panel):
            self.workspace.when_current(
                lambda _: panel.runner.when_idle(lambda: use(panel.figure()))
            )
        else:
            self.workspace.when_all_current(build)

    def write_figure_to(self, path: Path) -> None:
        """The plot with the document's settings, in the format of the path's suffix."""
        from app.ui.plot.figure import printed

        settings = self.workspace.document.figure
        self.with_figure("", lambda figure: self.write_drawing(printed(figure, settings), path))

    def write_drawing(self, drawing: "Drawing", path: Path, *, of_plot: bool = True) -> None:
        workspace, document, suffix = self.workspace, self.workspace.document, path.suffix.lower()

        def write() -> None:
            check_outputs([path], document)
            write_bytes(path, drawing.encoded(suffix))

        if of_plot:
            self._note(figure=replace(document.figure, written=suffix))
        workspace.write(path, write)

    def with_record(self, use: Callable[["Record"], None]) -> None:
        """Of every series, with the code that was last exported."""
        from app.ui.io.report.writing import prepare_record

        def build(analyses: list[Analysis]) -> None:
            document, logs = self.workspace.document, self._area.plot.logs
            code, exported = latest(document.exports, *CODE_FORMATS), document.record.exported
            self.workspace.run(
                lambda: prepare_record(analyses, code, exported, current_figure(document), logs),
                use,
            )

        self.workspace.when_all_current(build)

    def write_report(self) -> bool:
        path = file_dialogs.to_save(
            self._window, self.workspace.document, tr("Report"), ".pdf", "-report"
        )
        if not path or not file_dialogs.may_replace(self._window, path.with_suffix(".html")):
            return False
        self.write_report_to(path)
        return True

    def write_report_to(self, path: Path) -> None:
        workspace, fields = self.workspace, self.workspace.document.record
        self._note(record=replace(fields, written=True))
        chapters: list[Chapter] = []

        def go_on(record: "Record") -> None:
            """A figure at a time, so that the window stays alive through a hundred series."""
            chapters.append(record.chapter(len(chapters), fields))
            if len(chapters) < len(record.chapters):
                workspace.run(lambda: record, go_on)
            else:
                write = partial(record.write, path, fields, chapters)
                workspace.run(write, lambda paths: workspace.tell_written(*paths))

        self.with_record(go_on)

    def note_code(self, code: str) -> None:
        """That it was exported, so that the record can tell when the fit has moved on."""
        self._note(record=self.workspace.document.record.with_code(code))

    def _note(self, **changes: Any) -> None:
        """That an output was written, so that the next batch can have the same."""
        if self.workspace.document.source:
            self.workspace.amend(**changes)
