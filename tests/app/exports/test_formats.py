"""What each format says, and that the user's text stays text."""

import csv
import io
import json
import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from app.core.analysis import analyse
from app.core.document import Document, Source
from app.core.model import Model
from app.files.exports import (
    FORMATS,
    ExportOptions,
    coefficient_table,
    export,
    formula_text,
    settings_of,
    write_points,
)
from solver import Auto, Dataset, InputError
from solver.data.columns import State
from tests.app.exports.curves import CASES, UNIT, WAVE, analysed, curve
from tests.app.exports.runners import run_c, run_python

LINE = analysed([0, 1, 2, 3], [1, 3, 2, 4], Model(degree=1))
HOSTILE = [
    "=cmd()",
    "*/ oops /*",
    "×/ oops",
    "<b>",
    "50% a_b",
    'a"""\nraise SystemExit(3)\r#',
    "what??/",
    "ends in \\",
    "coding: utf-16",
    "\\end{document}\n\\oops",
    "温度\u202e\x00\x1b[2J\udcff {0}",
    " @SUM(A1),-2",
]


def named(text):
    return analysed([0, 1, 2, 3], [1, 3, 2, 4], Model(degree=1), 0.1, Source(*[text] * 4))


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def record_of(analysis):
    return json.loads(export(analysis, "json").text, parse_constant=pytest.fail)


def points_of(analysis):
    stream = io.BytesIO()
    write_points(analysis, stream)
    return rows_of(stream.getvalue().decode("utf-8-sig"))


def test_plain_data_is_written_plainly():
    assert formula_text(LINE) == "y = 1.3 + 0.8*x"
    assert export(LINE, "excel").text == "=0.8*A2+1.3\n"
    assert "  y &= 1.3 + 0.8\\,x\n" in export(LINE, "latex").text
    assert export(LINE, "c").notes == ()


def test_a_small_coefficient_is_copied_whole():
    analysis = analysed([0, 1e4, 2e4, 3e4], [2, 3, 6, 11], Model(degree=2))
    assert formula_text(analysis) == "y = 2 + 1e-08*x^2"
    assert coefficient_table(analysis) == "w0\t2\t0\nw1\t0\t0\nw2\t1e-08\t0\n"


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_states_the_switches(format):
    model = Model("ridge", scale_x=True, auto=Auto(lam=True))
    analysis = analysed(100 * UNIT, WAVE, model)
    text = export(analysis, format).text
    assert repr(analysis.fit.lam) in text and "automatic" in text
    assert re.search(r'(scale_x|Scale x to \[.1, 1\])[":, ]+(yes|true)', text)
    assert re.search(r'(free_intercept|unpenalised)[":, ]+(no|false)', text)


@pytest.mark.parametrize("format", FORMATS)
def test_no_fit_is_an_error(format):
    with pytest.raises(InputError, match="no points"):
        export(analyse(Document(Dataset([], []))), format)


@pytest.mark.parametrize("method", Model().methods)
@pytest.mark.parametrize("basis", ["polynomial", "gaussian", "fourier", "terms"])
def test_one_point_can_be_exported(method, basis):
    analysis = analysed([2.0], [5.0], Model(method, basis))
    for format in FORMATS.keys() - {"c-int"}:  # That needs a range of x.
        written = export(analysis, format, ExportOptions(at=(2.0,)))
        assert written.within_bar
        assert not re.search(r"\b(nan|inf|None)\b", written.text)


def test_the_prior_and_the_opening_sample_have_no_source():
    prior = record_of(analyse(Document(Dataset([], []), Model("bayes"))))
    assert (prior["coefficients"], prior["e_rms"], prior["source"]) == ([0] * 4, None, None)
    opening = analyse(Document.opening())
    assert record_of(opening)["test_rms"] == opening.test_rms > 0


def test_coefficients_beyond_a_float_are_null_and_the_centred_form_serves():
    analysis = analysed(UNIT * 1e-120, WAVE)
    record = record_of(analysis)
    assert record["coefficients"][3] is None and record["check"]["within_bar"]
    assert export(analysis, "c").form == "centred"
    with pytest.raises(InputError, match="too large"):
        export(analysis, "c", ExportOptions(form="powers"))
    with pytest.raises(InputError, match="No form"):
        export(analysis, "c-float")


def test_missing_bunched_points_is_not_hidden_by_a_huge_range():
    analysis = analysed(np.append(UNIT, 1000), np.append(WAVE, 0), Model(degree=9))
    written = export(analysis, "python")
    assert written.form == "powers"
    assert "at the points themselves" in str(written.notes[0])
    assert "Warning" in written.text and "Warning" in export(analysis, "excel").text


def test_csv_is_one_table_with_the_coefficients_first():
    rows = rows_of(export(LINE, "csv", ExportOptions(at=(1.0,))).text)
    assert {len(row) for row in rows} == {4}
    assert [row[:2] for row in rows[:4]] == [
        ["name", "value"],
        ["w0", "1.3"],
        ["w1", "0.8"],
        ["prediction", "2.1"],
    ]
    assert float(rows[1][2]) ** 2 == approx(0.63)


def test_pandas_reads_the_csv_as_numbers():
    pandas = pytest.importorskip("pandas")
    table = pandas.read_csv(io.StringIO(export(curve("years").analysis, "csv").text))
    assert table.value.dtype == table.std_error.dtype == float


