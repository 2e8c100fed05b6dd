import math

import pytest

from solver.formatting import shown_within


@pytest.mark.parametrize(("value", "text"), [(math.nan, "–"), (-math.inf, "–"), (12.3456, "12.35")])
def test_a_value_is_shown_to_its_resolution_or_as_undefined(value, text):
    assert shown_within(value, 0.02) == text
