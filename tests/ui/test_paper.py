"""Figures and the report are drawn by the screen's scene, on the interface thread."""

import threading
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QSize

from app.core.document import Series
from app.ui.charts import lettering, paper
from app.ui.charts.figures import Figure
from app.ui.charts.marks import Axis, Chart, Line
from app.ui.charts.scene import ChartItem, _Swatch
from app.ui.plot.figure import printed
from solver import Dataset
from tests.ui.test_figure import LINE, SVG, X, Y, figure_of, texts_of


@pytest.mark.parametrize("kind", [pg.PlotCurveItem, pg.ScatterPlotItem, pg.AxisItem, _Swatch])
def test_pyqtgraph_s_items_paint_the_figure(qapp, monkeypatch, kind):
    whole = printed(*figure_of(resolution=100)).image()
    paper.paper_chart.cache_clear()  # An item keeps the methods that it has called.
    monkeypatch.setattr(kind, "paint", lambda *_: None)
    assert printed(*figure_of(resolution=100)).image() != whole
    paper.paper_chart.cache_clear()


def test_a_figure_keeps_nothing_of_the_one_before(qapp):
    first = printed(*figure_of(resolution=100)).image()
    x = np.array([-9.0, 9.0])
    marks = tuple(Line(x, x + k, label=f"line {k}") for k in range(9))
    other = Chart(Axis("", -9, 9, "log"), Axis("y", -9, 9, "log"), marks, notice="Notice")
    Figure((other,), title="Other", grid=True).drawn(QSize(720, 450))
    assert printed(*figure_of(resolution=100)).image() == first


def test_a_report_is_drawn_on_the_interface_thread(user, tmp_path, monkeypatch):
    series = [Series(Dataset(X, Y + k), replace(LINE.source, series=f"s{k}")) for k in range(3)]
    user.workspace.edit(lambda _: LINE.with_series(series))
    user.settle()
    drawn, show = [], paper.PaperChart.draw

    def watched(item, *given):
        drawn.append((isinstance(item, ChartItem), threading.current_thread()))
        show(item, *given)

    monkeypatch.setattr(paper.PaperChart, "draw", watched)
    user.window.output.write_report_to(tmp_path / "r")
    user.settle()
    assert drawn == [(True, threading.main_thread())] * 8
    assert (tmp_path / "r.html").read_text("utf-8").count("<img") == 4


def test_powers_are_small_raised_digits_in_a_font_without_them(qapp, monkeypatch):
    monkeypatch.setattr(lettering.QFontMetricsF, "inFont", lambda *_: False)
    chart = Chart(Axis("x", -7.5, -4.5, "log"), Axis("y", 0, 1, "bare"))
    svg = Figure((chart,)).drawn(QSize(720, 450)).encoded(".svg")
    assert [text for text in texts_of(svg) if text not in "xy"] == [
        "10",
        "−7",
        "10",
        "−6",
        "10",
        "−5",
    ]
    base, power = [*ElementTree.fromstring(svg).iter(SVG + "text")][-2:]
    assert float(power.get("font-size")) < float(base.get("font-size"))
    assert float(power.get("y")) < float(base.get("y"))
