"""Old national datums, such as Xian 1980, Beijing 1954 and TWD67.

They lie tens or hundreds of metres from WGS84. Where no shift is published, PROJ would silently take none.
"""

from collections.abc import Sequence
from functools import lru_cache

from pyproj import CRS, Transformer
from pyproj.crs import BoundCRS
from pyproj.crs.coordinate_operation import ToWGS84Transformation

from pwd_pipeline.errors import UserError

# Datums on an ellipsoid of this radius, such as CGCS2000 and Korea 2000, are within a metre or two of WGS84.
_MODERN_RADIUS_M = 6378137


def with_shift(crs: CRS, shift: Sequence[float] | None) -> CRS:
    """`shift` is three or seven numbers, as in PROJ's `+towgs84`. Only an old datum takes it."""
    if not (shift and _is_old(crs)):
        return crs
    plain = crs.source_crs if crs.is_bound else crs
    assert plain
    return BoundCRS(plain, "EPSG:4326", ToWGS84Transformation(plain.geodetic_crs, *shift))


def require_known_shift(crs: CRS, lon: float, lat: float, what: object, parameter: str) -> None:
    if _is_old(crs) and not crs.is_bound and _has_no_shift(crs, round(lon, 1), round(lat, 1)):
        raise UserError(
            f"{what} is on the datum {crs.datum and crs.datum.name}, whose shift to WGS84 is not published "
            "for this place. It can be 100 m or more. Ask your surveyor for the local shift, and give it as "
            f"--params {parameter}=[dx,dy,dz] in metres, or with seven numbers. [0,0,0] accepts the error."
        )


def _is_old(crs: CRS) -> bool:
    return crs.ellipsoid is not None and crs.ellipsoid.semi_major_metre != _MODERN_RADIUS_M


@lru_cache(64)
def _has_no_shift(crs: CRS, lon: float, lat: float) -> bool:
    way = Transformer.from_crs(crs.geodetic_crs, "EPSG:4326", always_xy=True)
    way.transform(lon, lat)
    used = way.get_last_used_operation() if way.description.startswith("unavailable") else way
    return "ballpark" in used.description.lower()
