"""Tables in text: which separator divides them, and their rows."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from io import StringIO
from itertools import islice, zip_longest
from typing import TypeVar

import numpy as np

from app.files.tables import limits
from app.files.tables.blocks import COLOUR_CODE, MAX_LINES_IN_A_CELL, Block
from app.files.tables.cells import Batch, Field, Row, abridged, is_value, kind_of, shown, texts_in
from app.files.tables.layout import Layout, find_layout, header_rows, settled, usual_width
from app.files.tables.options import ALIGNED, SEPARATORS, Ambiguous, ReadOptions
from app.files.tables.skipping import last_rows
from solver.messages import Message
from solver.numerics.arrays import Rows
from solver.progress import report, steps

Result = TypeVar("Result")

_FRAMING = (
    "\r\x02\x03\ufeff"  # A serial line's STX and ETX, and the marks of files that were joined.
)
_BLOCKS_AHEAD = 2
_PIECE_BYTES = 200_000
BULK_LINES = 20_000  # Fewer lines are read in less time than importing polars takes.

_WORDS = re.compile(
    r'"([^"]*)"(?![^ \t])|((?:午[前後] )?[^ \t\r\u3000]+(?: [AaPp][Mm]\b)?)'
).findall
_TWO_INTEGERS = re.compile(r"-?[0-9]+,[0-9]+").fullmatch
_THOUSANDS = re.compile(r"[-+−]?[$€£¥]?[0-9]{1,3},[0-9]{3}(?:\.[0-9]*)?").fullmatch
_STAMPED = re.compile(r"\[?[-/.\dT ]*\d:\d\d[\d:.]*\]? +[^,;\t|]*\d[^,;\t|]*,").match
_PLUS_MINUS = re.compile(r" *(?:±|\+/-) *").sub
_LAST_REMARK = re.compile(r'(?<=\d) +# [^,;|\t"]*$').sub
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\s]*').fullmatch


def split_rows(lines: Sequence[str], first_line: int, separator: str) -> Iterator[Row]:
    index = 0
    while index < len(lines):
        line, used = lines[index].strip(_FRAMING), 1
        if "\x1b" in line:
            line = re.sub(COLOUR_CODE, "", line)
        if " #" in line:
            line = _LAST_REMARK("", line)
        if separator in ALIGNED:
            spaced = line if separator == " " else re.sub("->|,", " ", line)
            cells = [quoted or bare for quoted, bare in _WORDS(spaced)]
        elif '"' in line and not line.startswith("# "):
            below = lines[index + 1 : index + MAX_LINES_IN_A_CELL]
            cells, used = _quoted_cells([line, *below], separator)
        else:
            cells = line.split(separator)
        yield Row(first_line + index, [cell.strip() for cell in cells], lines[index])
        index += used


def _quoted_cells(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The cells of the first record, and the number of lines that it takes."""
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # A quote that is never closed must not swallow the rows below it.
        return [cell.strip().strip('"') for cell in lines[0].split(separator)], 1


