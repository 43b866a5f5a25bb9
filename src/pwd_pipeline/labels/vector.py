"""Map layers: GeoPackage, shapefile, GeoJSON and KML.

GeoJSON and KML are parsed here, since GDAL would fetch the addresses that they can hold.
"""

import re
import sqlite3
import warnings
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element

import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape

from pwd_pipeline.ground import polygons_of
from pwd_pipeline.imagery.georeference import WGS84
from pwd_pipeline.labels.columns import as_name, refuse_our_output, stage_values
from pwd_pipeline.labels.json_formats import laid_out_as
from pwd_pipeline.labels.records import MAX_COLUMNS, Feature, LabelError, Layer, check_count, limited
from pwd_pipeline.labels.text import (
    MAX_JSON_BYTES,
    MAX_TEXT_BYTES,
    UNDECODED,
    check_size,
    decode,
    decode_cells,
    fold,
    line_of,
    not_utf8,
    number,
    parse_json,
    parse_xml,
    read_text,
    text_of,
)

MAX_LAYER_BYTES = 1_000_000_000
SHAPEFILE_PARTS = (".shx", ".dbf", ".prj", ".cpg")
_MAGIC = {".gpkg": b"SQLite format 3\0", ".shp": b"\0\0\x27\x0a", ".xlsx": b"PK\3\4"}
_STANDARD_VIEWS = {"st_spatial_ref_sys", "spatial_ref_sys", "st_geometry_columns", "geometry_columns"}
_KML_POINT = re.compile(r"(?<!\S)([^\s,]+) *, *([^\s,]+)(?: *, *[^\s,]+)?")
_CHECKED = re.compile(r"(?<![a-z])(?<!not.)(checked|labell?ed.?area)(?![a-z])")


def names_checked_ground(name: str) -> bool:
    return _CHECKED.search(fold(name)) is not None


def make_layer(
    name: str,
    crs: str | None,
    shapes: Sequence[tuple[str, Any]],
    columns: Mapping[str, Sequence[Any]],
    stage_column: str | None,
) -> Layer:
    """`shapes` holds each feature's place in the file and its geometry."""
    refuse_our_output(columns)
    if names_checked_ground(name):  # an area's name and status are no stage
        columns = {
            column: values for column, values in columns.items() if fold(column) not in ("name", "status")
        }
    stages: Sequence[str | None] = stage_values(columns, stage_column) or [None] * len(shapes)
    if any(UNDECODED in (stage or "") for stage in stages):
        raise LabelError(f"The stages: {not_utf8()}")
    features = [
        Feature(where, stage, _as_crown(outline))
        for (where, outline), stage in zip(shapes, stages, strict=True)
    ]
    return Layer(name, crs, features, columns)


def _as_crown(outline: shapely.Geometry | None) -> shapely.Geometry | None:
    """Mending a polygon can leave it in a collection with stray lines."""
    if isinstance(outline, shapely.GeometryCollection):
        points = [part for part in outline.geoms if isinstance(part, shapely.Point)]
        return polygons_of(outline) or shapely.MultiPoint(points)
    return outline


@contextmanager
def through_gdal(path: Path) -> Iterator[Any]:
    """Yield pyogrio, once the file is known to be what its suffix says: GDAL goes by the content."""
    import pyogrio.raw  # slow to import, and most regions have no such file
    from pyogrio.errors import DataLayerError, DataSourceError

    check_size(path.stat().st_size, MAX_LAYER_BYTES)
    with path.open("rb") as file:
        if not file.read(16).startswith(_MAGIC[path.suffix.lower()]):
            raise LabelError(f"It is damaged, or not a {path.suffix} file. Export it again.")
    try:
        with warnings.catch_warnings(action="ignore"):
            yield pyogrio
    except UnicodeError as error:
        raise LabelError("Its text is not UTF-8. Export it again with UTF-8 as the encoding.") from error
    except (DataSourceError, DataLayerError, ShapelyError, sqlite3.Error, ValueError) as error:
        raise LabelError(f"It is damaged or incomplete ({error}). Export it again.") from error


def read_map_file(path: Path, stage_column: str | None = None) -> list[Layer]:
    """The layers of a map file, by its suffix. A `LabelError` leaves the file's name to the caller."""
    match path.suffix.lower():
        case ".gpkg" | ".shp":
            return _read_layers(path, stage_column)
        case ".geojson" | ".json":
            return [read_geojson(parse_json(read_text(path, MAX_JSON_BYTES)), path.stem, stage_column)]
        case ".kml":
            return _read_kml(parse_xml(read_text(path)), path.stem, stage_column)
        case ".kmz":
            return _read_kmz(path, stage_column)
    raise LabelError("It is not a GeoPackage, shapefile, GeoJSON or KML file. Export it as one.")


def _read_layers(path: Path, stage_column: str | None) -> list[Layer]:
    """A GeoPackage or a shapefile."""
    with through_gdal(path) as pyogrio:
        if path.suffix.lower() == ".gpkg":
            _refuse_queries(path)
        else:
            _require_parts(path)
        names = [name for name, geometry_type in pyogrio.list_layers(path) if geometry_type]
        return [_read_layer(pyogrio, path, name, len(names) == 1, stage_column) for name in names]


