"""Tie points: features of the ground that several photos show."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import cv2
import numpy as np
from scipy.spatial import Delaunay, KDTree, QhullError

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster
from pwd_pipeline.matching import groups
from pwd_pipeline.photos.camera import to_places
from pwd_pipeline.photos.overlaps import Overlap, agreeing
from pwd_pipeline.progress import Workers

SIDE_PX = 900
FEATURES, FEWEST_MATCHES = 1500, 14
NEAREST_PHOTOS = 6
# Each photo keeps about this many tie points, the most often seen first.
TIES_PER_PHOTO = 250
# A match must be this much closer than the second best (Lowe 2004).
_RATIO = 0.85
# Hills and tall trees move a feature up to this share of the picture from where flat ground would have it.
_RELIEF = 0.06
# A feature that moves less than this belongs to the camera: a printed date, or a part of the drone.
_FIXED_PX = 3
_SQUARES = 6


class Features(NamedTuple):
    places: np.ndarray
    descriptors: np.ndarray


class Ties(NamedTuple):
    """A row for each sighting of a tie point."""

    photo: np.ndarray
    point: np.ndarray
    place: np.ndarray

    def where(self, keep: np.ndarray) -> "Ties":
        """Points that are then seen only once go too. The others are numbered afresh."""
        keep = keep & (np.bincount(self.point[keep], minlength=self.point.max(initial=0) + 1)[self.point] > 1)
        return Ties(self.photo[keep], np.unique(self.point[keep], return_inverse=True)[1], self.place[keep])


def find_ties(
    images: Sequence[Image], xy_m: np.ndarray, imagery: ImagerySettings, workers: Workers
) -> tuple[Ties, list[Overlap]]:
    """`xy_m` is where the cameras were."""
    features = list(workers.map("reading", lambda image: features_of(image, imagery), images))
    pairs = workers.map("matching", lambda pair: overlap(features, *pair), _neighbours(xy_m))
    overlaps = agreeing(list(filter(None, pairs)), xy_m)
    return _tracks(features, overlaps), overlaps


def features_of(image: Image, imagery: ImagerySettings) -> Features:
    """The strongest in each part of the picture, so that one bright road does not take them all."""
    nothing = Features(np.zeros((0, 2)), np.zeros((0, 128), np.uint8))
    try:
        with open_raster(image.path, imagery) as raster:
            grey = cv2.cvtColor(raster.reduced(SIDE_PX / max(image.size_wh)), cv2.COLOR_RGB2GRAY)
    except UserError:  # the search names the file
        return nothing
    sift = cv2.SIFT.create(3 * FEATURES, contrastThreshold=0.025)
    points = sorted(sift.detect(grey), key=lambda point: -point.response)
    if len(points) < FEWEST_MATCHES:
        return nothing
    places = to_places(np.array(cv2.KeyPoint.convert(points)) + 0.5, (grey.shape[1], grey.shape[0]))
    kept = np.argsort(_rank_within(np.floor(places * _SQUARES) @ [1, 100]), kind="stable")[:FEATURES]
    return Features(places[kept], sift.compute(grey, [points[row] for row in kept])[1].astype(np.uint8))


def overlap(features: Sequence[Features], first: int, second: int) -> Overlap | None:
    one, other = features[first], features[second]
    if min(len(one.places), len(other.places)) < FEWEST_MATCHES:
        return None
    ours, theirs = (np.sqrt(d / d.sum(axis=1, keepdims=True), dtype=np.float32) for d in (one[1], other[1]))
    likeness, every = ours @ theirs.T, np.arange(len(ours))
    nearest = likeness.argmax(axis=1)
    best = likeness[every, nearest]
    mutual = best >= likeness.max(axis=0)[nearest]
    likeness[every, nearest] = 0
    clear = 1 - best < _RATIO**2 * (1 - likeness.max(axis=1))
    moved = np.linalg.norm(one.places - other.places[nearest], axis=1) > _FIXED_PX / SIDE_PX
    rows = np.column_stack([every, nearest])[mutual & clear & moved]
    if len(rows) < FEWEST_MATCHES:
        return None
    here, there = one.places[rows[:, 0]], other.places[rows[:, 1]]
    flat, near = cv2.estimateAffinePartial2D(here, there, ransacReprojThreshold=_RELIEF)
    near = near.ravel() > 0
    if flat is None or near.sum() < FEWEST_MATCHES or not 0.5 < np.hypot(*flat[:, 0]) < 2:
        return None
    _, exact = cv2.findFundamentalMat(SIDE_PX * here[near], SIDE_PX * there[near], cv2.FM_RANSAC, 1.5, 0.99)
    if exact is None or exact.sum() < FEWEST_MATCHES:
        return None
    return Overlap(first, second, rows[near][exact.ravel() > 0], complex(*flat[:, 0]), complex(*flat[:, 2]))


def _neighbours(xy_m: np.ndarray) -> list[tuple[int, int]]:
    """The nearest photos all lie on one line of a flight, so the triangles between the lines are added."""
    near = KDTree(xy_m).query(xy_m, range(1, min(NEAREST_PHOTOS + 1, len(xy_m)) + 1))[1]
    pairs = [np.column_stack([np.arange(len(xy_m)).repeat(near.shape[1]), near.ravel()])]
    with suppress(QhullError):  # too few, or all in one line
        pairs.append(Delaunay(xy_m).simplices[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2))
    return [(a, b) for a, b in np.unique(np.sort(np.vstack(pairs)), axis=0).tolist() if a != b]


def _tracks(features: Sequence[Features], overlaps: Sequence[Overlap]) -> Ties:
    """Features that are matched with each other are one point, unless that puts it twice in a photo."""
    counts = [len(each.places) for each in features]
    starts, photo = np.cumsum([0, *counts]), np.repeat(np.arange(len(features)), counts)
    links = np.vstack(
        [np.zeros((0, 2), int), *(each.rows + starts[[each.first, each.second]] for each in overlaps)]
    )
    point = groups(links[:, 0], links[:, 1], len(photo))
    ties = Ties(photo, point, np.vstack([each.places for each in features]))
    _, first = np.unique(point * len(features) + photo, return_index=True)
    ties = ties.where(np.bincount(point[first])[point] == np.bincount(point)[point])
    order = np.argsort(-np.bincount(ties.point)[ties.point], kind="stable")
    square = np.floor(ties.place[order] * _SQUARES) @ [1, 100] + 10_000 * ties.photo[order]
    wanted = ties.point[order][_rank_within(square) < TIES_PER_PHOTO / _SQUARES**2]
    return ties.where(np.isin(ties.point, wanted))


def _rank_within(group: np.ndarray) -> np.ndarray:
    """For each row, how many earlier rows are in its group."""
    order, rank = np.argsort(group, kind="stable"), np.empty(len(group), int)
    rank[order] = np.arange(len(group)) - group[order].searchsorted(group[order])
    return rank
