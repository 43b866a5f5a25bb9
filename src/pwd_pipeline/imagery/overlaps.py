"""Find tiles that were cut from one picture and overlap, even by one corner.

Such tiles share the very same pixels. So spots are chosen by their own surroundings alone, at full
resolution. Spots that look alike suggest an offset between two tiles, which holds if the other spots meet
too. The offsets then put the tiles back together, which shows the overlaps that are too small to have spots.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import cv2
import numpy as np
import shapely

from pwd_pipeline.matching import pairs_within

_RADIUS_PX = 7
_MIN_ALIKE, _MIN_MEETING, _MIN_MEETING_SHARE = 2, 6, 0.5
# Each of a spot's 256 bits says which of two pixels near it is brighter.
_PROBES = np.random.default_rng(0).integers(-_RADIUS_PX, _RADIUS_PX + 1, (2, 2, 256))
_AROUND = np.array([[-1, -1, -1, 0, 0, 1, 1, 1], [-1, 0, 1, -1, 1, -1, 0, 1]])


class Spots(NamedTuple):
    """`looks` is (n, 32) bytes and `xy` (n, 2) pixels."""

    looks: np.ndarray
    xy: np.ndarray
    size_wh: tuple[int, int]


def find_spots(grey: np.ndarray, most: int) -> Spots:
    """The brightest spot of each neighbourhood, about `most` of them. Even ground has none."""
    fine = cv2.GaussianBlur(grey.astype(np.float32), (7, 7), 1.2)
    detail, width = fine - cv2.GaussianBlur(fine, (11, 11), 2.1), grey.shape[1]
    side = 2 * max(round(np.sqrt(grey.size / most) / 2), _RADIUS_PX) + 1
    places = np.flatnonzero(detail == cv2.dilate(detail, np.ones((side, side), np.uint8)))
    yx = np.column_stack(np.divmod(places, width))
    inner = yx[((yx >= _RADIUS_PX) & (yx < np.subtract(grey.shape, _RADIUS_PX))).all(axis=1)]

    def values(steps_yx: np.ndarray) -> np.ndarray:
        return detail.take(inner @ [[width], [1]] + [width, 1] @ steps_yx)

    inner = inner[values(np.zeros((2, 1), int))[:, 0] > values(_AROUND).max(axis=1) + 0.001]
    first, second = map(values, _PROBES)
    return Spots(np.packbits(first > second, axis=1), inner[:, ::-1].astype(np.int16), grey.shape[::-1])


def overlapping(
    tiles: Mapping[int, Spots], a: np.ndarray, b: np.ndarray, offsets: np.ndarray
) -> Iterator[tuple[int, int]]:
    """Pairs of tiles, lower number first. `a`, `b` and `offsets` come from the spots that look alike."""
    moved = np.abs(offsets).max(axis=1, initial=0) > 1  # a logo lies at the same place in both
    keys, counts = np.unique(np.column_stack([a, b, offsets])[moved], axis=0, return_counts=True)
    links = defaultdict(list)
    for key in keys[counts >= _MIN_ALIKE]:
        first, second, offset = int(key[0]), int(key[1]), key[2:]
        if _meet(tiles[first].xy.astype(float), tiles[second].xy + offset):
            links[first].append((second, offset))
            links[second].append((first, -offset))
            yield first, second
    for corners in _pictures(links):
        numbers = np.array(list(corners))
        frames = np.array(
            [[*(corner + 1), *(corner + tiles[n].size_wh - 1)] for n, corner in corners.items()]
        )
        first, second = numbers[shapely.STRtree(shapely.box(*frames.T)).query(shapely.box(*frames.T))]
        yield from zip(first[first < second].tolist(), second[first < second].tolist(), strict=True)


def _meet(ours: np.ndarray, theirs: np.ndarray) -> bool:
    low, high = (
        np.maximum(ours.min(axis=0), theirs.min(axis=0)),
        np.minimum(ours.max(axis=0), theirs.max(axis=0)),
    )
    shared = min(((each >= low) & (each <= high)).all(axis=1).sum() for each in (ours, theirs))
    return len(np.unique(pairs_within(ours, theirs, 1.5).first)) >= max(
        _MIN_MEETING, _MIN_MEETING_SHARE * shared
    )


def _pictures(links: Mapping[int, list[tuple[int, np.ndarray]]]) -> Iterator[dict[int, np.ndarray]]:
    """For each group of linked tiles, where each one's corner lies."""
    left = set(links)
    while left:
        pending = [left.pop()]
        corners = {pending[0]: np.zeros(2)}
        while pending:
            tile = pending.pop()
            for other, offset in links[tile]:
                if other in left:
                    left.remove(other)
                    corners[other] = corners[tile] + offset
                    pending.append(other)
        yield corners
