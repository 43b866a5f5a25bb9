"""How a network in training does on validation tiles."""

import numpy as np

from pwd_pipeline.evaluation.metrics import scores, working_threshold
from pwd_pipeline.evaluation.predict import predict_tiles
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.prepared import Prepared

# Checked ground is mostly empty, so a tile with trees is this much likelier to be among those used.
TREE_PREFERENCE = 10


def validate(predictor: Predictor, prepared: Prepared, most_tiles: int) -> dict[str, float]:
    """The overall scores on at most `most_tiles` tiles, the same ones every time."""
    tiles, trees = prepared.tiles_of("val"), prepared.boxes_of("val")
    preference = np.where(tiles["tile_id"].isin(trees["tile_id"]), TREE_PREFERENCE, 1)
    tiles = tiles.iloc[np.argsort(np.random.default_rng(0).random(len(tiles)) / preference)[:most_tiles]]
    trees = trees[trees["tile_id"].isin(tiles["tile_id"])]
    finds = predict_tiles(predictor, prepared, tiles)
    overall = scores(trees, finds, predictor.card.stages, working_threshold(trees, finds)).fillna(0).iloc[0]
    return {name: float(overall[name]) for name in ("precision", "recall", "map50", "map50_95", "tree_ap")}


def checkpoint_score(row: dict[str, float]) -> float:
    """What the checkpoint is chosen by. Two scores together are steadier than either alone."""
    return row["map50"] + row["map50_95"]
