"""Exports hold up where they end up: in other compilers, in Excel and on an A4 page."""

import csv
import io
import re
import subprocess

import numpy as np
import pytest

from app.core.model import Model
from app.files.exports import ExportOptions, export, write_points
from app.files.exports.formats.c import reserved_names
from solver import InputError
from tests.app.exports.curves import CASES, STAMPS, UNIT, WAVE, YEARS, analysed, curve
from tests.app.exports.runners import C_FLAGS, tool
from tests.app.exports.test_formats import LINE, named
from tests.tools import c_names

WAVES = analysed(UNIT, WAVE, Model(basis="terms", terms="1, sin(x), x^2.5"))


def compiled(compiler, code, *flags):
    command = [tool(compiler), "-fsyntax-only", *flags, "-"]
    return subprocess.run(command, input=code, capture_output=True, text=True)


def test_a_32_bit_double_refuses_to_compile_and_float_does():
    flags = ["-xc", "-std=c99", "-mmcu=atmega328p", "-Wall", "-Werror"]
    refused = compiled("avr-gcc", export(LINE, "c").text, *flags)
    assert refused.returncode and "c-float" in refused.stderr
    assert compiled("avr-gcc", export(WAVES, "c-float").text, *flags).returncode == 0


@pytest.mark.parametrize(
    "options",
    [
        *(
            ExportOptions(name)
            for name in ("index", "FP_NAN", "signal", "time", "alloca", "sinf32")
        ),
        *(
            ExportOptions(variable=name)
            for name in ("FP_NAN", "DBL_MAX", "M_LN2", "pow", "co_await")
        ),
    ],
)
def test_names_that_c_has_taken_are_refused(options):
    with pytest.raises(InputError, match="already has a meaning"):
        export(WAVES, "c", options)


@pytest.mark.parametrize("format", ["c", "c-float"])
@pytest.mark.parametrize(("compiler", "language"), [("gcc", "-xc"), ("g++", "-xc++")])
def test_every_name_in_the_headers_and_built_ins_is_refused_or_compiles(format, compiler, language):
    """A name goes through the same test as in an export, and then into one export's text."""
    headers = c_names.includes("float math")
    words = c_names.run(tool("gcc"), "-xc -D_GNU_SOURCE -E -P -dD", headers).stdout
    names = {*re.findall(r"\b[A-Za-z]\w{0,62}\b", words), *c_names.built_ins(tool("gcc"))}
    reserved, taken = reserved_names()
    code = export(WAVES, format, ExportOptions("FUNCTION", "VARIABLE")).text
    body = code[code.index("#include <math.h>") + 17 :]
    called = {"y", "sin", "sinf", "pow", "powf"}
    copies = [body.replace("FUNCTION", name) for name in names - reserved - taken]
    copies += [
        body.replace("FUNCTION", f"f_{name}").replace("VARIABLE", name)
        for name in names - reserved - called
    ]
    done = compiled(compiler, code + "".join(copies), language, *C_FLAGS)
    assert len(copies) > 1000 and done.returncode == 0, done.stderr[:2000]


def test_a_variable_may_hide_a_library_function():
    for name in ("time", "index", "I"):
        code = export(WAVES, "c", ExportOptions(variable=name)).text
        assert compiled("gcc", code, "-xc", *C_FLAGS).returncode == 0


@pytest.mark.parametrize("function", ["sin", "cos", "tan"])
def test_excel_is_given_no_angle_from_2_to_the_27(function):
    model = Model(basis="terms", terms=f"1, {function}(x)")
    with pytest.raises(InputError, match="#NUM!"):
        export(analysed(STAMPS, WAVE, model), "excel")
    assert not export(
        analysed(-STAMPS, WAVE, model), "excel", ExportOptions(form="powers")
    ).within_bar
    assert export(analysed(2**27 - 1 - 99 * UNIT, WAVE, model), "excel").within_bar


@pytest.mark.parametrize("name", ["R1C1", "r2c", "RC", "R", "c", "R1C1_x", "$XFE$1", "$A$1048577"])
def test_what_excel_takes_for_another_reference_is_no_name(name):
    with pytest.raises(InputError, match="neither a cell"):
        export(LINE, "excel", ExportOptions(variable=name))


@pytest.mark.parametrize("name", ["R1", "C3", "RC7", "$XFD$1048576", "Rate", "rc_time", "b2"])
def test_cells_and_names(name):
    assert export(LINE, "excel", ExportOptions(variable=name)).text.startswith(f"=0.8*{name}+1.3")


@pytest.mark.parametrize("text", ["a;=1+1;b", 'a;"=1+1";b', "a; @b;＝1", "a\t=1", "a,+1;-1"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_separator_makes_a_formula_of_a_name(text, separator):
    stream = io.BytesIO()
    write_points(named(text), stream)
    header = stream.getvalue().decode("utf-8-sig").splitlines()[0]
    lines = [
        header,
        *(line for line in export(named(text), "csv").text.splitlines() if "_column" in line),
    ]
    cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert not any(cell.lstrip(' "').startswith(("=", "+", "-", "@", "＝")) for cell in cells)
    assert ";" not in text or header.startswith('"')


def test_saved_points_start_with_a_byte_order_mark():
    stream = io.BytesIO()
    write_points(named("温度"), stream)
    assert stream.getvalue().startswith("\ufeff温度,".encode())


def long_equations():
    yield from (export(curve(name).analysis, "latex") for name in CASES)
    nested = "exp(-sqrt(abs(x*1.2345678901234567e-5 + sin(x/0.7777777777777777)^2 + " * 2
    nested += "x" + ")))/(1.1111111111111112 + x*3.3333333333333335e-7 + x^2*2.718281828459045)" * 2
    for model in (
        Model(basis="terms", terms=f"1, {nested}"),
        Model("ridge", "gaussian", degree=30, lam=1e-3),
        Model("ridge", "sigmoid", degree=9, lam=1e-3),
        Model(basis="fourier", degree=9, period=np.pi * 1e-5),
        Model(basis="terms", terms="x, 8.591464744701433e-8*1.2345678901234567e-9"),
        Model(degree=20),
    ):
        analysis = analysed(YEARS * 1e-7 / 3, WAVE * 1e-11, model)
        for names in (("curve", None), ("W", "momentum"), ("water_temperature", "adc_counts")):
            yield export(analysis, "latex", ExportOptions(*names, form="powers"))


@pytest.mark.parametrize("size", [10, 12])
def test_latex_fits_an_a4_page(size, tmp_path):
    body = "\nText.\n".join(each.text for each in long_equations())
    (tmp_path / "a.tex").write_text(
        rf"\documentclass[a4paper,{size}pt]{{article}}\usepackage{{amsmath}}\begin{{document}}"
        f"\n{body}\\end{{document}}\n"
    )
    command = [tool("pdflatex"), "-interaction=nonstopmode", "a.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and not re.findall(r"Overfull.*", done.stdout)
