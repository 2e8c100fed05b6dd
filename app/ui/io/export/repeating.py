"""Writes all the outputs of a batch at once, into one folder."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from app.core.analysis import Analysis
from app.core.document import Document
from app.core.outputs.export_settings import CODE_FORMATS, Exports, ExportSettings, with_export
from app.files.atomic import write_bytes
from app.files.exports import FORMATS, Export, ExportOptions, export_all
from app.files.outputs import check_outputs, report_paths
from app.ui.io.output import Output
from app.ui.state.workspace import Workspace
from app.ui.widgets import file_dialogs
from solver.messages import InputError, Message

_LOOK_AGAIN = 30  # Milliseconds.


def export_the_same(window: QWidget, output: Output) -> None:
    _export(window, output, output.workspace.document)


def export_with_table_and_record(window: QWidget, output: Output, code: ExportSettings) -> bool:
    """False if the user backs out."""
    table, work = ExportSettings(format="csv"), output.workspace.document
    record, figure = replace(work.record, written=True), replace(work.figure, written="")
    exports = with_export(with_export(work.exports, table), code)
    wanted = replace(work, exports=(code, table), record=record, figure=figure)
    return _export(window, output, wanted, exports)


def _export(window: QWidget, output: Output, document: Document, noted: Exports = ()) -> bool:
    """The outputs that `document` lists, under the names that their own dialogs would offer.

    `noted` become the work's exports first, so that the record holds their code.
    """
    workspace = output.workspace
    if not (folder := file_dialogs.to_folder(window)):
        return False

    def path_of(ending: str, suffix: str) -> Path:
        return folder / file_dialogs.offered_name(document, suffix, ending)

    texts = {path_of(*ending): each for ending, each in _texts(document).items()}
    figure = [path_of("-plot", document.figure.written)] if document.figure.written else []
    report = report_paths(path_of("-report", ".pdf")) if document.record.written else ()
    paths = [*texts, *figure, *report]
    try:
        check_outputs(paths, document)
    except InputError as error:
        workspace.refuse(error)
        return False
    if not file_dialogs.may_replace(window, *paths):
        return False
    if noted:
        workspace.amend(exports=noted)

    def write_the_rest(made: dict[Path, Export]) -> None:
        if code := [made[path].text for path in texts if texts[path].format in CODE_FORMATS]:
            output.note_code(code[0])
        for path in figure:
            output.write_figure_to(path)
        if report:
            output.write_report_to(report[0])
        doubts = [
            Message("{name}: {remark}", name=path.name, remark=result.verdict)
            for path, result in made.items()
            if not result.trusted
        ]
        _sum_up(workspace, paths, doubts)

    workspace.when_all_current(
        lambda analyses: workspace.run(partial(_write, analyses, texts), write_the_rest)
    )
    return True


def _sum_up(workspace: Workspace, paths: list[Path], problems: list[Message]) -> None:
    """One message once all is written, since each output's own would hide the one before."""

    def hear(message: Message, is_error: bool) -> None:
        if is_error:
            problems.append(message)

    def look() -> None:
        if workspace.delivering:
            QTimer.singleShot(_LOOK_AGAIN, workspace, look)
            return
        workspace.told.disconnect(hear)
        workspace.refuse(InputError(problems[0])) if problems else workspace.tell_written(*paths)

    workspace.told.connect(hear)
    QTimer.singleShot(0, workspace, look)


def _texts(document: Document) -> dict[tuple[str, str], ExportSettings]:
    """By the ending and suffix of each file. Formats that share a suffix go by their names."""
    known = [each for each in document.exports if each.format in FORMATS]
    suffixes = [FORMATS[each.format].suffix for each in known]
    return {
        ("-fit" if suffixes.count(suffix) == 1 else f"-{each.format}", suffix): each
        for each, suffix in zip(known, suffixes, strict=True)
    }


def _write(analyses: list[Analysis], texts: dict[Path, ExportSettings]) -> dict[Path, Export]:
    """Writes nothing unless all can be made."""
    made = {
        path: export_all(analyses, each.format, ExportOptions.of(each))
        for path, each in texts.items()
    }
    for path, result in made.items():
        write_bytes(path, result.text.encode(FORMATS[texts[path].format].encoding))
    return made
