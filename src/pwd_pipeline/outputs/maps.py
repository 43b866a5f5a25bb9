"""Writing a table of places in the format that a file's suffix names."""

import io
import warnings
from collections.abc import Iterable, Mapping
from itertools import chain, count
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from pyogrio.errors import DataLayerError, DataSourceError
from pyproj import CRS
from pyproj.exceptions import CRSError, ProjError

from pwd_pipeline.errors import UserError
from pwd_pipeline.outputs.csv_file import write_csv
from pwd_pipeline.outputs.geopackage import WGS84, Features, areas, points, write_geopackage
from pwd_pipeline.outputs.guard import guarded
from pwd_pipeline.outputs.kml_gpx import areas_kml, trees_gpx, trees_kml
from pwd_pipeline.outputs.workbook import write_workbook

SUFFIXES = (".csv", ".kml", ".geojson", ".shp", ".gpkg")
# Those for trees alone. `report.crew_pack` writes the last two.
TREE_SUFFIXES = (*SUFFIXES, ".gpx", ".xlsx", ".html", ".zip")
TABLES = (".csv", ".xlsx")
ONLY_WGS84 = (".kml", ".gpx")
_SURVEY_FILES = ("trees.csv", "weak_finds.csv", "trees.gpkg")


def parse_crs(text: str | None) -> CRS:
    try:
        crs = WGS84 if text is None else CRS.from_user_input(text.strip()).to_2d()
    except CRSError as error:
        raise UserError(f"{text} is not a known coordinate system. Give one such as EPSG:4549.") from error
    if not (crs.is_projected or crs.is_geographic):
        raise UserError(f"{text} ({crs.name}) is not a system for maps. Give one such as EPSG:4549.")
    return crs


def as_named(crs: CRS) -> CRS:
    """Without the local shift of its datum, which other programs do not expect in a file."""
    return crs.source_crs if crs.is_bound and crs.source_crs else crs


def check_target(path: Path, crs: CRS, points: bool) -> None:
    """Refuse a file that could not be written as asked, before any work is done."""
    suffix = path.suffix.lower()
    suffixes = TREE_SUFFIXES if points else SUFFIXES
    if suffix not in suffixes:
        raise UserError(f"{path} must end in one of {', '.join(suffixes)}, which picks the format.")
    if suffix in ONLY_WGS84 and not crs.equals(WGS84, ignore_axis_order=True):
        raise UserError(
            f"{suffix[1:].upper()} is always in WGS84, so it cannot be written in {crs.name}. "
            "Leave out --crs, or write .shp, .gpkg, .geojson or .csv."
        )
    if path.name.lower() in _SURVEY_FILES and (path.parent / "survey.json").exists():
        raise UserError(f"{path} is part of a survey. Choose another name.")


def write_points(table: pd.DataFrame, path: Path, crs: CRS, colours: Mapping[str, str]) -> None:
    """Trees, with `tree_id`, `stage`, `status`, `lon` and `lat`. `colours` has one for each stage."""
    check_target(path, crs, points=True)
    with guarded(_as_gdal_names_it(path)) as draft:
        match path.suffix.lower():
            case ".csv":
                write_csv(draft, with_coordinates(table, crs), for_excel=True)
            case ".xlsx":
                write_workbook(with_coordinates(table, crs), draft)
            case ".kml":
                _write_text(trees_kml(path.stem, table, colours), draft)
            case ".gpx":
                _write_text(trees_gpx(table), draft)
            case _:
                _write_layer(points(table), draft, crs)


def write_areas(shapes: gpd.GeoDataFrame, path: Path, crs: CRS) -> None:
    """Polygons in WGS84. A CSV holds the columns alone; the others leave out rows with no polygon."""
    check_target(path, crs, points=False)
    table, drawn = pd.DataFrame(shapes.drop(columns="geometry")), shapes.geometry.notna()
    with guarded(_as_gdal_names_it(path)) as draft:
        match path.suffix.lower():
            case ".csv":
                write_csv(draft, table, for_excel=True)
            case ".kml":
                _write_text(areas_kml(path.stem, table[drawn], shapes.geometry[drawn].to_numpy()), draft)
            case _:
                _write_layer(areas(shapes.geometry[drawn].to_numpy(), table[drawn]), draft, crs)


