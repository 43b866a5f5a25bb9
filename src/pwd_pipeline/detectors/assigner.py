"""Task-aligned assignment (TOOD, Feng et al. 2021): which cells answer for which crown.

Every shape depends only on the shapes of the inputs, so a GPU never waits for the host.
"""

import torch
from torch import Tensor

from pwd_pipeline.detectors.box_losses import iou
from pwd_pipeline.detectors.head import Cells

TOP_K, ALPHA, BETA = 10, 0.5, 6.0


@torch.no_grad()
def assign(cells: Cells, crowns_xyxy: Tensor, stages: Tensor) -> tuple[Tensor, Tensor]:
    """For crowns (b, m, 4) of stages (b, m), where -1 is padding: cells (b, m, k) and their target scores.

    A target of 0 means that the cell was not assigned after all.
    """
    overlap = iou(crowns_xyxy[:, :, None], cells.boxes_xyxy[:, None]) * _inside(cells, crowns_xyxy)
    overlap = overlap * (stages >= 0)[..., None]
    logits = cells.logits.transpose(1, 2).take_along_dim(stages.clamp(min=0)[..., None], dim=1)
    # Ranking by the root keeps the order, and keeps poor early boxes from underflowing to a tie at zero.
    root, chosen = (logits.sigmoid() ** (ALPHA / BETA) * overlap).topk(min(TOP_K, logits.shape[2]), dim=2)
    overlap = overlap.gather(2, chosen)

    # A cell that two crowns chose goes to the one that its box fits better.
    best = torch.zeros_like(cells.logits[..., 0]).scatter_reduce(
        1, chosen.flatten(1), overlap.flatten(1), "amax"
    )
    won = overlap >= best.gather(1, chosen.flatten(1)).view_as(overlap)
    root, overlap = root * won, overlap * won

    alignment = (root / root.amax(dim=2, keepdim=True).clamp(min=1e-12)) ** BETA
    return chosen, alignment * overlap.amax(dim=2, keepdim=True)


def _inside(cells: Cells, crowns_xyxy: Tensor) -> Tensor:
    """(b, m, n): the cell's centre is in the crown. A crown smaller than a cell still gets its nearest."""
    x0, y0, x1, y1 = crowns_xyxy[:, :, None].unbind(-1)
    x, y = cells.centres_xy.unbind(-1)
    least = cells.strides[0] / 2
    across = (x - (x0 + x1) / 2).abs() <= ((x1 - x0) / 2).maximum(least)
    return across & ((y - (y0 + y1) / 2).abs() <= ((y1 - y0) / 2).maximum(least))