@pytest.mark.parametrize("name", ["years", "steep", "stamped_bumps"])
def test_comma_locales_differ_only_in_punctuation(name):
    point = export(curve(name).analysis, "excel", ExportOptions(variable="$B$7")).text
    options = ExportOptions(variable="$B$7", decimal_comma=True)
    comma = export(curve(name).analysis, "excel", options).text
    formula, *remarks = point.partition('+N("')
    assert comma == formula.translate(str.maketrans(",.", ";,")) + "".join(remarks)
    assert "$B$7" in comma


def test_a_formula_too_long_for_excel_is_refused():
    x = np.linspace(1.1, 2, 60) + 1e-3 / 7
    terms = ",".join(f"sin({k}*x{'+x' * 11})" for k in range(0, 90, 3))
    analysis = analysed(x, np.sin(x), Model("ridge", "terms", lam=1.0, terms=terms))
    with pytest.raises(InputError, match="8192"):
        export(analysis, "excel", ExportOptions(variable="a_long_name_for_the_input_cell"))


@pytest.mark.parametrize("name", CASES)
def test_latex_is_balanced_and_has_every_digit(name):
    analysis = curve(name).analysis
    written = export(analysis, "latex")
    body = re.sub(r"(?m)^%.*\n", "", written.text)
    for line in body.splitlines():
        assert line.count("{") == line.count("}") and line.count(r"\left") == line.count(r"\right")
    assert not re.search(r"\de[-+]\d|\*[^}]", body)
    if written.form == "powers":
        for value in np.abs(analysis.fit.coefficients).tolist():
            assert not value or repr(value).partition("e")[0].removesuffix(".0") in body


def test_hostile_names_leave_code_working(tmp_path):
    def jobs(format):
        return [
            (export(named(text), format, ExportOptions(f"f{k}")).text, f"f{k}", [1.0])
            for k, text in enumerate(HOSTILE)
        ]

    found = run_python(jobs("python"), tmp_path) + run_c(jobs("c"), tmp_path, "double")
    assert np.concatenate(found) == approx([2.1] * 2 * len(HOSTILE))


@pytest.mark.parametrize("text", HOSTILE)
def test_hostile_names_stay_text(text):
    analysis, harmless = named(text), named("a")
    written = {format: export(analysis, format).text for format in FORMATS}
    for output in written.values():
        assert output.replace("\n", "").isprintable()
    assert json.loads(written["json"])["source"]["x"] == text
    assert written["excel"] == export(harmless, "excel").text
    cells = [row[3] for row in rows_of(written["csv"])] + points_of(analysis)[0]
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)
    typeset = [re.sub(r"(?m)^%.*\n", "", export(a, "latex").text) for a in (analysis, harmless)]
    assert typeset[0] == typeset[1]


def test_names_of_the_user_do_not_clash_with_ours(tmp_path):
    analysis, x, y = curve("years")

    def jobs(format):
        names = [("y", "u"), ("u", "y"), ("b1", "b2"), ("y_", "y")]
        return [
            (export(analysis, format, ExportOptions(f, v, "chebyshev")).text, f, x)
            for f, v in names
        ]

    for found in run_python(jobs("python"), tmp_path) + run_c(jobs("c"), tmp_path, "double"):
        assert found == approx(y, abs=1e-11)


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("python", ExportOptions("lambda")),
        ("python", ExportOptions(variable="math")),
        ("python", ExportOptions("f(x): pass #")),
        ("c", ExportOptions("y1")),
        ("c-float", ExportOptions(variable="float")),
        ("c", ExportOptions("")),
        ("latex", ExportOptions(variable="\\input")),
        ("excel", ExportOptions(variable="A2)+cmd(")),
        ("json", ExportOptions(form="other")),
        ("fortran", ExportOptions()),
    ],
)
def test_bad_names_are_refused(format, options):
    with pytest.raises(InputError):
        export(LINE, format, options)


def test_points_and_settings_tell_excluded_from_removed():
    states = [State.INCLUDED] * 4 + [State.EXCLUDED, State.REMOVED]
    data = Dataset([0, 1, 2, 3, 10, 11], [1, 3, 2, 4, 0.1 + 0.2, 0], 0.5, state=states)
    analysis = analyse(replace(LINE.document, data=data))
    header, *rows = points_of(analysis)
    assert header == ["x", "t", "s", "fitted", "residual", "included"]
    assert len(rows) == 5 and rows[0][-1] == "1"
    assert list(map(float, rows[4])) == [10, 0.1 + 0.2, 0.5, 9.3, 0.1 + 0.2 - 9.3, 0]
    stated = {str(label): str(value) for label, value in settings_of(analysis)}
    assert stated["Points"] == "4 used, 1 excluded, 0 skipped"
    assert stated["Valid range"] == "x from 0 to 3"


def test_points_without_a_fit_have_empty_results():
    analysis = analysed([-1, 1], [2, 3], Model(basis="terms", terms="log(x)"))
    assert points_of(analysis)[1] == ["-1.0", "2.0", "", "", "1"]


def test_points_span_blocks():
    x = np.linspace(0, 1, 70_001)
    stream = io.BytesIO()
    write_points(analysed(x, 1 + 2 * x, Model(degree=1)), stream)
    stream.seek(0)
    table = np.loadtxt(stream, delimiter=",", skiprows=1)
    assert (table[:, 0] == x).all() and np.abs(table[:, 3]).max() < 1e-13
