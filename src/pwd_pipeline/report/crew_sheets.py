"""The crews' list on paper: a numbered map on the imagery, a picture of each crown, and room to write."""

import base64
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
import simplejpeg
from pyproj import CRS

from pwd_pipeline.basemap.layout import lay_out, places_of
from pwd_pipeline.basemap.tiles import Tiles
from pwd_pipeline.field.exports import CrewList
from pwd_pipeline.machine import in_threads
from pwd_pipeline.outputs.maps import as_named, with_coordinates
from pwd_pipeline.report.pages import template
from pwd_pipeline.report.summary_maps import scale_bar, svg_path

# So many fill two pages.
TREES_PER_SHEET = 18
_MAP_WH = np.array([1000, 640])
_MARGIN, _LEAST_MAP_M = 60, 80
_CROWN_PX, _LEAST_PICTURE_M = 128, 10
# Where a number may stand: rings around its tree, the nearest first.
_LABEL_PLACES = np.outer([34, 66, 98, 130], np.exp(1j * np.pi * (np.arange(12) / 6 - 0.25))).ravel()
_LABEL_ROOM = 46


def crew_sheets(listed: CrewList, crs: CRS, moved_to: Path | None) -> Iterator[str]:
    """One HTML file, in parts, with its pictures inside it."""
    register = listed.register
    images, problems = lay_out(register, moved_to)
    trees = with_coordinates(listed.trees, crs)
    trees[["x", "y", "width_m"]] = places_of(
        trees, register.ground, {each.input.source: each for each in images}
    )
    borders = shapely.STRtree(
        [] if listed.compartments is None else register.ground.shapes(listed.compartments.geometry.to_numpy())
    )
    groups = trees.get("compartment", pd.Series("", trees.index)).where(
        trees["position"] == "crown", trees["source"]
    )
    parts = [
        (name, own.iloc[rows])
        for name, own in trees.groupby(groups, sort=False)
        for rows in np.array_split(np.arange(len(own)), -(-len(own) // TREES_PER_SHEET))
    ]
    with closing(Tiles(images, register.folder)) as tiles:
        tiles.wait()
        yield from template("crew_sheets.html").generate(
            name=register.name,
            record=register.record,
            today=date.today(),
            warnings=[*register.warnings, *problems],
            count=len(trees),
            sheet_count=len(parts),
            crs=as_named(crs).to_string(),
            overview=len(parts) > 1 and _overview(tiles, [own for _, own in parts], borders),
            contents=[(name, own["no"].iloc[0], own["no"].iloc[-1]) for name, own in parts],
            sheets=in_threads(lambda part: _sheet(tiles, part[0], part[1], borders), parts),
        )


def _sheet(tiles: Tiles, name: object, trees: pd.DataFrame, borders: shapely.STRtree) -> dict[str, Any]:
    rows = trees.to_dict("records")
    for row in rows:
        side_m = max(2.5 * row["width_m"], _LEAST_PICTURE_M)
        shown = np.isfinite(side_m)
        row["picture"] = shown and _as_uri(
            tiles.around(row["x"], row["y"], side_m / _CROWN_PX, (_CROWN_PX,) * 2)
        )
        row["ring"] = 62 * row["width_m"] / side_m
    placed = trees.dropna(subset="x")
    xy_m = placed[["x", "y"]].to_numpy()
    return {"name": name, "trees": rows, "map": len(xy_m) and _map(tiles, xy_m, xy_m, placed["no"], borders)}


def _overview(tiles: Tiles, sheets: list[pd.DataFrame], borders: shapely.STRtree) -> dict[str, Any] | None:
    """Each sheet's number stands at its first tree."""
    firsts = pd.concat([own[:1] for own in sheets]).assign(no=range(1, len(sheets) + 1)).dropna(subset="x")
    every = pd.concat(sheets)[["x", "y"]].dropna().to_numpy()
    return (
        _map(tiles, every, firsts[["x", "y"]].to_numpy()[:99], firsts["no"][:99], borders)
        if len(every)
        else None
    )


def _map(
    tiles: Tiles, walk_m: np.ndarray, marked_m: np.ndarray, numbers: pd.Series, borders: shapely.STRtree
) -> dict[str, Any]:
    low, high = walk_m.min(axis=0), walk_m.max(axis=0)
    middle, scale = (
        (low + high) / 2,
        ((_MAP_WH - 2 * _MARGIN) / np.maximum(high - low, _LEAST_MAP_M / 2)).min(),
    )
    scale = min(scale, _MAP_WH[0] / _LEAST_MAP_M)

    def to_page(xy_m: np.ndarray) -> np.ndarray:
        return (xy_m - middle) * [scale, -scale] + _MAP_WH / 2

    rgb = tiles.around(middle[0], middle[1], 1 / scale, (_MAP_WH[0], _MAP_WH[1]), (255, 255, 255))
    view = np.concatenate([middle - 0.55 * _MAP_WH / scale, middle + 0.55 * _MAP_WH / scale])
    near = shapely.clip_by_rect(borders.geometries[borders.query(shapely.box(*view))], *view)
    marks = to_page(marked_m)
    return {
        "size": _MAP_WH.tolist(),
        "picture": _as_uri(rgb),
        "borders": svg_path(shapely.transform(near, to_page)) if len(near) else "",
        "walk": " ".join(f"{x:.0f} {y:.0f}" for x, y in to_page(walk_m).tolist()),
        "marks": list(zip(numbers, marks.round().tolist(), _labels(marks).round().tolist(), strict=True)),
        "bar": scale_bar(scale),
    }


def _labels(marks: np.ndarray) -> np.ndarray:
    """A place for each tree's number that covers no tree and no other number, where there is such a place."""
    trees, taken = marks @ [1, 1j], list[complex]()
    for tree in trees:
        places = tree + _LABEL_PLACES
        room = np.minimum(
            np.abs(places[:, None] - np.array([np.inf, *taken])).min(axis=1),
            1.5 * np.abs(places[:, None] - trees).min(axis=1),
        )
        xy = np.column_stack([places.real, places.imag])
        on_page = ((xy > _LABEL_ROOM / 2) & (xy < _MAP_WH - _LABEL_ROOM / 2)).all(axis=1)
        taken.append(places[(room.clip(max=_LABEL_ROOM) * on_page).argmax()])
    return np.column_stack([np.real(taken), np.imag(taken)])


def _as_uri(rgb: np.ndarray) -> str:
    content = simplejpeg.encode_jpeg(rgb, 75, colorsubsampling="420")
    return "data:image/jpeg;base64," + base64.b64encode(content).decode()
