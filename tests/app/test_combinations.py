import pytest

from tests.combinations import cases

CASES = [case for case in cases(0) if case.size <= 30][:12]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_result_is_consistent_or_plainly_refused(case, tmp_path, qapp):
    case.check(tmp_path)
