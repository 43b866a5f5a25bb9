"""How fit a window of imagery is to look for trees in: nodata, cloud or glare, shadow and blur."""

from typing import NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

# Scores come from one pixel in this many each way, which is as good as all of them and far quicker.
SAMPLE_PX = 8
# Cloud and glare are at least this bright in every band; deep shadow is at most this bright in any.
WHITE = 215
BLACK = 40


class Quality(NamedTuple):
    """`nodata` is a share of the window; `glare` (or cloud) and `shadow` are shares of its valid part.

    `sharpness` is the mean step in brightness between neighbours over that between pixels `SAMPLE_PX` apart,
    along the softer axis. It does not depend on exposure: noise scores 1, and a smooth ramp 1 / `SAMPLE_PX`.
    """

    nodata: float
    glare: float
    shadow: float
    sharpness: float


class QualityLimits(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    max_nodata: float = Field(ge=0, le=1)
    max_glare: float = Field(ge=0, le=1)
    max_shadow: float = Field(ge=0, le=1)
    min_sharpness: float = Field(ge=0, le=1)

    def fault(self, quality: Quality) -> str:
        """Why imagery is poor, or "" when it is good."""
        faults = {
            "nodata": quality.nodata > self.max_nodata,
            "cloud or glare": quality.glare > self.max_glare,
            "shadow": quality.shadow > self.max_shadow,
            "blur": quality.sharpness < self.min_sharpness,
        }
        return next((name for name, found in faults.items() if found), "")


def assess(rgb: np.ndarray, valid: np.ndarray | None = None) -> Quality:
    """Score (h, w, 3) uint8 pixels. `valid` is (h, w) bool, or None when every pixel is."""
    red, green, blue = np.ascontiguousarray(rgb[::SAMPLE_PX, ::SAMPLE_PX].transpose(2, 0, 1))
    seen = np.ones(green.shape, bool) if valid is None else valid[::SAMPLE_PX, ::SAMPLE_PX]
    count = int(np.count_nonzero(seen))
    white = (red >= WHITE) & (green >= WHITE) & (blue >= WHITE) & seen
    black = (red <= BLACK) & (green <= BLACK) & (blue <= BLACK) & seen
    return Quality(
        nodata=1 - count / seen.size,
        glare=int(np.count_nonzero(white)) / max(count, 1),
        shadow=int(np.count_nonzero(black)) / max(count, 1),
        sharpness=min(_sharpness(rgb[..., 1], green, seen), _sharpness(rgb[..., 1].T, green.T, seen.T)),
    )


def _sharpness(band: np.ndarray, samples: np.ndarray, seen: np.ndarray) -> float:
    """Along rows. Even ground, with no steps to compare, counts as sharp."""
    here = samples[:, :-1].astype(np.int16)
    pairs = seen[:, :-1] & seen[:, 1:]
    beside = band[::SAMPLE_PX, 1::SAMPLE_PX][:, : here.shape[1]]
    near, far = (int((np.abs(here - other) * pairs).sum()) for other in (beside, samples[:, 1:]))
    return min(near / far, 1.0) if far else 1.0
