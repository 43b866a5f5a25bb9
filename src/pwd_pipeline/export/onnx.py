"""ONNX, with `images` (1, h, w, 3) uint8 RGB in; `boxes` (1, n, 4) and `scores` (1, n, stages) out."""

import warnings
from pathlib import Path

import torch

from pwd_pipeline.card import Card
from pwd_pipeline.detectors.deployed import Deployed
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.inference.predictor import STRIDE_PX, input_side

OPSET = 18


def write_onnx(network: Detector, card: Card, path: Path) -> None:
    """A model with a `window_px` takes that square only. Others take any multiples of 32."""
    side = input_side(2 * STRIDE_PX, card)
    example = torch.zeros((1, side, side, 3), dtype=torch.uint8)
    free = {"images": {1: "height", 2: "width"}, "boxes": {1: "cells"}, "scores": {1: "cells"}}
    # The tracing exporter takes a second or two where the newer one takes ten times as long.
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            Deployed(network, card),
            (example,),
            str(path),
            input_names=["images"],
            output_names=["boxes", "scores"],
            dynamic_axes=None if card.window_px else free,
            opset_version=OPSET,
            dynamo=False,
        )
