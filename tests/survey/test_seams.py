from itertools import product

import numpy as np
import pytest
import shapely

from pwd_pipeline.boxes import Finds, sizes
from pwd_pipeline.survey import seams
from pwd_pipeline.survey.plan import Grid
from pwd_pipeline.survey.seams import OUTWARDS, join_mosaics, join_windows

GRID = Grid(window_px=256, overlap_px=32, shrink=1, fixed=True)


def seen_through_windows(crowns, side, jitter=0.0, seed=0):
    """What a detector would report: in each window, the visible part of every crown."""
    random = np.random.default_rng(seed)
    boxes, frames = [], []
    tree = shapely.STRtree(shapely.box(*crowns.T))
    for (left, right), (top, bottom) in product(GRID.spans(side), repeat=2):
        window = np.array([left, top, right, bottom], float)
        inside = crowns[tree.query(shapely.box(*window))]
        inside = np.clip(
            inside + random.uniform(-jitter, jitter, inside.shape), [left, top] * 2, [right, bottom] * 2
        )
        boxes.append(inside[sizes(inside).min(axis=1) >= 2])
        frame = np.where(window * OUTWARDS >= [0, 0, side, side], np.inf * OUTWARDS, window)
        frames.append(np.tile(frame, (len(boxes[-1]), 1)))
    xyxy = np.concatenate(boxes)
    finds = Finds(xyxy, random.uniform(0.3, 0.9, len(xyxy)), np.zeros(len(xyxy), int))
    return join_windows(finds, np.concatenate(frames), GRID.overlap_px, 0.4).xyxy


def scattered(count, spacing, seed):
    random = np.random.default_rng(seed)
    corners = np.array(list(product(range(count), repeat=2))) * spacing + random.uniform(2, 10, (count**2, 2))
    return np.hstack([corners, corners + random.uniform(16, spacing - 12, corners.shape)])


def assert_same(found, crowns, atol):
    assert len(found) == len(crowns)
    assert np.abs(found[:, None] - crowns).max(axis=2).min(axis=0).max() <= atol


@pytest.mark.parametrize(("spacing", "seed"), list(product([45, 110, 330], range(3))))
def test_crowns_of_any_size_come_out_once_and_whole(spacing, seed):
    crowns = scattered(1000 // spacing, spacing, seed)
    assert_same(seen_through_windows(crowns, 1000, jitter=1.5, seed=seed), crowns, atol=4)


@pytest.mark.parametrize("shift", range(0, 140, 10))
def test_a_small_crown_in_a_large_ones_box_is_a_second_tree(shift):
    crowns = np.array([[130, 130, 230, 230], [205, 200, 228, 224]], float) + shift
    assert_same(seen_through_windows(crowns, 480), crowns, atol=0)


def test_ten_times_the_boxes_take_ten_times_the_comparisons_and_none_is_dropped(monkeypatch):
    compared, iou = [], seams.iou
    monkeypatch.setattr(seams, "iou", lambda a, b: compared.append(len(a)) or iou(a, b))
    for count in (100, 317):
        assert len(seen_through_windows(scattered(count, 40, 0), count * 40)) == count**2
    assert compared[1] / compared[0] < 12


def test_two_mosaics_a_metre_apart_match_one_to_one():
    first = np.array([[10, 10, 14, 14], [14.5, 10, 18.5, 14], [30, 30, 34, 34]])
    xyxy = np.vstack([first, first[:2] + 1])
    grounds = [shapely.box(0, 0, 50, 50)] * 2
    rows, whole = join_mosaics(xyxy, np.array([0.9, 0.5, 0.5, 0.6, 0.7]), np.array([0, 0, 0, 1, 1]), grounds)
    assert rows.tolist() == [0, 2, 4]
    np.testing.assert_allclose(whole, xyxy[rows])
