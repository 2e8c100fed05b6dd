"""Cells for a spreadsheet, in which users' text never becomes a formula."""

import re
import unicodedata
from collections.abc import Iterable

from app.core.text.cleaning import one_line, spelt_out
from solver.formatting import exact

ENCODING = "utf-8-sig"  # Without the byte-order mark, Excel reads the system's code page.
_FORMULA = re.compile(r"""[\s"]*[-=+@]""")


def as_text(text: str) -> str:
    """With an apostrophe if a formula could start there."""
    return "'" + text if _FORMULA.match(spelt_out(unicodedata.normalize("NFKC", text))) else text


def csv_cell(text: object) -> str:
    """Quoted where it holds a separator, and with an apostrophe wherever a formula could start.

    A spreadsheet that splits at semicolons sees no quote after a comma, so each part needs its own.
    """
    cell = ";".join(map(as_text, one_line(text).split(";")))
    return '"' + cell.replace('"', '""') + '"' if {*',;"'} & {*cell} else cell


def csv_text(rows: Iterable[Iterable[str | float | None]]) -> str:
    """Numbers have every digit, and are empty where undefined."""
    return "".join(
        ",".join(csv_cell(cell) if isinstance(cell, str) else exact(cell) for cell in row) + "\n"
        for row in rows
    )
