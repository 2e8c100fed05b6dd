"""Exports of formulas, run by the real tools."""

from functools import cache

import numpy as np
import pytest

from app.core.model import Model
from app.files.exports import ExportOptions, export
from solver.formula.library import library
from tests.app.exports.curves import analysed
from tests.app.exports.runners import run_c, run_calc, run_python

X = np.linspace(0, 10, 40)
CASES = {
    "corners": ("a*erf((x-m)/2)+lambda*max(x,3)+τ*min(x,7)", X, np.tanh(X - 4) - 0.1 * X),
    "stamps": ("a*exp(-x/tau)+c", X + 1.7e9, np.exp(-X / 3) - 2),
    **{
        name: (library()[name].text, *library()[name].picture(40))
        for name in ("steinhart-hart", "4pl", "damped-sine", "pseudo-voigt-peak")
    },
}


@cache
def analysis(name):
    formula, x, y = CASES[name]
    noise = 1e-3 * np.ptp(y) * np.random.default_rng(0).standard_normal(len(x))
    return analysed(x, y + noise, Model(basis="formula", formula=formula))


@pytest.mark.parametrize("format", ["python", "c", "c-float"])
def test_code_computes_the_fitted_curve(format, tmp_path):
    names = [name for name in CASES if (name, format) != ("stamps", "c-float")]
    written = [
        export(analysis(name), format, ExportOptions(f"f{k}")) for k, name in enumerate(names)
    ]
    jobs = [(written[k].text, f"f{k}", CASES[name][1]) for k, name in enumerate(names)]
    if format == "python":
        found = run_python(jobs, tmp_path)
    else:
        found = run_c(jobs, tmp_path, "float" if format == "c-float" else "double")
    for name, each, ys in zip(names, written, found, strict=True):
        expected = analysis(name).fit(CASES[name][1])
        assert each.within_bar and each.form == "powers", name
        assert np.abs(ys - expected).max() <= (1e-5 if format == "c-float" else 1e-11) * np.ptp(
            expected
        )


def test_a_spreadsheet_computes_the_fitted_curve(tmp_path):
    rows = []
    for number, name in enumerate(CASES, 1):
        x = CASES[name][1][7]
        text = export(analysis(name), "excel", ExportOptions(variable=f"A{number}")).text
        rows.append((x, text.strip(), analysis(name).fit(x)))
    assert max(abs(float(error)) for error in run_calc(rows, tmp_path)) < 1e-10


def test_latex_writes_both_sides_of_a_corner():
    text = export(analysis("corners"), "latex").text
    assert r"\max\left(x, 3\right)" in text and r"\operatorname{erf}" in text
