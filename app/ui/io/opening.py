"""Brings a file or pasted cells into the workspace, off the interface thread."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtCore import QMimeData, QObject, Signal

from app.core import edits
from app.core.document import Document, Source
from app.files.projects import project
from app.files.projects.schema import Project
from app.ui.state import preferences
from app.ui.state.history import Origin
from app.ui.state.workspace import Answers, Workspace
from app.ui.translation import tr
from solver import Dataset
from solver.data.columns import State
from solver.messages import InputError, Message
from solver.numerics.arrays import Rows

if TYPE_CHECKING:  # The reader is imported on first use, to keep the launch short.
    from app.files.tables import ReadOptions, Table

Chosen = tuple[int | str | None, int | str | None, int | str | None]


@dataclass(frozen=True)
class Request:
    """What to read, and how. With `again`, it is the table on screen, and the model stays."""

    content: Path | str
    options: "ReadOptions | None" = None
    columns: tuple[int | str | None, ...] = (None, None, None)
    again: bool = False
    set_up: Callable[[Dataset, Source], Project] | None = None  # In place of the defaults.

    @property
    def name(self) -> str:
        return self.content.name if isinstance(self.content, Path) else tr("Pasted cells")


@dataclass(frozen=True)
class Reading:
    request: Request
    table: "Table"
    columns: Chosen
    measured: frozenset[int]  # The columns that x and y are made of.
    lines: Rows | range  # Of the points as they were read.


_readings: WeakKeyDictionary[Source, Reading] = WeakKeyDictionary()


class Opener(QObject):
    preview_wanted = Signal(object)  # A Request.
    columns_refused = Signal(object, object)  # The columns that were asked for, and the InputError.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace

    def reading_of(self, source: Source) -> Reading | None:
        return _readings.get(source)

    def open(self, path: Path) -> None:
        if project.is_project(path):
            stamp = project.stamp(path)  # First, so that a change during the reading counts.
            self._workspace.load(
                lambda: project.load(path), lambda opened: self._take_project(opened, path, stamp)
            )
        else:
            self.read(Request(path))

    def cancel(self) -> None:
        self._workspace.cancel_load()

    def accepts(self, content: QMimeData) -> bool:
        return any(url.isLocalFile() for url in content.urls()) or content.hasText()

    def take(self, content: QMimeData) -> None:
        """What was dropped or pasted."""
        files = [Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()]
        if files:
            self.open(files[0])
        elif content.text().strip():
            self.read(Request(content.text()))
        else:
            self._workspace.refuse(InputError(Message("There is no table on the clipboard.")))

    def choose_columns(self, columns: Chosen) -> None:
        source = self._workspace.document.source
        if reading := source and self.reading_of(source):
            self.read(replace(reading.request, columns=columns, again=True), reading.table)

    def correct_reading(self) -> None:
        source = self._workspace.document.source
        if reading := source and self.reading_of(source):
            self.preview_wanted.emit(replace(reading.request, columns=reading.columns, again=True))
        elif source and source.path:
            self.preview_wanted.emit(
                Request(
                    Path(source.path),
                    columns=(source.x_name, source.y_name, source.sigma_name or None),
                    again=True,
                )
            )

    def read(self, request: Request, table: "Table | None" = None) -> None:
        self._workspace.load(
            lambda: _read(request, table), lambda result: self._take_points(request, result)
        )

    def _take_project(self, opened: Project, path: Path, stamp: int | None) -> None:
        preferences.remember_file(path)
        document, source = opened.document, opened.document.source
        # A project does not say where its table was, but it often lies beside it.
        if source and os.path.isfile(beside := path.absolute().parent / Path(source.name).name):  # noqa: PTH113 (never raises)
            document = replace(document, source=replace(source, path=str(beside)))
        self._workspace.start_over(document, opened.view, Origin(document, path.absolute(), stamp))

    def _take_points(
        self, request: Request, result: tuple[Reading, Dataset, Source] | InputError
    ) -> None:
        workspace, before = self._workspace, self._workspace.document
        if isinstance(result, InputError):
            self._ask(request, result)
            if request.again:
                self.columns_refused.emit(request.columns, result)
            return
        reading, data, source = result
        _readings[source] = reading
        if request.set_up and not request.again:
            work = request.set_up(data, source)
            workspace.start_over(work.document, work.view)
            return
        if isinstance(request.content, Path):
            preferences.remember_file(request.content)
        if request.again and before.source:
            stored = before.data.store
            view = (
                workspace.view
                if (data.x_span, data.t_span) == (stored.x_span, stored.t_span)
                else None
            )
            versions = workspace.history.versions()
            document = _excluding_as_before(
                edits.reselect(versions, data, source), reading, versions
            )
            if (source.x_name, source.y_name) != (before.x_name, before.y_name):
                document = replace(document, pins=())  # They are curves of other quantities.
            workspace.start_over(document, view, workspace.origin)
            if before.altered and not document.altered:
                workspace.tell(
                    Message(
                        "The points were read afresh, without your changes to them. Undo brings those back."
                    )
                )
        else:
            document = edits.open_measurements(before, data, source)
            workspace.start_over(document, origin=Origin(saved=document if source.path else None))

    def _ask(self, request: Request, error: InputError) -> None:
        from app.files.tables import Ambiguous, ReadOptions

        def answer(option: str, value: Any) -> Callable[[], None]:
            if option in ("x", "y"):
                x, y, sigma = request.columns
                columns = (value, y, sigma) if option == "x" else (x, value, sigma)
                return lambda: self.read(replace(request, columns=columns))
            options = replace(request.options or ReadOptions(), **{option: value})
            return lambda: self.read(replace(request, options=options))

        answers: Answers = []
        if isinstance(error, Ambiguous):
            answers = [(meaning, answer(error.option, value)) for value, meaning in error.choices]
        if not isinstance(request.content, Path) or request.content.is_file():
            answers.append((Message("Preview…"), lambda: self.preview_wanted.emit(request)))
        self._workspace.ask(error.message, answers)


def _excluding_as_before(document: Document, new: Reading, versions: list[Document]) -> Document:
    """Another formula of the same measurements keeps their exclusions, line by line.

    A line counts as it did in the newest version that had it, since a formula may skip some.
    """
    from app.files.tables.selection import as_rows

    data, seen = document.data, set()
    rows, lines = np.arange(len(new.lines)), as_rows(new.lines)
    for version in versions:
        old = version.source and _readings.get(version.source)
        if not old or old.table is not new.table or version.source in seen or not len(rows):
            continue
        seen.add(version.source)
        if old.measured <= new.measured or new.measured <= old.measured:
            old_lines = as_rows(old.lines)
            places = np.searchsorted(old_lines, lines).clip(max=len(old_lines) - 1)
            found = old_lines[places] == lines
            here, then = rows[found], version.data.states()[places[found]]
            now = data.states()[here]
            for state in (State.INCLUDED, State.EXCLUDED):
                if len(
                    differing := here[(then == state) & (now != state) & (now != State.REMOVED)]
                ):
                    data = data.with_state(differing, state)
            rows, lines = rows[~found], lines[~found]
    return replace(document, data=data)


def _read(request: Request, table: "Table | None") -> tuple[Reading, Dataset, Source] | InputError:
    from app.files.tables import ReadOptions, read_table, select_points
    from app.files.tables.measurements import measurements

    try:
        table = table or read_table(request.content, request.options or ReadOptions(), request.name)
        chosen = select_points(table, *request.columns)
        path = request.content if isinstance(request.content, Path) else None
        reading = Reading(request, table, chosen.columns, chosen.measured, chosen.lines)
        return reading, *measurements(table, chosen, path)
    except InputError as error:
        return error
