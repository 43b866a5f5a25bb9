"""A flat map in true metres around a survey, for every distance and area."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
import shapely
from pyproj import CRS, Proj

SQUARE_METRES_A_HECTARE = 10_000


@dataclass(frozen=True)
class Ground:
    """Lambert's azimuthal equal-area projection: exact areas, and lengths within 0.1% up to 500 km out."""

    lon: float
    lat: float

    @classmethod
    def around(cls, lonlat: np.ndarray) -> Self:
        """Centred on the middle one of (n, 2) points, which is right across the date line too."""
        if not len(lonlat):
            return cls(0.0, 0.0)
        return cls(*np.quantile(lonlat, 0.5, axis=0, method="lower").tolist())

    @classmethod
    def under(cls, trees: pd.DataFrame) -> Self:
        return cls.around(trees[["lon", "lat"]].to_numpy(float))

    @cached_property
    def _projection(self) -> Proj:
        return Proj(proj="laea", lon_0=self.lon, lat_0=self.lat, datum="WGS84")

    @property
    def crs(self) -> CRS:
        return self._projection.crs

    def from_lonlat(self, lonlat: np.ndarray) -> np.ndarray:
        return np.column_stack(self._projection(lonlat[:, 0], lonlat[:, 1]))

    def to_lonlat(self, xy_m: np.ndarray) -> np.ndarray:
        return np.column_stack(self._projection(xy_m[:, 0], xy_m[:, 1], inverse=True))

    def metres(self, trees: pd.DataFrame) -> np.ndarray:
        """(n, 2) east and north of a table with `lon` and `lat`."""
        return self.from_lonlat(trees[["lon", "lat"]].to_numpy(float))

    def shapes(self, lonlat_shapes: np.ndarray) -> np.ndarray:
        """Polygons in metres, mended where projecting made an outline cross itself."""
        projected = shapely.transform(lonlat_shapes, self.from_lonlat)
        broken = ~shapely.is_valid(projected)
        projected[broken] = shapely.make_valid(projected[broken], method="structure", keep_collapsed=False)
        return projected
