"""A raster at another resolution."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

import cv2
import numpy as np

from pwd_pipeline.imagery.colour import Pixels

_CHUNK_PX = 2**23
_MAX_PERIOD_PX = 16


class View:
    """Pixel (x, y) of a view is pixel (x, y) * `scale_xy` of its raster. Windows join with no seam.

    The source can be a smaller form of the raster, in which each pixel spans `source_px_xy` of the raster's.
    `striped` means that the file is stored in whole rows, and is best read in bands of its full width.
    `held_whole` means that the first read decodes all of it, so that one handle should do all the reading.
    """

    def __init__(
        self,
        read_source: Callable[[int, int, int, int], Pixels],
        source_wh: tuple[int, int],
        scale_xy: tuple[float, float],
        striped: bool,
        held_whole: bool,
        source_px_xy: tuple[float, float] = (1, 1),
    ) -> None:
        self._read_source = read_source
        self._source_wh = source_wh
        self._x, self._y = _Axis(scale_xy[0] / source_px_xy[0]), _Axis(scale_xy[1] / source_px_xy[1])
        self.scale_xy = float(self._x.scale * source_px_xy[0]), float(self._y.scale * source_px_xy[1])
        self.width = math.ceil(source_wh[0] / self._x.scale)
        self.height = math.ceil(source_wh[1] / self._y.scale)
        # Pixels that were averaged once already would be too soft after a linear enlargement.
        enlarged_again = max(source_px_xy) > 1 and self._x.scale < 1
        self._interpolation = cv2.INTER_CUBIC if enlarged_again else cv2.INTER_LINEAR
        self.striped = striped
        self.held_whole = held_whole

    def read(self, x: int, y: int, w: int, h: int) -> Pixels:
        """Any window; what lies outside the view is not valid."""
        x, y, w, h = int(x), int(y), int(w), int(h)
        left, top, right, bottom = max(x, 0), max(y, 0), min(x + w, self.width), min(y + h, self.height)
        if (right - left, bottom - top) == (w, h):
            return self._read_inside(x, y, w, h)
        rgb, valid = np.zeros((h, w, 3), np.uint8), np.zeros((h, w), bool)
        if left < right and top < bottom:
            inside = self._read_inside(left, top, right - left, bottom - top)
            place = np.s_[top - y : bottom - y, left - x : right - x]
            rgb[place], valid[place] = inside.rgb, True if inside.valid is None else inside.valid
        return Pixels(rgb, valid)

    def _read_inside(self, x: int, y: int, w: int, h: int) -> Pixels:
        if self._x.scale == self._y.scale == 1:
            return self._read_source(x, y, w, h)
        period = self._y.period
        rows = period * max(1, int(_CHUNK_PX / (w * self._x.scale * self._y.scale * period)))
        tops = [y, *range(y - y % period + rows, y + h, rows)]
        rgb, mask = np.empty((h, w, 3), np.uint8), None
        for top, bottom in zip(tops, [*tops[1:], y + h], strict=True):
            rgb[top - y : bottom - y], coverage = self._resample(x, top, w, bottom - top)
            if coverage is not None:
                mask = np.ones((h, w), np.uint8) if mask is None else mask
                mask[top - y : bottom - y] = coverage > 127
        return Pixels.masked(rgb, mask)

    def _resample(self, x: int, y: int, w: int, h: int) -> tuple[np.ndarray, np.ndarray | None]:
        """The window's colours, and the share of each pixel that is valid, out of 255."""
        (left, right), (top, bottom) = self._x.span(x, w), self._y.span(y, h)
        x0, x1 = int(left * self._x.scale), int(right * self._x.scale)
        y0, y1 = int(top * self._y.scale), int(bottom * self._y.scale)
        over_x, over_y = max(x1 - self._source_wh[0], 0), max(y1 - self._source_wh[1], 0)
        source = self._read_source(x0, y0, x1 - x0 - over_x, y1 - y0 - over_y)
        averaged_wh = (x1 - x0) // self._x.averaged, (y1 - y0) // self._y.averaged

        def resize(values: np.ndarray) -> np.ndarray:
            if over_x or over_y:
                values = cv2.copyMakeBorder(values, 0, over_y, 0, over_x, cv2.BORDER_REPLICATE)
            for size_wh, method in (
                (averaged_wh, cv2.INTER_AREA),
                ((right - left, bottom - top), self._interpolation),
            ):
                if size_wh != values.shape[1::-1]:
                    values = cv2.resize(values, size_wh, interpolation=method)
            return values[y - top : y - top + h, x - left : x - left + w]

        return resize(source.rgb), None if source.valid is None else resize(source.valid * np.uint8(255))


class _Axis:
    """A scale in two quick steps: average a whole number of pixels, then interpolate by less than two.

    The second is rounded, by about 3% at most, to a ratio p/q of small numbers. The grids then meet every q
    view pixels, and resampling from such a point gives the same values whatever the window.
    """

    def __init__(self, scale: float) -> None:
        self.averaged = max(1, math.floor(_ratio(scale)))
        self._interpolated = _ratio(scale / self.averaged)
        self.period = self._interpolated.denominator
        self.scale = self.averaged * self._interpolated

    def span(self, start: int, length: int) -> tuple[int, int]:
        """A range of view pixels, with the neighbours that enlarging reads, out to where the grids meet."""
        margin = math.ceil(2 / self.scale) if self.scale < 1 else 0
        first, last = max(start - margin, 0), start + length + margin
        return first - first % self.period, last + -last % self.period


@lru_cache
def _ratio(scale: float) -> Fraction:
    return Fraction(scale).limit_denominator(_MAX_PERIOD_PX) if scale >= 1 else 1 / _ratio(1 / scale)
