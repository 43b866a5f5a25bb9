"""The loss that all detectors share: box, stage and distribution focal loss (Li et al. 2020)."""

import torch
from torch import Tensor
from torch.nn import functional as F

from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.detectors.assigner import assign
from pwd_pipeline.detectors.box_losses import box_loss
from pwd_pipeline.detectors.head import Cells

TERMS = ("box", "stage", "distribution")


def detection_loss(cells: Cells, crowns_xyxy: Tensor, stages: Tensor, architecture: Architecture) -> Tensor:
    """The three `TERMS`, unweighted, each divided by the sum of the target scores."""
    chosen, targets = assign(cells, crowns_xyxy, stages)
    crowns_xyxy, stages = (each.repeat_interleave(chosen.shape[2], dim=1) for each in (crowns_xyxy, stages))
    chosen, targets = chosen.flatten(1), targets.flatten(1)

    slots = chosen * cells.logits.shape[2] + stages.clamp(min=0)
    wanted = torch.zeros_like(cells.logits).flatten(1).scatter_reduce(1, slots, targets, "amax")
    stage = F.binary_cross_entropy_with_logits(cells.logits.flatten(1), wanted, reduction="sum")

    found = cells.boxes_xyxy.take_along_dim(chosen[..., None], dim=1)
    box = (box_loss(found, crowns_xyxy, architecture) * targets).sum()

    centres = cells.centres_xy[chosen]
    distances = torch.cat([centres - crowns_xyxy[..., :2], crowns_xyxy[..., 2:] - centres], dim=2)
    sides = cells.sides.take_along_dim(chosen[..., None, None], dim=1)
    distribution = (distribution_loss(sides, distances / cells.strides[chosen]) * targets).sum()
    return torch.stack([box, stage, distribution]) / targets.sum().clamp(min=1)


def distribution_loss(sides: Tensor, distances: Tensor) -> Tensor:
    """Cross entropy of (..., 4, bins) with each distance shared between its two bins. Zero for one bin."""
    bins = torch.arange(sides.shape[-1], device=sides.device)
    shares = (1 - (distances.clamp(0, len(bins) - 1)[..., None] - bins).abs()).relu()
    return -(shares * sides.log_softmax(dim=-1)).sum(dim=-1).mean(dim=-1)
