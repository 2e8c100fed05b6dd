"""A piece of work, kept in a folder of its own so that it outlives a quit, a crash or a kill.

The columns are written once; each later snapshot is a short list of edited rows and the settings.
"""

import hashlib
import json
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from weakref import WeakKeyDictionary

from app.core.document import OPENING_SAMPLE
from app.files.atomic import make_folder, write_bytes
from app.files.projects import project
from app.files.projects.codecs import (
    FLAG,
    NUMBER,
    TEXT,
    WHOLE,
    Codec,
    optional,
    record,
    row,
    sequence,
)
from app.files.projects.project import DAMAGE
from app.files.projects.schema import (
    DESCRIPTION,
    VERSION,
    Description,
    Project,
    View,
    read_description,
)
from solver import Dataset
from solver.data.columns import Point, State, Store, check_value
from solver.messages import InputError, Message
from solver.progress import steps

_Edits = tuple[tuple[int, float, float, float, int], ...]
_LATEST = "latest.json"
_BLOCK = 1 << 20
_digests: WeakKeyDictionary[Store, str] = WeakKeyDictionary()
_copies: WeakKeyDictionary[Store, list[Path]] = WeakKeyDictionary()  # Files known to be sound.


@dataclass(frozen=True)
class Snapshot:
    version: int
    columns: str  # The name of their file.
    edits: _Edits  # Of the first series.
    settings: Description
    unsaved: bool  # Whether it holds the user's own work.
    path: str | None  # Where Save writes,
    stamp: int | None  # and the state in which this work last saw that file.
    replaced: bool = False  # Whether other work took its place in the window.
    count: int | None = None  # Of the fitted points.
    later_edits: tuple[_Edits, ...] = ()  # Of each further series.

    @classmethod
    def of(cls, work: Project, unsaved: bool, path: Path | None, stamp: int | None) -> "Snapshot":
        points = [each.data for each in work.document.series]
        name, *more = (_digest(data.store) for data in points)
        if more:
            name = hashlib.sha256("".join([name, *more]).encode()).hexdigest()[:32]
        first, *later = (
            tuple((index, *point) for index, point in sorted(data.patch.items())) for data in points
        )
        return cls(
            VERSION,
            name + project.SUFFIX,
            first,
            Description.of(work),
            unsaved,
            str(path) if path else None,
            stamp,
            count=sum(map(len, points)),
            later_edits=tuple(later),
        )

    @property
    def fingerprint(self) -> str:
        """Equal for the same work, however it was viewed."""
        series = tuple(
            replace(each, fit=None, rows=0, has_sigma=False) for each in self.settings.series
        )
        settings = replace(
            self.settings, series=series, view=View(), sampler=OPENING_SAMPLE, locked=False, focus=0
        )
        edits = self.edits, *self.later_edits
        content = json.dumps([self.columns, edits, DESCRIPTION.write(settings), self.path])
        return hashlib.sha256(content.encode()).hexdigest()[:32]


_EDITS = sequence(row(WHOLE, NUMBER, NUMBER, NUMBER, WHOLE))
_SNAPSHOT = record(
    Snapshot,
    {
        "version": WHOLE,
        "columns": TEXT,
        "edits": _EDITS,
        "settings": Codec(lambda migrated: migrated, DESCRIPTION.write),
        "unsaved": FLAG,
        "path": optional(TEXT),
        "stamp": optional(WHOLE),
        "replaced": FLAG,
        "count": optional(WHOLE),
        "later_edits": sequence(_EDITS),
    },
)


class Journal:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def time(self) -> float | None:
        """When work was last kept here; None if there is none."""
        with suppress(OSError):
            return (self.folder / _LATEST).stat().st_mtime
        return None

    def create(self) -> None:
        make_folder(self.folder, mode=0o700)

    def keep(self, work: Project, snapshot: Snapshot) -> None:
        self.create()
        self._keep_columns(work, self.folder / snapshot.columns)
        self.write(snapshot)
        with suppress(OSError):
            for stale in [*self.folder.glob("*" + project.SUFFIX), *self.folder.glob(".*.part")]:
                if stale.name != snapshot.columns:
                    stale.unlink()

    def write(self, snapshot: Snapshot) -> None:
        write_bytes(self.folder / _LATEST, json.dumps(_SNAPSHOT.write(snapshot)).encode())

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def snapshot(self) -> Snapshot:
        try:
            file = json.loads((self.folder / _LATEST).read_bytes())
            snapshot: Snapshot = _SNAPSHOT.read(
                {**file, "version": VERSION, "settings": read_description(file)}
            )
            return snapshot
        except (*DAMAGE, OSError):
            raise self._unreadable() from None

    def recover(self) -> tuple[Project, Snapshot]:
        snapshot = self.snapshot()
        columns = self.folder / snapshot.columns
        stores = [each.data.store for each in project.load(columns).document.series]
        try:
            edits = zip(stores, (snapshot.edits, *snapshot.later_edits), strict=True)
            work = snapshot.settings.with_data([_edited(*each) for each in edits])
        except ValueError:
            raise self._unreadable() from None
        _copies[stores[0]] = [columns]
        for store in stores:
            _digest(store)  # Here, beside the window, since it passes over the points.
        return work, snapshot

    def _keep_columns(self, work: Project, path: Path) -> None:
        """Versions of the same points share one file, where the disk has hard links."""
        series = work.document.series
        store = series[0].data.store
        alike = (each for each in _copies.get(store, []) if each.name == path.name)
        copies = [each for each in alike if os.path.exists(each)]  # noqa: PTH110 (never raises)
        if path not in copies:
            try:
                path.hardlink_to(copies[0])
            except (IndexError, OSError):
                bare = [replace(each, data=Dataset.over(each.data.store, {})) for each in series]
                stored = work.document.with_series(bare, work.document.focus)
                project.save(replace(work, document=stored), path, keep_removed=True)
            _copies[store] = [*copies[:2], path]

    def _unreadable(self) -> InputError:
        return InputError(
            Message("The work kept in {folder} could not be read.", folder=self.folder)
        )


def _edited(store: Store, edits: _Edits) -> Dataset:
    patch = {}
    for index, x, t, sigma, state in edits:
        if not 0 <= index < store.size + len(edits):
            raise ValueError("an unknown row")
        check_value("σ", sigma, index + 1)
        patch[index] = Point(x, t, sigma, State(state))
    return Dataset.over(store, patch)


def _digest(store: Store) -> str:
    if store not in _digests:
        digest, (points, state) = hashlib.sha256(), store.columns
        for values in steps([each for each in (*points, state) if each is not None]):
            for start in steps(range(0, len(values), _BLOCK)):
                digest.update(values[start : start + _BLOCK].tobytes())
        _digests[store] = digest.hexdigest()[:32]
    return _digests[store]
