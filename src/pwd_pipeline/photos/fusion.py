"""One tree from the finds of all the photos that show it.

A crown is higher or lower than the smooth terrain, so each photo puts it at another place on that terrain.
The finds of one tree meet when all are moved along their rays to the crown's own height.
"""

from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from pwd_pipeline.matching import pairs_within

# The heights above the terrain that are tried, the likeliest first, and how far a crown usually is from it.
_HEIGHTS_M = np.array(sorted(np.arange(-15, 15.1, 1.5), key=abs))
_USUAL_HEIGHT_M = 5
# Two finds of one crown agree to this distance, or to this share of its width.
_AGREE_M, _AGREE_SHARE = 1.5, 0.4
# Of the photos that show a tree's place, this share counts for its score. The others may show it badly.
_BEST_SHARE = 2 / 3
# Nothing can be found this near to the edge of a photo.
_EDGE_M = 1.5


class Views(NamedTuple):
    """A row for each find. `lean` is how far it moves on the map for each metre of height."""

    photo: np.ndarray
    xy_m: np.ndarray
    lean: np.ndarray
    crown_m: np.ndarray
    score: np.ndarray
    stage: np.ndarray


class Fused(NamedTuple):
    """A row for each tree. `view` is the row of its best view, and `best_score` the highest of any."""

    xy_m: np.ndarray
    error_m: np.ndarray
    crown_m: np.ndarray
    score: np.ndarray
    best_score: np.ndarray
    stage: np.ndarray
    view: np.ndarray


def fuse(views: Views, footprints: np.ndarray) -> Fused:
    """`footprints` has the ground of each photo."""
    worth = views.score / (1 + (views.lean**2).sum(axis=1))
    index, free, members = KDTree(views.xy_m), np.ones(len(worth), bool), []
    for seed in np.argsort(-worth, kind="stable"):
        if free[seed]:
            reach_m = _HEIGHTS_M.max() * (0.6 + np.linalg.norm(views.lean[seed]))
            near = np.array(index.query_ball_point(views.xy_m[seed], reach_m))
            members.append(
                _same_tree(views, seed, near[free[near] & (views.photo[near] != views.photo[seed])])
            )
            free[members[-1]] = False
    places = np.array([_meeting(views, rows) for rows in members]).reshape(-1, 3)
    inside = shapely.STRtree(shapely.buffer(footprints, -_EDGE_M)).query(
        shapely.points(places[:, :2]), "within"
    )
    shown = np.bincount(inside[0], minlength=len(members)).tolist()
    table = [
        (
            np.median(views.crown_m[rows]),
            _joint_score(views.score[rows], count),
            views.score[rows].max(),
            np.bincount(views.stage[rows], views.score[rows]).argmax(),
            rows[worth[rows].argmax()],
        )
        for rows, count in zip(members, shown, strict=True)
    ]
    crown_m, score, best, stage, view = np.array(table).reshape(-1, 5).T
    trees = Fused(places[:, :2], places[:, 2], crown_m, score, best, stage.astype(int), view.astype(int))
    kept = ~_repeats(trees, members, views)
    return Fused(*(column[kept] for column in trees))


def _joint_score(scores: np.ndarray, photos: int) -> float:
    """The mean over the best of the photos that show the place, with 0 for no find."""
    counted = round(_BEST_SHARE * max(photos, len(scores)))
    return np.sort(scores)[-counted:].sum() / counted


def _same_tree(views: Views, seed: int, near: np.ndarray) -> np.ndarray:
    """The seed, and from each other photo the find that meets it at the height where most do."""
    if not len(near):
        return np.array([seed])
    gaps = (
        views.xy_m[near]
        - views.xy_m[seed]
        + _HEIGHTS_M[:, None, None] * (views.lean[near] - views.lean[seed])
    )
    closeness = 1 - (gaps**2).sum(axis=2) / max(_AGREE_M, _AGREE_SHARE * views.crown_m[seed]) ** 2
    support = closeness.clip(0) @ views.score[near] / (1 + (_HEIGHTS_M / _USUAL_HEIGHT_M / 2) ** 2)
    closeness = closeness[support.argmax()]
    rows = near[np.argsort(-closeness)[: np.count_nonzero(closeness > 0)]]
    return np.append(seed, rows[np.unique(views.photo[rows], return_index=True)[1]])


def _meeting(views: Views, rows: np.ndarray) -> tuple[float, float, float]:
    """The place where the rays meet, by least squares, and its standard error."""
    xy, lean = views.xy_m[rows], views.lean[rows]
    gaps, leans = xy - xy.mean(axis=0), lean - lean.mean(axis=0)
    scatter_m = _AGREE_M / 3
    firmness = (leans**2).sum() + (scatter_m / _USUAL_HEIGHT_M) ** 2
    height_m = -(gaps * leans).sum() / firmness
    spread = max(((gaps + height_m * leans) ** 2).sum() / len(rows), scatter_m**2)
    x, y = xy.mean(axis=0) + height_m * lean.mean(axis=0)
    return x, y, np.sqrt(spread / len(rows) + spread / firmness * (lean.mean(axis=0) ** 2).sum())


def _repeats(trees: Fused, members: list[np.ndarray], views: Views) -> np.ndarray:
    """A tree on the crown of a better one is its stray views, unless some photo shows the two apart."""
    repeats, rank = np.zeros(len(members), bool), np.argsort(np.lexsort((-trees.best_score, -trees.score)))
    pairs = pairs_within(trees.xy_m, trees.xy_m, trees.crown_m.max(initial=0))
    reach_m = np.maximum(trees.crown_m[pairs.first], trees.crown_m[pairs.second]) * 0.6
    pairs = pairs.where((rank[pairs.first] < rank[pairs.second]) & (pairs.distance < reach_m))
    for better, worse in zip(*(side[np.argsort(rank[pairs.first])] for side in pairs[:2]), strict=True):
        together = np.isin(views.photo[members[worse]], views.photo[members[better]]).mean()
        repeats[worse] |= not repeats[better] and together < 0.5
    return repeats
