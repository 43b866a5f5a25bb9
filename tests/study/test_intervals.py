import numpy as np
import pandas as pd
import pytest

from pwd_pipeline.evaluation.metrics import scores
from pwd_pipeline.study.intervals import difference, draw_grounds, resampled_map50

GROUNDS = [f"g{number}" for number in range(12)]
DRAWS = draw_grounds(GROUNDS, 200)
TREES = pd.DataFrame(
    [(ground, ground, "ab"[n % 2], 50.0 * n, 0, 50.0 * n + 40, 40) for ground in GROUNDS for n in range(10)],
    columns=["tile_id", "ground", "stage", "xmin", "ymin", "xmax", "ymax"],
)


def finds(recall, seed):
    """That share of the trees, and false alarms far below them."""
    random = np.random.default_rng(seed)
    found = pd.concat([TREES[random.random(len(TREES)) < recall], TREES[::4].assign(ymin=500, ymax=540)])
    return found.assign(score=random.random(len(found)))


def drawn(recall, *seeds):
    return np.array([resampled_map50(TREES, finds(recall, seed), DRAWS) for seed in seeds])


@pytest.mark.parametrize("row", [0, 1, 2])
def test_a_draw_scores_as_the_evaluator_does_on_copies_of_the_ground(row):
    def copied(table):
        weights = table["ground"].map(DRAWS.iloc[row])
        return pd.concat(table[weights > n].assign(tile_id=table["tile_id"] + f"-{n}") for n in range(12))

    found = finds(0.7, 0).reset_index(drop=True)
    expected = scores(copied(TREES), copied(found), ["a", "b"], 0)["map50"][0]
    assert resampled_map50(TREES, found, DRAWS)[row] == pytest.approx(expected)


def test_a_real_gap_is_told_from_noise():
    weak = drawn(0.5, 0, 1, 2)
    gap = difference([drawn(0.95, 3, 4, 5)], [weak], 12)
    assert gap.verdict == "better"
    assert 0 < gap.low < gap.difference < gap.high
    assert difference([drawn(0.5, 3, 4, 5)], [weak], 12).verdict == "within noise"
    assert difference([weak[:1]], [drawn(0.95, 3)], 12).verdict == "worse, on one seed"


def test_seeds_that_disagree_widen_the_interval():
    def level(*map50):
        return [np.repeat(np.array(map50)[:, None], 2000, axis=1)]

    assert difference(level(0.59, 0.6, 0.61), level(0.5, 0.5, 0.5), 12).verdict == "better"
    assert difference(level(0.4, 0.6, 0.8), level(0.5, 0.5, 0.5), 12).verdict == "within noise"


def test_a_few_grounds_give_no_interval():
    gap = difference([drawn(0.95, 0)], [drawn(0.5, 1)], 3)
    assert np.isnan(gap.low)
    assert "too little" in gap.verdict
