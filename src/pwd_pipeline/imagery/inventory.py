"""What each file in a contractor's folder is. `check`, training and surveys all ask here."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from pwd_pipeline.errors import UserError, some
from pwd_pipeline.imagery.derived import PICTURES, Header, derived_rasters, read_header
from pwd_pipeline.imagery.find import SUFFIXES, list_files
from pwd_pipeline.imagery.gdal import vrt_sources
from pwd_pipeline.imagery.settings import ImagerySettings

IMAGERY, UNREAD, DERIVED, HEIGHTS = "imagery", "unreadable imagery", "copy or derivative", "heights"
LABELS, OTHER = "labels", "other"
KINDS = [IMAGERY, UNREAD, DERIVED, HEIGHTS, LABELS, OTHER]

LABEL_SUFFIXES = {
    *[".txt", ".xml", ".json", ".csv", ".tsv", ".xlsx", ".gpkg", ".shp", ".geojson", ".kml", ".kmz"]
}
_UNREAD_SUFFIXES = {
    *[".mbtiles", ".pmtiles", ".ecw", ".sid", ".j2k", ".jpx", ".ntf", ".pix", ".hdf"],
    *[".jxl", ".avif", ".heic", ".heif"],
    *[".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf", ".rw2", ".iiq"],
}
_POINT_CLOUDS = {".las", ".laz", ".ply", ".xyz", ".e57"}
_PLAIN, _WORLD_FILES = {".jpg", ".jpeg", ".png", ".webp", ".bmp"}, r"\.(\w\ww|\w+w|wld|\w+\.aux\.xml)$"
# The working folders of OpenDroneMap, Pix4Dmapper and DJI Terra, and the thumbnails on a DJI card.
_WORKING = re.compile(
    r"(^|/)(odm_(?!orthophoto)\w+|opensfm|submodels|images_resize|\w*_tiles|entwine\w*|potree\w*"
    r"|1_initial|2_densification|4_index|project_data|terra_\w+|at|report|thm|thumbnails?)/",
    re.IGNORECASE,
)
_TILES = "tiles for a web map"
_OUR_MOSAIC = re.compile(r"(^|/)photos/mosaic-[0-9a-f]{8}\.tif$")
_WEB_TILE = re.compile(r"(^|/)[12]?\d/\d+/\d+\.\w+$")
_PICTURE = re.compile(
    r"(?<![a-z])(preview|thumb(nail)?|overview|textures?|legend|logo|screenshot|mask)(?![a-z])"
)
# DJI's thermal, zoom and screen pictures stand beside a wide or visible one with the same number.
_SECOND_CAMERA = re.compile(r"(dji_.*?)(?:\d{14}_)?(\d{4})_([wvdtzs])")


class Entry(NamedTuple):
    path: Path
    kind: str
    reason: str = ""


@dataclass(frozen=True)
class Inventory:
    entries: list[Entry]

    def of_kind(self, *kinds: str) -> list[Path]:
        return [each.path for each in self.entries if each.kind in kinds]

    @property
    def is_plain(self) -> bool:
        return all(each.kind in (IMAGERY, LABELS, OTHER) and not each.reason for each in self.entries)

    @property
    def passed_over(self) -> list[Entry]:
        """Without the tiles of web maps, which can be a million."""
        return [each for each in self.entries if each.kind in (DERIVED, HEIGHTS) and each.reason != _TILES]

    def table(self) -> list[str]:
        """A line for each kind and reason, with the first few names."""
        names: dict[tuple[int, str], list[str]] = {}
        for path, kind, reason in self.entries:
            names.setdefault((KINDS.index(kind), reason), []).append(path.name)
        return [
            f"{KINDS[kind]:<19}{len(own):>7,}  {some(own, 3)}" + (f" ({reason})" if reason else "")
            for (kind, reason), own in sorted(names.items())
        ]


def take_inventory(inputs: Iterable[Path], imagery: ImagerySettings | None = None) -> Inventory:
    """Of files and folders, each file once. A file that is named is imagery, whatever it looks like."""
    entries: dict[Path, Entry] = {}
    for path in map(Path, inputs):
        if not path.exists():
            raise UserError(f"There is no file or folder {path}.")
        own = sort_files(path, list_files(path), imagery).entries if path.is_dir() else [Entry(path, IMAGERY)]
        if not any(each.kind in (IMAGERY, UNREAD) for each in own):
            raise UserError(f"There are no images in {path}. These are read: {', '.join(sorted(SUFFIXES))}.")
        for entry in own:
            known = entries.setdefault(entry.path.resolve(), entry)
            entries[entry.path.resolve()] = entry if entry.kind == IMAGERY != known.kind else known
    return Inventory(list(entries.values()))


def find_rasters(inputs: Iterable[Path], imagery: ImagerySettings | None = None) -> list[Path]:
    return take_inventory(inputs, imagery).of_kind(IMAGERY)


def sort_files(folder: Path, files: Sequence[Path], imagery: ImagerySettings | None = None) -> Inventory:
    """`labels` are the files that may hold some. Only reading them shows whether they do."""
    names = {file: file.relative_to(folder).as_posix() for file in files}
    rasters = [file for file in files if file.suffix.lower() in SUFFIXES]
    entries = {each.path: each for each in _by_name(rasters, names)}
    sidecars = {
        re.sub(_WORLD_FILES, "", name.lower())
        for name in names.values()
        if re.search(_WORLD_FILES, name.lower())
    }

    def may_be_mapped(file: Path) -> bool:
        return file.suffix.lower() not in _PLAIN or names[file].lower().rpartition(".")[0] in sidecars

    rest = [file for file in rasters if file not in entries]
    has_rivals = len(rest) > 1 or any(file.suffix.lower() == ".mbtiles" for file in files)
    headers = [read_header(file, imagery) for file in rest if has_rivals and may_be_mapped(file)]
    plain = [file for file in rest if not may_be_mapped(file)]
    for path, heights, reason in derived_rasters(headers, plain, imagery):
        entries[path] = Entry(path, HEIGHTS if heights else DERIVED, reason)
    stems = {file.with_suffix("") for file in rasters}
    for file in files:
        if file not in entries:
            is_raster = file.suffix.lower() in SUFFIXES
            entries[file] = (
                Entry(file, IMAGERY) if is_raster else _not_a_raster(file, names[file], stems, headers)
            )
    return Inventory([entries[file] for file in files])


def _by_name(rasters: list[Path], names: dict[Path, str]) -> Iterator[Entry]:
    """Names decide only while some other raster is left, so a folder of nothing else is still searched."""
    joined: set[Path] = set()
    for raster in rasters:
        with suppress(UserError):  # it is reported when it is opened
            joined.update(vrt_sources(raster))
    cameras = {file: _SECOND_CAMERA.match(file.stem.lower()) for file in rasters}
    in_colour = {(file.parent, found[2]) for file, found in cameras.items() if found and found[3] in "wvd"}
    has_mosaic = any(file.suffix.lower() not in _PLAIN for file in rasters)

    def reason(file: Path) -> str:
        found = cameras[file]
        if _OUR_MOSAIC.search(names[file]):
            return "made by an earlier survey"
        if joined and file.resolve() in joined:
            return "shown by a VRT"
        if has_mosaic and _WEB_TILE.search(names[file]) and file.suffix.lower() in _PLAIN:
            return _TILES
        if _WORKING.search(names[file]) and (
            file.suffix.lower() in _PLAIN or not _is_own_mosaic(names[file])
        ):
            return "working files of the mapping program"
        if found and found[3] in "tzs" and (file.parent, found[2]) in in_colour:
            return "a second camera's pictures"
        return PICTURES if file.suffix.lower() in _PLAIN and _PICTURE.search(file.stem.lower()) else ""

    reasons = {file: reason(file) for file in rasters}
    if not all(reasons.values()):
        for file in filter(reasons.get, rasters):
            heights = re.search(r"(?<![a-z])(dsm|dtm|dem)(?![a-z])", names[file].lower())
            yield (
                Entry(file, HEIGHTS, "")
                if heights and file.suffix.lower() not in _PLAIN
                else Entry(file, DERIVED, reasons[file])
            )


def _is_own_mosaic(name: str) -> bool:
    """A folder with such a name can also be a person's, so a mosaic in it is judged by its content."""
    return not re.search(r"(^|/)(odm_|opensfm|submodels|1_initial|2_densification|4_index)", name.lower())


