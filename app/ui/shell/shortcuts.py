"""The list of keys and gestures."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from app.ui.translation import tr
from app.ui.widgets.basic import form, heading, label, row, stack


def show_shortcuts(window: QWidget) -> None:
    commands = [
        (_native(action.shortcut()), action.iconText())
        for action in window.findChildren(QAction)
        if not action.shortcut().isEmpty()
    ]
    commands.append((_keys("PgUp", "PgDown"), tr("Previous or next lesson")))
    alt, shift, ctrl = map(_held, ("Alt", "Shift", "Ctrl"))
    mouse = [
        (tr("Click"), tr("Add a point, or select one")),
        (tr("Drag a point"), tr("Move it")),
        (tr("Right-click a point"), tr("Remove it")),
        (
            tr("{alt}click or {shift}click", alt=alt, shift=shift),
            tr("Exclude or restore a point"),
        ),
        (tr("{shift}drag", shift=shift), tr("Exclude or restore the points in a box")),
        (tr("Drag; wheel"), tr("Pan; zoom (over an axis, along it alone)")),
        (tr("Drag along the x axis"), tr("Fit only that range")),
        (tr("Click a legend entry"), tr("Hide or show that layer")),
        (tr("Right-click an axis"), tr("Linear or logarithmic scale")),
    ]
    keys = [
        (tr("Arrows"), tr("Move the selected point, or the pointer")),
        (tr("{ctrl}arrows", ctrl=ctrl), tr("The same, in fine steps")),
        (_keys("Return"), tr("Add a point at the pointer")),
        ("N, P", tr("Select the next or the previous point")),
        (_keys("Del", "Backspace"), tr("Remove the selected points")),
        ("X", tr("Exclude or restore the selected points")),
        (_keys("Esc"), tr("Select nothing")),
        (tr("{shift}arrows; + and −", shift=shift), tr("Pan; zoom")),
    ]
    dialog = QDialog(window)
    dialog.setWindowTitle(tr("Keys and gestures"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    close.rejected.connect(dialog.reject)
    half = (len(commands) + 1) // 2
    columns = row(
        stack(
            heading(tr("Mouse on the plot")),
            _listed(mouse),
            label(),
            heading(tr("Keys on the plot")),
            _listed(keys),
            None,
        ),
        stack(
            heading(tr("Commands")), row(_listed(commands[:half]), _listed(commands[half:])), None
        ),
    )
    columns.setSpacing(12)
    dialog.setLayout(stack(columns, close, margin=16))
    dialog.show()


def _native(keys: QKeySequence) -> str:
    """As this system writes it: Ctrl+S is ⌘S on macOS."""
    return keys.toString(QKeySequence.SequenceFormat.NativeText)


def _keys(*names: str) -> str:
    return ", ".join(_native(QKeySequence(name)) for name in names)


def _held(modifier: str) -> str:
    """What stands before a key that is pressed with the modifier, such as “Ctrl+” or “⌘”."""
    return _keys(f"{modifier}+A").removesuffix("A")


def _listed(pairs: list[tuple[str, str]]) -> QFormLayout:
    lines = form()
    lines.setHorizontalSpacing(12)
    lines.setContentsMargins(0, 0, 16, 0)
    for keys, effect in pairs:
        lines.addRow(label(keys, quiet=True), label(effect))
    return lines
