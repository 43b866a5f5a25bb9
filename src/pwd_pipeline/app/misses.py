"""Spots with no find that look most like the survey's sick trees. A review of finds never meets a miss.

The colour of each spot, against the ground around it, is read from the zoomed-out picture. That is another
sign than the model's own, so the two do not miss quite the same trees.
"""

from collections.abc import Iterator
from functools import lru_cache

import cv2
import numpy as np
import pandas as pd

from pwd_pipeline.app.scene import Scene
from pwd_pipeline.basemap.preview import SHRINK, Preview
from pwd_pipeline.errors import UserError
from pwd_pipeline.matching import pairs_within
from pwd_pipeline.statuses import SICK

CROWN_M, AROUND_M = 4.0, 12.0
MOST_SPOTS, _FEWEST_SPOTS = 1000, 10
# The usual difference in Lab between a sick crown and green forest. It counts as this many known trees.
_USUAL, _USUAL_WEIGHT = np.array([5.0, 9.0, -4.0]), 5
_BAND_ROWS = 1024


def likely_misses(scene: Scene, trees: pd.DataFrame) -> np.ndarray:
    """(n, 2) places on the map that are on none of these trees, the most alike first."""
    if scene.tiles.progress < 1:
        raise UserError("The zoomed-out picture is still being made. Try again when it is whole.")
    places_m, contrasts = _all_spots(scene)
    if len(places_m) < _FEWEST_SPOTS:
        return places_m[:0]
    trees_m = scene.places(trees)[:, :2]
    placed = np.isfinite(trees_m).all(axis=1)
    sick_m = trees_m[placed & trees["status"].isin(SICK)]
    sick = contrasts[np.unique(pairs_within(places_m, sick_m, CROWN_M / 2).first)]
    typical = (sick.sum(axis=0) + _USUAL_WEIGHT * _USUAL) / (len(sick) + _USUAL_WEIGHT)
    # Fisher's direction from ordinary spots to sick ones. A spot far beyond those is more likely a roof.
    direction = np.linalg.solve(np.cov(contrasts.T) + np.eye(3), typical - contrasts.mean(axis=0))
    unlikeness = np.abs((contrasts - 1.3 * typical) @ direction)
    unlikeness[pairs_within(places_m, trees_m[placed], CROWN_M).first] = np.inf
    best = np.argsort(unlikeness, kind="stable")[:MOST_SPOTS]
    return places_m[best[np.isfinite(unlikeness[best])]].round(2)


@lru_cache(1)
def _all_spots(scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    spots = [(np.zeros((0, 2)), np.zeros((0, 3)))]
    spots += [band for preview in scene.tiles.previews for band in _spots(preview)]
    return np.vstack([places for places, _ in spots]), np.vstack([contrasts for _, contrasts in spots])


def _spots(preview: Preview) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The places that are less green than all near them, and how their colour differs from that around."""
    pixel_m = preview.placed.gsd_m * SHRINK
    step = max(int(CROWN_M / 4 / pixel_m), 1)
    crown, around = (max(round(side / pixel_m / step), 2) // 2 * 2 + 1 for side in (CROWN_M, AROUND_M))
    for top in range(0, preview.rows_done, _BAND_ROWS * step):
        above = min(top // step, around)
        rgba = preview.read(0, top - above * step, preview.width, (_BAND_ROWS + above + around) * step, step)
        lab = cv2.cvtColor(np.ascontiguousarray(rgba[..., :3]), cv2.COLOR_RGB2Lab).astype(np.float32)
        flown = (rgba[..., 3] > 127).astype(np.float32)
        sums, counts = (cv2.blur(each, (around, around)) for each in (lab * flown[..., None], flown))
        ground = sums / (counts[..., None] + 1e-6)
        contrast = cv2.GaussianBlur((lab - ground) * flown[..., None], (0, 0), crown / 5)
        redness = np.ascontiguousarray(contrast[..., 1])
        highest = cv2.dilate(redness, np.ones((crown, crown), np.uint8))
        peaks = (redness == highest) & (redness > 0) & (cv2.erode(flown, np.ones((3, 3), np.uint8)) > 0)
        rows, columns = np.nonzero(peaks[above : above + _BAND_ROWS])
        xy_px = (np.column_stack([columns, rows]) * step + [0.5, top + 0.5]) * SHRINK
        yield preview.placed.to_map(xy_px), contrast[rows + above, columns]
