"""How a model does on a site's marks. A find counts only where a person has said what is there."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from pwd_pipeline.evaluation.matching import match, ranked
from pwd_pipeline.evaluation.metrics import precision_curve, tree_hits
from pwd_pipeline.preparation.manifests import REJECTED, TREES
from pwd_pipeline.teaching.lessons import Lessons

# A taught model's threshold lies between these shares of the first model's.
THRESHOLD_SHARES = np.linspace(0.7, 1, 7)


class Result(NamedTuple):
    """On the held-out marks. `found` and `false_alarms` are at the model's threshold."""

    trees: int
    found: int
    false_alarms: int
    tree_ap: float


def held_out_result(lessons: Lessons, finds: pd.DataFrame, threshold: float) -> Result:
    scores, hits = _judged(lessons, finds, held_out=True)
    trees, listed = len(lessons.trees(held_out=True)), hits[scores >= threshold]
    return Result(trees, int(listed.sum()), int((~listed).sum()), float(precision_curve(hits, trees).mean()))


def best_threshold(lessons: Lessons, finds: pd.DataFrame, first: float) -> float:
    """The highest of those with the best F2 on the marks that it learned from.

    Marks say little about the finds that nobody saw, so it stays near the threshold of the `first` model.
    """
    scores, hits = _judged(lessons, finds, held_out=False)
    choices = first * THRESHOLD_SHARES[::-1]
    listed = scores >= choices[:, None]
    f2 = (listed & hits).sum(axis=1) / (4 * len(lessons.trees(held_out=False)) + listed.sum(axis=1))
    return float(choices[f2.argmax()])


def disagreement(lessons: Lessons, finds: pd.DataFrame, threshold: float) -> float:
    """How far a model's scores lie on the wrong side of its threshold, on the marks to learn from.

    A tree that it did not find at all counts as 1.
    """
    scores, hits = _judged(lessons, finds, held_out=False)
    wrong_by = (np.where(hits, -1, 1) * (scores / threshold - 1)).clip(0, 1)
    unseen = len(lessons.trees(held_out=False)) - hits.sum()
    return float((wrong_by.sum() + unseen) / (len(hits) + unseen))


def _judged(lessons: Lessons, finds: pd.DataFrame, held_out: bool) -> tuple[np.ndarray, np.ndarray]:
    """The scores of the finds that can be judged, best first, and which of them are trees."""
    finds, marks = ranked(finds), lessons.marks
    trees = marks[marks["kind"].isin(TREES)]
    tree = match(trees.assign(point=True), finds, by_stage=False)[:, 0]
    hits = np.append(trees["own"] & (trees["held_out"] == held_out), False)[tree]
    rejected = marks[marks["own"] & (marks["kind"] == REJECTED) & (marks["held_out"] == held_out)]
    wrong = np.zeros(len(finds), bool)
    wrong[tree < 0] = tree_hits(rejected, finds[tree < 0])
    counted = hits | wrong | ((tree < 0) & held_out & lessons.on_judged_ground(finds))
    return finds["score"].to_numpy()[counted], hits[counted]
