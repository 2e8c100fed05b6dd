"""A fitted formula. J, its Jacobian at the solution, takes the place of Φ in every error."""

import math
from collections.abc import Iterator, Mapping

import numpy as np
from flint import arb

from solver.data.dataset import BLOCK, Dataset
from solver.expression import Expression, Operation, X, apply, rewritten, substituted
from solver.fit import DRAWING, Fit, Squares
from solver.formatting import exact
from solver.forms import Form, Parameter, Style
from solver.formula.origin import shifted
from solver.formula.solve import Solution
from solver.formula.symmetry import conventional
from solver.formula.tape import value_and_gradient
from solver.formula.task import Task
from solver.messages import Message
from solver.methods import Method
from solver.numerics.arrays import Floats, Span
from solver.numerics.cache import lazy
from solver.parsing import with_x_replaced
from solver.program import Program, Y
from solver.settings import Configurable

_ENTANGLED = 100  # How many times the others must widen a parameter's error for it to be named.


class FormulaFit(Fit):
    """The least SSE of y = f(x; θ). The covariance of θ is s²(JᵀJ)⁻¹.

    Attributes:
        origin: What x is measured from; 0 unless timestamps needed another.
        expression: The formula's tree, with x − origin where there is one.
    """

    def __init__(
        self, data: Dataset, model: Configurable, method: Method, task: Task, solution: Solution
    ) -> None:
        super().__init__(data, model, method)
        self._task, self._solution, self._minimum = task, solution, solution.minimum
        self._structure, self._values = self._minimum.space.structure, self._minimum.values
        self.origin, self.expression = solution.origin, self._structure.tree

    @lazy
    def text(self) -> str:
        """The formula that the parameters belong to: as it was typed, but for any origin."""
        if not self.origin:
            return self._task.text
        measured = f"(x{'-' if self.origin > 0 else '+'}{exact(abs(self.origin))})"
        return with_x_replaced(self._task.text, measured, shifted(self._task.tree, self.origin)[1])

    @property
    def values(self) -> dict[str, float]:
        """By name, as `near` takes them."""
        return dict(zip(self._structure.names, self._values.tolist(), strict=True))

    def conventional_values(self) -> dict[str, float]:
        """Those of the same curve that a full search gives: peaks from the left, and the like."""
        with np.errstate(all="ignore"):
            values = conventional(self._minimum.space, self._values, self.data.sample(64).x)
        return dict(zip(self._structure.names, values.tolist(), strict=True))

    @property
    def warm_start(self) -> dict[str, float]:
        return self.parameter_values

    # The curve

    def curve(self, x: Floats, tolerance: float = 0.0) -> Floats:
        with np.errstate(all="ignore"):
            return self._structure.curve(self._values, x)

    def curve_with(self, changes: Mapping[str, float], x: Floats) -> Floats:
        """y(x) with some parameters changed and no refit, to show what they do."""
        values = np.array([changes.get(name, value) for name, value in self.values.items()])
        with np.errstate(all="ignore"):
            return self._structure.curve(values, x)

    def orthonormal(self, x: Floats, tolerance: float = DRAWING) -> Floats:
        with np.errstate(all="ignore"):
            slopes = self._structure.slopes(self._values, x)
            rows: Floats = slopes[:-1].T @ self._minimum.root
        rows[~np.isfinite(slopes[-1])] = np.nan
        return rows

    def program(self, style: Style) -> Program:
        return ((Y.name, rewritten(substituted(self.expression, self.values), _plain_signs)),)

    def form(self, name: str, span: Span, style: Style) -> Form:
        if name == "powers":
            return Form(name, Message("Formula"), "the formula itself", self.program(style))
        return super().form(name, span, style)

    def stated(self) -> dict[str, tuple[Message, float | str]]:
        """The formula is the one that the parameters belong to, so it holds any origin."""
        stated = {name: each for name, each in super().stated().items() if name != "origin"}
        return stated | {"formula": (stated["formula"][0], self.text)}

    # Parameters

    def list_parameters(self) -> list[Parameter]:
        free, at_bound = self._structure.free, self._minimum.at_bound
        errors = dict(zip(free, self._errors(np.eye(len(free))), strict=True))
        held = [k not in free or bool(at_bound[free.index(k)]) for k in range(len(self._values))]
        return [
            Parameter(name, value, errors.get(k), fixed=held[k])
            for k, (name, value) in enumerate(self.values.items())
        ]

    @property
    def derived(self) -> dict[str, Parameter]:
        """Each g(θ) with the variance ∇gᵀ cov ∇g. Its value is NaN where it is undefined."""
        return self._derived

    @lazy
    def _derived(self) -> dict[str, Parameter]:
        found = {}
        for name, expression in self._task.derived.items():
            with np.errstate(all="ignore"):
                value, *slopes = value_and_gradient(expression, tuple(self._structure.names))(
                    *self._values
                )
                error = self._errors(np.array([slopes], np.float64)[:, self._structure.free])[0]
            defined = math.isfinite(value)
            found[name] = Parameter(
                name, float(value) if defined else math.nan, error if defined else None
            )
        return found

    def _errors(self, gradients: Floats) -> list[float | None]:
        """Of quantities with these derivatives. None for one that is given, or is not determined."""
        minimum = self._minimum
        spreads = np.hypot.reduce(gradients @ minimum.root, axis=1, initial=0.0)
        known = minimum.determines(gradients) & (spreads > 0) & np.isfinite(spreads)
        sd = self.noise_sd
        return [
            float(sd * spread) if sd is not None and is_known else None
            for spread, is_known in zip(spreads, known, strict=True)
        ]

    @lazy
    def covariance(self) -> Floats | None:
        """With zeros for a fixed parameter, and NaN for one that the data does not determine."""
        if self.noise_sd is None:
            return None
        root = np.zeros((len(self._values), self._minimum.rank))
        root[self._structure.free] = self.noise_sd * self._minimum.root
        root[self._minimum.undetermined] = np.nan
        with np.errstate(over="ignore", invalid="ignore"):  # A variance may exceed float64.
            return root @ root.T

    @lazy
    def undetermined(self) -> list[str]:
        """Parameters that can change together and leave the curve exactly as it is."""
        return [self._structure.names[k] for k in self._minimum.undetermined]

    @lazy
    def _entangled(self) -> list[str]:
        """Those that the data fixes so weakly, beside the others, that their values mean nothing."""
        minimum, sd = self._minimum, self.noise_sd or 0.0
        spreads = np.hypot.reduce(minimum.root, axis=1, initial=0.0)
        weak = spreads * minimum.lengths > _ENTANGLED
        if minimum.settled:
            weak &= sd * spreads > np.abs(self._values[self._structure.free])
        return [self._structure.names[k] for k in np.compress(weak, self._structure.free)]

    # Statistics and notes

    @lazy
    def squares(self) -> Squares:
        return squares_with(self.data, self._minimum.sse)

    @lazy
    def freedom(self) -> arb:
        return arb(len(self.data) - self._minimum.rank)

    def notes(self) -> Iterator[Message]:
        if self.origin:
            yield Message(
                "x is measured from {origin}, so the formula is {formula}.",
                origin=exact(self.origin),
                formula=self.text,
            )
        if len(self.undetermined) == 1:
            yield Message(
                "{name} has no effect on the curve at these points, so its value means nothing.",
                name=self.undetermined[0],
            )
        if len(names := self.undetermined) > 1 or len(names := self._entangled) > 1:
            yield Message(
                "The data cannot tell these parameters apart: {names}. Fix or remove one.",
                names=", ".join(names),
            )
        if not self._minimum.settled:
            yield Message("The parameters did not settle: the SSE still falls as they run on.")
        for name, parameter in self.parameters.items():
            if parameter.fixed and name not in self._task.fixed:
                yield Message("{name} is at its bound, so it has no error.", name=name)
            if len(name) == 2 and name.endswith(X.name):
                yield Message(
                    "“{name}” is one parameter. For a product, write {product}.",
                    name=name,
                    product=f"{name[0]}*x",
                )
        if self._solution.better_elsewhere:
            yield Message("A better fit is found without the starting values.")
        yield from super().notes()


