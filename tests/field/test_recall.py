import numpy as np
import pytest

from pwd_pipeline.field.recall import estimate


def test_lone_trees_get_the_exact_binomial_interval():
    found = estimate(np.ones(100, int), (np.arange(100) < 10).astype(int), share=1e-4, target=0.9)
    assert found.recall == pytest.approx((0.9, 0.824, 0.951), abs=0.002)
    assert np.divide(found.missed, 1e4) == pytest.approx([10, 4.8, 18.4], abs=0.1)


def test_all_the_ground_leaves_no_doubt_and_few_plots_give_no_estimate():
    found = estimate(np.array([5, 0, 15]), np.array([1, 0, 3]), share=1, target=0.9)
    assert (*found.recall, *found.missed, found.more_plots) == pytest.approx(
        (0.8,) * 3 + (4,) * 3 + (0,), abs=0.01
    )
    assert estimate(np.array([5, 0, 15]), np.array([1, 0, 3]), share=0.1, target=0.9) is None
    assert estimate(np.zeros(20, int), np.zeros(20, int), share=0.1, target=0.9) is None


def test_the_plots_asked_for_settle_it_and_no_miss_is_no_proof():
    first = estimate(np.ones(12, int), np.zeros(12, int), share=12 / 5000, target=0.9)
    assert first.recall[1] < 0.9
    assert first.missed[2] > 1000
    for count, settled in ((11 + first.more_plots, False), (12 + first.more_plots, True)):
        assert (
            estimate(np.ones(count, int), np.zeros(count, int), count / 5000, 0.9).more_plots == 0
        ) == settled


@pytest.mark.parametrize(("clump", "together", "plots"), [(1, 0, 40), (8, 0.5, 40), (8, 1, 80)])
def test_the_intervals_hold_the_truth_nine_times_in_ten(clump, together, plots):
    """`together` is the share of the clumps that are found or missed whole."""
    rng, held = np.random.default_rng(0), []
    for _ in range(300):
        squares, sizes = rng.integers(400, size=600 // clump), 1 + rng.poisson(clump - 1, 600 // clump)
        whole = sizes * (rng.random(len(sizes)) < 0.15)
        lost = np.where(rng.random(len(sizes)) < together, whole, rng.binomial(sizes, 0.15))
        trees, missed = (np.bincount(squares, each, 400) for each in (sizes, lost))
        if found := estimate(trees[:plots], missed[:plots], plots / 400, 0.9):
            truths = 1 - lost.sum() / sizes.sum(), lost.sum()
            held.append(
                [
                    low <= truth <= high
                    for truth, (_, low, high) in zip(truths, (found.recall, found.missed), strict=True)
                ]
            )
    assert (np.mean(held, axis=0) >= 0.9).all()
