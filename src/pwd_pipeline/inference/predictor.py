"""From pixels to finds: all that the back ends share."""

import functools
import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

import cv2
import numpy as np

from pwd_pipeline.boxes import Finds, one_per_crown, sizes, unnested, voted
from pwd_pipeline.card import Card

# Every network takes sides that are a multiple of this.
STRIDE_PX = 32
# Cells down to this score vote on a box, so that a tree's box does not move with the threshold.
LEAST_VOTER_SCORE = 0.02


class Predictor(ABC):
    def __init__(self, card: Card) -> None:
        self.card = card

    @abstractmethod
    def forward(self, batch: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Run the network on (b, h, w, 3) uint8 RGB: boxes (b, n, 4) and scores (b, n, stages)."""

    def __call__(self, images: Sequence[np.ndarray], min_score: float) -> list[Finds]:
        """The finds in (h, w, 3) uint8 RGB images at the model's resolution, in their own pixels."""
        return self.on_shrunk([shrunk(image, self.card.shrink) for image in images], min_score)

    def on_shrunk(self, images: Sequence[np.ndarray], min_score: float) -> list[Finds]:
        """The same, for images that are already `shrunk`. Boxes are still in unshrunk pixels."""
        boxes, scores = self.forward(network_input(images, self.card))
        return [self._finds(*each, min_score) for each in zip(images, boxes, scores, strict=True)]

    def _finds(self, image: np.ndarray, boxes: np.ndarray, scores: np.ndarray, min_score: float) -> Finds:
        # Stage by stage, which is many times quicker than numpy's reduction over so short an axis.
        best = functools.reduce(np.maximum, scores.T)
        rows = np.flatnonzero(best >= min(min_score, LEAST_VOTER_SCORE))
        height, width = image.shape[:2]
        xyxy = np.clip(boxes[rows], 0, np.array([width, height] * 2, np.float32)) * self.card.shrink
        own, weights = scores[rows], self.card.stage_weights
        shares = own / own.sum(axis=1, keepdims=True) if weights else None
        finds = Finds(xyxy, best[rows], own.argmax(axis=1), shares)
        finds = finds[sizes(xyxy).min(axis=1) >= 1]
        kept = one_per_crown(finds[finds.score >= min_score], self.card.overlap_iou)
        return unnested(voted(kept, finds), self.card.nested_share).staged(weights)


def network_input(images: Sequence[np.ndarray], card: Card) -> np.ndarray:
    """Pad shrunk images with black, right and below, to one shape that the network takes."""
    height, width = (input_side(max(image.shape[axis] for image in images), card) for axis in (0, 1))
    if len(images) == 1 and images[0].shape[:2] == (height, width):
        return np.ascontiguousarray(images[0][None])
    batch = np.zeros((len(images), height, width, 3), np.uint8)
    for slot, image in zip(batch, images, strict=True):
        slot[: image.shape[0], : image.shape[1]] = image
    return batch


def input_side(side_px: int, card: Card) -> int:
    """A network that mixes its whole window always gets the window that it was validated at."""
    return math.ceil(max(side_px, (card.window_px or 0) / card.shrink) / STRIDE_PX) * STRIDE_PX


def shrunk(image: np.ndarray, shrink: int) -> np.ndarray:
    if shrink == 1:
        return image
    below, right = (-side % shrink for side in image.shape[:2])
    if below or right:
        image = cv2.copyMakeBorder(image, 0, below, 0, right, cv2.BORDER_REPLICATE)
    return cv2.resize(image, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
