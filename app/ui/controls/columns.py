"""Where the measurements came from, and which of their table's columns are x, y and σ."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from app.ui.io.opening import Opener
from app.ui.state.workspace import Workspace
from app.ui.translation import say, tr
from app.ui.widgets.basic import (
    button,
    form,
    heading,
    holding,
    label,
    row,
    show_if,
    stack,
    tooltip,
    without_mnemonic,
)
from app.ui.widgets.inputs import Choice


class ColumnControls(QWidget):
    def __init__(self, workspace: Workspace, opener: Opener) -> None:
        super().__init__()
        self._workspace, self._opener = workspace, opener
        self._shown: object = None
        meanings = {
            "x": tr("The column along the horizontal axis"),
            "y": tr("The column to fit"),
            "σ": tr("σ: a column with each point's standard deviation, which weights the fit"),
        }
        self._choices = [
            Choice(name, {}, self._choose, meaning) for name, meaning in meanings.items()
        ]
        fields = form()
        for choice, name in zip(self._choices, ("x", "y", "sigma"), strict=True):
            choice.setObjectName(f"{name}_combo")
            fields.addRow(choice.accessibleName(), choice)
        self._fields = holding(fields)
        self._offer = button("", self._take_offer)
        self._offer.setObjectName("use_sigma_button")
        self._offer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._preview = button(
            tr("Preview…"),
            opener.correct_reading,
            tr("See the table, and correct how it is read"),
        )
        self._name, self._notes = label(wrap=True), label(quiet=True, wrap=True)
        self._notes.setObjectName("source_notes")
        self.setLayout(
            stack(
                row(heading(tr("Data")), None, self._preview),
                self._name,
                self._fields,
                self._offer,
                self._notes,
            )
        )
        workspace.edited.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        source = self._workspace.document.source
        if source is None:
            return
        reading = self._opener.reading_of(source)
        if reading:
            usable = {
                k: each.name for k, each in enumerate(reading.table.columns) if each.kind != "text"
            }
            for choice, column in zip(self._choices, reading.columns, strict=True):
                if source is not self._shown:
                    choice.offer(
                        {None: tr("none"), **usable} if choice is self._choices[2] else usable
                    )
                choice.show_value(column)
        if source is self._shown:
            return
        self._shown = source
        self._name.setText(source.name)
        self._name.setToolTip(tooltip(source.path or ""))
        notes = [say(note) for note in source.notes]
        if not reading and source.sigma_name:
            notes.insert(0, tr("σ is the column “{name}”.", name=source.sigma_name))
        self._notes.setText("\n".join(notes))
        show_if(self._fields, reading is not None)
        show_if(self._preview, reading is not None or source.path is not None)
        suggested = reading.table.suggested_sigma if reading else None
        show_if(
            self._offer,
            reading is not None
            and suggested not in reading.columns
            and suggested is not None
            and reading.columns[2] is None,
        )
        if reading and suggested is not None:
            self._offer.setText(
                without_mnemonic(
                    tr("Use “{name}” as σ", name=reading.table.columns[suggested].name)
                )
            )

    def _choose(self, _: object) -> None:
        x, y, sigma = (choice.value for choice in self._choices)
        self._opener.choose_columns((x, y, sigma))

    def _take_offer(self) -> None:
        source = self._workspace.document.source
        if reading := source and self._opener.reading_of(source):
            self._opener.choose_columns((*reading.columns[:2], reading.table.suggested_sigma))
