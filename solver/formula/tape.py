"""An expression and its derivatives as one list of NumPy calls, with each shared part done once."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np

from solver.expression import OPERATIONS, Expression, Operations, compute

_OPERATIONS: Operations = {**OPERATIONS, "exp2": np.exp2}


class Tape:
    """Operations are recorded in numbered slots. The first slots hold the inputs."""

    def __init__(self, inputs: Sequence[str]) -> None:
        self.inputs = inputs
        self.reads: list[frozenset[str]] = [frozenset([name]) for name in inputs]
        self._steps: dict[int, tuple[str, tuple[int, ...]]] = {}
        self._numbers: dict[int, float] = {}
        self._slots: dict[object, int] = {}
        self.zero, self.one = self.number(0.0), self.number(1.0)

    def record(self, expression: Expression, zeroed: Collection[str] = ()) -> int:
        """The slot of the expression's value, with the inputs in `zeroed` taken as 0."""
        slots = {name: self.zero if name in zeroed else k for k, name in enumerate(self.inputs)}
        operations = {name: partial(self.apply, name) for name in OPERATIONS}
        return int(compute(expression, slots, operations, self.number))

    def number(self, value: float) -> int:
        slot = self._slot(float(value), frozenset())
        self._numbers[slot] = value
        return slot

    def apply(self, name: str, *operands: int) -> int:
        if all(each in self._numbers for each in operands):
            with np.errstate(all="ignore"):
                return self.number(OPERATIONS[name](*(self._numbers[each] for each in operands)))
        match name, *(self._numbers.get(each) for each in operands):
            case ("*", 0, _) | ("*", _, 0) | ("/", 0, _):
                return self.zero
            case ("+" | "-", _, 0) | ("*" | "/" | "^", _, 1):
                return operands[0]
            case ("+", 0, _) | ("*", 1, _):
                return operands[1]
            case "^", _, 2 | 3 | 4 as power:  # np.power is far slower, above all below zero.
                lower = self.apply("^", operands[0], self.number(power - 1))
                return self.apply("*", lower, operands[0])
            case "^", 2, _:
                return self.apply("exp2", operands[1])
        slot = self._slot((name, operands), frozenset().union(*(self.reads[k] for k in operands)))
        self._steps[slot] = name, operands
        return slot

    def _slot(self, key: object, reads: frozenset[str]) -> int:
        if key not in self._slots:
            self._slots[key] = len(self.reads)
            self.reads.append(reads)
        return self._slots[key]

    def gradient(self, output: int) -> list[int]:
        """The slot of the output's derivative by each input, by the chain rule from the top down."""
        slopes = {output: self.one}
        for slot in range(output, -1, -1):
            if slot in slopes and slot in self._steps:
                operands = self._steps[slot][1]
                for operand, share in zip(operands, self._shares(slot, slopes[slot]), strict=True):
                    slopes[operand] = self.apply("+", slopes.get(operand, self.zero), share)
        return [slopes.get(slot, self.zero) for slot in range(len(self.inputs))]

    def _shares(self, out: int, slope: int) -> tuple[int, ...]:
        """`slope` times the derivative of one step by each of its operands."""
        name, operands = self._steps[out]
        do, one, u, v = self.apply, self.one, operands[0], operands[-1]
        times, over = partial(do, "*", slope), partial(do, "/", slope)
        match name:
            case "+":
                return slope, slope
            case "-":
                return slope, do("neg", slope)
            case "*":
                return times(v), times(u)
            case "/":
                return over(v), do("neg", do("*", over(v), out))
            case "^":
                return do("*", times(out), do("/", v, u)), do("*", times(out), do("log", u))
            case "min" | "max":
                lead = do("sign", do("-", u, v) if name == "max" else do("-", v, u))
                first = times(do("*", do("+", one, lead), self.number(0.5)))
                return first, do("-", slope, first)
        return (times(self._derivative(name, u, out)),)

    def _derivative(self, name: str, u: int, out: int) -> int:
        do, one, number = self.apply, self.one, self.number

        def square(slot: int) -> int:
            return do("*", slot, slot)

        rules: dict[str, Callable[[], int]] = {
            "neg": lambda: number(-1.0),
            "abs": lambda: do("sign", u),
            "sign": lambda: self.zero,
            "sqrt": lambda: do("/", number(0.5), out),
            "exp": lambda: out,
            "exp2": lambda: do("*", out, number(math.log(2))),
            "log": lambda: do("/", one, u),
            "log10": lambda: do("/", number(1 / math.log(10)), u),
            "sin": lambda: do("cos", u),
            "cos": lambda: do("neg", do("sin", u)),
            "tan": lambda: do("+", one, square(out)),
            "asin": lambda: do("/", one, do("sqrt", do("-", one, square(u)))),
            "acos": lambda: do("/", number(-1.0), do("sqrt", do("-", one, square(u)))),
            "atan": lambda: do("/", one, do("+", one, square(u))),
            "sinh": lambda: do("cosh", u),
            "cosh": lambda: do("sinh", u),
            "tanh": lambda: do("-", one, square(out)),
            "erf": lambda: do("*", number(2 / math.sqrt(math.pi)), do("exp", do("neg", square(u)))),
        }
        return rules[name]()

    def function(self, outputs: Sequence[int]) -> Callable[..., list[Any]]:
        """From the inputs, which may be arrays that broadcast, to the values of these slots."""
        needed, calls = set(outputs), []
        for slot in sorted(self._steps, reverse=True):
            if slot in needed:
                name, operands = self._steps[slot]
                # Freeing each array after its last use keeps the work in the processor's cache.
                spent = tuple(set(operands) - needed)
                calls.append((slot, _OPERATIONS[name], operands[0], operands[1:], spent))
                needed.update(operands)
        calls.reverse()
        rest = [self._numbers.get(slot) for slot in range(len(self.inputs), len(self.reads))]

        def run(*inputs: Any) -> list[Any]:
            held = [*inputs, *rest]
            for slot, operate, first, second, spent in calls:
                held[slot] = (
                    operate(held[first], held[second[0]]) if second else operate(held[first])
                )
                for each in spent:
                    held[each] = None
            return [held[slot] for slot in outputs]

        return run


@lru_cache(maxsize=256)
def value_and_gradient(expression: Expression, names: tuple[str, ...]) -> Callable[..., list[Any]]:
    """From the values of the names to the expression's value, and then its derivative by each."""
    tape = Tape(names)
    value = tape.record(expression)
    return tape.function([value, *tape.gradient(value)])
