"""The network that a run starts from: random, with a pretrained backbone, or one of our models."""

from pathlib import Path

import torch
from torch import Tensor

from pwd_pipeline.card import WEIGHTS, Card, find_version
from pwd_pipeline.detectors.backbones import TimmBackbone
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.detectors.store import load_tensors
from pwd_pipeline.training.settings import Plan


def first_network(plan: Plan, stages: list[str]) -> Detector:
    training = plan.training
    torch.manual_seed(training.seed)
    network = Detector(plan.architecture, len(stages))
    if training.start_from:
        _take_weights(network, find_version(Path(training.start_from)), stages)
    elif plan.architecture.pretrained and isinstance(network.backbone, TimmBackbone):
        network.backbone.load_pretrained(
            Path(training.backbone_weights) if training.backbone_weights else None
        )
    return network


def _take_weights(network: Detector, version: Path, stages: list[str]) -> None:
    known = [stage.casefold() for stage in Card.load(version).stages]
    weights = load_tensors(version / WEIGHTS)
    for name, rows in weights.items():
        if name.startswith("head.stage_outputs."):
            weights[name] = torch.stack([_stage_row(rows, known, stage.casefold()) for stage in stages])
    network.load_state_dict(weights)


def _stage_row(rows: Tensor, known: list[str], stage: str) -> Tensor:
    """A stage of the same name keeps its weights. A new one starts as the mean: a sick tree of any kind."""
    return rows[known.index(stage)] if stage in known else rows.mean(dim=0)
