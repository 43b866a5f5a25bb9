"""GCJ-02, the shifted degrees that phone maps in mainland China use. They differ from WGS84 by 100 to 700 m.

It has no EPSG code and no official formula. This is the publicly known fit, which is good to a few metres.
"""

import numpy as np

# The Krasovsky ellipsoid.
_RADIUS_M, _ECCENTRICITY_SQUARED = 6378245.0, 0.00669342162296594323
_ORIGIN = [105, 35]
_CHINA = [72.0, 17.8], [135.1, 53.6]
_KOREA = [124.6, 33.0], [131.9, 39.7]


def may_be_in_china(lonlat: np.ndarray) -> np.ndarray:
    inside, in_korea = (((lonlat >= low) & (lonlat <= high)).all(axis=1) for low, high in (_CHINA, _KOREA))
    return np.asarray(inside & ~in_korea)


def to_gcj02(lonlat: np.ndarray) -> np.ndarray:
    x, y = (lonlat - _ORIGIN).T
    root, ripple = np.sqrt(np.abs(x)), _waves(x, {1 / 6: 20, 1 / 2: 20})
    east_m = (
        300 + x + 2 * y + 0.1 * (x**2 + x * y + root) + ripple + _waves(x, {1: 20, 3: 40, 12: 150, 30: 300})
    )
    north_m = -100 + 2 * x + 3 * y + 0.2 * (y**2 + x * y / 2 + root) + ripple
    north_m += _waves(y, {1: 20, 3: 40, 12: 160, 30: 320})
    latitude = np.radians(lonlat[:, 1])
    squash = 1 - _ECCENTRICITY_SQUARED * np.sin(latitude) ** 2
    parallel_m = _RADIUS_M / squash**0.5 * np.cos(latitude)
    meridian_m = _RADIUS_M * (1 - _ECCENTRICITY_SQUARED) / squash**1.5
    return lonlat + np.degrees(np.column_stack([east_m / parallel_m, north_m / meridian_m]))


def from_gcj02(shifted: np.ndarray) -> np.ndarray:
    lonlat = shifted
    for _ in range(3):  # each round divides the error by more than a hundred
        lonlat = lonlat + shifted - to_gcj02(lonlat)
    return lonlat


def _waves(degrees: np.ndarray, heights_by_half_period: dict[float, int]) -> np.ndarray:
    waves = [height * np.sin(np.pi * degrees / half) for half, height in heights_by_half_period.items()]
    return 2 / 3 * np.sum(waves, axis=0)
