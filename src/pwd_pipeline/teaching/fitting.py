"""The training of a site's model. It chooses no checkpoint, so the held-out marks have no part in it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY, areas, centres
from pwd_pipeline.card import Card
from pwd_pipeline.defaults import merged
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.errors import UserError
from pwd_pipeline.preparation.manifests import REJECTED
from pwd_pipeline.teaching.lessons import Lessons
from pwd_pipeline.teaching.settings import TeachingSettings
from pwd_pipeline.training.crops import RandomCrops
from pwd_pipeline.training.devices import fabric_for
from pwd_pipeline.training.learner import Learner
from pwd_pipeline.training.schedule import Schedule
from pwd_pipeline.training.settings import Plan, plan
from pwd_pipeline.training.start import first_network

# Of the crops, at most this share is drawn around rejected finds.
REJECTED_SHARE = 0.3


def teaching_plan(base: Path, settings: TeachingSettings, parameters: Mapping[str, Any]) -> Plan:
    card = Card.load(base)
    own = {"recipe": "fast", "start_from": str(base), "steps": settings.steps, "minutes": None}
    usual = plan(merged(parameters, {"training": own | {"devices": 1, "machines": 1}}), card.detector)
    if usual.recipe.crops is None:
        raise UserError(f"Teaching needs recipes.fast.{card.detector}.crops, which is null.")
    # A pasted clump would hide ground whose weight stays that of what was there.
    crops = replace(usual.recipe.crops, clump_share=0, mined_share=REJECTED_SHARE)
    crops = replace(crops, even_light=card.even_light, mirror=True)
    recipe = replace(usual.recipe, crops=crops, lr=settings.lr, fine_tune_lr_share=1, weight_decay=0)
    return replace(usual, recipe=recipe)


def suited_to(lessons: Lessons, plan: Plan, doubt: float, settings: TeachingSettings) -> Plan:
    """The more the first model is wrong on the marks (`doubt`), the further the training may leave it."""
    assert plan.recipe.crops
    anchor, tiles = settings.anchor * max(1 - doubt / settings.distrust_at, 0), lessons.prepared.tiles
    cover = areas(lessons.marks[XYXY].to_numpy(float)).sum() / (tiles["width"] * tiles["height"]).sum()
    crops = plan.recipe.crops
    if not anchor and cover > settings.most_cover:
        crops = replace(crops, even_light=False)
    return replace(
        plan,
        anchor=anchor,
        recipe=replace(plan.recipe, crops=crops, lr=settings.lr / (1 + anchor)),
    )


def fit(lessons: Lessons, plan: Plan, shrink: int, on_step: Callable[[float], None]) -> Detector:
    """`on_step` hears what share of the steps is done."""
    prepared, steps = lessons.prepared, plan.training.steps
    assert steps
    assert plan.recipe.crops
    batches = RandomCrops(prepared, plan, plan.recipe.crops, shrink)
    batches.sampler.false_alarms = _rejected(lessons)
    learner = Learner(first_network(plan, prepared.info.stages), plan, fabric_for(plan.training))
    learner.keep_norms()
    schedule = Schedule(steps, None, 1)
    for step in range(steps):
        learner.step(batches(step), step, schedule.lr(plan, step, 0))
        on_step((step + 1) / steps)
    if not learner.loss_sums.isfinite().all():
        raise UserError("The loss stopped being a finite number. Lower teaching.lr.")
    return learner.average.cpu()


def _rejected(lessons: Lessons) -> np.ndarray:
    marks = lessons.marks
    marks = marks[marks["own"] & (marks["kind"] == REJECTED) & ~marks["held_out"]]
    tiles = pd.Index(lessons.prepared.tiles["tile_id"]).get_indexer(marks["tile_id"])
    return np.column_stack([tiles, centres(marks[XYXY].to_numpy()), np.ones(len(marks))])
