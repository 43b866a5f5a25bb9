"""The list of trees that crews and offices get, by compartment and in walking order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
from pyproj import CRS

from pwd_pipeline.boxes import centres
from pwd_pipeline.errors import UserError
from pwd_pipeline.field.colours import stage_colours
from pwd_pipeline.field.compartments import compartment_names
from pwd_pipeline.field.gcj02 import may_be_in_china, to_gcj02
from pwd_pipeline.field.walking import walking_order
from pwd_pipeline.ground import lonlat_of
from pwd_pipeline.language import _
from pwd_pipeline.outputs.geopackage import WGS84
from pwd_pipeline.outputs.maps import TABLES, outside_its_area, write_points
from pwd_pipeline.register.store import REPORT_FIELDS
from pwd_pipeline.register.view import Register
from pwd_pipeline.trees import BOX_COLUMNS, boxes_of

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


@dataclass(frozen=True)
class CrewList:
    """`trees` has the columns of an exported CSV. `no` counts along the walk, through all compartments."""

    register: Register
    statuses: Sequence[str]
    trees: pd.DataFrame
    compartments: gpd.GeoDataFrame | None

    def write(self, path: Path, crs: CRS | None = None) -> list[str]:
        """Gives the lines to tell the user."""
        crs, is_table = crs or WGS84, path.suffix.lower() in TABLES
        if not self.register.has_ground and not (is_table and crs == WGS84):
            raise UserError(
                f"The imagery surveyed in {self.register.folder} has no georeference, so its trees have no "
                "coordinates. Write a .csv, with no --crs: it gives each tree's pixels."
            )
        placed = self.trees[self.trees["position"] == "crown"]
        trees = self.trees if is_table else placed.drop(columns=BOX_COLUMNS)
        write_points(trees, path, crs, stage_colours(self.register.stages))
        lines = [f"Wrote {len(trees):,} trees ({', '.join(self.statuses)}) to {path}"]
        if unplaced := len(self.trees) - len(trees):
            lines.append(f"{unplaced:,} more have no place on the map. Only a table can list those.")
        if from_camera := (trees["position"] == "camera").sum():
            lines.append(
                f"{from_camera:,} have the position of the camera that took the photo, not their own."
            )
        if len(placed) and outside_its_area(crs, *placed[["lon", "lat"]].iloc[0]):
            lines.append(
                f"The trees lie outside the area that {crs.name} is meant for. Is it the right zone?"
            )
        return lines


def crew_list(
    register: Register,
    statuses: Sequence[str],
    compartments: gpd.GeoDataFrame | None = None,
    gcj02: bool = False,
) -> CrewList:
    chosen = register.having(statuses)
    # A mark that was made on an earlier export of a mosaic has the pixels of that export.
    digests = [each.digest for each in register.record.inputs]
    chosen.loc[~chosen["image"].isin(digests) & (chosen["position"] == "crown"), BOX_COLUMNS] = np.nan
    trees = chosen[_COLUMNS + BOX_COLUMNS + ["error_m"] * bool(register.record.mosaics)].round(DIGITS)
    if compartments is not None:
        trees["compartment"] = compartment_names(trees, compartments)
    trees = _in_walking_order(trees.join(chosen[REPORT_FIELDS[:1]]), register)
    if gcj02:
        if not may_be_in_china(lonlat_of(trees.dropna(subset="lon"))).all():
            raise UserError(_("GCJ-02 is only for mainland China, and these trees are elsewhere."))
        trees[["lon_gcj02", "lat_gcj02"]] = to_gcj02(lonlat_of(trees)).round(7)
    return CrewList(register, statuses, trees, compartments)


def _in_walking_order(trees: pd.DataFrame, register: Register) -> pd.DataFrame:
    """Trees in no compartment follow the others. Those with no place on the map come last, image by image."""
    placed = (trees["position"] == "crown").to_numpy()
    names = trees.get("compartment", pd.Series("", trees.index)).where(placed, trees["source"])
    groups = list(zip(~placed, names == "", names, strict=True))
    ranks = {
        each: rank for rank, each in enumerate(sorted(set(groups), key=lambda g: (*g[:2], _natural(g[2]))))
    }
    xy = np.nan_to_num(np.where(placed[:, None], register.ground.metres(trees), centres(boxes_of(trees))))
    order = walking_order(xy, np.array([ranks[each] for each in groups], int))
    return trees.iloc[order].assign(no=np.arange(1, len(trees) + 1)).reset_index(drop=True)


def _natural(name: str) -> str:
    """So that 9 comes before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)
