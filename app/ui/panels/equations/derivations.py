"""The derivation of each method, in order. The words of a step name each symbol that is new in it."""

import math
from collections.abc import Iterator

import numpy as np

from app.ui.panels.equations.numbers import Equations
from app.ui.panels.equations.symbols import Symbols
from app.ui.panels.equations.tables import matrix_of, side_by_side, vector_of, with_pulls
from app.ui.translation import tr
from app.ui.typeset.boxes import words
from app.ui.typeset.notation import number
from app.ui.typeset.page import Step
from solver import Bayesian, Lasso, LeastSquares, LinearFit, MaximumLikelihood
from solver.methods import Penalised, WithPrior

Steps = Iterator[Step]


def section_titles(fit: LinearFit) -> dict[str, str]:
    """In order, by the name of the method of `_Sections` that writes each."""
    method, points = fit.method, len(fit.data) > 0
    prior, penalised = isinstance(method, WithPrior), isinstance(method, Penalised)
    likeliest, bayesian = isinstance(method, MaximumLikelihood), isinstance(method, Bayesian)
    least_squares, lasso = isinstance(method, LeastSquares), isinstance(method, Lasso)
    sections = [
        ("model", tr("The model"), True),
        ("prior", tr("The prior"), prior),
        ("likelihood", tr("The likelihood"), prior or likeliest),
        ("bayes", tr("Bayes’ theorem"), prior),
        ("logarithm", tr("Take the logarithm"), prior or likeliest),
        ("ridge", tr("MAP is ridge"), prior),
        ("error", tr("The error to minimise"), True),
        ("slope", tr("Set its slope to zero"), True),
        ("penalty", tr("Add the penalty"), penalised and not lasso),
        ("lasso", tr("Add the penalty"), lasso),
        ("numbers", tr("The equations for these points"), not lasso),
        ("uncertainty", tr("Uncertainty of w"), least_squares and fit.unique),
        ("noise", tr("The likeliest noise"), likeliest),
        ("posterior", tr("The whole posterior"), bayesian),
        ("prediction", tr("Predictive variance"), bayesian),
        ("evidence", tr("The evidence"), prior and points),
    ]
    return {key: title for key, title, applies in sections if applies}


def derivation(equations: Equations) -> list[Step]:
    sections = _Sections(equations)
    return [
        Step(step.words, step.formulas, "" if position else title, key)
        for key, title in section_titles(equations.fit).items()
        for position, step in enumerate(getattr(sections, key)())
    ]


