"""A survey's folder: its writer and its reader.

`trees.csv` lists the finds at or above the threshold, and `weak_finds.csv` the rest. Where any input has a
place on the map, `trees.gpkg` holds both as points, and the ground searched. `survey.json` comes last: a
folder without it is not a finished survey. Other files in the folder are never touched.
"""

import csv
import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic, check_format, write_json
from pwd_pipeline.survey.geopackage import Layer, write_geopackage

if TYPE_CHECKING:
    import geopandas as gpd

FORMAT_VERSION = 1
RECORD = "survey.json"
GEOPACKAGE = "trees.gpkg"

BOX_COLUMNS = ["xmin_px", "ymin_px", "xmax_px", "ymax_px"]
# `position` says what `lon` and `lat` are: "crown", "camera" (a raw photo's GPS) or "none".
TREE_COLUMNS = ["tree_id", "source", "stage", "score", "lon", "lat", *BOX_COLUMNS, "crown_m", "position"]
TEXT_COLUMNS = ["tree_id", "source", "stage", "position"]

# A table as arrays by column name, since a survey starts faster without pandas. NaN marks a missing number.
Table = dict[str, np.ndarray]

# Spreadsheets run text that starts with one of these as a formula, unless an apostrophe comes first.
_GUARDED_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


@dataclass(frozen=True)
class Input:
    """A file that was searched whole. `source` is its name in the tables; areas are None off the map."""

    source: str
    path: str
    width: int
    height: int
    position: str
    searched_ha: float | None = None
    poor_ha: float | None = None
    poor_share: float = 0.0
    # The stored value that was read as 255, throughout the file.
    white: float = 255


@dataclass(frozen=True)
class Failure:
    """A file that could not be searched. None of its trees or ground are in the results."""

    source: str
    path: str
    message: str


@dataclass(frozen=True)
class Record:
    """What `survey.json` says. `model` is the version's folder; `imagery` is how the inputs were read."""

    model: str
    threshold: float
    stages: list[str]
    inputs: list[Input]
    failures: list[Failure] = field(default_factory=list)
    detector: str = ""
    backend: str = ""
    gsd_m: float | None = None
    imagery: dict[str, Any] = field(default_factory=dict)
    trees: int = 0
    weak_finds: int = 0
    finished: str = ""

    @property
    def complete(self) -> bool:
        return not self.failures

    @property
    def on_map(self) -> bool:
        return any(each.position != "none" for each in self.inputs)

    @staticmethod
    def refuse_newer(folder: Path) -> None:
        """A later release may keep things in the folder that a survey written over it would lose."""
        with suppress(OSError, ValueError, KeyError, TypeError):  # no survey, or a damaged one to replace
            found = json.loads((folder / RECORD).read_bytes())["format_version"]
            check_format(folder / RECORD, found, FORMAT_VERSION)

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / RECORD
        if not path.is_file():
            raise UserError(
                f"{folder} holds no finished survey: it has no {RECORD}. If a survey was stopped there, "
                "run it again, and it will go on from where it was."
            )
        try:
            content = json.loads(path.read_text(encoding="utf-8"))
            check_format(path, content.pop("format_version"), FORMAT_VERSION)
            del content["complete"]
            inputs = [Input(**each) for each in content.pop("inputs")]
            failures = [Failure(**each) for each in content.pop("failures")]
            return cls(inputs=inputs, failures=failures, **content)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UserError(f"{path} is damaged ({error}). Run the survey again.") from error


@dataclass(frozen=True)
class Survey:
    """A finished survey, in WGS84. Finds with no position have no geometry.

    `searched` has `source`, `quality` (good or poor) and a multipolygon. Only different sources overlap.
    """

    folder: Path
    record: Record
    trees: "gpd.GeoDataFrame"
    weak_finds: "gpd.GeoDataFrame"
    searched: "gpd.GeoDataFrame"


