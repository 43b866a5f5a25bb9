"""MFAM and its GTM, from the SLMW-Net paper. The attention is read as in Histoformer (Sun et al. 2024)."""

import torch
from timm.layers import LayerNorm2d
from torch import Tensor, nn
from torch.nn import functional as F

from pwd_pipeline.detectors.layers import HalfThrough, Residual, depthwise

HEADS = 4
BINS = 4


class GroupedAttention(nn.Module):
    """Attention across channels, over positions sorted by value and grouped into bins in two ways."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Conv2d(width, 5 * width, 1, bias=False), depthwise(5 * width, 3))
        self.temperature = nn.Parameter(torch.ones(HEADS, 1, 1))
        self.out = _silent_conv(width, width)

    def forward(self, x: Tensor) -> Tensor:
        parts = self.project(x).flatten(2).unflatten(1, (5, -1)).contiguous()
        order = parts[:, 4].detach().argsort(dim=-1)
        positions = order.shape[-1]
        # OpenVINO converts one gather of all five parts, but not a gather of each slice.
        parts = F.pad(parts.gather(-1, order[:, None].expand_as(parts)), (0, -positions % BINS))
        q1, k1, q2, k2, v = parts.unbind(1)
        contiguous = self._attend(*(part.unflatten(-1, (BINS, -1)) for part in (q1, k1, v)))
        interleaved = self._attend(*(part.unflatten(-1, (-1, BINS)).transpose(2, 3) for part in (q2, k2, v)))
        both = (contiguous.flatten(2) * interleaved.transpose(2, 3).flatten(2))[..., :positions]
        restored = torch.zeros_like(both).scatter(-1, order, both)
        return self.out(restored.reshape(x.shape))

    def _attend(self, q: Tensor, k: Tensor, v: Tensor) -> Tensor:
        """All are (batch, channels, bins, positions in a bin). Each bin of each channel is a token."""
        shape = v.shape
        q, k, v = (part.reshape(shape[0], HEADS, -1, shape[3]) for part in (q, k, v))
        q, k = F.normalize(q, dim=-1, eps=1e-6) * self.temperature, F.normalize(k, dim=-1, eps=1e-6)
        return ((q @ k.transpose(2, 3)).softmax(dim=-1) @ v).reshape(shape)


class GatedFeedForward(nn.Module):
    """`mish(V2) * V1` at twice the resolution, where V1 sees 5x5 cells and V2 a dilated 3x3."""

    def __init__(self, width: int) -> None:
        super().__init__()
        hidden = 2 * width
        self.expand = nn.Conv2d(width, 2 * hidden, 1)
        self.value = depthwise(hidden // 4, 5)
        self.gate = depthwise(hidden // 4, 3, dilation=2)
        self.out = _silent_conv(hidden, width)

    def forward(self, x: Tensor) -> Tensor:
        first, second = F.pixel_shuffle(self.expand(x), 2).chunk(2, dim=1)
        return self.out(F.pixel_unshuffle(F.mish(self.gate(second)) * self.value(first), 2))


def gtm(width: int) -> nn.Module:
    # Our reading: layer norms. Both blocks square their input, and a batch norm lets rare inputs explode.
    return nn.Sequential(
        Residual(LayerNorm2d(width), GroupedAttention(width)),
        Residual(LayerNorm2d(width), GatedFeedForward(width)),
    )


def mfam(width: int) -> nn.Module:
    return HalfThrough(width, gtm)  # our reading: halves as wide as the input overshoot the paper's size


def _silent_conv(inputs: int, outputs: int) -> nn.Conv2d:
    """Starts at zero, so that its residual block starts as the identity."""
    conv = nn.Conv2d(inputs, outputs, 1, bias=False)
    nn.init.zeros_(conv.weight)
    return conv
