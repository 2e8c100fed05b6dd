"""Where outputs go. None may take the place of the data, or of another output."""

import os
import stat
import sys
from collections.abc import Hashable, Iterable
from pathlib import Path

from app.core.document import Document
from solver.messages import InputError, Message

File = Path | int
"""A path, or the descriptor of a standard stream, which may be redirected to a file."""


def report_paths(path: Path) -> tuple[Path, Path]:
    """The PDF and the HTML page of a report."""
    if path.name in ("", ".."):
        raise InputError(Message("“{path}” is a folder. Give the report a name.", path=path))
    stem = path.stem if path.suffix.lower() in (".pdf", ".html") else path.name
    return path.with_name(stem + ".pdf"), path.with_name(stem + ".html")


def check_outputs(outputs: Iterable[File], document: Document, *inputs: File) -> None:
    """Raises InputError if an output is the document's data file, an input or another output."""
    sources = [each.source for each in document.series if each.source]
    paths = (path for each in sources for path in each.paths)
    inputs = (*inputs, *map(Path, filter(None, paths)))
    read, written = set(map(_identity, inputs)), set()
    for output in outputs:
        if (identity := _identity(output)) is None:
            continue
        name = output if isinstance(output, Path) else "stdout"
        if identity in read:
            raise InputError(
                Message(
                    "{path} holds the data, which would be lost. Choose another name.", path=name
                )
            )
        if identity in written:
            raise InputError(
                Message("Two outputs would go to {path}. Choose another name for one.", path=name)
            )
        written.add(identity)


def _identity(file: File) -> Hashable:
    """Equal for all the names of one file, links included. None for a pipe or a device."""
    try:
        found = os.stat(file)  # noqa: PTH116
    except ValueError:  # A damaged project may name a path that no file can have.
        return None
    except OSError:
        if isinstance(file, int):
            return None
        name = os.path.realpath(file)
        if os.path.exists(name):  # noqa: PTH110 (never raises)
            return _identity(Path(name))  # By way of a folder that is yet to be made.
        return name if sys.platform == "linux" else name.casefold()
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None
