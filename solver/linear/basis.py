"""What the solver asks of the functions φⱼ in y(x) = Σ wⱼ φⱼ(x) (PRML 3.2)."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from flint import arb_mat

from solver.data.columns import Points
from solver.data.dataset import Dataset
from solver.expression import Expression
from solver.forms import Style
from solver.linear.sums.values import Effort, Rounding, Sums, System
from solver.messages import InputError, Message
from solver.methods import NO_CONSTANT
from solver.model import CurveModel
from solver.numerics.arrays import Floats, Span
from solver.program import Program
from solver.settings import Slider, Switch

MAX_DEGREE = 30
DEGREE = Slider(
    "degree",
    Message("M"),
    Message("M: the degree, or the number of basis functions or harmonics"),
    3,
    limits=(0, MAX_DEGREE),
    log=False,
    title=Message("M  degree"),
    file_title=Message("Degree"),
)
INTERCEPT = Switch(
    "intercept",
    Message("Through the origin"),
    Message("Drop the constant w₀"),
    True,
    name="through_origin",
    inverted=True,
    moot=lambda _, basis: NO_CONSTANT if basis.constant is None else None,
)


@dataclass(frozen=True)
class Basis(CurveModel):
    """`size` coefficients are reported. Those in `free` are solved for, and the rest are zero.

    A method that takes or gives `weights` means the free ones, in the basis's working variable.
    """

    powers: ClassVar[bool] = False  # Whether the functions are the powers of x.
    local: ClassVar[bool] = False  # Whether they are bumps or steps that move with their number.
    scalable: ClassVar[bool] = False  # Whether `placed` can scale them.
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
    def has_constant(self) -> bool:
        return self.intercept and self.constant is not None

    @property
    @abstractmethod
    def written_terms(self) -> Sequence[str | Expression]:
        """What each coefficient multiplies, for exports."""

    @property
    @abstractmethod
    def term_names(self) -> list[str]:
        """The same for the shown equation, where the constant 1 is empty."""

    @property
    def term_labels(self) -> list[str]:
        """The same for a table, where each must speak for itself."""
        return [name or "1" for name in self.term_names]

    @abstractmethod
    def program(self, coefficients: Sequence[float], style: Style) -> Program:
        """Σ wⱼ φⱼ(x)."""

    def expansion(
        self, weights: arb_mat, bits: int, span: Span, centre: float, scale: float, chebyshev: bool
    ) -> tuple[float, ...]:
        """For `powers`: the curve's coefficients of uᵏ or Tₖ(u), with u = (x − centre)/scale."""
        raise NotImplementedError

    def on_dependence(self, dependent: list[int], unique: bool) -> Message | None:
        """The note on functions that others make up, although there are enough distinct x."""
        if unique:
            return None
        return Message(
            "Not unique: at these x, only {rank} of the {count} functions are independent. "
            "This is the fit with the smallest coefficients.",
            rank=len(self.free) - len(dependent),
            count=len(self.free),
        )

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

    def arranged(self, data: Dataset) -> Dataset:
        """The same points, in the order in which a pass evaluates the functions soonest."""
        return data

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
