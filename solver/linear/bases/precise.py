"""Formulas in x to about 100 digits, for terms that differ from each other only beyond float64's 16."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np
from flint import arb, arb_mat

from solver.data.columns import span_of
from solver.data.dataset import BLOCK
from solver.expression import OPERATIONS, Expression, X, compute, evaluate
from solver.numerics.arrays import Floats
from solver.numerics.chebyshev import centre_and_scale, chebyshev_values, interpolation
from solver.numerics.precision import precision, to_floats

BITS = 384
_NODES = 24
_PROBES = 8  # Points at which an interpolant is checked against the formulas themselves.
_CLOSE = 4e-15  # What a float64 Chebyshev series reaches, as a share of its largest value.
_VANISHING = arb((1, -1100))
_SPECIAL: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "neg": operator.neg,
    "abs": abs,
    "sign": operator.methodcaller("sgn"),
    "log10": operator.methodcaller("log_base", 10),
}


@cache
def _operations() -> dict[str, Any]:
    """Each operation on arrays of balls. The rest have the name of their method in arb."""
    return {
        name: np.frompyfunc(
            _SPECIAL.get(name) or getattr(arb, name), getattr(operation, "nin", 1), 1
        )
        for name, operation in OPERATIONS.items()
    }


def _number(value: float) -> arb:
    return arb.pi() if value == math.pi else arb.const_e() if value == math.e else arb(value)


def precise_values(expressions: Sequence[Expression], x: Floats) -> arb_mat:
    """A row for each x. Where a ball says nothing, as at the edge of a domain, float64 decides."""
    return _at(expressions, [arb(value) for value in x.tolist()], x)


def _at(expressions: Sequence[Expression], balls: list[arb], x: Floats) -> arb_mat:
    variables = {X.name: np.array(balls, dtype=object)}
    entries: list[arb | float] = []
    for expression in expressions:
        with precision(BITS):
            values = np.broadcast_to(compute(expression, variables, _operations(), _number), len(x))
        entries += map(_settled, values.tolist(), evaluate(expression, x).tolist())
    return arb_mat(len(expressions), len(x), entries).transpose().mid()


def _settled(ball: arb, rough: float) -> arb | float:
    if not (math.isfinite(rough) and ball.is_finite()):
        return rough
    if not rough and ball.abs_upper() < _VANISHING:
        return 0.0
    if ball.rel_accuracy_bits() > 53:
        return ball
    return 0.0 if ball.rad() < 1e-60 and ball.contains(0) else rough


def precise_curves(
    expressions: Sequence[Expression], weights: arb_mat, x: Floats, floor: float = 0.0
) -> Floats:
    """Σ wⱼφⱼ(x) for each column of weights, a row for each x, however much the terms cancel.

    Many x are served by a Chebyshev series on their range, halved until the series fits. A value
    is right to about 1e-14 of its column's largest in that range, or of `floor` if that is more.
    """

    def combined(values: arb_mat) -> Floats:
        with precision(2 * BITS):
            return to_floats(values * weights)

    if len(x) <= 2 * (_NODES + _PROBES):
        return combined(precise_values(expressions, x))
    low, high = span_of(x)
    if low == high:
        return np.repeat(combined(precise_values(expressions, x[:1])), len(x), axis=0)
    (centre, scale), (nodes, to_series) = centre_and_scale((low, high)), interpolation(_NODES)
    probes = np.append(x[:: len(x) // (_PROBES - 2)], [low, high])
    with precision(BITS):
        places = [arb(node) * scale + centre for node in nodes.tolist()]
    with np.errstate(all="ignore"):
        at_nodes = combined(_at(expressions, places, nodes * scale + centre))
        series = to_series @ at_nodes

        def interpolated(x: Floats) -> Floats:
            return chebyshev_values((x - centre) / scale, _NODES).T @ series

        allowed = _CLOSE * np.maximum(np.abs(at_nodes).max(axis=0), floor)
        if (np.abs(series[-4:]) <= allowed).all() and (
            np.abs(interpolated(probes) - combined(precise_values(expressions, probes)))
            <= 16 * allowed
        ).all():
            return np.vstack([interpolated(x[k : k + BLOCK]) for k in range(0, len(x), BLOCK)])
    curves, left = np.empty((len(x), weights.ncols())), x <= min(centre, np.nextafter(high, low))
    for half in (left, ~left):
        curves[half] = precise_curves(expressions, weights, x[half], floor)
    return curves
