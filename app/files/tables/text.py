"""Tables in text: which separator divides them, and their rows."""

import csv
import re
from collections import deque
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
from solver.messages import Message
from solver.numerics.arrays import Rows
from solver.progress import report, steps

Result = TypeVar("Result")

_BLOCKS_AHEAD = 2
_PIECE_BYTES = 200_000
BULK_LINES = 20_000  # Fewer lines are read in less time than importing polars takes.

_WORDS = re.compile(r'"([^"]*)"(?![^ \t])|((?:午[前後] )?[^ \t\r]+(?: [AaPp][Mm]\b)?)').findall
_TWO_INTEGERS = re.compile(r"-?[0-9]+,[0-9]+").fullmatch
_THOUSANDS = re.compile(r"[-+−]?[$€£¥]?[0-9]{1,3},[0-9]{3}(?:\.[0-9]*)?").fullmatch
_STAMPED = re.compile(r"\[?[-/.\dT ]*\d:\d\d[\d:.]*\]? +[^,;\t|]*\d[^,;\t|]*,").match
_PLUS_MINUS = re.compile(r" *(?:±|\+/-) *").sub
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\s]*').fullmatch


def split_rows(lines: Sequence[str], first_line: int, separator: str) -> Iterator[Row]:
    index = 0
    while index < len(lines):
        line, used = lines[index], 1
        if "\x1b" in line:
            line = re.sub(COLOUR_CODE, "", line)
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
    body = replace(body, has_marked_names=layout.has_marked_names)
    if separator in ALIGNED:
        return layout, replace(body, min_cells=max(layout.shape, default=0) + 1)
    if separator != ",":
        return layout, body
    n_names = max((len(row.cells) for row in header_rows(layout)), default=0)
    if n_names > 1 and _has_thousands(layout, n_names, options.thousands):
        body = replace(body, max_cells=n_names, joins=True)
        return find_layout([*layout.above, *(_joined(row, n_names) for row in layout.data)]), body
    # Beside rows that match the names, wider ones that end in two integers have a comma too many.
    ends = [row.cells[n_names - 1 : row.width] for row in layout.data if row.width >= n_names > 1]
    is_split = all(len(end) == 1 or _TWO_INTEGERS(",".join(map(shown, end))) for end in ends)
    if is_split and any(len(end) == 1 for end in ends[:-1]) and options.thousands is None:
        return layout, replace(body, max_cells=n_names)
    return layout, replace(body, max_cells=max(n_names, usual_width(layout.data)))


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


def _has_thousands(layout: Layout, n_names: int, given: bool | None) -> bool:
    """Whether the rows that are wider than the names hold numbers such as 1,050 unquoted."""
    wide = [row for row in layout.data if row.width > n_names]
    mended = [row for row in wide if _joined(row, n_names) is not row]
    if given is not None or len(mended) < max(2, 0.8 * len(wide)):
        return bool(given)
    if any(row.width == n_names for row in layout.data[:-1]):
        return True
    row = mended[0]
    value = next(cell for cell in _joined(row, n_names).cells if cell not in row.cells)
    raise Ambiguous(
        Message("Line {line} has more cells than there are names.", line=row.line),
        "thousands",
        (
            (True, Message("{value} is one number", value=value)),
            (False, Message("{value} is two numbers", value=value)),
        ),
    )


def _joined(row: Row, width: int) -> Row:
    """With its thousands put together again, if just one way of doing so gives this width."""
    cells = list(map(shown, row.cells))
    joints = [i for i in range(1, len(cells)) if _THOUSANDS(f"{cells[i - 1]},{cells[i]}")]
    if len(joints) > row.width - width:  # No number of its own starts with a zero.
        joints = [i for i in joints if cells[i].startswith("0")]
    if not joints or len(joints) != row.width - width:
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
    max_cells: int | None = None  # With commas, a comma within a number moves them to the right.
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
        if self.max_cells is not None and kind_of(row.cell(self.max_cells)) == "number":
            return Message("too many cells")
        return None

    def _rows(self, block: Block) -> Iterator[Row]:
        return self.split(block.lines(), block.first_line)

    def split(self, lines: list[str], first_line: int) -> Iterator[Row]:
        rows = split_rows(lines, first_line, self.separator)
        return (_joined(row, self.max_cells or 0) for row in rows) if self.joins else rows
