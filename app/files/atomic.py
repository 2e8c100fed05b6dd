"""Writing a file so that a full disk or a kill leaves the old one whole."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from solver.messages import InputError, Message


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes take the file's place only once all of them are on the disk."""
    partial = None
    try:
        if path.exists() and not path.is_file():  # A pipe or device must not become a file.
            with path.open("wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(13, os.strerror(13))
        partial = target.with_name(f".{uuid.uuid4().hex}.part")
        with partial.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        raise _not_written(path, error) from error
    finally:
        if partial:
            with suppress(OSError):
                partial.unlink()


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as stream:
        stream.write(content)


def make_folder(path: Path, mode: int = 0o777) -> None:
    """With any missing parents. It may be there already."""
    try:
        path.mkdir(mode=mode, parents=True, exist_ok=True)
    except OSError as error:
        raise _not_written(path, error) from error


def _not_written(path: Path, error: OSError) -> InputError:
    return InputError(
        Message("Could not write {path}: {reason}.", path=path, reason=error.strerror or error)
    )