def open_text(body: "TextBody", options: ReadOptions) -> tuple[Layout, "TextBody"]:
    """The table in these lines, and a body that splits its rows to suit."""
    layouts: dict[str, Layout] = {}

    def find(count: int) -> Layout:
        lines: list[str] = []
        for block in body.blocks[:4]:
            lines += block.lines(count - len(lines))
        limits.check_line_bytes(max(map(len, lines)))
        layouts.clear()
        for candidate in [options.separator] if options.separator else _candidates(lines):
            report(0.0)
            layouts[candidate] = find_layout(list(split_rows(lines, body.first_line, candidate)))
        return layouts[_best_separator(layouts)]

    layout = settled(find, body.n_lines)
    separator = _best_separator(layouts)
    if not layout.data:
        return layout, body
    if separator in (",", ", ") and layouts.get(" ") and _commas_may_be_decimal(layouts, separator):
        separator, layout = " ", layouts[" "]
    body = replace(body, separator=separator, min_cells=0, max_cells=None, joins=False)
    body = replace(body, has_marked_names=layout.has_marked_names, n_values=len(layout.shape))
    usual = usual_width(layout.data)
    if separator in ALIGNED:
        least = max(layout.shape, default=0) + 1
        # A remark that ends the row may hold any number of blanks.
        return layout, replace(body, min_cells=least, max_cells=least if least == usual else None)
    n_names = max((len(row.cells) for row in header_rows(layout)), default=0)
    if separator != ",":
        # A spreadsheet pads every row to the last cell that is in use.
        padded = min(len(row.cells) for row in layout.data if row.width >= usual)
        return layout, replace(body, max_cells=max(n_names, padded))
    # Readings that rise reach a thousand only late.
    rows = [*layout.data, *(row for row in last_rows(body) if row.line > layout.data[-1].line)]
    if n_cells := _cells_without_thousands(rows, n_names, options.thousands):
        body = replace(body, max_cells=n_cells, joins=True)
        return find_layout([*layout.above, *(_joined(row, n_cells) for row in layout.data)]), body
    # Beside rows that match the names, wider ones that end in two integers have a comma too many.
    ends = [row.cells[n_names - 1 : row.width] for row in layout.data if row.width >= n_names > 1]
    is_split = all(len(end) == 1 or _TWO_INTEGERS(",".join(map(shown, end))) for end in ends)
    if is_split and any(len(end) == 1 for end in ends[:-1]) and options.thousands is None:
        return layout, replace(body, max_cells=n_names)
    return layout, replace(body, max_cells=max(n_names, usual))


def _candidates(lines: Sequence[str]) -> list[str]:
    if (hint := _EXCEL_HINT(lines[0])) and hint[1] in SEPARATORS:
        return [hint[1]]
    marks = [mark for mark in SEPARATORS[:-1] if mark == " " or any(mark in line for line in lines)]
    bare = [_PLUS_MINUS("", line).strip() for line in lines if "±" in line or "+/-" in line]
    if len(marks) > 1 and 2 * sum(len(line.split()) == 1 for line in bare) > len(lines):
        marks.remove(" ")  # The blanks in 2.0 ± 0.1 divide no columns.
    # A terminal puts its time stamp before each line, whatever divides the rest.
    stamped = [line for line in lines if _STAMPED(line) and not is_value(line.partition(",")[0])]
    if 2 * len(stamped) > sum("," in line for line in lines):
        marks[marks.index(",")] = ", "
    return marks


def _commas_may_be_decimal(layouts: dict[str, Layout], separator: str) -> bool:
    """Where blanks give a table too, with numbers such as 1,5. Asks if there is one such column."""
    spaced = layouts[" "]
    rows = [row for row in spaced.data if any("," in shown(cell) for cell in row.cells)]
    cells = [cell for row in rows for cell in map(shown, row.cells) if "," in cell]
    names = spaced.above[-1].text if spaced.above else ""
    if not cells or "," in names or not all(map(_TWO_INTEGERS, cells)):
        return False
    if separator == "," and (len(names.split()) != 1 or any(row.width > 1 for row in spaced.data)):
        return False
    if len(rows) < len(spaced.data) / 2 or len(cells) > len(rows):
        return separator != ","
    if len(names.split()) == rows[0].width > 1:
        return True
    line, value = rows[0].line, abridged(cells[0])
    raise Ambiguous(
        Message("Line {line}: {value} could be one number or two.", line=line, value=value),
        "separator",
        (
            (separator, Message("{value} is two numbers", value=value)),
            (";" if separator == "," else " ", Message("{value} is one number", value=value)),
        ),
    )


