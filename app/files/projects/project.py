"""The .curvewise file: a zip archive of one JSON description and the raw columns."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from app.files.atomic import replacing
from app.files.projects.codecs import WHOLE
from app.files.projects.schema import (
    DESCRIPTION,
    VERSION,
    Description,
    Project,
    SeriesDescription,
    read_description,
)
from solver import Dataset
from solver.data.columns import State
from solver.messages import InputError, Message
from solver.progress import steps

SUFFIX = ".curvewise"
MAX_ROWS = 100_000_000
_DESCRIPTION = "project.json"
_MAX_DESCRIPTION = 1 << 27
_MAX_EXPANSION = 16  # We store columns unpacked; this leaves room for a user's zip tool.
_COLUMNS = {"x": "<f8", "t": "<f8", "sigma": "<f8", "state": "u1"}
DAMAGE = (
    *(ValueError, TypeError, KeyError, OverflowError, RecursionError, EOFError),
    *(zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError),
)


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
    description, written = Description.of(project), []
    pairs = [*zip(description.series, project.document.series, strict=True)]
    with replacing(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        for index, (series, own) in enumerate(steps(pairs)):
            dropped = 0 if keep_removed else own.data.count_of(State.REMOVED)
            if source := series.source:
                # A project gets passed around without its author's folders.
                # Dropping rows renumbers them.
                runs = () if dropped else source.line_runs
                source = replace(source, path=None, more_paths=(), line_runs=runs)
            written.append(replace(series, rows=series.rows - dropped, source=source))
            for name in steps(_column_names(series)):
                with archive.open(_member(index, name), "w", force_zip64=True) as member:
                    member.writelines(_column_bytes(own.data, name, bool(dropped)))
        settings = DESCRIPTION.write(replace(description, series=tuple(written)))
        file = {"format": "curvewise", "version": VERSION, "settings": settings}
        if len(text := json.dumps(file, indent=1)) > _MAX_DESCRIPTION:  # It could not be opened.
            raise InputError(Message("This is too much for one project. Choose fewer series."))
        archive.writestr(_DESCRIPTION, text)


def _column_bytes(data: Dataset, name: str, dropping: bool) -> Iterator[bytes]:
    for _, columns in data.chunks():
        if dropping:
            columns = columns.at(~columns.having(State.REMOVED))
        values = columns.state if name == "state" else getattr(columns.points, name)
        values = np.zeros(len(columns.points.x)) if values is None else values
        yield values.astype(_COLUMNS[name], copy=False).tobytes()


def _member(index: int, column: str) -> str:
    """x for the first series, 2/x for the second."""
    return f"{index + 1}/{column}" if index else column


def _column_names(series: SeriesDescription) -> list[str]:
    return [name for name in _COLUMNS if name != "sigma" or series.has_sigma]


def load(path: Path) -> Project:
    try:
        with zipfile.ZipFile(path) as archive:
            with archive.open(_DESCRIPTION) as member:
                description = json.loads(member.read(_MAX_DESCRIPTION))
            if description["format"] != "curvewise":
                raise ValueError("another format")
            if WHOLE.read(description["version"]) <= VERSION:
                return _read(archive, read_description(description), path.stat().st_size)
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


def _read(archive: zipfile.ZipFile, description: Description, file_size: int) -> Project:
    counts = [series.rows for series in description.series]
    if min(counts) < 0 or sum(counts) > min(MAX_ROWS, 1_000_000 + file_size * _MAX_EXPANSION // 17):
        raise ValueError("more rows than the file can hold")
    numbered = steps([*enumerate(description.series)])
    return description.with_data([_read_points(archive, *each) for each in numbered])


def _read_points(archive: zipfile.ZipFile, index: int, series: SeriesDescription) -> Dataset:
    columns = {}
    for name in steps(_column_names(series)):
        values = columns[name] = np.empty(series.rows, _COLUMNS[name])
        if archive.getinfo(_member(index, name)).file_size != values.nbytes:
            raise ValueError(f"the column {name} has the wrong length")
        with archive.open(_member(index, name)) as member:
            for start in steps(range(0, series.rows, 1 << 17)):
                part = values[start : start + (1 << 17)]
                part[:] = np.frombuffer(member.read(part.nbytes), values.dtype, len(part))
        values.flags.writeable = False
    if columns["state"].max(initial=0) > max(State):
        raise ValueError("an unknown state")
    return Dataset(**columns)
