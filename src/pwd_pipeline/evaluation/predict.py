"""A model's finds on the tiles of a prepared set, as the table that the metrics take."""

import time
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY, Finds, centres
from pwd_pipeline.evaluation.matching import SHARE
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.prepared import Prepared

# Low enough that weaker finds would add next to nothing to average precision.
MIN_SCORE = 0.005
BATCH = 4


def predict_split(predictor: Predictor, prepared: Prepared, split: str) -> pd.DataFrame:
    return predict_tiles(predictor, prepared, prepared.tiles_of(split))


def predict_tiles(predictor: Predictor, prepared: Prepared, tiles: pd.DataFrame) -> pd.DataFrame:
    """Columns `tile_id`, `stage` (a name), `score`, the box and, where known, each stage's share."""
    found: dict[str, Finds] = {}
    tiles = tiles.drop_duplicates("tile_id")
    surrounded = tiles.get("around", pd.Series("", tiles.index)) != ""
    for tile in tiles[surrounded].itertuples():
        found[tile.tile_id] = _in_surroundings(predictor, prepared, tile)
    # Only tiles of one size share a batch, so that no tile's finds depend on the padding that another needs.
    for _, alike in tiles[~surrounded].groupby(["width", "height"]):
        for start in range(0, len(alike), BATCH):
            batch = alike.iloc[start : start + BATCH]
            images = [prepared.pixels(file) for file in batch["file"]]
            found.update(zip(batch["tile_id"], predictor(images, MIN_SCORE), strict=True))
    finds = Finds.join(list(found.values()))
    table = pd.DataFrame(
        {
            "tile_id": pd.Series(np.repeat(list(found), [len(each) for each in found.values()]), dtype=str),
            "stage": pd.Series(np.array(predictor.card.stages)[finds.stage], dtype=str),
            "score": finds.score,
        }
    )
    table[XYXY] = finds.xyxy
    if shares := [each.shares for each in found.values() if each.shares is not None]:
        table[[SHARE + stage for stage in predictor.card.stages]] = np.concatenate(shares)
    return table


def _in_surroundings(predictor: Predictor, prepared: Prepared, tile: Any) -> Finds:
    """The finds whose centre is on the tile's own ground, cut off at its edges as its labels are."""
    (finds,) = predictor([prepared.pixels(tile.around)], MIN_SCORE)
    own = prepared.pixels(tile.own)[..., 0] > 0
    columns, rows = np.minimum(centres(finds.xyxy).astype(int), np.array(own.shape[::-1]) - 1).T
    finds = finds[own[rows, columns]]
    xyxy = (finds.xyxy - [tile.in_around_x, tile.in_around_y] * 2).clip(0, [tile.width, tile.height] * 2)
    return replace(finds, xyxy=xyxy.astype(np.float32))


def frames_per_second(predictor: Predictor, image: np.ndarray, seconds: float = 1.0) -> float:
    """One image at a time, from pixels to finds, after a first call that is not timed."""
    predictor([image], predictor.card.threshold)
    start, frames = time.perf_counter(), 0
    while time.perf_counter() - start < seconds:
        predictor([image], predictor.card.threshold)
        frames += 1
    return frames / (time.perf_counter() - start)
