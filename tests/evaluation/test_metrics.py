import numpy as np
import pandas as pd
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.evaluation.metrics import (
    ALL,
    ANY_STAGE,
    confusion,
    curves,
    outcomes,
    scores,
    tree_counts,
    working_threshold,
)

STAGES = ["early", "late", "dead"]


def table(*rows):
    """Rows of stage, left edge and score: boxes of 10 px along one line."""
    frame = pd.DataFrame(rows, columns=["stage", "xmin", "score"]).astype({"xmin": float, "score": float})
    return frame.assign(tile_id="a", ymin=0.0, xmax=frame["xmin"] + 10, ymax=10.0)


TREES = table(("early", 0, 1), ("early", 20, 1), ("late", 40, 1), ("late", 60, 1))
FINDS = table(("early", 0, 0.9), ("late", 20, 0.8), ("late", 90, 0.6), ("late", 41, 0.4), ("early", 120, 0.2))


def coco(frame):
    annotations = [
        {
            "id": number,
            "image_id": int(row.tile_id),
            "category_id": STAGES.index(row.stage),
            "bbox": [row.xmin, row.ymin, row.xmax - row.xmin, row.ymax - row.ymin],
            "area": 1,
            "iscrowd": 0,
            "score": row.score,
        }
        for number, row in enumerate(frame.itertuples(), 1)
    ]
    dataset = COCO()
    ids = [{"id": number} for number in range(9)]
    dataset.dataset = {"images": ids, "categories": ids[:3], "annotations": annotations}
    dataset.createIndex()
    return dataset


@pytest.mark.parametrize("seed", range(3))
def test_average_precision_equals_pycocotools_with_ties_empty_tiles_and_150_trees_in_one(seed):
    rng = np.random.default_rng(seed)
    tiles = np.concatenate([np.zeros(150, int), rng.integers(1, 6, 60)])
    corners = rng.integers(0, 200, (210, 2))
    trees = pd.DataFrame(
        np.hstack([corners, corners + rng.integers(15, 40, (210, 2))]), columns=XYXY, dtype=float
    )
    trees = trees.assign(tile_id=tiles.astype(str), stage=rng.choice(STAGES[:2], 210), score=1.0)
    finds = trees[trees["tile_id"] != "5"].sample(600, replace=True, random_state=seed).reset_index(drop=True)
    finds[XYXY] += rng.integers(-4, 5, (600, 4))
    finds["score"] = rng.integers(1, 12, 600) / 12
    finds.loc[:30, "tile_id"], finds.loc[20:60, "stage"] = "7", "dead"

    reference = COCOeval(coco(trees), coco(finds), "bbox")
    reference.params.maxDets = [1000]
    reference.evaluate()
    reference.accumulate()
    precision = reference.eval["precision"][:, :, :2, 0, 0]
    ours = scores(trees, finds, STAGES, 0.5).set_index("stage")
    assert ours.loc[ALL, "map50"] == pytest.approx(precision[0].mean(), abs=1e-6)
    assert ours.loc[ALL, "map50_95"] == pytest.approx(precision.mean(), abs=1e-6)
    assert ours.loc["late", "map50"] == pytest.approx(precision[0, :, 1].mean(), abs=1e-6)
    assert curves(trees, finds)["early"].to_numpy() == pytest.approx(precision[0, :, 0], abs=1e-6)


def test_precision_and_recall_at_the_threshold_and_a_stage_with_no_tree():
    result = scores(TREES, FINDS, STAGES, 0.5).set_index("stage")
    assert result.loc[ALL, ["precision", "recall", "f1"]].tolist() == pytest.approx([1 / 3, 1 / 4, 2 / 7])
    assert result.loc[ANY_STAGE, ["precision", "recall"]].tolist() == pytest.approx([2 / 3, 2 / 4])
    assert result.loc["dead", ["recall", "map50"]].isna().all()


def test_tree_ap_asks_only_for_a_centre_near_the_tree_and_counts_each_tree_once():
    trees = table(("late", 0, 1), ("late", 50, 1))
    finds = table(("early", 4.9, 0.9), ("late", 1, 0.8), ("late", 55.1, 0.7), ("late", 45.1, 0.6))
    result = scores(trees, finds, STAGES, 0.5).set_index("stage")
    assert result.loc[ALL, "tree_ap"] == pytest.approx((51 * 1 + 50 * 2 / 4) / 101)
    assert result.loc["late", "tree_ap"] == pytest.approx((51 * 1 + 50 * 2 / 3) / 101)
    assert result.loc["late", "map50"] == pytest.approx(51 / 101)
    assert tree_counts(trees, finds, 0.65) == {"trees": 2, "found": 1, "false_alarms": 2}


def test_no_finds_score_zero():
    assert scores(TREES, table(), STAGES, 0.5).loc[0, ["precision", "recall", "map50"]].tolist() == [0, 0, 0]


def test_the_working_threshold_takes_a_false_alarm_to_save_a_miss():
    assert working_threshold(TREES, FINDS) == pytest.approx(0.3)


def test_points_are_matched_by_distance_whatever_the_size_of_the_find():
    trees = table(("late", 0, 1), ("late", 50, 1)).assign(point=True)
    finds = table(("late", -10, 0.9), ("late", 56, 0.8)).assign(xmax=[24.0, 66.0])
    assert outcomes(trees, finds, 0.5)["outcome"].tolist() == ["hit", "false alarm", "miss"]
    assert outcomes(trees.assign(point=False), finds, 0.5)["outcome"].tolist().count("hit") == 0


def test_confusion_counts_wrong_stages_misses_and_false_alarms():
    counts = confusion(TREES, FINDS, STAGES[:2], 0.5)
    assert counts.to_numpy().tolist() == [[1, 1, 0], [0, 0, 2], [0, 1, 0]]


def test_map_counts_each_find_for_every_stage_and_recall_only_for_its_own():
    boxes = pd.DataFrame([[0, 0, 9, 9], [20, 0, 29, 9]], columns=XYXY).assign(tile_id="a")
    trees = boxes.assign(stage=["common", "rare"])
    finds = boxes.assign(stage="common", score=0.9, **{"share common": [0.9, 0.6], "share rare": [0.1, 0.4]})
    rare = scores(trees, finds, ["common", "rare"], 0.5).set_index("stage").loc["rare"]
    assert (rare["map50"], rare["recall"]) == (1, 0)
