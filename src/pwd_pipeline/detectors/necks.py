"""Necks: they mix feature maps across strides. Each has the `widths` and `strides` of what it returns."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from pwd_pipeline.detectors.layers import Conv, c2f, c3k2


class PAN(nn.Module):
    """Path aggregation (Liu et al. 2018): from coarse to fine, then back."""

    def __init__(self, widths: list[int], block: str) -> None:
        super().__init__()
        self.widths, self.strides = [64, 128, 256], [8, 16, 32]
        fine, middle, coarse = widths
        mix = c2f if block == "c2f" else c3k2
        self.down_middle = mix(coarse + middle, 128)
        self.down_fine = mix(128 + fine, 64)
        self.halve_fine = Conv(64, 64, 3, stride=2)
        self.up_middle = mix(64 + 128, 128)
        self.halve_middle = Conv(128, 128, 3, stride=2)
        self.up_coarse = c2f(128 + coarse, 256) if block == "c2f" else c3k2(128 + coarse, 256, deep=True)

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        fine, middle, coarse = levels
        middle = self.down_middle(torch.cat([_doubled(coarse), middle], dim=1))
        fine = self.down_fine(torch.cat([_doubled(middle), fine], dim=1))
        middle = self.up_middle(torch.cat([self.halve_fine(fine), middle], dim=1))
        coarse = self.up_coarse(torch.cat([self.halve_middle(middle), coarse], dim=1))
        return [fine, middle, coarse]


class Merge(nn.Module):
    """The scout's neck: every stride is summed into the finest. Plain convolutions and ReLU suit int8."""

    def __init__(self, widths: list[int], strides: list[int], width: int) -> None:
        super().__init__()
        self.widths, self.strides = [width], [strides[0]]
        self.laterals = nn.ModuleList(Conv(each, width, activation=nn.ReLU) for each in widths)
        self.blends = nn.ModuleList(Conv(width, width, 3, activation=nn.ReLU) for _ in widths[1:])

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        x = self.laterals[-1](levels[-1])
        for index in reversed(range(len(levels) - 1)):
            x = self.blends[index](self.laterals[index](levels[index]) + _doubled(x))
        return [x]


def _doubled(x: Tensor) -> Tensor:
    return F.interpolate(x, scale_factor=2.0)
