import numpy as np
import pytest

from pwd_pipeline.boxes import Finds, iou, one_per_crown, unnested, voted


def finds(*rows):
    rows = np.array(rows, np.float32).reshape(-1, 6)
    return Finds(rows[:, :4], rows[:, 4], rows[:, 5].astype(int))


def test_iou_of_every_pair():
    boxes = np.array([[0, 0, 10, 10], [5, 0, 15, 10], [20, 20, 30, 30]])
    assert iou(boxes[:, None], boxes) == pytest.approx(np.array([[1, 1 / 3, 0], [1 / 3, 1, 0], [0, 0, 1]]))


def test_one_tree_keeps_one_stage_and_a_small_crown_inside_a_large_one_stays():
    kept = one_per_crown(finds([0, 0, 80, 80, 0.6, 0], [2, 2, 80, 80, 0.9, 1], [10, 10, 35, 35, 0.5, 0]), 0.4)
    assert kept.stage.tolist() == [1, 0]
    assert kept.xyxy[1].tolist() == [10, 10, 35, 35]
    assert len(one_per_crown(finds(), 0.4)) == 0


def test_a_find_on_a_part_of_a_crown_is_dropped_and_a_neighbour_stays():
    crown, part, neighbour = [0, 0, 40, 40, 0.9, 0], [5, 5, 25, 25, 0.8, 1], [30, 0, 70, 40, 0.7, 0]
    far = [[100 * n, 100, 100 * n + 9, 109, 0.85, 0] for n in range(300)]
    found = finds(crown, *far, part, neighbour)
    assert unnested(found, 0.7).score[-2:].tolist() == pytest.approx([0.85, 0.7])
    assert (len(unnested(found, 0.7)), len(unnested(found, 1)), len(unnested(finds(), 0.7))) == (302, 303, 0)


def test_only_boxes_that_nearly_agree_vote():
    voters = finds([0, 0, 40, 40, 0.75, 0], [4, 0, 44, 40, 0.25, 0], [20, 0, 60, 40, 0.5, 0])
    assert voted(voters[np.array([0])], voters).xyxy.tolist() == [[1, 0, 41, 40]]
