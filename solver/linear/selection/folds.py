"""Ten-fold validation from the sums of each fold, for data too large to leave out point by point."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial, reduce
from operator import add

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import Store
from solver.data.dataset import Dataset
from solver.linear.problem import Problem
from solver.linear.summary import EXACT_LIMIT, summarise
from solver.linear.sums.values import Effort, System
from solver.numerics.arrays import Floats, Rows
from solver.numerics.precision import precision
from solver.progress import steps

FOLDS = 10


def uses_folds(data: Dataset) -> bool:
    return len(data) > EXACT_LIMIT


def _turn(groups: Rows) -> Rows:
    """Each ten rows go one to a fold, turned without a period, since data often has one."""
    return (groups * 0.6180339887498949 % 1.0 * FOLDS).astype(np.int64)


def fold_of(rows: Rows) -> Rows:
    return (rows + _turn(rows // FOLDS)) % FOLDS


def split(data: Dataset) -> list[Dataset]:
    def divide_store() -> list[Store]:
        groups = np.arange(-(-data.store.size // FOLDS), dtype=np.int64)
        turn, stores = _turn(groups), []
        for fold in steps(range(FOLDS)):
            rows = groups * FOLDS + (fold - turn) % FOLDS
            stores.append(Store(data.store.columns.at(rows[rows < data.store.size])))
        return stores

    def divide() -> list[Dataset]:
        if len(data) < data.size and not uses_folds(data):
            return split(Dataset(*data.points))  # Among few, rows left out would unbalance folds.
        stores = data.store.sums.get("folds", divide_store)
        folds = fold_of(np.array(list(data.patch), dtype=np.int64)).tolist()
        edits = list(zip(data.patch.items(), folds, strict=True))
        return [
            Dataset.over(store, {row // FOLDS: point for (row, point), k in edits if k == fold})
            for fold, store in enumerate(stores)
        ]

    return data.memo("fold sets", divide)


class Validation:
    """Candidates trained on nine folds and scored on the tenth, each fold in turn."""

    def __init__(self, problem: Problem) -> None:
        self._folds: list[Problem] = []
        for fold in steps([fold for fold in split(problem.data) if len(fold)]):
            least = Effort.FAST if len(fold) > 256 else Effort.EXACT
            part = replace(problem, summary=summarise(fold, problem.basis, least))
            self._folds.append(part.solved(rough=True)[0] if part.summary.sums.rounding else part)
        self._trainings: dict[int, list[System]] = {}

    def _training(self, fold: int, bits: int) -> System:
        if bits not in self._trainings:
            parts = [part.summary.system(bits) for part in self._folds]
            with precision(bits):
                whole = reduce(add, parts)
                # A trace of the whole keeps a training set solvable where it lacks some x entirely.
                trace = System(whole.gram * arb((1, -600)), whole.cross * 0, arb(0), arb(0), arb(0))
                self._trainings[bits] = [
                    reduce(add, parts[:k] + parts[k + 1 :], trace) for k in range(len(parts))
                ]
        return self._trainings[bits][fold]

    @property
    def trainings(self) -> list[Callable[[int], System]]:
        """For each fold, the system of all the others at any precision."""
        return [partial(self._training, fold) for fold in range(len(self._folds))]

    def errors(self, trained: Iterable[tuple[arb_mat, int]]) -> Floats:
        """The held-out RMS of each candidate, from a column of weights each for every training."""
        totals = []
        for part, (weights, bits) in zip(steps(self._folds), trained, strict=True):
            system = part.summary.system(bits)
            with precision(bits):
                totals.append([*system.sse(weights), system.weight])
        with precision(64):
            *sses, weight = (sum(each, arb(0)) for each in zip(*totals, strict=True))
            return np.array([float(abs(sse / weight).mid().sqrt()) for sse in sses])