def _cells_without_thousands(rows: Sequence[Row], n_names: int, given: bool | None) -> int | None:
    """How many cells a row has, if the longer rows hold numbers such as 1,050 unquoted."""
    rows = [row for row in rows if row.width > 1 and any(map(is_value, row.cells[:64]))]
    lengths = [len(row.cells) for row in rows[:-1] or rows]
    if not rows or given is False:
        return None
    if n_names < 2:
        n_cells = min(lengths)
    elif n_names in lengths:
        n_cells = n_names
    else:  # The rows may end with a comma, and the names not.
        n_cells = n_names + min(len(row.cells) - row.width for row in rows)
    # A comma within a remark adds a cell too, but no number.
    usual = Counter(_n_values(row) for row in rows if len(row.cells) == n_cells).most_common(1)
    wide = [r for r in rows if len(r.cells) > n_cells and (not usual or _n_values(r) > usual[0][0])]
    mended = [row for row in wide if _joined(row, n_cells) is not row]
    if not given and len(mended) < max(2, 0.8 * len(wide)):
        return None
    if given or n_names in lengths:
        return n_cells
    row = mended[0]
    value = next(cell for cell in _joined(row, n_cells).cells if cell not in row.cells)
    raise Ambiguous(
        Message("Line {line} has more cells than the table has columns.", line=row.line),
        "thousands",
        (
            (True, Message("{value} is one number", value=value)),
            (False, Message("{value} is two numbers", value=value)),
        ),
    )


def _n_values(row: Row) -> int:
    return sum(map(is_value, row.cells[:64]))


def _joined(row: Row, n_cells: int) -> Row:
    """With its thousands put together again, if just one way of doing so gives so many cells."""
    cells, excess = list(map(shown, row.cells)), len(row.cells) - n_cells
    joints = [i for i in range(1, len(cells)) if _THOUSANDS(f"{cells[i - 1]},{cells[i]}")]
    if len(joints) > excess:  # No number of its own starts with a zero.
        joints = [i for i in joints if cells[i].startswith("0")]
    if not joints or len(joints) != excess:
        return row
    for index in reversed(joints):
        cells[index - 1] += "," + cells.pop(index)
    return row._replace(cells=cells)


def _best_separator(layouts: dict[str, Layout]) -> str:
    """Commas and blanks also occur inside cells, so they yield to any other mark that works."""

    def share_of_values(separator: str) -> float:
        layout = layouts[separator]
        return len(layout.shape) / max(usual_width(layout.data), 1)

    def is_preamble(layout: Layout) -> bool:
        """Labelled lines, "Step 3 = 0.5", that end before another separator's table begins."""
        starts = [other.full[0] for other in layouts.values() if len(other.full) > 1]
        return 0 not in layout.shape and max(layout.full, default=0) < max(starts, default=0)

    def cuts_cells(mark: str) -> bool:
        """Blanks leave pieces with units, as of 1h 30m, where tabs give a cell for each name."""
        pieces, tabbed = layouts[mark], layouts.get("\t")
        if mark != " " or not (tabbed and tabbed.above and pieces.data):
            return False
        named = tabbed.above[-1].width == usual_width(tabbed.data) > 1
        return named and not all(is_value(pieces.data[-1].cell(i)) for i in pieces.shape)

    counts = {
        mark: len(each.full)
        for mark, each in layouts.items()
        if not (is_preamble(each) or cuts_cells(mark))
    }
    working = [mark for mark, count in counts.items() if 2 * count > max(counts.values())]
    if working and working[0] not in (",", *ALIGNED):
        return working[0]
    # Where nothing works, the refusal should still quote the cells as their writer meant them.
    dividing = [mark for mark in layouts if mark != " " and usual_width(layouts[mark].data) > 1]
    return max(working or dividing or layouts, key=share_of_values)


