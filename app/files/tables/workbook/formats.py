"""Opens xlsx, xls and ods files, and gives their sheets as grids.

calamine takes memory for the whole rectangle around a sheet's cells and for a copy of the text in
each, and ends the process if there is not enough. So a file is surveyed before calamine loads it.
"""

from dataclasses import dataclass
from io import BytesIO, StringIO
from typing import Protocol
from zipfile import ZipFile

import numpy as np
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from app.files.tables.workbook.grid import CLOCK, DATE, NUMBER, Cells, Grid, Survey
from app.files.tables.workbook.survey import Budget, XlsxParts, survey_ods
from solver.progress import steps


class Workbook(Protocol):
    @property
    def sheets(self) -> dict[str, bool]:
        """Each worksheet's name, and whether it is visible."""

    def grid(self, name: str) -> Grid: ...


def open_workbook(data: bytes) -> Workbook:
    if not data.startswith(b"PK"):
        return _Xls(data)
    archive = ZipFile(BytesIO(data))
    budget = Budget(sum(part.file_size for part in archive.infolist()))
    if "content.xml" in archive.namelist():
        surveys = survey_ods(archive, budget)  # calamine loads every sheet of an ods at once.
        return _Ods(CalamineWorkbook.from_filelike(BytesIO(data)), surveys)
    return _Xlsx(CalamineWorkbook.from_filelike(BytesIO(data)), data, XlsxParts(archive, budget))


@dataclass(frozen=True)
class _Calamine:
    book: CalamineWorkbook

    @property
    def sheets(self) -> dict[str, bool]:
        return {
            sheet.name: sheet.visible == SheetVisibleEnum.Visible
            for sheet in self.book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }


@dataclass(frozen=True)
class _Ods(_Calamine):
    surveys: dict[str, Survey]

    def grid(self, name: str) -> Grid:
        return _cells(self.book, name, self.surveys[name]).grid()


@dataclass(frozen=True)
class _Xlsx(_Calamine):
    data: bytes
    parts: XlsxParts

    def grid(self, name: str) -> Grid:
        stages = steps(range(3))
        next(stages)
        survey = self.parts.survey(name)
        next(stages)
        cells = _cells(self.book, name, survey)
        self.parts.budget.take_sheet(*cells.kinds.shape)
        next(stages)
        times = (cells.kinds == DATE) | (cells.kinds == CLOCK)
        if times.any():
            # calamine rounds a time to the millisecond. Without styles, it gives the number itself.
            plain = _cells(CalamineWorkbook.from_filelike(self._without_styles()), name, survey)
            cells.set_times(times & (plain.kinds == NUMBER), plain.values, self.parts.first_year)
        next(stages, None)
        return cells.grid()

    def _without_styles(self) -> BytesIO:
        with ZipFile(copy := BytesIO(self.data), "a") as archive:
            archive.filelist = [
                part
                for part in archive.filelist
                if not part.filename.lower().endswith("styles.xml")
            ]
            archive.comment = b""  # Has the list of parts written again.
        copy.seek(0)
        return copy


def _cells(book: CalamineWorkbook, name: str, survey: Survey) -> Cells:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    if not (sheet.start and sheet.end):
        return Cells(0, 0, survey)
    cells = Cells(sheet.end[0] + 1, sheet.end[1] + 1, survey)
    # calamine yields from the sheet's first row, and from its first column in use.
    cells.fill(sheet.iter_rows(), sheet.start[1], sheet.width)
    return cells


class _Xls:
    """Read by xlrd, which loads one sheet at a time and tells of hidden rows and exact times."""

    def __init__(self, data: bytes) -> None:
        import xlrd

        self._budget = Budget(len(data))
        self._book = xlrd.open_workbook(
            file_contents=data,
            logfile=StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,  # Many instruments' files bend the container's rules.
        )
        visible = (state == 0 for state in self._book._sheet_visibility)
        self.sheets = dict(zip(self._book.sheet_names(), visible, strict=True))

    def grid(self, name: str) -> Grid:
        import xlrd

        sheet = self._book.sheet_by_name(name)
        self._book.unload_sheet(name)
        height, width = sheet.nrows, max(sheet.ncols, 1)
        self._budget.take_sheet(height, width)
        survey = Survey(
            hidden=[np.s_[row : row + 1] for row, info in sheet.rowinfo_map.items() if info.hidden],
            hidden_columns=[
                np.s_[i : i + 1] for i, info in sheet.colinfo_map.items() if info.hidden
            ],
            merged=[np.s_[top:end, left : left + 1] for top, end, left, _ in sheet.merged_cells],
        )
        cells, times = Cells(height, width, survey), np.zeros((height, width), bool)

        def values(row: int) -> list[object]:
            found: list[object] = [""] * width
            for column, cell in enumerate(sheet.row(row)):
                if cell.ctype != xlrd.XL_CELL_ERROR:
                    is_flag = cell.ctype == xlrd.XL_CELL_BOOLEAN
                    found[column] = bool(cell.value) if is_flag else cell.value
                    times[row, column] = cell.ctype == xlrd.XL_CELL_DATE
            return found

        cells.fill(map(values, range(height)), 0, width)
        cells.set_times(times, cells.values, 1904 if self._book.datemode else 1900)
        return cells.grid()
