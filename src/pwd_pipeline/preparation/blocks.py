"""Divides a region into blocks, and groups them into the grounds that a split keeps whole."""

import math
import os
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.ground import contains, in_metres, lonlat_of, polygons_of
from pwd_pipeline.preparation.earlier import Piece, outlines, pieces_on
from pwd_pipeline.preparation.manifests import LABEL, Manifest, from_wkt, to_wkt
from pwd_pipeline.preparation.seams import divide
from pwd_pipeline.preparation.settings import PreparationSettings, SplitSettings

# An image up to this long is a ready tile, and stays whole unless there are too few of them to split.
READY_TILE_PX = 1280
FEW_IMAGES = 5
# Whole images are gathered into about this many grounds.
GROUNDS = 20


def cut_blocks(images: Manifest, settled: pd.DataFrame, settings: PreparationSettings) -> pd.DataFrame:
    """A row for each block: its image's columns, `ground`, and `shape`, a geometry in the image's pixels.

    The `settled` ground keeps its blocks and their `split`, and `settled` gives each one's row there,
    or -1. The rest is cut by the labels alone: not by verdicts, the tile size or the resolution trained at.
    """
    rows = images.rows
    pieces = list(pieces_on(rows, settled.assign(settled=range(len(settled)))))
    max_trees = rows["trees"].sum() * settings.split.max_block_share
    few = (rows["trees"] > 0).sum() < FEW_IMAGES
    large = rows[["width", "height"]].max(axis=1) > READY_TILE_PX
    by_block = (rows["split"] == "") & (rows["trees"] > max_trees) & (large | few)
    by_block |= (rows["georeference"] != "") & large
    whole = rows.assign(ground=[own[0][0]["ground"] if own else None for own in pieces])[~by_block]
    rows = rows.assign(ground=_image_grounds(whole, max_trees)).fillna({"ground": ""})
    # Blocks grow with coarse imagery, to hold as many pixels, and alike in all of a region's mosaics.
    growth = usual_gsd_m(rows["gsd_m"][rows["trees"] > 0], settings) / settings.default_gsd_m
    pixels_m = (rows["gsd_m"] / growth).fillna(settings.default_gsd_m)
    labels = images.boxes[images.boxes["kind"] == LABEL]
    xyxy, rows_of = labels[XYXY].to_numpy(float), labels.groupby("source").indices
    blocks = pd.DataFrame(
        block
        for image, own, pixel_m in zip(rows.to_dict("records"), pieces, pixels_m, strict=True)
        for block in _blocks(
            image, own, xyxy[rows_of.get(image["source"], [])], pixel_m, max_trees, settings.split
        )
    )
    return blocks.assign(ground=_joined_across_mosaics(blocks))


def block_of_each(boxes: pd.DataFrame, blocks: pd.DataFrame) -> np.ndarray:
    """The row of the block that holds each box's centre. On the line between two, that is the later one."""
    xy, shapes = centres(boxes[XYXY].to_numpy(float)) + 1e-6, blocks["shape"].to_numpy()
    found, blocks_of = np.zeros(len(boxes), int), blocks.groupby("source").indices
    for source, rows in boxes.groupby("source").indices.items():
        own = blocks_of[source]
        found[rows] = own[
            shapely.STRtree(shapes[own]).nearest(shapely.points(xy[rows])) if len(own) > 1 else 0
        ]
    return found


def usual_gsd_m(own_gsd_m: pd.Series, settings: PreparationSettings) -> float:
    """The default resolution, or that of most mosaics where they are coarser."""
    own = own_gsd_m.dropna()
    return max(settings.default_gsd_m, 0 if own.empty else float(f"{own.quantile(0.5, 'lower'):.2g}"))


def _blocks(
    image: dict[str, Any],
    pieces: list[Piece],
    xyxy: np.ndarray,
    pixel_m: float,
    max_trees: float,
    settings: SplitSettings,
) -> Iterator[dict[str, Any]]:
    frame = 0, 0, image["width"], image["height"]
    free, checked = shapely.box(*frame), from_wkt(image["checked"])

    def block(shape: shapely.Geometry, **changes: Any) -> dict[str, Any]:
        return (
            image | {"settled": -1, "shape": shape, "checked": to_wkt(polygons_of(checked & shape))} | changes
        )

    for row, shape in pieces:
        if (shape := polygons_of(shape & free)).area:
            free = free - shape
            yield block(shape, **{name: row[name] for name in ("ground", "split", "settled")})
    if not free.area:
        return
    parts = divide(
        frame,
        xyxy[contains(free, centres(xyxy) + 1e-6)],
        max_px=settings.max_block_m / pixel_m,
        max_crowns=math.inf if image["ground"] or image["split"] else max_trees,
        min_px=settings.min_block_m / pixel_m,
    )
    for box, _ in parts:
        if (shape := polygons_of(shapely.box(*box) & free)).area:
            yield block(shape, ground=image["ground"] or f"{image['source']} at {box[0]}, {box[1]}")