class _Sections:
    def __init__(self, equations: Equations) -> None:
        self.equations, self.fit = equations, equations.fit
        self.penalised = isinstance(self.fit.method, Penalised)
        self.symbols = Symbols(equations.problem, self.penalised)
        self.step, self.w = self.symbols.step, self.symbols.letter
        self.has_sigma = self.fit.data.has_sigma
        self.spared = equations.problem.unpenalised is not None

    def model(self) -> Steps:
        yield from self.symbols.definitions()
        yield self.step(
            tr("SSE is the sum of the squared errors. All numbers are those of the fit on show."),
            r"SSE = $squares & = \fit{$sse}",
            sse=self.fit.sse,
        )

    # Least squares and ridge: PRML 1.2 to 1.4, and exercises 1.1 and 1.2

    def error(self) -> Steps:
        yield self.step(
            tr("The error E is half of SSE. The half cancels when we differentiate."),
            r"$error($vector) = \frac{1}{2} $squares & = \fit{$value}",
            value=self.equations.data_part,
        )

    def slope(self) -> Steps:
        yield self.step(
            tr("Differentiate by each coefficient i, by the chain rule, and set that to zero."),
            r"\frac{∂$error}{∂$w_i} = \sum{n=1}{N} ($residual) $slope = 0",
        )
        yield self.step(
            tr("Write out y, swap the two sums, and move the targets to the right."),
            r"$over \paren{\sum{n=1}{N} $product} $w_j & = \sum{n=1}{N} $target",
        )
        yield self.step(
            tr("The sums over the points are plain numbers. Call them aᵢⱼ and Tᵢ."),
            r"a_{ij} = \sum{n=1}{N} $product & T_i = \sum{n=1}{N} $target",
        )
        yield self.step(
            tr("That is P linear equations. The matrix A holds the aᵢⱼ, and the vector T the Tᵢ."),
            "$over a_{ij} $w_j = T_i & ⇔   @A$vector = @T",
        )
        yield self.step(
            tr("Where A has an inverse, this is the least-squares solution."),
            "$vector = @A^{−1}@T",
        )

    def penalty(self) -> Steps:
        """PRML 1.4 and 3.28."""
        equations = self.equations
        if not isinstance(self.fit.method, WithPrior):
            yield from self.symbols.norm()
        yield self.step(
            tr("Large coefficients now cost something too. λ sets how much."),
            r"E($vector) = $error($vector) + \prior{\frac{λ}{2} $norm}"
            r" & = $misfit + \prior{$size} = \fit{$total}",
            misfit=equations.data_part,
            size=equations.penalty_part,
            total=equations.energy,
        )
        derivative = "λ D_{ii} $w_i" if self.spared else "λ$w_i"
        yield self.step(
            tr("Only one term of the penalty holds coefficient i."),
            r"\frac{∂}{∂$w_i} \prior{\frac{λ}{2} $norm} = \prior{" + derivative + "}",
        )
        yield self.step(
            tr("Add that to the slope found above."),
            r"\frac{∂E}{∂$w_i} = $over a_{ij} $w_j − T_i + \prior{" + derivative + "} = 0",
        )
        yield self.step(
            tr("So λ joins the diagonal of A. With λ > 0 there is always one solution."),
            "($matrix)$vector = @T & $vector = ($matrix)^{−1}@T",
        )

    def lasso(self) -> Steps:
        """PRML 3.29 with q = 1."""
        yield self.step(
            tr("Large coefficients now cost something too. λ sets how much."),
            r"E($vector) = $error($vector) + \prior{\frac{λ}{2} "
            + (r"\sum{j≠$constant}{ }" if self.spared else "$over")
            + r" |$w_j|} & \prior{λ = $lam}",
            constant=str(self.fit.basis.constant),
            lam=self.fit.lam,
        )
        yield self.step(
            tr("The error pulls on each penalised coefficient with g, which is minus its slope."),
            "g_i = T_i − $over a_{ij} $w_j",
        )
        yield self.step(
            tr("Away from zero, the penalty pulls back equally hard at any size. The two balance."),
            r"$w_i ≠ 0 & ⇒   g_i = \prior{\frac{λ}{2} sign $w_i}",
        )
        yield self.step(
            tr("At zero the penalty has a corner, which holds against any weaker pull."),
            r"$w_i = 0 & ⇒   |g_i| ≤ \prior{\frac{λ}{2} = $half}",
            half=(self.fit.lam or 0.0) / 2,
        )
        yield self.step(
            tr("The solution and its pulls, as they are now."),
            "$table",
            table=with_pulls(self.equations, self.w),
        )

    def numbers(self) -> Steps:
        equations = self.equations
        yield self.step(
            tr("The sums and the solution, as they are now."),
            r"\under{$entries}{$matrix} \under{\fit{$weights}}{$vector} & = \under{$cross}{@T}",
            entries=matrix_of(equations, self.penalised),
            weights=vector_of(equations.weights),
            cross=vector_of(equations.cross),
        )
        yield self.step(
            tr("A is singular: of all the solutions, this is the smallest.")
            if equations.condition is None
            else tr(
                "Each power of ten in the condition number can cost ordinary arithmetic "
                "one of its 16 digits. Curvewise works with as many as it needs."
            ),
            (r"\prior{λ = $lam} & " if self.penalised else "") + "cond($matrix) = $condition",
            lam=self.fit.lam,
            condition="∞" if equations.condition is None else number(equations.condition, 3),
        )
        if self.penalised:
            yield self.step(
                tr("γ: how many coefficients the data, and not the penalty, decides"),
                "γ = tr(@A($matrix)^{−1}) = $gamma",
                gamma=self.fit.effective_parameters,
            )

    def uncertainty(self) -> Steps:
        method = self.fit.method
        if self.has_sigma and isinstance(method, LeastSquares) and not method.relative_sigma:
            yield self.step(
                tr("σ gives the noise, so none is estimated. χ² should be near N − P."),
                "cov($vector) = @A^{−1} & χ^{2} = SSE = $chi",
                chi=self.fit.chi_squared,
            )
            return
        yield self.step(
            tr("s² estimates the noise’s variance. Fitting has used up P degrees of freedom."),
            r"s^{2} = \frac{SSE}{N − P} = $variance & cov($vector) = s^{2}@A^{−1}",
            variance=_squared(self.fit.noise_sd),
        )

    # Maximum likelihood and MAP: PRML 1.61 to 1.67

    def prior(self) -> Steps:
        yield from self.symbols.norm()
        yield self.step(
            tr(
                "Before any data, the density p of the coefficients is a Gaussian 𝒩 about zero, "
                "of precision α."
            ),
            r"p($vector | α) = \prior{"
            + (
                r"\prod{D_{jj}=1}{ } 𝒩($w_j | 0, α^{−1})"
                if self.spared
                else "𝒩($vector | @0, α^{−1}@I)"
            )
            + r"} & = \paren{\frac{α}{2π}}^{$covered/2} exp\paren{−\frac{α}{2} $norm}"
            r" & \prior{α = $alpha}",
            alpha=self.fit.alpha,
        )

    def likelihood(self) -> Steps:
        variance = "{σ_n}^{2}/β" if self.has_sigma else "β^{−1}"
        yield self.step(
            tr(
                "Each target is the curve plus independent Gaussian noise 𝒩 of precision β. "
                "So the density p of all the targets t is a product."
            ),
            r"p(@t | $vector, β) & = \prod{n=1}{N} 𝒩(t_n | y(x_n, $vector), $variance)"
            + (" & β = $beta" if self.penalised else ""),
            variance=variance,
            beta=self.fit.beta,
        )
        yield self.step(
            tr("The exponents add up to SSE."),
            r"p(@t | $vector, β) & = \paren{\frac{β}{2π}}^{N/2} exp\paren{−\frac{β}{2} SSE}"
            + (r" & × \prod{n=1}{N} \frac{1}{σ_n}" if self.has_sigma else ""),
        )

    def bayes(self) -> Steps:
        yield self.step(
            tr("The posterior is likelihood × prior, over a number that makes its total 1."),
            r"p($vector | @t) = \frac{p(@t | $vector, β) \prior{p($vector | α)}}{p(@t | α, β)}",
        )

    def logarithm(self) -> Steps:
        likelihood = r"= −\frac{β}{2} SSE + \frac{N}{2} ln \frac{β}{2π}" + self._sigma_term()
        reason = tr("The logarithm turns products into sums, and peaks at the same place.")
        if not self.penalised:
            yield self.step(reason, "ln p(@t | $vector, β) & " + likelihood)
            yield self.step(
                tr("Only SSE depends on {w}, so the likeliest curve has the least SSE.", w=self.w),
                r"ln p(@t | $vector, β) & = −\frac{β}{2} SSE + const",
            )
            return
        yield self.step(
            reason,
            "ln p($vector | @t) & "
            + likelihood
            + r" & \prior{− \frac{α}{2} $norm + \frac{$covered}{2} ln \frac{α}{2π}}"
            " & − ln p(@t | α, β)",
        )
        yield self.step(
            tr("Drop the terms that do not depend on {w}: they cannot move the peak.", w=self.w),
            r"ln p($vector | @t) & = −\frac{β}{2} SSE \prior{− \frac{α}{2} $norm} + const",
        )
        yield self.step(
            tr("Take out the factor −β. The posterior is greatest where the bracket is least."),
            r"ln p($vector | @t) & = −β\paren{\frac{1}{2} SSE + \prior{\frac{α}{2β} $norm}} + const"
            r" & = \fit{$value} + const",
            value=-(self.fit.beta or 0.0) * self.equations.energy,
        )

    def ridge(self) -> Steps:
        fit = self.fit
        yield self.step(
            tr("The bracket is the error of ridge, whose penalty has the weight λ."),
            r"\prior{λ = \frac{α}{β} = \frac{$alpha}{$beta} = $lam}",
            alpha=fit.alpha,
            beta=fit.beta,
            lam=fit.lam,
        )
        if ridge := self.equations.ridge:
            differing = ridge.coefficients != fit.coefficients
            gaps = np.abs(ridge.coefficients[differing] - fit.coefficients[differing])
            yield self.step(
                tr("A separate ridge fit with that λ gives the same w."),
                r"$table & $label  \fit{$gap}",
                table=side_by_side(ridge, fit),
                label=words(tr("Largest difference:")),
                gap=gaps.max(initial=0.0),
            )

    def noise(self) -> Steps:
        fit = self.fit
        yield self.step(
            tr("Now differentiate the log likelihood by β."),
            r"−\frac{1}{2} SSE + \frac{N}{2β} = 0",
        )
        variance, freedom = fit.sse / len(fit.data), len(fit.data) - fit.problem.rank
        yield self.step(
            tr("The likeliest noise is the mean squared error. Its root is the band’s sd."),
            r"\frac{1}{β_{ML}} = \frac{SSE}{N} = \fit{$variance} & {β_{ML}}^{−1/2} = \fit{$sd}",
            variance=variance,
            sd=math.sqrt(variance),
        )
        yield self.step(
            tr(
                "That is too small on average, since the curve has absorbed some of the noise. "
                "The larger sd s allows for the coefficients that were fitted."
            )
            if freedom
            else tr("The curve hits every point, so nothing is left to estimate the noise’s sd s."),
            r"s = \paren{\frac{SSE}{N − $used}}^{1/2} = $sd",
            used="P" if fit.unique else str(fit.problem.rank),
            sd=math.sqrt(fit.sse / freedom) if freedom else None,
        )

    # The Bayesian method: PRML 3.53, 3.54, 3.59, 3.77 and 3.86

    def posterior(self) -> Steps:
        yield self.step(
            tr("E is quadratic, so the posterior is Gaussian, with mean m and covariance S."),
            r"p($vector | @t) = 𝒩($vector | @m, @S) & @S^{−1} = \prior{α}$eye + β@A"
            " & @m = β@S@T = ($matrix)^{−1}@T",
        )

    def prediction(self) -> Steps:
        fit = self.fit
        low, high = fit.data.x_span if len(fit.data) else fit.basis.span or (0.0, 1.0)
        middle = low / 2 + high / 2
        with np.errstate(all="ignore"):
            curve = float(np.square(fit.orthonormal(np.array([middle]))).sum()) / (fit.beta or 1.0)
        yield self.step(
            tr("The curve’s own variance at x. The vector φ holds the model’s terms there."),
            r"x = $x & var y = @φ^\top@S@φ = \fit{$curve}",
            x=middle,
            curve=number(curve, 3),
        )
        if not self.has_sigma:  # A new point's σ is unknown.
            noise = _squared(fit.noise_sd) or 0.0
            yield self.step(
                tr("A new point adds its noise, so the band is never narrower than that."),
                r"var t = \frac{1}{β} + @φ^\top@S@φ & = $noise + $curve = \fit{$total}",
                noise=number(noise, 3),
                curve=number(curve, 3),
                total=number(noise + curve, 3),
            )

    def evidence(self) -> Steps:
        fit = self.fit
        yield self.step(
            tr("The divisor in Bayes’ theorem: how probable the data is, over all coefficients."),
            r"p(@t | α, β) & = ∫ p(@t | $vector, β) \prior{p($vector | α)} d$vector",
        )
        yield self.step(
            tr(
                "The integral is Gaussian. With E at its least, it rewards a close fit, "
                "and the determinant charges for each coefficient that the data must pin down."
            ),
            r"ln p(@t | α, β) & = \frac{$covered}{2} ln α + \frac{N}{2} ln β & − βE($vector)"
            r" & − \frac{1}{2} ln det(α$eye + β@A) & − \frac{$count}{2} ln 2π" + self._sigma_term(),
            count="N − 1" if self.spared else "N",
        )
        terms = self.equations.evidence_terms()
        names = "abcdef"[: len(terms)]
        signed = (
            f"{'−' if term < 0 else '+'} ${name}" for name, term in zip(names, terms, strict=True)
        )
        yield self.step(
            tr("Term by term, for this data. Higher is better."),
            "ln p(@t | α, β) & = " + " & ".join(signed).removeprefix("+ ") + r" & = \prior{$total}",
            total=fit.log_evidence,
            **{name: abs(term) for name, term in zip(names, terms, strict=True)},
        )

    def _sigma_term(self) -> str:
        return r" & − \sum{n=1}{N} ln σ_n" if self.has_sigma else ""


def _squared(value: float | None) -> float | None:
    return None if value is None else value * value
