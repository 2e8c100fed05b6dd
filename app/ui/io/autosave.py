"""One rule: the user's own work is on disk, and under Open recent, before anything replaces it.

Each window also keeps what it shows in a folder of its own, which it locks while it is open.
"""

import os
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from weakref import ReferenceType, ref

from PySide6.QtCore import QLockFile, QObject, QTimer

from app.core.document import Document
from app.core.editing.own_work import holds_own_work, lives_on
from app.files.projects import project
from app.files.projects.recovery import Journal, Snapshot
from app.files.projects.schema import Project
from app.ui.state import preferences
from app.ui.state.history import Origin, Step
from app.ui.state.runner import Runner
from app.ui.state.workspace import Workspace
from solver.messages import InputError, Message

INTERVAL = 700  # Milliseconds.
_ALWAYS_KEPT = 20  # Unsaved work beyond this many pieces is kept for
_KEPT_FOR = 90 * 86400  # this many seconds.
_ASIDE = "aside-"  # Starts the name of a folder of replaced work.
_COMPARED = 4  # The newest versions that were set aside, in which a step's work is looked for.


@dataclass(frozen=True)
class Leftover:
    """Work on disk that no window shows."""

    journal: Journal
    snapshot: Snapshot
    time: float

    def discard(self) -> None:
        """Unless a window has written there since."""
        if self.journal.time == self.time and not _in_use(self.journal):
            self.journal.discard()


@dataclass(frozen=True)
class _Aside:
    """A leftover that is also a step of this window's history, for as long as that holds it."""

    document: ReferenceType[Document]
    origin: ReferenceType[Origin]
    leftover: Leftover


def _folder() -> Path:
    return preferences.data_folder() / "recovery"


def _lock_of(journal: Journal) -> QLockFile:
    """Qt can tell by its process whether a lock of this machine is stale, but not one of another.

    So every lock counts as old, and the system's own lock on the file protects a live one. Where
    that does not reach between machines, a window whose folder is taken writes it again.
    """
    lock = QLockFile(str(journal.folder / "lock"))
    lock.setStaleLockTime(1)
    return lock


def _in_use(journal: Journal) -> bool:
    if not (os.path.exists(journal.folder / "lock") and os.access(journal.folder, os.W_OK)):  # noqa: PTH110 (never raises)
        return False
    lock = _lock_of(journal)
    if lock.tryLock(0):
        lock.unlock()
    return lock.error() == QLockFile.LockError.LockFailedError


def _journals() -> list[Journal]:
    with suppress(OSError):
        return [Journal(folder) for folder in _folder().iterdir()]
    return []


def leftovers(journals: list[Journal] | None = None) -> list[Leftover]:
    """In the order in which to bring them back."""
    found = []
    for journal in _journals() if journals is None else journals:
        if (moment := journal.time) is not None and not _in_use(journal):
            with suppress(InputError):  # It stays on disk, where a later release may read it.
                found.append(Leftover(journal, journal.snapshot(), moment))
    return sorted(
        found, key=lambda each: (each.snapshot.replaced, not each.snapshot.unsaved, -each.time)
    )


def _distinct_unsaved(found: list[Leftover]) -> list[Leftover]:
    """Newest first."""
    distinct = {each.snapshot.fingerprint: each for each in found[::-1] if each.snapshot.unsaved}
    return sorted(distinct.values(), key=lambda each: -each.time)


def _tidy() -> None:
    found, oldest = leftovers(), time.time() - _KEPT_FOR
    wanted = {
        each.journal.folder
        for rank, each in enumerate(_distinct_unsaved(found))
        if rank < _ALWAYS_KEPT or each.time > oldest
    }
    for each in found:
        if each.journal.folder not in wanted:
            each.discard()


def _saved(origin: Origin) -> Document | None:
    """The document that the origin's file holds, unless that was changed or removed since."""
    return origin.saved if not origin.path or project.stamp(origin.path) == origin.stamp else None


