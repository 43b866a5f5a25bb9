"""How fit imagery is to look for trees in: nodata, cloud or glare, shadow, haze, colour and blur."""

from typing import NamedTuple, Self

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict, Field

# Scores come from one pixel in this many each way, which is as good as all of them and far quicker.
SAMPLE_PX = 8
# Cloud and glare are at least this bright in every band; deep shadow is at most this bright in any.
WHITE = 215
BLACK = 40
# A green cast that fills the green band hides sick crowns as glare does, and counts as glare.
FULL = 250
# Haze is measured on the darkest pixels, which are this share of all.
DARKEST_SHARE = 0.02
# A veil of 50% adds a little more than this to the haze of a clear forest.
HAZE_MARGIN = 0.2


class Quality(NamedTuple):
    """`nodata` is a share of the window; `glare` (or cloud) and `shadow` are shares of its valid part.

    `sharpness` is the mean step in brightness between neighbours over that between pixels `SAMPLE_PX` apart,
    along the softer axis. It does not depend on exposure: noise scores 1, and a smooth ramp 1 / `SAMPLE_PX`.

    `haze` is how bright the darkest pixels are in their darkest band, from 0 to 1: a clear forest has deep
    shade between its crowns. `cast` is how far the mean colour lies beyond those of real ground, as a factor.
    """

    nodata: float
    glare: float
    shadow: float
    sharpness: float
    haze: float
    cast: float


class QualityLimits(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    max_nodata: float = Field(ge=0, le=1)
    max_glare: float = Field(ge=0, le=1)
    max_shadow: float = Field(ge=0, le=1)
    min_sharpness: float = Field(ge=0, le=1)
    max_haze: float = Field(ge=0, le=1)
    max_cast: float = Field(ge=1)

    def around(self, haze: float, cast: float) -> Self:
        """The limits for imagery in which this haze and cast are usual, such as false colour."""
        wider = {"max_haze": max(self.max_haze, haze + HAZE_MARGIN), "max_cast": self.max_cast * cast}
        return self.model_copy(update=wider)

    def fault(self, quality: Quality) -> str:
        """Why imagery is poor, or "" when it is good."""
        faults = {
            "nodata": quality.nodata > self.max_nodata,
            "cloud or glare": quality.glare > self.max_glare,
            "shadow": quality.shadow > self.max_shadow,
            "haze": quality.haze > self.max_haze,
            "odd colour": quality.cast > self.max_cast,
            "blur": quality.sharpness < self.min_sharpness,
        }
        return next((name for name, found in faults.items() if found), "")


def assess(rgb: np.ndarray, valid: np.ndarray | None = None) -> Quality:
    """Score (h, w, 3) uint8 pixels. `valid` is (h, w) bool, or None when every pixel is."""
    red, green, blue = np.ascontiguousarray(rgb[::SAMPLE_PX, ::SAMPLE_PX].transpose(2, 0, 1))
    seen = np.ones(green.shape, bool) if valid is None else valid[::SAMPLE_PX, ::SAMPLE_PX]
    count = int(np.count_nonzero(seen))
    white = (red >= WHITE) & (green >= WHITE) & (blue >= WHITE) & seen
    white |= (green >= FULL) & (red < WHITE) & seen
    black = (red <= BLACK) & (green <= BLACK) & (blue <= BLACK) & seen
    return Quality(
        nodata=1 - count / seen.size,
        glare=int(np.count_nonzero(white)) / max(count, 1),
        shadow=int(np.count_nonzero(black)) / max(count, 1),
        sharpness=min(_sharpness(rgb[..., 1], green, seen), _sharpness(rgb[..., 1].T, green.T, seen.T)),
        haze=_haze(np.minimum(np.minimum(red, green), blue)[seen]),
        cast=_cast(*(cv2.mean(band, seen.astype(np.uint8))[0] + 1 for band in (red, green, blue))),
    )


def _haze(darkest_band: np.ndarray) -> float:
    counts = np.bincount(darkest_band, minlength=1).cumsum()
    return int(counts.searchsorted(DARKEST_SHARE * counts[-1])) / 255


def _cast(red: float, green: float, blue: float) -> float:
    """Ground is green, yellow, brown or grey. It is never much more magenta or blue than grey is."""
    return max(1.0, min(red, blue) / green, blue / max(red, green))


def _sharpness(band: np.ndarray, samples: np.ndarray, seen: np.ndarray) -> float:
    """Along rows. Even ground, with no steps to compare, counts as sharp."""
    here = samples[:, :-1].astype(np.int16)
    pairs = seen[:, :-1] & seen[:, 1:]
    beside = band[::SAMPLE_PX, 1::SAMPLE_PX][:, : here.shape[1]]
    near, far = (int((np.abs(here - other) * pairs).sum()) for other in (beside, samples[:, 1:]))
    return min(near / far, 1.0) if far else 1.0
