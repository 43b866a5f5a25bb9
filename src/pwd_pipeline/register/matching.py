"""Pairing the trees of two tables, one to one, by where they stand."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components, min_weight_full_bipartite_matching
from scipy.spatial import KDTree

from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.register.ground import Ground
from pwd_pipeline.survey.results import BOX_COLUMNS

_BATCH_PAIRS = 2000


class Pairs(NamedTuple):
    """Row numbers in a first and a second table, and the distance between the two."""

    first: np.ndarray
    second: np.ndarray
    distance: np.ndarray

    def where(self, keep: np.ndarray) -> "Pairs":
        return Pairs(*(column[keep] for column in self))


def pairs_within(first: np.ndarray, second: np.ndarray, reach: float) -> Pairs:
    """Every pair of points that are at most `reach` apart."""
    found = _index(first).sparse_distance_matrix(_index(second), reach, output_type="ndarray")
    return Pairs(found["i"], found["j"], found["v"])


def one_to_one(candidates: Pairs, reach: float | np.ndarray) -> Pairs:
    """The pairs that make the sum of squared distances least, where leaving a pair open costs its `reach`."""
    alone = _only_once(candidates.first) & _only_once(candidates.second)
    cost, taken = (candidates.distance / reach) ** 2, alone.copy()
    for rivals in _batches(candidates, np.flatnonzero(~alone)):
        taken[rivals] = _assign(candidates.where(rivals), cost[rivals])
    return candidates.where(taken)


def same_crowns(first: pd.DataFrame, second: pd.DataFrame) -> Pairs:
    """Pair trees of which each one's centre lies in the other's crown.

    Trees on the map are compared on the ground, whatever their source. Others, in their source's pixels.
    """
    both = pd.concat([first, second], ignore_index=True)
    boxes = both[BOX_COLUMNS].to_numpy(float)
    placed = (both["position"] == "crown").to_numpy()
    points = np.column_stack([centres(boxes), 1e9 * (1 + pd.factorize(both["source"])[0])])
    points[placed, :2], points[placed, 2] = Ground.under(both[placed]).metres(both[placed]), 0
    radius = np.where(placed, both["crown_m"], sizes(boxes).max(axis=1)) / 2

    count = len(first)
    near = _index(points[count:]).query_ball_point(points[:count], radius[:count])
    rows = np.repeat(np.arange(count), [len(each) for each in near])
    others = np.array([other for each in near for other in each], int)
    distance = np.linalg.norm(points[rows] - points[count + others], axis=1)
    reach = np.minimum(radius[rows], radius[count + others])
    inside = distance < reach
    return one_to_one(Pairs(rows, others, distance).where(inside), reach[inside])


def _index(points: np.ndarray) -> KDTree:
    return KDTree(points, balanced_tree=False)


def _only_once(rows: np.ndarray) -> np.ndarray:
    return np.bincount(rows)[rows] == 1


def _batches(pairs: Pairs, rows: np.ndarray) -> list[np.ndarray]:
    """`rows` in batches that share no tree. The solver's time grows with the square of what it is given."""
    if not len(rows):
        return []
    first, second = pairs.first[rows], pairs.first.max() + 1 + pairs.second[rows]
    graph = coo_array((np.ones(len(rows)), (first, second)), shape=(second.max() + 1,) * 2)
    group = connected_components(graph, directed=False)[1][first]
    batch = np.cumsum(np.bincount(group))[group] // _BATCH_PAIRS
    return [rows[members] for members in pd.Series(batch).groupby(batch).indices.values()]


def _assign(pairs: Pairs, cost: np.ndarray) -> np.ndarray:
    """Which of the pairs are taken. Each row has a spare column to fall back on, dearer than any pair."""
    rows, columns = (np.unique(side, return_inverse=True)[1] for side in (pairs.first, pairs.second))
    spare = np.arange(rows.max() + 1)
    # Whole numbers above zero: the solver drops zeros, and can loop for ever on rounding errors.
    weights = np.concatenate([1 + np.round(cost * 1e6), np.full(len(spare), 2 + 1e6)])
    edges = np.concatenate([rows, spare]), np.concatenate([columns, columns.max() + 1 + spare])
    _, chosen = min_weight_full_bipartite_matching(coo_array((weights, edges)).tocsr())
    return chosen[rows] == columns
