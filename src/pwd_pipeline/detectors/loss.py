"""The loss that all detectors share: box, stage and distribution focal loss (Li et al. 2020)."""

import torch
from torch import Tensor
from torch.nn import functional as F

from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.detectors.assigner import assign
from pwd_pipeline.detectors.box_losses import box_loss, wliou_weight
from pwd_pipeline.detectors.head import Cells

TERMS = ("box", "stage", "distribution")
KNOWN_PX = 4


def detection_loss(
    cells: Cells,
    crowns_xyxy: Tensor,
    stages: Tensor,
    architecture: Architecture,
    known: Tensor | None = None,
    anchor: tuple[Tensor, float] | None = None,
    equal_crowns: bool = False,
) -> Tensor:
    """The three `TERMS`, unweighted, each divided by the sum of the target scores.

    `known` (b, h, w) says for each square of `KNOWN_PX` how sure it is that no tree lacks a box there.
    `anchor` holds the scores of the first model for these cells, and how much they count beside the labels.
    With `equal_crowns`, each crown has the same weight in the box and distribution terms.
    """
    scored = stages.clamp(max=cells.logits.shape[2] - 1)
    chosen, targets = assign(cells, crowns_xyxy, scored)
    crowns_xyxy, stages, scored = (
        each.repeat_interleave(chosen.shape[2], dim=1) for each in (crowns_xyxy, stages, scored)
    )
    box_weights = (_equal_for_each_crown(targets) if equal_crowns else targets).flatten(1)
    chosen, targets = chosen.flatten(1), targets.flatten(1)

    slots = chosen * cells.logits.shape[2] + scored.clamp(min=0)
    wanted = torch.zeros_like(cells.logits).flatten(1).scatter_reduce(1, slots, targets, "amax")
    wanted, weights = wanted.view_as(cells.logits), None
    if known is not None:
        columns, rows = (cells.centres_xy // KNOWN_PX).long().unbind(1)
        weights = known[:, rows, columns, None].maximum(wanted.any(dim=2, keepdim=True))
    stage = F.binary_cross_entropy_with_logits(cells.logits, wanted, weights, reduction="sum")
    if anchor:
        stage = stage + anchor[1] * F.binary_cross_entropy_with_logits(
            cells.logits, anchor[0], reduction="sum"
        )
    if cells.shares is not None:
        shares = cells.shares.take_along_dim(chosen[..., None], dim=1).transpose(1, 2)
        stage = stage + (F.cross_entropy(shares, stages.clamp(min=0), reduction="none") * targets).sum()

    found = cells.boxes_xyxy.take_along_dim(chosen[..., None], dim=1)
    box = (box_loss(found, crowns_xyxy, architecture) * box_weights).sum()
    if architecture.box_loss == "wliou" and architecture.wliou_normalised:
        weights = wliou_weight(found, crowns_xyxy, architecture.wliou_k, architecture.wliou_favours)
        box = box * targets.sum() / (weights * box_weights).sum().clamp(min=1e-6)

    centres = cells.centres_xy[chosen]
    distances = torch.cat([centres - crowns_xyxy[..., :2], crowns_xyxy[..., 2:] - centres], dim=2)
    sides = cells.sides.take_along_dim(chosen[..., None, None], dim=1)
    distribution = (distribution_loss(sides, distances / cells.strides[chosen]) * box_weights).sum()
    return torch.stack([box, stage, distribution]) / targets.sum().clamp(min=1)


def _equal_for_each_crown(targets: Tensor) -> Tensor:
    """(b, m, k) with the same total. A large crown has more cells, and would otherwise enlarge all boxes."""
    shares = targets / targets.sum(dim=2, keepdim=True).clamp(min=1e-6)
    return shares * targets.sum() / shares.sum().clamp(min=1e-6)


def distribution_loss(sides: Tensor, distances: Tensor) -> Tensor:
    """Cross entropy of (..., 4, bins) with each distance shared between its two bins. Zero for one bin."""
    bins = torch.arange(sides.shape[-1], device=sides.device)
    shares = (1 - (distances.clamp(0, len(bins) - 1)[..., None] - bins).abs()).relu()
    return -(shares * sides.log_softmax(dim=-1)).sum(dim=-1).mean(dim=-1)
