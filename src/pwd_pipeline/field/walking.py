"""The order in which a crew walks from tree to tree. It knows straight lines only, and no slopes or roads."""

import geopandas as gpd
import numpy as np
from scipy.spatial import KDTree

_NEIGHBOURS = 8
_GROUPS_APART_M = 1e8
_LEAST_GAIN_M = 0.01


def walking_order(xy_m: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Row numbers: the groups by their numbers, and a short path through each.

    A path starts as a Hilbert curve. Then parts of it are reversed while that makes it shorter (2-opt).
    """
    count = len(xy_m)
    if count < 3:
        return np.argsort(groups, kind="stable")
    low, side = xy_m.min(axis=0), np.ptp(xy_m, axis=0).max() + 1
    curve = gpd.GeoSeries.from_xy(*xy_m.T).hilbert_distance(total_bounds=[*low, *low + side])
    order = np.lexsort((curve, groups))
    # A free stop, no distance from any tree, stands before and after each group, so a path can end anywhere.
    path = np.insert(order, [0, *np.flatnonzero(np.diff(groups[order])) + 1, count], count)
    points = np.column_stack([xy_m, groups * _GROUPS_APART_M])
    near = KDTree(points).query(points, _NEIGHBOURS + 1, distance_upper_bound=_GROUPS_APART_M / 2)[1][:, 1:]
    places, changed = np.append(xy_m @ [1, 1j], np.nan), np.arange(count)
    while len(changed):
        changed = _shorten(path, places, near, changed)
    return path[path < count]


def _shorten(path: np.ndarray, places: np.ndarray, near: np.ndarray, trees: np.ndarray) -> np.ndarray:
    """Reverse the parts that gain most around `trees`, in place. Returns the trees to look at again."""
    count, stops = len(near), np.flatnonzero(path == len(near))
    step = np.empty(count + 1, int)
    step[path] = np.arange(len(path))
    own, after = step[trees, None], stops.searchsorted(step[trees])
    others = np.column_stack(
        [np.where(near[trees] < count, step[near[trees]], own), stops[after - 1], stops[after]]
    )
    # The links from `first` and from `last` are cut, and what lies between them is reversed.
    first, last = (np.hstack([each, each - 1]) for each in (np.minimum(own, others), np.maximum(own, others)))
    first, last = (each.clip(stops[after - 1, None], stops[after, None] - 1) for each in (first, last))
    walk = places[path]
    links = np.nan_to_num(np.abs(np.diff(walk)))
    new_links = sum(np.nan_to_num(np.abs(walk[first + end] - walk[last + end])) for end in (0, 1))
    gains = np.where(last > first + 1, links[first] + links[last] - new_links, 0)
    rows = np.flatnonzero(gains.max(axis=1) > _LEAST_GAIN_M)
    best = rows, gains[rows].argmax(axis=1)
    touched, used = [trees[rows]], np.zeros(len(path), bool)
    for start, end in np.column_stack([first[best], last[best]])[np.argsort(-gains[best])].tolist():
        if not used[start : end + 1].any():
            used[start : end + 1] = True
            path[start + 1 : end + 1] = path[end:start:-1].copy()
            touched.append(path[[start, start + 1, end, end + 1]])
    return np.setdiff1d(np.concatenate(touched), [count])
