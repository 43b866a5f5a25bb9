"""Pairing the rows of two tables, one to one. Only `least_squares` and `groups` load SciPy, which is slow."""

from typing import NamedTuple

import numpy as np

_BATCH_PAIRS = 2000


class Pairs(NamedTuple):
    """Row numbers in a first and a second table, and the distance between the two."""

    first: np.ndarray
    second: np.ndarray
    distance: np.ndarray

    def where(self, keep: np.ndarray) -> "Pairs":
        return Pairs(*(column[keep] for column in self))

    def of_first(self, count: int) -> np.ndarray:
        """For each of the first table's `count` rows, its row in the second, or -1."""
        rows = np.full(count, -1)
        rows[self.first] = self.second
        return rows


def pairs_within(first: np.ndarray, second: np.ndarray, reach: float) -> Pairs:
    """Every pair of (n, 2) points that are at most `reach` apart, found on a grid of that size."""
    if not (len(first) and len(second)):
        return Pairs(np.zeros(0, int), np.zeros(0, int), np.zeros(0))
    corner = np.minimum(first.min(axis=0), second.min(axis=0))
    ours, theirs = (((points - corner) // max(reach, 0.01)).astype(np.int64) for points in (first, second))
    height = max(ours[:, 1].max(), theirs[:, 1].max()) + 3
    order = np.argsort(theirs @ [height, 1], kind="stable")
    cells = theirs[order] @ [height, 1]
    # The three cells of one column are next to each other in that order.
    columns = ((ours @ [height, 1])[:, None] + [-height, 0, height]).ravel()
    starts = cells.searchsorted(columns - 1)
    counts = cells.searchsorted(columns + 1, side="right") - starts
    a = np.arange(len(columns)).repeat(counts) // 3
    b = order[np.arange(counts.sum()) + (starts - counts.cumsum() + counts).repeat(counts)]
    distance = np.hypot(*(first[a] - second[b]).T)
    return Pairs(a, b, distance).where(distance <= reach)


def in_order(candidates: Pairs) -> Pairs:
    """Take each pair in turn, unless one of its rows is taken already."""
    keep = _uncontested(candidates)
    rivals = np.flatnonzero(~keep)
    firsts, seconds = set(), set()
    for pair, a, b in zip(rivals.tolist(), *(side[rivals].tolist() for side in candidates[:2]), strict=True):
        if a not in firsts and b not in seconds:
            keep[pair] = True
            firsts.add(a)
            seconds.add(b)
    return candidates.where(keep)


def nearest_first(candidates: Pairs, *priorities: np.ndarray) -> Pairs:
    """Each of `priorities` has a value for each pair. Low values go first, and then short distances."""
    return in_order(candidates.where(np.lexsort((candidates.distance, *reversed(priorities)))))


def least_squares(candidates: Pairs, reach: float) -> Pairs:
    """The pairs that make the sum of squared distances least, where leaving a pair open costs `reach`."""
    keep = _uncontested(candidates)
    rivals = np.flatnonzero(~keep)
    if len(rivals):
        # The solver's time grows with the square of its input, so it gets batches that share no row.
        first, second = candidates.first[rivals], candidates.first.max() + 1 + candidates.second[rivals]
        group = groups(first, second, second.max() + 1)[first]
        batch = np.cumsum(np.bincount(group))[group] // _BATCH_PAIRS
        order = np.argsort(batch, kind="stable")
        for rows in np.split(rivals[order], np.flatnonzero(np.diff(batch[order])) + 1):
            keep[rows] = _assign(candidates.where(rows), reach)
    return candidates.where(keep)


def groups(first: np.ndarray, second: np.ndarray, count: int) -> np.ndarray:
    """A number for each of `count` rows of one table. Rows that a chain of pairs joins have the same."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    return connected_components(coo_array((np.ones(len(first)), (first, second)), (count, count)), False)[1]


def _uncontested(pairs: Pairs) -> np.ndarray:
    return (np.bincount(pairs.first)[pairs.first] == 1) & (np.bincount(pairs.second)[pairs.second] == 1)


def _assign(pairs: Pairs, reach: float) -> np.ndarray:
    """Which of the pairs are taken. Each row has a spare column, which costs more than any pair."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    rows, columns = (np.unique(side, return_inverse=True)[1] for side in (pairs.first, pairs.second))
    spare = np.arange(rows.max() + 1)
    # Whole numbers above zero: the solver drops zeros, and can loop for ever on rounding errors.
    weights = np.concatenate(
        [1 + np.round((pairs.distance / reach) ** 2 * 1e6), np.full(len(spare), 2 + 1e6)]
    )
    edges = np.concatenate([rows, spare]), np.concatenate([columns, columns.max() + 1 + spare])
    _, chosen = min_weight_full_bipartite_matching(coo_array((weights, edges)).tocsr())
    return chosen[rows] == columns
