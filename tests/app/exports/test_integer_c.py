"""Integer C, compiled and run at every code: under gcc's sanitizer, and on a simulated AVR."""

import re
import subprocess
import zlib

import numpy as np
import pytest

from app.core.model import Model
from app.files.exports import ExportOptions, export
from app.files.exports.integer.design import Design
from app.files.exports.integer.source import function_lines
from solver import Auto, InputError
from solver.progress import Cancelled, watching
from tests.app.exports.curves import analysed
from tests.app.exports.runners import C_FLAGS, tool

LOWEST, HIGHEST = -(2**31), 2**31 - 1
THERMISTOR = Model(basis="formula", formula="1/(a+b*log(x/(4096-x)))-273.15")
STRICT = ["-std=c99", *C_FLAGS, "-Wsign-conversion", "-Wshadow"]


def integer_c(analysis, tolerance=None, scale=None, **more):
    return export(analysis, "c-int", ExportOptions(tolerance=tolerance, scale=scale, **more))


def line(low, high, rise=1.0):
    return analysed(np.linspace(low, high, 9), np.linspace(0, rise, 9), Model(degree=1))


def run(jobs, folder):
    """Each job is (code, name, first, last). Gives the results at every code, and those outside."""
    main = ["#include <stdio.h>", "static void put(int32_t y) { fwrite(&y, 4, 1, stdout); }"]
    main.append("int main(void) {")
    for _, name, first, last in jobs:
        main.append(f"for (int64_t x = {first}; x <= {last}; x++) put({name}((int32_t)x));")
        outside = (LOWEST, max(first - 1, LOWEST), min(last + 1, HIGHEST), HIGHEST)
        main += [f"put({name}((int32_t){x}));" for x in outside]
    (folder / "all.c").write_text("\n".join([*(job[0] for job in jobs), *main, "}", ""]))
    sanitizer = ["-O0", "-fsanitize=undefined", "-fno-sanitize-recover=all"]
    subprocess.run([tool("gcc"), *STRICT, *sanitizer, "all.c", "-o", "all"], cwd=folder, check=True)
    output = subprocess.run([folder / "all"], stdout=subprocess.PIPE, check=True).stdout
    ends = np.cumsum([last - first + 5 for *_, first, last in jobs])
    results = np.split(np.frombuffer(output, np.int32).astype(np.int64), ends[:-1])
    for each in results:
        assert each[-4:].tolist() == [each[0], each[0], each[-5], each[-5]]
    return [each[:-4] for each in results]


