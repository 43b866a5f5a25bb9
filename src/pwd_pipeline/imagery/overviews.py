"""Whether an overview can stand in for a mosaic's own pixels.

It cannot if it was made by nearest neighbour, compressed too much, or made before the mosaic was edited.
Comparing all pixels would cost what the overview saves, so only the blocks that tell the most are compared.
"""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import cv2
import numpy as np

from pwd_pipeline.imagery.colour import Colour
from pwd_pipeline.imagery.stored import Stored
from pwd_pipeline.imagery.tiff import Blocks, read_blocks

# The largest difference in levels of 255, at half the overview's size: over a block, and over a small crown.
# On real photos, the first is up to 3.3 for averages in JPEG of quality 90, and over 9 for nearest neighbour.
MOST_MEAN, MOST_LOCAL, LOCAL_PX = 3.5, 10, 8
# A cloud-optimised file has a few bytes between its blocks.
_USUAL_GAP_BYTES = 16
_LAST_BLOCKS, _SHORTENED_BLOCKS, _ORDINARY_BLOCKS = 2, 8, 4
_LEAST_ROWS = 64
# Places with an odd size are compared up to this many pixels.
_ODD_PX = 2**21


def is_faithful(full: Stored, overview: Stored, colour: Colour) -> bool:
    path = Path(full.dataset.name)
    # An edit to a file with no compression leaves no trace, and such a file is quick to read anyway.
    if full.dataset.driver != "GTiff" or full.dataset.compression is None:
        return False
    beside = [Path(name) for name in full.dataset.files if name.lower().endswith((".ovr", ".aux"))]
    if any(_is_older(each, path) for each in beside):
        return False
    own = list(read_blocks(path))
    outside = [each for file in beside if file.suffix.lower() == ".ovr" for each in read_blocks(file)]
    smaller = [each for each in (*own, *outside) if not each.is_mask and each.size_wh[0] < full.width]
    boxes = chain(_telling_blocks(own), *(_odd_places(own[0], each) for each in smaller[:1]))
    return all(_agree(full, overview, colour, box) for box in boxes)


def _is_older(path: Path, than: Path) -> bool:
    return path.stat().st_mtime_ns < than.stat().st_mtime_ns


def _telling_blocks(pictures: list[Blocks]) -> Iterator[np.ndarray]:
    """Boxes in the mosaic's pixels.

    An edited block moves to the end of the file if it grew, and leaves a gap after it if it shrank. One
    edited block is enough to show that an overview is stale. A few others, with ground in them, show how
    it was made.
    """
    full = pictures[0]
    starts, ends = full.spans.T
    all_starts = np.sort(np.concatenate([*(each.spans[:, 0] for each in pictures), [ends.max()]]))
    gaps = all_starts[all_starts.searchsorted(ends)] - ends
    chosen = [
        *np.argsort(starts)[-_LAST_BLOCKS:],
        *_some(np.flatnonzero((gaps > _USUAL_GAP_BYTES) & (ends > starts)), _SHORTENED_BLOCKS),
        *_some(np.flatnonzero(ends - starts >= np.mean(ends - starts)), _ORDINARY_BLOCKS),
    ]
    for corner in full.corners_xy[list(dict.fromkeys(chosen))]:
        yield np.append(corner, corner + np.maximum(full.block_wh, [1, _LEAST_ROWS]))


def _odd_places(full: Blocks, overview: Blocks) -> Iterator[np.ndarray]:
    """Boxes where the mosaic takes more or fewer bytes than its overview suggests.

    A program that rewrites the whole file, and keeps the old overviews, leaves only this trace of an edit.
    """
    factor = round(full.size_wh[0] / overview.size_wh[0])
    cell_wh = np.maximum(full.block_wh, factor * overview.block_wh)

    def bytes_by_cell(blocks: Blocks, scale: int) -> np.ndarray:
        sums = np.ones(-(-full.size_wh // cell_wh), np.float32)
        cells = np.minimum(scale * blocks.corners_xy // cell_wh, np.subtract(sums.shape, 1))
        np.add.at(sums, tuple(cells.T), np.diff(blocks.spans)[:, 0])
        return sums

    own, small = bytes_by_cell(full, 1), bytes_by_cell(overview, factor)
    oddness = np.abs(own - small * cv2.medianBlur(own / small, 3))
    for cell in np.argsort(-oddness, axis=None)[: _ODD_PX // cell_wh.prod()]:
        corner = cell_wh * np.unravel_index(cell, own.shape)
        yield np.append(corner, corner + cell_wh)


def _some(numbers: np.ndarray, count: int) -> np.ndarray:
    return np.random.default_rng(0).permutation(numbers)[:count]


def _agree(full: Stored, overview: Stored, colour: Colour, block_xyxy: np.ndarray) -> bool:
    small_wh = np.array([overview.width, overview.height])
    factor_xy = [full.width, full.height] / small_wh
    high = np.minimum(np.ceil(block_xyxy[2:] / factor_xy), small_wh).astype(int)
    half_wh = np.maximum(np.ceil((high - block_xyxy[:2] // factor_xy) / 2), LOCAL_PX).astype(int)
    half_wh = np.minimum(half_wh, small_wh // 2).clip(min=1)
    low = (high - 2 * half_wh).clip(min=0)
    high = np.minimum(low + 2 * half_wh, small_wh)
    first, last = (np.round(corner * factor_xy).astype(int) for corner in (low, high))
    own, other = colour.read(full, *first, *last - first), colour.read(overview, *low, *high - low)

    def halved(values: np.ndarray) -> np.ndarray:
        return cv2.resize(values, half_wh.tolist(), interpolation=cv2.INTER_AREA)

    difference = cv2.absdiff(halved(own.rgb), halved(other.rgb)).astype(np.float32)
    if own.valid is not None:  # programs differ in how they average the edge of a flight
        flown = halved(own.valid * np.uint8(255))
        difference[cv2.morphologyEx(flown, cv2.MORPH_GRADIENT, np.ones((3, 3))) > 0] = 0
    local = cv2.blur(difference, (LOCAL_PX, LOCAL_PX))
    return bool(difference.mean() <= MOST_MEAN and local.max() <= MOST_LOCAL)
