"""A curve's equation with as few digits as leave it the same curve."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from solver.data.dataset import Dataset
from solver.expression import Expression, Operation, evaluate, rewritten
from solver.formatting import rounded
from solver.numerics.arrays import Floats
from solver.syntax import Syntax

LEAST_DIGITS = 4
# Where a shown equation is tried. These crowd at the ends, where rounding moves a curve most.
_PLACES = (1 - np.cos(np.linspace(0, np.pi, 129))) / 2


@dataclass(frozen=True)
class Equation:
    """In pieces, between which a line may break."""

    terms: tuple[str, ...]
    where: tuple[str, ...] = ()  # What u is, in the centred form.

    def __str__(self) -> str:
        return " ".join(self.terms + self.where)


def rounded_equation(expression: Expression, data: Dataset, sd: float | None) -> Equation | None:
    """With each number rounded; None where no number of digits keeps within `tolerance`."""
    x = places(data)
    exact = evaluate(expression, x)

    def to(digits: int) -> Expression:
        return rewritten(
            expression, lambda node: node if isinstance(node, Operation) else rounded(node, digits)
        )

    digits = fewest_digits(
        lambda digits: (evaluate(to(digits), x) - exact)[np.isfinite(exact)], tolerance(data, sd)
    )
    if digits is None:
        return None
    parts = (part.replace("-", "−").replace("*", "·") for part in Syntax({}).summands(to(digits)))
    return Equation(("y", "=", *map(unbroken, parts)))


def places(data: Dataset) -> Floats:
    low, high = data.x_span
    return np.concatenate([low * (1 - _PLACES) + high * _PLACES, data.sample(64).x])


def tolerance(data: Dataset, sd: float | None) -> float:
    """A tenth of the residual sd, less a margin for the x between those that are tried."""
    low, high = data.t_span
    wanted = 0.09 * sd if sd else 1e-4 * high - 1e-4 * low  # Without an sd, below a pixel.
    if len(data) == 1:
        wanted = max(wanted, 1e-3 * abs(high))  # A lone point has no spread to go by.
    return max(wanted, 1e-14 * max(-low, high))


def fewest_digits(errors: Callable[[int], Floats], allowed: float) -> int | None:
    with np.errstate(all="ignore"):
        tried = range(LEAST_DIGITS, 18 if allowed >= 0 else 0)
        return next((k for k in tried if np.abs(errors(k)).max(initial=0.0) <= allowed), None)


def unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")
