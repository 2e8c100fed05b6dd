"""Whatever comes in, the answer is points or one plain line."""

import gzip
import random
from io import BytesIO

import numpy as np
import openpyxl
import pytest

from app.files.tables import ReadOptions, limits, read_table, select_points, text
from solver.messages import InputError


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n\n", "empty"),
        (random.Random(0).randbytes(5000), "binary"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary"),
        (gzip.compress(b"1,2\n" * 100, mtime=0), "binary"),
        (b"x,y\n", "No column of numbers"),
        (b"time,CH1,CH2\n", "No column of numbers"),
        (b"1," * 20_000, "more columns"),
        (b"1" * 1_100_000, "line is longer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        select_points(read_table(source))


@pytest.mark.parametrize(("limit", "cause"), [("MAX_LINES", "more lines"), ("MAX_BYTES", "larger")])
def test_limits(monkeypatch, limit, cause):
    assert getattr(limits, limit) > 2e7
    monkeypatch.setattr(limits, limit, 10)
    with pytest.raises(InputError, match=cause):
        read_table("1,2\n" * 11)


def test_a_missing_file_or_a_folder(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(InputError, match="Cannot read"):
            read_table(path)


@pytest.mark.parametrize(
    "options", [{"encoding": "klingon"}, {"encoding": "zip"}, {"separator": "::"}, {"decimal": ";"}]
)
def test_bad_options_are_named(options):
    with pytest.raises(InputError, match=next(iter(options.values()))):
        read_table(b"1,2\n", ReadOptions(**options))


def seeds():
    book = openpyxl.Workbook()
    for row in [("x", "y"), (1, 2.5), (2, "3,5")]:
        book.active.append(row)
    book.save(workbook := BytesIO())
    return [
        b'Title\n"x","y",err\n1,2.5,0.1\n2,"1,234.5",0.2\n3,-1e3,0\n',
        b"# t  v\n2024-01-05 12:00:01 1,5\n2024-01-06 13:00:00 2,5\n",
        "日;y\r\n13/01/2024;1.234\r\n01/02/2024;5%\r\n".encode("utf-16"),
        workbook.getvalue(),
    ]


@pytest.mark.parametrize(("bulk_lines", "trials"), [(text.BULK_LINES, 1500), (0, 300)])
def test_fuzz(monkeypatch, bulk_lines, trials):
    monkeypatch.setattr(text, "BULK_LINES", bulk_lines)
    chance, sources, read = random.Random(4), seeds(), 0
    for _ in range(trials):
        data = bytearray(chance.choice(sources))
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(data) + 1)
            filling = chance.choices(b'09,;.:"\n\r\t -e#/|{\0\xff', k=chance.randint(0, 3))
            data[at : at + chance.choice([0, 1, 3, 20])] = bytes(filling)
        try:
            points = select_points(read_table(bytes(data)), sigma=chance.choice([None, None, 2]))
        except InputError as error:
            assert len(str(error).splitlines()) == 1
        else:
            read += 1
            assert len(points.x) == len(points.t) > 0
            assert np.isfinite([points.x, points.t]).all()
            assert points.sigma is None or (points.sigma > 0).all()
    assert read > trials / 10


@pytest.mark.parametrize("head", ["", "x,y\n"])
def test_the_blanks_around_a_plus_minus_sign_divide_no_columns(head):
    with pytest.raises(InputError, match=r"“2 ± 0\.1”"):
        select_points(read_table(head + "1,2 ± 0.1\n2,4 ± 0.2\n3,6 ± 0.3\n"))
