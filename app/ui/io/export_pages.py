"""The right side of the Export dialog, for text, for figures and for the report."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QPalette, QPixmap
from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)
from shiboken6 import isValid

from app.files.atomic import write_bytes
from app.files.exports import FORMATS, FORMS, Export, ExportOptions, export, forms_for
from app.ui.charts.figures import Figure
from app.ui.io.output import Output
from app.ui.state.runner import Runner
from app.ui.translation import say, tr
from app.ui.widgets import file_dialogs
from app.ui.widgets.basic import check_box, holding, label, named, row, show_if, stack
from app.ui.widgets.inputs import Choice
from solver.messages import InputError


class Page(QWidget):
    """`ready` hears whether there is something to copy or save."""

    copies = True

    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__()
        self.output, self.ready, self.kind = output, ready, ""

    def refresh(self) -> None:
        self.ready(self.output.workspace.analysis.fit is not None)

    def copy(self) -> None:
        raise NotImplementedError

    def save(self) -> bool:
        raise NotImplementedError

    def write(self, title: str, suffix: str, ending: str, content: Callable[[], bytes]) -> bool:
        output = self.output
        path = file_dialogs.to_save(self, output.workspace.document, title, suffix, ending)
        if path:
            output.workspace.run(
                lambda: write_bytes(path, content()), lambda _: output.workspace.tell_written(path)
            )
        return path is not None


class TextPage(Page):
    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__(output, ready)
        self._runner = Runner(self, budget=0.03)
        self._runner.refused.connect(self._show_refusal)
        self.function, self.variable = QLineEdit(placeholderText="curve"), QLineEdit()
        self.form = Choice(
            tr("Form"),
            {"auto": tr("Automatic")},
            lambda _: self.refresh(),
            tr(
                "How the polynomial is written. Automatic takes the plainest form that reproduces the curve"
            ),
        )
        self._comma = check_box(
            tr("Decimal comma"),
            lambda _: self.refresh(),
            tr("For Excel set to a region that writes 1,5 and separates arguments with ;"),
        )
        self._fields = {}
        for key, title, field in (
            ("function", tr("Function"), self.function),
            ("variable", tr("Variable"), self.variable),
            ("form", tr("Form"), self.form),
        ):
            field.setAccessibleName(title)
            self._fields[key] = holding(row(label(title), field, grow=field))
        for box in (self.function, self.variable):
            box.textChanged.connect(self.refresh)
        self.preview = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Preview"))
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.font().pointSizeF())
        self.preview.setFont(font)
        self.verdict = label(wrap=True)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.verdict.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.setLayout(
            stack(
                row(*self._fields.values(), self._comma),
                self.preview,
                self.verdict,
                grow=self.preview,
            )
        )
        self._text = ""

    @property
    def options(self) -> ExportOptions:
        def used(key: str, text: str) -> str:
            return "" if self._fields[key].isHidden() else text.strip()

        return ExportOptions(
            function=used("function", self.function.text()) or "curve",
            variable=used("variable", self.variable.text()) or None,
            form=used("form", self.form.value) or "auto",
            decimal_comma=self._comma.isChecked() and not self._comma.isHidden(),
        )

    def refresh(self) -> None:
        kind, chosen = self.kind, self.form.value
        forms = forms_for(self.output.workspace.analysis)
        self.form.offer({form: say(FORMS[form]) for form in forms})
        self.form.show_value(chosen if chosen in forms else "auto")
        uses = FORMATS[kind].uses
        show_if(self._fields["function"], "function" in uses)
        show_if(self._fields["variable"], "variable" in uses)
        show_if(self._fields["form"], "variable" in uses)
        show_if(self._comma, "decimal_comma" in uses)
        self.variable.setPlaceholderText("A2" if kind == "excel" else "x")
        self.ready(False)
        options = self.options
        self.output.workspace.when_current(
            lambda analysis: (
                self._runner.submit(lambda: export(analysis, kind, options), self._show_export)
                if isValid(self)
                else None
            )
        )

    def copy(self) -> None:
        self.output.put_on_clipboard(self._text)

    def save(self) -> bool:
        chosen, text = FORMATS[self.kind], self._text
        return self.write(
            say(chosen.title), chosen.suffix, "-fit", lambda: text.encode(chosen.encoding)
        )

    def _show_export(self, written: Export) -> None:
        verdict = " ".join(map(say, [written.verdict, *written.notes]))
        lines = [f"⚠ {say(finding)}" for finding in written.findings]
        lines.append(("✓ " if written.trusted else "⚠ ") + verdict)
        self._show(written.text, "\n".join(lines), written.trusted and not written.findings)

    def _show_refusal(self, error: InputError) -> None:
        self._show("", "⚠ " + say(error.message), False)

    def _show(self, text: str, verdict: str, good: bool) -> None:
        self._text = text
        self.preview.setPlainText(text)
        self.verdict.setText(verdict)
        self.verdict.setForegroundRole(
            QPalette.ColorRole.WindowText if good else QPalette.ColorRole.BrightText
        )
        self.ready(bool(text) and not self._runner.busy)


class FigurePage(Page):
    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__(output, ready)
        self._figure: Figure | None = None
        self.subject = Choice(
            tr("Figure"),
            output.figure_subjects(),
            lambda _: self.refresh(),
            tr("To export a panel, open its tab first"),
        )
        self.sides = [QSpinBox(minimum=200, maximum=8000, singleStep=100) for _ in range(2)]
        for side, name, value in zip(
            self.sides, (tr("Width"), tr("Height")), (1600, 1000), strict=True
        ):
            side.setAccessibleName(name)
            side.setValue(value)
            side.setKeyboardTracking(False)
            side.valueChanged.connect(self._draw)
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._unit = label(quiet=True)
        top = row(
            self.subject,
            label(tr("Size")),
            self.sides[0],
            label("×"),
            self.sides[1],
            self._unit,
            grow=self.subject,
        )
        self.setLayout(stack(top, self._picture, grow=self._picture))

    @property
    def _size(self) -> QSize:
        return QSize(*(side.value() for side in self.sides))

    def refresh(self) -> None:
        self._unit.setText(tr("pixels") if self.kind == ".png" else tr("in proportion"))
        self.ready(False)
        self.output.with_figure(self.subject.value, self._take)

    def copy(self) -> None:
        self.output.copy_image(self.subject.value, self._size)

    def save(self) -> bool:
        drawing, kind = self._figure.drawn(self._size) if self._figure else None, self.kind
        return drawing is not None and self.write(
            kind[1:].upper(), kind, "-plot", lambda: drawing.encoded(kind)
        )

    def resizeEvent(self, event: object) -> None:
        self._draw()

    def _take(self, figure: Figure) -> None:
        if isValid(self):  # The dialog may have closed meanwhile.
            self._figure = figure
            self._draw()
            self.ready(True)

    def _draw(self) -> None:
        ratio = self.devicePixelRatioF()
        size = self._size.scaled(self._picture.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio)
        if self._figure and not size.isEmpty():
            pixmap = QPixmap.fromImage(self._figure.image(size))
            pixmap.setDevicePixelRatio(ratio)
            self._picture.setPixmap(pixmap)


class ReportPage(Page):
    copies = False

    def __init__(self, output: Output, ready: Callable[[bool], None]) -> None:
        super().__init__(output, ready)
        contents = tr(
            "Writes a PDF and a self-contained HTML page with the data's source, the excluded points, "
            "the method, the plot and residuals, the coefficients with their errors, the statistics, "
            "the valid range and the checked C code."
        )
        self.setLayout(stack(label(contents, wrap=True), None, margin=8))

    def save(self) -> bool:
        return self.output.write_report()
