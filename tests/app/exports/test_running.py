"""What is written, run by the real tools, is the exact curve to within the bar."""

import json
import re

import numpy as np
import pytest
from numpy.polynomial import chebyshev, polynomial

from app.files.exports import ExportOptions, export, formula_text
from solver import InputError
from solver.expression import evaluate
from solver.parsing import parse
from tests.app.exports.curves import CASES, curve
from tests.app.exports.runners import run_c, run_calc, run_python

BEYOND_FLOAT = {"stamps", "stamped_bumps"}
FORCED = [("cubic", "centred"), ("cubic", "chebyshev"), ("line", "chebyshev")]
FORCED += [("stamps", "chebyshev"), ("sigmoid", "chebyshev")]
AUTOMATIC = [(name, "auto") for name in CASES]


def run(format, wanted, folder):
    """Each export with its worst real error."""
    exports, jobs = [], []
    for k, (name, form) in enumerate(wanted):
        exports.append(export(curve(name).analysis, format, ExportOptions(f"f{k}", form=form)))
        jobs.append((exports[-1].text, f"f{k}", curve(name).x))
    if format == "python":
        found = run_python(jobs, folder)
    else:
        found = run_c(jobs, folder, "float" if format == "c-float" else "double")
    errors = [np.abs(ys - curve(name).y).max() for ys, (name, _) in zip(found, wanted, strict=True)]
    return list(zip(wanted, exports, errors, strict=True))


@pytest.mark.parametrize("format", ["python", "c", "c-float"])
def test_code_meets_the_bar_and_its_verdict_is_true(format, tmp_path):
    dtype, beyond = (np.float32, BEYOND_FLOAT) if format == "c-float" else (np.float64, ())
    wanted = [case for case in AUTOMATIC + FORCED if case[0] not in beyond]
    results = run(format, wanted, tmp_path)
    for (name, form), written, error in results:
        bar = curve(name).bar(dtype)
        assert written.within_bar and error <= bar, (name, form)
        assert error <= 3 * written.worst_error + bar / 1000, (name, form)
    assert {written.form for (_, form), written, _ in results if form == "auto"} == {
        "powers",
        "centred",
        "chebyshev",
    }


@pytest.mark.parametrize("format", ["python", "c-float"])
def test_a_forced_form_that_misses_says_by_how_much(format, tmp_path):
    wanted = [("years", "powers"), ("wiggly", "centred")]
    for (name, _), written, error in run(format, wanted, tmp_path):
        assert not written.within_bar and error > curve(name).bar()
        assert written.worst_error / 5 < error < 2 * written.worst_error
        assert "Warning: this does not reproduce the curve" in written.text
        assert str(written.verdict).startswith("Warning")


@pytest.mark.parametrize("name", sorted(BEYOND_FLOAT))
def test_timestamps_in_float_are_refused(name):
    with pytest.raises(InputError, match="No form can hold this curve in single precision"):
        export(curve(name).analysis, "c-float")


def test_formulas_meet_the_bar_in_libreoffice(tmp_path):
    rows, owners = [], []
    for name, form in AUTOMATIC + FORCED:
        analysis, x, y = curve(name)
        formula = export(analysis, "excel", ExportOptions(form=form)).text.strip()
        assert "\n" not in formula and len(formula) <= 8192
        for digits in re.findall(r"[\d.]+", re.sub(r'".*"', "", formula)):
            assert len(digits.replace(".", "").strip("0")) <= 15  # Excel drops any more.
        for k in [0, 13, 39, *range(40, 80, 4)]:
            rows.append((x[k], formula.replace("A2", f"A{len(rows) + 1}"), y[k]))
            owners.append((name, form))
    for (name, form), error in zip(owners, run_calc(rows, tmp_path), strict=True):
        assert re.fullmatch(r"[-+.\dE]+", error), (name, form, error)
        assert abs(float(error)) <= curve(name).bar(), (name, form)


@pytest.mark.parametrize("name", CASES)
def test_json_holds_a_form_that_meets_the_bar(name):
    analysis, x, y = curve(name)
    record = json.loads(export(analysis, "json").text)
    form = record["check"]["form"]
    if form == "powers":
        values = [evaluate(parse(term), x) for term in record["terms"]]
        found = np.array(record["coefficients"]) @ values
    else:
        series = record[form]
        value_of = polynomial.polyval if form == "centred" else chebyshev.chebval
        found = value_of((x - series["centre"]) / series["scale"], series["coefficients"])
    assert np.abs(found - y).max() <= curve(name).bar()


def test_the_copied_equation_meets_the_bar(tmp_path):
    jobs = []
    for name in CASES:
        equation = formula_text(curve(name).analysis).replace("^", "**")
        code = "from math import *\nsign = lambda v: (v > 0) - (v < 0)\n"
        jobs.append((f"{code}def f(x):\n    {equation}\n    return y\n", "f", curve(name).x))
    for name, found in zip(CASES, run_python(jobs, tmp_path), strict=True):
        assert np.abs(found - curve(name).y).max() <= curve(name).bar(), name
