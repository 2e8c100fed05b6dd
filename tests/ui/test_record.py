"""The report as a calibration record: whose data, which points, and the very code."""

import hashlib
import html
import re
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from app.core.analysis import analyse
from app.core.document import Document, Series, Source
from app.core.model import Model
from app.core.outputs.presentation import RecordFields
from app.files.exports import ExportOptions
from app.files.projects import project
from app.files.tables import read_table
from app.ui.io.report.text import MOST_POINTS
from app.ui.io.report.writing import write_report
from solver import MODELS, Dataset
from tests.app.test_cli_outputs import FIT
from tests.ui.test_files import SENSOR, export_dialog, saved_in  # noqa: F401

# ruff: noqa: F811

X = np.linspace(1, 10, 19)
Y = 3 * np.exp(-X / 4) + np.random.default_rng(2).normal(0, 0.02, 19)
SOURCE = Source("a.csv", "load", "strain", sha256="ab" * 32)
LINE = Model().changed(degree=1)


def written(folder, document):
    return write_report(analyse(document), folder / "r", ExportOptions())[1].read_text("utf-8")


def rows_under(page, heading):
    table = page.split(f"<h2>{heading}</h2>")[1].split("</table>")[0].split("</thead>")[1]
    return [
        re.findall(r">([^<]*)</td>", row) for row in table.replace("−", "-").split("</tr>")[:-1]
    ]


def text_of(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    return subprocess.check_output(["pdftotext", "-layout", pdf, "-"], encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_hash_is_of_the_bytes_read(tmp_path, encoding):
    text = "x,y\r\n" + "".join(f"{k},{k * k}\r\n" for k in range(40_000)) + "1,2"  # Several chunks.
    (path := tmp_path / "d.csv").write_bytes(content := text.encode(encoding))
    assert read_table(path).sha256 == hashlib.sha256(content).hexdigest()


def test_the_record_of_a_session(user, saved_in):
    (path := saved_in / "d.csv").write_bytes(content := SENSOR.read_bytes())
    user.open(path)
    path.write_text("0,0\n1,1\n")
    dialog = export_dialog(user, "python")
    dialog.text_page.function.setText("to_celsius")
    user.settle()
    user.press(dialog.save_button)
    user.press(export_dialog(user, "csv").save_button)
    dialog = export_dialog(user, "report")
    page = dialog.kinds["report"][1]
    page.title.setText("<h1>Probe & co")
    page.device.setText("<img src=x>")
    page.notes.setPlainText("one\n<script>")
    user.qtbot.waitUntil(lambda: "<img src=x>" in page.preview.toPlainText())
    user.press(dialog.save_button)

    record, code = (saved_in / "out.html").read_text("utf-8"), (saved_in / "out.py").read_bytes()
    assert html.unescape(re.search("<pre>(.*)</pre>", record, re.S)[1]).encode() == code
    digests = [hashlib.sha256(each).hexdigest() for each in (content, code)]
    assert all(digest in record for digest in digests)
    assert "one<br>&lt;script&gt;" in record and "<img src=x" not in record
    project.save(user.workspace.project, saved := saved_in / "p.curvewise")
    again = project.load(saved).document
    assert again.record == user.document.record and again.source.sha256 == digests[0]
    typeset = text_of(saved_in / "out.pdf")
    assert all(part in typeset for part in ("<h1>Probe & co", "<img src=x>", *digests))
    assert code.decode().split()[-1] in typeset.split("def to_celsius")[1]


def test_residuals_and_the_largest_error(qapp, tmp_path):
    data = Dataset(X, Y).with_state(np.array([0]), 1)
    page = written(tmp_path, Document(data, LINE, SOURCE))
    residuals = Y - np.polyval(np.polyfit(X[1:], Y[1:], 1), X)
    rows = rows_under(page, "Points and residuals")
    assert [float(row[2]) for row in rows] == [*Y]
    assert [float(row[4]) for row in rows] == pytest.approx(residuals, rel=1e-3)
    worst = 1 + np.argmax(abs(residuals[1:]))
    assert (rows[0][5], rows[worst][5]) == ("Excluded", "Largest error")
    assert f"{residuals[worst]:.6g} (measured − fitted), at load = {X[worst]:g}." in page


def test_points_that_a_robust_fit_sets_aside_are_marked(qapp, tmp_path):
    y = X + Y / 100 + 5 * (np.arange(len(X)) == 6)
    page = written(tmp_path, Document(Dataset(X, y), LINE.changed(method="robust"), SOURCE))
    assert rows_under(page, "Points and residuals")[6][5] == "Set aside"
    assert "set aside do not count here" in page


def test_a_long_table_is_shortened_and_says_so(qapp, tmp_path):
    x = np.arange(150_000.0)
    y = x + np.random.default_rng(3).normal(size=len(x))
    y[[7, 140_001]] += 50, -60
    page = written(tmp_path, Document(Dataset(x, y), LINE, SOURCE))
    rows = rows_under(page, "Points and residuals")
    assert len(rows) <= MOST_POINTS and f"lists {len(rows)} of 150,000 points" in page
    assert {"7", "140001"} <= {row[1] for row in rows} and "at load = 140001." in page


def test_every_series_is_covered_and_one_may_fail(qapp, tmp_path):
    points = {"<a>": (X, Y), "few": (X[:1], Y[:1]), "b": (X, 2 * Y)}
    series = [Series(Dataset(*xy), replace(SOURCE, series=name)) for name, xy in points.items()]
    model = Model().changed(basis="formula", formula="a*exp(-x/tau)+c")
    page = written(tmp_path, Document(Dataset(X, Y), model).with_series(series, 2))
    first, few, last = rows_under(page, "Summary")
    assert [first[0], few[0], last[0]] == ["&lt;a&gt;", "few", "b"] and few[2] == "–"
    assert float(last[3]) == pytest.approx(2 * float(first[3]), rel=1e-3)
    assert page.count("<h2>Points and residuals") == 2 and page.count("<h2>Not fitted") == 1
    assert page.index("Summary") < page.index("<img") and page.count(SOURCE.sha256) == 1


@pytest.mark.parametrize("name", MODELS)
def test_every_model_has_a_record(qapp, tmp_path, name):
    model = Model().changed(basis=name)
    document = Document(Dataset(X, Y), model.changed(method=next(iter(model.methods))), SOURCE)
    page = written(tmp_path, replace(document, record=RecordFields(operator="R. T.")))
    assert len(rows_under(page, "Points and residuals")) == len(X)
    assert "R. T." in page and "double curve(" in page


def test_the_command_line_gives_the_same(tmp_path):
    fields = ["--title", "T1", "--device", "D2", "--operator", "O3", "--notes", "N4"]
    code = ["--format", "c-int", "--tolerance", "0.5", "--scale", "10", "-o", tmp_path / "c.c"]
    data = tmp_path / "d.csv"
    data.write_text("".join(f"{k},{k * k / 50}\n" for k in range(0, 300, 10)))
    subprocess.run([*FIT[:3], data, "--report", tmp_path / "r", *fields, *code], check=True)
    page = (tmp_path / "r.html").read_text("utf-8")
    assert all(f">{value}<" in page for value in fields[1::2])
    assert html.escape((tmp_path / "c.c").read_text("utf-8")) in page and "int32_t" in page
