"""The `curvewise` command. Each branch imports only what it needs, so that it starts quickly."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path


def main(arguments: Sequence[str] | None = None) -> int:
    _use_one_blas_thread()
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return 130


def window() -> int:
    """`curvewise-gui [FILE]`. Windows gives it no console, so a bad FILE is the window's to report."""
    _use_one_blas_thread()
    from app.ui.shell import launch
    from solver.messages import InputError

    try:
        return launch.run(Path(sys.argv[1]) if sys.argv[1:] else None)
    except InputError as error:
        from app.cli.commands import report_failure

        return report_failure(error)


def _use_one_blas_thread() -> None:
    """Before NumPy loads. On cache-sized blocks more gain nothing, and wait for any busy core."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _run(words: list[str]) -> int:
    from solver.messages import InputError

    try:
        if not words or (len(words) == 1 and _is_file_to_open(words[0])):
            from app.ui.shell import launch

            return launch.run(Path(words[0]) if words else None)
        from app.cli.commands import run

        atexit.register(gc.freeze)  # Python's last search for garbage takes a tenth of a short run.
        return run(words)
    except (InputError, MemoryError, BrokenPipeError) as error:
        from app.cli.commands import report_failure

        return report_failure(error)


def _is_file_to_open(word: str) -> bool:
    try:
        return word not in ("fit", "suggest", "models", "install-launcher") and Path(word).is_file()
    except OSError:
        return False
