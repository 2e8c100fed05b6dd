"""Writes the recipes' files in resources/examples, each from a known curve and seeded noise.

python -m tests.tools.examples
"""

from pathlib import Path

import numpy as np

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "examples"

DECAY = {"a": 4.8, "tau": 2.2, "c": 0.15}
ASSAY = {"yinf": 2.8, "y0": 0.06, "EC50": 120, "hill": 1.15}
SAMPLES = {"S1": 18, "S2": 95, "S3": 410, "S4": 3000}
# w0, w1 and w2 of each of eight sensors, in each of two batches.
SENSORS = np.random.default_rng(1).normal([-19, 0.03, 2e-6], [1, 6e-4, 1e-7], (2, 8, 3))


def thermistor_celsius(code):
    """A 10 kΩ thermistor under a 10 kΩ resistor, read with 12 bits."""
    log_ohms = np.log(1e4 * code / (4095 - code))
    return 1 / (1.129e-3 + 2.341e-4 * log_ohms + 8.77e-8 * log_ohms**3) - 273.15


def absorbance(dose):
    top, bottom, middle, hill = ASSAY.values()
    return top + (bottom - top) / (1 + (dose / middle) ** hill)


def table(comment, names, labels, values, decimals):
    rows = [
        ",".join([str(label), *(f"{value:.{decimals}f}" for value in np.atleast_1d(row))])
        for label, row in zip(labels, values, strict=True)
    ]
    return "\n".join([*([f"# Simulated: {comment}."] if comment else []), names, *rows, ""])


def texts():
    """Each file's text, by name."""
    normal = np.random.default_rng(0).normal
    codes, times = np.arange(300, 3701, 100), np.arange(61) / 5
    doses, counts = 2 * 2 ** np.arange(10), np.arange(200, 4001, 200)
    volts = DECAY["a"] * np.exp(-times / DECAY["tau"]) + DECAY["c"]
    samples = absorbance(np.array(list(SAMPLES.values())))
    files = {
        "thermistor.csv": table(
            "a thermistor on a 12-bit divider against a reference with 0.02 °C of noise",
            "code,celsius", codes, normal(thermistor_celsius(codes), 0.02), 3,
        ),
        "decay.csv": table(
            "a capacitor that discharges with a time constant of 2.2 ms",
            "time (ms),voltage (V)", times, normal(volts, 0.02), 3,
        ),
        "standards.csv": table(
            "an immunoassay in triplicate with an EC50 of 120 pg/mL and 3% noise",
            "pg/mL,OD 1,OD 2,OD 3", doses, absorbance(doses)[:, None] * normal(1, 0.03, (10, 3)), 4,
        ),
        "unknowns.csv": table(
            "", "Simulated sample,OD 1,OD 2", SAMPLES, samples[:, None] * normal(1, 0.03, (4, 2)), 4
        ),
    }  # fmt: skip
    for name, sensors in zip(("batch.csv", "next-batch.csv"), SENSORS, strict=True):
        files[name] = table(
            "the temperature at which each of eight sensors gave each ADC code",
            ",".join(["counts", *(f"unit {number}" for number in range(1, 9))]),
            counts, normal(np.polynomial.polynomial.polyval(counts, sensors.T).T, 0.05), 2,
        )  # fmt: skip
    return files


if __name__ == "__main__":
    for name, text in texts().items():
        (FOLDER / name).write_text(text, "utf-8")
