"""The shift between two flights at a place, from where a picture of one fits into the other."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache

import cv2
import numpy as np

from pwd_pipeline.ground import LocalMap
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.patches import corners_around, decoded_pixels, read_patch
from pwd_pipeline.imagery.raster import ImagerySettings, Raster, is_held_whole, open_raster
from pwd_pipeline.machine import in_threads

PATCH_M, PIXEL_M = 32, 0.4
# The places that need it most are measured, until this many pixels have been decoded.
MAX_DECODED_PX = 200_000_000
# The best fit must correlate this well, and this many times as well as any other. Chance reaches about 0.15.
LEAST_CORRELATION, LEAST_LEAD = 0.25, 1.5
_PEAK_PX = 5
# The work is cut into the same shares on any machine, so that it gives the same shifts.
_SHARES = 4

Mosaics = Sequence[tuple[Image, ImagerySettings]]


def imagery_shifts(
    before: Mosaics, after: Mosaics, ground: LocalMap, max_shift_m: float, places_m: np.ndarray
) -> np.ndarray:
    """(n, 2) metres east and north. NaN where no fit is clear."""
    lonlat, shifts_m = ground.to_lonlat(places_m), np.full(places_m.shape, np.nan)
    margin_px = int(np.ceil(max_shift_m / PIXEL_M)) + 1
    shares = (
        1 if any(is_held_whole(image.path, settings) for image, settings in (*before, *after)) else _SHARES
    )

    def measure(rows: range) -> None:
        with ExitStack() as stack:
            earlier = _Patches(before, lonlat, round(PATCH_M / PIXEL_M), stack)
            later = _Patches(after, lonlat, round(PATCH_M / PIXEL_M) + 2 * margin_px, stack)
            for row in rows:
                if earlier.decoded_px + later.decoded_px > MAX_DECODED_PX / shares:
                    break
                if (patch := earlier.detail(row)) is not None and (around := later.detail(row)) is not None:
                    shifts_m[row] = (_best_fit(patch, around) - margin_px) * [PIXEL_M, -PIXEL_M]

    list(
        in_threads(measure, [range(first, len(lonlat), shares) for first in range(min(shares, len(lonlat)))])
    )
    return shifts_m


class _Patches:
    """One flight's imagery around each place, from the mosaic in which it lies farthest from the edge."""

    def __init__(self, mosaics: Mosaics, lonlat: np.ndarray, side_px: int, stack: ExitStack) -> None:
        self.mosaics, self.side_px, self.stack = mosaics, side_px, stack
        self.images = [image for image, _ in mosaics]
        self.corners = corners_around(lonlat, side_px * PIXEL_M)
        pixels = [image.to_pixels(lonlat) for image in self.images]
        self.depths = np.array(
            [np.minimum(xy, i.size_wh - xy).min(axis=1) for i, xy in zip(self.images, pixels, strict=True)]
        )
        self.decoded_px = 0.0
        self.open = cache(self._open)

    def _open(self, number: int) -> Raster:
        return self.stack.enter_context(open_raster(self.images[number].path, self.mosaics[number][1]))

    def detail(self, row: int) -> np.ndarray | None:
        """Brightness against its surroundings, which depends little on the light.

        It is 0 off the flown ground.
        """
        if not self.images or self.depths[:, row].max() < 0:
            return None
        number = int(self.depths[:, row].argmax())
        self.decoded_px += decoded_pixels(self.open(number), self.side_px * PIXEL_M)
        rgb = read_patch(self.open(number), self.images[number].to_pixels(self.corners[row]), self.side_px)
        if rgb is None:
            return None
        flown = cv2.erode(np.sign(rgb.max(axis=2), dtype=np.float32), np.ones((3, 3), np.uint8))
        light = np.log(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32) + 20) * flown
        surroundings = cv2.GaussianBlur(light, (0, 0), 4) / np.maximum(
            cv2.GaussianBlur(flown, (0, 0), 4), 1e-3
        )
        return (light - surroundings) * flown


def _best_fit(patch: np.ndarray, around: np.ndarray) -> np.ndarray:
    """The x and y in `around` of the corner of `patch`."""
    fits = np.nan_to_num(cv2.matchTemplate(around, patch, cv2.TM_CCORR_NORMED))
    _, best, _, (x, y) = cv2.minMaxLoc(fits)
    fits[max(y - _PEAK_PX, 0) : y + _PEAK_PX + 1, max(x - _PEAK_PX, 0) : x + _PEAK_PX + 1] = 0
    return np.array([x, y]) if best >= max(LEAST_CORRELATION, LEAST_LEAD * fits.max()) else np.full(2, np.nan)
