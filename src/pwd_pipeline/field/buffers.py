"""Zones within a distance of sick trees, dissolved where they meet."""

from collections.abc import Sequence

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.ground import SQUARE_METRES_PER_HECTARE
from pwd_pipeline.outputs.geopackage import WGS84
from pwd_pipeline.register.view import Register, on_ground

MAX_RADIUS_M = 100_000


def buffer_zones(register: Register, radii_m: Sequence[float], statuses: Sequence[str]) -> gpd.GeoDataFrame:
    """A row for each connected zone of each radius, measured from the crowns' centres."""
    register.require_map("A buffer")
    for radius_m in radii_m:
        if not 0 < radius_m <= MAX_RADIUS_M:
            raise UserError(
                f"A radius must be over 0 and at most {MAX_RADIUS_M:,} m, and {radius_m:g} is not."
            )
    xy_m = register.ground.metres(on_ground(register.having(statuses)))
    zones = pd.concat([_zones(xy_m, radius_m) for radius_m in sorted(set(radii_m))], ignore_index=True)
    shapes = shapely.transform(zones.pop("shape").to_numpy(), register.ground.to_lonlat)
    return gpd.GeoDataFrame(zones, geometry=shapes, crs=WGS84)


def describe_zones(zones: gpd.GeoDataFrame, statuses: Sequence[str]) -> list[str]:
    return [
        f"{radius_m:g} m: {len(rows):,} zones, {rows['area_ha'].sum():,.2f} ha, {rows['trees'].sum():,} trees"
        for radius_m, rows in zones.groupby("radius_m")
    ] or [
        f"No tree is {' or '.join(statuses)}, so there are no zones. Review the survey, or take suspects too."
    ]


def _zones(xy_m: np.ndarray, radius_m: float) -> pd.DataFrame:
    points = shapely.points(xy_m)
    shapes = shapely.get_parts(shapely.union_all(shapely.buffer(points, radius_m, quad_segs=16)))
    zone, _ = shapely.STRtree(points).query(shapes, predicate="intersects")
    return pd.DataFrame(
        {
            "zone": pd.array([f"R{radius_m:g}-{number + 1}" for number in range(len(shapes))], "str"),
            "radius_m": float(radius_m),
            "trees": np.bincount(zone, minlength=len(shapes)),
            "area_ha": (shapely.area(shapes) / SQUARE_METRES_PER_HECTARE).round(4),
            "shape": shapes,
        }
    )
