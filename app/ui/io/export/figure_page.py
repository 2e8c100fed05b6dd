"""The Export dialog's page for figures: a live preview beside the few things to set."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QPalette, QPixmap
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLabel, QLineEdit, QSizePolicy

from app.core.outputs.error_bars import columns_of
from app.core.outputs.presentation import FONT_SIZES, RESOLUTIONS, SIDES, FigureSettings
from app.files.tables.cells import abridged
from app.ui.charts.figures import Drawing, Figure
from app.ui.io.export.error_bars import offered_columns, with_bars
from app.ui.io.export.pages import Page
from app.ui.io.output import Output
from app.ui.plot.figure import captioned, legend_entries, printed, size_of
from app.ui.translation import say, tr
from app.ui.widgets import file_dialogs
from app.ui.widgets.basic import (
    button,
    check_box,
    form,
    holding,
    label,
    named,
    row,
    scrolling,
    show_if,
    stack,
)
from app.ui.widgets.inputs import Choice
from solver.messages import InputError

# These need no pass over the points.
_ONLY_DRAWN = {"size", "font_size", "resolution", "title", "x_label", "y_label", "entries"}


class FigurePage(Page):
    """Every change goes to the document at once, as one undo step for the whole visit."""

    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__(output, ready)
        self._figure: Figure | None = None
        self._drawing: Drawing | None = None
        settings = self.settings
        self.subject = Choice(
            tr("Figure"),
            output.figure_subjects(),
            self._choose_subject,
            tr("To export a panel, open its tab first"),
        )
        self.subject.show_value("plot" if settings.residuals else "curve")
        self.texts = {
            key: self._text(name, getattr(settings, key), partial(self._set_one, key))
            for key, name in (
                ("title", tr("Title")),
                ("x_label", tr("x label")),
                ("y_label", tr("y label")),
            )
        }
        self.sides = [
            _number(name, SIDES, 1, 0, lambda _: self._set(size=self._size))
            for name in (tr("Width"), tr("Height"))
        ]
        self.font_size = _number(
            tr("Font size"), FONT_SIZES, 1, settings.font_size, partial(self._set_one, "font_size")
        )
        self.resolution = _number(
            tr("Resolution"),
            RESOLUTIONS,
            0,
            settings.resolution,
            lambda value: self._set(resolution=int(value)),
        )
        self.level = _number(
            tr("Level"),
            (1, 99.99),
            2,
            100 * settings.level,
            lambda value: self._set(level=round(value / 100, 4)),
        )
        self.band = self._choice(
            "band",
            tr("Band"),
            {"none": tr("none"), "curve": tr("The curve"), "reading": tr("A new reading")},
            tr("Where the true curve lies, or where a new reading will fall"),
        )
        self.legend = self._choice(
            "legend",
            tr("Legend"),
            {"auto": tr("In a free corner"), "above": tr("Above the plot"), "none": tr("none")},
        )
        self.equation = check_box(tr("Equation on the plot"), partial(self._set_one, "equation"))
        self.furniture = check_box(
            tr("Grid, grey sides and outlier rings"), partial(self._set_one, "furniture")
        )
        self.equation.setChecked(settings.equation)
        self.furniture.setChecked(settings.furniture)
        self.bars = {
            y_name: Choice(
                tr("Error bars"),
                {"": tr("Automatic"), **{name: name for name in names}},
                lambda _: self._choose_bars(),
                tr(
                    "A column of ± lengths, which weights nothing. Automatic draws σ, if there is one"
                ),
            )
            for y_name, names in offered_columns(output.workspace.document).items()
        }
        self._show_bars()
        self.entries: dict[str, QLineEdit] = {}
        self._lay_out()

    @property
    def settings(self) -> FigureSettings:
        return self.output.workspace.document.figure

    def refresh(self) -> None:
        self.ready(False)
        self._figure = None  # Or a new title would offer it again, without the change it awaits.
        wanted = self.new_request()
        self.output.with_figure(self.subject.value, partial(self._take, wanted), plain=True)

    def copy(self) -> None:
        if self._drawing:
            self.output.put_image(self._drawing.image)

    def save(self) -> bool:
        drawing, kind, document = self._drawing, self.kind, self.output.workspace.document
        path = drawing and file_dialogs.to_save(self, document, kind[1:].upper(), kind, "-plot")
        if drawing and path:
            self.output.write_drawing(drawing, path, of_plot=self.subject.value != "panel")
        return bool(path)

    def resizeEvent(self, event: object) -> None:
        self._show_picture()

    def _lay_out(self) -> None:
        self._fields, self._plot_fields, more, self._entry_fields = form(), form(), form(), form()
        self._fields.addRow(self.subject)
        self._fields.addRow(
            tr("Size"), holding(row(self.sides[0], label("×"), self.sides[1], label("mm"), None))
        )
        self._font_row = holding(row(self.font_size, label("pt"), None))
        self._resolution_row = holding(row(self.resolution, label("dpi"), None))
        self._fields.addRow(tr("Font size"), self._font_row)
        self._fields.addRow(tr("Resolution"), self._resolution_row)
        for key, box in self.texts.items():
            (self._fields if key == "title" else self._plot_fields).addRow(
                box.accessibleName(), box
            )
        self._plot_fields.addRow(
            tr("Band"), holding(row(self.band, self.level, label("%"), grow=self.band))
        )
        for y_name, choice in self.bars.items():
            if len(self.bars) == 1:
                self._plot_fields.addRow(tr("Error bars"), choice)
            else:
                more.addRow(label(tr("Error bars of {name}", name=abridged(y_name))), choice)
        self._plot_fields.addRow(self.equation)
        more.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        more.addRow(self.furniture)
        more.addRow(tr("Legend"), self.legend)
        self._more = holding(stack(more, self._entry_fields))
        self._more.hide()
        self.more_button = button(tr("Legend and more") + " ▸", self._unfold, flat=True)
        self._plot_only = holding(stack(self._plot_fields, row(self.more_button, None), self._more))
        side = scrolling(holding(stack(self._fields, self._plot_only, None)))
        side.setFixedWidth(19 * self.fontMetrics().height())
        self.picture = named(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), tr("Preview"))
        self.picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.note = label(quiet=True, wrap=True)
        left = stack(self.picture, self.note, grow=self.picture)
        self.setLayout(row(left, side, grow=left))

    def _unfold(self) -> None:
        self.more_button.hide()
        self._more.show()

    def _text(self, name: str, text: str, edited: Callable[[str], None]) -> QLineEdit:
        box = named(QLineEdit(text), name)
        box.textChanged.connect(edited)
        return box

    def _choice(self, key: str, name: str, titles: dict[str, str], meaning: str = "") -> Choice:
        choice = Choice(name, titles, partial(self._set_one, key), meaning)
        choice.show_value(getattr(self.settings, key))
        return choice

    @property
    def _size(self) -> tuple[float, float]:
        return self.sides[0].value(), self.sides[1].value()

    def _set_one(self, key: str, value: Any) -> None:
        self._set(**{key: value})

    def _set(self, **changes: Any) -> None:
        self.output.workspace.amend(self, figure=replace(self.settings, **changes))
        if changes.keys() <= _ONLY_DRAWN:
            self._draw()
        else:
            self.refresh()

    def _choose_subject(self, subject: str) -> None:
        self._set(residuals=self.settings.residuals if subject == "panel" else subject == "plot")

    def _choose_bars(self) -> None:
        columns = {y_name: choice.value for y_name, choice in self.bars.items()}
        try:
            self._set(bars=with_bars(self.output.workspace.document, columns).bars)
        except InputError as error:
            self._show_bars()
            self._say(say(error.message), good=False)

    def _show_bars(self) -> None:
        for y_name, choice in self.bars.items():
            choice.show_value(columns_of(self.settings).get(y_name, ""))

    def _rename(self, key: str, text: str) -> None:
        texts = dict(self.settings.entries) | {key: text}
        self._set(entries=tuple((key, text) for key, text in texts.items() if text))

    def _take(self, wanted: Callable[[], bool], figure: Figure) -> None:
        if not wanted():
            return
        self._figure, of_plot = figure, self.subject.value != "panel"
        show_if(self._plot_only, of_plot)
        self._fields.setRowVisible(self._resolution_row, self.kind == ".png")
        # A page of equations takes the largest type that fits.
        self._fields.setRowVisible(self._font_row, bool(figure.charts))
        self._fields.setRowVisible(self.texts["title"], bool(figure.charts))
        self.level.setEnabled(self.settings.band != "none")
        for side, value in zip(self.sides, size_of(figure, self.settings), strict=True):
            with QSignalBlocker(side):
                side.setValue(value)
        if of_plot:
            self.texts["x_label"].setPlaceholderText(figure.charts[0].x.label)
            self.texts["y_label"].setPlaceholderText(figure.charts[0].y.label)
            self._show_entries(legend_entries(figure), self._entry_fields)
        self._draw()

    def _show_entries(self, entries: dict[str, str], fields: QFormLayout) -> None:
        for key, text in entries.items():
            if key not in self.entries:
                own = dict(self.settings.entries).get(key, "")
                self.entries[key] = self._text(tr("Legend"), own, partial(self._rename, key))
                self.entries[key].setToolTip(tr("Type a space to leave this entry out"))
                fields.addRow(self.entries[key])
            self.entries[key].setPlaceholderText(text)
        for key, box in self.entries.items():
            fields.setRowVisible(box, key in entries and self.settings.legend != "none")

    def _draw(self) -> None:
        if not (figure := self._figure):
            return
        settings, of_plot = self.settings, self.subject.value != "panel"
        self._drawing = printed(captioned(figure, settings), settings)
        self._show_picture()
        width, height = self._drawing.pixels.width(), self._drawing.pixels.height()
        notes = [tr("{width} × {height} pixels.", width=width, height=height)] * (
            self.kind == ".png"
        )
        if of_plot and settings.equation and not figure.equations:
            notes.append(tr("This curve has no equation short enough to print."))
        if of_plot and settings.band != "none" and "band" not in legend_entries(figure):
            notes.append(tr("This fit has no band."))
        try:
            self._drawing.check(self.kind)
        except InputError as error:
            self._say(say(error.message), good=False)
            self.ready(False)
        else:
            self._say(" ".join(notes), good=True)
            self.ready(True)

    def _say(self, text: str, good: bool) -> None:
        roles = QPalette.ColorRole
        self.note.setText(text if good else "⚠ " + text)
        self.note.setForegroundRole(roles.PlaceholderText if good else roles.BrightText)

    def _show_picture(self) -> None:
        if self._drawing:
            ratio, keep = self.devicePixelRatioF(), Qt.AspectRatioMode.KeepAspectRatio
            size = self._drawing.page.scaled(self.picture.size() * ratio, keep).toSize()
            if not size.isEmpty():
                pixmap = QPixmap.fromImage(self._drawing.image(size))
                pixmap.setDevicePixelRatio(ratio)
                self.picture.setPixmap(pixmap)


class _Number(QDoubleSpinBox):
    def textFromValue(self, value: float) -> str:
        return f"{value:g}".replace(".", self.locale().decimalPoint())


def _number(
    name: str,
    bounds: tuple[float, float],
    decimals: int,
    value: float,
    changed: Callable[[float], None],
) -> QDoubleSpinBox:
    box = named(_Number(decimals=decimals), name)
    box.setKeyboardTracking(False)
    box.setRange(*bounds)
    box.setValue(value)
    box.valueChanged.connect(changed)
    return box
