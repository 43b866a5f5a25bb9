"""Writing a table of places in the format that a file's suffix names."""

import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from pyogrio.errors import DataLayerError, DataSourceError
from pyproj import CRS
from pyproj.exceptions import CRSError, ProjError

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic
from pwd_pipeline.register.kml_gpx import areas_kml, trees_gpx, trees_kml
from pwd_pipeline.survey.results import GEOPACKAGE, RECORD, write_csv

WGS84 = CRS.from_epsg(4326)
SUFFIXES = (".csv", ".kml", ".gpx", ".geojson", ".shp", ".gpkg")
ONLY_WGS84 = (".kml", ".gpx")

_SURVEY_FILES = ("trees.csv", "weak_finds.csv", GEOPACKAGE)
_MISREAD_BY_EXCEL = r"\d+([-/]\d+){1,2}|0\d+|\d{12,}|\d+[eE]\d+"
_SHAPEFILE_INDEXES = (".qix", ".sbn", ".sbx")


def parse_crs(text: str | None) -> CRS:
    try:
        crs = WGS84 if text is None else CRS.from_user_input(text.strip()).to_2d()
    except CRSError as error:
        raise UserError(f"{text} is not a known coordinate system. Give one such as EPSG:4549.") from error
    if not (crs.is_projected or crs.is_geographic):
        raise UserError(f"{text} ({crs.name}) is not a system for maps. Give one such as EPSG:4549.")
    return crs


def check_target(path: Path, crs: CRS, points: bool) -> None:
    """Refuse a file that could not be written as asked, before any work is done."""
    suffix = path.suffix.lower()
    suffixes = [each for each in SUFFIXES if points or each != ".gpx"]
    if suffix not in suffixes:
        raise UserError(f"{path} must end in one of {', '.join(suffixes)}, which picks the format.")
    if suffix in ONLY_WGS84 and not crs.equals(WGS84, ignore_axis_order=True):
        raise UserError(
            f"{suffix[1:].upper()} is always in WGS84, so it cannot be written in {crs.name}. "
            "Leave out --crs, or write .shp, .gpkg, .geojson or .csv."
        )
    if path.name.lower() in _SURVEY_FILES and (path.parent / RECORD).exists():
        raise UserError(f"{path} is part of a survey. Choose another name.")


def as_points(table: pd.DataFrame) -> gpd.GeoDataFrame:
    """A table with `lon` and `lat`; a row without them has no geometry."""
    points = np.where(table["lon"].isna(), None, shapely.points(table[["lon", "lat"]].to_numpy(float)))
    return gpd.GeoDataFrame(table, geometry=gpd.array.from_shapely(points, WGS84))


def write_points(table: pd.DataFrame, path: Path, crs: CRS, colours: Mapping[str, str]) -> None:
    """Trees, with `tree_id`, `stage`, `status`, `lon` and `lat`. `colours` has one for each stage."""
    check_target(path, crs, points=True)
    suffix = path.suffix.lower()
    if suffix == ".csv":
        _write_csv(_with_coordinates(table, crs), path)
    elif suffix == ".kml":
        _write_text(trees_kml(path.stem, table, colours), path)
    elif suffix == ".gpx":
        _write_text(trees_gpx(table), path)
    else:
        _write_with_gdal(as_points(table), path, crs, "Point")


def write_areas(areas: gpd.GeoDataFrame, path: Path, crs: CRS) -> None:
    """Polygons in WGS84. A CSV holds the columns alone; the others leave out rows with no polygon."""
    check_target(path, crs, points=False)
    table, drawn = pd.DataFrame(areas.drop(columns="geometry")), areas.geometry.notna()
    if path.suffix.lower() == ".csv":
        _write_csv(table, path)
    elif path.suffix.lower() == ".kml":
        _write_text(areas_kml(path.stem, table[drawn], areas.geometry[drawn].to_numpy()), path)
    else:
        shapes = [shapely.multipolygons(shapely.get_parts(shape)) for shape in areas.geometry[drawn]]
        _write_with_gdal(areas[drawn].set_geometry(shapes, crs=areas.crs), path, crs, "MultiPolygon")


def outside_its_area(crs: CRS, lon: float, lat: float) -> bool:
    """Whether a place is over a degree beyond where the system is meant for, as with the wrong zone."""
    area = crs.area_of_use
    if area is None:
        return False
    width = area.east - area.west + (360 if area.east < area.west else 0)
    return (lon - area.west + 1) % 360 > width + 2 or not area.south - 1 <= lat <= area.north + 1


def _project(places: gpd.GeoDataFrame, crs: CRS) -> gpd.GeoDataFrame:
    problem = f"{crs.name} cannot hold places in this part of the world. Choose the local system."
    try:
        projected = places.to_crs(crs)
    except ProjError as error:
        raise UserError(problem) from error
    if not np.isfinite(shapely.get_coordinates(projected.geometry)).all():
        raise UserError(problem)
    return projected


def _with_coordinates(table: pd.DataFrame, crs: CRS) -> pd.DataFrame:
    """Easting and northing, by those names: on the Chinese and Korean grids, "x" is the northing."""
    if crs.equals(WGS84):
        return table
    points = _project(as_points(table), crs).geometry
    names, digits = (("easting", "northing"), 2) if crs.is_projected else (("lon", "lat"), 8)
    coordinates = dict(zip(names, (points.x.round(digits), points.y.round(digits)), strict=True))
    return table.assign(**coordinates, crs=crs.to_string())


def _write_csv(table: pd.DataFrame, path: Path) -> None:
    columns = {
        str(name): column.to_numpy(float) if column.dtype.kind == "f" else _cells(column)
        for name, column in table.items()
    }
    with atomic(path) as draft:
        # Without the byte-order mark, Excel reads the file in the computer's own code page.
        write_csv(draft, columns, encoding="utf-8-sig")


def _cells(column: pd.Series) -> np.ndarray:
    """A name such as 12-3 or 007 gets a tab after it, which is not seen, and keeps it text in Excel."""
    texts = column.astype("str").fillna("")
    return texts.mask(texts.str.fullmatch(_MISREAD_BY_EXCEL), texts + "\t").to_numpy(object)


def _write_text(parts: Iterable[str], path: Path) -> None:
    with atomic(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.writelines(parts)


def _write_with_gdal(places: gpd.GeoDataFrame, path: Path, crs: CRS, kind: str) -> None:
    suffix = path.suffix.lower()
    if suffix == ".geojson" and crs.to_authority() is None:
        raise UserError("GeoJSON can name a system only by its code. Give an EPSG code, or write .gpkg.")
    options = {"encoding": "UTF-8"} if suffix == ".shp" else {}
    try:
        with (
            atomic(path.with_suffix(".shp") if suffix == ".shp" else path) as draft,
            warnings.catch_warnings(),
        ):
            warnings.filterwarnings("ignore", "Column names longer|Normalized/laundered field name")
            _project(places, crs).to_file(draft, index=False, geometry_type=kind, use_arrow=True, **options)
            if suffix == ".shp":
                _move_sidecars(draft, path.with_suffix(".shp"))
    except (DataSourceError, DataLayerError) as error:
        raise UserError(f"{path} could not be written ({error}). Is the disk full?") from error


def _move_sidecars(draft: Path, path: Path) -> None:
    """The old .shp goes first and the new one comes last, so that no program opens a mix of the two."""
    for suffix in (".shp", *_SHAPEFILE_INDEXES):
        path.with_suffix(suffix).unlink(missing_ok=True)
    for sidecar in set(draft.parent.iterdir()) - {draft}:
        sidecar.replace(path.with_name(sidecar.name))