def write_survey(folder: Path, record: Record, finds: Table, searched: Table) -> None:
    """`finds` has `TREE_COLUMNS`, weak finds included; `searched` has `source`, `quality` and `geometry`."""
    strong = finds["score"] >= record.threshold
    tables = {
        name: {column: finds[column][rows] for column in TREE_COLUMNS}
        for name, rows in {"trees": strong, "weak_finds": ~strong}.items()
    }
    # Every file is drafted before any is replaced, so a full disk leaves an earlier survey whole.
    with (
        atomic(folder / RECORD) as record_draft,
        atomic(folder / "trees.csv") as trees_draft,
        atomic(folder / "weak_finds.csv") as weak_draft,
        atomic(folder / GEOPACKAGE) as geopackage_draft,
    ):
        write_csv(trees_draft, tables["trees"])
        write_csv(weak_draft, tables["weak_finds"])
        write_geopackage(geopackage_draft, _layers(tables, searched) if record.on_map else {})
        counts = {name: len(table["score"]) for name, table in tables.items()}
        head = {"format_version": FORMAT_VERSION, "complete": record.complete}
        write_json(record_draft, head | asdict(record) | counts)
        (folder / RECORD).unlink(missing_ok=True)
    if not record.on_map:
        (folder / GEOPACKAGE).unlink()


def read_survey(folder: Path) -> Survey:
    record = Record.load(folder)
    read = _read_layer if record.on_map else _read_unmapped
    return Survey(folder, record, *(read(folder, name) for name in ("trees", "weak_finds", "searched")))


def write_csv(path: Path, table: Table, encoding: str = "utf-8") -> None:
    """Columns hold floats or text. Text that a spreadsheet would run as a formula gets an apostrophe."""
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file)
        writer.writerow(table)
        writer.writerows(zip(*map(_cells, table.values()), strict=True))


def _cells(column: np.ndarray) -> list:
    if column.dtype.kind == "f":
        return np.where(np.isnan(column), None, column).tolist()  # type: ignore[call-overload]
    return [f"'{text}" if text.startswith(_GUARDED_STARTS) else text for text in column.tolist()]


def _layers(tables: dict[str, Table], searched: Table) -> dict[str, Layer]:
    layers = {name: Layer("POINT", _points(table), table) for name, table in tables.items()}
    ground = {column: searched[column] for column in ("source", "quality")}
    return layers | {"searched": Layer("MULTIPOLYGON", _multipolygons(searched["geometry"]), ground)}


def _points(table: Table) -> np.ndarray:
    points = np.full(len(table["lon"]), None)
    placed = ~np.isnan(table["lon"])
    points[placed] = shapely.points(table["lon"][placed], table["lat"][placed])
    return points


def _multipolygons(geometries: np.ndarray) -> np.ndarray:
    return np.array([shapely.multipolygons(shapely.get_parts(each)) for each in geometries], object)


def _read_layer(folder: Path, name: str) -> "gpd.GeoDataFrame":
    import geopandas as gpd
    from pyogrio.errors import DataLayerError, DataSourceError

    try:
        return gpd.read_file(folder / GEOPACKAGE, layer=name, use_arrow=True)
    except (DataSourceError, DataLayerError) as error:
        raise UserError(f"{folder / GEOPACKAGE} cannot be read ({error}). Run the survey again.") from error


def _read_unmapped(folder: Path, name: str) -> "gpd.GeoDataFrame":
    import geopandas as gpd
    import pandas as pd

    if name == "searched":
        return gpd.GeoDataFrame({"source": [], "quality": []}, geometry=[], crs=4326)
    path = folder / f"{name}.csv"
    kinds = {column: str if column in TEXT_COLUMNS else float for column in TREE_COLUMNS}
    try:
        table = pd.read_csv(path, usecols=TREE_COLUMNS, dtype=kinds, keep_default_na=False, na_values=[""])
    except ValueError as error:
        raise UserError(f"{path} was changed after the survey ({error}). Run the survey again.") from error
    for column in TEXT_COLUMNS:
        table[column] = table[column].str.removeprefix("'")
    return gpd.GeoDataFrame(table, geometry=[None] * len(table), crs=4326)
