"""Weak finds inside an outbreak.

A model reads each crown against the forest around it, so it is unsure where most of that forest is sick too.
"""

import numpy as np

from pwd_pipeline.boxes import Finds, centres
from pwd_pipeline.card import Card
from pwd_pipeline.matching import pairs_within

REACH_M = 12
LEAST_SHARE = 0.5
# Raised finds keep their order among themselves, within this much above the threshold.
_SPAN = 0.001


def raised_in_outbreaks(finds: Finds, card: Card) -> Finds:
    """A weak find is listed if enough listed finds stand near it, and then counts as one of those.

    Boxes are in the model's pixels. Its score is raised to the threshold, so it ranks under the surer finds.
    """
    listed = finds.score >= card.threshold
    if not card.outbreak_trees or listed.sum() < card.outbreak_trees:
        return finds
    weak = np.flatnonzero(~listed & (finds.score >= LEAST_SHARE * card.threshold))
    xy_m = centres(finds.xyxy) * card.gsd_m
    pairs, raised = pairs_within(xy_m[weak], xy_m, REACH_M), weak[:0]
    while True:
        neighbours = np.bincount(pairs.first[listed[pairs.second]], minlength=len(weak))
        new = weak[(neighbours >= card.outbreak_trees) & ~listed[weak]]
        if not len(new):
            break
        listed[new], raised = True, np.append(raised, new)
    score = finds.score.copy()
    score[raised] = card.threshold + _SPAN * score[raised]
    return Finds(finds.xyxy, score, finds.stage)
