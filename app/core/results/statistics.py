"""The figures that describe a fit, named once for the window, the text output and the report."""

from collections.abc import Iterator

from app.core.analysis import Analysis
from solver.calibration import detection_limits, lack_of_fit
from solver.fit import Fit, Statistic
from solver.forms import Parameter
from solver.messages import Message


def listed(fit: Fit) -> list[Parameter]:
    """The parameters, and then the values that are derived from them."""
    return [*fit.parameters.values(), *fit.derived.values()]


def usual_keys(analysis: Analysis) -> set[str]:
    """Those of the statistics that most people want. The window folds the others away."""
    own = {each.key for each in analysis.require_fit().own_statistics()}
    measured = {"max_residual", "lack_of_fit_p"} if analysis.document.source else set()
    low, high = analysis.document.data.x_span
    if 0 <= low <= high / 2:  # As standards are. Detection limits mean nothing for years.
        measured |= {"lod", "loq"}
    return {"e_rms", "test_rms", "r_squared", "reduced_chi_squared"} | own | measured


def statistics(analysis: Analysis, *, leave_one_out: bool = True) -> list[Statistic]:
    """Those that apply to the method. `leave_one_out` adds those that pass over the points."""
    fit, rows = analysis.require_fit(), []

    def add(key: str, label: Message, meaning: Message, value: float | None) -> None:
        rows.append(Statistic(key, label, meaning, value))

    measured = analysis.document.source is not None
    add(
        "e_rms",
        Message("RMS error") if measured else Message("Training error"),
        Message("The root mean square of the residuals, in the units of y")
        if measured
        else Message("E_RMS: the root mean square of the residuals, in the units of t"),
        fit.e_rms,
    )
    if analysis.document.truth:
        add(
            "test_rms",
            Message("Test error"),
            Message("E_RMS on 1,000 fresh points from the true curve"),
            analysis.test_rms,
        )
    if leave_one_out:
        add(
            "loo_rms",
            Message("Leave-one-out"),
            Message("E_RMS when each point is predicted from all the others"),
            fit.loo_rms,
        )
    add(
        "residual_sd",
        Message("Residual sd"),
        Message("The noise estimated from the residuals: E_RMS √(N/(N − γ))"),
        fit.residual_sd,
    )
    if leave_one_out:
        add(
            "max_residual",
            Message("Largest residual"),
            Message("How far the farthest point lies from the curve, whatever its weight"),
            fit.max_residual,
        )
    r_squared = Message("R²") if fit.centred else Message("R² (uncentred)")
    add(
        "r_squared",
        r_squared,
        Message("The share of the variation in y that the curve explains")
        if measured
        else Message("The share of the variation in t that the curve explains"),
        fit.r_squared,
    )
    if (chi_squared := fit.chi_squared) is not None:
        freedom = fit.degrees_of_freedom
        add(
            "chi_squared",
            Message("χ²"),
            Message("The sum of the squared residuals, each in units of its σ"),
            chi_squared,
        )
        add(
            "reduced_chi_squared",
            Message("χ²/dof"),
            Message("Near 1 when the model fits and the σ are right"),
            chi_squared / freedom if freedom > 0 else None,
        )
    if measured:
        rows += _of_calibration(analysis, leave_one_out)
    rows += fit.own_statistics()
    add("aic", Message("AIC"), Message("Akaike's criterion, 2γ − 2 ln L; lower is better"), fit.aic)
    add(
        "bic",
        Message("BIC"),
        Message("The Bayesian criterion, γ ln N − 2 ln L; lower is better"),
        fit.bic,
    )
    return rows


def _of_calibration(analysis: Analysis, with_pass: bool) -> Iterator[Statistic]:
    fit = analysis.require_fit()
    if with_pass and (test := lack_of_fit(fit)):
        yield Statistic(
            "lack_of_fit_f",
            Message("Lack of fit F"),
            Message(
                "How far the replicates' means miss the curve, over their own scatter; "
                "on {lack:.4g} and {pure} degrees of freedom",
                lack=test.lack_freedom,
                pure=test.pure_freedom,
            ),
            test.f,
        )
        yield Statistic(
            "lack_of_fit_p",
            Message("Lack of fit p"),
            Message(
                "Below 0.05, the curve misses the replicates by more than their scatter explains"
            ),
            test.p,
        )
    if not analysis.document.origin and (limits := detection_limits(fit)):
        yield Statistic(
            "lod",
            Message("LOD"),
            Message(
                "Limit of detection: 3.3 s/|slope|, with s the sd of a reading at the lowest x"
            ),
            limits.lod,
        )
        yield Statistic(
            "loq",
            Message("LOQ"),
            Message("Limit of quantitation: 10 s/|slope|"),
            limits.loq,
        )
