"""Runs work beside the window: one job at a time, and only the newest one waits its turn."""

import gc
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from solver.messages import InputError
from solver.progress import Cancelled, hurrying, watching

Result = TypeVar("Result")

# An outdated job may finish within this time, so that a drag shows steps on the way.
_PATIENCE = 0.2
_FRAME = 0.012
_PAUSE = 0.06  # Changes this close together are one gesture, and lengthy work waits for its end.
# Threads are reused, since flint never frees the caches of one that ends.
_threads = ThreadPoolExecutor(max_workers=32)


@cache
def _collect_garbage_here() -> QTimer:
    """From now on only this thread frees cycles. A worker that frees a Qt object can deadlock."""
    gc.disable()
    timer = QTimer(interval=50)
    timer.timeout.connect(_collect_what_is_due)
    timer.start()
    return timer


def _collect_what_is_due() -> None:
    counts, thresholds = gc.get_count(), gc.get_threshold()
    for generation in range(3):
        if counts[generation] <= thresholds[generation]:
            return
        gc.collect(generation)


@dataclass(eq=False)
class _Job:
    number: int
    work: Callable[[], Any]
    deliver: Callable[[Any], None]
    cancelled: bool = False


class Runner(QObject):
    """Work that ends within `budget` seconds is done at once, without the thread.

    A `patient` runner steps aside while the window draws, since they share the interpreter lock.
    If it has no budget, nothing on screen waits for it, and it sits out a whole gesture.
    A `quiet` one does housekeeping, which the user is not shown and cannot cancel.
    """

    busy_changed = Signal()
    refused = Signal(object)  # An InputError that the work raised.
    _ended = Signal(object, object, object)

    _working: ClassVar[set["Runner"]] = set()
    _last_change: ClassVar[float] = 0.0
    _in_gesture: ClassVar[bool] = False
    _painted: ClassVar[bool] = False  # Whether the last change is known to be on screen.

    def __init__(
        self, parent: QObject, budget: float = 0.0, *, patient: bool = False, quiet: bool = False
    ) -> None:
        super().__init__(parent)
        _collect_garbage_here()
        self.quiet = quiet
        self.fraction = 0.0
        self.busy_since: float | None = None
        self._budget, self._patient = budget, patient
        self._newest = self._delivered = 0
        self._cost = 0.0  # Seconds that the last job took.
        self._on_idle: list[Callable[[], None]] = []
        self._running: _Job | None = None
        self._waiting: _Job | None = None
        self._outcome: Future[None] | None = None
        self._after_frame = QTimer(self, singleShot=True)  # Qt paints before it runs timers.
        self._after_frame.timeout.connect(self._note_painted)
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self.busy_since is not None

    @property
    def awaited(self) -> bool:
        return self.busy and bool(self._on_idle)

    @classmethod
    def make_way(cls) -> None:
        now = time.perf_counter()
        cls._last_change, cls._in_gesture = now, now < cls._last_change + _PAUSE
        cls._painted = False

    def _note_painted(self) -> None:
        Runner._painted = True

    @classmethod
    def working(cls) -> list["Runner"]:
        return [runner for runner in cls._working if runner.busy]

    @classmethod
    def stop_all(cls, under: QObject) -> None:
        """Before `under` is destroyed: a job must not outlive the objects that it signals."""
        for runner in under.findChildren(Runner):
            runner.stop()

    def submit(
        self,
        work: Callable[[], Result],
        deliver: Callable[[Result], None],
        *,
        quick: bool | None = None,
    ) -> None:
        """`quick` says whether to try it at once; by default, if the last job was quick."""
        self._newest += 1
        job = _Job(self._newest, work, deliver)
        if quick is None:  # A failed try is wasted, so what can follow the frame needs a margin.
            quick = self._cost <= self._budget / (2 if self._patient else 1)
        if self._budget and quick and self._finished_at_once(job):
            return
        if self._patient:
            self._after_frame.start()
        self._waiting = job
        self._set_busy(True)
        self._start_next()

    def when_idle(self, act: Callable[[], None]) -> None:
        """Act once the newest result is delivered."""
        if self.busy:
            self._on_idle.append(act)
        else:
            act()

    def cancel(self) -> None:
        self._on_idle.clear()
        self._drop_jobs()

    def _drop_jobs(self) -> None:
        self._waiting = None
        if self._running:
            self._running.cancelled = True
        self._set_busy(False)

    def stop(self) -> None:
        """Cancel, and wait until the job has ended."""
        self.cancel()
        self.wait()

    def wait(self) -> None:
        if self._outcome:
            self._outcome.result()
        self._working.discard(self)

    def _finished_at_once(self, job: _Job) -> bool:
        deadline = time.perf_counter() + self._budget

        def watch(fraction: float) -> None:
            if time.perf_counter() > deadline:
                raise Cancelled

        with hurrying():
            result, error = self._attempt(job, watch)
        if isinstance(error, Cancelled):
            return False
        self._cost = time.perf_counter() - deadline  # One slight overrun is forgiven.
        self._drop_jobs()
        self._deliver(job, result, error)
        return True

    def _start_next(self) -> None:
        if self._waiting and not self._running:
            self._running, self._waiting, self.fraction = self._waiting, None, 0.0
            self._working.add(self)
            self._outcome = _threads.submit(self._run, self._running)

    def _run(self, job: _Job) -> None:
        started, used = time.perf_counter(), time.thread_time()

        def watch(fraction: float) -> None:
            self.fraction = fraction
            while True:
                now, spent = time.perf_counter(), time.thread_time() - used
                if job.cancelled or (job.number < self._newest and now > started + _PATIENCE):
                    raise Cancelled
                lengthy = not self._budget or max(spent, self._cost) > 2 * _FRAME
                waits = Runner._in_gesture and lengthy
                pause = Runner._last_change + (_PAUSE if waits else _FRAME) - now
                if not self._patient or pause <= 0 or (Runner._painted and not waits):
                    return
                time.sleep(pause if waits else min(pause, 0.001))

        result, error = self._attempt(job, watch)
        spent = time.thread_time() - used
        self._cost = max(spent, self._cost) if isinstance(error, Cancelled) else spent
        self._ended.emit(job, [result], error)

    @staticmethod
    def _attempt(job: _Job, watch: Callable[[float], None]) -> tuple[Any, Exception | None]:
        try:
            with watching(watch):
                watch(0.0)
                return job.work(), None
        except Cancelled:
            return None, Cancelled()
        except Exception as error:
            return None, error

    def _end(self, job: _Job, result: list[Any], error: Exception | None) -> None:
        self._running = None
        self._working.discard(self)
        self._start_next()
        if not self._running:
            self._set_busy(False)
        if not job.cancelled and not isinstance(error, Cancelled) and job.number > self._delivered:
            self._deliver(job, result[0], error)

    def _deliver(self, job: _Job, result: Any, error: Exception | None) -> None:
        self._delivered = job.number
        if isinstance(error, InputError):
            self.refused.emit(error)
        elif error:
            sys.excepthook(type(error), error, error.__traceback__)
        else:
            job.deliver(result)
        while self._on_idle and not self.busy:
            self._on_idle.pop(0)()

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy_since = time.perf_counter() if busy else None
            self.busy_changed.emit()
