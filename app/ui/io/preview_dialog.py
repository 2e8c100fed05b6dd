"""Shows a table as it is read, and lets the user correct the reading."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QHeaderView, QWidget

from app.core.editing.series import Wanted
from app.files.tables import Ambiguous, ReadOptions, Table, parts_of, read_table
from app.files.tables.parts import table_choices
from app.ui.io.reading import Request
from app.ui.state.runner import Runner
from app.ui.translation import say, tr
from app.ui.widgets.basic import label, stack
from app.ui.widgets.inputs import Choice
from app.ui.widgets.sheet import Sheet
from solver.messages import InputError, Message

_ENCODINGS = {
    "utf-8": "UTF-8", "utf-16": "UTF-16", "cp932": "Shift JIS (CP932)", "cp1252": "Windows-1252",
    "cp1250": "Windows-1250", "cp1251": "Windows-1251", "euc_jp": "EUC-JP", "gb18030": "GB 18030",
    "cp949": "CP949", "mac_roman": "Mac Roman",
}  # fmt: skip
_MOST_COLUMNS = 100
_MOST_TABLES = 100
_FOR_TEXT = ("separator", "thousands", "encoding")
_MOVING_COLUMNS = ("sheet", "table", "transpose", "separator", "thousands")


class PreviewDialog(QDialog):
    def __init__(
        self, parent: QWidget, request: Request, read: Callable[[Request, Table | None], None]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Preview"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._request, self._read = request, read
        self._table: Table | None = None
        self._runner = Runner(self)
        self._runner.refused.connect(self._show_error)
        separators = {
            ",": tr("Comma"),
            ";": tr("Semicolon"),
            "\t": tr("Tab"),
            " ": tr("Spaces"),
            "|": tr("Bar"),
            ", ": tr("Commas and spaces"),
        }
        self._offers: dict[str, tuple[str, dict[Any, str]]] = {
            "sheet": (tr("Sheet"), {}),
            "table": (tr("Table"), {}),
            "transpose": (
                tr("Series"),
                {False: tr("Down the columns"), True: tr("Across the rows")},
            ),
            "missing": (tr("Missing-value codes"), {"none": tr("None")}),
            "separator": (tr("Separator"), separators),
            "decimal": (tr("Decimal mark"), {".": tr("Point"), ",": tr("Comma")}),
            "thousands": (
                tr("1,050 between commas"),
                {True: tr("One number"), False: tr("Two numbers")},
            ),
            "date_order": (
                tr("Dates"),
                {"dmy": tr("Day first"), "mdy": tr("Month first"), "ymd": tr("Year first")},
            ),
            "encoding": (tr("Encoding"), _ENCODINGS),
        }
        self.choices, fields = dict[str, Choice](), QGridLayout()
        for place, (option, (title, _)) in enumerate(self._offers.items(), 1):
            line, column = divmod(place - (place < 5), 5)  # Four choices above, and five below.
            self.choices[option] = choice = Choice(title, {}, partial(self._set, option))
            fields.addWidget(label(title), 2 * line, column)
            fields.addWidget(choice, 2 * line + 1, column)
        self._cells, self._problem = Sheet(tr("The first rows of the table")), label(wrap=True)
        self._cells.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._cells.setAlternatingRowColors(True)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self._ok = buttons.button(kinds.Ok)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(
            stack(fields, self._cells, self._problem, buttons, margin=12, grow=self._cells)
        )
        self.resize(self.fontMetrics().height() * 54, self.fontMetrics().height() * 32)
        self._load()

    @property
    def _options(self) -> ReadOptions:
        return self._request.options or ReadOptions()

    def done(self, result: int) -> None:
        self._runner.stop()
        if result and self._table:
            self._read(self._request, self._table)
        super().done(result)

    def _set(self, option: str, value: Any) -> None:
        wanted = Wanted() if option in _MOVING_COLUMNS else self._request.wanted
        changes = {option: value} | ({"table": None} if option == "sheet" else {})
        self._request = replace(
            self._request, options=replace(self._options, **changes), wanted=wanted
        )
        self._load()

    def _load(self) -> None:
        self._show_table(None)
        content, options = self._request.content, self._options
        name = self._request.name

        def read() -> tuple[Table, dict[str, Message]]:
            table = read_table(content, options, name)
            whole = replace(options, table=None, transpose=None)
            return table, _tables_in(table if whole == options else read_table(content, whole))

        self._runner.submit(read, lambda found: self._show_tables(*found))

    def _show_tables(self, table: Table, tables: dict[str, Message]) -> None:
        self._offers["table"] = tr("Table"), {key: say(title) for key, title in tables.items()}
        self._show_table(table)

    def _show_table(self, table: Table | None) -> None:
        self._table = table
        self._ok.setEnabled(table is not None)
        self._problem.clear()
        if table:
            self._offers["sheet"] = tr("Sheet"), {name: name for name in table.sheets}
            titles = [column.name for column in table.columns[:_MOST_COLUMNS]]
            padded = [(*cells, *[""] * len(titles))[: len(titles)] for cells in table.preview]
            self._cells.show_rows(padded, titles)
        workbook = bool(self._offers["sheet"][1])
        for option, choice in self.choices.items():
            titles_of, given = self._offers[option][1], getattr(self._options, option)
            found = getattr(table.options, option) if table and given is None else None
            automatic = (
                tr("Auto: {value}", value=titles_of.get(found, found)) if found else tr("Auto")
            )
            own = {} if given is None or given in titles_of else {given: given}
            choice.offer({None: automatic, **titles_of, **own})
            choice.show_value(given)
            choice.setEnabled(bool(titles_of) and not (workbook and option in _FOR_TEXT))

    def _show_error(self, error: InputError) -> None:
        self._cells.show_rows([])
        self._problem.setText(say(error.message))


def _tables_in(table: Table) -> dict[str, Message]:
    """The values of the option `table`; none where there is nothing to choose, or a doubt comes first."""
    try:
        parts = parts_of(table)
    except Ambiguous:
        return {}
    return dict(table_choices(parts, _MOST_TABLES)) if len(parts) > 1 else {}
