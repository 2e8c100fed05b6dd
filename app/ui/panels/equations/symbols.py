"""How the basis, σ and the switches change the way that a derivation is written."""

import re
from collections.abc import Iterator

from app.ui.translation import tr
from app.ui.typeset.boxes import Box, glyphs
from app.ui.typeset.notation import formula, number
from app.ui.typeset.page import Line, Prose
from solver import Fourier, Gaussian, Terms
from solver.formatting import shown_within
from solver.linear.bases.functions import FunctionBasis
from solver.linear.bases.local import LocalBasis
from solver.linear.problem import Problem
from solver.numerics.chebyshev import centre_and_scale


class Symbols:
    """Sets formulas in which `$w`, `$vector`, `$eye`, `$norm` and `$squares` suit the problem."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._basis = problem, problem.basis
        self.scaled = self._basis.scaled
        # The coefficients of the scaled variable are not the w that the results list.
        self.letter = w = "v" if self.scaled else "w"
        spared, residual = problem.unpenalised is not None, "y(x_n) − t_n"
        self._shared = {
            "w": w,
            "vector": f"@{w}",
            "eye": "@D" if spared else "@I",
            "norm": f"‖@D@{w}‖^{{2}}" if spared else f"‖@{w}‖^{{2}}",
            "squares": rf"\sum{{n=1}}{{N}} \paren{{\frac{{{residual}}}{{σ_n}}}}^{{2}}"
            if problem.data.has_sigma
            else rf"\sum{{n=1}}{{N}} ({residual})^{{2}}",
        }

    def __call__(self, source: str, **values: Box | str) -> Box:
        return formula(source, **self._shared, **values)

    def definitions(self) -> Iterator[Line]:
        problem, basis = self._problem, self._basis
        yield Prose(tr("The model and its sums"), heading=True)
        spared = problem.unpenalised
        # A term of the user's own that is left out need not be the first.
        first = basis.free[0] if basis.constant in (0, None) else 0
        yield self(
            r"y(x) = \sum{j=$first}{$last} $w_j φ_j(x),    N = $count",
            first=str(first),
            last=str(basis.size - 1),
            count=f"{len(problem.data):,}",
        )
        yield from self._functions()
        gram, cross = "φ_i(x_n) φ_j(x_n)", "φ_i(x_n) t_n"
        if problem.data.has_sigma:
            gram, cross = (rf"\frac{{{term}}}{{{{σ_n}}^{{2}}}}" for term in (gram, cross))
        yield self(
            r"A_{ij} = \sum{n=1}{N} $gram,    T_i = \sum{n=1}{N} $cross", gram=gram, cross=cross
        )
        if len(basis.free) < basis.size:
            yield Prose(tr("The constant term is left out."))
        if spared is not None:
            yield Prose(
                tr(
                    "D is the identity matrix with a zero for the constant term, "
                    "which is left unpenalised."
                )
            )

    def _functions(self) -> Iterator[Line]:
        basis = self._basis
        if isinstance(basis, LocalBasis):
            shape = r"\frac{1}{1 + exp(−(x − μ_j)/s)}"
            if isinstance(basis, Gaussian):
                shape = r"exp\paren{−\frac{(x − μ_j)^{2}}{2s^{2}}}"
            yield self("φ_{0} = 1,    φ_j(x) = $shape", shape=shape)
            if centres := basis.centres:
                low, high = (_place(mu, basis.actual_width) for mu in (centres[0], centres[-1]))
                yield self(
                    "s = $width,    μ_j = " + ("$low, …, $high" if len(centres) > 1 else "$low"),
                    width=number(basis.actual_width),
                    low=low,
                    high=high,
                )
        elif isinstance(basis, Fourier):
            yield self("φ_{0} = 1,    φ_{2k−1} = sin kθ,    φ_{2k} = cos kθ")
            yield self(
                r"θ = 2π \frac{$elapsed}{$period}",
                elapsed=_shifted(basis.extent[0], basis.actual_period),
                period=number(basis.actual_period),
            )
        elif isinstance(basis, Terms) and basis.scaling:
            for j, (centre, scale) in zip(basis.free, basis.scaling, strict=True):
                label = glyphs(basis.labels[j])
                term = _shifted(centre, scale, label) if centre else label
                yield self(
                    "φ_{$j}(x) = " + ("$term" if scale == 1 else r"\frac{$term}{$scale}"),
                    j=str(j),
                    term=term,
                    scale=number(scale, 6),
                )
            yield Prose(
                tr("v holds the coefficients of the scaled terms. Multiplying out gives w.")
            )
        elif isinstance(basis, FunctionBasis):
            for j in basis.free:
                yield self("φ_{$j}(x) = $term", j=str(j), term=glyphs(basis.labels[j]))
        elif basis.span:
            centre, scale = centre_and_scale(basis.span)
            yield self(
                r"φ_j(x) = u^j,    u = \frac{$shifted}{$scale}",
                shifted=_shifted(centre, scale),
                scale=number(scale, 6),
            )
            yield Prose(tr("v holds the coefficients of u. Multiplying out gives w, those of x."))
        else:
            yield self("φ_j(x) = x^j")


def _place(x: float, scale: float) -> Box:
    """With the digits that a place far from zero needs."""
    return formula(re.sub("e(.+)", r"×10^{\1}", shown_within(x, scale * 1e-4)))


def _shifted(origin: float, scale: float, term: Box | None = None) -> Box | str:
    """x, or another term, less `origin`."""
    source = ("$term" if term else "x") + (" − $origin" if origin > 0 else " + $origin")
    return formula(source, term=term or "", origin=_place(abs(origin), scale)) if origin else "x"
