"""Dynamic Head (Dai et al. 2021): spatial, scale and task attention between the neck and the head."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from pwd_pipeline.detectors.layers import Conv

TAPS = 9


def sampling_grid(offsets_xy: Tensor) -> Tensor:
    """Where each 3x3 tap reads, given offsets (b, 9, 2, h, w) in cells: (b, 9h, w, 2) in -1..1."""
    height, width = offsets_xy.shape[-2:]
    tap, row, column = (torch.arange(n, device=offsets_xy.device) for n in (TAPS, height, width))
    x = (offsets_xy[:, :, 0].float() + (tap % 3)[:, None, None] + column - 0.5) / width
    y = (offsets_xy[:, :, 1].float() + (tap // 3)[:, None, None] + row[:, None] - 0.5) / height
    return torch.stack([x, y], dim=-1).flatten(1, 2) * 2 - 1


class DeformableConv(nn.Module):
    """A modulated deformable 3x3 convolution as sampling and a 1x1, far faster on a CPU than torchvision's.

    The grid is in relative units, so it reads a finer or coarser level at the same places on the ground.
    """

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.mix = nn.Conv2d(TAPS * inputs, width, 1, bias=False)

    def forward(self, x: Tensor, grid: Tensor, modulation: Tensor) -> Tensor:
        taps = F.grid_sample(x.float().contiguous(), grid, align_corners=False).to(modulation.dtype)
        return self.mix((taps.unflatten(2, (TAPS, -1)) * modulation[:, None].contiguous()).flatten(1, 2))


class DynamicReLU(nn.Module):
    """`max(a1 x + b1, a2 x + b2)`, the four predicted for each channel around those of a plain ReLU."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.predict = nn.Sequential(
            nn.Conv2d(width, width // 4, 1), nn.ReLU(), nn.Conv2d(width // 4, 4 * width, 1), nn.Hardsigmoid()
        )

    def forward(self, x: Tensor) -> Tensor:
        a1, b1, a2, b2 = (self.predict(x.mean(dim=(2, 3), keepdim=True)) - 0.5).chunk(4, dim=1)
        first, second = (1 + 2 * a1) * x + b1, 2 * a2 * x + b2
        return second + F.relu(first - second)  # the maximum, with a cheaper gradient


class DyHeadBlock(nn.Module):
    """`inputs` are the widths of the finer neighbour, the level and the coarser neighbour; 0 for none."""

    def __init__(self, inputs: list[int]) -> None:
        super().__init__()
        width = inputs[1]
        self.offsets = nn.Conv2d(width, 3 * TAPS, 3, padding=1)
        for parameter in self.offsets.parameters():
            nn.init.zeros_(parameter)
        self.convs = nn.ModuleList(DeformableConv(each, width) if each else nn.Identity() for each in inputs)
        self.norms = nn.ModuleList(
            nn.GroupNorm(width // 4, width) if each else nn.Identity() for each in inputs
        )
        self.scale = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(width, 1, 1), nn.Hardsigmoid())
        self.task = DynamicReLU(width)

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        return [self.level(levels, middle) for middle in range(len(levels))]

    def level(self, levels: list[Tensor], middle: int) -> Tensor:
        offsets, modulation = self.offsets(levels[middle]).split([2 * TAPS, TAPS], dim=1)
        grid, modulation = sampling_grid(offsets.unflatten(1, (TAPS, 2))), modulation.sigmoid()
        views = [
            norm(conv(levels[index], grid, modulation))
            for index, conv, norm in zip(range(middle - 1, middle + 2), self.convs, self.norms, strict=True)
            if 0 <= index < len(levels)
        ]
        return self.task(sum(view * (self.scale(view) / len(views)) for view in views))


class BlockPerLevel(nn.ModuleList):
    """Our reading: only weights of its own for each level give both the paper's size and its GFLOPs."""

    def __init__(self, widths: list[int]) -> None:
        super().__init__(DyHeadBlock([0, *widths, 0][first : first + 3]) for first in range(len(widths)))

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        return [block.level(levels, middle) for middle, block in enumerate(self)]  # type: ignore[operator]


class DyHead(nn.Module):
    """All levels share their weights at `width`. With None, each keeps its own width."""

    def __init__(self, widths: list[int], width: int | None, blocks: int) -> None:
        super().__init__()
        self.widths = [width or each for each in widths]
        self.laterals = nn.ModuleList(Conv(each, width) if width else nn.Identity() for each in widths)
        self.blocks = nn.Sequential(
            *(DyHeadBlock([width] * 3) if width else BlockPerLevel(widths) for _ in range(blocks))
        )

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        return self.blocks([lateral(x) for lateral, x in zip(self.laterals, levels, strict=True)])