def _image_grounds(images: pd.DataFrame, max_trees: float) -> pd.Series:
    """Images are grouped by place where they have one, and else by name. A group with a `ground` keeps it."""
    grounds = pd.Series("", images.index, dtype=str)
    for (_, placed), alike in images.groupby([images["split"], images["lon"].notna()]):
        groups = _by_place(alike) if placed else _by_name(alike, max_trees)
        first = alike[["ground", "source"]].groupby(groups).transform("first")
        grounds[alike.index] = first["ground"].where(first["ground"].notna(), first["source"])
    return grounds


def _by_place(images: pd.DataFrame) -> np.ndarray:
    from sklearn.cluster import KMeans

    xy_m = in_metres(lonlat_of(images))
    labelled = np.unique(xy_m[images["trees"].to_numpy() > 0], axis=0)
    if not len(labelled):
        return np.arange(len(images))
    return KMeans(min(GROUNDS, len(labelled)), n_init=1, random_state=0).fit(labelled).predict(xy_m)


def _by_name(images: pd.DataFrame, max_trees: float) -> np.ndarray:
    """Tiles of one mosaic, and frames shot one after another, have names that differ only near the end."""
    keys = images["source"].map(_sort_key)
    trees = images["trees"].groupby(keys).sum()
    starts = _run_starts(trees[trees > 0] if trees.any() else trees, 2 * max_trees)
    return np.searchsorted(np.array(starts, str), keys.to_numpy(str), side="right")


def _sort_key(source: str) -> str:
    """Roboflow's augmented copies of an image share its name up to `.rf.`."""
    stem = PurePosixPath(source).stem.partition(".rf.")[0]
    return re.sub(r"\d+", lambda number: number[0].zfill(16), stem)


def _run_starts(trees: pd.Series, max_trees: float) -> list[str]:
    """Where to break sorted names into runs: where neighbours have the least in common."""
    names = trees.index.tolist()
    common = np.array([len(os.path.commonprefix(pair)) for pair in pairwise(names)])  # noqa: RUF071
    if not len(common):
        return []
    deepest = np.sort(common)[:GROUNDS][-1]
    breaks = (np.flatnonzero(common <= deepest) + 1).tolist()
    runs = [trees.iloc[start:end] for start, end in pairwise([0, *breaks, len(names)])]
    inner = [name for run in runs if run.sum() > max_trees for name in _run_starts(run, max_trees)]
    return sorted([names[row][: common[row - 1] + 1] for row in breaks] + inner)


def _joined_across_mosaics(blocks: pd.DataFrame) -> list[str]:
    """Where mosaics overlap, a block joins the ground of an earlier mosaic's block that holds its centre."""
    grounds = blocks["ground"].tolist()
    outlines = outlines_lonlat(blocks)
    sources, splits = blocks["source"].to_numpy(), blocks["split"].to_numpy()
    fixed = (
        (blocks.groupby("source")["source"].transform("size") == 1) | (blocks["settled"] >= 0)
    ).to_numpy()
    later, earlier = shapely.STRtree(outlines).query(shapely.centroid(outlines), "within")
    for block, under in sorted(zip(later, earlier, strict=True), key=lambda pair: (pair[0], -pair[1])):
        if under < block and sources[under] != sources[block] and splits[under] == splits[block]:
            grounds[block] = grounds[block] if fixed[block] else grounds[under]
    return grounds


def outlines_lonlat(blocks: pd.DataFrame) -> np.ndarray:
    """Each block's shape on the map; None without a georeference, and where one image cannot meet another."""
    several = blocks["source"][blocks["georeference"] != ""].nunique() > 1
    return outlines(blocks, blocks["shape"].to_numpy()) if several else np.full(len(blocks), None, object)
