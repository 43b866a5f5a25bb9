"""SFEM, from "Detection of Pine Wilt Disease in UAV Remote Sensing Images Based on SLMW-Net"."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils import fuse_conv_bn_eval


class SFEM(nn.Module):
    """`SiLU(BN(Y) + a Y)` with `Y = conv(X)` and a learnable scalar `a`."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(width, width, 1, bias=False)  # our reading: 3x3 overshoots the paper's size
        self.norm = nn.BatchNorm2d(width)
        self.a = nn.Parameter(torch.ones(1))

    def forward(self, x: Tensor) -> Tensor:
        y = self.conv(x)
        return F.silu(self.norm(y) + self.a.to(y.dtype) * y)

    def folded(self) -> nn.Module:
        conv = fuse_conv_bn_eval(self.conv, self.norm)
        conv.weight.data += self.a.data * self.conv.weight.data
        return nn.Sequential(conv, nn.SiLU())
