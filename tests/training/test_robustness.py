"""The parts of the fast recipe that prepare a model for other light, clumps, edges and look-alikes."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from pwd_pipeline.boxes import Finds, centres
from pwd_pipeline.detectors.light import evened
from pwd_pipeline.training.clumps import paste
from pwd_pipeline.training.colour import recolour
from pwd_pipeline.training.crops import RandomCrops
from pwd_pipeline.training.mining import false_alarms
from pwd_pipeline.training.nodata import cut_by_nodata
from pwd_pipeline.transforms import UNCHANGED

NO_JITTER = dict.fromkeys(
    ["brightness", "contrast", "saturation", "white_balance", "cast"], 1
) | dict.fromkeys(["hue_degrees", "noise", "cloud_share", "nodata_share", "small_share", "clump_share"], 0)


def crops_of(discs, small_plan, **changes):
    plan = small_plan(**NO_JITTER | {"side_px": 96, "collage": 1, "tree_share": 1} | changes)
    return RandomCrops(discs, plan, plan.recipe.crops, 1)


def test_a_crop_has_the_colours_that_a_survey_gives_its_tile(discs, small_plan):
    crops = crops_of(discs, small_plan)
    batch = crops(0)
    images = recolour(torch.from_numpy(batch.pieces), torch.from_numpy(batch.colours), torch.zeros(96**2, 1))
    grounds = np.array([evened(torch.from_numpy(crops.pixels(file))[None])[0, 0, 0] for file in crops.files])
    for image in images:
        assert np.abs(grounds - image.flatten(1).median(dim=1).values.numpy()).max(axis=1).min() < 0.01


def test_each_crown_of_a_clump_has_a_target_on_its_own_colour(discs, small_plan):
    batch = crops_of(discs, small_plan, clump_share=1, batch=8)(0)
    assert (batch.crowns[..., 4] >= 0).sum(axis=1).min() >= 3
    for piece, crowns in zip(batch.pieces[:, 0, 0], batch.crowns, strict=True):
        crowns = crowns[crowns[:, 4] >= 0]
        x, y = centres(crowns[:, :4]).astype(int).T
        assert (piece[y, x, 2 * crowns[:, 4].astype(int)] > 0.7 * 180).all()  # the darkest row has 0.7


def test_the_augmented_rows_are_what_trains(discs, small_plan):
    def first_batch(**row):
        rows = replace(discs, tiles=discs.tiles.assign(**UNCHANGED | row))
        return crops_of(rows, small_plan, even_light=False, turn_share=0)(0)

    plain, dark, mirrored = first_batch(), first_batch(brightness=0.5), first_batch(flip_x=True)
    assert np.abs(dark.pieces - plain.pieces / 2).max() <= 0.5
    for one, other in zip(plain.pieces[:, 0, 0], mirrored.pieces[:, 0, 0], strict=True):
        mirrors = [np.abs(np.flip(one, axis).astype(int) - other).mean() for axis in (0, 1)]
        assert min(mirrors) < 0.1 < np.abs(one.astype(int) - other).mean()


@pytest.mark.parametrize(("left", "top", "covered"), [(1, 1, 16), (-2, 6, 4), (-9, 0, 0), (0, 8, 0)])
def test_a_patch_may_hang_over_any_edge(left, top, covered):
    image = np.zeros((8, 8, 3), np.uint8)
    paste(image, np.full((4, 4, 3), 200, np.uint8), np.full((4, 4), 0.5, np.float32), left, top)
    assert (image[..., 0] == 100).sum() == np.count_nonzero(image[..., 0]) == covered


@pytest.mark.parametrize("seed", range(8))
def test_a_crown_at_the_edge_of_nodata_keeps_the_box_of_its_flown_part(seed):
    rows, columns = np.indices((96, 96)) + 0.5
    image = np.repeat(np.where(np.hypot(rows - 50, columns - 40) < 20, 200, 50)[..., None], 3, axis=2)
    crowns = cut_by_nodata(np.random.default_rng(seed), image, np.array([[20, 30, 60, 70, 1.0]]))
    ys, xs = np.nonzero(image[..., 0] == 200)
    assert len(xs) < 0.97 * np.pi * 20**2
    assert crowns[0] == pytest.approx([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1, 1], abs=5)


class CornerAndCrowns:
    """Finds each disc, and the first corner of each tile."""

    card = SimpleNamespace(stages=["late", "dead"])

    def __call__(self, images, _min_score):
        return [self.finds(*np.nonzero(image.max(axis=2) > 200)) for image in images]

    def finds(self, ys, xs):
        boxes = [[0, 0, 4, 4]] + ([[xs.min(), ys.min(), xs.max(), ys.max()]] if len(xs) else [])
        return Finds(
            np.array(boxes, np.float32), np.array([0.25, 0.9][: len(boxes)]), np.zeros(len(boxes), int)
        )


def test_each_epoch_mines_other_tiles_and_never_a_labelled_tree(discs):
    alarms = np.vstack([false_alarms(CornerAndCrowns(), discs, 9, epoch) for epoch in (1, 2)])
    assert sorted(alarms[:, 0]) == list(range(18))
    assert (alarms[:, 1:] == [2, 2, 0.25]).all()


def test_false_alarms_are_drawn_by_their_scores(discs, small_plan):
    sampler = crops_of(discs, small_plan, mined_share=0.4).sampler
    sampler.false_alarms = np.array([[5, 1, 2, 0.6], [11, 3, 4, 0.2]])
    tiles, points = sampler.draw(np.random.default_rng(0), np.arange(18), 3000)
    assert [(tiles == 5).mean(), (tiles == 11).mean()] == pytest.approx([0.3, 0.1], abs=0.03)
    assert (points[tiles == 5] == [1, 2]).all()
