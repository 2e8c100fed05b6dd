"""Reads from a workbook's XML what calamine does not tell: how much memory a sheet will take, and
its hidden cells, merged cells and formulas that were never calculated.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile, ZipInfo

import numpy as np

from app.files.tables import limits
from app.files.tables.workbook.grid import Area, Survey
from solver.messages import InputError, Message
from solver.progress import report

_CHUNK_BYTES = 250_000
_TRUE = ("1", "true")
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([^"']*)""")
# Each finds a cell that may lie outside a rectangle within the limit on cells: 19 columns by 10⁶
# rows, 182 by 10⁵ or 702 by 10⁴.
_OUTSIDE = [
    re.compile(rb'<c(?! r="%s")[\s>]' % places)
    for places in (rb"[A-S]\d{1,6}", rb"[A-F]?[A-Z]\d{1,5}", rb"[A-Z]{1,2}\d{1,4}")
]
# Each after a byte that it needs, which is far quicker to look for.
_NEEDS_A_WALK = [
    (b":", re.compile(rb":c[\s>]")),
    (b"h", re.compile(rb"""hidden=["'][1t]""")),
    (b"f", re.compile(rb"<f(?:\s[^>]*/>|[\s>][^<]*</f>|/>)(?!<v>[^<])")),
]


class Budget:
    """The memory that the sheets loaded so far will take, checked against the limits."""

    def __init__(self, unpacked_bytes: int) -> None:
        self.bytes = self.cells = 0
        self.take_bytes(unpacked_bytes)

    def take_bytes(self, count: int) -> None:
        self.bytes += count
        limits.check_unpacked_bytes(self.bytes)

    def take_sheet(self, rows: int, columns: int) -> None:
        limits.check_sheet(rows, columns)
        self.cells += rows * columns
        if self.cells > limits.MAX_SHEET_CELLS:
            raise InputError(
                Message(
                    "The sheets together reach past the limit of {limit:,} cells. "
                    "Save the table on its own, or as CSV.",
                    limit=limits.MAX_SHEET_CELLS,
                )
            )


def _chunks(archive: ZipFile, part: ZipInfo) -> Iterator[bytes]:
    with archive.open(part) as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            report(stream.tell() / part.file_size)
            yield chunk


class _Walk:
    """Visits each element of a part, under its name without the prefix."""

    def run(self, archive: ZipFile, part: ZipInfo) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = lambda tag, attributes: self.start(
            tag.rpartition(":")[2], attributes
        )
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.text
        for chunk in _chunks(archive, part):
            parser.Parse(chunk)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def text(self, text: str) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        pass


class XlsxParts:
    def __init__(self, archive: ZipFile, budget: Budget) -> None:
        self._archive, self.budget = archive, budget
        self._parts = {part.filename.lower().replace("\\", "/"): part for part in archive.filelist}
        book = self._elements("/workbook.xml")
        links = {
            link.get("Id"): link.get("Target") for link in self._elements("/workbook.xml.rels")
        }
        self._paths = {
            sheet.get("name"): links.get(value)
            for sheet in book
            for key, value in sheet.items()
            if key.endswith("}id")
        }
        self.first_year = 1904 if any(each.get("date1904") in _TRUE for each in book) else 1900
        self._stale = any(each.get("fullCalcOnLoad") in _TRUE for each in book)
        self._strings = self._part("/sharedstrings.xml")

    def _part(self, ending: str) -> ZipInfo | None:
        ending = "/" + ending.lower().lstrip("./")
        return next(
            (part for name, part in self._parts.items() if f"/{name}".endswith(ending)), None
        )

    def _elements(self, ending: str) -> list[ElementTree.Element]:
        part = self._part(ending)
        return list(ElementTree.fromstring(self._archive.read(part)).iter()) if part else []

    @cached_property
    def _string_lengths(self) -> list[int]:
        walk = _StringsWalk()
        if self._strings:
            walk.run(self._archive, self._strings)
        return walk.lengths

    def survey(self, name: str) -> Survey:
        if not self._paths:
            return Survey()  # An xlsb, whose parts are not XML.
        part = self._part(self._paths[name] or "?")
        if part is None:
            raise KeyError(name)
        if survey := self._glance(part):
            return survey
        walk = _SheetWalk(self._string_lengths, self.budget)
        walk.run(self._archive, part)
        # Some programs store 0 for every formula, and ask for the workbook to be calculated.
        if self._stale and not walk.calculated:
            walk.survey.uncalculated += walk.zeros
        return walk.survey

    def _glance(self, part: ZipInfo) -> Survey | None:
        """The survey of an ordinary sheet, ten times as fast as by a walk; None for any other."""
        for outside in _OUTSIDE:
            survey, rest = Survey(), b""
            for chunk in _chunks(self._archive, part):
                chunk = rest + chunk
                if outside.search(chunk, 0, end := chunk.rfind(b"</c>") + 1):
                    break
                if any(key in chunk and sign.search(chunk, 0, end) for key, sign in _NEEDS_A_WALK):
                    return None
                if self._stale and b"f" in chunk and re.search(rb"<f[\s>/]", chunk):
                    return None
                if len(rest := chunk[end:]) > 4 * _CHUNK_BYTES:
                    return None
            else:
                if re.search(rb"[<:]c[\s>][^>]*(?<!/)>|:c>", rest):
                    return None
                survey.merged = [_merged(area.decode()) for area in _MERGED.findall(rest)]
                return survey if self._little_text(part) else None
        return None

    def _little_text(self, part: ZipInfo) -> bool:
        """Whether the sheet would fit even if each cell held the longest of the shared strings."""
        room = (limits.MAX_UNPACKED_BYTES - self.budget.bytes) / (part.file_size / 20 + 1)
        return (
            not self._strings
            or self._strings.file_size <= room
            or max(self._string_lengths, default=0) <= room
        )


