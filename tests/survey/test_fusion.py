import numpy as np
import pytest
import shapely

from pwd_pipeline.photos.fusion import Views, fuse


@pytest.mark.parametrize(
    ("scores", "photos", "expected"),
    [
        ([0.8], 1, 0.8),
        ([0.2, 0.9, 0.5], 3, 0.7),
        ([0.6, 0.6, 0.6, 0.6], 6, 0.6),
        ([0.8], 6, 0.2),
    ],
)
def test_a_score_is_the_mean_of_the_best_two_thirds_of_the_photos(scores, photos, expected):
    count = len(scores)
    here = np.zeros((count, 2))
    views = Views(np.arange(count), here, here, np.full(count, 4.0), np.array(scores), np.zeros(count, int))
    elsewhere = shapely.box(100, 100, 200, 200)
    trees = fuse(views, np.array([shapely.box(-50, -50, 50, 50)] * photos + [elsewhere] * 3))
    assert trees.score == pytest.approx([expected])
    assert trees.best_score == pytest.approx([max(scores)])
