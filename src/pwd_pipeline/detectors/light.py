"""Even out the light, so that a network reads each crown against the ground around it.

A colour cast, haze and low light each multiply a channel and add to it. Bringing every channel to one local
mean and contrast undoes all three. Images are (b, h, w, 3) RGB in 0..255, with sides that are multiples of
`CELL_PX`. Black is nodata, and is not measured.
"""

from torch import Tensor
from torch.nn import functional as F

# All pixels of a cell get one change, which is measured over the `REACH_CELLS` on each side of it.
CELL_PX, REACH_CELLS = 32, 4
SAMPLE_PX = 4
MEAN, CONTRAST = 110.0, 26.0
# Lower contrast counts as this, so that the noise of water or a road is not raised to that of a forest.
LEAST_CONTRAST = 6.0
# This share of the ground's own colour stays, so that a stand that is all dead differs from a live one.
KEPT_COLOUR = 0.3


def evened(images: Tensor) -> Tensor:
    batch, height, width, _ = images.shape
    # A row of cells at a time, so that no full-size image of gains is ever made.
    gain, offset = (
        F.interpolate(each, scale_factor=(1.0, CELL_PX)).permute(0, 2, 3, 1).reshape(batch, -1, 1, width * 3)
        for each in light_changes(images)
    )
    rows = images.reshape(batch, -1, CELL_PX, width * 3).float()
    return (rows * gain + offset).clamp(0, 255).reshape(batch, height, width, 3)


def light_changes(images: Tensor) -> tuple[Tensor, Tensor]:
    """The gain and then the offset of each channel in each cell, as (b, 3, rows, columns)."""
    samples, across = images[:, ::SAMPLE_PX, ::SAMPLE_PX].permute(0, 3, 1, 2).float(), CELL_PX // SAMPLE_PX
    flown = samples.sum(dim=1, keepdim=True).clamp(max=1)
    weights, sums = F.avg_pool2d(flown, across) + 1e-6, F.avg_pool2d(samples, across)
    deviations = (samples - F.interpolate(sums / weights, scale_factor=float(across))).abs() * flown
    mean, contrast = (_around(each) / _around(weights) for each in (sums, F.avg_pool2d(deviations, across)))
    gain = CONTRAST / contrast.clamp(min=LEAST_CONTRAST)
    colour = (mean - mean.mean(dim=1, keepdim=True)) * gain.mean(dim=1, keepdim=True)
    return gain, MEAN + KEPT_COLOUR * colour - gain * mean


def _around(cells: Tensor) -> Tensor:
    return F.avg_pool2d(cells, 2 * REACH_CELLS + 1, stride=1, padding=REACH_CELLS)
