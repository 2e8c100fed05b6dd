"""Brings a file or pasted cells into the workspace, off the interface thread."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QMimeData, QObject, Signal

from app.core.document import Document, Series
from app.core.editing import edits
from app.core.editing.series import Wanted
from app.files.projects import project
from app.files.projects.schema import Project, View
from app.ui.io.reading import Chosen, Reading, Request, read_request, reading_of
from app.ui.state import preferences
from app.ui.state.history import Origin
from app.ui.state.workspace import Answers, Workspace
from solver.messages import InputError, Message

if TYPE_CHECKING:  # The reader is imported on first use, to keep the launch short.
    from app.files.tables import Table
    from app.files.tables.series import Found, Opened, Piece

_CHANGES_LOST = Message(
    "The points were read afresh, without your changes to them. Undo brings those back."
)


class Opener(QObject):
    preview_wanted = Signal(object)  # A Request.
    columns_refused = Signal(object, object)  # The columns that were asked for, and the InputError.
    offered = Signal(object, object)  # News, and the answers to offer with it.
    exports_wanted = Signal()  # The same as those of the last batch.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._kept: tuple[Message, Document] | None = None  # Said until that document is edited.
        workspace.edited.connect(self._follow_edit)

    @property
    def reading(self) -> Reading | None:
        """That of the series in focus."""
        return reading_of(self._workspace.document.source)

    def open(self, path: Path, *more: Path) -> None:
        """Several tables give a series each."""
        if not any(map(project.is_project, (path, *more))):
            self.read(Request(path, more_files=more))
        elif more:
            alone = Message("A project holds its own series. Open it without other files.")
            self._workspace.refuse(InputError(alone))
        else:
            stamp = project.stamp(path)  # First, so that a change during the reading counts.
            self._workspace.load(
                lambda: project.load(path), lambda opened: self._take_project(opened, path, stamp)
            )

    def cancel(self) -> None:
        self._workspace.cancel_load()

    def accepts(self, content: QMimeData) -> bool:
        return any(url.isLocalFile() for url in content.urls()) or content.hasText()

    def take(self, content: QMimeData) -> None:
        """What was dropped or pasted."""
        files = [Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()]
        if files:
            self.open(*files)
        elif content.text().strip():
            self.read(Request(content.text()))
        else:
            self._workspace.refuse(InputError(Message("There is no table on the clipboard.")))

    def choose_columns(self, columns: Chosen) -> None:
        """For the series in focus. Its x is that of every series, and so is a σ that they share."""
        if not (reading := self.reading):
            return
        (x, y, sigma), wanted = columns, reading.request.wanted
        ys, sigmas = [*wanted.ys], [*wanted.sigmas]
        ys[reading.place], sigmas[reading.place if sigmas[1:] else 0] = y, sigma
        if y is None and ys[1:]:
            self.choose_series(wanted.toggling(wanted.ys[reading.place]))
        else:
            self.choose_series(replace(wanted, x=x, ys=tuple(ys), sigmas=tuple(sigmas)))

    def choose_series(self, wanted: Wanted) -> None:
        if reading := self.reading:
            self._load(replace(reading.request, wanted=wanted, again=True), reading.opened)

    def read_each_sheet(self, each: bool) -> None:
        if reading := self.reading:
            self.read(replace(reading.request, each_sheet=each, again=True))

    def correct_reading(self) -> None:
        document = self._workspace.document
        if reading := self.reading:
            self.preview_wanted.emit(replace(reading.request, again=True))
        elif paths := _files_of(document):
            from app.files.tables import ReadOptions

            answers: Any = document.source.answers if document.source else {}
            options = ReadOptions(**answers)
            request = Request(
                paths[0], options, Wanted.of(document), again=True, more_files=paths[1:]
            )
            self.preview_wanted.emit(replace(request, each_sheet=document.split.sheets))

    @property
    def can_reload(self) -> bool:
        document = self._workspace.document
        has_rows = any(each.data.size for each in document.series)
        return has_rows and not document.lesson and bool(_files_of(document))

    def reload(self) -> None:
        if self.can_reload:
            first, *more = _files_of(self._workspace.document)
            self.read(Request(first, more_files=tuple(more), reload=True))

    def offer_reload(self, path: Path) -> None:
        if self.can_reload:
            changed = Message("{name} has changed since it was read.", name=path.name)
            self.offered.emit(changed, [(Message("Reload"), self.reload)])

    def read(self, request: Request, table: "Table | None" = None) -> None:
        """`table` is the request's first file, where that has been read already."""
        from app.files.tables.series import Opened

        path = request.content if isinstance(request.content, Path) else None
        is_all = table and not (request.more_files or request.each_sheet)
        self._load(request, [Opened(table.name, path, table)] if table and is_all else None)

    def _load(self, request: Request, opened: "list[Opened] | None") -> None:
        plain = request.again or request.fresh or request.set_up
        workspace = self._workspace
        work = None if plain else workspace.document
        load = workspace.load_again if request.again or request.reload else workspace.load
        load(
            lambda: read_request(request, opened, work),
            lambda read: self._take_points(request, *read),
        )

    def _start_fresh(self, request: Request) -> tuple[Message, Callable[[], None]]:
        return Message("Start fresh"), lambda: self.read(replace(request, fresh=True, reload=False))

    def _follow_edit(self) -> None:
        if self._kept:
            (said, then), now = self._kept, self._workspace.document
            if now.model != then.model or now.data not in (each.data for each in then.series):
                self._kept = None
                self._workspace.corrected.emit(said)

    def _take_project(self, opened: Project, path: Path, stamp: int | None) -> None:
        preferences.remember_file(path)
        series = [_beside(each, path.absolute().parent) for each in opened.document.series]
        document = opened.document.with_series(series, opened.document.focus)
        self._workspace.start_over(document, opened.view, Origin(document, path.absolute(), stamp))

    def _take_points(self, request: Request, found: "Found | InputError", same: bool) -> None:
        workspace, before = self._workspace, self._workspace.document
        if isinstance(found, InputError):
            self._ask(request, found, same)
            if request.again:
                place = self.reading.place if self.reading else 0
                pairs = request.wanted.pairs
                asked = request.wanted.x, *pairs[min(place, len(pairs) - 1)]
                self.columns_refused.emit(asked, found)
            return
        data, source = found.series[0].data, found.series[0].source
        assert source
        if request.set_up and not request.again:
            work = request.set_up(data, source)
            workspace.start_over(work.document, work.view)
            return
        if isinstance(request.content, Path) and not request.more_files:
            preferences.remember_file(request.content)
        if request.again and before.source:
            self._take_again(found)
            return
        fresh = edits.open_measurements(before, data, source).with_series(found.series)
        fresh = replace(fresh, split=found.split)
        if request.reload:
            self._take_reloaded(fresh)
        else:
            self._take_next(request, fresh, same)

    def _take_next(self, request: Request, fresh: Document, same: bool) -> None:
        from app.files.same_again import next_batch

        workspace, before, shown = self._workspace, self._workspace.document, self._workspace.view
        document = fresh if request.fresh else next_batch(before, fresh, same=same)
        view = _framed_anew(shown) if same else View(panel=shown.panel)
        # Settings that came from the user's own work are that too, and are kept over a restart.
        own = same and (workspace.unsaved or workspace.path)
        saved = None if not _files_of(document) else fresh if own else document
        workspace.start_over(document, _with_table(view, document), Origin(saved=saved))
        if same and before.source and workspace.document is document:
            said = Message(
                "The header is that of {name}, so its columns, model and export settings are kept.",
                name=before.source.name,
            )
            answers: Answers = [self._start_fresh(request)]
            if document.has_outputs:
                answers.insert(0, (Message("Export the same again…"), self.exports_wanted.emit))
            self._kept = said, document
            self.offered.emit(said, answers)

    def _take_reloaded(self, fresh: Document) -> None:
        from app.files.same_again import reloaded

        workspace, before = self._workspace, self._workspace.document

        def take(result: tuple[Document, int]) -> None:
            document, lost = result
            if workspace.document is not before:  # It was edited meanwhile.
                self.reload()
                return
            stays = _spans(document) == _spans(before)
            view = workspace.view if stays else _framed_anew(workspace.view)
            workspace.start_over(document, view, workspace.origin)
            if workspace.document is not document:
                return
            if any(each.altered for each in before.series):
                workspace.tell(_CHANGES_LOST)
            elif lost:
                gone = Message("Reloaded. Excluded rows that changed or went: {count}.", count=lost)
                workspace.tell(gone)
            else:
                workspace.tell(Message("Reloaded. Unchanged rows keep their exclusions."))

        workspace.load_again(lambda: reloaded(before, fresh), take, quick=fresh.data.size < 10_000)

    def _take_again(self, found: "Found") -> None:
        from app.files.tables.same_lines import excluding_as_before

        workspace, before = self._workspace, self._workspace.document
        versions = workspace.history.versions()
        document = replace(edits.reselect(versions, found.series), split=found.split)
        earlier = edits.latest_series(versions)
        series = [excluding_as_before(each, earlier, _pieces) for each in document.series]
        document = document.with_series(series, document.focus)
        old, new = (each.source and each.source.sigma_name for each in (before, document))
        if new and new != old:  # A σ column takes the place of a rule.
            document = replace(document, model=document.model.changed(weights=None))
        stays = _spans(document) == _spans(before)
        view = workspace.view if stays else View(panel=workspace.view.panel)
        workspace.start_over(
            document, view if before.others else _with_table(view, document), workspace.origin
        )
        if sum(each.altered for each in before.series) > sum(each.altered for each in series):
            workspace.tell(_CHANGES_LOST)

    def _ask(self, request: Request, error: InputError, same: bool) -> None:
        from app.files.tables import Ambiguous, ReadOptions

        def answer(option: str, value: Any) -> Callable[[], None]:
            if option in ("x", "y"):
                wanted = replace(
                    request.wanted, **{"x": value} if option == "x" else {"ys": (value,)}
                )
                return lambda: self.read(replace(request, wanted=wanted))
            options = replace(request.options or ReadOptions(), **{option: value})
            return lambda: self.read(replace(request, options=options))

        answers: Answers = []
        if isinstance(error, Ambiguous):
            answers = [(meaning, answer(error.option, value)) for value, meaning in error.choices]
        elif same:
            answers = [self._start_fresh(request)]
        if not isinstance(request.content, Path) or request.content.is_file():
            answers.append((Message("Preview…"), lambda: self.preview_wanted.emit(request)))
        self._workspace.ask(error.message, answers)


def _with_table(view: View, document: Document) -> View:
    """Several series come with their table open."""
    return replace(view, panel="series") if document.others else view


def _framed_anew(view: View) -> View:
    return replace(view, x=None, y=None)


def _spans(document: Document) -> list[object]:
    return [(each.data.store.x_span, each.data.store.t_span) for each in document.series]


def _files_of(document: Document) -> tuple[Path, ...]:
    """Those that its series were read from; none unless all are known."""
    sources = [each.source for each in document.series if each.source]
    paths = dict.fromkeys(path for each in sources for path in each.paths)
    return () if None in paths else tuple(map(Path, filter(None, paths)))


def _beside(series: Series, folder: Path) -> Series:
    """A project does not say where its tables were, but they often lie beside it."""
    source = series.source
    if source and os.path.isfile(path := folder / Path(source.name).name):  # noqa: PTH113 (never raises)
        return replace(series, source=replace(source, path=str(path)))
    return series


def _pieces(series: Series) -> "tuple[Piece, ...]":
    reading = reading_of(series.source)
    return reading.pieces if reading else ()
