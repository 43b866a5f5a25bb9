from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch

from pwd_pipeline.training.batches import WholeTiles
from pwd_pipeline.training.colour import recolour
from pwd_pipeline.training.crops import RandomCrops
from pwd_pipeline.training.sampler import CropSampler


def images_of(batch):
    grain = torch.zeros(batch.pieces.shape[3] * batch.pieces.shape[4], 1)
    return recolour(torch.from_numpy(batch.pieces), torch.from_numpy(batch.colours), grain).numpy()


def random_crops(prepared, plan, shrink=1):
    return RandomCrops(prepared, plan, plan.recipe.crops, shrink)


def box_errors(batch):
    """For each target, how far its box is from the extent of its stage's colour in that piece."""
    height, width = batch.pieces.shape[3:5]
    for image, crowns in zip(images_of(batch), batch.crowns, strict=True):
        for *box, stage in crowns[crowns[:, 4] >= 0]:
            top, left = int(box[1] // height * height), int(box[0] // width * width)
            piece = image[:, top : top + height, left : left + width]
            ys, xs = np.nonzero(piece[2 * int(stage)] > piece[1] + 40)
            yield np.array([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]) + [left, top] * 2 - box


@pytest.mark.parametrize("shrink", [1, 2])
def test_boxes_stay_on_their_crowns_through_every_warp(discs, small_plan, shrink):
    plain = {"even_light": False, "clump_share": 0, "nodata_share": 0, "small_share": 0}
    crops = random_crops(discs, small_plan(side_px=64, least_visible=0.99, **plain), shrink)
    errors = np.array([error for step in range(25) for error in box_errors(crops(step))])
    assert len(errors) > 50
    assert np.abs(errors).max() < 1.8
    assert np.abs((errors[:, :2] + errors[:, 2:]).mean(axis=0) / 2).max() < 0.15


def test_whole_tiles_come_once_an_epoch_with_the_transforms_of_their_rows(discs, small_plan):
    tiles = WholeTiles(discs, small_plan("slmw", "paper"), 1)
    batches = [tiles(step) for step in range(tiles.steps_per_epoch)]
    grounds = [int(image[1, 0, 0]) for batch in batches for image in images_of(batch)]
    errors = np.array([error for batch in batches for error in box_errors(batch)])
    assert pd.Series(grounds).value_counts().to_dict() == {90: 36, 63: 18, 108: 18}
    assert errors.shape == (60, 4)
    assert not errors.any()


def test_a_batch_depends_on_seed_step_and_process_but_not_on_workers(discs, small_plan):
    crops = random_crops(discs, small_plan())
    stream = crops.stream(3, rank=0, workers=2)
    assert all(np.array_equal(next(stream).pieces, crops(step).pieces) for step in range(3, 9))
    others = (
        crops(1),
        random_crops(discs, small_plan(seed=1))(0),
        crops(0, rank=1),
    )
    assert not any(np.array_equal(other.pieces, crops(0).pieces) for other in others)


@pytest.mark.parametrize(("balance", "share"), [(0, 0.2), (1, 0.5)])
def test_a_rare_stage_is_drawn_more_often_than_it_occurs(discs, small_plan, balance, share):
    crops = random_crops(discs, small_plan(stage_balance=balance, tree_share=1))
    tiles, _ = crops.sampler.draw(np.random.default_rng(0), np.arange(18), 2000)
    assert (tiles % 6 == 0).mean() == pytest.approx(share, abs=0.04)


def test_a_rejected_find_is_drawn_as_often_as_a_tree(small_plan):
    tiles = pd.DataFrame({"width": [640, 256], "height": [640, 256], "origin": ["labels", "verdict"]})
    points = CropSampler(
        tiles, [np.array([[0, 0, 40, 40, 0.0]]), np.zeros((0, 5))], small_plan(tree_share=1).recipe.crops
    )
    drawn, points = points.draw(np.random.default_rng(0), np.arange(2), 1000)
    assert drawn.mean() == pytest.approx(0.5, abs=0.05)
    assert (points[drawn == 1] == 128).all()


def test_a_set_larger_than_the_cache_is_all_seen_in_bounded_memory_with_few_decodes(discs, small_plan):
    copies = [f"-{number}" for number in range(10)]
    tiles = pd.concat(
        discs.tiles.assign(tile_id=discs.tiles["tile_id"] + copy, file="./" * n + discs.tiles["file"])
        for n, copy in enumerate(copies)
    )
    boxes = pd.concat(discs.boxes.assign(tile_id=discs.boxes["tile_id"] + copy) for copy in copies)
    crops = random_crops(replace(discs, tiles=tiles, boxes=boxes), small_plan(cache_mb=1))
    for step in range(180):
        crops(step)
    cache = crops.pixels.cache_info()
    assert cache.currsize * 128 * 96 * 3 <= 10**6
    assert 170 < cache.misses < 250


def test_cloud_covers_only_crops_with_no_tree(discs, small_plan):
    batch = random_crops(discs, small_plan(cloud_share=1, collage=1, batch=40, even_light=False))(0)
    pale = images_of(batch).min(axis=(1, 2, 3)) > 50
    assert 5 < pale.sum() < 35
    assert pale.tolist() == (batch.crowns[:, 0, 4] < 0).tolist()
