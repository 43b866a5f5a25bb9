"""From pixels to finds: all that the back ends share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import cv2
import numpy as np

from pwd_pipeline.boxes import Finds, one_per_crown, sizes
from pwd_pipeline.card import Card

# Every network takes sides that are a multiple of this.
STRIDE_PX = 32


class Predictor(ABC):
    def __init__(self, card: Card) -> None:
        self.card = card

    @abstractmethod
    def forward(self, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Run the network on (b, h, w, 3) uint8 RGB: boxes (b, n, 4) and scores (b, n, stages)."""

    def __call__(self, images: Sequence[np.ndarray], min_score: float) -> list[Finds]:
        """The finds in (h, w, 3) uint8 RGB images at the model's resolution, in their own pixels."""
        boxes, scores = self.forward(network_input(images, self.card.shrink))
        return [self._finds(*each, min_score) for each in zip(images, boxes, scores, strict=True)]

    def _finds(self, image: np.ndarray, boxes: np.ndarray, scores: np.ndarray, min_score: float) -> Finds:
        best = scores.max(axis=1)
        rows = np.flatnonzero(best >= min_score)
        height, width = image.shape[:2]
        xyxy = np.clip(boxes[rows] * self.card.shrink, 0, np.float32([width, height, width, height]))
        finds = Finds(xyxy, best[rows], scores[rows].argmax(axis=1))
        return one_per_crown(finds[sizes(xyxy).min(axis=1) >= 1], self.card.overlap_iou)


def network_input(images: Sequence[np.ndarray], shrink: int) -> np.ndarray:
    """Shrink images and pad them with black, right and below, to one shape that the networks take."""
    small = [shrunk(image, shrink) for image in images]
    height, width = (
        -(-max(image.shape[axis] for image in small) // STRIDE_PX) * STRIDE_PX for axis in (0, 1)
    )
    batch = np.zeros((len(small), height, width, 3), np.uint8)
    for slot, image in zip(batch, small, strict=True):
        slot[: image.shape[0], : image.shape[1]] = image
    return batch


def shrunk(image: np.ndarray, shrink: int) -> np.ndarray:
    if shrink == 1:
        return image
    below, right = (-side % shrink for side in image.shape[:2])
    if below or right:
        image = cv2.copyMakeBorder(image, 0, below, 0, right, cv2.BORDER_REPLICATE)
    return cv2.resize(image, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
