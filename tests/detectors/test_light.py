import cv2
import numpy as np
import pytest
import torch

from pwd_pipeline.detectors.light import CONTRAST, KEPT_COLOUR, MEAN, evened

TEXTURE = cv2.resize(np.random.default_rng(0).uniform(-60, 60, (32, 32)), (128, 128))
FOREST = TEXTURE[..., None] + [90, 120, 80]


def even(rgb):
    return evened(torch.from_numpy(rgb.round().astype(np.uint8))[None])[0].numpy()


@pytest.mark.parametrize(("gain", "offset"), [(0.4, 0), (0.5, 110)])
def test_low_light_and_haze_are_undone(gain, offset):
    assert np.abs(even(FOREST * gain + offset) - even(FOREST)).mean() < 0.1 * CONTRAST


def test_only_a_small_share_of_a_cast_is_left():
    change = (even(FOREST * [1, 1.15, 1]) - even(FOREST)).mean(axis=(0, 1))
    gain = even(FOREST)[..., 1].std() / TEXTURE.std()
    assert 0 < change[1] - change[0] < 1.1 * KEPT_COLOUR * gain * 0.15 * 120


def test_nodata_does_not_change_the_ground_beside_it():
    padded = np.pad(FOREST, [(0, 32), (0, 64), (0, 0)])
    assert np.abs(even(padded)[:128, :128] - even(FOREST)).max() < 0.01


def test_ground_with_no_contrast_stays_flat_and_finite():
    assert even(np.full((32, 64, 3), 200.0)) == pytest.approx(MEAN, abs=0.1)
    assert np.isfinite(even(np.zeros((32, 32, 3)))).all()
