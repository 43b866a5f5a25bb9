"""The maps of the printable summary: one of everything, and closer ones where that cannot be read."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

_MAP_WH = np.array([1000, 620])
_MAP_MARGIN = 30
_MOST_NAMED = 60
# Ground is drawn on separate maps where an empty strip takes this share of the whole map's longer side.
_GAP_SHARE, _NARROWEST_GAP_M, _MOST_CUTS = 0.25, 500, 4
_NARROWEST_MAP_M = 50


@dataclass(frozen=True)
class Layers:
    """In metres. `trees` has the (n, 2) places of each stage, and `names` one name for each of `borders`."""

    searched: shapely.Geometry
    good: shapely.Geometry
    trees: dict[str, np.ndarray]
    borders: np.ndarray
    names: np.ndarray


def summary_maps(layers: Layers) -> list[dict[str, Any]]:
    """SVG paths, north up. The first map shows a numbered frame for each of the others."""
    places = np.vstack([np.zeros((0, 2)), *layers.trees.values()])
    boxes = np.vstack([shapely.bounds(shapely.get_parts(layers.searched)), np.hstack([places, places])])
    middles = shapely.get_coordinates(shapely.point_on_surface(layers.borders))
    closer = [sheet for block in _blocks(boxes, _MOST_CUTS) for sheet in _sheets(block, middles)]
    closer = closer if len(closer) > 1 else []
    return [_map(layers, _around(boxes), closer), *(_map(layers, extent, []) for extent in closer)]


def _around(boxes: np.ndarray) -> np.ndarray:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _within(extent: np.ndarray, xy: np.ndarray) -> np.ndarray:
    return np.asarray(((extent[:2] <= xy) & (xy <= extent[2:])).all(axis=1))


def _blocks(boxes: np.ndarray, cuts: int) -> list[np.ndarray]:
    """The extents of groups of boxes that lie far apart."""
    extent = _around(boxes)
    axis = int(np.argmax(extent[2:] - extent[:2]))
    boxes = boxes[np.argsort(boxes[:, axis])]
    gaps = boxes[1:, axis] - np.maximum.accumulate(boxes[:-1, axis + 2])
    wide = max(_GAP_SHARE * (extent[axis + 2] - extent[axis]), _NARROWEST_GAP_M)
    if not cuts or gaps.max(initial=0) < wide:
        return [extent]
    return [block for side in np.split(boxes, [gaps.argmax() + 1]) for block in _blocks(side, cuts - 1)]


def _sheets(extent: np.ndarray, middles: np.ndarray) -> list[np.ndarray]:
    """Halve an extent until each part has room for the names of its compartments."""
    middles = middles[_within(extent, middles)]
    size = extent[2:] - extent[:2]
    if len(middles) <= _MOST_NAMED or size.max() < _NARROWEST_MAP_M:
        return [extent]
    axis = int(np.argmax(size / _MAP_WH))
    low, high = extent.copy(), extent.copy()
    low[axis + 2] = high[axis] = extent[axis] + size[axis] / 2
    return [sheet for half in ((high, low) if axis else (low, high)) for sheet in _sheets(half, middles)]


def _map(layers: Layers, extent: np.ndarray, frames: list[np.ndarray]) -> dict[str, Any]:
    low, high = extent[:2], extent[2:]
    scale = ((_MAP_WH - 2 * _MAP_MARGIN) / np.maximum(high - low, _NARROWEST_MAP_M)).min()
    reach_m = (_MAP_WH / 2 + 9) / scale
    view = np.concatenate([(low + high) / 2 - reach_m, (low + high) / 2 + reach_m])

    def to_page(xy_m: np.ndarray) -> np.ndarray:
        return (xy_m - (low + high) / 2) * [scale, -scale] + _MAP_WH / 2

    def on_page(shapes: Any) -> np.ndarray:
        return shapely.transform(shapely.clip_by_rect(shapes, *view), to_page)

    borders = on_page(layers.borders)
    middles = shapely.point_on_surface(borders)
    named = np.flatnonzero(shapely.area(borders) > 0)
    # Those in the margins are named too, while there is room.
    named = named[np.argsort(-shapely.area(borders[named]))][: 0 if frames else 2 * _MOST_NAMED]
    dots = {
        stage: np.unique(to_page(xy_m[_within(view, xy_m)]).round(), axis=0)
        for stage, xy_m in layers.trees.items()
    }
    return {
        "size": _MAP_WH.tolist(),
        "searched": svg_path(on_page([layers.searched])),
        "good": svg_path(on_page([layers.good])),
        "borders": svg_path(borders),
        "names": list(zip(layers.names[named], shapely.get_coordinates(middles[named]).round(), strict=True)),
        "frames": [to_page(each.reshape(2, 2)).round().ravel().tolist() for each in frames],
        "dots": {stage: "".join(f"M{x:.0f} {y:.0f}h0" for x, y in xy.tolist()) for stage, xy in dots.items()},
        "dot": float(np.clip(180 / math.sqrt(sum(map(len, dots.values())) + 1), 1.2, 8)),
        "bar": scale_bar(scale),
    }


def scale_bar(scale: float) -> tuple[float, float]:
    """A round number of metres, and its length on the page."""
    bar_m = 10 ** math.floor(math.log10(250 / scale))
    return bar_m, bar_m * scale


def svg_path(shapes: np.ndarray) -> str:
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(shapes, 0.3)))
    outlines = (shapely.get_coordinates(ring).tolist() for ring in rings)
    return "".join("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z" for points in outlines)
