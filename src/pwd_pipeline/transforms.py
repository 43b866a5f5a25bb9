"""Flips and brightness: the transforms that the rows of a prepared set name."""

import cv2
import numpy as np

UNCHANGED = {"flip_x": False, "flip_y": False, "brightness": 1.0}


def flip_boxes(xyxy: np.ndarray, size_wh: tuple[int, int], flip_x: bool, flip_y: bool) -> np.ndarray:
    """`flip_x` swaps left and right; `flip_y` swaps top and bottom."""
    xyxy = xyxy.copy()
    if flip_x:
        xyxy[:, [0, 2]] = size_wh[0] - xyxy[:, [2, 0]]
    if flip_y:
        xyxy[:, [1, 3]] = size_wh[1] - xyxy[:, [3, 1]]
    return xyxy


def transform(
    image: np.ndarray, xyxy: np.ndarray, flip_x: bool, flip_y: bool, brightness: float
) -> tuple[np.ndarray, np.ndarray]:
    """An (h, w, 3) uint8 image and its boxes, flipped together; pixel values are scaled and clipped."""
    flipped = image[:: -1 if flip_y else 1, :: -1 if flip_x else 1]
    size_wh = image.shape[1], image.shape[0]
    return cv2.convertScaleAbs(flipped, alpha=brightness), flip_boxes(xyxy, size_wh, flip_x, flip_y)
