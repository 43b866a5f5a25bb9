"""The height of the canopy, as a smooth surface through the tie points."""

from typing import NamedTuple, Self

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pwd_pipeline.photos.camera import Camera

CELL_M = 6
_NEAREST_POINTS = 7


class Terrain(NamedTuple):
    """`heights` has x along its first axis, and starts at `corner_m`."""

    corner_m: np.ndarray
    heights: np.ndarray

    @classmethod
    def through(cls, points: np.ndarray, margin_m: float) -> Self:
        low, high = points[:, :2].min(axis=0) - margin_m, points[:, :2].max(axis=0) + margin_m
        cells = np.mgrid[low[0] : high[0] : CELL_M, low[1] : high[1] : CELL_M].transpose(1, 2, 0)
        near = KDTree(points[:, :2]).query(cells, range(1, min(_NEAREST_POINTS, len(points)) + 1))[1]
        return cls(low, ndimage.gaussian_filter(np.median(points[near, 2], axis=2), 1, mode="nearest"))

    def under(self, xy_m: np.ndarray) -> np.ndarray:
        """(n, 3): the places with their heights."""
        z = ndimage.map_coordinates(
            self.heights, ((xy_m - self.corner_m) / CELL_M).T, order=1, mode="nearest"
        )
        return np.column_stack([xy_m, z])

    def seen_at(self, camera: Camera, places: np.ndarray) -> np.ndarray:
        """(n, 3): the ground that a camera shows at these places of its picture."""
        rays = camera.rays(places)
        drop = np.full(len(places), camera.centre[2] - self.under(camera.centre[None, :2])[0, 2])
        for _ in range(10):
            reached = self.under(camera.centre[:2] + rays[:, :2] * drop[:, None])
            drop += 0.7 * (camera.centre[2] - reached[:, 2] - drop)  # part of the way, for steep slopes
        return reached
