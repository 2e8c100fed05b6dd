"""Makes the workbooks that no library would write."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def saved(book):
    book.save(stream := BytesIO())
    return stream.getvalue()


def _zipped(parts):
    with ZipFile(stream := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def edited(book, edit, part="xl/worksheets/sheet1.xml"):
    archive = ZipFile(BytesIO(book))
    parts = {name: archive.read(name).decode() for name in archive.namelist()}
    return _zipped(parts | {part: edit(parts.get(part, ""))})


def ods(*sheets):
    tables = "".join(
        f'<table:table table:name="S{i}">{rows}</table:table>' for i, rows in enumerate(sheets)
    )
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<a>{tables}</a>",
        }
    )


def ods_row(*cells, repeat=1):
    repeated = f'table:number-rows-repeated="{repeat}"'
    return f"<table:table-row {repeated}>{''.join(cells)}</table:table-row>"


def ods_cell(attributes, content=""):
    return f"<table:table-cell {attributes}>{content}</table:table-cell>"