def _place(reference: str) -> tuple[int, int]:
    """The row and column of a cell such as B7, counted from 1."""
    letters = reference.rstrip("0123456789")
    column = 0
    for letter in letters.upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]), column


def _merged(reference: str) -> Area:
    corners = reference.replace("$", "").split(":")
    (top, left), (bottom, _) = _place(corners[0]), _place(corners[-1])
    return np.s_[top - 1 : bottom, left - 1 : left]


class _StringsWalk(_Walk):
    def __init__(self) -> None:
        self.lengths: list[int] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "si":
            self.lengths.append(0)

    def text(self, text: str) -> None:
        if self.lengths:
            self.lengths[-1] += len(text.encode())


class _SheetWalk(_Walk):
    def __init__(self, string_lengths: list[int], budget: Budget) -> None:
        self.survey = Survey()
        self._height = self._width = 0
        self.zeros: list[Area] = []  # Formulas that store 0.
        self.calculated = False  # Some formula stores another value.
        self._string_lengths, self._budget = string_lengths, budget
        self._row = self._column = 0
        self._inner: dict[str, str] = {}  # The text of each element in the cell.
        self._tag = self._type = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            place = attributes.get("r")
            self._row, self._column = _place(place) if place else (self._row, self._column + 1)
            self._type, self._inner = attributes.get("t", "n"), {}
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            if attributes.get("hidden") in _TRUE:
                self.survey.hidden.append(np.s_[self._row - 1 : self._row])
        elif tag == "col" and attributes.get("hidden") in _TRUE:
            first, last = (int(attributes.get(key, 0)) for key in ("min", "max"))
            self.survey.hidden_columns.append(np.s_[first - 1 : last])
        elif tag == "mergeCell":
            self.survey.merged.append(_merged(attributes["ref"]))
        else:
            self._inner[tag] = ""
        self._tag = tag

    def text(self, text: str) -> None:
        if self._tag == "v":
            self._inner["v"] += text.strip()

    def end(self, tag: str) -> None:
        if tag != "c":
            return
        value = self._inner.get("v")
        if value or "f" in self._inner or "is" in self._inner:
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            limits.check_sheet(self._height, self._width)
        if value and self._type == "s":
            self._budget.take_bytes(self._string_lengths[int(value)])
        if "f" in self._inner and "is" not in self._inner:
            cell = np.s_[self._row - 1 : self._row, self._column - 1 : self._column]
            if value is None or (not value and self._type != "str"):
                self.survey.uncalculated.append(cell)
            elif value == "0":
                self.zeros.append(cell)
            else:
                self.calculated = True


def survey_ods(archive: ZipFile, budget: Budget) -> dict[str, Survey]:
    walk = _OdsWalk(budget)
    walk.run(archive, archive.getinfo("content.xml"))
    return walk.surveys


class _OdsWalk(_Walk):
    """Follows the repeat counts, by which a few bytes of ods can stand for any number of cells."""

    _CELLS = ("table-cell", "covered-table-cell")

    def __init__(self, budget: Budget) -> None:
        self.surveys: dict[str, Survey] = {}
        self._budget, self._survey = budget, Survey()
        self._rows = self._columns = np.s_[0:0]
        self._height = self._width = self._copies = 0
        self._uncalculated = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in self._CELLS:
            self._columns = _next(self._columns, attributes.get("table:number-columns-repeated"))
            self._start_cell(attributes)
        elif tag == "p":
            self._uncalculated = False
        elif tag == "s":
            self._budget.take_bytes(max(self._copies, 1) * int(attributes.get("text:c", 1)))
        elif tag == "table-row":
            self._rows = _next(self._rows, attributes.get("table:number-rows-repeated"))
            self._columns = np.s_[0:0]
            if attributes.get("table:visibility", "visible") != "visible":
                self._survey.hidden.append(self._rows)
        elif tag == "table-column":
            self._columns = _next(self._columns, attributes.get("table:number-columns-repeated"))
            if attributes.get("table:visibility", "visible") != "visible":
                self._survey.hidden_columns.append(self._columns)
        elif tag == "table":
            self._survey = self.surveys[attributes.get("table:name", "")] = Survey()
            self._columns = np.s_[0:0]
            self._rows, self._height, self._width = np.s_[0:0], 0, 0

    def _start_cell(self, attributes: dict[str, str]) -> None:
        rows, columns = self._rows, self._columns
        stored = [name for name in attributes if name.startswith("office:")]
        if not (stored or "table:formula" in attributes):
            return
        self._height, self._width = rows.stop, max(self._width, columns.stop)
        limits.check_sheet(self._height, self._width)
        self._copies = (rows.stop - rows.start) * (columns.stop - columns.start)
        self.text(attributes.get("office:string-value", "") + attributes.get("table:formula", ""))
        self._uncalculated = "table:formula" in attributes and stored in ([], ["office:value-type"])
        if (span := int(attributes.get("table:number-rows-spanned", 1))) > 1:
            self._survey.merged.append((np.s_[rows.stop - 1 : rows.stop - 1 + span], columns))

    def text(self, text: str) -> None:
        if self._copies > 1:
            self._budget.take_bytes((self._copies - 1) * len(text.encode()))

    def end(self, tag: str) -> None:
        if tag in self._CELLS:
            if self._uncalculated:
                self._survey.uncalculated.append((self._rows, self._columns))
            self._copies, self._uncalculated = 0, False
        elif tag == "table":
            self._budget.take_sheet(self._height, self._width)


def _next(last: slice, repeated: str | None) -> slice:
    return slice(last.stop, last.stop + max(int(repeated or 1), 0))
