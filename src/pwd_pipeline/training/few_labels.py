"""How near to the starter a training stays: near if the labels are few, and it does well on them."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from pwd_pipeline.evaluation.metrics import scores
from pwd_pipeline.evaluation.predict import predict_tiles
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.training.settings import Plan

# The starter's scores count as much as this many labelled trees.
WORTH_TREES = 60
# They count nothing up to the first tree AP on the training tiles, and in full from the second.
USEFUL_TREE_AP = 0.3, 0.6
# Under this weight the starter is only a place to start from.
LEAST_ANCHOR = 0.15
# The learning rate is divided by 1 plus this times the weight.
SLOWING = 12
_TILES_TRIED = 24


def from_starter(plan: Plan, starter: Path, prepared: Prepared) -> Plan:
    trees = prepared.boxes_of("train")
    anchor = WORTH_TREES / max(len(trees), 1)
    if anchor >= LEAST_ANCHOR:
        anchor *= float(np.interp(_tree_ap(starter, prepared), USEFUL_TREE_AP, (0, 1)))
    anchor = round(anchor, 2) if anchor >= LEAST_ANCHOR else 0
    recipe = replace(plan.recipe, fine_tune_lr_share=1 / (1 + SLOWING * anchor))
    training = replace(plan.training, start_from=str(starter))
    return replace(plan, recipe=recipe, training=training, anchor=anchor)


def _tree_ap(starter: Path, prepared: Prepared) -> float:
    trees, tiles = prepared.boxes_of("train"), prepared.tiles_of("train").drop_duplicates("tile_id")
    tiles = tiles[tiles["tile_id"].isin(trees["tile_id"])].sample(frac=1, random_state=0)[:_TILES_TRIED]
    finds = predict_tiles(TorchPredictor.load(starter, "cpu"), prepared, tiles).assign(stage="")
    trees = trees[trees["tile_id"].isin(tiles["tile_id"])].assign(stage="")
    return float(np.nan_to_num(scores(trees, finds, [""], 1)["tree_ap"].iloc[0]))
