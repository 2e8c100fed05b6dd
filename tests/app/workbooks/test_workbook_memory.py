"""Small files that stand for gigabytes are read or refused, in a process with little memory."""

import os
import re
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
import xlwt

from tests.app.workbooks.making import edited, ods, ods_cell, ods_row, saved

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the memory limit is Linux's")

MAIN = Path(__file__).resolve().parents[3] / "main.py"
NUMBER = 'office:value-type="float" office:value="1"'
TEXT = 'office:value-type="string"'
LONG = "a" * 32_000


def ods_of_many_sheets():
    cell = ods_cell(f'{NUMBER} table:number-columns-repeated="1000"')
    return ods(*[ods_row(cell, repeat=19_000)] * 30)


def ods_of_repeated_text():
    return ods(ods_row(ods_cell(TEXT, f"<text:p>{LONG}</text:p>"), repeat=200_000))


def ods_of_counted_spaces():
    return ods(ods_row(ods_cell(TEXT, '<text:p><text:s text:c="2000000000"/></text:p>')))


def _xlsx(rows):
    book = edited(
        saved(openpyxl.Workbook()),
        lambda xml: re.sub(
            r"<sheetData ?(/>|></sheetData>)", f"<sheetData>{rows}</sheetData>", xml
        ),
    )
    return edited(book, lambda _: f"<sst><si><t>{LONG}</t></si></sst>", "xl/sharedStrings.xml")


def xlsx_of_one_shared_string():
    row = '<row r="{0}"><c r="A{0}" t="s"><v>0</v></c></row>'
    return _xlsx("".join(map(row.format, range(1, 200_001))))


def xlsx_of_far_cells_without_references():
    cell = "<c><v>1</v></c>"
    return _xlsx(f'<row r="1">{cell * 16_000}</row><row r="1000000">{cell}</row>')


def xls_of_many_sheets():
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    for x in range(5):
        sheet.write(x, 0, x)
        sheet.write(x, 1, 2 * x + 0.5)
    for name in range(30):
        sheet = book.add_sheet(str(name))
        sheet.write(0, 0, 1)
        sheet.write(65_535, 255, 1)
    return saved(book)


def fitted(tmp_path, content):
    import resource

    (path := tmp_path / "book").write_bytes(content)
    return subprocess.run(
        [sys.executable, MAIN, "fit", path, "--degree", "1", "--format", "csv"],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (500_000_000,) * 2),
        capture_output=True,
        text=True,
        timeout=60,
    )


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (ods_of_many_sheets, "sheets together"),
        (ods_of_repeated_text, "unpacks to more"),
        (ods_of_counted_spaces, "unpacks to more"),
        (xlsx_of_one_shared_string, "unpacks to more"),
        (xlsx_of_far_cells_without_references, "row 1,000,000 and column 16,000"),
    ],
)
def test_refused_with_the_cause(tmp_path, make, cause):
    ended = fitted(tmp_path, make())
    assert ended.returncode == 1 and cause in ended.stderr and ended.stderr.count("\n") == 1


def test_an_xls_is_read_one_sheet_at_a_time(tmp_path):
    ended = fitted(tmp_path, xls_of_many_sheets())
    assert ended.returncode == 0, ended.stderr
    assert [float(line.split(",")[1]) for line in ended.stdout.splitlines()[1:3]] == [0.5, 2]
