"""Student's t and Fisher's F."""

import math
from functools import lru_cache
from statistics import NormalDist

from flint import arb

from solver.messages import InputError, Message
from solver.numerics.precision import precision


@lru_cache(maxsize=64)
def quantile(level: float, freedom: float = math.inf) -> float:
    """The k for which ±k holds `level` of Student's t distribution, or of the normal one."""
    if not 0 < level < 1:
        raise InputError(Message("The level must lie between 0 and 100%."))
    z = -NormalDist().inv_cdf((1 - level) / 2)
    terms = [
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    ]
    k = z + sum(term / freedom ** (power + 1) for power, term in enumerate(terms))
    if freedom > 2000:  # Fisher's expansion is then right to the last digits.
        return k
    with precision(128 + int(freedom) // 4):  # Newton's method on ln(both tails) against ln k.
        half = arb(freedom) / 2
        peak = ((half + 0.5).lgamma() - half.lgamma()).exp() / (arb.pi() * freedom).sqrt()
        for _ in range(40):
            place = freedom / (freedom + arb(k) ** 2)
            tails = place.beta_lower(half, 0.5, regularized=True)
            step = float(
                (tails / (1 - level)).log() * tails / (2 * k * peak * place ** (half + 0.5))
            )
            k *= math.exp(step)
            if abs(step) < 1e-9:
                break
    return k


def log_chance(gain: float, rest: float, size: float, freedom: float) -> float:
    """ln P(F > (gain/size) / (rest/freedom)), for F on `size` and `freedom` degrees of freedom.

    It is the incomplete beta function, by its continued fraction (DLMF 8.17.22). flint's needs
    hundreds of bits at this many degrees of freedom, which is too slow for a drag.
    """
    if gain <= 0 or rest <= 0:
        return 0.0 if gain <= 0 else -math.inf
    a, b, x, y = freedom / 2, size / 2, rest / (gain + rest), gain / (gain + rest)
    mirrored = x > (a + 1) / (a + b + 2)
    if mirrored:
        a, b, x, y = b, a, y, x
    fraction, upper, lower = 1.0, 1.0, 0.0
    for n in range(1, 4000):
        m = n // 2
        term = x * (-(a + m) * (a + b + m) if n % 2 else m * (b - m)) / ((a + n - 1) * (a + n))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        fraction *= upper * lower
        if abs(upper * lower - 1) < 1e-13:
            break
    beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    tail = a * math.log(x) + b * math.log(y) - beta - math.log(a * fraction)
    return math.log1p(-math.exp(tail)) if mirrored else tail
