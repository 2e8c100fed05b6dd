"""Exports of formulas, run by the real tools."""

import json
import subprocess
from functools import cache

import numpy as np
import pytest

from app.core.model import Model
from app.files.exports import ExportOptions, export
from solver import InputError
from solver.formula.library import library
from tests.app.exports.curves import analysed
from tests.app.exports.runners import run_c, run_calc, run_python, tool

X = np.linspace(0, 10, 40)
FAR = np.append(-1000, X)
CASES = {
    "corners": ("a*erf((x-m)/2)+lambda*max(x,3)+τ*min(x,7)", X, np.tanh(X - 4) - 0.1 * X),
    "stamps": ("a*exp(-x/tau)+c", X + 1.7e9, np.exp(-X / 3) - 2),
    "steep": (library()["gompertz"].text, FAR, 5 * np.exp(-np.exp(np.minimum(5 - FAR, 50)))),
    **{
        name: (library()[name].text, *library()[name].picture(40))
        for name, model in library().items()
        if model.peaks < 2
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


def test_latex_compiles_and_fits_the_page(tmp_path):
    texts = {name: export(analysis(name), "latex").text for name in CASES}
    assert r"\max\left(x, 3\right)" in texts["corners"]
    head = r"\documentclass[a4paper]{article}\usepackage{amsmath}\begin{document}"
    (tmp_path / "a.tex").write_text(
        "\n\n".join([head, *texts.values(), r"\end{document}"]), "utf-8"
    )
    command = [tool("pdflatex"), "-interaction=nonstopmode", "a.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and "Overfull" not in done.stdout, done.stdout


def test_the_stated_formula_is_the_one_that_the_parameters_belong_to():
    record = json.loads(export(analysis("stamps"), "json").text)
    assert record["basis_parameters"]["formula"] == "a*exp(-(x-1700000000)/tau)+c"
    code = export(analysis("stamps"), "c").text
    assert "Formula: a*exp(-(x-1700000000)/tau)+c" in code
    assert f"tau = {record['parameters'][1]['value']} +/- " in code
    with pytest.raises(InputError, match="nearer origin"):
        export(analysis("stamps"), "c-float")


def test_float_c_for_a_real_thermistor(shared_data, tmp_path):
    table = np.loadtxt(shared_data / "real" / "ntc_thermistor_noheader.csv", delimiter=",")
    celsius, ohms = table[:, 0], 1000 * table[:, 2]
    model = Model(basis="formula", **library()["steinhart-hart"].formula.setting_values())
    fitted = analysed(ohms, celsius, model)
    written = export(fitted, "c-float")
    found = run_c([(written.text, "curve", ohms)], tmp_path, "float")[0]
    assert written.trusted and "logf(x)" in written.text
    assert np.abs(found - fitted.fit(ohms)).max() < 1e-3
    assert np.abs(found - celsius).max() < 0.3  # The table has as few as three digits.
