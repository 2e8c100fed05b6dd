"""Where the measurements came from, and which of their table's columns are x, y and σ."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from app.core.document import Source
from app.ui.controls.series import SeriesControls
from app.ui.io.opening import Opener
from app.ui.io.reading import Chosen, Reading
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
from app.ui.widgets.inputs import Choice, TextBox
from solver.messages import InputError
from solver.rules import RULES

_RULES = {name: rule.title for name, rule in RULES.items()}


class _ColumnText(TextBox):
    def keep(self, text: str, refusal: InputError) -> None:
        self.setText(text)
        self._mark(refusal)


class ColumnBox(Choice):
    """A list of columns, into which a formula of them can be typed."""

    def __init__(self, name: str, chosen: Callable[[Any], object], meaning: str) -> None:
        super().__init__(name, {}, chosen, meaning)
        self._chosen = chosen
        self.box = _ColumnText(name, self._typed, meaning)
        self.setLineEdit(self.box)
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setMaxVisibleItems(20)  # The list has no scroll bar to show that there are more.

    def show_entries(self, titles: dict[Any, str], value: Any) -> None:
        """Text that is being typed or was refused stays, while the value does."""
        text, refusal = self.box.text(), self.box.refusal
        self.offer(titles)
        if self.currentIndex() < 0 or value != self.value:
            self.show_value(value)
        self.box.show_text(titles[value])
        if refusal and self.box.refusal and text != self.box.text():
            self.box.keep(text, refusal)

    def _typed(self, text: str) -> object:
        listed = self.findText(text)
        if listed >= 0 and listed == self.currentIndex():
            return None  # Qt has chosen that entry already.
        return self._chosen(self.values[listed] if listed >= 0 else text.strip() or None)


class ColumnControls(QWidget):
    def __init__(self, workspace: Workspace, opener: Opener) -> None:
        super().__init__()
        self._workspace, self._opener = workspace, opener
        self._shown: Source | None = None
        meanings = {
            "x": tr(
                "The column along the horizontal axis, or a formula such as {example}",
                example="1/({2}+273.15)",
            ),
            "y": tr("The column to fit, or a formula such as {example}", example="log10({ppm})"),
            tr("Weights"): tr(
                "A rule for noise that grows with x or y, or a column with each point's σ"
            ),
        }
        self._choices = [
            ColumnBox(name, partial(self._choose, place), meaning)
            for place, (name, meaning) in enumerate(meanings.items())
        ]
        self._series = SeriesControls(workspace, opener)
        fields = form()
        for choice, name in zip(self._choices, ("x", "y", "sigma"), strict=True):
            choice.setObjectName(f"{name}_combo")
            more = [self._series.more] if name == "y" else []
            fields.addRow(choice.accessibleName(), row(choice, *more, grow=choice))
        hint = tr("Or type a formula: {example}", example="1000*{2}")
        fields.insertRow(2, label(hint, quiet=True, wrap=True))
        self._form, self._fields = fields, holding(fields)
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
                self._series,
                self._notes,
            )
        )
        opener.columns_refused.connect(self._keep_refused)
        # In this order, since showing y's row also shows a + that the series may have to hide.
        for refresh in (self.refresh, self._series.refresh):
            workspace.edited.connect(refresh)
            refresh()

    def refresh(self) -> None:
        source = self._workspace.document.source
        if source is None:
            return
        if self._shown and self._shown.sha256 != source.sha256:
            for choice in self._choices:  # What was refused for one file says nothing of the next.
                choice.box.revert()
        reading = self._opener.reading
        rule = self._workspace.document.model.weights
        if reading:
            columns = (*reading.columns[:2], rule or reading.columns[2])
            for choice, column in zip(self._choices, columns, strict=True):
                entries = _entries(reading, column, is_sigma=choice is self._choices[2])
                choice.show_entries(entries, column)
        else:  # A project holds no other columns.
            self._choices[2].show_entries({None: source.sigma_name or tr("none"), **_RULES}, rule)
        if source is self._shown:
            return
        self._shown = source
        self._name.setText(source.name)
        self._name.setToolTip(tooltip(source.path or ""))
        notes = [say(note) for note in (source.unread, *source.notes) if note]
        if not reading and source.sigma_name:
            notes.insert(0, tr("σ is the column “{name}”.", name=source.sigma_name))
        self._notes.setText("\n".join(notes))
        show_if(self._notes, bool(notes))
        for place in range(self._form.rowCount() - 1):
            self._form.setRowVisible(place, reading is not None)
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

    def _choose(self, place: int, choice: int | str | None) -> InputError | None:
        from app.files.tables.columns import choose_columns

        reading = self._opener.reading
        if place == 2:  # A rule and a σ column take each other's place.
            rule = choice if choice in _RULES else None
            choice = None if rule else choice
            stays = not reading or choice == reading.columns[2]
            if rule or stays:  # A new σ may be refused, and ends the rule only once it is read.
                self._workspace.set_model(weights=rule)
            if stays:
                return None
        if not reading:
            return None
        x, y, sigma = (choice if k == place else old for k, old in enumerate(reading.columns))
        try:
            if x is not None and y is not None:  # An emptied box takes the default.
                choose_columns(reading.table, x, y, sigma)
        except InputError as error:
            return self._workspace.refuse_entry(error)
        self._opener.choose_columns((x, y, sigma))
        return None

    def _keep_refused(self, columns: Chosen, error: InputError) -> None:
        """A formula may fail only once the rows are read. Its text stays all the same."""
        for choice, column in zip(self._choices, columns, strict=True):
            if isinstance(column, str) and column not in choice.values:
                choice.box.keep(column, error)

    def _take_offer(self) -> None:
        if reading := self._opener.reading:
            self._choose(2, reading.table.suggested_sigma)


def _entries(reading: Reading, current: int | str | None, *, is_sigma: bool) -> dict[Any, str]:
    from app.files.tables.formulas import row_number

    columns, row = enumerate(reading.table.columns), row_number(reading.table).text
    entries: dict[Any, str] = {k: c.name for k, c in columns if c.kind != "text" or k == current}
    if is_sigma:
        wanted = reading.request.wanted
        dates = (k for k, c in enumerate(reading.table.columns) if c.kind == "date")
        unfit = {wanted.x, *wanted.ys, wanted.by, *dates} - {current}
        sigmas = {k: f"σ = {name}" for k, name in entries.items() if k not in unfit}
        entries = {None: tr("none"), **_RULES, **sigmas}
    else:
        entries[row] = row
    return entries | ({current: entries.get(current, current)} if isinstance(current, str) else {})
