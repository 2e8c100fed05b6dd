"""The .curvewise file: a zip archive of one JSON description and the raw columns."""

import json
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np

from app.core.document import OPENING_SAMPLE, Document, Source
from app.core.model import Model
from app.files.atomic import replacing
from app.files.records import from_plain, to_plain
from solver import MAX_DEGREE, METHODS, Dataset
from solver.data.columns import State
from solver.data.synthetic import Sampler
from solver.messages import InputError, Message
from solver.numerics.arrays import Span
from solver.progress import steps

SUFFIX = ".curvewise"
VERSION = 1
MAX_ROWS = 100_000_000
_DESCRIPTION = "project.json"
_MAX_DESCRIPTION = 1 << 20
_MAX_EXPANSION = 16  # We store columns unpacked; this leaves room for a user's zip tool.
_COLUMNS = {"x": "<f8", "t": "<f8", "sigma": "<f8", "state": "u1"}
DAMAGE = (
    *(ValueError, TypeError, KeyError, OverflowError, RecursionError, EOFError),
    *(zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError),
)


@dataclass(frozen=True)
class View:
    """What was on screen. The spans hold data values, on a log axis too."""

    x: Span | None = None
    y: Span | None = None
    panel: str | None = None
    x_log: bool = False
    y_log: bool = False


@dataclass(frozen=True)
class Project:
    document: Document
    view: View


@dataclass(frozen=True)
class Settings:
    """All of a project but its points."""

    model: Model
    view: View
    source: Source | None = None
    sampler: Sampler = OPENING_SAMPLE
    truth: Sampler | None = None
    locked: bool = False
    lesson: str | None = None
    altered: bool = False

    def __post_init__(self) -> None:
        self.model.build_basis()
        for method in METHODS:  # The settings that are not in use are shown and carried over too.
            replace(self.model, method=method).build_method()
        if not 0 <= self.model.degree <= MAX_DEGREE:
            raise ValueError("an impossible degree")
        if self.source and self.source.origin is not None:
            date.fromisoformat(self.source.origin)
        if any(span and not 0 < span[1] - span[0] < np.inf for span in (self.view.x, self.view.y)):
            raise ValueError("an empty view")

    @classmethod
    def of(cls, project: Project) -> "Settings":
        parts = {name: value for name, value in vars(project.document).items() if name != "data"}
        return cls(view=project.view, **parts)

    def with_data(self, data: Dataset) -> Project:
        parts = {name: value for name, value in vars(self).items() if name != "view"}
        return Project(Document(data, **parts), self.view)


def is_project(path: Path) -> bool:
    """By its name or, since files get renamed, by what it holds."""
    if path.suffix.lower() == SUFFIX:
        return True
    with suppress(*DAMAGE, OSError):
        if path.is_file():  # Looking into a pipe would use it up.
            with zipfile.ZipFile(path) as archive:
                return _DESCRIPTION in archive.namelist()
    return False


def stamp(path: Path) -> int | None:
    """Changes whenever the file does; None if there is none."""
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None


def save(project: Project, path: Path, *, keep_removed: bool = False) -> None:
    data, settings = project.document.data, Settings.of(project)
    if settings.source:  # A project gets passed around; the folders of its author need not be.
        source = replace(settings.source, path=None)
        if data.count_of(State.REMOVED) and not keep_removed:  # The rows get new numbers.
            source = replace(source, line_runs=())
        settings = replace(settings, source=source)
    with replacing(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        rows = 0
        for name in steps([name for name in _COLUMNS if name != "sigma" or data.has_sigma]):
            with archive.open(name, "w", force_zip64=True) as member:
                rows = 0
                for _, columns in data.chunks():
                    if not keep_removed and columns.state is not None:
                        columns = columns.at(~columns.having(State.REMOVED))
                    rows += len(columns.points.x)
                    values = columns.state if name == "state" else getattr(columns.points, name)
                    values = np.zeros(len(columns.points.x)) if values is None else values
                    member.write(values.astype(_COLUMNS[name], copy=False).tobytes())
        description = {
            "format": "curvewise",
            "version": VERSION,
            "rows": rows,
            "has_sigma": data.has_sigma,
        }
        archive.writestr(
            _DESCRIPTION, json.dumps({**description, "settings": to_plain(settings)}, indent=1)
        )


def load(path: Path) -> Project:
    try:
        with zipfile.ZipFile(path) as archive:
            with archive.open(_DESCRIPTION) as member:
                description = json.loads(member.read(_MAX_DESCRIPTION))
            if description["format"] != "curvewise":
                raise ValueError("another format")
            if from_plain(int, description["version"]) <= VERSION:
                return _read(archive, description, path.stat().st_size)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise InputError(
            Message("Could not read {path}: {reason}.", path=path, reason=error.strerror)
        ) from None
    except (*DAMAGE, OSError) as error:
        raise InputError(
            Message(
                "{name} is damaged, or is not a Curvewise project ({detail}).",
                name=path.name,
                detail=str(error)[:120],
            )
        ) from None
    raise InputError(
        Message(
            "{name} was saved by a newer Curvewise (format {version}). Update Curvewise to open it.",
            name=path.name,
            version=description["version"],
        )
    )


def _read(archive: zipfile.ZipFile, description: Any, file_size: int) -> Project:
    settings, rows = (
        from_plain(Settings, description["settings"]),
        from_plain(int, description["rows"]),
    )
    if not 0 <= rows <= min(MAX_ROWS, 1_000_000 + file_size * _MAX_EXPANSION // 17):
        raise ValueError("more rows than the file can hold")
    columns = {}
    for name in steps([name for name in _COLUMNS if name != "sigma" or description["has_sigma"]]):
        values = columns[name] = np.empty(rows, _COLUMNS[name])
        if archive.getinfo(name).file_size != values.nbytes:
            raise ValueError(f"the column {name} has the wrong length")
        with archive.open(name) as member:
            for start in steps(range(0, rows, 1 << 17)):
                part = values[start : start + (1 << 17)]
                part[:] = np.frombuffer(member.read(part.nbytes), values.dtype, len(part))
        values.flags.writeable = False
    if columns["state"].max(initial=0) > max(State):
        raise ValueError("an unknown state")
    return settings.with_data(Dataset(**columns))
