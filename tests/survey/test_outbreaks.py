from dataclasses import replace

import numpy as np
import pytest

from pwd_pipeline.boxes import Finds
from pwd_pipeline.survey.outbreaks import raised_in_outbreaks
from tests.discs import CARD

SURE = {0: 0.9, 4: 0.8, 8: 0.7}


def scores(by_metres, outbreak_trees=3):
    """Of finds that stand in a row. The card's threshold is 0.5."""
    left = np.array(list(by_metres)) / CARD.gsd_m
    xyxy = np.outer(left, [1, 0, 1, 0]) + np.array([0, 0, 30, 30])
    finds = Finds(xyxy, np.array(list(by_metres.values())), np.zeros(len(left), int))
    return raised_in_outbreaks(finds, replace(CARD, outbreak_trees=outbreak_trees)).score


def test_weak_finds_in_an_outbreak_are_listed_last_and_bring_in_their_neighbours():
    found = scores(SURE | {11: 0.4, 15: 0.3})
    assert found[:3] == pytest.approx(list(SURE.values()))
    assert 0.51 > found[3] > found[4] >= 0.5


@pytest.mark.parametrize(("metres", "score", "outbreak_trees"), [(13, 0.4, 3), (11, 0.2, 3), (11, 0.4, 0)])
def test_a_find_stays_weak_if_it_is_far_or_faint_or_the_model_has_no_rule(metres, score, outbreak_trees):
    assert scores(SURE | {metres: score}, outbreak_trees)[3] == pytest.approx(score)
