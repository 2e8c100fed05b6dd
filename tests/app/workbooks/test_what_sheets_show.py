"""Hidden rows, merged cells, uncalculated formulas and times, in each format of workbook."""

import json
import re
import shutil
import subprocess
from datetime import datetime
from io import BytesIO
from zipfile import ZipFile

import numpy as np
import openpyxl
import pytest
from openpyxl.utils.datetime import MAC_EPOCH

from app.cli import main
from app.files.tables import ReadOptions, read_table, select_points
from app.files.tables.cells import NO_STORED_VALUE
from app.files.tables.workbook.formats import open_workbook
from tests.app.workbooks.making import edited, ods, ods_cell, ods_row, saved

HOURS = [0, 12, 23.5, 24, 36, 1500]
TICKS = [1e-4 * i for i in range(6)]


def _book():
    book = openpyxl.Workbook()

    def sheet(name, rows, x_format="General"):
        made = book.create_sheet(name)
        for row in [("x", "y", "z")[: len(rows[0])], *rows]:
            made.append(row)
        for cell in made["A"][1:]:
            cell.number_format = x_format
        return made

    filtered = sheet("filtered", [(0, 1), (1, 3), (2, 90), (3, 70), (4, 9), (5, 11)])
    filtered.auto_filter.ref = "A1:B7"
    filtered.row_dimensions[4].hidden = filtered.row_dimensions[5].hidden = True
    merged = sheet("merged", [(5 * (i // 2), i * i + 0.5, 7 * (i // 2)) for i in range(6)])
    for top in (2, 4, 6):
        merged.merge_cells(f"A{top}:A{top + 1}")
        merged.merge_cells(f"C{top}:C{top + 1}")
    for name, x_format in [("elapsed", "[h]:mm"), ("wrapping", "h:mm")]:
        sheet(name, [(hours / 24, 2 * hours + 0.5) for hours in HOURS], x_format)
    sheet("ticks", [((36_000 + t) / 86_400, t) for t in TICKS], "hh:mm:ss.000")
    return book


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    _book().save(folder / "book.xlsx")
    return folder


@pytest.fixture(scope="module", params=["xlsx", "ods", "xls"])
def book(request, folder):
    """As openpyxl writes it, or as LibreOffice converts that."""
    if request.param != "xlsx":
        office = shutil.which("soffice") or pytest.skip("LibreOffice is not installed")
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = [office, profile, "--headless", "--convert-to", request.param, "book.xlsx"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=100)
    return (folder / f"book.{request.param}").read_bytes()


def points(book, sheet=None, y=1):
    return select_points(read_table(book, ReadOptions(sheet=sheet)), 0, y)


def cells(book):
    opened = open_workbook(book)
    grid = opened.grid(next(iter(opened.sheets)))
    return [grid.cells(row) for row in range(len(grid.kinds))]


def test_hidden_rows_are_known(book):
    assert np.flatnonzero(open_workbook(book).grid("filtered").hidden).tolist() == [3, 4]


def test_a_merged_x_counts_for_each_replicate(book):
    found = points(book, "merged")
    assert found.x.tolist() == [0, 0, 5, 5, 10, 10]
    assert found.t.tolist() == [0.5, 1.5, 4.5, 9.5, 16.5, 25.5]


def test_a_merged_x_and_y_are_one_point(book):
    found = points(book, "merged", y=2)
    assert (found.x.tolist(), found.t.tolist()) == ([0, 5, 10], [0, 7, 14])


@pytest.mark.parametrize("sheet", ["elapsed", "wrapping"])
def test_durations_go_past_24_hours(book, sheet):
    assert points(book, sheet).x.tolist() == [3600 * hours for hours in HOURS]


def test_steps_of_a_tenth_of_a_millisecond(book):
    assert points(book, "ticks").x.tolist() == [float(f"36000.000{i}") for i in range(6)]


@pytest.mark.parametrize("digits", [15, 17])
@pytest.mark.parametrize(("epoch", "serial"), [(None, 45_352), (MAC_EPOCH, 43_890)])
def test_such_steps_on_a_date(digits, epoch, serial):
    ticks = np.random.default_rng(0).integers(1, 864_000_000, 200).tolist()
    book = openpyxl.Workbook()
    book.epoch = epoch or book.epoch
    for row, tick in enumerate(ticks, 1):
        book.active.cell(row, 1, tick).number_format = "yyyy-mm-dd hh:mm:ss"
    as_days = edited(
        saved(book),
        lambda xml: re.sub(
            r"<v>(\d+)", lambda v: f"<v>{serial + int(v[1]) / 864e6:.{digits}g}", xml
        ),
    )
    since = [datetime.fromisoformat(cell) - datetime(2024, 3, 1) for (cell,) in cells(as_days)]
    assert [each.seconds * 10**6 + each.microseconds for each in since] == [100 * t for t in ticks]
    assert {each.days for each in since} == {0}


def test_such_steps_on_a_date_in_ods():
    stamp = 'office:value-type="date" office:date-value="2024-03-01T10:00:00.0001"'
    assert cells(ods(ods_row(ods_cell(stamp)))) == [["2024-03-01 10:00:00.000100"]]


def test_a_series_from_1900_stays_dates():
    book = openpyxl.Workbook()
    for year in (1900, 1910, 1920):
        book.active.append([datetime(year, 1, 1)])
    assert cells(saved(book)) == [["1900-01-01"], ["1910-01-01"], ["1920-01-01"]]


def test_a_name_merged_over_the_units_is_not_repeated():
    book = openpyxl.Workbook()
    for row in [("dose", "y"), (None, "V"), ("5 mg", 1), (None, 2)]:
        book.active.append(row)
    book.active.merge_cells("A1:A2")
    book.active.merge_cells("A3:A400")
    assert cells(saved(book)) == [["dose", "y"], ["", "V"], ["5 mg", 1], ["5 mg", 2]]


def _formulas(cell=None):
    """Two rows of a number and a formula; `cell` is the XML of each formula's cell."""
    book = openpyxl.Workbook()
    for x in (1, 2):
        book.active.append([x, "=A1"])
    return edited(
        saved(book), lambda xml: re.sub(r"><f>A1</f><v ?(/>|></v>)", cell, xml) if cell else xml
    )


@pytest.mark.parametrize(
    ("cell", "read"),
    [
        (None, [NO_STORED_VALUE]),
        ("><f>A1</f>", [NO_STORED_VALUE]),
        (' t="str"><f>A1</f>', [NO_STORED_VALUE]),
        ('><f t="shared" si="0"/>', [NO_STORED_VALUE]),
        ("><f>A1</f><v>0</v>", [NO_STORED_VALUE]),  # As XlsxWriter leaves it.
        ("><f>A1</f><v>4</v>", [4]),
        (' t="str"><f>""</f><v></v>', []),
    ],
)
@pytest.mark.parametrize("to_be_calculated", [True, False])
def test_formulas_in_xlsx(cell, read, to_be_calculated):
    book = _formulas(cell)
    assert b'fullCalcOnLoad="1"' in ZipFile(BytesIO(book)).read("xl/workbook.xml")
    if not to_be_calculated:
        book = edited(book, lambda xml: xml.replace('fullCalcOnLoad="1"', ""), "xl/workbook.xml")
        read = [0] if cell and "<v>0" in cell else read
    assert cells(book) == [[1, *read], [2, *read]]


def test_formulas_in_ods():
    formula = 'table:formula="of:=1"'
    row = ods_row(
        ods_cell(f'{formula} office:value-type="float" office:value="1"'),
        ods_cell(formula, "<text:p/>"),
        ods_cell(f'{formula} table:number-columns-repeated="2"'),
    )
    assert cells(ods(row)) == [[1, "", NO_STORED_VALUE, NO_STORED_VALUE]]


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda xml: re.sub(r' r="[A-Z]*\d+"', "", xml),
        lambda xml: re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
        lambda xml: xml.replace("><", ">\n  <").replace('"', "'"),
    ],
    ids=["no references", "a prefix", "indented"],
)
def test_other_spellings_of_the_xml(rewrite):
    book = openpyxl.Workbook()
    for row in [(1, 2, "=A1"), (3, 4, "=A1"), (5, 6, "=A1")]:
        book.active.append(row)
    book.active.merge_cells("B1:B2")
    book.active.row_dimensions[2].hidden = True
    book = edited(saved(book), lambda xml: rewrite(xml.replace('<c r="C2"', '<c/><c r="C2"')))
    assert [row[:2] for row in cells(book)] == [[1, 2], [3, 2], [5, 6]]
    assert {row[2] for row in cells(book)} == {NO_STORED_VALUE}
    assert open_workbook(book).grid("Sheet").hidden.tolist() == [False, True, False]


def test_a_very_long_text_is_cut_and_never_becomes_a_number():
    book = openpyxl.Workbook()
    book.active.append(["1" * 32_000])
    assert cells(saved(book)) == [["1" * 1000 + "…"]]


def fitted(book, tmp_path, capsys):
    (path := tmp_path / "book").write_bytes(book)
    status = main(["fit", str(path), "--degree", "1", "--format", "json"])
    return status, *capsys.readouterr()


def test_hidden_rows_are_not_fitted(book, tmp_path, capsys):
    _, out, err = fitted(book, tmp_path, capsys)
    assert json.loads(out)["coefficients"] == [1, 2] and "excluded" in err


@pytest.mark.parametrize("further", [[], [20.5]])
def test_a_column_of_uncalculated_formulas_is_named(tmp_path, capsys, further):
    book = openpyxl.Workbook()
    book.active.append(["load", "strain", "temp"][: 2 + len(further)])
    for load in range(0, 30, 5):
        book.active.append([load, "=A2*2", *(each + load**2 for each in further)])
    _, _, err = fitted(saved(book), tmp_path, capsys)
    assert "“strain” holds formulas with no stored value" in err
