"""Everything about a fit, for programs. What is undefined or does not apply is null."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import numpy as np

from app.core.analysis import Analysis
from app.files.exports import settings
from app.files.exports.checked_fit import CheckedFit, Format, finite
from app.files.exports.code.targets import LISTING
from solver import MODELS, Parameter
from solver.calibration import detection_limits, lack_of_fit
from solver.data.columns import State
from solver.messages import Message
from solver.numerics.arrays import Rows
from solver.syntax import term_text

FORMAT_VERSION = 1


def _write(checked: CheckedFit) -> str:
    analysis, fit, check = checked.analysis, checked.fit, checked.check
    model = analysis.model
    source, span = analysis.document.source, settings.valid_range(analysis)
    centred = fit.form("centred", span, LISTING.style) if "centred" in fit.form_names else None
    record = {
        "format_version": FORMAT_VERSION,
        "method": fit.method.name,
        "model": model.basis,
        "basis": model.basis if MODELS[model.basis].linear else None,
        "degree": model.degree if model.uses("degree") else None,
        "n_points": len(fit.data),
        "n_skipped": source.n_skipped if source else 0,
        "altered": analysis.document.altered,
        "n_excluded": analysis.document.data.count_of(State.EXCLUDED),
        "weights": model.weights,
        "set_aside": _rows(analysis, fit.set_aside),
        "coefficients": fit.coefficients,
        "std_errors": fit.std_errors,
        "terms": [term_text(row.term) for row in fit.parameters.values()],
        "parameters": _named(fit.parameters),
        "derived": _named(fit.derived),
        "residual_sd": fit.residual_sd,
        "max_residual": fit.max_residual,
        "e_rms": fit.e_rms,
        "r_squared": fit.r_squared,
        "chi_squared": fit.chi_squared,
        "loo_rms": fit.loo_rms,
        "test_rms": analysis.test_rms,
        "lambda": fit.lam,
        "alpha": fit.alpha,
        "beta": fit.beta,
        "log_evidence": fit.log_evidence,
        "effective_parameters": fit.effective_parameters,
        "aic": fit.aic,
        "bic": fit.bic,
        "predictions": [row._asdict() for row in checked.predictions],
        "solutions": [asdict(each) for each in checked.solutions],
        "level": checked.options.level,
        **_calibration(checked),
        "diagnosis": _diagnosis(analysis),
        "notes": [str(note) for note in checked.all_notes],
        "automatic": settings.automatic(analysis),
        "options": settings.repeating_options(analysis),
        "switches": settings.switches(analysis),
        "basis_parameters": {name: value for name, (_, value) in fit.stated().items()},
        "source": source
        and {
            "name": source.name,
            "x": source.x_name,
            "y": source.y_name,
            "sigma": source.sigma_name if fit.data.has_sigma and not fit.rule else None,
        },
        "date_origin": analysis.document.origin,
        "x_range": span,
        "centred": centred and centred.constants,
        "chebyshev": check.form.constants if check.form.name == "chebyshev" else None,
        "pieces": check.form.constants if check.form.table else None,
        "check": {
            "form": check.form.name,
            "worst_error": check.worst_error,
            "bar": check.bar,
            "within_bar": check.within_bar,
            "verdict": str(checked.verdict),
        },
        "covariance": fit.covariance,
    }
    return json.dumps(_plain(record), indent=2, allow_nan=False) + "\n"


def _calibration(checked: CheckedFit) -> dict[str, object]:
    document = checked.analysis.document
    test = lack_of_fit(checked.fit)
    limits = None if document.origin else detection_limits(checked.fit)
    tables = {table.key: table.rows for table in checked.answers}
    return {
        "lack_of_fit": test and asdict(test),
        "lod": limits and limits.lod,
        "loq": limits and limits.loq,
        **{
            key: tables.get(key, [])
            for key in ("standards", "unknowns", "responses", "slopes", "areas")
        },
        "tables_level": document.queries.level,
    }


def _diagnosis(analysis: Analysis) -> dict[str, object]:
    found = analysis.diagnosis
    growth = found.growth
    return {
        "pattern": found.pattern,
        "swing": found.swing and asdict(found.swing),
        "outliers": _rows(analysis, found.outliers),
        "growth": growth and {"with": growth.variable, "weights": growth.rule and growth.rule.name},
    }


def _rows(analysis: Analysis, rows: Rows) -> list[dict[str, object]]:
    document = analysis.document
    x, t, _ = document.data.take(rows).points
    return [
        {"line": document.line_of(row), "x": x[k], "y": t[k]} for k, row in enumerate(rows.tolist())
    ]


def _named(parameters: Mapping[str, Parameter]) -> list[dict[str, object]]:
    return [
        {"name": p.name, "value": p.value, "std_error": p.std_error} for p in parameters.values()
    ]


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | np.ndarray):
        return [_plain(item) for item in value]
    if isinstance(value, Message):
        return str(value)
    return finite(value) if isinstance(value, float) else value


JSON = Format("json", Message("JSON"), ".json", LISTING, _write)
