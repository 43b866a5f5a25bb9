"""Write layers as a GeoPackage (OGC 12-128r18), which is an SQLite file.

pyogrio would do this in one call, but it imports pandas, and that takes longer than a small survey.
"""

import sqlite3
import struct
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from pyproj import CRS

from pwd_pipeline.outputs.csv_file import values

WGS84 = CRS.from_epsg(4326)
_OWN_SYSTEM = 100_000
_TYPES = {"f": "REAL", "i": "INTEGER", "b": "BOOLEAN"}
_SCHEMA = """
PRAGMA application_id = 0x47504B47;
PRAGMA user_version = 10300;
BEGIN;
CREATE TABLE gpkg_spatial_ref_sys (
    srs_name TEXT NOT NULL, srs_id INTEGER NOT NULL PRIMARY KEY, organization TEXT NOT NULL,
    organization_coordsys_id INTEGER NOT NULL, definition TEXT NOT NULL, description TEXT);
INSERT INTO gpkg_spatial_ref_sys VALUES
    ('Undefined Cartesian SRS', -1, 'NONE', -1, 'undefined', NULL),
    ('Undefined geographic SRS', 0, 'NONE', 0, 'undefined', NULL);
CREATE TABLE gpkg_contents (
    table_name TEXT NOT NULL PRIMARY KEY, data_type TEXT NOT NULL, identifier TEXT UNIQUE,
    description TEXT DEFAULT '',
    last_change DATETIME NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ','now')),
    min_x DOUBLE, min_y DOUBLE, max_x DOUBLE, max_y DOUBLE,
    srs_id INTEGER REFERENCES gpkg_spatial_ref_sys(srs_id));
CREATE TABLE gpkg_geometry_columns (
    table_name TEXT NOT NULL UNIQUE REFERENCES gpkg_contents(table_name), column_name TEXT NOT NULL,
    geometry_type_name TEXT NOT NULL, srs_id INTEGER NOT NULL REFERENCES gpkg_spatial_ref_sys(srs_id),
    z TINYINT NOT NULL, m TINYINT NOT NULL, PRIMARY KEY (table_name, column_name));
"""


class Features(NamedTuple):
    """`geometries` are shapely objects of one `kind`, or None. `table` is a DataFrame, or arrays by name."""

    kind: str
    geometries: np.ndarray
    table: Any


def points(table: Any) -> Features:
    """A table with `lon` and `lat`. A row without them has no geometry."""
    lon, lat = (np.asarray(table[name], float) for name in ("lon", "lat"))
    places = shapely.points(lon, lat)
    places[np.isnan(lon)] = None
    return Features("Point", places, table)


def areas(shapes: np.ndarray, table: Any) -> Features:
    return Features(
        "MultiPolygon", np.array([shapely.multipolygons(shapely.get_parts(s)) for s in shapes]), table
    )


def write_geopackage(path: Path, layers: dict[str, Features], crs: CRS = WGS84) -> None:
    try:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(_SCHEMA)
            system = _add_system(database, WGS84)
            system = system if crs is WGS84 else _add_system(database, crs)
            for name, features in layers.items():
                _add_layer(database, name, features, system)
            database.commit()
    except sqlite3.OperationalError as error:
        raise OSError(f"{path.name} could not be written ({error}). Is the disk full?") from error


def _add_system(database: sqlite3.Connection, crs: CRS) -> int:
    code = crs.to_epsg(min_confidence=100)
    row = [
        crs.name,
        code or _OWN_SYSTEM,
        "EPSG" if code else "NONE",
        code or _OWN_SYSTEM,
        crs.to_wkt("WKT1_GDAL"),
    ]
    database.execute("INSERT OR IGNORE INTO gpkg_spatial_ref_sys VALUES (?, ?, ?, ?, ?, NULL)", row)
    return code or _OWN_SYSTEM


def _add_layer(database: sqlite3.Connection, name: str, features: Features, system: int) -> None:
    kind, columns = features.kind.upper(), dict(features.table.items())
    fields = "".join(
        f", {_quoted(key)} {_TYPES.get(each.dtype.kind, 'TEXT')}" for key, each in columns.items()
    )
    database.execute(
        f"CREATE TABLE {_quoted(name)} (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, geom {kind}{fields})"
    )
    # Magic, version 1, little-endian with no envelope, and the reference system.
    header = struct.pack("<2sBBi", b"GP", 0, 1, system)
    blobs = [wkb and header + wkb for wkb in shapely.to_wkb(features.geometries.astype(object))]
    rows = zip(blobs, *map(values, columns.values()), strict=True)
    database.executemany(f"INSERT INTO {_quoted(name)} VALUES (NULL, ?{', ?' * len(columns)})", rows)
    bounds = shapely.total_bounds(features.geometries).tolist() if any(blobs) else [None] * 4
    database.execute(
        "INSERT INTO gpkg_contents (table_name, data_type, identifier, min_x, min_y, max_x, max_y, srs_id) "
        "VALUES (?, 'features', ?, ?, ?, ?, ?, ?)",
        [name, name, *bounds, system],
    )
    database.execute("INSERT INTO gpkg_geometry_columns VALUES (?, 'geom', ?, ?, 0, 0)", [name, kind, system])


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
