"""How much of a difference in mAP50 is noise.

Trees on the same ground are alike, so the bootstrap draws whole mosaics or blocks, the same for both sides.
With several seeds, Student's t adds the chance of training itself.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pwd_pipeline.evaluation.matching import for_each_stage, match
from pwd_pipeline.evaluation.metrics import precision_curve

# With fewer, the bootstrap's interval is far too narrow.
LEAST_GROUNDS = 5
# A model that scores less has learned nothing.
LEAST_MAP50 = 0.01


def draw_grounds(grounds: Sequence[str], resamples: int) -> pd.DataFrame:
    """How often each ground is drawn: a row a draw, a column a ground. Row 0 is the data as it is."""
    count = len(grounds)
    drawn = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), resamples)
    return pd.DataFrame(np.vstack([np.ones(count), drawn]), columns=grounds)


def resampled_map50(trees: pd.DataFrame, finds: pd.DataFrame, draws: pd.DataFrame) -> np.ndarray:
    """mAP50 in each draw, as if each ground were there that many times. NaN with no tree."""
    finds = for_each_stage(finds, trees["stage"].unique())
    hit = match(trees, finds)[:, 0] >= 0
    by_stage = {}
    for stage, own in trees.groupby("stage", observed=True):
        rows = (finds["stage"] == stage).to_numpy()
        totals = (
            draws.to_numpy() @ own["ground"].value_counts().reindex(draws.columns, fill_value=0).to_numpy()
        )
        ground = draws.columns.get_indexer(finds.loc[rows, "ground"])
        by_stage[stage] = [
            precision_curve(hit[rows], total, weights[ground]).mean() if total else np.nan
            for weights, total in zip(draws.to_numpy(), totals, strict=True)
        ]
    return pd.DataFrame(by_stage, index=draws.index).mean(axis=1).to_numpy()


@dataclass(frozen=True)
class Difference:
    """In mAP50, with its 95% interval."""

    difference: float
    low: float
    high: float
    verdict: str


def difference(ours: Sequence[np.ndarray], theirs: Sequence[np.ndarray], grounds: int) -> Difference:
    """The mean of the variants `ours` less that of `theirs`. A variant is its (seeds, draws) of mAP50."""
    signed = [each / len(ours) for each in ours] + [-each / len(theirs) for each in theirs]
    gaps = np.sum([each.mean(axis=0) for each in signed], axis=0)
    if max(each[:, 0].mean() for each in (*ours, *theirs)) < LEAST_MAP50:
        return Difference(gaps[0], np.nan, np.nan, "neither learned")
    if grounds < LEAST_GROUNDS:
        return Difference(gaps[0], np.nan, np.nan, "too little test ground to tell")
    seeded = [each[:, 0] for each in signed if len(each) > 1]
    if seeded:
        error = np.sqrt(sum(each.var(ddof=1) / len(each) for each in seeded))
        freedom = sum(len(each) - 1 for each in seeded)
        gaps[1:] += error * np.random.default_rng(1).standard_t(freedom, len(gaps) - 1)
    low, high = np.nanquantile(gaps[1:], [0.025, 0.975])
    if low <= 0 <= high:
        return Difference(gaps[0], low, high, "within noise")
    return Difference(
        gaps[0], low, high, ("better" if low > 0 else "worse") + ("" if seeded else ", on one seed")
    )
