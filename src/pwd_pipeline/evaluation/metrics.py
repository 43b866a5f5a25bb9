"""COCO mAP, tree AP, and precision and recall at a threshold. The tables are those of `matching`."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from pwd_pipeline.evaluation.matching import SHARE, for_each_stage, match, ranked

ALL = "(all)"
ANY_STAGE = "(any stage)"
NOTHING = "(nothing)"
RECALLS = np.linspace(0, 1, 101)


def scores(trees: pd.DataFrame, finds: pd.DataFrame, stages: Sequence[str], threshold: float) -> pd.DataFrame:
    """Rows `ALL`, each stage and, among several stages, `ANY_STAGE`, where a wrong stage is still a hit.

    Columns: `stage`, `trees`, `finds`, `precision`, `recall` and `f1` at the threshold and IoU 0.5; `map50`
    and `map50_95`; `tree_ap`. All are shares of 1. Every find counts: there is no limit a tile. A stage with
    no tree is not scored (NaN), and is left out of the mean that is the mAP of `ALL`. The tree AP of `ALL`
    ignores the stage, as a felling crew does.
    """
    finds = ranked(finds)
    hits, listed = match(trees, finds) >= 0, finds["score"].to_numpy() >= threshold
    near, near_any_stage = tree_hits(trees, finds, by_stage=True), tree_hits(trees, finds)
    by_stage, spread = {}, for_each_stage(finds, stages)
    spread_hits = match(trees, spread) >= 0 if any(SHARE + each in finds for each in stages) else hits
    for stage in stages:
        rows = (finds["stage"] == stage).to_numpy()
        count = int((trees["stage"] == stage).sum())
        by_stage[stage] = _row(hits[rows], near[rows], listed[rows], count)
        by_stage[stage] |= _average_precisions(spread_hits[spread["stage"] == stage], count) if count else {}
    means = pd.DataFrame(by_stage.values())[["map50", "map50_95"]].mean().to_dict()
    table = {ALL: _row(hits, near_any_stage, listed, len(trees)) | means, **by_stage}
    if len(stages) > 1:
        table[ANY_STAGE] = _row(match(trees, finds, by_stage=False) >= 0, near_any_stage, listed, len(trees))
    return pd.DataFrame([{"stage": stage, **row} for stage, row in table.items()])


def tree_hits(trees: pd.DataFrame, finds: pd.DataFrame, by_stage: bool = False) -> np.ndarray:
    """Which `ranked` finds hit a tree, one to one: within half its box's longer side of its centre."""
    return match(trees.assign(point=True), finds, by_stage)[:, 0] >= 0


def tree_counts(trees: pd.DataFrame, finds: pd.DataFrame, threshold: float) -> dict[str, int]:
    """`trees`, how many are `found` at the threshold by the rule of `tree_hits`, and the `false_alarms`."""
    hits = tree_hits(trees, ranked(finds[finds["score"] >= threshold]))
    return {"trees": len(trees), "found": int(hits.sum()), "false_alarms": int((~hits).sum())}


def _row(hits: np.ndarray, near: np.ndarray, listed: np.ndarray, trees: int) -> dict[str, float]:
    found, finds = int(hits[listed, 0].sum()), int(listed.sum())
    row: dict[str, float] = {"trees": trees, "finds": finds}
    if not trees:
        return row | dict.fromkeys(["precision", "recall", "f1", "map50", "map50_95", "tree_ap"], np.nan)
    return row | {
        "precision": found / max(finds, 1),
        "recall": found / trees,
        "f1": 2 * found / (finds + trees),
        **_average_precisions(hits, trees),
        "tree_ap": float(precision_curve(near, trees).mean()),
    }


def _average_precisions(hits: np.ndarray, trees: int) -> dict[str, float]:
    levels = [precision_curve(column, trees).mean() for column in hits.T]
    return {"map50": float(levels[0]), "map50_95": float(np.mean(levels))}


def precision_curve(hits: np.ndarray, trees: float, weights: np.ndarray | None = None) -> np.ndarray:
    """At each of `RECALLS`, the best precision at that recall or above.

    `hits` is boolean, best first. `weights` says how many times each find counts.
    """
    weights = np.ones(len(hits)) if weights is None else weights
    found = np.cumsum(weights[hits])
    precision = found / np.maximum(np.cumsum(weights)[hits], 1)
    envelope = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
    return envelope[np.searchsorted(found / trees, RECALLS)]


def curves(trees: pd.DataFrame, finds: pd.DataFrame) -> pd.DataFrame:
    """Precision at IoU 0.5: a row for each of `RECALLS`, a column for each stage that has trees."""
    finds = for_each_stage(finds, trees["stage"].unique())
    hits = match(trees, finds)[:, 0] >= 0
    counts = trees["stage"].value_counts(sort=False)
    columns = {stage: precision_curve(hits[finds["stage"] == stage], n) for stage, n in counts.items() if n}
    return pd.DataFrame(columns, index=pd.Index(RECALLS, name="recall"))


def working_threshold(trees: pd.DataFrame, finds: pd.DataFrame) -> float:
    """The score at which F2 peaks, whatever the stage: a miss costs more than a false alarm.

    It lies halfway to the next weaker find, so that a back end's rounding does not lose the last hit.
    A model that hit nothing gets 0.5.
    """
    finds = ranked(finds)
    found = np.cumsum(match(trees, finds, by_stage=False)[:, 0] >= 0)
    if not found.any():
        return 0.5
    score = np.append(finds["score"], 0)
    f2 = 5 * found / (4 * len(trees) + np.arange(1, len(found) + 1))
    last = np.argmax(f2 * (score[:-1] > score[1:]))
    return float(score[last : last + 2].mean())


def outcomes(trees: pd.DataFrame, finds: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """A row for each `hit`, `false alarm` and `miss` (column `outcome`), matched whatever the stage.

    `stage` is the found stage and `true_stage` the labelled one, either `NOTHING` where there is none.
    """
    finds = ranked(finds[finds["score"] >= threshold])
    tree = match(trees, finds, by_stage=False)[:, 0]
    true_stage = np.append(trees["stage"].to_numpy(object), NOTHING)[tree]
    finds = finds.assign(true_stage=true_stage, outcome=np.where(tree >= 0, "hit", "false alarm"))
    missed = trees[~np.isin(np.arange(len(trees)), tree)]
    missed = missed.assign(true_stage=missed["stage"], stage=NOTHING, score=np.nan, outcome="miss")
    return pd.concat([finds, missed[finds.columns.intersection(missed.columns)]], ignore_index=True)


def confusion(
    trees: pd.DataFrame, finds: pd.DataFrame, stages: Sequence[str], threshold: float
) -> pd.DataFrame:
    """Counts, with the labelled stage down and the found stage across."""
    table, names = outcomes(trees, finds, threshold), [*stages, NOTHING]
    return pd.crosstab(table["true_stage"], table["stage"]).reindex(index=names, columns=names, fill_value=0)
