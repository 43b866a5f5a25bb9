"""A box around the crown that a person clicked, from how its colour differs from the forest around it."""

import cv2
import numpy as np

PIXEL_M, SIDE_PX = 0.2, 128
_SIDES_M = 1.5, 14.0
# Light and shade vary within one crown, so lightness counts less than colour.
_WEIGHTS = np.array([0.2, 1, 0.6], np.float32)
# A pixel is of the crown where it is this far along the way from the forest's colour to the clicked one.
_LEAST_LIKENESS = 0.65
_LEAST_DIFFERENCE = 3.0


def fitted_box(rgb: np.ndarray, usual_m: float) -> np.ndarray:
    """West, south, east and north, in metres from the click. `rgb` is a square of `SIDE_PX` around it.

    The box is halfway between the coloured part and a usual crown, which agrees best with people's boxes.
    """
    usual, coloured = np.array([-0.5, -0.5, 0.5, 0.5]) * usual_m, _coloured_part(rgb)
    return usual if coloured is None else (usual + coloured) / 2


def _coloured_part(rgb: np.ndarray) -> np.ndarray | None:
    lab = cv2.GaussianBlur(cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab).astype(np.float32), (0, 0), 1.5) * _WEIGHTS
    lab -= np.median(lab, axis=(0, 1))
    middle = SIDE_PX // 2
    clicked = lab[middle - 4 : middle + 4, middle - 4 : middle + 4].mean(axis=(0, 1))
    if np.linalg.norm(clicked) < _LEAST_DIFFERENCE:
        return None
    alike = (lab @ clicked / (clicked @ clicked) > _LEAST_LIKENESS).astype(np.uint8)
    alike = cv2.morphologyEx(alike, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7)))
    _, parts, boxes, _ = cv2.connectedComponentsWithStats(alike, connectivity=4)
    left, top, width, height, _ = boxes[part := parts[middle, middle]]
    shorter_m, longer_m = sorted([width * PIXEL_M, height * PIXEL_M])
    if not part or shorter_m < _SIDES_M[0] or longer_m > _SIDES_M[1]:
        return None
    return np.array([left - middle, middle - top - height, left + width - middle, middle - top]) * PIXEL_M
