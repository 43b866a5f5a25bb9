"""Trees and ground flown, by forest compartment."""

import re
from collections.abc import Sequence
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from pyproj import CRS
from pyproj.exceptions import ProjError

from pwd_pipeline.datum import require_known_shift, with_shift
from pwd_pipeline.errors import UserError
from pwd_pipeline.field.colours import stage_colours
from pwd_pipeline.ground import SQUARE_METRES_PER_HECTARE
from pwd_pipeline.imagery.settings import DatumShift
from pwd_pipeline.labels.columns import as_name, key
from pwd_pipeline.labels.records import LabelError, Layer
from pwd_pipeline.labels.text import UNDECODED, not_utf8
from pwd_pipeline.labels.vector import read_map_file
from pwd_pipeline.outputs.geopackage import WGS84
from pwd_pipeline.register.view import Register, on_ground

OUTSIDE = "(outside)"
SITE_FILE = "site_compartments.gpkg"
_ASSIGN = "Assign the right one, for example with Assign Projection in QGIS."
_NAME_COLUMNS = ["compartment", "compartmen", "name", "小班号", "小班", "xiaoban", "소반", "id"]
_PARENT_COLUMNS = ["林班号", "林班", "linban", "임반", "block", "村", "村名", "乡", "乡镇"]


def read_compartments(
    path: Path, layer: str | None, name: str | None, datum_shift: DatumShift = None
) -> gpd.GeoDataFrame:
    """A file's polygons, mended, in WGS84, each with the text that names it as `compartment`."""
    try:
        found = _polygon_layer(read_map_file(path), layer)
        names = _names(found, name)
        if any(UNDECODED in text for text in (*names, *found.columns)):
            raise LabelError(not_utf8())
    except LabelError as error:
        raise UserError(f"{path}: {error}") from error
    shapes = np.array([feature.geometry for feature in found.features], object)
    polygons = gpd.GeoDataFrame({"compartment": names}, geometry=shapes)[shapely.get_dimensions(shapes) == 2]
    try:
        crs = with_shift(CRS(found.crs or WGS84), datum_shift)
        polygons = polygons.set_crs(crs).to_crs(WGS84)
    except ProjError as error:
        raise UserError(f"The coordinate system of {path} has no place on the earth. {_ASSIGN}") from error
    if not (np.abs(polygons.total_bounds) <= [180, 90, 180, 90]).all():
        fault = (
            "do not fit its coordinate system"
            if found.crs
            else "are not degrees, and it has no coordinate system"
        )
        raise UserError(f"The coordinates in {path} {fault}. {_ASSIGN}")
    require_known_shift(crs, polygons.total_bounds[0], polygons.total_bounds[1], path, "imagery.datum_shift")
    mended = polygons.force_2d().make_valid(method="structure", keep_collapsed=False)
    return polygons.set_geometry(mended).reset_index(drop=True)


def _polygon_layer(layers: list[Layer], wanted: str | None) -> Layer:
    with_polygons = [
        layer
        for layer in layers
        if any(shapely.get_dimensions(each.geometry) == 2 for each in layer.features)
    ]
    if not with_polygons:
        raise LabelError("It holds no polygons. Give a file of compartment outlines.")
    chosen = [layer for layer in with_polygons if len(layers) == 1 or wanted in (None, layer.name)]
    if len(chosen) != 1:
        names = ", ".join(layer.name for layer in with_polygons)
        raise LabelError(f"Choose the compartments' layer with --layer. Those with polygons are: {names}.")
    return chosen[0]


def _names(layer: Layer, wanted: str | None) -> list[str]:
    """From the column asked for, or one with a usual name, or the first whose values all differ."""
    columns = {key(name): [as_name(cell).strip() for cell in cells] for name, cells in layer.columns.items()}
    if wanted is not None and key(wanted) not in columns:
        raise LabelError(f"It has no column {wanted}. Its columns are: {', '.join(layer.columns)}.")
    usual = [name for name in (_NAME_COLUMNS if wanted is None else [key(wanted)]) if name in columns]
    distinct = [
        name
        for name, texts in columns.items()
        if len(set(texts)) == len(texts) and not re.search("area|len|perim|面积|면적", name)
    ]
    texts = next(
        (columns[name] for name in usual + distinct if any(columns[name])), [""] * len(layer.features)
    )
    texts = [text or f"#{number}" for number, text in enumerate(texts, 1)]
    # A number such as 小班号 starts again in each larger unit.
    for parent in (columns[name] for name in _PARENT_COLUMNS if name in columns and wanted is None):
        joined = [f"{larger}-{text}" for larger, text in zip(parent, texts, strict=True)]
        texts = joined if len(set(joined)) > len(set(texts)) else texts
    repeat = pd.Series(texts).groupby(texts).cumcount().tolist()
    return [f"{text} ({n + 1})" if n else text for text, n in zip(texts, repeat, strict=True)]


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

    `per_ha` counts only the ground searched. Where none was, the counts are empty and not zero.
    """
    register.require_map("Counting by compartment")
    ground = register.ground
    shapes = ground.shapes(compartments.geometry.to_numpy())
    area, searched, good = (
        np.append(square_metres / SQUARE_METRES_PER_HECTARE, np.nan)
        for square_metres in (
            shapely.area(shapes),
            _shared_areas(shapes, register.own_ground),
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
    on_searched = np.bincount(rows[chosen & register.on_searched(trees)], minlength=len(area))
    counts = counts.astype("Int64").mask((searched == 0) & (counts.sum(axis=1) == 0), axis=0)
    table = pd.DataFrame(
        {
            "compartment": [*compartments["compartment"], OUTSIDE],
            "area_ha": area,
            "flown_ha": searched,
            "flown_pct": 100 * searched / np.where(area > 0, area, np.nan),
            "poor_ha": np.maximum(searched - good, 0),
            "per_ha": on_searched / np.where(searched > 0, searched, np.nan),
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
