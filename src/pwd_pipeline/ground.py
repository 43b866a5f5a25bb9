"""A flat map in true metres around a place, for every distance and area."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import shapely
from pyproj import Proj

SQUARE_METRES_PER_HECTARE = 10_000


def lonlat_of(table: Any) -> np.ndarray:
    """(n, 2) degrees, from any table with the columns `lon` and `lat`."""
    return np.column_stack([np.asarray(table[name], float) for name in ("lon", "lat")])


@dataclass(frozen=True)
class LocalMap:
    """Lambert's azimuthal equal-area projection: exact areas, and lengths within 0.1% up to 500 km out."""

    lon: float
    lat: float

    @classmethod
    def around(cls, lonlat: np.ndarray) -> Self:
        """Centred on the middle one of (n, 2) points, which is right across the date line too."""
        known = lonlat[np.isfinite(lonlat).all(axis=1)]
        return cls(*np.quantile(known, 0.5, axis=0, method="lower").tolist()) if len(known) else cls(0.0, 0.0)

    @cached_property
    def _projection(self) -> Proj:
        return Proj(proj="laea", lon_0=self.lon, lat_0=self.lat, datum="WGS84")

    @property
    def crs(self) -> str:
        return self._projection.crs.to_wkt()

    def from_lonlat(self, lonlat: np.ndarray) -> np.ndarray:
        return np.column_stack(self._projection(lonlat[:, 0], lonlat[:, 1]))

    def to_lonlat(self, xy_m: np.ndarray) -> np.ndarray:
        return np.column_stack(self._projection(xy_m[:, 0], xy_m[:, 1], inverse=True))

    def metres(self, table: Any) -> np.ndarray:
        """(n, 2) east and north of a table with `lon` and `lat`."""
        return self.from_lonlat(lonlat_of(table))

    def shapes(self, lonlat_shapes: np.ndarray) -> np.ndarray:
        """Polygons in metres, mended where projecting made an outline cross itself."""
        projected = shapely.transform(lonlat_shapes, self.from_lonlat)
        broken = ~shapely.is_valid(projected)
        projected[broken] = shapely.make_valid(projected[broken], method="structure", keep_collapsed=False)
        return projected


def in_metres(lonlat: np.ndarray) -> np.ndarray:
    """(n, 2) points on a map around themselves."""
    return LocalMap.around(lonlat).from_lonlat(lonlat)


def contains(area: shapely.Geometry, xy: np.ndarray) -> np.ndarray:
    shapely.prepare(area)
    return shapely.intersects_xy(area, *xy.T)


def polygons_of(shape: shapely.Geometry) -> shapely.MultiPolygon:
    """Without the lines and points that are left where shapes only touch."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return shapely.MultiPolygon(list(parts[shapely.area(parts) > 0]))
