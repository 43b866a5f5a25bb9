import numpy as np
import pytest

from pwd_pipeline.matching import Pairs, nearest_first, pairs_within


@pytest.mark.parametrize("seed", range(5))
def test_the_grid_finds_the_pairs_that_a_full_search_does(seed):
    random = np.random.default_rng(seed)
    first, second, reach = (
        random.normal(0, 20, (300, 2)),
        random.normal(5, 20, (200, 2)),
        random.uniform(0.1, 9),
    )
    pairs = pairs_within(first, second, reach)
    expected = np.argwhere(np.linalg.norm(first[:, None] - second, axis=2) <= reach)
    assert sorted(zip(pairs.first, pairs.second, strict=True)) == list(map(tuple, expected))


def test_a_priority_comes_before_the_distance():
    pairs = Pairs(np.array([0, 1, 1]), np.array([0, 0, 1]), np.array([2.0, 1.0, 3.0]))
    assert nearest_first(pairs).of_first(2).tolist() == [-1, 0]
    assert nearest_first(pairs, np.array([0, 1, 1])).of_first(2).tolist() == [0, 1]
