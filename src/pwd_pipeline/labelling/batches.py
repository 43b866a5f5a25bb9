"""Batches of tiles for LabelImg, and the way from their saved files back onto the region's images.

A batch is a folder of tiles, with `batch.json` to say where each came from. A tile counts only once a person
has saved its label file. Until then its boxes are a model's suggestions, and are not read.
"""

import json
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, areas, sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import check_format, fingerprint, link, write_json
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.georeference import WGS84, Georeference
from pwd_pipeline.imagery.patches import alike, read_patch
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster
from pwd_pipeline.labels.problems import ERROR
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.matching import groups

FORMAT_VERSION = 2
INDEX = "batch.json"
CLASSES = "classes.txt"
# Boxes in two tiles touch when they are this near: LabelImg keeps a box a pixel inside its image.
TOUCH_PX = 3
# LabelImg's three formats: Pascal VOC, YOLO and CreateML.
_SUFFIXES = (".xml", ".txt", ".json")
_PATCH_PX = 32
_CORNERS = np.array([[0, 0], [1, 0], [0, 1], [1, 1]])

Tile = dict[str, Any]


class Saved(NamedTuple):
    """Boxes, and tiles as checked ground, in the images' pixels. `elsewhere` are batches of other imagery."""

    boxes: pd.DataFrame
    checked: pd.DataFrame
    elsewhere: list[Path]


def find_batches(labelling: Path) -> list[Path]:
    return [index.parent for index in sorted(labelling.glob(f"[!.]*/{INDEX}"))]


def write_index(batch: Path, tiles: list[Tile]) -> None:
    """A tile has its `file`, its box on its source, and that image's description: see `origin_of`."""
    rows = [{"suggested": _content((batch / tile["file"]).with_suffix(".xml"))} | tile for tile in tiles]
    write_json(batch / INDEX, {"format_version": FORMAT_VERSION, "tiles": rows})


def origin_of(image: Image) -> Tile:
    size = {"source": image.source, "width": image.width, "height": image.height}
    return size | {"digest": image.digest, "georeference": str(image.georeference or "")}


def read_batches(
    batches: Iterable[Path], images: Sequence[Image], settings: LabelSettings, imagery: ImagerySettings
) -> Saved:
    boxes, checked, elsewhere = [], [], []
    for batch in batches:
        labels = {
            tile["file"]: _saved(batch / tile["file"], tile["suggested"]) for tile in _read_index(batch)
        }
        saved = {file: label for file, label in labels.items() if label}
        placed = (
            [each for each in place_tiles(batch, images, imagery) if each[0]["file"] in saved]
            if saved
            else []
        )
        if saved and not placed:
            elsewhere.append(batch)
        drawn = dict(iter(_read_saved(batch, saved, settings).groupby("source"))) if placed else {}
        for tile, image in placed:
            checked.append((image.source, outline_on(image, tile) & image.frame))
            if tile["file"] in drawn:
                boxes.append(
                    _on_image(drawn[tile["file"]], tile, image).assign(
                        file=batch.name, tile=str(batch / tile["file"])
                    )
                )
    every = (
        _joined(pd.concat(boxes))
        if boxes
        else pd.DataFrame(columns=["source", "stage", "point", "file", *XYXY])
    )
    return Saved(every, pd.DataFrame(checked, columns=["source", "polygon"]), elsewhere)


def place_tiles(
    batch: Path, images: Sequence[Image], imagery: ImagerySettings
) -> Iterator[tuple[Tile, Image]]:
    """Each tile with each image that shows it.

    The file that it was cut from, or another export of that flight.
    """
    tiles = _read_index(batch)
    mapped = [tile for tile in tiles if tile.get("georeference")]
    places = shapely.STRtree(
        [shapely.Polygon(_lonlat(tile, _corners(tile))[[0, 1, 3, 2]]) for tile in mapped]
    )
    for image in images:
        own = [tile for tile in tiles if tile.get("digest") == image.digest]
        others = [
            t
            for t in tiles
            if not t.get("georeference")
            and (t["source"], t["width"], t["height"]) == (image.source, *image.size_wh)
        ]
        if image.georeference and mapped:
            others += [mapped[row] for row in sorted(places.query(image.on_map(image.frame), "intersects"))]
        others = [tile for tile in others if tile not in own]
        if others and _shows(image, batch, others, imagery):
            own += others
            # Format version 1 knew a tile's image only by its name and size.
            if unplaced := [tile for tile in others if "digest" not in tile]:
                for tile in unplaced:
                    tile |= origin_of(image)
                write_index(batch, tiles)
        yield from ((tile, image) for tile in own)


def outline_on(image: Image, tile: Tile) -> shapely.Geometry:
    return shapely.Polygon(_to_image(image, tile, _corners(tile))[[0, 1, 3, 2]].round(2))


