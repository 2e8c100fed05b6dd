"""Run each form in the target's arithmetic against the exact fit, and choose one that holds."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from app.core.analysis import Analysis
from app.files.exports.code.targets import Target
from app.files.exports.settings import valid_range
from solver.expression import Operation, nodes
from solver.forms import Form
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Mask
from solver.numerics.chebyshev import centre_and_scale
from solver.program import Program

_SPREAD_X = 384
_OWN_X = 192
_BLOCK = 64  # Exact values hold flint's lock, which the window's worker also needs.
_MARGIN = 2  # Rounding errors between the x that are tried can be somewhat larger.


class Reference(NamedTuple):
    x: Floats
    y: Floats
    measured: Mask  # Which x are the data's own.


@dataclass(frozen=True)
class Check:
    form: Form
    program: Program  # The form's, with its numbers as they are written.
    error: float  # Infinite where the program overflows.
    bar: float
    error_at_points: float
    # A curve that swings far between bunched points has a bar wide enough to hide missing them.
    holds_points: bool

    @property
    def worst_error(self) -> float | None:
        return self.error if math.isfinite(self.error) else None

    @property
    def within_bar(self) -> bool:
        return self.error <= self.bar

    @property
    def writable(self) -> bool:
        leaves = (node for _, expression in self.program for node in nodes(expression))
        if self.form.table and not np.isfinite(self.form.table.rows).all():
            return False
        return all(isinstance(leaf, Operation) or math.isfinite(leaf) for leaf in leaves)


def choose_form(analysis: Analysis, target: Target, form: str) -> tuple[Check, Check]:
    """The check of the form to write, and that of the first form that was tried."""
    forms = ["auto", *analysis.require_fit().form_names]
    if form not in forms:
        raise InputError(
            Message(
                "With this basis the form must be one of {forms}, not “{form}”.",
                forms=", ".join(forms),
                form=form,
            )
        )
    tried = []
    for check in _checks(analysis, target, forms[1:] if form == "auto" else [form]):
        tried.append(check)
        if _MARGIN * check.error <= check.bar and check.holds_points:
            return check, tried[0]
    passed = [check for check in tried if check.within_bar]
    holding = [check for check in passed if check.holds_points]
    best = min(holding or passed[:1] or tried, key=lambda check: check.error)
    return best, tried[0]


def _checks(analysis: Analysis, target: Target, forms: list[str]) -> Iterator[Check]:
    fit, (x, y, measured) = analysis.require_fit(), _reference(analysis)
    bar = target.bar(y)
    bar_at_points = max(target.bar(y[measured]), (fit.residual_sd or 0.0) / 100)
    for name in forms:
        form = fit.form(name, valid_range(analysis), target.style)
        for program in target.spellings(form.program):
            with np.errstate(over="ignore"):
                errors = np.abs(target.run(program, x, form.table) - y)
            errors[np.isnan(errors)] = np.inf
            worst = float(errors.max()) if len(errors) else math.inf
            at_points = float(errors[measured].max(initial=0.0))
            yield Check(form, program, worst, bar, at_points, at_points <= bar_at_points)


_references: WeakKeyDictionary[Analysis, Reference] = WeakKeyDictionary()


def _reference(analysis: Analysis) -> Reference:
    """The exact curve wherever it is defined; kept, since a preview exports one fit many times."""
    if analysis not in _references:
        fit, span = analysis.require_fit(), valid_range(analysis)
        centre, scale = centre_and_scale(span)
        # These crowd at the ends, where rounding is worst, and are not round numbers.
        spread = centre + scale * np.cos(np.pi * (np.arange(_SPREAD_X) + 0.5) / _SPREAD_X)
        own = np.union1d(fit.data.sample(_OWN_X).x, span)
        x = np.concatenate([own, np.clip(spread, *span)])
        y = np.concatenate([fit.curve(x[k : k + _BLOCK], 0.0) for k in range(0, len(x), _BLOCK)])
        defined, measured = np.isfinite(y), np.arange(len(x)) < len(own)
        _references[analysis] = Reference(x[defined], y[defined], measured[defined])
    return _references[analysis]
