"""A photo laid on the terrain, north up, as a mosaic would show its ground."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import shapely

from pwd_pipeline.imagery.raster import Pixels, Raster
from pwd_pipeline.photos.camera import Camera, to_pixels, to_places
from pwd_pipeline.photos.terrain import Terrain

# Only every so many pixels are projected. The terrain is smooth enough to interpolate between them.
_STEP_PX = 16
_POINTS_PER_EDGE = 8

Xywh = tuple[int, int, int, int]


def grid_window(area: shapely.Geometry, pixel_m: float) -> Xywh:
    """Around an area, in pixels that count east and south from the map's origin."""
    west, south, east, north = np.divide(area.bounds, pixel_m)
    left, top = math.floor(west), math.floor(-north)
    return left, top, math.ceil(east) - left, math.ceil(-south) - top


@dataclass(frozen=True)
class Pose:
    camera: Camera
    terrain: Terrain
    size_wh: tuple[int, int]

    def on_ground(self, xy_px: np.ndarray) -> np.ndarray:
        """(n, 3) metres."""
        return self.terrain.seen_at(self.camera, to_places(xy_px, self.size_wh))

    def in_photo(self, points: np.ndarray) -> np.ndarray:
        return to_pixels(self.camera.project(points), self.size_wh)

    @cached_property
    def footprint(self) -> shapely.Geometry:
        frame = shapely.box(0, 0, *self.size_wh).segmentize(max(self.size_wh) / _POINTS_PER_EDGE)
        return shapely.transform(frame, lambda xy: self.on_ground(xy)[:, :2]).buffer(0)

    @cached_property
    def pixel_m(self) -> float:
        return math.sqrt(self.footprint.area / math.prod(self.size_wh))

    def flattened(self, raster: Raster, window: Xywh, pixel_m: float) -> Pixels:
        left, top, width, height = window
        rgb = raster.reduced(min(self.pixel_m / pixel_m, 1))
        # A ring of points outside the window lets the interpolation reach its edges.
        columns, rows = (np.arange(-0.5, side / _STEP_PX + 1.5) * _STEP_PX for side in (width, height))
        grid = np.stack(np.meshgrid(left + columns, -(top + rows)), axis=2) * pixel_m
        xy = self.in_photo(self.terrain.under(grid.reshape(-1, 2))) * rgb.shape[1::-1] / self.size_wh - 0.5
        sources = cv2.resize(xy.reshape(grid.shape).astype(np.float32), None, fx=_STEP_PX, fy=_STEP_PX)
        sources = np.ascontiguousarray(sources[_STEP_PX : _STEP_PX + height, _STEP_PX : _STEP_PX + width])
        inside = cv2.inRange(sources, (0, 0), (rgb.shape[1] - 1, rgb.shape[0] - 1))
        return Pixels.masked(cv2.remap(rgb, sources, None, cv2.INTER_CUBIC), inside)
