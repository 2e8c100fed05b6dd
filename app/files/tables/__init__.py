"""One table reader for the window, the clipboard and the command line."""

from app.files.tables.options import DATE_ORDERS, DECIMALS, SEPARATORS, Ambiguous, ReadOptions
from app.files.tables.reading import read_table
from app.files.tables.selection import Selection, parts_of, select_points
from app.files.tables.table import Column, Table

__all__ = [
    "DATE_ORDERS",
    "DECIMALS",
    "SEPARATORS",
    "Ambiguous",
    "Column",
    "ReadOptions",
    "Selection",
    "Table",
    "parts_of",
    "read_table",
    "select_points",
]