def _is_own(document: Document, origin: Origin) -> bool:
    return document is not _saved(origin) and holds_own_work(
        document, in_project=origin.path is not None
    )


def _origin_of(work: Project, snapshot: Snapshot) -> Origin:
    path = Path(snapshot.path) if snapshot.path else None
    return Origin(None if snapshot.unsaved else work.document, path, snapshot.stamp)


class Keeper(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._journal = Journal(_folder() / uuid.uuid4().hex)
        self._lock = _lock_of(self._journal)
        self._kept: object = None  # The state that the journal holds.
        self._untouched: Document | None = workspace.document
        self._aside: list[_Aside] = []
        self._returned: list[_Aside] = []  # Work that was set aside, and is about to be shown.
        self._unkept: list[tuple[Project, Origin]] = []  # Replaced work that is not on disk yet.
        self._insisting = self._tidied = False
        self._runner = Runner(self, quiet=True)
        self._runner.refused.connect(self._warn)
        self._timer = QTimer(self, interval=INTERVAL)
        self._timer.timeout.connect(self._keep_soon)
        self._timer.start()
        workspace.guard_with(self._keep_before)
        workspace.edited.connect(self._take_back)

    def start(self, *, resuming: bool) -> None:
        """Bring back what the last window showed, or say where unsaved work is."""
        journals = _journals()  # Replaced work may be plentiful, and a launch need not read it.
        shown = [each for each in journals if not each.folder.name.startswith(_ASIDE)]
        found, refusal = leftovers(shown), None
        for old in (each for each in found if resuming and not each.snapshot.replaced):
            try:
                work, snapshot = old.journal.recover()
            except InputError as error:
                refusal = error
                with suppress(InputError):  # It stays under Open recent, but holds up no start.
                    old.journal.write(replace(old.snapshot, replaced=True))
                continue
            origin = _origin_of(work, snapshot)
            self._returned = [_Aside(ref(work.document), ref(origin), old)]
            self._workspace.begin_with(work, origin)
            break
        else:
            if len(shown) < len(journals) or any(each.snapshot.unsaved for each in found):
                self._workspace.tell(
                    Message("Your earlier unsaved work is under File ▸ Open recent.")
                )
        if refusal:
            self._workspace.refuse(refusal)

    def unsaved_work(self) -> list[Leftover]:
        return _distinct_unsaved(leftovers())

    def resume(self, leftover: Leftover) -> None:
        def take(recovered: tuple[Project, Snapshot]) -> None:
            work, origin = recovered[0], _origin_of(*recovered)
            self._aside.append(_Aside(ref(work.document), ref(origin), leftover))
            self._workspace.start_over(work.document, work.view, origin)

        self._workspace.load(leftover.journal.recover, take)

    def keep_now(self) -> bool:
        """Whether all the user's own work is on disk."""
        return self._write_now() or self._workspace.warning is None

    def finish(self) -> None:
        """Write the latest state, and free the folder for the next window."""
        if self._timer.isActive():
            self._timer.stop()
            self._write_now()
            self._lock.unlock()

    # The rule

    def _keep_before(self, arriving: Step, again: Callable[[], None]) -> bool:
        """Open, paste, Generate, Clear, lessons, other columns, Undo and Redo all pass here.

        What Redo could bring back was left by Undo, so a dropped redo branch is kept already.
        """
        workspace = self._workspace
        work, origin = workspace.project, workspace.origin
        self._aside = [each for each in self._aside if each.document() and each.origin()]
        same_work = arriving.origin is origin
        if _is_own(work.document, origin) and not (
            same_work and lives_on(work.document, [arriving.document, *self._on_disk(origin)])
        ):
            self._settle()
            try:
                self._aside.append(self._set_aside(work, origin))
            except InputError as error:
                self._warn(error)
                if not (same_work or self._insisting):
                    self._ask(again)
                    return False
                if all(each.document is not work.document for each, _ in self._unkept):
                    self._unkept.append((work, origin))
            self._untouched = None
        self._returned = self._asides_within(arriving)
        self._unkept = [each for each in self._unkept if each[0].document is not arriving.document]
        return True

    def _set_aside(self, work: Project, origin: Origin) -> _Aside:
        """The folder is named after the work, so that the same work is never listed twice."""
        snapshot = replace(Snapshot.of(work, True, origin.path, origin.stamp), replaced=True)
        journal = Journal(_folder() / (_ASIDE + snapshot.fingerprint))
        try:
            journal.keep(work, snapshot)
        finally:
            if journal.time is None:
                journal.discard()
        leftover = Leftover(journal, snapshot, journal.time or 0.0)
        return _Aside(ref(work.document), ref(origin), leftover)

    def _on_disk(self, origin: Origin) -> list[Document]:
        """Versions of a piece of work that could be opened again."""
        asides = [each for each in self._aside if each.origin() is origin][-_COMPARED:]
        versions = [each.document() for each in asides if each.leftover.journal.time]
        return [each for each in (_saved(origin), *versions) if each]

    def _asides_within(self, step: Step) -> list[_Aside]:
        asides = [each for each in self._aside if each.origin() is step.origin]
        return [
            each
            for age, each in enumerate(reversed(asides))
            if (document := each.document()) is step.document
            or (age < _COMPARED and document and lives_on(document, [step.document]))
        ]

    def _take_back(self) -> None:
        """Work that is on screen again leaves Open recent, once this window's folder holds it."""
        returned, self._returned = self._returned, []
        if returned and self._write_now():
            self._aside = [each for each in self._aside if all(each is not r for r in returned)]
            for each in returned:
                each.leftover.discard()

    def _ask(self, again: Callable[[], None]) -> None:
        def insist() -> None:
            self._insisting = True
            try:
                again()
            finally:
                self._insisting = False

        self._workspace.ask(
            Message("Your work stays on screen, since it could not be kept. Save it first."),
            [(Message("Replace it anyway"), insist)],
        )

    # The window's own folder

    def _settle(self) -> None:
        """Let a write that is under way end, and ignore its outcome."""
        self._runner.wait()
        self._runner.cancel()

    def _write_now(self) -> bool:
        self._settle()
        try:
            self._record(self._writer()())
        except InputError as error:
            self._warn(error)
            return False
        return True

    def _keep_soon(self) -> None:
        if self._runner.busy:
            return
        if self._kept and not self._tidied:
            self._tidied = True
            self._runner.submit(_tidy, lambda _: None)
        else:
            self._runner.submit(self._writer(), self._record)

    def _writer(self) -> Callable[[], list[_Aside]]:
        """A job for any thread, which writes all that is not on disk yet."""
        work, origin = self._workspace.project, replace(self._workspace.origin)
        unkept, journal = [*self._unkept], self._journal
        if work.document is not self._untouched or origin.path:
            self._untouched = None

        def write() -> list[_Aside]:
            asides = [self._set_aside(*each) for each in unkept]
            state = work, _is_own(work.document, origin), origin.path, origin.stamp
            if self._untouched is None and (state != self._kept or journal.time is None):
                if journal.time is None:  # It is new, or was removed.
                    self._lock.unlock()
                    journal.create()
                    self._lock.tryLock(0)
                journal.keep(work, Snapshot.of(*state))
                self._kept = state
            return asides

        return write

    def _record(self, asides: list[_Aside]) -> None:
        self._aside += asides
        written = {id(each.document()) for each in asides}
        self._unkept = [each for each in self._unkept if id(each[0].document) not in written]
        if not self._unkept:
            self._workspace.warn(None)

    def _warn(self, error: InputError) -> None:
        workspace = self._workspace
        self._unkept = [each for each in self._unkept if _is_own(each[0].document, each[1])]
        at_risk = self._unkept or _is_own(workspace.document, workspace.origin)
        warning = Message("Your unsaved work is not being kept. {reason}", reason=error.message)
        workspace.warn(warning if at_risk else None)
