"""Checks that the window shows the fit of its document, against a fit that shares no cache with it."""

import json
from functools import lru_cache

import numpy as np

from app.core.analysis import analyse
from app.core.document import Document
from app.core.results.answers import answer
from app.ui.shell.results.column import _coefficient_figures, _formula_figures
from solver import Dataset, InputError


def fresh_analysis(document):
    shared = document.model, document.source, document.sampler, document.truth
    return _analysed(document.data, document.standing_fit, *shared)


@lru_cache(maxsize=16)
def _analysed(data, standing_fit, *shared):
    points, state = data.columns()
    copy = Dataset(*(None if each is None else each.copy() for each in points), state=state)
    return analyse(Document(copy, *shared).settled_on(standing_fit))


def assert_same_curve(fit, expected, what):
    assert (fit is None) == (expected is None), f"{what}: only one has a fit"
    if fit and len(expected.data):
        x = expected.data.x
        assert_close(fit.curve(x), expected.curve(x), expected.data, what)


def assert_close(found, expected, data, what):
    np.testing.assert_allclose(found, expected, 1e-7, 1e-7 * np.abs(data.t).max(), err_msg=what)


def check_screen(user):
    document, workspace = user.document, user.workspace
    assert workspace.analysis.document is document and workspace.settled
    fresh = fresh_analysis(document)
    assert_same_curve(workspace.analysis.fit, fresh.fit, "the fit")
    _check_controls(user, fresh)
    _check_results(user, fresh)
    _check_plot(user, fresh)
    assert len(workspace.analyses) == (len(document.series) if document.others else 0)
    for analysis, each in zip(workspace.analyses, document.each(), strict=False):
        assert_same_curve(analysis.fit, fresh_analysis(each).fit, each.series_name)
    key, panel = user.contents.drawer.key, user.contents.drawer.panel
    if key == "series":
        assert len(panel.summary.rows) == len(document.series)
        assert panel.table.currentIndex().row() == document.focus
    if key == "predict":
        _check_answers(panel, workspace.analysis)


def check_copied(text, document):
    """The JSON on the clipboard has the coefficients of each series, even if a fit was under way."""
    fits = [fresh_analysis(each).fit for each in document.each()]
    assert bool(text) == any(fits), "nothing was copied"
    if text:
        found = json.loads(text)
        for each, fit in zip(found["series"] if document.others else [found], fits, strict=True):
            if fit and each.get("coefficients"):
                copied = np.array(each["coefficients"], float)
                expected = np.where(np.isfinite(fit.coefficients), fit.coefficients, np.nan)  # null
                slack = 1e-9 * np.fmax.reduce(abs(copied), initial=0.0)
                np.testing.assert_allclose(copied, expected, 1e-6, slack)


def _check_controls(user, fresh):
    model = fresh.model
    assert user.find("method_combo").value == model.method
    if model.uses("degree"):
        assert user.find("degree_slider").value() == model.degree
    if model.uses("formula") and not (box := user.find("formula_box")).refusal:
        assert box.text() == model.formula


def _check_results(user, fresh):
    table = user.find("coefficient_table")
    on_show = [table.item(row, 1).text() for row in range(table.rowCount())]
    if fresh.model.uses("formula"):
        figures = _formula_figures(fresh)[1]
    else:
        figures = _coefficient_figures(fresh.fit) if fresh.fit else []
    assert on_show == [each.texts[1] for each in figures], (on_show, [f.texts[1] for f in figures])


def _check_plot(user, fresh):
    chart, document = user.contents.area.picture(0).chart, user.document
    curves = [mark for mark in chart.marks if mark.layer == "fit"]
    if user.contents.plot_state.solo:
        return
    if fresh.fit is None:
        assert document.others or not curves, "a curve is drawn without a fit"
    elif len(document.data):
        x, y = curves[-1].x[::60], curves[-1].y[::60]
        x = np.array([*map(chart.x.value, x)])
        expected = fresh.fit.curve(x, 0.0)
        drawn = np.isfinite(y) & np.isfinite(expected) & ((expected > 0) | (not chart.y.log))
        if chart.x.log:  # x comes back without its last bits, and a wild curve changes with those.
            slack = 1e-8 * np.abs(document.data.t).max()
            for nudge in (1 - 1e-14, 1 + 1e-14):
                drawn &= np.isclose(fresh.fit.curve(x * nudge, 0.0), expected, 1e-8, slack)
        y = np.array([*map(chart.y.value, y[drawn])])
        assert_close(y, expected[drawn], document.data, "the drawn curve")


def _check_answers(panel, analysis):
    try:
        found = answer(analysis.require_fit(), analysis.document, panel.direction.value)
        expected = [*found.cells()]
    except InputError:
        expected = []

    def numbers(rows):
        return [[repr(cell) for cell in row if isinstance(cell, float)] for row in rows]

    assert numbers(panel.table.rows) == numbers(expected), "Predict is out of date"
