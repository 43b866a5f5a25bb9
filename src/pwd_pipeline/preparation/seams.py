"""Cuts a rectangle into smaller ones, along lines that pass between the crowns."""

import math
from collections.abc import Iterator

import numpy as np

from pwd_pipeline.boxes import centres

Box = tuple[int, int, int, int]

# A cut may move by this share of a part's greatest length to miss a crown.
_SLACK = 0.1


def divide(
    box: Box, xyxy: np.ndarray, max_px: float, max_crowns: float = math.inf, min_px: float = 1
) -> Iterator[tuple[Box, np.ndarray]]:
    """Parts that cover `box` once, each with the rows of `xyxy` whose centre it holds.

    No part is longer than `max_px`. One with more than `max_crowns` is halved, down to about `min_px`.
    """
    pending = [(box, np.arange(len(xyxy)))]
    while pending:
        part, rows = pending.pop()
        axis = int(part[3] - part[1] > part[2] - part[0])
        length = part[axis + 2] - part[axis]
        if length <= max_px and (len(rows) <= max_crowns or length < 2 * min_px):
            yield part, rows
            continue
        pieces = max(2, math.ceil(length / (max_px * (1 - _SLACK))))
        target = part[axis] + length * (pieces // 2) // pieces
        cut = _cleanest(xyxy[rows][:, axis::2], target, int(length / pieces * _SLACK / (1 - _SLACK)))
        before = centres(xyxy[rows])[:, axis] < cut
        pending += [(_with(part, axis, cut), rows[~before]), (_with(part, axis + 2, cut), rows[before])]


def _cleanest(spans: np.ndarray, target: int, slack: int) -> int:
    """The place near `target` that the fewest of the (n, 2) spans cross or touch."""
    places = np.arange(target - slack, target + slack + 1)
    begun = np.searchsorted(np.sort(spans[:, 0]), places + 1)
    ended = np.searchsorted(np.sort(spans[:, 1]), places - 1)
    return int(places[np.lexsort((abs(places - target), begun - ended))[0]])


def _with(box: Box, side: int, value: int) -> Box:
    left, top, right, bottom = (value if each == side else box[each] for each in range(4))
    return left, top, right, bottom
