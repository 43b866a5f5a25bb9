"""Boxes around crowns, as arrays and as table columns.

A box is `xmin, ymin, xmax, ymax` in continuous pixels: (0, 0) is the outer corner of the first pixel.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

XYXY = ["xmin", "ymin", "xmax", "ymax"]
VOTING_IOU = 0.65


@dataclass(frozen=True)
class Finds:
    """What a detector found in one image: `xyxy` (n, 4), `score` (n,) and `stage` (n,), an index.

    `shares` (n, stages) divides each score among the stages, where the model says how.
    """

    xyxy: np.ndarray
    score: np.ndarray
    stage: np.ndarray
    shares: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.score)

    def __getitem__(self, rows: np.ndarray) -> Self:
        shares = None if self.shares is None else self.shares[rows]
        return type(self)(self.xyxy[rows], self.score[rows], self.stage[rows], shares)

    def staged(self, weights: Sequence[float]) -> Self:
        """Each find gets the stage whose share is largest, once multiplied by that stage's weight."""
        return self if self.shares is None else replace(self, stage=(self.shares * weights).argmax(axis=1))

    @classmethod
    def empty(cls) -> Self:
        return cls(np.zeros((0, 4), np.float32), np.zeros(0, np.float32), np.zeros(0, np.int64))

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        parts = [cls.empty(), *parts]
        return cls(
            np.concatenate([part.xyxy for part in parts]),
            np.concatenate([part.score for part in parts]),
            np.concatenate([part.stage for part in parts]),
        )


def centres(xyxy: np.ndarray) -> np.ndarray:
    return (xyxy[..., :2] + xyxy[..., 2:]) / 2


def sizes(xyxy: np.ndarray) -> np.ndarray:
    return xyxy[..., 2:] - xyxy[..., :2]


def areas(xyxy: np.ndarray) -> np.ndarray:
    return (xyxy[..., 2] - xyxy[..., 0]) * (xyxy[..., 3] - xyxy[..., 1])


def shared_areas(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The area that boxes share. Broadcasts: pass `a[:, None]` for every pair."""
    width = np.minimum(a[..., 2], b[..., 2]) - np.maximum(a[..., 0], b[..., 0])
    height = np.minimum(a[..., 3], b[..., 3]) - np.maximum(a[..., 1], b[..., 1])
    return np.maximum(width, 0) * np.maximum(height, 0)


def iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Intersection over union. Broadcasts like `shared_areas`."""
    shared = shared_areas(a, b)
    return shared / np.maximum(areas(a) + areas(b) - shared, 1e-9)


def one_per_crown(finds: Finds, overlap_iou: float) -> Finds:
    """Keep the best of the finds that overlap, whatever their stage, since a tree has one. Best first."""
    xywh = np.hstack([finds.xyxy[:, :2], sizes(finds.xyxy)])
    return finds[np.array(cv2.dnn.NMSBoxes(xywh, finds.score, 0.0, overlap_iou), np.int64)]  # type: ignore[arg-type]


def unnested(finds: Finds, nested_share: float) -> Finds:
    """Of `finds`, best first, drop each that shares more than this of the smaller box with a better one.

    A find on a part of a crown overlaps the find on the whole too little for `one_per_crown`.
    """
    if nested_share >= 1:
        return finds
    nested, own = np.zeros(len(finds), bool), areas(finds.xyxy)
    for start in range(0, len(finds), 256):  # in parts, to bound memory
        part, better = np.s_[start : start + 256], np.s_[: start + 256]
        shared = shared_areas(finds.xyxy[part, None], finds.xyxy[better])
        close = shared > nested_share * np.minimum(own[part, None], own[better])
        nested[part] = np.tril(close, start - 1).any(axis=1)
    return finds[~nested]


def voted(kept: Finds, voters: Finds) -> Finds:
    """Move each kept box to the mean, weighted by score, of the voters that nearly agree with it.

    Its `shares` become their mean too.
    Box voting (Gidaris and Komodakis 2015). Each kept find is among the voters, so none is left without.
    """
    if not len(kept):
        return kept
    # Only voters whose left edge is this near can agree.
    voters = voters[voters.xyxy[:, 0].argsort(kind="stable")]
    reach = sizes(kept.xyxy)[:, 0] * (1 / VOTING_IOU - 1)
    first, last = (voters.xyxy[:, 0].searchsorted(kept.xyxy[:, 0] + side * reach) for side in (-1, 1))
    counts = last - first
    own = np.arange(len(kept)).repeat(counts)
    voter = np.arange(len(own)) + (last - counts.cumsum()).repeat(counts)
    near = np.abs(voters.xyxy[voter, 1] - kept.xyxy[own, 1]) < sizes(kept.xyxy)[own, 1]
    own, voter = own[near], voter[near]
    weights = (iou(kept.xyxy[own], voters.xyxy[voter]) > VOTING_IOU) * voters.score[voter]

    def mean(values: np.ndarray) -> np.ndarray:
        """Not a product of matrices: BLAS's threads would spin, and slow a whole survey by half."""
        sums = [np.bincount(own, weights * column) for column in values[voter].T]
        return (np.array(sums) / np.bincount(own, weights)).T.astype(values.dtype)

    shares = None if voters.shares is None else mean(voters.shares)
    return Finds(mean(voters.xyxy), kept.score, kept.stage, shares)
