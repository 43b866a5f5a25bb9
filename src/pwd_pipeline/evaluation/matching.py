"""Which find is which labelled tree, by COCO's rule: the best find first, each taking its closest free tree.

Both tables have `tile_id`, `stage` and the four box columns. Finds have `score`; trees may have `point`.
"""

from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY, centres, iou, sizes
from pwd_pipeline.matching import Pairs, in_order

IOU_LEVELS = np.linspace(0.5, 0.95, 10)
# Finds compared with a tile's trees at once, which bounds memory on a whole mosaic.
_CHUNK = 1024
# The column `SHARE + stage` has that stage's share of each find's score.
SHARE = "share "
_LEAST_STAGE_SCORE = 0.001


def ranked(finds: pd.DataFrame) -> pd.DataFrame:
    """Best first. Ties fall by tile and then as given, as in pycocotools."""
    by_tile = finds.sort_values("tile_id", kind="stable")
    return by_tile.sort_values("score", ascending=False, kind="stable", ignore_index=True)


def for_each_stage(finds: pd.DataFrame, stages: Iterable[str]) -> pd.DataFrame:
    """The `ranked` rows that mAP counts: every find once for each stage, with that stage's part of its score.

    That is how COCO's detectors and the papers' are scored. Finds with no shares stay as they are.
    """
    known = [stage for stage in stages if SHARE + stage in finds]
    if not known:
        return ranked(finds)
    rows = pd.concat(
        finds.assign(stage=stage, score=finds["score"] * finds[SHARE + stage]) for stage in known
    )
    return ranked(rows[rows["score"] >= _LEAST_STAGE_SCORE])


def match(trees: pd.DataFrame, finds: pd.DataFrame, by_stage: bool = True) -> np.ndarray:
    """For `ranked` finds: (finds, IOU_LEVELS), the row number of the tree that each hit, or -1."""
    pairs = np.concatenate([np.zeros((0, 3)), *_close_pairs(trees, finds, by_stage)])
    pairs = pairs[np.lexsort((-pairs[:, 1], -pairs[:, 2], pairs[:, 0]))]
    candidates = Pairs(pairs[:, 0].astype(int), pairs[:, 1].astype(int), -pairs[:, 2])
    return np.column_stack(
        [in_order(candidates.where(pairs[:, 2] >= level)).of_first(len(finds)) for level in IOU_LEVELS]
    )


def _close_pairs(trees: pd.DataFrame, finds: pd.DataFrame, by_stage: bool) -> Iterator[np.ndarray]:
    """Rows of find, tree and closeness, for the pairs that can match at all."""
    keys = ["tile_id", "stage"] if by_stage else ["tile_id"]
    tree_xyxy, find_xyxy = trees[XYXY].to_numpy(float), finds[XYXY].to_numpy(float)
    points = trees["point"].to_numpy(bool) if "point" in trees else np.zeros(len(trees), bool)
    groups = finds.groupby(keys, observed=True).indices
    for key, tree_rows in trees.groupby(keys, observed=True).indices.items():
        group = groups.get(key, ())
        for start in range(0, len(group), _CHUNK):
            rows = group[start : start + _CHUNK]
            closeness = _closeness(find_xyxy[rows, None], tree_xyxy[tree_rows], points[tree_rows])
            find, tree = np.nonzero(closeness >= IOU_LEVELS[0])
            yield np.column_stack([rows[find], tree_rows[tree], closeness[find, tree]])


def _closeness(finds: np.ndarray, trees: np.ndarray, points: np.ndarray) -> np.ndarray:
    """IoU. A point's box is a guess, so there a find centred within the crown's radius passes every level."""
    closeness = iou(finds, trees)
    radii = np.linalg.norm(centres(finds) - centres(trees[points]), axis=-1) / (
        sizes(trees[points]).max(-1) / 2
    )
    closeness[:, points] = np.where(radii <= 1, 1 - radii / 100, 0)
    return closeness
