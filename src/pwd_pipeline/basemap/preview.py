"""A small copy of an image, for the zoomed-out map. Mosaics seldom have one, and are never written to.

It is bare RGBA rows, written from the top. Its size says how far it has got, so the map can show it while it
grows, a stopped one goes on, and two writers only ever write the same bytes to the same place.
"""

import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import cv2
import numpy as np

from pwd_pipeline.basemap.layout import MapImage
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.raster import Pixels, View
from pwd_pipeline.machine import cores

FORMAT_VERSION = 1
SHRINK = 8

# 512 rows of the source, which is a whole number of any usual block.
_BAND_ROWS = 64
_CHUNK_COLUMNS = 256
_MAX_READERS = 4
_MAX_OVERVIEW_PX = 50_000_000


class Preview:
    def __init__(self, placed: MapImage, folder: Path) -> None:
        self.placed = placed
        self.width, self.height = (
            math.ceil(side / SHRINK) for side in (placed.input.width, placed.input.height)
        )
        stamp = None
        with suppress(OSError):
            stamp = placed.path.stat().st_size, placed.path.stat().st_mtime_ns
        name = fingerprint(FORMAT_VERSION, placed.input.source, stamp, placed.settings.model_dump())
        self.path = folder / f"{name}.rgba"

    @property
    def rows_done(self) -> int:
        return self.path.stat().st_size // (4 * self.width) if self.path.exists() else 0

    def read(self, x: int, y: int, w: int, h: int, step: int) -> np.ndarray:
        """Every `step`-th pixel of a window, as RGBA. Rows that are not written yet are left off."""
        rows = self.rows_done
        if rows <= y:
            return np.zeros((0, 0, 4), np.uint8)
        # Mapped anew for each read, so that the pages read do not add up in memory.
        pixels = np.memmap(self.path, np.uint32, "r", shape=(rows, self.width))
        return np.array(pixels[y : y + h : step, x : x + w : step])[..., None].view(np.uint8)

    def build(self) -> Iterator[None]:
        """Write what is missing, with a pause after each band at which the caller may stop."""
        start = self.rows_done
        if start == self.height:
            return
        start -= start % _BAND_ROWS
        self.path.parent.mkdir(exist_ok=True)
        self.path.touch()
        with self.path.open("r+b") as file:
            file.seek(4 * self.width * start)
            for band in self._bands(start):
                file.write(band.data)
                file.flush()
                yield

    def _bands(self, start: int) -> Iterator[np.ndarray]:
        with ExitStack() as stack:
            raster = stack.enter_context(self.placed.open())
            is_quick = raster.at(None).held_whole or raster.has_overview(SHRINK)
            if is_quick and self.width * self.height <= _MAX_OVERVIEW_PX:
                pixels = raster.overview(max(self.width, self.height))
                yield cv2.resize(rgba(pixels), (self.width, self.height))[start:]
                return
            readers = min(cores(), _MAX_READERS)
            rasters = [raster, *(stack.enter_context(self.placed.open()) for _ in range(readers - 1))]
            pool = stack.enter_context(ThreadPoolExecutor(readers))
            views = [each.shrunk(SHRINK) for each in rasters]
            tops = range(start, self.height, _BAND_ROWS)
            for first in range(0, len(tops), readers):
                yield from pool.map(_band, views, tops[first : first + readers])


def rgba(pixels: Pixels) -> np.ndarray:
    image = cv2.cvtColor(pixels.rgb, cv2.COLOR_RGB2RGBA)
    if pixels.valid is not None:
        image[..., 3] *= pixels.valid
    return image


def _band(view: View, top: int) -> np.ndarray:
    rows, columns = min(_BAND_ROWS, view.height - top), view.width if view.striped else _CHUNK_COLUMNS
    lefts = range(0, view.width, columns)
    return np.hstack([rgba(view.read(left, top, min(columns, view.width - left), rows)) for left in lefts])
