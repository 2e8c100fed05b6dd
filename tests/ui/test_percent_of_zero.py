import numpy as np

from app.core.document import Document, Source
from app.core.model import Model
from app.ui.charts.marks import Bars
from solver import Dataset


def test_a_point_where_the_curve_is_zero_has_no_bar_in_per_cent(user):
    data = Dataset(np.arange(4.0), np.array([0.5, 1.1, 1.9, 3.0]), np.full(4, 0.1))
    model = Model(basis="formula", formula="a*x")
    user.workspace.start_over(Document(data, model, Source("line.csv", "x", "y")))
    user.trigger("percent_action")
    marks = user.contents.area.picture(1).chart.marks
    bars = next(mark for mark in marks if isinstance(mark, Bars))
    assert np.isfinite(bars.high - bars.low).tolist() == [False, True, True, True]
