"""How far one flight's mosaics lie from another's, judged from the trees that both saw."""

import numpy as np
import pandas as pd
from scipy.ndimage import gaussian_filter
from scipy.spatial import KDTree
from scipy.special import pdtrc

from pwd_pipeline.register.matching import pairs_within

# Two finds of one crown agree to about this, once the shift is removed.
_AGREE_M = 1.5
_CELL_M = 0.5
_CHANCE = 0.001


def common_shift(offsets_m: np.ndarray, max_shift_m: float) -> np.ndarray | None:
    """The offset that most pairs of nearby trees share; None where chance alone could give as many."""
    if len(offsets_m) < 3:
        return None
    reach_m = max_shift_m + _AGREE_M
    edges = np.arange(-reach_m, reach_m + _CELL_M, _CELL_M)
    cells = np.stack(np.meshgrid(edges[1:], edges[1:], indexing="ij"), axis=-1) - _CELL_M / 2
    votes = gaussian_filter(np.histogramdd(offsets_m, [edges, edges])[0], _AGREE_M / 2 / _CELL_M)
    # Planted rows fit as well when moved by one row, so of equal peaks the smaller shift wins.
    shift = cells.reshape(-1, 2)[np.argmax(votes * (1 - 0.05 * np.linalg.norm(cells, axis=-1) / reach_m))]
    for _ in range(3):
        apart = np.linalg.norm(offsets_m - shift, axis=1)
        agree = apart <= max(_AGREE_M, apart.min())
        shift = np.median(offsets_m[agree], axis=0)

    # Sick trees stand in clumps, so chance is also judged from the ring around the peak, of 8 times its area.
    places = (reach_m / _AGREE_M) ** 2
    expected = max(len(offsets_m) / places, (~agree & (apart <= 3 * _AGREE_M)).sum() / 8)
    return shift if pdtrc(agree.sum() - 1, expected) * places < _CHANCE else None


def shifts(
    before_m: np.ndarray, after_m: np.ndarray, sources: tuple[pd.Series, pd.Series], max_shift_m: float
) -> tuple[np.ndarray | None, np.ndarray]:
    """The shift of the whole flight, and the one to add to each earlier tree.

    Each mosaic has its own error, so where two mosaics share enough trees, their own shift is used.
    """
    each = np.zeros_like(before_m)
    if not max_shift_m or not len(after_m):
        return None, each
    pairs = pairs_within(before_m, after_m, max_shift_m + _AGREE_M)
    offsets_m = after_m[pairs.second] - before_m[pairs.first]
    whole = common_shift(offsets_m, max_shift_m)
    each[:] = 0 if whole is None else whole

    earlier, later = (pd.factorize(names)[0] for names in sources)
    overlap = pd.Series(earlier * len(after_m) + later[KDTree(after_m).query(before_m)[1]])
    trees_of = overlap.groupby(overlap).indices
    if len(trees_of) > 1:
        for key, rows in pd.Series(pairs.first).groupby(overlap.to_numpy()[pairs.first]).indices.items():
            if (own := common_shift(offsets_m[rows], max_shift_m)) is not None:
                each[trees_of[key]] = own
    return whole, each