def squares_with(data: Dataset, sse: float) -> Squares:
    """Those of a curve with this SSE. The other sums belong to the data, and are kept with it."""

    def of_data() -> tuple[float, float]:
        level, sums = data.t_span[0] / 2 + data.t_span[1] / 2, np.zeros(3)
        for _, t, sigma in data.blocks(2 * BLOCK):
            offsets = t - level
            if sigma is None:
                sums += np.array([offsets @ offsets, offsets.sum(), len(t)])
            else:
                weights = sigma**-2.0
                sums += (offsets * weights) @ offsets, offsets @ weights, weights.sum()
        about_level, total, weight = sums.tolist()
        return max(about_level - total * (total / weight), 0.0), weight

    return Squares(arb(sse), *map(arb, data.memo("spread and weight", of_data)))


def _plain_signs(node: Expression) -> Expression:
    """x − 3 for x + −3, and the like. The rounding stays the same."""
    match node:
        case Operation("neg", (float() as number,)):
            return -number
        case Operation("+" | "-" as sign, (left, right)) if positive := _negated(right):
            return apply("-" if sign == "+" else "+", left, positive)
    return node


def _negated(node: Expression) -> Expression | None:
    """−node, if it is a negative number or a product that starts with one."""
    match node:
        case Operation("*" | "/" as sign, (left, right)) if positive := _negated(left):
            return apply(sign, positive, right)
        case float() if node < 0:
            return -node
    return None
