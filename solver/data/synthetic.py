"""Noisy samples of a known curve (PRML appendix A)."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.expression import evaluate
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Span
from solver.parsing import parse
from solver.progress import steps

MAX_COUNT = 10_000_000
TEST_COUNT = 1000
_BLOCK = 65536


@dataclass(frozen=True)
class Sampler:
    """t = formula(x) + N(0, noise²), for `count` values of x that are even or random in `span`."""

    formula: str = "sin(2*pi*x)"
    span: Span = (0.0, 1.0)
    count: int = 10
    noise: float = 0.3
    seed: int = 0
    even: bool = True

    def __post_init__(self) -> None:
        _parsed(self.formula)
        low, high = self.span
        if not (0 <= self.count <= MAX_COUNT and self.seed >= 0):
            raise InputError(
                Message("N must be from 0 to {most:,}, and the seed zero or more.", most=MAX_COUNT)
            )
        if not (0 <= self.noise < math.inf and 0 < high - low < math.inf):
            raise InputError(
                Message("The noise must be zero or more, and the range of x must rise.")
            )

    def truth(self, x: Floats) -> Floats:
        return evaluate(_parsed(self.formula), x)

    def dataset(self, stream: int = 0) -> Dataset:
        """Each stream is an independent sample. With random x, a larger count keeps the first points."""
        return Dataset(*self._draw(self.count, self.even, [self.seed, 0, stream])[:2])

    def test_points(self) -> Points:
        """Fresh points at random x, for the test error."""
        return _test_points(self)

    def _draw(self, count: int, even: bool, key: list[int]) -> Points:
        places, noise = (np.random.default_rng([*key, use]) for use in range(2))
        (low, high), x, t = self.span, np.empty(count), np.empty(count)
        for start in steps(range(0, count, _BLOCK)):
            rows = np.arange(start, min(start + _BLOCK, count))
            shares = rows / max(1, count - 1) if even else places.random(len(rows))
            x[start : start + _BLOCK] = xs = low + (high - low) * shares
            t[start : start + _BLOCK] = ts = self.truth(xs) + self.noise * noise.standard_normal(
                len(rows)
            )
            if not np.isfinite(ts).all():
                place = xs[np.isfinite(ts).argmin()]
                raise InputError(
                    Message("{formula} is undefined at x = {x:g}.", formula=self.formula, x=place)
                )
        x.flags.writeable = t.flags.writeable = False
        return Points(x, t, None)


_parsed = lru_cache(maxsize=16)(parse)


@lru_cache(maxsize=8)
def _test_points(sampler: Sampler) -> Points:
    return sampler._draw(TEST_COUNT, False, [sampler.seed, 1, 0])
