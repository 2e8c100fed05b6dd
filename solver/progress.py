"""Lets a caller follow long work and stop it, without passing a callback through every layer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")
Watcher = Callable[[float], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
_share: ContextVar[tuple[float, float]] = ContextVar("share", default=(0.0, 1.0))
_hurried: ContextVar[bool] = ContextVar("hurried", default=False)


class Cancelled(Exception):
    """Raised by a watcher to abandon the work."""


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Call `watcher` with the fraction done between short blocks of this thread's work."""
    watcher_token, share_token = _watcher.set(watcher), _share.set((0.0, 1.0))
    try:
        yield
    finally:
        _watcher.reset(watcher_token)
        _share.reset(share_token)


@contextmanager
def hurrying() -> Iterator[None]:
    """For an attempt that must end within a frame, and is otherwise made again at leisure."""
    token = _hurried.set(True)
    try:
        yield
    finally:
        _hurried.reset(token)


def before_long_step() -> None:
    """Give up a hurried attempt ahead of a step that could not be stopped in time."""
    if _hurried.get():
        raise Cancelled


def report(fraction: float) -> None:
    if watcher := _watcher.get():
        start, width = _share.get()
        watcher(start + width * fraction)


def steps(items: Sequence[Item]) -> Iterator[Item]:
    """Yield each item as an equal share of the work; reports made meanwhile fill that share."""
    start, width = outer = _share.get()
    for index, item in enumerate(items):
        _share.set((start + width * index / len(items), width / len(items)))
        report(0.0)
        yield item
    _share.set(outer)
