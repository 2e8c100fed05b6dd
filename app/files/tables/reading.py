"""From a file, standard input or pasted text to a Table."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import SEEK_END, BytesIO
from pathlib import Path
from typing import BinaryIO

from app.files.tables import limits
from app.files.tables.blocks import guess_encoding, read_blocks
from app.files.tables.cells import Body, abridged
from app.files.tables.layout import Layout, header_rows, layout_of, usual_width
from app.files.tables.options import ReadOptions
from app.files.tables.parts import Part
from app.files.tables.selection import parts_of
from app.files.tables.table import Table, build_table
from app.files.tables.text import TextBody, open_text
from solver.messages import InputError, Message

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_START_BYTES = 65_536
_WORK_IT_OUT = ReadOptions()


def read_table(
    source: Path | bytes | str, options: ReadOptions = _WORK_IT_OUT, name: str = ""
) -> Table:
    """A Path is a file, bytes are a file's content, and a str is pasted text."""
    options.check()
    if isinstance(source, str):
        source, options = source.encode(errors="replace"), replace(options, encoding="utf-8")
    try:
        if isinstance(source, bytes):
            return _read(BytesIO(source), options, name)
        name = name or source.name
        with source.open("rb") as file:
            # A pipe, as from a shell's <(command), cannot be measured or read twice.
            return _read(file if file.seekable() else BytesIO(file.read()), options, name)
    except OSError as error:
        raise InputError(
            Message("Cannot read “{name}”: {reason}.", name=name, reason=error.strerror or error)
        ) from error
    except MemoryError:
        raise limits.out_of_memory() from None


def _read(stream: BinaryIO, options: ReadOptions, name: str) -> Table:
    start = stream.read(_START_BYTES)
    size = max(stream.seek(0, SEEK_END), len(start))
    stream.seek(0)
    limits.check_bytes(size)
    body: Body
    digest = hashlib.sha256()
    if start.startswith(_WORKBOOK_STARTS):
        from app.files.tables.workbook.sheets import open_sheet

        limits.check_unpacked_bytes(size)
        digest.update(content := stream.read())
        sheet = open_sheet(content, options.sheet)
        options = replace(options, sheet=sheet.name, separator=None, encoding=None)
        table = _built(name, options, sheet.layout, sheet.body, sheet.all_names)
    else:
        options = replace(options, sheet=None, encoding=options.encoding or guess_encoding(start))
        with ThreadPoolExecutor(1) as hasher:  # Hashing takes a fifth as long as all the reading.
            blocks = read_blocks(
                stream,
                size,
                options.encoding or "",
                lambda part: hasher.submit(digest.update, part),
            )
            body = TextBody.of(blocks)
            table = _built(name, options, *_opened(body, options))
    if options.table not in (None, "all"):
        table = _one_of_several(table, options)
    table = _transposed(table, options) if options.transpose else table
    return replace(table, sha256=digest.hexdigest())


def _opened(body: Body, options: ReadOptions) -> tuple[Layout, Body]:
    if not body.n_lines:
        return Layout([], []), body
    return open_text(body, options) if isinstance(body, TextBody) else (layout_of(body), body)


def _built(
    name: str, options: ReadOptions, layout: Layout, body: Body, sheets: tuple[str, ...] = ()
) -> Table:
    if not layout.data:
        raise InputError(Message("There is nothing to read: the file or text is empty."))
    if not isinstance(body, TextBody):
        return build_table(name, options, layout, body, sheets)
    options = replace(options, separator=body.separator)
    if not body.joins:
        return build_table(name, options, layout, body)
    table = build_table(name, replace(options, decimal=".", thousands=True), layout, body)
    return _noting(table, Message("Commas that make a row too wide are read as thousands marks."))


def _one_of_several(first: Table, options: ReadOptions) -> Table:
    parts = {str(number): part for number, part in enumerate(parts_of(first), 1)}
    if options.table not in (parts or ["1"]):
        raise InputError(
            Message(
                "There is no table “{name}”. Give 1 to {count}, or all.",
                name=abridged(str(options.table)),
                count=len(parts) or 1,
            )
        )
    if len(parts) < 2:
        return first
    part = parts[str(options.table)]
    table = table_at(first, part, options)
    lines = {"first": table.body.first_line, "last": part.end_line - 1}
    note = Message(
        "Of {count} tables, only lines {first} to {last} were read.", count=len(parts), **lines
    )
    return _noting(table, note)


def table_at(first: Table, part: Part, options: ReadOptions) -> Table:
    """One of the tables that follow each other in the file."""
    body = first.body.part(part.first_line, part.end_line)
    layout, body = _opened(body, replace(options, separator=first.options.separator))
    if part.first_line == first.body.first_line or not any(
        row.width > 1 and row.has_content for row in header_rows(layout)
    ):
        layout = replace(layout, above=first.layout.above)
    return replace(_built(first.name, options, layout, body, first.sheets), sha256=first.sha256)


def _transposed(table: Table, options: ReadOptions) -> Table:
    body, width = table.body, usual_width(table.sample)
    limits.check_columns(body.n_lines)
    names = [row.line for row in header_rows(table.layout) if row.width >= width]
    body = body.part(
        min(names, default=body.first_line), body.first_line + body.n_lines
    ).transposed()
    options = replace(options, separator=body.separator if isinstance(body, TextBody) else None)
    table = _built(table.name, options, *_opened(body, options), table.sheets)
    return _noting(
        table, Message("Rows and columns are swapped, so a “line” is a column of the file.")
    )


def _noting(table: Table, note: Message) -> Table:
    return replace(table, notes=(*table.notes, note))