def _not_a_raster(file: Path, name: str, stems: set[Path], headers: Sequence[Header]) -> Entry:
    suffix = file.suffix.lower()
    if suffix in _UNREAD_SUFFIXES or (
        suffix == ".gpkg" and _ask(file, "SELECT min(data_type = 'tiles') FROM gpkg_contents")
    ):
        if file.with_suffix("") in stems or _is_covered(file, headers):
            return Entry(file, DERIVED, "the same imagery in another format")
        return Entry(file, UNREAD, f"imagery in {suffix} files is not read")
    if suffix in _POINT_CLOUDS:
        return Entry(file, HEIGHTS, "point clouds")
    if suffix in (".mp4", ".mov"):
        return Entry(file, OTHER, "videos are not searched")
    if suffix in LABEL_SUFFIXES and (_WORKING.search(name) and not _WEB_TILE.search(name)):
        return Entry(file, OTHER, "working files of the mapping program")
    return Entry(file, LABELS if suffix in LABEL_SUFFIXES else OTHER)


def _is_covered(file: Path, headers: Sequence[Header]) -> bool:
    """Whether an MBTiles file lies within a mosaic."""
    with suppress(ValueError):
        west, south, east, north = map(
            float, str(_ask(file, "SELECT value FROM metadata WHERE name = 'bounds'")).split(",")
        )
        return any(each.colour and each.covers_box(west, south, east, north) for each in headers)
    return False


def _ask(file: Path, query: str) -> object:
    """None if the file is no such database. The table may be a stored query, so it gets little time."""
    with (
        suppress(sqlite3.Error, TypeError),
        closing(sqlite3.connect(f"file:{quote(str(file))}?immutable=1", uri=True)) as database,
    ):
        database.set_progress_handler(lambda: 1, 100_000)
        return database.execute(query).fetchone()[0]
    return None
