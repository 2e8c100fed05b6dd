"""The model's definitions, and how the basis, σ and the switches change what is written after."""

import re
from collections.abc import Iterator
from functools import lru_cache

from app.ui.translation import tr
from app.ui.typeset.boxes import Box, glyphs
from app.ui.typeset.notation import formula, number
from app.ui.typeset.page import Step
from solver import Fourier, Gaussian, Terms
from solver.formatting import shown_within
from solver.linear.bases.functions import FunctionBasis
from solver.linear.bases.local import LocalBasis
from solver.linear.problem import Problem
from solver.numerics.chebyshev import centre_and_scale


class Symbols:
    """Writes steps in which `$w`, `$vector`, `$norm`, `$squares` and the like suit the problem."""

    def __init__(self, problem: Problem, penalised: bool) -> None:
        self._problem, self._basis = problem, problem.basis
        basis, spared, weighted = problem.basis, problem.unpenalised, problem.data.has_sigma
        # The coefficients of the scaled variable are not the w that the results list.
        self.letter = w = "v" if basis.scaled else "w"
        eye, residual = "@I" if spared is None else "@D", f"y(x_n, @{w}) − t_n"
        self._variable = x = "u" if basis.span else "x"
        slope, product = "φ_i(x_n)", "φ_i(x_n) φ_j(x_n)"
        if basis.powers:
            slope, product = f"{{{x}_n}}^i", f"{{{x}_n}}^{{i+j}}"
        terms = {"slope": slope, "product": product, "target": f"{slope} t_n"}
        if weighted:
            terms = {key: rf"\frac{{{term}}}{{{{σ_n}}^{{2}}}}" for key, term in terms.items()}
        # A term of the user's own that is left out need not be the first.
        first = basis.free[0] if basis.constant in (0, None) else 0
        self._shared = terms | {
            "w": w,
            "vector": f"@{w}",
            "eye": eye,
            "matrix": rf"@A + \prior{{λ}}{eye}" if penalised else "@A",
            "error": "E_{data}" if penalised else "E",
            "norm": f"‖@{w}‖^{{2}}" if spared is None else f"‖@D@{w}‖^{{2}}",
            "covered": "P" if spared is None else "(P − 1)",
            "over": rf"\sum{{j={first}}}{{{'M' if basis.powers else basis.size - 1}}}",
            "residual": residual,
            "squares": rf"\sum{{n=1}}{{N}} \paren{{\frac{{{residual}}}{{σ_n}}}}^{{2}}"
            if weighted
            else rf"\sum{{n=1}}{{N}} ({residual})^{{2}}",
        }

    def step(self, words: str, source: str, **values: Box | str | float | None) -> Step:
        """A line may break at each " & " of the source. Values are boxes, notation or numbers."""
        known = self._shared | values
        formulas = (
            formula(piece, **{name: _written(known[name]) for name in names})
            for piece, names in _pieces(source)
        )
        return Step(words, tuple(formulas))

    def definitions(self) -> Iterator[Step]:
        problem, basis = self._problem, self._basis
        yield self.step(
            tr("There are N points. Point n has the input xₙ, the target tₙ and the sd σₙ.")
            if problem.data.has_sigma
            else tr("There are N points. Point n has the input xₙ and the target tₙ."),
            "N = $count",
            count=f"{len(problem.data):,}",
        )
        yield from self._functions()
        if basis.powers:
            yield self.step(
                tr(
                    "The curve y is a polynomial of degree M. "
                    "The vector {w} holds its P coefficients, one for each power j.",
                    w=self.letter,
                ),
                "y(x, $vector) = $over $w_j $x^j & M = $degree,  P = $count",
                x=self._variable,
                degree=str(basis.size - 1),
                count=str(problem.unknowns),
            )
        else:
            yield self.step(
                tr(
                    "The curve y is a weighted sum of them. The vector {w} holds its P coefficients.",
                    w=self.letter,
                ),
                "y(x, $vector) = $over $w_j φ_j(x) & P = $count",
                count=str(problem.unknowns),
            )
        if basis.scaled:
            yield Step(tr("Multiplying out v gives w, the coefficients of x as you gave it."))
        if len(basis.free) < basis.size:
            yield Step(tr("The constant term is left out."))

    def norm(self) -> Iterator[Step]:
        yield self.step(
            tr("The size of the coefficients is their sum of squares. I is the identity matrix.")
            if self._problem.unpenalised is None
            else tr(
                "D is the identity matrix with a zero for the constant term, "
                "which is left unpenalised."
            ),
            "$norm = $over "
            + ("" if self._problem.unpenalised is None else "D_{jj} ")
            + r"{$w_j}^{2} = $vector^\top$eye$vector",
        )

    def _functions(self) -> Iterator[Step]:
        basis = self._basis
        if isinstance(basis, LocalBasis):
            shape = r"\frac{1}{1 + exp(−(x − μ_j)/h)}"
            if isinstance(basis, Gaussian):
                shape = r"exp\paren{−\frac{(x − μ_j)^{2}}{2h^{2}}}"
            ends = [_place(mu, basis.actual_width) for mu in basis.centres[:1] + basis.centres[-1:]]
            centres = " & μ_j = $low" + (", …, $high" if len(basis.centres) > 1 else "")
            yield self.step(
                tr("The basis function φ of number j has the centre μⱼ and the width h."),
                "φ_{0} = 1 & φ_j(x) = $shape & h = $width" + (centres if ends else ""),
                shape=shape,
                width=basis.actual_width,
                **dict(zip(("low", "high"), ends, strict=False)),
            )
        elif isinstance(basis, Fourier):
            yield self.step(
                tr("The basis functions φ, numbered by j, are harmonics k of the angle θ."),
                r"φ_{0} = 1 & φ_{2k−1} = sin kθ & φ_{2k} = cos kθ & θ = 2π \frac{$elapsed}{$period}",
                elapsed=_shifted(basis.extent[0], basis.actual_period),
                period=basis.actual_period,
            )
        elif isinstance(basis, FunctionBasis):
            scaling = basis.scaling if isinstance(basis, Terms) else None
            functions = []
            for position, j in enumerate(basis.free):
                centre, scale = scaling[position] if scaling else (0.0, 1.0)
                label = glyphs(basis.labels[j])
                functions.append(
                    formula(
                        "φ_{$j}(x) = " + ("$term" if scale == 1 else r"\frac{$term}{$scale}"),
                        j=str(j),
                        term=_shifted(centre, scale, label) if centre else label,
                        scale=number(scale, 6),
                    )
                )
            yield Step(
                tr("The basis functions φ, numbered by j, are your scaled terms.")
                if scaling
                else tr("The basis functions φ, numbered by j, are your terms."),
                tuple(functions),
            )
        elif basis.span:
            centre, scale = centre_and_scale(basis.span)
            yield self.step(
                tr("u is x, scaled to lie within [−1, 1]."),
                r"u = \frac{$shifted}{$scale}",
                shifted=_shifted(centre, scale),
                scale=number(scale, 6),
            )


@lru_cache(maxsize=256)
def _pieces(source: str) -> list[tuple[str, set[str]]]:
    """Each with only the names that it uses, so that a new number leaves the others cached."""
    return [(piece, set(re.findall(r"\$([a-z]+)", piece))) for piece in source.split(" & ")]


def _written(value: Box | str | float | None) -> Box | str:
    return value if isinstance(value, Box | str) else number(value)


def _place(x: float, scale: float) -> Box:
    """With the digits that a place far from zero needs."""
    return formula(re.sub("e(.+)", r"×10^{\1}", shown_within(x, scale * 1e-4)))


def _shifted(origin: float, scale: float, term: Box | None = None) -> Box | str:
    """x, or another term, less `origin`."""
    source = ("$term" if term else "x") + (" − $origin" if origin > 0 else " + $origin")
    return formula(source, term=term or "", origin=_place(abs(origin), scale)) if origin else "x"
