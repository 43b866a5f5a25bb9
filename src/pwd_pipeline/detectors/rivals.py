"""The modules that the SLMW-Net paper compares with SFEM and MFAM. Each keeps its input's shape."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from pwd_pipeline.detectors.layers import Conv, depthwise


class FFC(nn.Module):
    """Fast Fourier Convolution (Chi et al. 2020): half the channels are local, half mix in the spectrum."""

    def __init__(self, width: int) -> None:
        super().__init__()
        half = width // 2
        self.to_local = nn.Conv2d(width, half, 3, padding=1, bias=False)
        self.local_to_global = nn.Conv2d(half, half, 3, padding=1, bias=False)
        self.narrow = Conv(half, half // 2, activation=nn.ReLU)
        self.spectral = Conv(half, half, activation=nn.ReLU)
        self.widen = nn.Conv2d(half // 2, half, 1, bias=False)
        self.norm = nn.BatchNorm2d(width)

    def forward(self, x: Tensor) -> Tensor:
        near, far = x.chunk(2, dim=1)
        far = self.narrow(far)
        spectrum = torch.fft.rfft2(far.float(), norm="ortho")
        mixed = self.spectral(torch.cat([spectrum.real, spectrum.imag], dim=1)).float()
        far = far + torch.fft.irfft2(torch.complex(*mixed.chunk(2, dim=1)), s=x.shape[2:], norm="ortho")
        return F.relu(
            self.norm(torch.cat([self.to_local(x), self.local_to_global(near) + self.widen(far)], 1))
        )


class PyConv(nn.Module):
    """Pyramidal convolution (Duta et al. 2020): larger kernels in more groups, side by side."""

    def __init__(self, width: int) -> None:
        super().__init__()
        levels = ((3, 1), (5, 4), (7, 8), (9, 16))
        self.levels = nn.ModuleList(
            Conv(width, width // 4, kernel, groups=groups) for kernel, groups in levels
        )

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([level(x) for level in self.levels], dim=1)


class MSCA(nn.Module):
    """Multi-scale convolutional attention (SegNeXt, Guo et al. 2022): strip convolutions weigh the input."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.near = depthwise(width, 5)
        self.strips = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(width, width, (1, length), padding=(0, length // 2), groups=width),
                nn.Conv2d(width, width, (length, 1), padding=(length // 2, 0), groups=width),
            )
            for length in (7, 11, 21)
        )
        self.mix = nn.Conv2d(width, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        near = self.near(x)
        return x * self.mix(sum((strip(near) for strip in self.strips), near))


class SimAM(nn.Module):
    """SimAM (Yang et al. 2021): a cell counts more the further it lies from its channel's mean."""

    def forward(self, x: Tensor) -> Tensor:
        distance = (x - x.mean(dim=(2, 3), keepdim=True)).square()
        variance = distance.sum(dim=(2, 3), keepdim=True) / max(x.shape[2] * x.shape[3] - 1, 1)
        return x * torch.sigmoid(distance / (4 * (variance + 1e-4)) + 0.5)
