"""The published detectors of the first release. Their weights are too large to keep, so they are made up.

The expected values are what commit 4bbc7c7 computes from the same weights.
"""

import zlib

import pytest
import torch

from pwd_pipeline.detectors.architecture import Architecture
from pwd_pipeline.detectors.network import Detector

COMMON = {"pretrained": False, "strides": [8, 16, 32], "width": 64, "wliou_k": 0.5, "wliou_favours": "easy"}
NAMES = "backbone", "enhancer", "pooling", "attention", "neck", "dyhead_blocks", "head", "box_loss"
SLMW = "yolo11n", "sfem", "sppf", "mfam", "c3k2", 0, "yolo11", "wliou"
MFD = "mobilevit_xxs", "none", "focal", "none", "c2f", 1, "yolov8", "ciou"


def outputs(choices):
    network = Detector(Architecture(**COMMON, **dict(zip(NAMES, choices, strict=True))), 2)
    for name, weight in network.named_parameters():
        seeded = torch.Generator().manual_seed(zlib.crc32(name.encode()))
        weight.data = 0.2 * torch.randn(weight.shape, generator=seeded)
    images = 255 * torch.rand(2, 3, 64, 64, generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        return network(images).logits[0, [0, 30, 83]].flatten().tolist()


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        (SLMW, [0.245, -0.249, 0.339, 0.008, -0.437, -0.613]),
        (MFD, [0.232, -0.03, 0.293, -0.221, 0.002, -0.054]),
    ],
)
def test_stored_weights_give_what_they_gave(choices, expected):
    assert outputs(choices) == pytest.approx(expected, abs=5e-3)
