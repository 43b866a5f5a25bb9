"""Focal Modulation (Yang et al. 2022), which YOLOv8-MFD puts in SPPF's place.

timm's version has no bias in its depthwise convolutions, so the models that users have stored do not fit it.
"""

from timm.layers import LayerNorm2d
from torch import Tensor, nn
from torch.nn import functional as F

from pwd_pipeline.detectors.layers import depthwise

KERNELS = (3, 5)


class FocalModulation(nn.Module):
    """The query, multiplied by a gated sum of ever wider contexts, the last of them global."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.parts = [width, width, len(KERNELS) + 1]
        self.norm = LayerNorm2d(width)  # as in FocalNet's block; the output is cubic in what it is given
        self.project = nn.Conv2d(width, sum(self.parts), 1)
        self.levels = nn.ModuleList(depthwise(width, kernel) for kernel in KERNELS)
        self.modulator = nn.Conv2d(width, width, 1)
        self.out = nn.Conv2d(width, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        query, context, gates = self.project(self.norm(x)).split(self.parts, dim=1)
        contexts = []
        for level in self.levels:
            context = F.gelu(level(context))
            contexts.append(context)
        contexts.append(F.gelu(context.mean(dim=(2, 3), keepdim=True)))
        gathered = sum(gate * each for gate, each in zip(gates.split(1, dim=1), contexts, strict=True))
        return self.out(query * self.modulator(gathered))