def _read_index(batch: Path) -> list[Tile]:
    path = batch / INDEX
    try:
        content = json.loads(path.read_text(encoding="utf-8"))
        check_format(path, content["format_version"], FORMAT_VERSION)
        return list(content["tiles"])
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(
            f"{path} is damaged ({error}). Restore it: it places the tiles on the map."
        ) from error


def _corners(tile: Tile) -> np.ndarray:
    """Top left, top right, bottom left and bottom right, in the pixels of the image that it was cut from."""
    low, high = np.reshape([tile[side] for side in XYXY], (2, 2))
    return low + _CORNERS * (high - low)


def _lonlat(tile: Tile, xy: np.ndarray) -> np.ndarray:
    return Georeference.parse(tile["georeference"]).to_map(xy, WGS84)


def _to_image(image: Image, tile: Tile, xy: np.ndarray) -> np.ndarray:
    moved = image.georeference and tile.get("georeference") not in (None, "", str(image.georeference))
    return image.to_pixels(_lonlat(tile, xy)) if moved else xy


def _shows(image: Image, batch: Path, tiles: list[Tile], imagery: ImagerySettings) -> bool:
    """Whether most of the tiles look the same on the image, in whatever order its bands are read."""
    votes = []
    with open_raster(image.path, imagery) as raster:
        for tile in (each for each in tiles if (batch / each["file"]).is_file()):
            stored = cv2.imdecode(np.fromfile(batch / tile["file"], np.uint8), cv2.IMREAD_COLOR_RGB)
            patch = read_patch(raster, _to_image(image, tile, _corners(tile)[:3]), _PATCH_PX)
            if stored is not None and patch is not None:
                small = cv2.resize(stored, (_PATCH_PX, _PATCH_PX), interpolation=cv2.INTER_AREA)
                votes.append(alike(np.sort(small), np.sort(patch)))
    return votes.count(True) > 3 * votes.count(False)


def _on_image(boxes: pd.DataFrame, tile: Tile, image: Image) -> pd.DataFrame:
    on_source = (
        boxes[XYXY].to_numpy() * ([tile["scale_x"], tile["scale_y"]] * 2) + [tile["xmin"], tile["ymin"]] * 2
    )
    corners = _to_image(image, tile, on_source[:, [0, 1, 2, 1, 0, 3, 2, 3]].reshape(-1, 2)).reshape(-1, 4, 2)
    xyxy = np.hstack([corners.min(axis=1), corners.max(axis=1)]).round(2).clip(0, image.size_wh * 2)
    placed = boxes.assign(**dict(zip(XYXY, xyxy.T, strict=True)), source=image.source, scale=tile["scale_x"])
    return placed[sizes(xyxy).min(axis=1) > 0]


def _joined(boxes: pd.DataFrame) -> pd.DataFrame:
    """A crown on the edge between two tiles is boxed in both. Its pieces become one box."""
    xyxy, sources, tiles = boxes[XYXY].to_numpy(), boxes["source"].to_numpy(), boxes["tile"].to_numpy()
    reach = boxes[["scale"]].to_numpy() * TOUCH_PX * [-1, -1, 1, 1]
    a, b = shapely.STRtree(shapely.box(*xyxy.T)).query(shapely.box(*(xyxy + reach).T))
    shared = np.minimum(xyxy[a, 2:], xyxy[b, 2:]) - np.maximum(xyxy[a, :2], xyxy[b, :2])
    side_by_side = (shared > np.minimum(sizes(xyxy[a]), sizes(xyxy[b])) / 2).any(axis=1)
    pairs = side_by_side & (sources[a] == sources[b]) & (tiles[a] != tiles[b])
    crown = groups(a[pairs], b[pairs], len(boxes))
    largest_first = boxes.assign(crown=crown, area=areas(xyxy)).sort_values(
        "area", ascending=False, kind="stable"
    )
    rules = dict.fromkeys(["source", "stage", "point", "file"], "first") | {side: side[1:] for side in XYXY}
    return largest_first.groupby("crown").agg(rules)


def _content(path: Path) -> str:
    """Blind to white space, which copying between systems can change."""
    return fingerprint(b"".join(path.read_bytes().split()).hex()) if path.is_file() else ""


def _saved(image: Path, suggested: str) -> Path | None:
    """The label file that a person saved last, if any."""
    files = [image.with_suffix(suffix) for suffix in _SUFFIXES]
    saved = [file for file in files if _content(file) not in ("", suggested)]
    return max(saved, key=lambda file: file.stat().st_mtime_ns, default=None)


def _read_saved(batch: Path, saved: dict[str, Path], settings: LabelSettings) -> pd.DataFrame:
    """Read as a region of their own, away from the suggestions."""
    with tempfile.TemporaryDirectory() as scratch:
        for file in [*(batch / image for image in saved), *saved.values(), *batch.glob(CLASSES)]:
            link(file, Path(scratch, file.name))
        region = read_region(Path(scratch), settings, ImagerySettings.default())
    for problem in region.problems[region.problems["severity"] == ERROR].itertuples():
        raise UserError(f"{batch / problem.file}: {problem.message}")
    return region.boxes
