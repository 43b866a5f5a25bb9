"""The ground that was searched, and the part of it where the imagery was poor."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Self

import cv2
import numpy as np
import rasterio.features
import shapely
from affine import Affine

from pwd_pipeline.ground import polygons_of
from pwd_pipeline.imagery.quality import QualityLimits, assess
from pwd_pipeline.imagery.raster import Pixels

# The edge of the flown ground is traced in squares of this side.
OUTLINE_PX = 8
# Quality is judged in squares of about this side.
QUALITY_PX = 512


@dataclass(frozen=True)
class Coverage:
    """Polygons, in pixels at the model's resolution. `poor` may reach past `searched`."""

    searched: shapely.Geometry
    poor: shapely.Geometry

    @classmethod
    def of(cls, pixels: Pixels, x: int, y: int, limits: QualityLimits) -> Self:
        """The ground of a block whose first pixel is at (x, y)."""
        height, width = pixels.rgb.shape[:2]
        searched = shapely.box(x, y, x + width, y + height)
        if pixels.valid is not None:
            searched = _outline(pixels.valid, x, y).intersection(searched)
        poor = [
            shapely.box(x + left, y + top, x + right, y + bottom)
            for left, top, right, bottom in _poor_squares(pixels, limits)
        ]
        return cls(searched, shapely.union_all(poor))

    @classmethod
    def join(cls, parts: Iterable[Self]) -> Self:
        parts = list(parts)
        return cls(
            *(shapely.union_all([getattr(part, name) for part in parts]) for name in cls.__match_args__)
        )

    def by_quality(self) -> dict[str, shapely.Geometry]:
        """Good and poor ground, each where there is any."""
        split = {"good": self.searched.difference(self.poor), "poor": self.searched.intersection(self.poor)}
        return {name: polygons_of(ground) for name, ground in split.items() if ground.area}


def _outline(valid: np.ndarray, x: int, y: int) -> shapely.Geometry:
    below, right = (-side % OUTLINE_PX for side in valid.shape)
    padded = cv2.copyMakeBorder(valid.view(np.uint8), 0, below, 0, right, cv2.BORDER_REPLICATE)
    # Averages of 0 and 1 are rounded, so a square counts where most of it was flown.
    squares = cv2.resize(padded, None, fx=1 / OUTLINE_PX, fy=1 / OUTLINE_PX, interpolation=cv2.INTER_AREA)
    place = Affine(OUTLINE_PX, 0, x, 0, OUTLINE_PX, y)
    shapes = rasterio.features.shapes(squares, squares, transform=place) if squares.any() else []
    return shapely.MultiPolygon([shapely.geometry.shape(shape) for shape, _ in shapes])


def _poor_squares(pixels: Pixels, limits: QualityLimits) -> Iterator[tuple[int, int, int, int]]:
    for (top, bottom), (left, right) in product(*map(_even_spans, pixels.rgb.shape[:2])):
        square = np.s_[top:bottom, left:right]
        quality = assess(pixels.rgb[square], None if pixels.valid is None else pixels.valid[square])
        if limits.fault(quality._replace(nodata=0)):
            yield left, top, right, bottom


def _even_spans(length: int) -> list[tuple[int, int]]:
    count = max(round(length / QUALITY_PX), 1)
    return list(pairwise(length * step // count for step in range(count + 1)))
