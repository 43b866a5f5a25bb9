"""The convolution unit, and the cross-stage-partial blocks of the two baselines (Wang et al. 2020)."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils import fuse_conv_bn_eval


class Conv(nn.Sequential):
    """Convolution, batch norm and activation, padded to keep the size at stride 1."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 1,
        stride: int = 1,
        groups: int = 1,
        activation: type[nn.Module] = nn.SiLU,
    ) -> None:
        conv = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False)
        super().__init__(conv, nn.BatchNorm2d(outputs), activation())

    def folded(self) -> nn.Module:
        conv, norm, activation = self
        return nn.Sequential(fuse_conv_bn_eval(conv, norm), activation)  # type: ignore[type-var, arg-type]


def depthwise(width: int, kernel: int, dilation: int = 1) -> nn.Conv2d:
    return nn.Conv2d(width, width, kernel, padding=dilation * (kernel // 2), dilation=dilation, groups=width)


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


def bottleneck(width: int, hidden: int, shortcut: bool = True) -> nn.Module:
    return (Residual if shortcut else nn.Sequential)(Conv(width, hidden, 3), Conv(hidden, width, 3))


class HalfThrough(nn.Module):
    """A 1x1 convolution makes two halves, one passes through `block`, and a 1x1 convolution joins them.

    C3k, C2PSA and MFAM are this shape around different blocks.
    """

    def __init__(self, width: int, block: Callable[[int], nn.Module]) -> None:
        super().__init__()
        self.split = Conv(width, width)
        self.block = block(width // 2)
        self.join = Conv(width, width)

    def forward(self, x: Tensor) -> Tensor:
        kept, changed = self.split(x).chunk(2, dim=1)
        return self.join(torch.cat([kept, self.block(changed)], dim=1))


class Aggregate(nn.Module):
    """As `HalfThrough`, but the output of every block in the chain is joined. C2f and C3k2 are this shape."""

    def __init__(self, inputs: int, outputs: int, half: int, blocks: list[nn.Module]) -> None:
        super().__init__()
        self.split = Conv(inputs, 2 * half)
        self.blocks = nn.ModuleList(blocks)
        self.join = Conv((2 + len(blocks)) * half, outputs)

    def forward(self, x: Tensor) -> Tensor:
        parts = [self.split(x)]
        x = parts[0].chunk(2, dim=1)[1]
        for block in self.blocks:
            x = block(x)
            parts.append(x)
        return self.join(torch.cat(parts, dim=1))


def c2f(inputs: int, outputs: int, depth: int = 1, shortcut: bool = False) -> nn.Module:
    half = outputs // 2
    return Aggregate(inputs, outputs, half, [bottleneck(half, half, shortcut) for _ in range(depth)])


def c3k2(inputs: int, outputs: int, deep: bool = False, share: float = 0.5) -> nn.Module:
    """`share` is the inner width as a share of `outputs`. `deep` nests a C3k in the bottleneck's place."""
    half = int(outputs * share)
    if deep:
        block: nn.Module = HalfThrough(half, lambda w: nn.Sequential(bottleneck(w, w), bottleneck(w, w)))
    else:
        block = bottleneck(half, half // 2)
    return Aggregate(inputs, outputs, half, [block])


class SPPF(nn.Module):
    """Spatial pyramid pooling (He et al. 2014) as a chain of 5x5 pools: reaches of 1, 5, 9 and 13 cells."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow = Conv(width, width // 2)
        self.join = Conv(2 * width, width)

    def forward(self, x: Tensor) -> Tensor:
        reaches = [self.narrow(x)]
        for _ in range(3):
            reaches.append(F.max_pool2d(reaches[-1], 5, stride=1, padding=2))
        return self.join(torch.cat(reaches, dim=1))


class SpatialAttention(nn.Module):
    """Self-attention over positions, keys half as wide as values. A depthwise 3x3 supplies position."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.heads = max(width // 64, 1)
        self.project = Conv(width, 2 * width, activation=nn.Identity)
        self.position = Conv(width, width, 3, groups=width, activation=nn.Identity)
        self.out = Conv(width, width, activation=nn.Identity)

    def forward(self, x: Tensor) -> Tensor:
        query_key, value = self.project(x).chunk(2, dim=1)
        q, k, v = (
            part.flatten(2).unflatten(1, (self.heads, -1)).transpose(2, 3)
            for part in (*query_key.chunk(2, dim=1), value)
        )
        attended = F.scaled_dot_product_attention(q, k, v).transpose(2, 3).reshape(x.shape)
        return self.out(attended + self.position(value))


def c2psa(width: int) -> nn.Module:
    def transformer(half: int) -> nn.Module:
        feed_forward = Residual(Conv(half, 2 * half), Conv(2 * half, half, activation=nn.Identity))
        return nn.Sequential(Residual(SpatialAttention(half)), feed_forward)

    return HalfThrough(width, transformer)
