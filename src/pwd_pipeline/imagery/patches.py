"""Small square pictures of the ground, which look the same from any file, grid or resolution."""

import math

import cv2
import numpy as np

from pwd_pipeline.ground import LocalMap
from pwd_pipeline.imagery.raster import Raster

# Two pictures show the same flight when their pixels differ by at most this, on average, in levels of 255.
# A new export, with other compression or resolution, differs by 1 to 2.
SAME_FLIGHT_LEVELS = 4
_UNIT_CORNERS = np.array([[-0.5, 0.5], [0.5, 0.5], [-0.5, -0.5]])


def read_patch(raster: Raster, corners_px: np.ndarray, side_px: int) -> np.ndarray | None:
    """(side, side, 3) uint8 between a top left, a top right and a bottom left corner.

    It is black where the ground was not flown, and None if that is all of it.
    """
    outline = np.vstack([corners_px, corners_px[1] + corners_px[2] - corners_px[0]])
    if not np.isfinite(outline).all():
        return None
    low, high = np.floor(outline.min(axis=0)) - 1, np.ceil(outline.max(axis=0)) + 1
    if (high <= 0).any() or (low >= (raster.width, raster.height)).any():
        return None
    pixels = raster.at(None).read(*low, *(high - low))
    if pixels.valid is not None and not pixels.valid.any():
        return None
    # Sampled about as finely as the file, and then averaged. OpenCV counts from the centre of a pixel.
    fine_px = side_px * min(math.ceil((high - low).max() / side_px), 5)
    targets = np.array([[0, 0], [fine_px, 0], [0, fine_px]], np.float32) - 0.5
    warp = cv2.getAffineTransform((corners_px - low - 0.5).astype(np.float32), targets)
    fine = cv2.warpAffine(pixels.rgb, warp, (fine_px, fine_px))
    return cv2.resize(fine, (side_px, side_px), interpolation=cv2.INTER_AREA)


def corners_around(lonlat: np.ndarray, side_m: float) -> np.ndarray:
    """(n, 3, 2) degrees: the corners that `read_patch` takes, of a north-up square around each place."""
    ground = LocalMap.around(lonlat)
    corners_m = ground.from_lonlat(lonlat)[:, None] + side_m * _UNIT_CORNERS
    return ground.to_lonlat(corners_m.reshape(-1, 2)).reshape(-1, 3, 2)


def alike(a: np.ndarray, b: np.ndarray | None) -> bool | None:
    """Whether two patches are from one flight. None if they share too little flown ground to tell."""
    if b is None:
        return None
    # The edge of the flown ground is blended with black, so it is left out too.
    flown = cv2.erode(np.minimum(a.max(axis=2), b.max(axis=2)), np.ones((3, 3), np.uint8)) > 0
    return bool(cv2.absdiff(a, b)[flown].mean() <= SAME_FLIGHT_LEVELS) if flown.mean() > 0.5 else None


def decoded_pixels(raster: Raster, side_m: float) -> float:
    """About how many pixels must be decoded for one patch."""
    side_px, view = side_m / (raster.gsd_m or 1), raster.at(None)
    return side_px * (raster.width if view.striped else side_px)