@dataclass(frozen=True)
class TextBody:
    whole: Sequence[Block]
    first_line: int
    n_lines: int
    separator: str = ","
    min_cells: int = 0  # With blanks between cells, a gap moves the later cells to the left.
    max_cells: int | None = None  # A separator within a cell, or a lost line end, adds cells.
    n_values: int = 0  # In a usual row.
    joins: bool = False  # Whether such commas group thousands.
    has_marked_names: bool = False  # Whether the rows start with names such as #1.

    @classmethod
    def of(cls, blocks: Sequence[Block], separator: str = ",") -> "TextBody":
        return cls(blocks, 1, sum(block.n_lines for block in blocks), separator)

    @cached_property
    def blocks(self) -> list[Block]:
        parts = (
            block.part(self.first_line, self.first_line + self.n_lines) for block in self.whole
        )
        return [block for block in parts if block.n_lines]

    @property
    def unended_line(self) -> int | None:
        last = self.whole[-1]
        return last.first_line + last.n_lines - 1 if last.unended else None

    @property
    def hidden_lines(self) -> Rows:
        return np.empty(0, np.intp)

    @property
    def hidden_columns(self) -> Rows:
        return np.empty(0, np.intp)

    def part(self, first_line: int, end_line: int) -> "TextBody":
        return replace(self, first_line=first_line, n_lines=end_line - first_line)

    def transposed(self) -> "TextBody":
        separator = "," if self.separator in ALIGNED else self.separator
        columns = zip_longest(*(row.cells for row in self.rows() if row.has_content), fillvalue="")
        csv.writer(text := StringIO(), delimiter=separator, lineterminator="\n").writerows(columns)
        return self.of([Block.of(1, text.getvalue().encode())], separator)

    def rows(self) -> Iterator[Row]:
        for block in self.blocks:
            yield from self._rows(block)

    def batches(self, fields: Sequence[Field]) -> Iterator[Batch]:
        def in_bulk(block: Block) -> Batch | None:
            from app.files.tables.bulk import read_batch

            return read_batch(block, self, fields)

        for block, batch in self._attempts(in_bulk):
            yield batch or Batch(
                block.first_line, np.full((len(fields), block.n_lines), np.nan), self._rows(block)
            )

    def search(self, index: int, pattern: str) -> Iterator[tuple[int, str]]:
        def in_bulk(block: Block) -> Iterator[tuple[int, str]] | None:
            from app.files.tables.bulk import search_block

            return search_block(block, self.separator, index, pattern)

        found = re.compile(pattern).search
        for block, cells in self._attempts(in_bulk):
            candidates = cells or texts_in(self._rows(block), index)
            yield from ((line, cell) for line, cell in candidates if found(cell))

    def _attempts(
        self, in_bulk: Callable[[Block], Result | None]
    ) -> Iterator[tuple[Block, Result | None]]:
        """Each block, with what came of reading it in bulk."""
        if self.n_lines < BULK_LINES:
            yield from ((block, None) for block in steps(self.blocks))
            return
        from concurrent.futures import ThreadPoolExecutor

        # Working a few blocks ahead keeps polars busy while NumPy tidies up after it.
        with ThreadPoolExecutor(_BLOCKS_AHEAD) as pool:
            jobs = (pool.submit(in_bulk, block) for block in self.blocks)
            ahead = deque(islice(jobs, _BLOCKS_AHEAD))
            for block in steps(self.blocks):
                ahead.extend(islice(jobs, 1))
                if result := ahead.popleft().result():
                    yield block, result
                else:  # Trying it in pieces confines the slow way to the lines that need it.
                    pieces = steps(list(block.pieces(_PIECE_BYTES)))
                    yield from ((piece, in_bulk(piece)) for piece in pieces)

    def fault(self, row: Row) -> Message | None:
        if len(row.cells) < self.min_cells:
            return Message("too few cells")
        if self.max_cells is None or len(row.cells) <= self.max_cells:
            return None
        extra = kind_of(row.cell(self.max_cells))
        # A number that fell in two pushes a remark out.
        if extra == "number" or (extra == "text" and self._pushes(row)):
            return Message("too many cells")
        return None

    def _pushes(self, row: Row) -> bool:
        n_cells = self.max_cells or 0
        return _n_values(row) > self.n_values and _joined(row, n_cells) is not row

    def _rows(self, block: Block) -> Iterator[Row]:
        return self.split(block.lines(), block.first_line)

    def split(self, lines: list[str], first_line: int) -> Iterator[Row]:
        rows = split_rows(lines, first_line, self.separator)
        return (_joined(row, self.max_cells or 0) for row in rows) if self.joins else rows
