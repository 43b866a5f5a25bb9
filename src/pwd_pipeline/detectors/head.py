"""The anchor-free head that all detectors share: at each cell, a score a stage and four distances."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from pwd_pipeline.detectors.layers import Conv

# Every score starts near 0.2%, so that the many empty cells do not swamp the first steps.
PRIOR_LOGIT = -6.0


class Cells(NamedTuple):
    """The head's output at the n cells of all levels, in pixels."""

    boxes_xyxy: Tensor  # (b, n, 4)
    logits: Tensor  # (b, n, stages), or (b, n, 1) for a tree of any stage
    sides: Tensor  # (b, n, 4, bins): the logits of each side's distance, in strides
    centres_xy: Tensor  # (n, 2)
    strides: Tensor  # (n, 1)
    shares: Tensor | None = None  # (b, n, stages): with one score for any stage, the logits that divide it

    @property
    def scores(self) -> Tensor:
        """(b, n, stages)."""
        scores = self.logits.sigmoid()
        return scores if self.shares is None else scores * self.shares.softmax(dim=2)


class Head(nn.Module):
    """`yolov8` and `yolo11` give each distance as a distribution over 16 bins; `light` gives it directly.

    With `presence`, one score says whether there is a tree, and the stages divide it. What that score has
    learned then carries over whole to a region with other stages.
    """

    def __init__(self, kind: str, widths: list[int], strides: list[int], stages: int, presence: bool) -> None:
        super().__init__()
        self.strides = strides
        self.bins = 1 if kind == "light" else 16
        hidden = widths[0] if kind == "light" else 64
        towers = [_towers(kind, width, hidden) for width in widths]
        self.box_towers = nn.ModuleList(box for box, _ in towers)
        self.stage_towers = nn.ModuleList(stage for _, stage in towers)
        self.side_outputs = nn.ModuleList(_output(hidden, self._side_prior()) for _ in widths)
        self.stage_outputs = nn.ModuleList(
            _output(hidden, torch.full((stages,), 0.0 if presence else PRIOR_LOGIT)) for _ in widths
        )
        self.presence_outputs = nn.ModuleList(
            _output(hidden, torch.tensor([PRIOR_LOGIT])) for _ in widths if presence
        )

    def _side_prior(self) -> Tensor:
        """Boxes start a few cells wide, as crowns are, so the first assignments already overlap them."""
        return torch.zeros(4) if self.bins == 1 else -0.5 * torch.arange(self.bins).repeat(4)

    def forward(self, levels: list[Tensor]) -> Cells:
        sides, logits, present, grids = [], [], [], []
        for index, x in enumerate(levels):
            sides.append(_rows(self.side_outputs[index](self.box_towers[index](x))))
            features = self.stage_towers[index](x)
            logits.append(_rows(self.stage_outputs[index](features)))
            if self.presence_outputs:
                present.append(_rows(self.presence_outputs[index](features)))
            grids.append(_grid(x, self.strides[index]))
        side_logits = torch.cat(sides, dim=1).float().unflatten(2, (4, self.bins))
        centres_xy, strides = torch.cat(grids).split([2, 1], dim=1)
        before, after = (self._distances(side_logits) * strides).chunk(2, dim=2)
        boxes_xyxy = torch.cat([centres_xy - before, centres_xy + after], dim=2)
        scored, *shares = (torch.cat(each, dim=1).float() for each in (present, logits) if each)
        return Cells(boxes_xyxy, scored, side_logits, centres_xy, strides, *shares)

    def _distances(self, side_logits: Tensor) -> Tensor:
        if self.bins == 1:
            return 3 * F.softplus(side_logits[..., 0])
        return (side_logits.softmax(dim=3) * torch.arange(self.bins, device=side_logits.device)).sum(dim=3)


def _towers(kind: str, width: int, hidden: int) -> tuple[nn.Module, nn.Module]:
    """The layers before a level's box output, and before its stage output."""
    if kind == "light":
        return nn.Identity(), nn.Identity()
    box = nn.Sequential(Conv(width, hidden, 3), Conv(hidden, hidden, 3))
    if kind == "yolov8":
        return box, nn.Sequential(Conv(width, hidden, 3), Conv(hidden, hidden, 3))
    separable = (layer for w in (width, hidden) for layer in (Conv(w, w, 3, groups=w), Conv(w, hidden)))
    return box, nn.Sequential(*separable)


def _output(width: int, bias: Tensor) -> nn.Conv2d:
    conv = nn.Conv2d(width, len(bias), 1)
    conv.bias = nn.Parameter(bias)
    return conv


def _rows(x: Tensor) -> Tensor:
    return x.permute(0, 2, 3, 1).flatten(1, 2)


def _grid(x: Tensor, stride: int) -> Tensor:
    """A row a cell: the x and y of its centre, and its stride."""
    rows, columns = ((torch.arange(n, device=x.device) + 0.5) * stride for n in x.shape[2:])
    ys, xs = torch.meshgrid(rows, columns, indexing="ij")
    return torch.stack([xs, ys, torch.full_like(xs, stride)], dim=2).flatten(0, 1)
