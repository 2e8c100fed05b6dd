"""The shown equation of a linear fit: in x where a few digits do, or else in a centred x."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from solver.data.dataset import Dataset
from solver.equation import LEAST_DIGITS, Equation, fewest_digits, places, tolerance, unbroken
from solver.formatting import exact, rounded, shown
from solver.forms import Series
from solver.linear.basis import Basis
from solver.numerics.arrays import Floats

_PLAIN_DIGITS = 6  # An equation that needs no more stays in x itself.
_BOOK_DIGITS = 12


def linear_equation(
    basis: Basis,
    values: Floats,
    used: Sequence[int],
    data: Dataset,
    sd: float | None,
    centred: Callable[[], Series],
) -> Equation | None:
    """`used` are the coefficients to write out."""
    names = basis.term_names
    if not len(data):
        return Equation(_terms(values, names, used, LEAST_DIGITS))
    x, allowed, found = places(data), tolerance(data, sd), []
    if digits := _digits_needed(values, basis.values(x), allowed):
        found.append(Equation(_terms(values, names, used, digits)))
    # On a range like the book's, x is as good a variable as u, and shows how large w grows.
    low, high = data.x_span
    like_the_book = max(-low, high) <= 2 and high - low >= 0.5
    most = _BOOK_DIGITS if like_the_book else _PLAIN_DIGITS
    if not (digits and digits <= most) and basis.powers:
        centre, scale, series = centred()
        values = np.array(series)
        powers = np.vander((x - centre) / scale, len(values), increasing=True).T
        if digits := _digits_needed(values, powers, allowed):
            *terms, last = _terms(
                values, [n.replace("x", "u") for n in names], range(len(values)), digits
            )
            shift = f"(x {'+' if centre < 0 else '−'} {exact(abs(centre))})" if centre else "x"
            where = unbroken(f"u = {shift}/{exact(scale)}".replace("-", "−"))
            found.append(Equation((*terms, last + ","), (where,)))
    return min(found, key=lambda each: len(str(each)), default=None)


def _digits_needed(values: Floats, functions: Floats, allowed: float) -> int | None:
    """The fewest with which Σ values × functions moves by no more than is allowed."""
    if not np.isfinite(values).all():
        return None
    with np.errstate(all="ignore"):
        functions = functions[:, np.isfinite(functions).all(axis=0)]
        # The values are themselves rounded, and so is the reader's arithmetic.
        room = allowed - 2.0**-51 * float((np.abs(values) @ np.abs(functions)).max(initial=0.0))
    return fewest_digits(
        lambda digits: ([rounded(value, digits) for value in values.tolist()] - values) @ functions,
        room,
    )


def _terms(values: Floats, names: list[str], used: Iterable[int], digits: int) -> tuple[str, ...]:
    first, *rest = (
        f"{'−' if values[j] < 0 else '+'} {shown(abs(values[j]), digits)} {names[j]}".strip()
        for j in used
    )
    first = first[0].strip("+") + first[2:]
    return "y", "=", *map(unbroken, [first, *rest])
