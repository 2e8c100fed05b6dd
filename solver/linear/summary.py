"""Keeps a data set's sums, and follows an edit by adding and taking away the points that changed."""

from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace

from solver.data.dataset import Dataset, Patch
from solver.linear.basis import Basis
from solver.linear.sums.exact import EXACT_BLOCK
from solver.linear.sums.values import Effort, Sums, System
from solver.numerics.cache import Memo
from solver.numerics.precision import EXACT, precision

EXACT_LIMIT = 5000  # Up to this many points, sums are always exact.
_SAFE_SIZES = 1e-60, 1e60  # Beyond these, float64 sums of products may overflow or underflow.


@dataclass(frozen=True)
class _Kept:
    patch: Patch
    basis: Basis
    sums: Sums


@dataclass(frozen=True)
class Summary:
    """The sums of one data set over one basis, at some effort."""

    data: Dataset
    basis: Basis
    effort: Effort
    sums: Sums

    def system(self, bits: int) -> System:
        return self.data.store.memo.get(
            ("system", self.basis, bits), lambda: self.basis.system(self.sums, bits), self.sums
        )

    def improved(self) -> "Summary":
        return summarise(self.data, self.basis, Effort(self.effort + 1))


def summarise(data: Dataset, basis: Basis, least: Effort | None = None) -> Summary:
    """The most exact sums at hand; a pass over the points only if there are none."""
    if least is None:
        least = Effort.EXACT if len(data) <= EXACT_LIMIT else Effort.FAST
    if least is not Effort.EXACT:
        least = max(least, basis.least_effort(data) if _float_safe(data) else Effort.EXACT)
    kept: _Kept | None = None
    for effort in reversed(list(Effort)[least:]):
        kept = data.store.sums.peek((basis.family, effort))
        if kept and kept.basis.size >= basis.size:
            if kept.patch is not data.patch:
                kept = _followed(kept, data)
            break
    else:
        wider = basis.with_room(kept.basis if kept else None)
        kept = _Kept(data.patch, wider, _summed(data, wider, effort))
    data.store.sums.put((basis.family, effort), kept)
    return Summary(data, basis, effort, kept.sums)


def with_sums(data: Dataset, sums: dict[Basis, Sums]) -> Dataset:
    """The same points with a memory of their own, in which these sums count as exact."""
    store = copy(data.store)
    store.memo, store.sums = Memo(96), Memo(len(sums) + 1)
    for basis, each in sums.items():
        store.sums.put((basis.family, Effort.EXACT), _Kept(data.patch, basis, each))
    return Dataset.over(store, data.patch)


def _summed(data: Dataset, basis: Basis, effort: Effort) -> Sums:
    if effort is not Effort.EXACT:
        with suppress(OverflowError):
            return basis.rounded_sums(data, effort)
    table = basis.empty_sums()
    for points in data.blocks(EXACT_BLOCK):
        more = basis.exact_sums(points)
        with precision(EXACT):
            table = table + more
    return Sums(table)


def _followed(kept: _Kept, data: Dataset) -> _Kept:
    table = kept.sums.table
    for sign, points in zip((-1, 1), data.changes_since(kept.patch), strict=True):
        if len(points.x):
            change = kept.basis.exact_sums(points)
            with precision(EXACT):
                table = table + change * sign
    return _Kept(data.patch, kept.basis, replace(kept.sums, table=table))


def _float_safe(data: Dataset) -> bool:
    (x_low, x_high), (t_low, t_high) = data.x_span, data.t_span
    sizes = [x_high - x_low, max(-t_low, t_high), *data.store.sigma_span]
    sizes += [point.sigma for point in data.patch.values()] if data.has_sigma else []
    return len(data) > 0 and all(
        size == 0 or _SAFE_SIZES[0] < size < _SAFE_SIZES[1] for size in sizes
    )
