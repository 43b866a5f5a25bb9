"""Clumps of touching crowns, as in an outbreak. Labelled sets hold mostly lone trees, so these are pasted."""

import functools

import cv2
import numpy as np

from pwd_pipeline.boxes import centres, sizes

# A clump is this many crowns across, at most.
MOST_ACROSS = 6
# The distance between neighbours, as a share of a crown's side.
SPACING = 0.65, 1.05


def clump_places(rng: np.random.Generator) -> np.ndarray:
    """(n, 2) centres on a rough grid around (0, 0), in units of a crown's side, in random order."""
    shape = rng.integers(2, MOST_ACROSS + 1, 2)
    grid = np.indices(shape.tolist()).reshape(2, -1).T - (shape - 1) / 2
    places = (grid + rng.uniform(-0.15, 0.15, grid.shape)) * rng.uniform(*SPACING)
    angle = rng.uniform(0, np.pi)
    return rng.permutation(places) @ [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]


def paste(image: np.ndarray, patch: np.ndarray, opacity: np.ndarray, left: int, top: int) -> None:
    """Blend `patch` into `image`, in place. `opacity` is (h, w) float32. The patch may hang over any edge."""
    x, y = max(left, 0), max(top, 0)
    under = image[y : max(top + patch.shape[0], 0), x : max(left + patch.shape[1], 0)]
    if under.size:
        part = np.s_[y - top : y - top + under.shape[0], x - left : x - left + under.shape[1]]
        under[:] = cv2.blendLinear(patch[part], under, opacity[part], 1 - opacity[part])


def uncovered(crowns: np.ndarray, pasted_xyxy: np.ndarray) -> np.ndarray:
    """The rows of `crowns` whose centres lie under none of the pasted ones."""
    gaps = (centres(crowns[:, None, :4]) - centres(pasted_xyxy)) / sizes(pasted_xyxy)
    return crowns[(np.linalg.norm(gaps, axis=2) > 0.5).all(axis=1)]


@functools.lru_cache(256)
def soft_disc(side_px: int) -> np.ndarray:
    """The opacity of a round crown that fills a square."""
    steps = np.linspace(-1, 1, side_px, dtype=np.float32)
    return (4 * (1 - np.hypot(steps, steps[:, None]))).clip(0, 1)
