"""Undo and redo. A step is a whole document; steps share their columns."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from app.core.document import Document
from app.files.projects.schema import View
from solver.data.columns import Store

MAX_STEPS = 2000
MAX_ROWS = 100_000_000  # Summed over the different data sets that the steps hold.


@dataclass(eq=False)
class Origin:
    """One opening of a file, or one paste, sample or lesson. All steps made from it share it."""

    saved: Document | None = None  # The document that opening the file gives.
    path: Path | None = None  # The project that Save writes,
    stamp: int | None = None  # and the state in which this work last saw that file.


@dataclass(frozen=True)
class Step:
    document: Document
    origin: Origin = field(default_factory=Origin)
    view: View | None = None  # Set on both sides of a change of data, to put the view back.


class History:
    def __init__(self, first: Step) -> None:
        self.present = first
        self.past: list[Step] = []
        self.future: list[Step] = []

    def push(self, step: Step, view_left: View | None) -> None:
        """`view_left` is given when the step replaces the data."""
        outgrown = _stores(step) != _stores(self.present)
        self.past.append(replace(self.present, view=view_left))
        self._enter(step)
        self.future.clear()
        del self.past[:-MAX_STEPS]
        if outgrown:
            self._drop_beyond_memory()

    def travel(self, backwards: bool, view_left: View) -> None:
        source, target = (self.past, self.future) if backwards else (self.future, self.past)
        step = source.pop()
        target.append(replace(self.present, view=view_left if step.view else None))
        self._enter(step)

    def versions(self) -> list[Document]:
        """The present document and the earlier ones of its origin, newest first."""
        steps = [self.present, *reversed(self.past)]
        return [step.document for step in steps if step.origin is self.present.origin]

    def _enter(self, step: Step) -> None:
        for store in _stores(self.present) - _stores(step):
            store.forget()
        self.present = step

    def _drop_beyond_memory(self) -> None:
        rows: dict[int, int] = {}
        for age, step in enumerate(reversed(self.past)):
            columns = (store.columns.points.x for store in _stores(step))
            if new := {id(x): len(x) for x in columns if id(x) not in rows}:
                rows |= new
                if age and sum(rows.values()) > MAX_ROWS:
                    del self.past[:-age]
                    return


def _stores(step: Step) -> set[Store]:
    return {each.data.store for each in step.document.series}
