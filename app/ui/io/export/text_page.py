"""The Export dialog's page for every format that is text, with its settings and a live preview."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFontDatabase, QPalette
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QScrollArea

from app.core.analysis import Analysis
from app.core.outputs.export_settings import CODE_FORMATS, ExportSettings, latest, with_export
from app.core.text.typed import typed_number
from app.files.atomic import write_bytes
from app.files.exports import FORMATS, FORMS, Export, ExportOptions, export_all, forms_for
from app.files.exports.integer import completed
from app.ui.io.export.pages import Page
from app.ui.io.output import Output
from app.ui.state.runner import Runner
from app.ui.translation import say, tr
from app.ui.widgets import file_dialogs
from app.ui.widgets.basic import check_box, describe, holding, label, named, row, show_if, stack
from app.ui.widgets.inputs import Choice
from solver.formatting import exact
from solver.messages import InputError


class TextPage(Page):
    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__(output, ready)
        self._runner = Runner(self, budget=0.03)
        self._runner.refused.connect(self._show_refusal)
        self._changed: set[str] = set()  # Settings that the user has set in this dialog.
        self._text, self.settings = "", ExportSettings()  # Of the preview.
        self.function, self.variable = QLineEdit(placeholderText="curve"), QLineEdit()
        self.tolerance, self.scale = QLineEdit(), QLineEdit()
        self.form = Choice(
            tr("Form"),
            {"auto": tr("Automatic")},
            lambda _: self._change("form"),
            tr(
                "How the polynomial is written. Automatic takes the plainest form that reproduces the curve"
            ),
        )
        self._comma = check_box(
            tr("Decimal comma"),
            lambda _: self._change("decimal_comma"),
            tr("For Excel set to a region that writes 1,5 and separates arguments with ;"),
        )
        self._fields = {}
        for key, title, box, meaning in (
            ("function", tr("Function"), self.function, ""),
            ("variable", tr("Variable"), self.variable, ""),
            (
                "tolerance",
                tr("Tolerance ±"),
                self.tolerance,
                tr("The most that the result may differ from the fitted curve, in units of y"),
            ),
            (
                "scale",
                tr("Scale ×"),
                self.scale,
                tr("The function returns y times this: 100 gives hundredths"),
            ),
        ):
            describe(box, title, meaning)
            box.textChanged.connect(lambda _, key=key: self._change(key))
            self._fields[key] = holding(row(label(title), box, grow=box))
        self._fields["form"] = holding(row(label(tr("Form")), self.form, grow=self.form))
        self.preview = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Preview"))
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.font().pointSizeF())
        self.preview.setFont(font)
        self.verdict = label(wrap=True)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        # Many series can have much to say, and the preview should not jump as the verdict changes.
        remarks = QScrollArea(widgetResizable=True)
        remarks.setFrameShape(QScrollArea.Shape.NoFrame)
        remarks.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        remarks.setFixedHeight(5 * self.fontMetrics().lineSpacing() + 4)
        remarks.setWidget(self.verdict)
        self.setLayout(
            stack(
                row(*self._fields.values(), self._comma),
                self.preview,
                remarks,
                grow=self.preview,
            )
        )

    def refresh(self) -> None:
        wanted = self.new_request()
        self.ready(False)
        self._show_fields()
        self._say(tr("Checking…"), True)
        self.output.workspace.when_all_current(
            lambda analyses: self._preview(analyses, wanted) if wanted() else None
        )

    def leave(self) -> None:
        super().leave()
        self._runner.cancel()

    def copy(self) -> None:
        self._remember()
        self.output.put_on_clipboard(self._text)

    def save(self) -> bool:
        workspace, chosen, text = self.output.workspace, FORMATS[self.kind], self._text
        title = say(chosen.title)
        if path := file_dialogs.to_save(self, workspace.document, title, chosen.suffix, "-fit"):
            workspace.write(path, lambda: write_bytes(path, text.encode(chosen.encoding)))
            self._remember()
        return path is not None

    def _remember(self) -> None:
        workspace = self.output.workspace
        exports, record = workspace.document.exports, workspace.document.record
        record = record.with_code(self._text) if self.kind in CODE_FORMATS else record
        workspace.amend(exports=with_export(exports, self.settings), record=record)

    def _change(self, key: str) -> None:
        self._changed.add(key)
        self.refresh()

    @property
    def _last_used(self) -> ExportSettings:
        """This format's last settings. Code in a new language starts with the last code's names."""
        exports = self.output.workspace.document.exports
        code = latest(exports, *CODE_FORMATS) if self.kind in CODE_FORMATS else None
        return latest(exports, self.kind) or code or ExportSettings()

    def _show_fields(self) -> None:
        last, chosen = self._last_used, FORMATS[self.kind]
        forms = forms_for(self.output.workspace.analysis)
        form = self.form.value if "form" in self._changed else last.form
        self.form.offer({form: say(FORMS[form]) for form in forms})
        self.form.show_value(form if form in forms else "auto")
        self._fill("function", "" if last.function == "curve" else last.function)
        self._fill("variable", last.variable or "")
        if "decimal_comma" not in self._changed:
            with QSignalBlocker(self._comma):
                self._comma.setChecked(last.decimal_comma)
        has_form = "variable" in chosen.uses and chosen.write is not None
        for key, field in self._fields.items():
            show_if(field, has_form if key == "form" else key in chosen.uses)
        show_if(self._comma, "decimal_comma" in chosen.uses)
        self.variable.setPlaceholderText("A2" if self.kind == "excel" else "x")

    def _fill(self, key: str, text: str) -> None:
        """Unless the user has set it."""
        box: QLineEdit = getattr(self, key)
        if key not in self._changed and text != box.text():
            with QSignalBlocker(box):
                box.setText(text)

    def _typed(self, key: str) -> str:
        box: QLineEdit = getattr(self, key)
        return "" if self._fields[key].isHidden() else box.text().strip()

    def _number(self, key: str) -> float | None:
        """None leaves it to Curvewise."""
        if key in self._changed:
            return typed_number(text) if (text := self._typed(key)) else None
        last: float | None = getattr(self._last_used, key)
        return last

    def _chosen(self, analyses: list[Analysis]) -> ExportSettings:
        settings = ExportSettings(
            format=self.kind,
            function=self._typed("function") or "curve",
            variable=self._typed("variable") or None,
            form="auto" if self._fields["form"].isHidden() else self.form.value,
            decimal_comma=self._comma.isChecked() and not self._comma.isHidden(),
        )
        if self._fields["scale"].isHidden():
            return settings
        given = replace(settings, tolerance=self._number("tolerance"), scale=self._number("scale"))
        settings = completed(next((each for each in analyses if each.fit), analyses[0]), given)
        for key in ("tolerance", "scale"):
            self._fill(key, text := exact(getattr(settings, key)))
            getattr(self, key).setPlaceholderText(text)
        return settings

    def _preview(self, analyses: list[Analysis], wanted: Callable[[], bool]) -> None:
        try:
            settings = self._chosen(analyses)
        except InputError as error:
            self._runner.cancel()
            self._show_refusal(error)
            return
        self._runner.submit(
            lambda: export_all(analyses, settings.format, ExportOptions.of(settings)),
            lambda written: self._show_export(written, settings) if wanted() else None,
        )

    def _show_export(self, written: Export, settings: ExportSettings) -> None:
        verdict = " ".join(map(say, [written.verdict, *written.notes]))
        lines = [f"⚠ {say(finding)}" for finding in written.findings]
        lines.append(("✓ " if written.trusted else "⚠ ") + verdict)
        self.settings = settings
        self._show(written.text, "\n".join(lines), written.trusted and not written.findings)

    def _show_refusal(self, error: InputError) -> None:
        if not self._runner.busy:
            self._show("", "⚠ " + say(error.message), False)

    def _show(self, text: str, verdict: str, good: bool) -> None:
        self._text, scroll = text, self.preview.verticalScrollBar()
        place = scroll.value()
        wrapping = QPlainTextEdit.LineWrapMode  # A table of series is read by its rows.
        several = bool(self.output.workspace.document.others)
        self.preview.setLineWrapMode(wrapping.NoWrap if several else wrapping.WidgetWidth)
        self.preview.setPlainText(text)
        scroll.setValue(place)
        self._say(verdict, good)
        self.ready(bool(text))

    def _say(self, verdict: str, good: bool) -> None:
        self.verdict.setText(verdict)
        self.verdict.setForegroundRole(
            QPalette.ColorRole.WindowText if good else QPalette.ColorRole.BrightText
        )
