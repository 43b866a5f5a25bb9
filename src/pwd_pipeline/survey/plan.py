"""Cut the inputs into windows for the network, and blocks for the decoder.

Windows overlap and blocks do not, so each pixel is decoded once. Both are in network pixels: the raster at
the model's resolution, shrunk by `card.shrink`.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import product, takewhile
from pathlib import Path

import numpy as np

from pwd_pipeline.card import Card
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.raster import (
    WHOLE,
    ImagerySettings,
    Reduction,
    View,
    open_raster,
    refuse_too_coarse,
)
from pwd_pipeline.inference.predictor import STRIDE_PX

# Left, top, right, bottom.
Rect = tuple[int, int, int, int]

# The largest, for a model that takes any window.
FREE_WINDOW_PX = 1024
# A multiple of the tile sizes that GeoTIFFs use.
BLOCK_PX = 1024
BAND_ROWS = 512
MAX_BAND_PX = 2**23
# A row of blocks stays in memory, so a wider mosaic is swept in panels.
PANEL_PX = 50_000
# Where the network sees the image shrunk, pixels of up to this share of its own are fine enough to read.
COARSEST_SHARE = 0.75


@dataclass(frozen=True)
class Source(Image):
    """An input with the way to read it. `view_wh` is its size at the model's resolution."""

    view_wh: tuple[int, int]
    scale_xy: tuple[float, float]
    block_wh: tuple[int, int]
    striped: bool
    # Of an image with no georeference, where it is known.
    pixel_size_m: float | None
    via: Reduction = field(default=WHOLE, kw_only=True)

    @property
    def files_searched(self) -> "list[Source]":
        return [self]

    @property
    def block(self) -> str:
        """The same for the photos that were placed together; empty for any other image."""
        return ""

    @property
    def variant(self) -> object:
        """All else that decides its pixels, beside the file."""
        return self.via

    def open(self, imagery: ImagerySettings, gsd_m: float) -> tuple[View, Callable[[], None]]:
        """Its view, for one thread, and the function that closes it."""
        raster = open_raster(self.path, imagery)
        return raster.at(gsd_m, self.pixel_size_m, self.via), raster.close

    def blocks_under(self, window: Rect) -> list[Rect]:
        width, height = self.block_wh
        lefts = range(window[0] // width * width, window[2], width)
        tops = range(window[1] // height * height, window[3], height)
        return [(left, top, left + width, top + height) for top, left in product(tops, lefts)]


@dataclass(frozen=True)
class Part:
    """Windows that are searched and stored together: the unit of progress, of resuming and of sharing out."""

    source: Source
    windows: list[Rect]

    @property
    def key(self) -> str:
        return fingerprint(self.source.stamp, self.source.scale_xy, self.source.variant, self.windows)

    @property
    def pixels(self) -> int:
        return sum((right - left) * (bottom - top) for left, top, right, bottom in self.windows)


@dataclass(frozen=True)
class Grid:
    """`fixed` means that the network was validated at this window, and takes no other."""

    window_px: int
    overlap_px: int
    shrink: int
    fixed: bool

    @classmethod
    def of(cls, card: Card, overlap_crowns: float) -> "Grid":
        overlap = max(math.ceil(card.crown_px * overlap_crowns / card.shrink), STRIDE_PX)
        if card.window_px:
            window = card.window_px // card.shrink
            return cls(window, min(overlap, window // 2), card.shrink, fixed=True)
        overlap = _in_strides(overlap)
        return cls(max(FREE_WINDOW_PX, 2 * overlap), overlap, card.shrink, fixed=False)

    def spans(self, view_px: int) -> list[tuple[int, int]]:
        """The fewest windows that cover a side, all of one size once padded for the network."""
        length = math.ceil(view_px / self.shrink)
        count = max(math.ceil((length - self.overlap_px) / (self.window_px - self.overlap_px)), 1)
        if self.fixed:
            window = self.window_px
            starts = np.linspace(0, max(length - window, 0), count).round().astype(int).tolist()
        else:
            # Windows that start on the network's own grid give a crown the same box in each.
            step = _in_strides((length - self.overlap_px) / count)
            window = step + self.overlap_px
            starts = [min(index * step, _in_strides(length - window)) for index in range(count)]
        return [(start, min(start + window, length)) for start in starts]

    def parts(self, source: Source) -> list[Part]:
        """Rows of windows, in an order that lets neighbours share blocks."""
        columns, rows = map(self.spans, source.view_wh)
        across = len(columns) if source.striped else max(PANEL_PX // self.window_px, 1)
        return [
            Part(source, [(left, top, right, bottom) for left, right in columns[first : first + across]])
            for first in range(0, len(columns), across)
            for top, bottom in rows
        ]


def _in_strides(length: float) -> int:
    return math.ceil(length / STRIDE_PX) * STRIDE_PX


def source_names(paths: Sequence[Path]) -> list[str]:
    """Each file's name; where names repeat, its path from the folder that holds all such files."""
    counts = Counter(path.name for path in paths)
    folders = [path.parent.parts for path in paths if counts[path.name] > 1]
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, zip(*folders, strict=False))))
    return ["/".join(path.parts[shared:]) if counts[path.name] > 1 else path.name for path in paths]


def describe(
    name: str, path: Path, card: Card, imagery: ImagerySettings, pixel_size_m: float | None = None
) -> Source:
    """Read a header, and refuse now what would otherwise fail after the sweep has begun."""
    with open_raster(path, imagery) as raster:
        refuse_too_coarse(raster, card.gsd_m, pixel_size_m)
        raster.require_datum()
        if not raster.at(None).held_whole:
            raster.verify()
        via = raster.quickest(card.gsd_m * max(1, COARSEST_SHARE * card.shrink), pixel_size_m)
        view = raster.at(card.gsd_m, pixel_size_m, via)
        reading = {"view_wh": (view.width, view.height), "scale_xy": view.scale_xy, "striped": view.striped}
        pixel_size_m = None if raster.georeference else pixel_size_m
        return Source.of(
            name, raster, block_wh=block_wh(view, card.shrink), pixel_size_m=pixel_size_m, via=via, **reading
        )


def block_wh(view: View, shrink: int) -> tuple[int, int]:
    width, height = BLOCK_PX, BLOCK_PX
    if view.held_whole:
        width, height = view.width, view.height
    elif view.striped:
        width, height = view.width, BAND_ROWS
        while width * height > MAX_BAND_PX and height > STRIDE_PX:
            height //= 2
    return math.ceil(width / shrink), math.ceil(height / shrink)
