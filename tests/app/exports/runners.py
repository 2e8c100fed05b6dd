"""Run exported code in the real tools. Each runner takes many exports, and starts its tool once."""

import csv
import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

C_FLAGS = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-Wdouble-promotion", "-Wconversion", "-O2"]
_CALLER = """
import importlib, json, sys
sys.path.insert(0, sys.argv[1])
jobs = json.load(sys.stdin)
print(json.dumps([list(map(getattr(importlib.import_module(f"m{k}"), name), xs))
                  for k, (name, xs) in enumerate(jobs)]))
"""


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def _output(command, **more):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **more)
    assert done.returncode == 0, done.stderr
    return done.stdout


def run_python(jobs, folder):
    """Each job is (code, the function's name, x). Nothing outside the standard library is in reach."""
    for k, (code, _, _) in enumerate(jobs):
        (folder / f"m{k}.py").write_text(code, encoding="utf-8")
    calls = json.dumps([(name, list(xs)) for _, name, xs in jobs])
    command = [sys.executable, "-I", "-S", "-W", "error", "-c", _CALLER, folder]
    return [np.array(ys) for ys in json.loads(_output(command, input=calls))]


def run_c(jobs, folder, kind):
    calls = []
    for _, name, xs in jobs:
        calls.append(f"{{ static const double xs[] = {{{', '.join(float(x).hex() for x in xs)}}};")
        calls.append(f'for (int k = 0; k < {len(xs)}; k++) printf("%.17g ",')
        calls.append(f'(double){name}(({kind})xs[k])); puts(""); }}')
    main = ["#include <stdio.h>", "int main(void) {", *calls, "return 0; }", ""]
    source, program = folder / "curves.c", folder / "curves"
    source.write_text("\n".join([*(code for code, _, _ in jobs), *main]), encoding="utf-8")
    _output([tool("gcc"), "-std=c99", *C_FLAGS, source, "-o", program, "-lm"])
    return [np.array(line.split(), float) for line in _output([program]).splitlines()]


def run_calc(rows, folder):
    """Each row is (x, formula, expected y), and gives the formula's error as Calc's own text."""
    # Calc prints 15 digits, so it is asked for the difference.
    cells = (
        (repr(float(x)), formula, repr(float(y)), f"=RAWSUBTRACT(B{n},C{n})")
        for n, (x, formula, y) in enumerate(rows, 1)
    )
    return column_d(cells, folder)


def column_d(cells, folder):
    """As Calc works it out, in a sheet with these rows of cells."""
    with (folder / "sheet.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, quoting=csv.QUOTE_MINIMAL).writerows(cells)
    command = [
        tool("soffice"),
        f"-env:UserInstallation={(folder / 'profile').as_uri()}",
        "--headless",
        "--infilter=CSV:44,34,76,1,,1033,false,false,false,false,false,0,true",
        "--convert-to",
        "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,false",
        "--outdir",
        folder / "out",
        folder / "sheet.csv",
    ]
    _output(command, env=os.environ | {"LC_ALL": "C.UTF-8"})
    with next((folder / "out").glob("*.csv")).open(encoding="utf-8") as file:
        return [row[3] for row in csv.reader(file)]
