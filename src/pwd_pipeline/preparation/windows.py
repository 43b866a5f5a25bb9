"""Where the tiles are. A tile never leaves its block, so no ground is on two sides of the split."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import areas, centres, shared_areas
from pwd_pipeline.preparation.manifests import (
    CONFIRMED,
    REJECTED,
    SUSPECT,
    Crowns,
    from_wkt,
    polygons,
    to_wkt,
)
from pwd_pipeline.preparation.seams import Box, divide
from pwd_pipeline.preparation.settings import PreparationSettings

# Ground with no tree and less than this across is not worth a tile.
SLIVER_PX = 16
_FROM_BLOCK = ["source", "digest", "scale_x", "scale_y", "ground", "split", "reason"]


@dataclass(frozen=True)
class _Tile:
    """In the pixels of the view. `trees` counts the crowns that the tile is there to show."""

    shape: shapely.Geometry
    crowns: Crowns
    trees: int
    checked: bool
    origin: str = "labels"


def lay_out(blocks: pd.DataFrame, tile_px: int, settings: PreparationSettings) -> pd.DataFrame:
    """A row a tile, with its window `x`, `y`, `width`, `height` in pixels at the resolution trained at.

    `shape` is the part of the window that the tile shows, where that is not all of it. `checked` means that
    a person looked at all that it shows.
    """
    rows = [
        _row(block, tile) for block in blocks.to_dict("records") for tile in _tiles(block, tile_px, settings)
    ]
    return pd.DataFrame([{"tile_id": f"t{number:06d}"} | row for number, row in enumerate(rows)])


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
        "crowns": tile.crowns.dumps(),
    }


def _tiles(block: dict[str, Any], tile_px: int, settings: PreparationSettings) -> Iterator[_Tile]:
    scale = np.array([block["scale_x"], block["scale_y"]])
    shape, checked = (_in_view(from_wkt(block[name]), scale) for name in ("shape", "checked"))
    crowns = Crowns.loads(block["crowns"])
    crowns = crowns[crowns.stand_on(from_wkt(block["shape"]))]
    crowns = crowns.moved(crowns.xyxy / np.tile(scale, 2))
    labels = crowns.labels
    all_checked = not checked.is_empty and labels.stand_on(checked).all()
    patches = polygons(shape & checked if all_checked else shape)
    distances = shapely.distance(np.array(patches, object)[:, None], shapely.points(centres(labels.xyxy)))
    for number, patch in enumerate(patches):
        own = labels[distances.argmin(axis=0) == number]
        if block["split"] == "train":
            for box, rows in _overlapping(_bounds(patch), own.xyxy, tile_px, settings.overlap):
                shown = _visible(crowns.trees, box, settings.min_visible)
                yield from _tile(patch & shapely.box(*box), checked, own[rows], shown)
        else:
            for box, rows in divide(_bounds(patch), own.xyxy, tile_px):
                yield from _tile(patch & shapely.box(*box), checked, own[rows], own[rows])
    if block["split"] == "train":
        yield from _verdict_tiles(shape, crowns, min(settings.verdict_tile_px, tile_px), settings.min_visible)


def _tile(shape: shapely.Geometry, checked: shapely.Geometry, own: Crowns, shown: Crowns) -> Iterator[_Tile]:
    """Unlabelled is not healthy: a tile keeps to checked ground, unless it has a tree beyond it."""
    inside = shapely.MultiPolygon(polygons(shape & checked))
    is_checked = not inside.is_empty and bool(own.stand_on(checked).all())
    shape = inside if is_checked else shapely.MultiPolygon(polygons(shape))
    if not shape.is_empty and (len(own) or shape.area >= SLIVER_PX * shape.length / 4):
        touching = shapely.area(shapely.intersection(shape, shapely.box(*shown.xyxy.T))) > 0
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


def _visible(crowns: Crowns, box: Box, min_visible: float) -> Crowns:
    xy = centres(crowns.xyxy)
    centred = ((xy >= box[:2]) & (xy <= box[2:])).all(axis=1)
    return crowns[centred | (shared_areas(crowns.xyxy, np.array(box)) >= min_visible * areas(crowns.xyxy))]


def _verdict_tiles(
    shape: shapely.Geometry, crowns: Crowns, side_px: int, min_visible: float
) -> Iterator[_Tile]:
    """A small tile around each verdict, less the suspects that nobody judged, which may be sick or well."""
    if shape.is_empty:
        return
    suspects = crowns.xyxy[crowns.kind == SUSPECT]
    limits = np.array(_bounds(shape))
    for row in np.flatnonzero((crowns.kind == CONFIRMED) | (crowns.kind == REJECTED)):
        xyxy = crowns.xyxy[row]
        corner = np.maximum(
            np.minimum(centres(xyxy).astype(int) - side_px // 2, limits[2:] - side_px), limits[:2]
        )
        window = shapely.box(*corner, *(corner + side_px))
        near = suspects[shared_areas(suspects, np.array(window.bounds)) > 0].round()
        doubtful = shapely.union_all(shapely.box(*near.T)) - shapely.box(*xyxy.round())
        shown = shapely.MultiPolygon(polygons((window & shape) - doubtful))
        if not shown.is_empty:
            trees = _visible(crowns.trees, _bounds(shown), min_visible)
            yield _Tile(shown, trees, int(crowns.kind[row] == CONFIRMED), False, "verdict")


def _in_view(shape: shapely.Geometry, scale: np.ndarray) -> shapely.Geometry:
    """Rounded to whole pixels, so that blocks which meet in the source meet in the view."""
    return shapely.make_valid(shapely.transform(shape, lambda xy: (xy / scale).round()))


def _bounds(shape: shapely.Geometry) -> Box:
    left, top, right, bottom = shape.bounds
    return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
