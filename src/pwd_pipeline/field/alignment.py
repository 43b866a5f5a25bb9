"""Where the trees of one flight lie in another.

Two mosaics of one forest differ by a shift, and also in scale, in angle and across their seam lines. So the
shift is measured at many places, from the trees that both flights saw and from the imagery. Each tree then
takes the nearby measurement that fits the trees around it best.
"""

from collections.abc import Callable
from functools import cache

import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.spatial import KDTree
from scipy.special import pdtrc

from pwd_pipeline.matching import pairs_within

# Two finds of one crown agree to about this, once the shift is removed.
AGREE_M = 1.5
# One place is measured in each square of this side that has a tree. The squares grow to keep their
# number down.
SQUARE_M, MOST_PLACES = 40, 1500
_CELL_M = 0.5
_CHANCE = 0.001
# A place is measured from this many trees around it, and a tree chooses among this many places of each kind.
_TREES_PER_PLACE, _CHOICES, _NEIGHBOURS = 30, 4, 8

# From (n, 2) places, most needed first, to the shift at each; NaN where the imagery does not tell.
ImageryShifts = Callable[[np.ndarray], np.ndarray]


def shifts(
    before_m: np.ndarray, after_m: np.ndarray, max_shift_m: float, imagery: ImageryShifts
) -> np.ndarray | None:
    """(n, 2) metres to add to each earlier tree; None if no shift could be measured anywhere."""
    if not max_shift_m or not len(before_m):
        return None
    places, neighbours = _places(before_m), KDTree(before_m)
    pairs = pairs_within(before_m, after_m, max_shift_m + AGREE_M)
    offsets_m = after_m[pairs.second] - before_m[pairs.first]
    starts = np.searchsorted(pairs.first, np.arange(len(before_m) + 1))
    reach_m, near = neighbours.query(places, range(1, min(_TREES_PER_PLACE, len(before_m)) + 1))
    nearby = (np.vstack([offsets_m[starts[tree] : starts[tree + 1]] for tree in trees]) for trees in near)
    by_trees = np.array([common_shift(each, max_shift_m, _CHANCE / len(places)) for each in nearby])
    fewest_trees_first = np.argsort(-reach_m[:, -1] - 1e9 * np.isnan(by_trees[:, 0]), kind="stable")
    measured = [
        (places[fewest_trees_first], imagery(places[fewest_trees_first])),
        (places[:1], common_shift(offsets_m, max_shift_m)[None]),
        (places, by_trees),
    ]
    choices = [nearest for each in measured for nearest in _nearest_shifts(before_m, *each)]
    if not choices:
        return None
    if not len(after_m):
        return choices[0]
    around = neighbours.query(before_m, range(1, min(_NEIGHBOURS, len(before_m)) + 1))[1]
    return _best_fitting(before_m[around], KDTree(after_m), choices)


def common_shift(offsets_m: np.ndarray, max_shift_m: float, chance: float = _CHANCE) -> np.ndarray:
    """The offset that most pairs of nearby trees share; NaN where chance alone could give as many."""
    if len(offsets_m) < 3:
        return np.full(2, np.nan)
    reach_m = max_shift_m + AGREE_M
    cells, preference = _grid(reach_m)
    column, row = ((offsets_m + reach_m) // _CELL_M).astype(int).clip(0, len(cells) - 1).T
    counts = np.bincount(column * len(cells) + row, minlength=preference.size).reshape(preference.shape)
    votes = gaussian_filter(counts.astype(float), AGREE_M / 2 / _CELL_M)
    shift = cells.reshape(-1, 2)[np.argmax(votes * preference)]
    for _ in range(3):
        apart = np.linalg.norm(offsets_m - shift, axis=1)
        agree = apart <= max(AGREE_M, apart.min())
        shift = np.median(offsets_m[agree], axis=0)

    # Sick trees stand in clumps, so chance is also judged from the rings around the peak, of 8 and 35
    # times its area.
    places = (reach_m / AGREE_M) ** 2
    expected = max(
        len(offsets_m) / places, *((~agree & (apart <= k * AGREE_M)).sum() / (k**2 - 1) for k in (3, 6))
    )
    return shift if pdtrc(agree.sum() - 1, expected) * places < chance else np.full(2, np.nan)


@cache
def _grid(reach_m: float) -> tuple[np.ndarray, np.ndarray]:
    """The shift at each cell, and a factor on its votes.

    Planted rows fit as well when moved by one row, so of equal peaks the smaller shift wins.
    """
    middles = np.arange(-reach_m, reach_m, _CELL_M) + _CELL_M / 2
    cells = np.stack(np.meshgrid(middles, middles, indexing="ij"), axis=-1)
    return cells, 1 - 0.05 * np.linalg.norm(cells, axis=-1) / reach_m


def _places(trees_m: np.ndarray) -> np.ndarray:
    square_m = float(SQUARE_M)
    while len(rows := np.unique((trees_m // square_m) @ [1e7, 1], return_index=True)[1]) > MOST_PLACES:
        square_m *= 1.3
    return trees_m[rows]


def _nearest_shifts(trees_m: np.ndarray, places_m: np.ndarray, shifts_m: np.ndarray) -> list[np.ndarray]:
    """For each tree, the shift at the nearest place that has one; then at the second nearest, and so on."""
    known = ~np.isnan(shifts_m[:, 0])
    if not known.any():
        return []
    return list(
        shifts_m[known][KDTree(places_m[known]).query(trees_m, range(1, min(_CHOICES, known.sum()) + 1))[1].T]
    )


def _best_fitting(around_m: np.ndarray, later: KDTree, choices: list[np.ndarray]) -> np.ndarray:
    """`around_m` is (n, k, 2): each tree and its neighbours.

    Of choices that fit alike, the first is taken.
    """
    weights = 1 / np.sqrt(np.arange(1, around_m.shape[1] + 1))
    best, best_fit = choices[0].copy(), np.full(len(around_m), -np.inf)
    for choice in choices:
        rows = np.flatnonzero(np.isinf(best_fit) | (np.linalg.norm(choice - best, axis=1) > _CELL_M))
        apart, _ = later.query(around_m[rows] + choice[rows, None], distance_upper_bound=AGREE_M)
        fit = np.maximum(1 - (apart / AGREE_M) ** 2, 0) @ weights
        # One tree that fits by chance must not outweigh a nearer measurement.
        better = fit > best_fit[rows] + weights[0]
        best[rows[better]], best_fit[rows[better]] = choice[rows[better]], fit[better]
    return best
