"""Write WGS84 layers as a GeoPackage (OGC 12-128r18), which is an SQLite file.

pyogrio would do this in one call, but it imports pandas, and that takes longer than a small survey.
"""

import sqlite3
import struct
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

_WGS84 = (
    'GEOGCS["WGS 84",DATUM["WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]],PRIMEM["Greenwich",0],'
    'UNIT["degree",0.0174532925199433],AXIS["Latitude",NORTH],AXIS["Longitude",EAST],AUTHORITY["EPSG","4326"]]'
)
_SCHEMA = f"""
PRAGMA application_id = 0x47504B47;
PRAGMA user_version = 10300;
BEGIN;
CREATE TABLE gpkg_spatial_ref_sys (
    srs_name TEXT NOT NULL, srs_id INTEGER NOT NULL PRIMARY KEY, organization TEXT NOT NULL,
    organization_coordsys_id INTEGER NOT NULL, definition TEXT NOT NULL, description TEXT);
INSERT INTO gpkg_spatial_ref_sys VALUES
    ('Undefined Cartesian SRS', -1, 'NONE', -1, 'undefined', NULL),
    ('Undefined geographic SRS', 0, 'NONE', 0, 'undefined', NULL),
    ('WGS 84 geodetic', 4326, 'EPSG', 4326, '{_WGS84}', NULL);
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
# Magic, version 1, little-endian with no envelope, and the reference system.
_GEOMETRY_HEADER = struct.pack("<2sBBi", b"GP", 0, 1, 4326)


@dataclass(frozen=True)
class Layer:
    """`geometries` are shapely objects of one `kind`, or None. Columns hold floats or text."""

    kind: str
    geometries: np.ndarray
    columns: dict[str, np.ndarray]


def write_geopackage(path: Path, layers: dict[str, Layer]) -> None:
    try:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(_SCHEMA)
            for name, layer in layers.items():
                _add_layer(database, name, layer)
            database.commit()
    except sqlite3.OperationalError as error:
        raise OSError(f"{path.name} could not be written ({error}). Is the disk full?") from error


def _add_layer(database: sqlite3.Connection, name: str, layer: Layer) -> None:
    fields = [
        f"{key} {'REAL' if column.dtype.kind == 'f' else 'TEXT'}" for key, column in layer.columns.items()
    ]
    database.execute(
        f"CREATE TABLE {name} (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, geom {layer.kind}, "
        f"{', '.join(fields)})"
    )
    blobs = [wkb and _GEOMETRY_HEADER + wkb for wkb in shapely.to_wkb(layer.geometries)]
    rows = zip(blobs, *(column.tolist() for column in layer.columns.values()), strict=True)
    database.executemany(f"INSERT INTO {name} VALUES (NULL, ?{', ?' * len(fields)})", rows)
    bounds = shapely.total_bounds(layer.geometries).tolist() if any(blobs) else [None] * 4
    database.execute(
        "INSERT INTO gpkg_contents (table_name, data_type, identifier, min_x, min_y, max_x, max_y, srs_id) "
        "VALUES (?, 'features', ?, ?, ?, ?, ?, 4326)",
        [name, name, *bounds],
    )
    database.execute(
        "INSERT INTO gpkg_geometry_columns VALUES (?, 'geom', ?, 4326, 0, 0)", [name, layer.kind]
    )
