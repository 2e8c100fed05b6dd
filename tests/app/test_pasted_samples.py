import pytest

from app.core.text.named_values import typed_samples

TWO = [("S 1", (0.5, 0.7)), ("S 2", (1.5, 1.7))]


@pytest.mark.parametrize(
    "text",
    [
        "S 1\t0.5\t0.7\nS 2\t1.5\t1.7\n",
        "Sample\tA\tB\r\nS 1\t0.5\t0.7\r\n\t\t\r\nS 2\t1.5\t1.7",
        "Sample\t1\t2\nS 1\t0.5\t0.7\nS 2\t1.5\t1.7",
        "\tOD\tOD\nS 1\t0.5\t0.7\nS 2\t1.5\t1.7",
        "S 1\t0.5\nS 2\t1.5\nS 1\t0.7\nS 2\t1.7",
        "S 1\t0.5\t\t0.7\nS 2 1.5 1.7",
        "S 1 0.5 0.7\nS 2 1.5 1.7",
        "Sample first second\nS 1 0,5 0,7\nS 2 1,5 1,7",
        "S 1;0,5;0,7\nS 2;1,5;1,7",
        'name,a,b\n"S 1",0.5,0.7\nS 2,1.5,1.7',
        "S 1, 0.5, 0.7\nS 2, 1.5, 1.7",
        "S 1\t５e-1\t70%\nS 2\t1.5\t1.7",
    ],
)
def test_names_and_replicates_as_people_paste_them(text):
    assert typed_samples(text) == (TWO, [])


@pytest.mark.parametrize(
    ("text", "samples"),
    [
        ("101\t0.5\t0.7\n205\t1.5\t1.7", [("101", (0.5, 0.7)), ("205", (1.5, 1.7))]),
        ("ID\ty\n17\t500\n4\t700", [("17", (500,)), ("4", (700,))]),
        ("1\t500\n2\t700", [("1", (500,)), ("2", (700,))]),
        ("A 523 530\nB 88 91", [("A", (523, 530)), ("B", (88, 91))]),
        ("S 1 523 530\nS 12 880 910", [("S 1", (523, 530)), ("S 12", (880, 910))]),
        ("A 1 1.2\nB 2.1 2.2", [("A", (1, 1.2)), ("B", (2.1, 2.2))]),
        ("Blank 0.1\nS 1 0.5", [("Blank", (0.1,)), ("S 1", (0.5,))]),
        ("Day 3 serum 0.5\n10 mg dose 0.7", [("Day 3 serum", (0.5,)), ("10 mg dose", (0.7,))]),
        ("A1\tserum\t2\nA2\turine\t3", [("A1 serum", (2,)), ("A2 urine", (3,))]),
        ("S1,523,530", [("S1", (523, 530))]),
        ("0.5\t0.7\n1.5\t1.7", [("", (0.5,)), ("", (0.7,)), ("", (1.5,)), ("", (1.7,))]),
        ("1, 2.5;3\n4", [("", (1,)), ("", (2.5,)), ("", (3,)), ("", (4,))]),
        ("1, 2.5\n3, 4", [("", (1,)), ("", (2.5,)), ("", (3,)), ("", (4,))]),
        ("1 2.5\n3 4", [("", (1,)), ("", (2.5,)), ("", (3,)), ("", (4,))]),
        ("", []),
    ],
)
def test_a_number_is_a_name_only_where_the_layout_says_so(text, samples):
    assert typed_samples(text) == (samples, [])


@pytest.mark.parametrize(
    ("text", "samples", "said"),
    [
        ("A\t1.5\tOVER\nB\tOVER\tOVER", [("A", (1.5,)), ("B", ())], "3 left out. “OVER”"),
        ("A\tOVER\t1.5\nB\tOVER\tOVER", [("A OVER", (1.5,)), ("B OVER", ())], "“OVER”"),
        ("A 1.5 OVER\nB 2.5 2.7", [("A", (1.5,)), ("B", (2.5, 2.7))], "“OVER”"),
        ("Name\ta\tb\tMean\tCV%\nA\t1\t2\t1.5\t47", [("A", (1, 2))], "Mean, CV%"),
        ("Name\tDilution\tMean\nA\t10\t1.5", [("A", (1.5,))], "Dilution"),
        ("Name a b SD\nA 1.5 2.5 0.7", [("A", (1.5, 2.5))], "SD"),
        ("OD450\n0.5", [("", (0.5,))], "heading"),
        ("A\t1,234\nB\t2,345", [("A", ()), ("B", ())], "could be"),
    ],
)
def test_whatever_is_not_read_is_named(text, samples, said):
    found, notes = typed_samples(text)
    assert found == samples and said in " ".join(map(str, notes))


def test_named_dates():
    assert typed_samples("due\t2024-01-03 12:00", "2024-01-01") == ([("due", (2.5,))], [])


@pytest.mark.parametrize(
    ("below", "named"),
    [
        ("Total\t2\t2.4", "Total"),
        ("n\t2\t2\nMittelwert\t1\t1.2\nSD:\t0.71\t0.71", "n, Mittelwert, SD:"),
        ("\n合計\t2\t2.4", "合計"),
    ],
)
def test_a_summary_row_is_no_sample(below, named):
    found, notes = typed_samples(f"Sample\tA\tB\nS 1\t0.5\t0.7\nS 2\t1.5\t1.7\n{below}")
    assert found == TWO and [*map(str, notes)] == [f"Not taken as readings: {named}."]


@pytest.mark.parametrize("names", ["Ann,Bob,Max", "min,mean,max", "A,B,Total protein"])
def test_a_name_may_be_like_that_of_a_statistic(names):
    found, notes = typed_samples("\n".join(f"{name}\t1.5" for name in names.split(",")))
    assert [each.name for each in found] == names.split(",") and not notes
