"""Where the tiles are. A tile never leaves its block, so no ground is on two sides of the split."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, areas, centres, shared_areas
from pwd_pipeline.ground import contains, polygons_of
from pwd_pipeline.preparation.manifests import (
    BOX,
    CONFIRMED,
    LABEL,
    REJECTED,
    SUSPECT,
    TREES,
    Manifest,
    from_wkt,
    to_wkt,
)
from pwd_pipeline.preparation.seams import Box, divide
from pwd_pipeline.preparation.settings import PreparationSettings

# Ground with no tree and less than this across is not worth a tile.
SLIVER_PX = 16
_FROM_BLOCK = ["source", "digest", "scale_x", "scale_y", "ground", "split", "reason"]


@dataclass(frozen=True)
class _Tile:
    """In the pixels of the view.

    `shown` are rows of boxes; `trees` counts those that the tile is there to show.
    """

    shape: shapely.Geometry
    shown: np.ndarray
    trees: int
    checked: bool
    origin: str = "labels"


def lay_out(blocks: Manifest, tile_px: int, settings: PreparationSettings) -> Manifest:
    """A row for each tile. Its window `x`, `y`, `width`, `height`, and its boxes, are at the resolution
    trained at.

    `shape` is the part of the window that the tile shows, where that is not all of it. `checked` means that
    a person looked at all that it shows.
    """
    stored, rows_of = blocks.boxes[XYXY].to_numpy(float), blocks.boxes.groupby("block").indices
    scales = blocks.rows.set_index("block").loc[blocks.boxes["block"], ["scale_x", "scale_y"] * 2].to_numpy()
    xyxy, kinds = (stored / scales).round(2), blocks.boxes["kind"].to_numpy(str)
    rows, shown = list[dict[str, Any]](), []
    for block in blocks.rows.to_dict("records"):
        own = rows_of.get(block["block"], np.arange(0))
        own = own[contains(from_wkt(block["shape"]), centres(stored[own]))]
        for tile in _tiles(block, xyxy[own], kinds[own], tile_px, settings):
            rows.append({"tile_id": f"t{len(rows):06d}"} | _row(block, tile))
            shown.append(own[tile.shown])
    tiles, boxes = pd.DataFrame(rows), blocks.boxes.assign(**dict(zip(XYXY, xyxy.T, strict=True)))
    boxes = boxes.iloc[np.concatenate(shown)].assign(
        tile_id=tiles["tile_id"].array.repeat(list(map(len, shown)))
    )
    return blocks.then(tiles, boxes[["tile_id", *BOX]])


def _row(block: dict[str, Any], tile: _Tile) -> dict[str, Any]:
    left, top, right, bottom = _bounds(tile.shape)
    whole = tile.shape.area >= (right - left) * (bottom - top)
    return {name: block[name] for name in _FROM_BLOCK} | {
        "origin": tile.origin,
        "x": left,
        "y": top,
        "width": right - left,
        "height": bottom - top,
        "trees": tile.trees,
        "checked": tile.checked,
        "shape": "" if whole else to_wkt(tile.shape),
        "source_width": block["width"],
        "source_height": block["height"],
        "georeference": block["georeference"],
    }


def _tiles(
    block: dict[str, Any], xyxy: np.ndarray, kinds: np.ndarray, tile_px: int, settings: PreparationSettings
) -> Iterator[_Tile]:
    scale = np.array([block["scale_x"], block["scale_y"]])
    shape, checked = (_in_view(from_wkt(block[name]), scale) for name in ("shape", "checked"))
    labels, trees = np.flatnonzero(kinds == LABEL), np.flatnonzero(np.isin(kinds, TREES))
    all_checked = not checked.is_empty and contains(checked, centres(xyxy[labels])).all()
    patches = shapely.get_parts(polygons_of(shape & checked if all_checked else shape))
    distances = shapely.distance(patches[:, None], shapely.points(centres(xyxy[labels])))
    for number, patch in enumerate(patches):
        own = labels[distances.argmin(axis=0) == number]
        if block["split"] == "train":
            for box, rows in _overlapping(_bounds(patch), xyxy[own], tile_px, settings.overlap):
                shown = trees[_visible(xyxy[trees], box, settings.min_visible)]
                yield from _tile(patch & shapely.box(*box), checked, xyxy, own[rows], shown)
        else:
            for box, rows in divide(_bounds(patch), xyxy[own], tile_px):
                yield from _tile(patch & shapely.box(*box), checked, xyxy, own[rows], own[rows])
    if block["split"] == "train":
        yield from _verdict_tiles(
            shape, xyxy, kinds, min(settings.verdict_tile_px, tile_px), settings.min_visible
        )


def _tile(
    shape: shapely.Geometry, checked: shapely.Geometry, xyxy: np.ndarray, own: np.ndarray, shown: np.ndarray
) -> Iterator[_Tile]:
    """Unlabelled is not healthy: a tile keeps to checked ground, unless it has a tree beyond it."""
    shape = polygons_of(shape)  # GEOS cannot intersect a mix of areas and lines with an empty shape
    inside = polygons_of(shape & checked)
    is_checked = not inside.is_empty and bool(contains(checked, centres(xyxy[own])).all())
    shape = inside if is_checked else shape
    if not shape.is_empty and (len(own) or shape.area >= SLIVER_PX * shape.length / 4):
        touching = shapely.area(shapely.intersection(shape, shapely.box(*xyxy[shown].T))) > 0
        yield _Tile(shape, shown[touching], len(own), is_checked)


def _overlapping(
    box: Box, xyxy: np.ndarray, tile_px: int, overlap: float
) -> Iterator[tuple[Box, np.ndarray]]:
    """Evenly spaced windows, each with the rows of the crowns that are nearer its centre than any other's."""
    sides = [min(tile_px, box[axis + 2] - box[axis]) for axis in (0, 1)]
    starts, owners = [], []
    for axis, side in enumerate(sides):
        first, last = box[axis], box[axis + 2] - side
        places = np.linspace(first, last, 1 + math.ceil((last - first) / (tile_px * (1 - overlap)))).astype(
            int
        )
        starts.append(places.tolist())
        owners.append(np.searchsorted((places[1:] + places[:-1] + side) / 2, centres(xyxy)[:, axis]))
    for (row, top), (column, left) in product(enumerate(starts[1]), enumerate(starts[0])):
        yield (
            (left, top, left + sides[0], top + sides[1]),
            np.flatnonzero((owners[0] == column) & (owners[1] == row)),
        )