def stored_bytes(code):
    tables = re.findall(r"static const u?int(\d+)_t \w+\[(\d+)\](?:\[(\d+)\])?", code)
    return sum(int(bits) // 8 * int(rows) * int(columns or 1) for bits, rows, columns in tables)


def assert_claims_hold(written, results, first, y, tolerance, scale):
    error = np.abs(results / scale - y).max()
    assert error <= written.worst_error * (1 + 1e-6) and written.worst_error <= tolerance
    assert f"Data: {stored_bytes(written.text)} bytes" in written.text
    changes = np.diff(results)
    monotone = "never falls" if changes.min() >= 0 else "never rises" if changes.max() <= 0 else ""
    assert (monotone or "Not monotone") in written.text
    tests = re.findall(r"\*   \w+\((-?\d+)\) = (-?\d+)", written.text)
    assert len(tests) >= 2 and all(results[int(x) - first] == int(y) for x, y in tests)


def random_job(seed):
    """A curve that its model holds exactly, so that NumPy gives its value at every code."""
    rng = np.random.default_rng(seed)
    span = int(2 ** rng.uniform(4.5, 15))
    first = int(rng.choice([0, -span // 2, -70_000, 10**9, LOWEST, HIGHEST - span]))
    u, rate = f"((x - ({first}))/{span})", round(rng.uniform(1, 30), 2)
    term, shape = [
        (f"sin({rate}*{u})", lambda u: np.sin(rate * u)),
        (f"exp(-{rate}*{u})", lambda u: np.exp(-rate * u)),
        (f"sqrt({u})", np.sqrt),
        (f"abs({u} - 0.37)", lambda u: np.abs(u - 0.37)),
        (f"sign({u} - 0.6001)", lambda u: np.sign(u - 0.6001)),
        (u, lambda u: u),
    ][seed % 6]
    scale, counts = rng.choice([0.01, 1, 10, 256, 1000]), 10 ** rng.uniform(1, 9.3)
    size, level = (
        rng.choice([-1, 1]) * counts / scale,
        rng.uniform(-1, 1) * min(counts, 1e8) / scale,
    )
    y = level + size * shape(np.arange(span + 1) / span)
    at = np.linspace(0, span, 24).round().astype(int)
    analysis = analysed(first + at, y[at], Model(basis="terms", terms=f"1, {term}"))
    tolerance = rng.choice([0.5, 0.7, 1, 3, 1 + counts / 1000, 1 + counts / 30]) / scale
    written = integer_c(analysis, float(tolerance), float(scale), function=f"curve{seed}")
    return written, first, y, tolerance, scale


def run_random(seeds, folder):
    jobs = [random_job(seed) for seed in seeds]
    calls = [
        (written.text, f"curve{seed}", first, first + len(y) - 1)
        for seed, (written, first, y, *_) in zip(seeds, jobs, strict=True)
    ]
    results = run(calls, folder)
    for (written, *rest), each in zip(jobs, results, strict=True):
        assert_claims_hold(written, each, *rest)
    return calls, results


def assert_same_on_avr(calls, results, folder):
    """There int has 16 bits. The program writes a CRC-32 of each function's results to its UART."""
    main = """
        #include <avr/io.h>
        #include <avr/sleep.h>
        static void put(char c) { while (!(UCSR0A & 1 << UDRE0)) {} UDR0 = (uint8_t)c; }
        static void sum(int32_t (*f)(int32_t), int64_t first, int64_t last, int32_t stride) {
            uint32_t crc = 0xFFFFFFFF;
            for (int64_t x = first; x <= last; x += stride) {
                crc ^= (uint32_t)f((int32_t)x);
                for (int k = 0; k < 32; k++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
            }
            for (int k = 28; k >= 0; k -= 4) put("0123456789abcdef"[~crc >> k & 15]);
            put('\\n');
        }
        int main(void) { UCSR0B = 1 << TXEN0;
    """
    strides, wanted = [1 + len(each) // 300 for each in results], []
    for (_, name, first, last), each, stride in zip(calls, results, strides, strict=True):
        main += f"sum({name}, {first}, {last}, {stride});\n"
        wanted.append(f"{zlib.crc32(each[::stride].astype('<i4').tobytes()):08x}")
    (folder / "curves.c").write_text("\n".join(call[0] for call in calls))
    (folder / "avr.c").write_text('#include "curves.c"\n' + main + "sleep_mode(); }\n")
    compiler = [tool("avr-gcc"), "-mmcu=atmega1284p"]
    subprocess.run([*compiler, *STRICT, "-c", "curves.c"], cwd=folder, check=True)
    subprocess.run([*compiler, "-std=c99", "-Os", "avr.c", "-o", "avr.elf"], cwd=folder, check=True)
    command = [tool("simavr"), "-m", "atmega1284p", "-f", "16000000", "avr.elf"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=100)
    assert re.findall(r"[0-9a-f]{8}(?=\.)", done.stdout + done.stderr) == wanted


def test_random_curves_ranges_and_scales(tmp_path):
    calls, results = run_random(range(24), tmp_path)
    small = [k for k, call in enumerate(calls) if stored_bytes(call[0]) < 600]
    assert len(small) > 18
    assert_same_on_avr([calls[k] for k in small], [results[k] for k in small], tmp_path)


@pytest.mark.parametrize("widths", [[1] * 5, [7], [7, 7], [7, 7, 3], [3, 200, 7], [40_000, 70_000]])
@pytest.mark.parametrize(("degree", "fraction"), [(1, 0), (4, 12)])
def test_the_check_does_the_arithmetic_of_the_c_for_every_layout(
    widths, degree, fraction, tmp_path
):
    rng, count = np.random.default_rng(0), len(widths)
    bends = rng.integers(-32767, 32767, (count, 0 if max(widths) == 1 else degree - 1))
    design = Design(
        np.array(widths), rng.integers(0, 65536, count + 1), bends, -900, 1, 0, fraction
    )
    code = "\n".join(["#include <stdint.h>", *function_lines(design, -4, "f", "t")])
    calls = [(code, "f", -4, sum(widths) - 4)]
    results = run(calls, tmp_path)
    assert np.array_equal(results[0], design.run(np.arange(sum(widths) + 1)))
    assert stored_bytes(code) == design.size
    assert_same_on_avr(calls, results, tmp_path)


@pytest.mark.parametrize(
    "model", [THERMISTOR, Model(auto=Auto(degree=True)), Model(basis="spline")]
)
def test_the_thermistor_takes_a_few_dozen_bytes(model, shared_data, tmp_path):
    table = np.loadtxt(shared_data / "thermistor_12bit.csv", delimiter=",", skiprows=1)
    analysis = analysed(*table.T, model)
    written = integer_c(analysis, 0.05, 100)
    (results,) = run([(written.text, "curve", 120, 3989)], tmp_path)
    assert_claims_hold(written, results, 120, analysis.fit(np.arange(120, 3990)), 0.05, 100)
    assert stored_bytes(written.text) <= 60 and "never rises" in written.text
    assert "int64_t" not in written.text


@pytest.mark.parametrize(("tolerance", "scale"), [(1, 1), (0.5, 10), (0.05, 100)])
def test_a_monotone_curve_with_flat_ends_stays_monotone(tolerance, scale, tmp_path):
    x = np.arange(4096.0)
    y = 50 * np.tanh((x - 2000) / 200)
    analysis = analysed(x, y, Model(basis="terms", terms="tanh((x - 2000)/200)"))
    written = integer_c(analysis, tolerance, scale)
    (results,) = run([(written.text, "curve", 0, 4095)], tmp_path)
    assert_claims_hold(written, results, 0, y, tolerance, scale)
    assert np.diff(results).min() >= 0


def test_a_curve_that_takes_many_codes_for_each_count_stays_monotone():
    x = np.linspace(0, 200_000, 30)
    written = integer_c(analysed(x, np.log(x + 20_000), Model(degree=7)), 0.005, 1000)
    assert "never falls" in written.text and stored_bytes(written.text) < 30


def test_a_spike_at_one_of_many_codes_is_not_missed(tmp_path):
    x, codes = np.append(np.linspace(0, 90_000, 20), 31_417), np.arange(90_001)

    def curve(x):
        return x / 1000 + 5 * np.exp(-((x - 31_417.0) ** 2))

    written = integer_c(
        analysed(x, curve(x), Model(basis="terms", terms="x, exp(-(x-31417)^2)")), 0.05, 100
    )
    (results,) = run([(written.text, "curve", 0, 90_000)], tmp_path)
    assert_claims_hold(written, results, 0, curve(codes), 0.05, 100)
    assert stored_bytes(written.text) < 100


def test_the_whole_of_32_bits_and_a_constant(tmp_path):
    full = analysed([0, 500, 1000], [-HIGHEST + 1, 0, HIGHEST - 1], Model(degree=1))
    wide, flat = integer_c(full, 2, 1), integer_c(line(0, 100), 1, 10, function="flat")
    results = run([(wide.text, "curve", 0, 1000), (flat.text, "flat", 0, 100)], tmp_path)
    assert_claims_hold(wide, results[0], 0, np.linspace(-1, 1, 1001) * (HIGHEST - 1), 2, 1)
    assert set(results[1]) == {5} and stored_bytes(flat.text) == 0


def test_a_24_bit_range_is_checked_and_can_be_stopped():
    analysis, calls = line(-(2**23), 2**23), []

    def stop(fraction):
        calls.append(fraction)
        if len(calls) == 5:
            raise Cancelled

    with pytest.raises(Cancelled), watching(stop):
        integer_c(analysis)
    assert "every one of the 16777217 input codes" in str(integer_c(analysis).verdict)


def test_a_swinging_curve_gets_no_tick_and_carries_its_diagnosis():
    x = np.array([0, 10, 20, 30, 40, 50, 60, 900, 1000])
    written = integer_c(analysed(x, [0, 1, 0, 1, 0, 1, 0, 1, 0], Model(degree=5)))
    assert written.findings and not written.trusted and "Checked" not in written.text
    words = " ".join(written.text.replace("\n *", " ").split())
    assert "Not to be trusted" in words and str(written.findings[0])[:25] in words


def test_a_swing_between_the_codes_is_no_pole():
    x = np.arange(25.0)
    assert "input codes" in str(integer_c(analysed(x, x % 2, Model(degree=24)), 0.1, 100).verdict)


def pole(place):
    x = np.linspace(0, 1000, 30)
    return analysed(x, 7 + 1 / (x - place), Model(basis="terms", terms=f"1, 1/(x - {place})"))


@pytest.mark.parametrize(
    ("analysis", "tolerance", "scale", "advice"),
    [
        (lambda: line(0, 1), 0.1, 100, r"too few: 2.*1000\*\{x\}"),
        (lambda: line(0.1, 0.9), 0.1, 100, "too few: 0"),
        (lambda: line(0, 2**24 + 1), 0.1, 100, r"too many.*\{x\}/10"),
        (lambda: line(3e9, 3e9 + 80), 0.1, 100, r"32 bits.*\{x\}-3000000000"),
        (lambda: pole(500), 0.1, 100, "pole.* 500,"),
        (lambda: pole(500.37), 0.1, 100, "pole.* 500.37,"),
        (lambda: pole(500.375), 0.1, 100, "pole.* 500.3"),
        (lambda: pole(0.2), 0.1, 100, "pole.* 0.2,"),
        (lambda: line(0, 80, 300), 0.1, 1e7, "32 bits. Lower the scale to 5000000 "),
        (lambda: line(0, 80), 0.001, 100, "finer.*Raise the scale to 1000,"),
        (lambda: line(0, 80), 0, 100, "tolerance must be above 0"),
        (lambda: line(0, 80), 0.1, -1, "scale must be above 0"),
    ],
)
def test_refusals_say_what_to_change(analysis, tolerance, scale, advice):
    with pytest.raises(InputError, match=advice):
        integer_c(analysis(), tolerance, scale)


@pytest.mark.parametrize("rise", [0, 1e-9, 3, 7e12])
def test_the_suggested_tolerance_and_scale_suit_any_size_of_y(rise):
    written = integer_c(line(0, 8, rise))
    assert written.trusted and written.worst_error <= rise / 1000
