import numpy as np
import pytest

from pwd_pipeline.field.gcj02 import from_gcj02, may_be_in_china, to_gcj02
from pwd_pipeline.field.walking import walking_order


def length(xy):
    return np.linalg.norm(np.diff(xy, axis=0), axis=1).sum()


def test_trees_along_a_bend_are_walked_from_one_end_to_the_other():
    angles = np.random.default_rng(0).permutation(np.linspace(0, 4, 40))
    order = walking_order(100 * np.column_stack([np.cos(angles), np.sin(angles)]), np.zeros(40, int))
    assert abs(np.sign(np.diff(angles[order])).sum()) == 39


def test_a_random_forest_is_walked_within_a_fifth_of_the_shortest_way():
    """The shortest tour of n random points in an area A is about 0.7124 * sqrt(n * A)."""
    xy = np.random.default_rng(0).random((3000, 2)) * 2000
    assert length(xy[walking_order(xy, np.zeros(3000, int))]) < 1.2 * 0.7124 * 3000**0.5 * 2000


@pytest.mark.parametrize("count", [0, 1, 2, 3, 200])
def test_each_tree_comes_once_and_each_group_whole(count):
    rng = np.random.default_rng(count)
    xy, groups = rng.integers(5, size=(count, 2)).astype(float), rng.integers(7, size=count)
    order = walking_order(xy, groups)
    assert sorted(order) == list(range(count))
    assert groups[order].tolist() == sorted(groups)


def test_gcj02_agrees_with_published_values_and_comes_back():
    wgs84 = np.array([[116.404, 39.915], [113.647881, 34.829793]])
    assert to_gcj02(wgs84) == pytest.approx(
        np.array([[116.4102445, 39.9164043], [113.6539637, 34.828728]]), abs=1e-7
    )
    assert from_gcj02(to_gcj02(wgs84)) == pytest.approx(wgs84, abs=1e-8)
    assert may_be_in_china(np.array([wgs84[0], [129.0, 35.2], [-8.0, 40.0]])).tolist() == [True, False, False]
