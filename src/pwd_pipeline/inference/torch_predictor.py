"""The torch back end: half precision on a GPU, float on a CPU."""

from pathlib import Path
from typing import Self

import numpy as np
import torch

from pwd_pipeline.card import Card
from pwd_pipeline.detectors.deployed import Deployed
from pwd_pipeline.detectors.network import Detector
from pwd_pipeline.detectors.store import load_network
from pwd_pipeline.inference.gpu import usable_gpus
from pwd_pipeline.inference.predictor import Predictor


class TorchPredictor(Predictor):
    def __init__(self, card: Card, network: Detector, device: str | None = None) -> None:
        """Runs a copy of `network`, by default on the GPU if there is one."""
        super().__init__(card)
        self.device = torch.device(device or ("cuda" if usable_gpus() else "cpu"))
        self.network = Deployed(network, card).to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    @classmethod
    def load(cls, version: Path, device: str | None = None) -> Self:
        return cls(Card.load(version), load_network(version), device)

    @torch.inference_mode()
    def forward(self, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        images = torch.from_numpy(batch).to(self.device)
        # Not float16: the gated blocks of both published detectors can pass its largest number.
        half = self.device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=half):
            boxes, scores = self.network(images)
        return boxes.cpu().numpy(), scores.cpu().numpy()
