"""Trees and ground flown, by forest compartment."""

import re
from collections.abc import Sequence
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.register.colours import stage_colours
from pwd_pipeline.register.formats import WGS84
from pwd_pipeline.register.ground import SQUARE_METRES_A_HECTARE
from pwd_pipeline.register.trees import Register, on_ground

OUTSIDE = "(outside)"
_NAME_COLUMNS = ["compartment", "compartmen", "name", "小班号", "小班", "xiaoban", "소반", "id"]


def read_compartments(path: Path, layer: str | None, name: str | None) -> gpd.GeoDataFrame:
    """A file's polygons, mended, in WGS84, each with the text that names it as `compartment`."""
    features = _read_features(path, layer)
    polygons = features[features.geom_type.isin(["Polygon", "MultiPolygon", "GeometryCollection"])]
    if polygons.empty:
        raise UserError(f"{path} holds no polygons. Give a file of compartment outlines.")
    shapes = polygons.geometry.force_2d().to_crs(WGS84)
    if not (np.abs(shapes.total_bounds) <= [180, 90, 180, 90]).all():
        raise UserError(
            f"The coordinates in {path} do not fit its coordinate system, {polygons.crs.name}. "
            "Assign the right one, for example with Assign Projection in QGIS."
        )
    mended = shapes.make_valid(method="structure", keep_collapsed=False)
    names = _names(polygons.drop(columns="geometry"), name, path)
    return gpd.GeoDataFrame({"compartment": names}, geometry=mended.to_numpy(), crs=WGS84)


def _read_features(path: Path, layer: str | None) -> gpd.GeoDataFrame:
    return gpd.read_file(path, layer=layer)


def _names(columns: pd.DataFrame, name: str | None, path: Path) -> list[str]:
    """From the column asked for, or one with a usual name, or the first whose values all differ."""
    by_key = {re.sub(r"[\s_]", "", str(column)).casefold(): column for column in columns}
    if name is not None:
        chosen = [by_key[key] for key in [re.sub(r"[\s_]", "", name).casefold()] if key in by_key]
        if not chosen:
            raise UserError(f"{path} has no column {name}. Its columns are: {', '.join(columns)}.")
    else:
        cells = columns.replace("", None).convert_dtypes()
        usual = [by_key[key] for key in _NAME_COLUMNS if key in by_key]
        distinct = [each for each in cells if cells[each].dtype.kind != "f" and cells[each].is_unique]
        chosen = [each for each in usual + distinct if cells[each].notna().any()]
    texts = columns[chosen[0]].convert_dtypes().astype("str").fillna("") if chosen else [""] * len(columns)
    return [text.strip() or f"#{number}" for number, text in enumerate(texts, 1)]


def compartment_names(trees: pd.DataFrame, compartments: gpd.GeoDataFrame) -> np.ndarray:
    return np.append(compartments["compartment"].to_numpy(object), "")[_rows(trees, compartments)]


def _rows(trees: pd.DataFrame, compartments: gpd.GeoDataFrame) -> np.ndarray:
    """Each tree's compartment: the first of two on their border, and one past the last for none."""
    rows = np.full(len(trees), len(compartments))
    placed = np.flatnonzero(trees["position"] == "crown")
    points = shapely.STRtree(shapely.points(trees[["lon", "lat"]].to_numpy(float)[placed]))
    compartment, point = points.query(compartments.geometry.to_numpy(), predicate="intersects")
    np.minimum.at(rows, placed[point], compartment)
    return rows


def tally(register: Register, compartments: gpd.GeoDataFrame, statuses: Sequence[str]) -> gpd.GeoDataFrame:
    """A row a compartment, and a last one, with no polygon, if any trees are outside them all.

    `per_ha` is over the ground searched. Where none was, the counts are empty and not zero.
    """
    register.require_map("Counting by compartment")
    ground = register.ground
    shapes = ground.shapes(compartments.geometry.to_numpy())
    area, searched, good = (
        np.append(square_metres / SQUARE_METRES_A_HECTARE, np.nan)
        for square_metres in (
            shapely.area(shapes),
            _shared_areas(shapes, register.searched(ground)),
            _shared_areas(shapes, register.searched(ground, "good")),
        )
    )
    trees = on_ground(register.trees)
    rows, chosen = _rows(trees, compartments), trees["status"].isin(statuses)
    kinds = {
        "trees": chosen,
        **{f"n_{stage}": chosen & (trees["stage"] == stage) for stage in stage_colours(register.stages)},
        **{status: trees["status"] == status for status in ("confirmed", "felled")},
    }
    counts = pd.DataFrame(
        {name: np.bincount(rows[kind], minlength=len(area)) for name, kind in kinds.items()}
    )
    counts = counts.astype("Int64").mask((searched == 0) & (counts.sum(axis=1) == 0), axis=0)
    table = pd.DataFrame(
        {
            "compartment": [*compartments["compartment"], OUTSIDE],
            "area_ha": area,
            "flown_ha": searched,
            "flown_pct": 100 * searched / np.where(area > 0, area, np.nan),
            "poor_ha": np.maximum(searched - good, 0),
            "per_ha": counts["trees"].to_numpy(float) / np.where(searched > 0, searched, np.nan),
        }
    ).round({"area_ha": 3, "flown_ha": 3, "flown_pct": 1, "poor_ha": 3, "per_ha": 2})
    result = gpd.GeoDataFrame(table.join(counts), geometry=[*compartments.geometry, None], crs=WGS84)
    return result if counts.iloc[-1].any() else result.iloc[:-1]


def describe_tally(table: gpd.GeoDataFrame) -> str:
    inside, outside = table[table.geometry.notna()], table["trees"][table.geometry.isna()].sum()
    return (
        f"{(inside['flown_ha'] > 0).sum():,} of {len(inside):,} compartments were flown, wholly or in part. "
        f"{inside['trees'].sum():,} trees are in them, and {outside:,} outside."
    )


def _shared_areas(shapes: np.ndarray, ground: shapely.Geometry) -> np.ndarray:
    shapely.prepare(ground)
    areas = np.where(shapely.covers(ground, shapes), shapely.area(shapes), 0.0)
    partly = (areas == 0) & shapely.intersects(ground, shapes)
    areas[partly] = shapely.area(shapely.intersection(shapes[partly], ground))
    # A compartment that only touches the flight shares a sliver of rounding error with it.
    return np.where(areas > 1, areas, 0)
