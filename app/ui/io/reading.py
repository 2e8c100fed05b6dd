"""A request to read tables, the worker's part of it, and how each series on screen was read."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from app.core.document import Document, Source
from app.core.editing.series import Choice, Wanted
from app.files.projects.schema import Project
from app.ui.translation import tr
from solver import Dataset
from solver.messages import InputError

if TYPE_CHECKING:  # The reader is imported on first use, to keep the launch short.
    from app.files.tables import ReadOptions, Table
    from app.files.tables.series import Found, Opened, Piece

Chosen = tuple[Choice, Choice, Choice]


@dataclass(frozen=True)
class Request:
    """What to read, and how. With `again`, it is the table on screen, and the model stays."""

    content: Path | str
    options: "ReadOptions | None" = None
    wanted: Wanted = field(default_factory=Wanted)
    again: bool = False
    set_up: Callable[[Dataset, Source], Project] | None = None  # In place of the defaults.
    more_files: tuple[Path, ...] = ()
    each_sheet: bool = False
    fresh: bool = False  # Whether to keep nothing of the work on screen, even for the same header.
    reload: bool = False  # Whether these are the work's own files, which may have changed.

    @property
    def name(self) -> str:
        return self.content.name if isinstance(self.content, Path) else tr("Pasted cells")


@dataclass(frozen=True)
class Reading:
    """How one series was read."""

    request: Request  # With the columns that the defaults turned out to be.
    opened: "list[Opened]"
    table: "Table"  # The first, which those columns are of.
    place: int  # Which of the wanted y this series holds.
    pieces: "tuple[Piece, ...]"

    @property
    def columns(self) -> Chosen:
        wanted = self.request.wanted
        return wanted.x, *wanted.pairs[self.place]


class _Outcome(NamedTuple):
    found: "Found | InputError"
    same: bool  # Whether it was read as the work on screen was.


_readings: WeakKeyDictionary[Source, Reading] = WeakKeyDictionary()


def reading_of(source: Source | None) -> Reading | None:
    """None for a series that came from a project."""
    return _readings.get(source) if source else None


def read_request(
    request: Request, opened: "list[Opened] | None", work: Document | None
) -> _Outcome:
    """As `work` was read, if the header is the same or the request is to reload."""
    from app.files import same_again
    from app.files.tables import ReadOptions
    from app.files.tables.series import open_tables, read_series

    contents, options = [request.content, *request.more_files], request.options or ReadOptions()
    same = False
    try:
        if work and same_again.source_of(work):
            alike = same_again.open_like(work, contents, options, request.name)
            each_sheet = any(each.sheet for each in alike.opened)
            if same := alike.same_header or request.reload:
                opened, options = alike.opened, alike.options
                chosen = request.wanted != Wanted()  # In the preview.
                wanted = request.wanted if chosen else same_again.wanted_like(work, alike)
                request = replace(request, options=options, wanted=wanted, each_sheet=each_sheet)
            elif (alike.options, each_sheet) == (options, request.each_sheet):
                opened = alike.opened
        opened = opened or open_tables(
            contents, options, request.name, each_sheet=request.each_sheet
        )
        found = same_again.with_reading_noted(read_series(opened, request.wanted), options)
    except InputError as error:
        return _Outcome(error, same)
    settled = replace(request, wanted=found.wanted, fresh=False, reload=False)
    for series, place, pieces in zip(found.series, found.places, found.pieces, strict=True):
        assert series.source
        _readings[series.source] = Reading(settled, opened, found.table, place, pieces)
    return _Outcome(found, same)
