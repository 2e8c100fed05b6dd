"""A figure has the size, band and error bars that were asked for, and a project keeps them."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage
from scipy import stats

from app.core.analysis import analyse_all
from app.core.document import Document, Series, Source
from app.core.model import Model
from app.core.outputs.error_bars import placed_bars
from app.core.outputs.presentation import FigureSettings
from app.files.projects import project
from app.ui.charts.lettering import in_powers
from app.ui.charts.marks import Band, Bars
from app.ui.plot.figure import captioned, plot_figure, printed
from app.ui.plot.framing import framing
from app.ui.plot.seen import Seen
from solver import Dataset, InputError
from tests.ui.test_files import export_dialog, saved_in  # noqa: F401

# ruff: noqa: F811

SVG = "{http://www.w3.org/2000/svg}"
X = np.arange(1.0, 9.0)
Y = 2 * X + np.array([0.3, -0.2, 0.1, -0.4, 0.2, 0.3, -0.1, -0.2])
LINE = Document(Dataset(X, Y), Model().changed(degree=1), Source("a.csv", "load", "strain"))


def figure_of(document=LINE, **changes):
    settings = FigureSettings(**changes)
    figure = plot_figure(analyse_all(document), settings, Seen(framing(document)))
    return captioned(figure, settings), settings


def texts_of(svg):
    return [each.text.strip() for each in ElementTree.fromstring(svg).iter(SVG + "text")]


def words_of(document=LINE, **changes):
    return texts_of(printed(*figure_of(document, **changes)).encoded(".svg"))


@pytest.mark.parametrize(("size", "points"), [((85, 60), 8), ((183.4, 47.3), 6.5)])
def test_sizes_are_true(qapp, size, points):
    drawing = printed(*figure_of(size=size, font_size=points, resolution=300))
    box = re.search(rb"/MediaBox \[0 0 (\S+) ([\d.]+)", drawing.encoded(".pdf")).groups()
    assert [float(side) * 25.4 / 72 for side in box] == pytest.approx(size, abs=1e-3)
    image = QImage.fromData(drawing.encoded(".png"))
    assert image.size().toTuple() == tuple(round(side / 25.4 * 300) for side in size)
    assert image.dotsPerMeterX() == image.dotsPerMeterY() == 11811
    svg = ElementTree.fromstring(drawing.encoded(".svg"))
    assert (svg.get("width"), svg.get("height")) == tuple(f"{side}mm" for side in size)
    unit = size[0] / 25.4 * 72 / float(svg.get("viewBox").split()[2])
    heights = []
    for group in svg.iter(SVG + "g"):
        for text in group.findall(SVG + "text"):
            a, b = map(float, group.get("transform")[7:].split(",")[:2])
            heights.append(float(text.get("font-size")) * np.hypot(a, b) * unit)
    assert len(heights) > 8 and heights == pytest.approx([points] * len(heights), rel=1e-4)


@pytest.mark.parametrize(("band", "own"), [("curve", 0), ("reading", 1)])
@pytest.mark.parametrize("level", [0.6827, 0.99])
def test_the_band_is_the_textbook_s(qapp, band, own, level):
    figure, _ = figure_of(band=band, level=level)
    (mark,) = (each for each in figure.charts[0].marks if isinstance(each, Band))
    line = np.polyfit(X, Y, 1)
    sd = np.sqrt(np.sum((Y - np.polyval(line, X)) ** 2) / 6)
    spread = np.sqrt(own + 1 / 8 + (mark.x - X.mean()) ** 2 / np.sum((X - X.mean()) ** 2))
    half = stats.t.ppf((1 + level) / 2, 6) * sd * spread
    assert mark.high - np.polyval(line, mark.x) == pytest.approx(half, rel=1e-6)
    assert mark.label.startswith(f"{100 * level:g}% {'prediction' if own else 'confidence'}")


def test_furniture_and_the_equation_wait_to_be_asked_for(qapp):
    plain, full = words_of(band="none"), words_of(furniture=True, equation=True)
    assert "Extrapolation" in full and "Extrapolation" not in plain
    assert not any("band" in text or "y =" in text for text in plain)
    equation = next(text for text in full if text.startswith("y ="))
    numbers = [float(each) for each in re.findall(r"[\d.]+", equation)]
    assert numbers == pytest.approx(np.polyfit(X, Y, 1)[::-1], rel=1e-3)


def test_the_user_s_words_stay_text(qapp):
    own = {"title": "<b>a & b</b>", "x_label": '1e5 font-family="x^2"', "y_label": "</text>"}
    words = words_of(**own, entries=(("fit", "<i>"), ("points", " ")))
    assert {*own.values(), "<i>"} <= {*words} and not {"Fit", "Points"} & {*words}


def test_powers_are_raised():
    assert in_powers("1.5e−7·x^2 + 2e10·x^(−1) + x^y") == "1.5×10⁻⁷·x² + 2×10¹⁰·x⁻¹ + x^y"


@pytest.mark.parametrize("count", [3, 30])
def test_every_series_is_drawn_and_named_or_counted(qapp, count):
    series = [Series(Dataset(X, Y + k), replace(LINE.source, series=f"s{k}")) for k in range(count)]
    document = LINE.with_series(series)
    figure, settings = figure_of(document)
    assert len({m.key for m in figure.charts[0].marks if m.key.startswith("series")}) == count
    assert figure.charts[0].y.high > Y.max() + count - 1
    words = texts_of(printed(figure, settings).encoded(".svg"))
    more = sum(int(text.split()[0]) for text in words if text.endswith(" more"))
    named = [text for text in words if re.fullmatch(r"s\d+|.*band", text)]
    assert named[0] == "s0" and len(named) + more == count + 1


def test_what_cannot_be_printed_is_refused(qapp):
    figure, _ = figure_of()
    with pytest.raises(InputError, match="no room"):
        figure.printed(QSizeF(20, 20), 36).encoded(".pdf")
    with pytest.raises(InputError, match="million pixels"):
        figure.printed(QSizeF(500, 500), 8, 2400).encoded(".png")


def test_error_bars_weight_nothing_and_all_is_kept(user, saved_in):
    rows = ["1,2.1,0.1", "2,,0.2", "3,5.8,0.3", "4,8.3,", "5,9.9,0.5", "6,12.2,0.6"]
    (path := saved_in / "d.csv").write_text("\n".join(["x,y,spread", *rows]))
    user.open(path)
    before = user.fit.coefficients
    dialog = export_dialog(user, ".svg")
    page = dialog.figure_page
    user.choose(page.bars["y"], "spread")
    page.texts["title"].setText("Run 4")
    page.sides[0].setValue(120)
    page.level.setValue(90)
    user.settle()
    page.entries["fit"].setText("Model")
    user.press(dialog.save_button)
    assert {"Run 4", "Model", "90% confidence band"} <= {
        *texts_of((saved_in / "out.svg").read_bytes())
    }
    assert np.array_equal(user.fit.coefficients, before) and not user.document.data.has_sigma

    settings = user.document.figure
    user.workspace.edit(lambda now: replace(now, data=now.data.with_state(np.array([0]), 2)))
    user.settle()
    project.save(user.workspace.project, saved := saved_in / "p.curvewise")
    path.unlink()
    user.trigger("generate_action")
    user.open(saved)
    assert user.document.figure == settings and settings.size == (120, 75)
    figures = []
    user.window.output.with_figure("", figures.append)
    user.settle()
    (bars,) = (mark for mark in figures[0].charts[0].marks if isinstance(mark, Bars))
    assert [*bars.x] == [3, 5, 6]
    assert bars.high - bars.low == pytest.approx([0.6, 1, 1.2])
    other = replace(user.document, source=replace(user.document.source, sha256="0"))
    assert placed_bars(other, settings) is None


def test_each_series_gets_the_bars_of_its_own_rows(user, saved_in):
    paths = [saved_in / "a.csv", saved_in / "b.csv"]
    for path, scale in zip(paths, (1, 10), strict=True):
        rows = (f"{x},{y},{scale * x / 100},{x - 3}" for x, y in zip(X, Y, strict=True))
        path.write_text("\n".join(["x,y,spread,signed", *rows]))
    user.window.opener.open(*paths)
    user.settle()
    page = export_dialog(user, ".pdf").figure_page
    user.choose(page.bars["y"], "spread")
    user.choose(page.bars["y"], "signed")
    assert "negative" in page.note.text() and page.bars["y"].value == "spread"
    first, second = (placed_bars(each, user.document.figure)[2] for each in user.document.each())
    assert first == pytest.approx(X / 100) and second == pytest.approx(X / 10)