def _visible(xyxy: np.ndarray, box: Box, min_visible: float) -> np.ndarray:
    xy = centres(xyxy)
    centred = ((xy >= box[:2]) & (xy <= box[2:])).all(axis=1)
    return centred | (shared_areas(xyxy, np.array(box)) >= min_visible * areas(xyxy))


def _verdict_tiles(
    shape: shapely.Geometry, xyxy: np.ndarray, kinds: np.ndarray, side_px: int, min_visible: float
) -> Iterator[_Tile]:
    """A small tile around each verdict, less the suspects that nobody judged, which may be sick or well."""
    if shape.is_empty:
        return
    suspects, trees = xyxy[kinds == SUSPECT], np.flatnonzero(np.isin(kinds, TREES))
    limits = np.array(_bounds(shape))
    for row in np.flatnonzero(np.isin(kinds, [CONFIRMED, REJECTED])):
        corner = np.minimum(centres(xyxy[row]).astype(int) - side_px // 2, limits[2:] - side_px).clip(
            limits[:2]
        )
        window = shapely.box(*corner, *(corner + side_px))
        near = suspects[shared_areas(suspects, np.array(window.bounds)) > 0].round()
        doubtful = shapely.union_all(shapely.box(*near.T)) - shapely.box(*xyxy[row].round())
        if not (shown := polygons_of((window & shape) - doubtful)).is_empty:
            visible = trees[_visible(xyxy[trees], _bounds(shown), min_visible)]
            yield _Tile(shown, visible, int(kinds[row] == CONFIRMED), False, "verdict")


def _in_view(shape: shapely.Geometry, scale: np.ndarray) -> shapely.Geometry:
    """Rounded to whole pixels, so that blocks which meet in the source meet in the view."""
    return shapely.make_valid(shapely.transform(shape, lambda xy: (xy / scale).round()))


def _bounds(shape: shapely.Geometry) -> Box:
    left, top, right, bottom = shape.bounds
    return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
