"""What the solver asks of the functions φⱼ in y(x) = Σ wⱼ φⱼ(x) (PRML 3.2)."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from flint import arb_mat

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.linear.sums.rounding import Rounding
from solver.linear.sums.values import Effort, Sums, System
from solver.messages import InputError, Message
from solver.numerics.arrays import Floats, Span

MAX_DEGREE = 30


@dataclass(frozen=True)
class Basis(ABC):
    """`size` coefficients are reported. Those in `free` are solved for, and the rest are zero.

    A method that takes or gives `weights` means the free ones, in the basis's working variable.
    """

    name: ClassVar[str]
    title: ClassVar[Message]
    nested: ClassVar[bool] = False  # Whether raising the degree only appends functions.
    # 1 − h below this is only the rounding of the functions' values.
    rounding: ClassVar[float] = 0.0

    degree: int
    intercept: bool = field(default=True, kw_only=True)
    span: Span | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        if self.degree not in range(MAX_DEGREE + 1):
            raise InputError(
                Message(
                    "The degree must be a whole number from 0 to {most}, not {degree}.",
                    most=MAX_DEGREE,
                    degree=self.degree,
                )
            )
        object.__setattr__(self, "degree", int(self.degree))

    @property
    def size(self) -> int:
        return self.degree + 1

    @property
    def constant(self) -> int | None:
        """Which reported coefficient multiplies 1."""
        return 0

    @property
    def free(self) -> list[int]:
        return [j for j in range(self.size) if self.intercept or j != self.constant]

    @property
    def degrees(self) -> range:
        """The degrees that one may choose between."""
        return range(0 if self.intercept else 1, MAX_DEGREE + 1)

    @property
    def scaled(self) -> bool:
        """Whether the weights are those of scaled functions, and so not the reported coefficients."""
        return False

    def conditioned(self, data: Dataset) -> Self:
        """This placed basis in the working variable that needs the fewest bits."""
        return self

    def with_degree(self, degree: int) -> Self:
        return replace(self, degree=degree)

    @abstractmethod
    def placed(self, data: Dataset, scale_x: bool) -> Self:
        """This basis with all that depends on the data's range filled in."""

    @abstractmethod
    def values(self, x: Floats) -> Floats:
        """φⱼ(x) in float64, a row for each reported coefficient."""

    @abstractmethod
    def exact_values(self, x: Floats, bits: int) -> arb_mat:
        """The working functions, a row for each x."""

    @abstractmethod
    def combine(
        self, weights: arb_mat, x: Floats, bits: int, tolerance: float, floor: float = 0.0
    ) -> Floats:
        """The curve of each column of weights, a row for each x.

        A row is right to `tolerance` times its length, or times `floor` if that is more.
        """

    def to_reported(self, bits: int) -> arb_mat:
        """The matrix that turns weights into the reported coefficients."""
        matrix = arb_mat(self.size, len(self.free))
        for position, j in enumerate(self.free):
            matrix[j, position] = 1
        return matrix

    @abstractmethod
    def dependent(self, data: Dataset, system_at: Callable[[int], System]) -> list[int]:
        """Positions in `free` of the functions that earlier ones already span at the data's x."""

    # The sums

    @property
    def family(self) -> Hashable:
        """Bases of one family share sums: those of a larger one serve a smaller one."""
        whole = replace(self, intercept=True)
        return whole.with_degree(0) if self.nested else whole

    def with_room(self, outgrown: "Basis | None") -> "Basis":
        """The basis to sum over, when the sums for `outgrown` were too few."""
        return self

    def least_effort(self, data: Dataset) -> Effort:
        """The cheapest sums that are worth trying."""
        return Effort.FAST

    @abstractmethod
    def empty_sums(self) -> arb_mat: ...

    @abstractmethod
    def exact_sums(self, points: Points) -> arb_mat: ...

    @abstractmethod
    def rounded_sums(self, data: Dataset, effort: Effort) -> Sums: ...

    @abstractmethod
    def system(self, sums: Sums, bits: int) -> System: ...

    @abstractmethod
    def in_summed_functions(self, rounding: Rounding, bits: int) -> arb_mat:
        """Each working function as a row of coefficients of the rounding's ψₖ."""

    @abstractmethod
    def reach(self, data: Dataset, rounding: Rounding) -> Floats:
        """The size of each reported φⱼ on the data."""