def _read_layer(pyogrio: Any, path: Path, name: str, alone: bool, stage_column: str | None) -> Layer:
    info = pyogrio.read_info(path, layer=name, force_feature_count=True)
    check_count(info["features"])
    # With no .cpg, a shapefile says Latin-1 or nothing, whatever its text is in.
    unstated = path.suffix.lower() == ".shp" and not _part(path, ".cpg") and not _has_code_page(path)
    meta, ids, geometry, values = pyogrio.raw.read(
        path, layer=name, encoding="ISO-8859-1" if unstated else None, force_2d=True, return_fids=True
    )
    as_text = decode_cells if unstated else list
    shapes = [
        (f"{name} feature {i}", outline) for i, outline in zip(ids, shapely.from_wkb(geometry), strict=True)
    ]
    columns = dict(
        zip(as_text(meta["fields"].tolist()), (as_text(cells.tolist()) for cells in values), strict=True)
    )
    crs = None if "Undefined" in (meta["crs"] or "") else meta["crs"]
    return make_layer(f"{path.stem} {name}" if alone else name, crs, shapes, columns, stage_column)


def _has_code_page(path: Path) -> bool:
    """Byte 29 of a .dbf file. Programs write 0x57, "the system's own", for any."""
    with (_part(path, ".dbf") or path).open("rb") as file:
        return file.read(30)[29:] not in (b"\0", b"\x57")


def _part(path: Path, suffix: str) -> Path | None:
    return next(filter(Path.is_file, (path.with_suffix(suffix), path.with_suffix(suffix.upper()))), None)


def _require_parts(path: Path) -> None:
    for suffix in (".shx", ".dbf"):
        if not _part(path, suffix):
            raise LabelError(f"{path.stem}{suffix} is missing. Copy all the files of the shapefile.")


def _refuse_queries(path: Path) -> None:
    """A stored query can run for ever, or open other files."""
    address = f"file:{quote(str(path))}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        # GDAL never runs the standard's own views, unless the file lists one as a layer.
        listed = database.execute(
            "SELECT 1 FROM sqlite_master WHERE name = 'gpkg_contents' AND type = 'table'"
        ).fetchone()
        layers = database.execute("SELECT lower(table_name) FROM gpkg_contents") if listed else []
        unused = _STANDARD_VIEWS - {layer for (layer,) in layers}
        for kind, name, sql in database.execute("SELECT type, name, sql FROM sqlite_master"):
            if (kind == "view" and name not in unused) or (
                kind == "table" and re.match(r"(?is)create\s+virtual(?!.*using rtree\()", sql)
            ):
                raise LabelError(f"{name} in it is a stored query. Export the trees to a new GeoPackage.")


@laid_out_as("GeoJSON")
def read_geojson(content: dict[str, Any], name: str, stage_column: str | None) -> Layer:
    features = limited([content] if content["type"] == "Feature" else content["features"])
    try:
        shapes = [
            (f"feature {place}", shape(feature["geometry"]) if feature["geometry"] else None)
            for place, feature in enumerate(features, 1)
        ]
    except (ShapelyError, OverflowError) as error:
        raise LabelError(f"A geometry in it is damaged ({error}). Export it again.") from error
    crs = as_name(content["crs"]["properties"].get("name")) if content.get("crs") else None
    columns = _columns([feature.get("properties") or {} for feature in features])
    return make_layer(name, crs or None, shapes, columns, stage_column)


def _read_kmz(path: Path, stage_column: str | None) -> list[Layer]:
    with unzipped(path) as archive:
        documents = [
            decode(archive.read(name)) for name in archive.namelist() if name.lower().endswith(".kml")
        ]
    return [layer for text in documents for layer in _read_kml(parse_xml(text), path.stem, stage_column)]


@contextmanager
def unzipped(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            check_size(sum(entry.file_size for entry in archive.infolist()), MAX_TEXT_BYTES)
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise LabelError(f"It is damaged or locked ({error}). Save it again.") from error


def _read_kml(root: Element, name: str, stage_column: str | None) -> list[Layer]:
    """A folder that is named for checked ground is a layer of its own; all else is one layer."""
    groups: dict[str, list[Element]] = {}
    for folder, placemark in limited(_placemarks(root, name)):
        groups.setdefault(folder, []).append(placemark)
    return [
        make_layer(
            folder,
            WGS84,
            [(line_of(placemark), _kml_geometry(placemark)) for placemark in placemarks],
            _columns([_kml_attributes(placemark) for placemark in placemarks]),
            stage_column,
        )
        for folder, placemarks in groups.items()
    ]


def _placemarks(parent: Element, layer: str) -> Iterator[tuple[str, Element]]:
    for child in parent:
        name = text_of(child, "name") or ""
        inner = name if names_checked_ground(name) else layer
        yield from [(inner, child)] if child.tag == "placemark" else _placemarks(child, inner)


def _kml_attributes(placemark: Element) -> dict[str, str]:
    data = [*placemark.iter("data"), *placemark.iter("simpledata")]
    named = {item.get("name", ""): text_of(item, "value") or (item.text or "").strip() for item in data}
    return {"name": text_of(placemark, "name") or ""} | named


@laid_out_as("KML")
def _kml_geometry(placemark: Element) -> shapely.Geometry | None:
    def rings(element: Element) -> list[list[tuple[float, float]]]:
        return [
            [
                (number(x, line_of(item)), number(y, line_of(item)))
                for x, y in _KML_POINT.findall(item.text or "")
            ]
            for item in element.iter("coordinates")
        ]

    polygons = [shapely.Polygon(shell, holes) for shell, *holes in map(rings, placemark.iter("polygon"))]
    points = [point for element in placemark.iter("point") for point in rings(element)[0]]
    return shapely.MultiPolygon(polygons) if polygons else shapely.MultiPoint(points) if points else None


def _columns(rows: list[dict[str, Any]]) -> dict[str, list[Any]]:
    names = list(dict.fromkeys(name for row in rows for name in row))
    if len(names) > MAX_COLUMNS:
        raise LabelError(f"It has more than {MAX_COLUMNS} columns, which is the limit. Remove some.")
    return {name: [row.get(name) for row in rows] for name in names}