def outside_its_area(crs: CRS, lon: float, lat: float) -> bool:
    """Whether a place is over a degree beyond where the system is meant for, as with the wrong zone."""
    area = as_named(crs).area_of_use
    if area is None:
        return False
    width = area.east - area.west + (360 if area.east < area.west else 0)
    return (lon - area.west + 1) % 360 > width + 2 or not area.south - 1 <= lat <= area.north + 1


def _as_gdal_names_it(path: Path) -> Path:
    return path.with_suffix(".shp") if path.suffix.lower() == ".shp" else path


def _projected(geometries: np.ndarray, crs: CRS) -> gpd.GeoSeries:
    problem = f"{crs.name} cannot hold places in this part of the world. Choose the local system."
    try:
        projected = gpd.GeoSeries(geometries, crs=WGS84).to_crs(crs)
    except ProjError as error:
        raise UserError(problem) from error
    if not np.isfinite(shapely.get_coordinates(projected)).all():
        raise UserError(problem)
    return projected.set_crs(as_named(crs), allow_override=True)


def with_coordinates(table: pd.DataFrame, crs: CRS) -> pd.DataFrame:
    """Easting and northing, by those names: on the Chinese and Korean grids, "x" is the northing."""
    if crs.equals(WGS84):
        return table.copy()
    places = _projected(points(table).geometries, crs).set_axis(table.index)
    names, digits = (("easting", "northing"), 2) if crs.is_projected else (("lon", "lat"), 8)
    coordinates = dict(zip(names, (places.x.round(digits), places.y.round(digits)), strict=True))
    return table.assign(**coordinates, crs=as_named(crs).to_string())


def _write_text(parts: Iterable[str], path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(parts)


def _write_layer(features: Features, path: Path, crs: CRS) -> None:
    """GDAL does not notice a full disk.

    So it writes to memory, and where it cannot, we read the file back.
    """
    geometries, crs = _projected(features.geometries, crs), as_named(crs)
    if path.suffix.lower() == ".gpkg":
        return write_geopackage(path, {path.stem: features._replace(geometries=geometries.to_numpy())}, crs)
    layer = gpd.GeoDataFrame(features.table.reset_index(drop=True), geometry=geometries)
    options = {"index": False, "geometry_type": features.kind, "use_arrow": True}
    if path.suffix == ".shp":
        return _write_shapefile(layer, path, options)
    if crs.to_authority() is None:
        raise UserError("GeoJSON can name a system only by its code. Give an EPSG code, or write .gpkg.")
    layer.to_file(content := io.BytesIO(), "GeoJSON", layer=path.stem, **options)
    path.write_bytes(content.getbuffer())
    return None


def _write_shapefile(layer: gpd.GeoDataFrame, path: Path, options: dict[str, object]) -> None:
    problem = f"{path.name} could not be written whole. Is the disk full?"
    try:
        with warnings.catch_warnings(action="ignore"):  # of the damaged files that a full disk leaves
            layer.rename(columns=_short_names(layer.columns)).to_file(path, encoding="UTF-8", **options)
            stored = gpd.read_file(path, use_arrow=True)
    except (DataSourceError, DataLayerError, OSError, ValueError) as error:
        raise UserError(problem) from error
    parts = [path.with_suffix(suffix) for suffix in (".dbf", ".prj", ".cpg")]
    whole = stored.crs and all(part.is_file() and part.stat().st_size for part in parts)
    if not (whole and stored.shape == layer.shape and stored.geometry.count() == layer.geometry.count()):
        raise UserError(problem)


def _short_names(names: Iterable[str]) -> dict[str, str]:
    """A shapefile's column has ten bytes for its name. GDAL would cut a Chinese character in two."""
    short: dict[str, str] = {}
    for name in names:
        endings = chain([""], (f"_{number}" for number in count(1)))
        cuts = (name.encode()[: 10 - len(end)].decode(errors="ignore") + end for end in endings)
        short[name] = next(cut for cut in cuts if cut.lower() not in map(str.lower, short.values()))
    return short
