"""What the user has asked of the curve in Predict. It is kept as it was typed."""

from dataclasses import dataclass
from enum import IntEnum

from solver.intervals import check_request


class Question(IntEnum):
    Y_FROM_X = 0
    X_FROM_Y = 1
    SLOPE = 2
    AREA = 3
    STANDARDS = 4


@dataclass(frozen=True)
class Queries:
    question: Question = Question.Y_FROM_X  # The one on show.
    values: str = ""  # One text serves both directions, so it may be pasted before choosing.
    inverse: bool = False  # Whether `values` are y.
    slopes: str = ""
    areas: str = ""
    percent: float = 95.0
    readings: int = 1  # How many readings each typed value is the mean of.
    sigma: float | None = None  # A new reading's; None to take it from the points.

    def __post_init__(self) -> None:
        check_request(self.level, self.sigma, self.readings)

    @property
    def level(self) -> float:
        return self.percent / 100

    @property
    def texts(self) -> set[str]:
        return {text.strip() for text in (self.values, self.slopes, self.areas)} - {""}
