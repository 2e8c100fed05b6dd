"""The platform's file dialogs, starting where the user last was."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from app.core.document import Document
from app.files.outputs import check_outputs
from app.files.projects import project
from app.ui.state import preferences
from app.ui.translation import say, tr
from solver.messages import InputError


def to_open(parent: QWidget) -> list[Path]:
    kinds = (
        tr("Data and projects")
        + " (*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods *.curvewise);;"
        + tr("All files")
        + " (*)"
    )
    dialog = file_dialog(parent, tr("Open"), preferences.get("folder") or "", kinds, saving=False)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return _chosen(dialog)


def to_folder(parent: QWidget) -> Path | None:
    start = preferences.get("folder") or str(Path.cwd())
    dialog = file_dialog(parent, tr("Folder for the exports"), start, "", saving=False)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return next(iter(_chosen(dialog)), None)


def offered_name(document: Document, suffix: str, ending: str = "") -> str:
    """`ending` keeps it apart from the name of the data file itself."""
    return (Path(document.source.name).stem if document.source else "curve") + ending + suffix


def to_save(
    parent: QWidget, document: Document, title: str, suffix: str, ending: str = ""
) -> Path | None:
    offered = Path(preferences.get("folder") or Path.cwd()) / offered_name(document, suffix, ending)
    dialog = file_dialog(parent, title, str(offered), f"{title} (*{suffix})", saving=True)
    if (path := next(iter(_chosen(dialog)), None)) is None:
        return None
    if path.suffix.lower() != suffix:  # Qt would take the ".2" of "v1.2" for one.
        path = path.with_name(path.name + suffix)
    preferences.put("folder", str(path.parent))
    try:
        check_outputs([path], document)
    except InputError as error:
        _warn(parent, say(error.message), QMessageBox.StandardButton.Ok)
        return None
    return path if may_replace(parent, path) else None


def file_dialog(
    parent: QWidget, title: str, start: str, kinds: str, *, saving: bool
) -> QFileDialog:
    dialog = QFileDialog(parent, title, start, kinds)
    # Qt's own Japanese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # The name may yet get a suffix.
    return dialog


def _chosen(dialog: QFileDialog) -> list[Path]:
    paths = [*map(Path, dialog.selectedFiles())] if dialog.exec() else []
    dialog.deleteLater()
    return paths


def may_replace(parent: QWidget, *paths: Path) -> bool:
    if not (names := [path.name for path in paths if project.stamp(path) is not None]):
        return True
    answers = QMessageBox.StandardButton
    text = tr("{name} already exists. Replace it?", name=names[0])
    if names[1:]:
        text = tr("{names} already exist. Replace them?", names=", ".join(names))
    return _warn(parent, text, answers.Yes | answers.No) == answers.Yes


def _warn(parent: QWidget, text: str, answers: QMessageBox.StandardButton) -> int:
    box = QMessageBox(QMessageBox.Icon.Warning, "Curvewise", text, answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(QMessageBox.StandardButton.No)
    answer = box.exec()
    box.deleteLater()
    return answer
