"""Flights that overlap are a few metres apart. They are aligned before their trees are joined."""

from collections.abc import Sequence

import numpy as np
import shapely

from pwd_pipeline.ground import LocalMap
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.imagery.shifts import PATCH_M, imagery_shifts
from pwd_pipeline.survey.plan import Source

MAX_SHIFT_M = 15
# A smaller shift cannot be told from none.
_LEAST_SHIFT_M = 0.5
_PLACES, _NARROWEST_M = 12, 6


def mosaic_shifts(mosaics: Sequence[Source], imagery: ImagerySettings) -> dict[str, tuple[float, float]]:
    """Metres east and north, for each file that must move.

    Nothing says which flight is the right one, so the shifts of overlapping flights add up to nothing.
    """
    outlines = np.array([each.on_map(each.frame) for each in mosaics])
    ground = LocalMap.around(shapely.get_coordinates(outlines))
    frames, pairs, gaps_m = ground.shapes(outlines), [], []
    for a, b in shapely.STRtree(frames).query(frames, "intersects").T.tolist():
        if a < b and len(places := _places(frames[a] & frames[b])):
            before, after = ([(file, imagery) for file in mosaics[each].files_searched] for each in (a, b))
            shifts_m = imagery_shifts(before, after, ground, MAX_SHIFT_M, places)
            if np.isfinite(shifts_m).any():
                pairs.append(np.eye(1, len(mosaics), a)[0] - np.eye(1, len(mosaics), b)[0])
                gaps_m.append(np.nanmedian(shifts_m, axis=0))
    if not pairs or np.abs(gaps_m).max() < _LEAST_SHIFT_M:
        return {}
    moves = np.linalg.lstsq(pairs, gaps_m)[0].round(2).tolist()
    return {
        file.source: (east, north)
        for mosaic, (east, north) in zip(mosaics, moves, strict=True)
        for file in mosaic.files_searched
        if east or north
    }


def _places(shared: shapely.Geometry) -> np.ndarray:
    """Spread over the overlap, and away from its edges where it is wide enough."""
    inner = next((each for m in (PATCH_M, _NARROWEST_M) if (each := shared.buffer(-m / 2)).area), None)
    if inner is None:
        return np.zeros((0, 2))
    xy = np.random.default_rng(0).uniform(inner.bounds[:2], inner.bounds[2:], (50 * _PLACES, 2))
    return xy[shapely.contains_xy(inner, *xy.T)][:_PLACES]
