"""What the solver is asked: a parsed formula, and the limits of its parameters."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from solver.expression import Expression
from solver.formula.origin import shifted
from solver.formula.structure import Space, structure_of
from solver.numerics.arrays import Span


@dataclass(frozen=True)
class Task:
    """A parsed formula with what the user said of its parameters. `origin` None leaves it open."""

    text: str
    tree: Expression
    derived: Mapping[str, Expression] = field(default_factory=dict)
    fixed: Mapping[str, float] = field(default_factory=dict)
    bounds: Mapping[str, Span] = field(default_factory=dict)
    start: Mapping[str, float] = field(default_factory=dict)
    origin: float | None = None
    same_sign: tuple[str, ...] = ()

    def signed(self, sign: float) -> "Task":
        """With the parameters that share a sign bounded to this one, unless they have bounds."""
        side = (0.0, np.inf) if sign > 0 else (-np.inf, 0.0)
        return replace(
            self, bounds=dict.fromkeys(self.same_sign, side) | dict(self.bounds), same_sign=()
        )

    def space(self, origin: float) -> Space:
        tree = shifted(self.tree, origin)[0] if origin else self.tree
        structure = structure_of(tree, frozenset(self.fixed))
        limits = {**self.bounds, **{name: (value, value) for name, value in self.fixed.items()}}
        spans = [limits.get(name, (-np.inf, np.inf)) for name in structure.names]
        return Space(structure, *np.array(spans, dtype=np.float64).reshape(-1, 2).T)
