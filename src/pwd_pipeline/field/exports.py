"""The list of trees that crews and offices get."""

from collections.abc import Sequence
from pathlib import Path

import geopandas as gpd
import numpy as np
from pyproj import CRS

from pwd_pipeline.errors import UserError
from pwd_pipeline.field.colours import stage_colours
from pwd_pipeline.field.compartments import compartment_names
from pwd_pipeline.outputs.geopackage import WGS84
from pwd_pipeline.outputs.maps import check_target, outside_its_area, write_points
from pwd_pipeline.register.view import Register
from pwd_pipeline.trees import BOX_COLUMNS

_COLUMNS = [
    "tree_id",
    "stage",
    "status",
    "score",
    "crown_m",
    "lon",
    "lat",
    "position",
    "source",
    "decided_at",
]
DIGITS = {"score": 3, "crown_m": 1, "lon": 8, "lat": 8} | dict.fromkeys(BOX_COLUMNS, 1)


def export_trees(
    register: Register,
    path: Path,
    statuses: Sequence[str],
    crs: CRS | None = None,
    compartments: gpd.GeoDataFrame | None = None,
) -> list[str]:
    """Write the trees of these statuses, and give the lines to tell the user."""
    crs = crs or WGS84
    check_target(path, crs, points=True)
    is_table = path.suffix.lower() == ".csv"
    if not register.record.on_map and not (is_table and crs == WGS84):
        raise UserError(
            f"The imagery surveyed in {register.folder} has no georeference, so its trees have no "
            "coordinates. Write a .csv, with no --crs: it gives each tree's pixels."
        )
    chosen = register.having(statuses)
    # A mark that was made on an earlier export of a mosaic has the pixels of that export.
    chosen.loc[
        ~chosen["image"].isin([each.digest for each in register.record.inputs])
        & (chosen["position"] == "crown"),
        BOX_COLUMNS,
    ] = np.nan
    trees = chosen[_COLUMNS + BOX_COLUMNS] if is_table else chosen.loc[chosen["lon"].notna(), _COLUMNS]
    if compartments is not None:
        trees = trees.assign(compartment=compartment_names(trees, compartments))
    write_points(trees.round(DIGITS), path, crs, stage_colours(register.stages))

    lines = [f"Wrote {len(trees):,} trees ({', '.join(statuses)}) to {path}"]
    if unplaced := len(chosen) - len(trees):
        lines.append(f"{unplaced:,} more are in images with no georeference. Only a .csv can list those.")
    if from_camera := (trees["position"] == "camera").sum():
        lines.append(f"{from_camera:,} have the position of the camera that took the photo, not their own.")
    placed = trees.dropna(subset="lon")
    if len(placed) and outside_its_area(crs, *placed[["lon", "lat"]].iloc[0]):
        lines.append(f"The trees lie outside the area that {crs.name} is meant for. Is it the right zone?")
    return lines
