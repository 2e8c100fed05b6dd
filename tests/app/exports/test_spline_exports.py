"""A spline's table, run where it is meant to go."""

import csv
import json
import re
import subprocess
from functools import cache

import numpy as np
import pytest

from app.core.model import Model
from app.files.exports import ExportOptions, export, formula_text
from solver import InputError
from tests.app.exports.curves import STAMPS, UNIT, WAVE, YEARS, Curve, analysed
from tests.app.exports.runners import column_d, run_c, run_calc, run_python, tool

RNG = np.random.default_rng(3)
SCATTERED = RNG.uniform(-3, 4, 900)
NOISE = RNG.normal(0, 0.05, 900)
DECADES = np.geomspace(1e-3, 1e3, 40)
CASES = {
    "plain": (UNIT, WAVE, False),
    "monotone": (YEARS, WAVE, True),
    "scattered": (SCATTERED, np.tanh(SCATTERED) + NOISE, True),
    "long": (SCATTERED, np.sin(25 * SCATTERED) + NOISE, False),
    "stamps": (STAMPS, WAVE, False),
    "nanometres": (4e-7 + 3e-7 * UNIT, WAVE * 1e-9, False),
    "offset": (UNIT, WAVE + 1e9, False),
    "decades": (DECADES, np.log(DECADES) + NOISE[:40], False),
    "level": (UNIT, np.full(40, 2.5), True),
    "two": (UNIT[:2], WAVE[:2], False),
}


@cache
def curve(name):
    x, t, monotone = CASES[name]
    analysis = analysed(x, t, Model(basis="spline", monotone=monotone))
    places = np.concatenate([x[:40], np.random.default_rng(2).uniform(x.min(), x.max(), 200)])
    return Curve(analysis, places, analysis.fit(places))


def written(name, format, **options):
    result = export(curve(name).analysis, format, ExportOptions(**options))
    assert result.within_bar and result.form == "pieces"
    return result.text


@pytest.mark.parametrize("format", ["python", "c", "c-float"])
def test_code_gives_the_curve(format, tmp_path):
    single = format == "c-float"
    names = [name for name in CASES if not (single and name == "stamps")]
    jobs = [
        (written(name, format, function=name + "_y"), name + "_y", curve(name).x) for name in names
    ]
    kind = "float" if single else "double"
    results = run_python(jobs, tmp_path) if format == "python" else run_c(jobs, tmp_path, kind)
    for name, y in zip(names, results, strict=True):
        bar = curve(name).bar(np.float32 if single else np.float64)
        assert np.abs(y - curve(name).y).max() <= bar, name


@pytest.mark.parametrize("variable", ["x", "table", "low", "start", "c1", "u"])
def test_code_goes_straight_on_under_any_name(variable, tmp_path):
    far, fit = [-50.0, -0.01, 1.01, 50.0], curve("plain").analysis.fit
    for format, run in (("python", run_python), ("c", lambda *given: run_c(*given, "double"))):
        (y,) = run([(written("plain", format, variable=variable), "curve", far)], tmp_path)
        assert y == pytest.approx(fit(far), rel=1e-9)


def test_float_refuses_timestamps():
    with pytest.raises(InputError, match="nearer origin"):
        export(curve("stamps").analysis, "c-float")


def test_a_formula_gives_the_curve_in_calc(tmp_path):
    rows, bars = [], []
    for name in CASES.keys() - {"long"}:
        each = curve(name)
        for x, y in zip(each.x[::16], each.y[::16], strict=True):
            formula = written(name, "excel", variable=f"A{len(rows) + 1}").strip()
            assert formula.startswith("=") and len(formula) <= 8192
            rows.append((x, formula, y))
            bars.append(each.bar())
    for x in (-2.0, 3.0):
        formula = written("plain", "excel", variable=f"A{len(rows) + 1}").strip()
        rows.append((x, formula, curve("plain").analysis.fit(x)))
        bars.append(1e-9)
    assert (np.abs(np.array(run_calc(rows, tmp_path), float)) <= bars).all()


def test_a_long_table_is_a_block_of_cells(tmp_path):
    each = curve("long")
    result = export(each.analysis, "excel")
    assert "Paste it at D1" in str(result.notes[-1])
    block = [line.split("\t") for line in result.text.splitlines()]
    formula = block[1][0]
    for row, y in enumerate(each.y[:100], 2):
        # Filled down, and less the expected y, since Calc prints only 15 digits.
        block[row - 1][0] = f"{formula.replace('A2', f'A{row}')}-({float(y)!r})"
    sheet = [
        [repr(float(x)), "", "", *cells] for x, cells in zip([0, *each.x], block, strict=False)
    ]
    assert len(sheet) == len(block)
    errors = column_d(sheet, tmp_path)[1:101]
    assert np.abs(np.array(errors, float)).max() <= each.bar()
    assert "paste at M1" in written("long", "excel", variable="F7")


@pytest.mark.parametrize("name", ["monotone", "long", "level", "nanometres"])
def test_the_copied_equation_is_the_curve(name):
    each, text = curve(name), formula_text(curve(name).analysis)
    for x, y in zip(each.x[:3], each.y[:3], strict=True):
        scope = {"x": x}
        exec(text, scope)  # noqa: S102
        assert abs(scope["y"] - y) <= each.bar()


@pytest.mark.parametrize("name", ["plain", "nanometres", "offset"])
def test_the_listings_hold_the_table(name):
    each = curve(name)
    table = json.loads(written(name, "json"))["pieces"]
    rows = np.array(table["rows"])
    start, *weights = rows[np.searchsorted(rows[1:, 0], each.x, "right")].T
    u = (each.x - start) / table["scale"]
    y = sum(weight * u**k for k, weight in enumerate(weights)) + table["offset"]
    assert np.abs(y - each.y).max() <= each.bar()
    cells = {row[0]: row[1] for row in csv.reader(written(name, "csv").splitlines())}
    assert float(cells["c2[7]"]) == rows[7, 3]
    listed = re.search(r"start +c0 .*?\n(.*?)\n\n", written(name, "text"), re.S)[1]
    assert np.array_equal(np.array(listed.split(), float), rows.ravel())


def test_latex_fits_the_page(tmp_path):
    body = "\n".join(written(name, "latex") for name in ("long", "nanometres", "stamps"))
    head = r"\documentclass[a4paper]{article}\usepackage{amsmath}\begin{document}"
    (tmp_path / "a.tex").write_text(f"{head}\n{body}\\end{{document}}\n", encoding="utf-8")
    command = [tool("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "a.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0 and "Overfull" not in done.stdout, done.stdout
