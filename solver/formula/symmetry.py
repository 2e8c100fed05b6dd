"""Of the parameter values that give one and the same curve, choose those that people expect."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from solver.data.columns import Points
from solver.expression import Expression, Operation, X, substituted, variables
from solver.formula.descent import projected, rounding_level
from solver.formula.structure import PERIODIC, Space, Structure, operations_in, summands
from solver.numerics.arrays import Floats


def conventional(space: Space, values: Floats, x: Floats) -> Floats:
    """With widths, frequencies and amplitudes positive, phases within ±π, and like terms in order."""
    structure = space.structure
    x = x[:: 1 + len(x) // 64]
    x = np.append(x, x[:-1] + 0.382 * np.diff(x))
    curve = structure.curve(values, x)
    phases = _phases(structure)
    tolerance = (1e-9 + 1e-14 * np.abs(values[phases]).sum()) * np.abs(np.nan_to_num(curve)).max()

    def first_alike(options: list[Floats]) -> Floats:
        rows = np.array([each for each in options if space.holds(each)] + [values])
        alike = ~(np.abs(structure.curve(rows, x) - curve) > tolerance).any(axis=1)
        alike &= (np.isnan(structure.curve(rows, x)) == np.isnan(curve)).all(axis=1)
        chosen: Floats = rows[np.argmax(alike)] if alike.any() else values
        return chosen

    for k in structure.nonlinear:
        if values[k] < 0 and k not in phases and structure.names[k] not in structure.positions:
            values = first_alike(list(_sign_changes(structure, values, k)))
    for phase in phases:
        for k in structure.linear:
            if values[k] < 0:
                turned = values.copy()
                turned[k], turned[phase] = (
                    -values[k],
                    values[phase] - np.copysign(np.pi, values[phase]),
                )
                values = first_alike([turned])
        wrapped = values.copy()
        wrapped[phase] -= 2 * np.pi * np.round(values[phase] / (2 * np.pi))
        values = first_alike([wrapped])
    for terms in _like_terms(structure):
        names = [structure.names[k] for k in terms[0]]
        shaping = [
            j for j, k in enumerate(terms[0]) if k in structure.nonlinear and k not in phases
        ]
        if shaping:
            key = min(shaping, key=lambda j: names[j] not in structure.positions)
            ordered = values.copy()
            ordered[np.array(terms)] = values[np.array(sorted(terms, key=lambda t: values[t[key]]))]
            values = first_alike([ordered])
    return values


def neutral(
    space: Space, values: Floats, redundant: list[int], points: Points
) -> tuple[Floats, dict[str, float]]:
    """With redundant parameters at 0 or 1 where the linear ones make up for it: b in a*b*x is 1.

    Also gives the parameters that were set so.
    """
    held: dict[str, float] = {}
    best = projected(space, values[None], points)
    for k in reversed([k for k in redundant if k in space.structure.nonlinear]):
        rows = np.tile(best.values, (2, 1))
        rows[:, k] = 1.0, 0.0
        rows = rows[::-1] if space.structure.names[k] in space.structure.positions else rows
        tried = projected(space, space.clipped(rows), points)
        alike = np.flatnonzero(tried.sse <= best.sse * (1 + 1e-10) + 1e4 * rounding_level(points))
        if len(alike):
            best = tried.at(alike[:1])
            values = best.values[0]
            held[space.structure.names[k]] = float(values[k])
    return values, held


def _sign_changes(structure: Structure, values: Floats, k: int) -> Iterator[Floats]:
    """Parameter k negated, alone or with up to two of those that share a term with it."""
    terms = [variables(term) for term, _ in summands(structure.tree)]
    near = {name for term in terms if structure.names[k] in term for name in term}
    others = [j for j in structure.free if j != k and structure.names[j] in near]
    others = [
        j
        for j in others
        if j in structure.linear or j > k or values[j] < 0 or j in _phases(structure)
    ]
    for count in range(3):
        for also in combinations(others, count):
            changed = values.copy()
            changed[[k, *also]] *= -1
            yield changed


def _phases(structure: Structure) -> list[int]:
    added = {
        term.name
        for wave in operations_in(structure.tree, *PERIODIC)
        for term, _ in summands(wave.operands[0])
        if isinstance(term, Operation) and not term.operands
    }
    return [k for k in structure.nonlinear if structure.names[k] in added]


def _like_terms(structure: Structure) -> list[list[list[int]]]:
    """Sets of terms that differ only in their own parameters; each term as the numbers of those."""
    terms = summands(structure.tree)
    uses = [name for term, _ in terms for name in variables(term)]
    alike: dict[tuple[Expression, int], list[list[int]]] = {}
    for term, sign in terms:
        own = [name for name in variables(term) if name != X.name and uses.count(name) == 1]
        pattern = substituted(term, {name: Operation(str(k)) for k, name in enumerate(own)})
        alike.setdefault((pattern, sign), []).append([structure.names.index(name) for name in own])
    return [each for each in alike.values() if len(each) > 1]
