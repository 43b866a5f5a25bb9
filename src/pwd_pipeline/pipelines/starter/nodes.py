"""The nodes of `train_starter`. Each imports torch itself, since `kedro viz` imports this module."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import TYPE_CHECKING

from kedro.io.core import generate_timestamp

from pwd_pipeline.card import Card
from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.starter.settings import StarterSettings, starter_plan
from pwd_pipeline.training.settings import Plan, Recipe, Training

if TYPE_CHECKING:
    from pwd_pipeline.training.run import Trained

log = logging.getLogger(__name__)


def make_plan(
    starter: StarterSettings,
    training: Training,
    detectors: dict[str, Architecture],
    recipes: dict[str, dict[str, Recipe]],
) -> Plan:
    return starter_plan(starter, training, detectors["scout"], recipes["fast"]["scout"])


def make_tiles(starter: StarterSettings, folder: Path) -> Prepared:
    from pwd_pipeline.starter.training_set import make_training_set

    return make_training_set(starter, folder)


def train(tiles: Prepared, plan: Plan, checkpoints: Path) -> Trained:
    from pwd_pipeline.training import run

    return run.train(tiles, plan, checkpoints)


def describe(trained: Trained, tiles: Prepared, starter: StarterSettings) -> Card:
    from pwd_pipeline.starter.description import described

    return described(trained, tiles, starter)


def package(trained: Trained, card: Card, tiles: Prepared, versions: Path) -> Path:
    from pwd_pipeline.starter.packaging import write_model

    version = versions / generate_timestamp()
    write_model(trained.network, card, tiles, version)
    trained.checkpoint.unlink(missing_ok=True)
    log.info("The starter model is in %s.", version)
    return version
