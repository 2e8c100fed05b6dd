"""A workbook of eight sensors goes to a table, integer C and a record; and so does the next."""

import csv
import re
import shutil
import subprocess
from html import unescape

import numpy as np
import pytest
from openpyxl import Workbook
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox

from app.cli import main
from app.files.projects import project
from tests.ui.test_same_again import answer

SENSORS = [f"S{number}" for number in range(1, 9)]
CODES = np.arange(100, 4000, 130)


def workbook(path, seed, as_sheets=False):
    """Gives each sensor's quadratic, from NumPy. The columns' order differs with the seed."""
    random, book = np.random.default_rng(seed), Workbook()
    columns = {"adc": CODES}
    for name in SENSORS:
        exact = random.normal(-40) + random.normal(0.03, 0.001) * CODES + 2e-6 * CODES**2
        columns[name] = exact + random.normal(0, 0.02, len(CODES))
    book.remove(book.active)
    sheets = {name: {"adc": CODES, "T": columns[name]} for name in SENSORS}
    for title, table in (sheets if as_sheets else {"All": columns}).items():
        sheet, names = book.create_sheet(title), [*table][:: -1 if seed % 2 else 1]
        for row in [names, *zip(*(table[name].tolist() for name in names), strict=True)]:
            sheet.append(row)
    book.save(path)
    return {name: np.polyfit(CODES, columns[name], 2) for name in SENSORS}


def check(table, code, record, curves):
    rows = [row for row in csv.reader(table.read_text("utf-8-sig").splitlines()) if row]
    listed = {row[0]: row for row in rows if row[0] in SENSORS}
    for name, curve in curves.items():
        numbers = [float(cell) for cell in listed[name] if re.fullmatch(r"[-+.\de]+", cell)]
        assert all(pytest.approx(each, rel=1e-7) in numbers for each in curve)
    assert code.read_text().strip() in unescape(record.with_suffix(".html").read_text("utf-8"))
    assert record.read_bytes().startswith(b"%PDF")
    if shutil.which("gcc"):
        calls = "".join(f'printf("%ld ", (long)curve_{name.lower()}(2000));' for name in SENSORS)
        source = f'#include <stdio.h>\n#include "{code}"\nint main(void) {{ {calls} }}'
        program = code.with_suffix("")
        subprocess.run(["gcc", "-xc", "-", "-o", program], input=source, text=True, check=True)
        found = [int(each) / 100 for each in subprocess.check_output([program]).split()]
        assert found == pytest.approx([np.polyval(c, 2000) for c in curves.values()], abs=0.05)


def outputs(folder, stem):
    return (folder / f"{stem}-{ending}" for ending in ("fit.csv", "fit.c", "report.pdf"))


def command(*words):
    assert main(["fit", *map(str, words)]) == 0


@pytest.mark.parametrize("as_sheets", [False, True])
def test_in_the_window(user, home, monkeypatch, as_sheets):
    """Every drop, click, typed value and file dialog counts as an action."""
    done = []

    def act(action, *given):
        done.append(action)
        action(*given)

    def rest():
        user.settle()
        user.qtbot.waitUntil(lambda: "-fit.c," in user.banner, timeout=30_000)

    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: done.append(dialog) or True)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(home)])
    curves = workbook(home / "one.xlsx", 0, as_sheets)
    act(user.open, home / "one.xlsx")
    act(user.press, "all_series_button")
    act(user.find("degree_slider").setValue, 3)
    user.find("degree_slider").setValue(2)  # The same drag.
    act(user.trigger, "export_action")
    dialog = next(each for each in user.window.findChildren(QDialog) if each.isVisible())
    act(dialog.formats.setCurrentRow, [*dialog.kinds].index("c-int"))
    act(dialog.text_page.tolerance.setText, "0.05")
    act(dialog.text_page.scale.setText, "100")
    user.settle()
    act(user.press, dialog.save_all_button)
    rest()
    assert len(done) <= 10
    check(*outputs(home, "one"), curves)

    done.clear()
    curves = workbook(home / "two.xlsx", 1, as_sheets)
    act(user.open, home / "two.xlsx")
    act(answer, user, "Export the same again…")
    rest()
    assert len(done) <= 4
    check(*outputs(home, "two"), curves)

    asked = []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: asked.append(box.text()))
    (home / "two-fit.c").write_text("mine")
    user.trigger("export_again_action")
    assert "two-fit.c," in asked[0] and (home / "two-fit.c").read_text() == "mine"

    project.save(user.workspace.project, home / "two.curvewise")
    curves = workbook(home / "three.xlsx", 2, as_sheets)
    table, code, record = outputs(home, "three")
    for output in (["-o", table], ["-o", code], ["--report", record]):
        command(home / "three.xlsx", "--like", home / "two.curvewise", *output)
    check(table, code, record, curves)


def test_from_the_command_line(home):
    curves = workbook(home / "one.xlsx", 0)
    table, code, record = outputs(home, "one")
    fit = [home / "one.xlsx", "--y", "all", "--degree", "2"]
    integer = ["--format", "c-int", "--tolerance", "0.05", "--scale", "100"]
    command(*fit, "--format", "csv", "-o", table)
    command(*fit, *integer, "-o", code)
    command(*fit, *integer, "--report", record)
    check(table, code, record, curves)
