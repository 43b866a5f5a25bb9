"""A network's own false alarms on training tiles, so that later crops show it more of them."""

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY, centres, shared_areas
from pwd_pipeline.evaluation.predict import predict_tiles
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.prepared import Prepared


def false_alarms(predictor: Predictor, prepared: Prepared, most_tiles: int, epoch: int) -> list[list[float]]:
    """Rows of tile number, x, y and score: the strongest finds that touch no labelled tree.

    Each epoch searches the next `most_tiles` tiles, and gives at most as many rows as it searched tiles.
    """
    tiles = prepared.tiles_of("train").drop_duplicates("tile_id")
    count = min(most_tiles, len(tiles))
    order = np.random.default_rng(0).permutation(len(tiles))
    searched = tiles.iloc[order.take(epoch * count + np.arange(count), mode="wrap")]
    finds = predict_tiles(predictor, prepared, searched)
    finds = finds[~_touching(finds, prepared.boxes)].nlargest(count, "score")
    numbers = pd.Index(tiles["tile_id"]).get_indexer(finds["tile_id"])
    return np.column_stack([numbers, centres(finds[XYXY].to_numpy()), finds["score"]]).tolist()


def _touching(finds: pd.DataFrame, trees: pd.DataFrame) -> np.ndarray:
    find_xyxy, tree_xyxy = finds[XYXY].to_numpy(float), trees[XYXY].to_numpy(float)
    trees_of, touching = trees.groupby("tile_id").indices, np.zeros(len(finds), bool)
    for tile, rows in finds.groupby("tile_id").indices.items():
        touching[rows] = shared_areas(find_xyxy[rows, None], tree_xyxy[trees_of.get(tile, [])]).any(axis=1)
    return touching
