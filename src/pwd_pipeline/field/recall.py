"""How many sick trees a survey missed, from random plots in which a person marked every one.

The trees of one plot are missed for the same reasons, so they say less than as many separate trees would.
Both intervals therefore count fewer trees than were marked (Korn and Graubard 1998; Fay and Feuer 1997).
"""

import math
from bisect import bisect_left
from dataclasses import dataclass

import numpy as np
from scipy import special

_TAILS = np.array([0.025, 0.975])
# Few plots may hold no missed clump at all, so neighbours are taken to share their fate at least this much.
_LEAST_CORRELATION = 0.2
FEWEST_PLOTS = 10


@dataclass(frozen=True)
class Estimate:
    """`recall` and `missed` are an estimate, and the low and high ends of its 95% interval.

    `more_plots` would probably put the interval wholly on one side of `target`. It is 0 where it is already.
    """

    plots: int
    trees: int
    missed_in_plots: int
    recall: tuple[float, float, float]
    missed: tuple[float, float, float]
    target: float
    more_plots: int


def estimate(trees: np.ndarray, missed: np.ndarray, share: float, target: float) -> Estimate | None:
    """`trees` and `missed` have a count for each plot, and the plots cover `share` of the ground searched.

    None while there are too few plots, or no sick tree in them.
    """
    plots, seen, lost = len(trees), int(trees.sum()), int(missed.sum())
    if not seen or (plots < FEWEST_PLOTS and share < 0.999):
        return None
    recall, share = 1 - lost / seen, min(share, 1)
    spread = ((missed - (1 - recall) * trees) ** 2).sum() * plots / max(plots - 1, 1)
    measured = spread / (seen * recall * (1 - recall)) if 0 < recall < 1 else 1
    clumping = max(measured, 1 + _LEAST_CORRELATION * ((trees**2).sum() / seen - 1))

    def recall_interval(count: int) -> tuple[float, float]:
        """With so many plots like these."""
        times = count / plots
        counted = seen * times / clumping / max(1 - share * times, 1e-9)
        low = special.betaincinv(counted * recall, counted * (1 - recall) + 1, _TAILS[0])
        high = special.betaincinv(counted * recall + 1, counted * (1 - recall), _TAILS[1])
        return float(np.nan_to_num(low, nan=0)), float(np.nan_to_num(high, nan=1))

    def settles(count: int) -> bool:
        low, high = recall_interval(count)
        return low >= target or high < target

    # One missed clump stands for this many trees outside the plots.
    weight = max(clumping, (missed**2).sum() / max(lost, 1)) * (1 - share)
    shape = lost / max(weight, 1e-9)
    ends = np.nan_to_num(special.gammaincinv(shape + np.arange(2), _TAILS)) * max(weight, 1e-9) / share
    return Estimate(
        *(plots, seen, lost, (recall, *recall_interval(plots))),
        (lost / share, max(float(ends[0]), lost), float(ends[1])),
        target,
        bisect_left(range(plots, math.ceil(plots / share)), True, key=settles),
    )
