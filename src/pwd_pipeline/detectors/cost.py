"""What a network costs, counted as the two papers count it."""

import torch
from torch.utils.flop_counter import FlopCounterMode

from pwd_pipeline.detectors.network import Detector


def parameters(network: Detector) -> int:
    return sum(parameter.numel() for parameter in network.parameters())


def size_mb(network: Detector) -> float:
    """At half precision."""
    return 2 * parameters(network) / 1e6


def gflops(network: Detector, side_px: int = 640) -> float:
    """Twice the multiply-adds of convolutions and linear layers, without the products inside attention."""
    with FlopCounterMode(display=False) as counter:
        network.folded().to("meta")(torch.zeros(1, 3, side_px, side_px, device="meta"))
    counts = counter.get_flop_counts()["Global"]
    aten = torch.ops.aten
    return sum(counts.get(operation, 0) for operation in (aten.convolution, aten.addmm, aten.mm)) / 1e9
