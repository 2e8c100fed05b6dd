"""Points at which a formula has no value, or only one that it reaches through infinity."""

from collections.abc import Callable

import numpy as np

from solver.data.columns import Points, State
from solver.data.dataset import Dataset
from solver.expression import Expression, Operation, X, compute, nodes
from solver.formula.polish import Minimum
from solver.formula.samples import Samples
from solver.formula.structure import Structure
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Mask

_TRIALS = 64


class UndefinedAt(InputError):
    """`row` counts from 0, among the rows in every state."""

    def __init__(self, data: Dataset, row: int) -> None:
        self.row, self.point = row, data.point(row)
        super().__init__(self.naming(Message("point {number}", number=row + 1)))

    def naming(self, place: Message) -> Message:
        return Message(
            "The formula must be defined at every point, and is not at {place}, where x = {x:.15g}. "
            "Exclude that point, or change the formula.",
            place=place,
            x=self.point.x,
        )


def refuse_any(data: Dataset, undefined: Callable[[Points], Mask]) -> None:
    """Names the first of the fitted points that are marked."""
    with np.errstate(all="ignore"):
        for start, columns in data.chunks():
            found = columns.having(State.INCLUDED) & undefined(columns.points)
            if found.any():
                raise UndefinedAt(data, start + int(found.argmax()))


def check_domain(structure: Structure, data: Dataset) -> None:
    """After a search in vain: names the first point for which no parameters give a value."""
    x = _telling_x(data)
    draws = np.random.default_rng(0).normal(size=(2, _TRIALS, len(structure.names)))
    trials = draws[0] * np.exp(4 * draws[1]) * np.where(draws[1] > 0, np.abs(x).max() or 1, 1)
    trials = np.vstack([trials, np.abs(trials), -np.abs(trials)])
    with np.errstate(all="ignore"):
        hopeless = ~np.isfinite(structure.curve(trials, x)).any(axis=0)
    if hopeless.any():
        refuse_any(data, lambda at: np.isin(at.x, x[hopeless]))


def check_limits(minimum: Minimum, data: Dataset) -> None:
    """Refuses a point that the curve misses by far, at a limit which no parameter moves.

    At x = 0, 1/(A + B log x) comes out as 0 whatever A and B are. A limit that suits its point
    stays, as for exp(−b/x) or for the zero dose of a curve in log x.
    """
    structure, values = minimum.space.structure, minimum.values
    x = _telling_x(data)
    x = x[_passes_infinity(structure.tree, dict(zip(structure.names, values, strict=True)), x)]
    if not len(x):
        return
    sample, moved = Samples.of(data).points, values.copy()
    moved[structure.free] = values[structure.free] * 1.001 + 1e-300
    with np.errstate(all="ignore"):
        x = x[structure.curve(moved, x) == structure.curve(values, x)]
        others = sample.at(~np.isin(sample.x, x))
        typical = np.abs(others.t - structure.curve(values, others.x)).sum() / len(others.x)
        far = np.fmax(6 * typical, 0.05 * (data.t_span[1] - data.t_span[0]))
    if len(x):
        refuse_any(
            data, lambda at: np.isin(at.x, x) & (np.abs(at.t - structure.curve(values, at.x)) > far)
        )


def _telling_x(data: Dataset) -> Floats:
    """All of a few points. Of many, a sample with the likeliest poles: the ends, 0 and ±1."""
    low, high = data.x_span
    poles = [x for x in (-1.0, 0.0, 1.0) if low < x < high]
    return np.concatenate([data.sample(512).x, [low, high], poles])


def _passes_infinity(tree: Expression, values: dict[str, float], x: Floats) -> Mask:
    """Whether a logarithm's argument or a divisor is zero. An overflow is no pole."""
    found = np.zeros(len(x), bool)
    for node in nodes(tree):
        if isinstance(node, Operation) and node.name in ("log", "log10", "/", "^"):
            parts = [compute(each, {**values, X.name: x}) for each in node.operands]
            found |= (parts[0] == 0) & (parts[1] < 0) if node.name == "^" else parts[-1] == 0
    return found
