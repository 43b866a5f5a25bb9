"""Divides a region into blocks, and groups them into the grounds that a split keeps whole."""

import json
import math
import os
import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any

import numpy as np
import pandas as pd
import shapely
from affine import Affine
from rasterio.crs import CRS

from pwd_pipeline.boxes import centres
from pwd_pipeline.imagery.georeference import WGS84, Georeference, reproject
from pwd_pipeline.preparation.manifests import LABEL, Crowns, from_wkt, to_wkt
from pwd_pipeline.preparation.seams import divide
from pwd_pipeline.preparation.settings import PreparationSettings, SplitSettings

# An image up to this long is a ready tile, and stays whole unless there are too few of them to split.
READY_TILE_PX = 1280
FEW_IMAGES = 5
# Whole images are gathered into about this many grounds.
GROUNDS = 20


def cut_blocks(images: pd.DataFrame, settings: PreparationSettings) -> pd.DataFrame:
    """A row a block: its image's columns, `ground`, `shape` in the image's pixels, and its own `crowns`.

    Blocks depend on the labels alone: not on verdicts, the tile size or the resolution trained at.
    """
    max_trees = images["trees"].sum() * settings.split.max_block_share
    few = (images["trees"] > 0).sum() < FEW_IMAGES
    large = images[["width", "height"]].max(axis=1) > READY_TILE_PX
    by_block = (images["split"] == "") & (images["trees"] > max_trees) & (large | few)
    by_block |= (images["georeference"] != "") & large
    images = images.assign(ground=_image_grounds(images[~by_block], max_trees)).fillna({"ground": ""})
    # Blocks grow with coarse imagery, to hold as many pixels, and alike in all of a region's mosaics.
    growth = usual_gsd_m(images["gsd_m"][images["trees"] > 0], settings) / settings.default_gsd_m
    pixels_m = (images["gsd_m"] / growth).fillna(settings.default_gsd_m)
    rows = [
        block
        for image, pixel_m in zip(images.to_dict("records"), pixels_m, strict=True)
        for block in _blocks(image, pixel_m, max_trees, settings.split)
    ]
    blocks = pd.DataFrame(rows)
    return blocks.assign(ground=_joined_across_mosaics(blocks))


def usual_gsd_m(own_gsd_m: pd.Series, settings: PreparationSettings) -> float:
    """The default resolution, or that of most mosaics where they are coarser."""
    own = own_gsd_m.dropna()
    return max(settings.default_gsd_m, 0 if own.empty else float(f"{own.quantile(0.5, 'lower'):.2g}"))


def _blocks(
    image: dict[str, Any], pixel_m: float, max_trees: float, settings: SplitSettings
) -> Iterator[dict[str, Any]]:
    crowns, checked = Crowns.loads(image["crowns"]), from_wkt(image["checked"])
    labels, others = crowns.labels, np.flatnonzero(crowns.kind != LABEL)
    label_rows = np.flatnonzero(crowns.kind == LABEL)
    other_xy = centres(crowns.xyxy[others])
    parts = divide(
        (0, 0, image["width"], image["height"]),
        labels.xyxy,
        max_px=settings.max_block_m / pixel_m,
        max_crowns=math.inf if image["ground"] or image["split"] else max_trees,
        min_px=settings.min_block_m / pixel_m,
    )
    for box, rows in parts:
        inside = others[((other_xy >= box[:2]) & (other_xy < box[2:])).all(axis=1)]
        shape = shapely.box(*box)
        yield image | {
            "ground": image["ground"] or f"{image['source']} at {box[0]}, {box[1]}",
            "trees": len(rows),
            "shape": to_wkt(shape),
            "checked": to_wkt(checked & shape),
            "crowns": crowns[np.concatenate([label_rows[rows], inside])].dumps(),
        }


def _image_grounds(images: pd.DataFrame, max_trees: float) -> pd.Series:
    """Images are grouped by place where they have one, and else by name."""
    grounds = pd.Series("", images.index, dtype=str)
    for (_, placed), alike in images.groupby([images["split"], images["lon"].notna()]):
        groups = _by_place(alike) if placed else _by_name(alike, max_trees)
        grounds[alike.index] = alike["source"].groupby(groups).transform("first")
    return grounds


def _by_place(images: pd.DataFrame) -> np.ndarray:
    from sklearn.cluster import KMeans

    xy_m = _places_m(images)
    labelled = np.unique(xy_m[images["trees"].to_numpy() > 0], axis=0)
    if not len(labelled):
        return np.arange(len(images))
    return KMeans(min(GROUNDS, len(labelled)), n_init=1, random_state=0).fit(labelled).predict(xy_m)


def _places_m(images: pd.DataFrame) -> np.ndarray:
    """(n, 2) metres east and north of the first image."""
    lonlat = images[["lon", "lat"]].to_numpy()
    return reproject(lonlat, WGS84, f"+proj=aeqd +lon_0={lonlat[0, 0]} +lat_0={lonlat[0, 1]} +datum=WGS84")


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
    whole = blocks.groupby("source")["source"].transform("size").to_numpy() == 1
    later, earlier = shapely.STRtree(outlines).query(shapely.centroid(outlines), "within")
    for block, under in sorted(zip(later, earlier, strict=True), key=lambda pair: (pair[0], -pair[1])):
        if under < block and sources[under] != sources[block] and splits[under] == splits[block]:
            grounds[block] = grounds[block] if whole[block] else grounds[under]
    return grounds


def dump_georeference(georeference: Georeference | None) -> str:
    return json.dumps([georeference.crs.to_string(), georeference.transform[:6]]) if georeference else ""


def load_georeference(text: str) -> Georeference:
    crs, transform = json.loads(text)
    return Georeference(CRS.from_string(crs), Affine(*transform))


def outlines_lonlat(blocks: pd.DataFrame) -> np.ndarray:
    """Each block's shape on the map; None without a georeference, and where one image cannot meet another."""
    outlines = np.full(len(blocks), None, object)
    placed = blocks.reset_index(drop=True).query("georeference != ''")
    if placed["source"].nunique() > 1:
        for text, alike in placed.groupby("georeference"):
            shapes = shapely.from_wkt(alike["shape"].to_numpy())
            outlines[alike.index] = shapely.transform(
                shapes, partial(load_georeference(text).to_map, crs=WGS84)
            )
    return outlines
