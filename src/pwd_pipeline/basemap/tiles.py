"""The map's picture tiles. They come through the reader that the model saw the imagery through."""

import math
import threading
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from pwd_pipeline.basemap.layout import ASSUMED_GSD_M, MapImage
from pwd_pipeline.basemap.preview import SHRINK, Preview, rgba
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.raster import Raster
from pwd_pipeline.machine import keep_freed_memory

Colour = tuple[int, int, int]
Size = tuple[int, int]

PREVIEWS = ".previews"
TILE_PX = 512
# The page's colour for ground with no imagery.
BACKGROUND = (24, 32, 29)
# Enough decoded blocks for the rows of a wide striped mosaic that one screen shows.
CACHE_BYTES = 256 * 2**20

_OPEN_RASTERS = 6
_MARGIN_PX = 3


class Tiles:
    """Tile (zoom, x, y) counts east and south from the map's origin. At zoom 0, a pixel is `unit_m`."""

    def __init__(self, images: list[MapImage], folder: Path) -> None:
        keep_freed_memory()
        self.unit_m = min((placed.gsd_m for placed in images), default=ASSUMED_GSD_M)
        self.problems: list[str] = []
        self._folder = folder / PREVIEWS
        self.previews = [Preview(placed, self._folder) for placed in images]
        self._bounds_m = np.array([placed.bounds_m for placed in images]).reshape(-1, 4)
        self.edition = fingerprint([each.path.name for each in self.previews], self._bounds_m.tolist())
        self._rasters: dict[str, Raster] = {}
        self._reading, self._stop = threading.Lock(), threading.Event()
        self._builder = threading.Thread(target=self._build_previews, daemon=True)
        self._builder.start()

    @property
    def progress(self) -> float:
        """The share of the zoomed-out picture that is made; 1 once no more will come."""
        if not self._builder.is_alive():
            return 1
        done = sum(each.rows_done * each.width for each in self.previews)
        return min(done / max(sum(each.height * each.width for each in self.previews), 1), 0.99)

    def wait(self) -> None:
        self._builder.join()

    def close(self) -> None:
        self._stop.set()
        self.wait()
        with self._reading:
            while self._rasters:
                self._rasters.popitem()[1].close()

    def render(self, zoom: int, x: int, y: int) -> np.ndarray:
        """(TILE_PX, TILE_PX, 3) RGB."""
        pixel_m = self.unit_m * 2.0**-zoom
        return self._picture(x * TILE_PX * pixel_m, -y * TILE_PX * pixel_m, pixel_m, (TILE_PX, TILE_PX))

    def around(
        self, x_m: float, y_m: float, pixel_m: float, size_wh: Size, background: Colour = BACKGROUND
    ) -> np.ndarray:
        west, north = x_m - size_wh[0] * pixel_m / 2, y_m + size_wh[1] * pixel_m / 2
        return self._picture(west, north, pixel_m, size_wh, background)

    def _picture(
        self, west: float, north: float, pixel_m: float, size_wh: Size, background: Colour = BACKGROUND
    ) -> np.ndarray:
        low = np.maximum(self._bounds_m[:, :2], [west, north - size_wh[1] * pixel_m])
        high = np.minimum(self._bounds_m[:, 2:], [west + size_wh[0] * pixel_m, north])
        tile = np.tile(np.array(background, np.uint8), (1, size_wh[0], 1)).repeat(size_wh[1], axis=0)
        for index in np.flatnonzero((low < high).all(axis=1)):
            (left, bottom), (right, top) = low[index], high[index]
            corners_m = np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
            try:
                self._draw(
                    tile, self.previews[index], corners_m, (corners_m - [west, north]) / pixel_m * [1, -1]
                )
            except UserError as error:
                self._report(str(error))
        return tile

    def shows(self, placed: MapImage, xy_px: np.ndarray) -> bool:
        """Whether the image has imagery at this pixel."""
        if not (0 <= xy_px[0] < placed.input.width and 0 <= xy_px[1] < placed.input.height):
            return False
        x, y = xy_px.astype(int)
        with self._reading:
            return bool(rgba(self._raster(placed).at(None).read(x, y, 1, 1))[0, 0, 3])

    def _draw(self, tile: np.ndarray, preview: Preview, corners_m: np.ndarray, on_tile: np.ndarray) -> None:
        """Within one tile, the way from a source's pixels to the tile's is taken as affine."""
        placed = preview.placed
        on_source = placed.to_pixels(corners_m)
        reduction = np.linalg.norm(on_source[2] - on_source[0]) / np.linalg.norm(on_tile[2] - on_tile[0])
        factor = 2 ** max(round(math.log2(reduction)), 0)
        if (
            placed.striped
            and 2 * factor == SHRINK
            and 3 * placed.input.width * TILE_PX * factor > CACHE_BYTES
        ):
            factor = SHRINK  # a little softer, where each tile would decode the same long rows again
        low = np.maximum(on_source.min(axis=0) // factor - _MARGIN_PX, 0)
        size_px = np.array([placed.input.width, placed.input.height])
        high = np.minimum(on_source.max(axis=0) // factor + _MARGIN_PX, np.ceil(size_px / factor))
        if (low >= high).any():
            return
        image = self._read(preview, factor, *low.astype(int), *(high - low).astype(int))
        if not image.size:
            return
        # OpenCV counts from a pixel's centre, and we from its corner.
        first, last = (
            np.floor(on_tile[0]).astype(int).clip(0),
            np.ceil(on_tile[2]).astype(int).clip(0, tile.shape[1::-1]),
        )
        if (first >= last).any():
            return
        points = np.column_stack([on_tile - first - 0.5, np.ones(4)])
        to_image = np.linalg.lstsq(points, on_source / factor - low - 0.5)[0].T
        method = cv2.INTER_CUBIC if reduction < 1 else cv2.INTER_LINEAR
        layer = cv2.warpAffine(image, to_image, tuple(last - first), flags=method | cv2.WARP_INVERSE_MAP)
        flown = (cv2.extractChannel(layer, 3) > 127).view(np.uint8)
        cv2.copyTo(
            cv2.cvtColor(layer, cv2.COLOR_RGBA2RGB), flown, tile[first[1] : last[1], first[0] : last[0]]
        )

    def _read(self, preview: Preview, factor: int, x: int, y: int, w: int, h: int) -> np.ndarray:
        """A window of the image shrunk by `factor`, a power of two, as RGBA."""
        if factor < SHRINK:
            with self._reading:
                return rgba(self._raster(preview.placed).shrunk(factor).read(x, y, w, h))
        # Averaging at most 4 x 4 samples a pixel keeps a tile's cost the same at any zoom.
        span = factor // SHRINK
        samples = min(span, 4)
        image = preview.read(x * span, y * span, w * span, h * span, span // samples)
        if not image.size or samples == 1:
            return image
        below, beside = (-side % samples for side in image.shape[:2])
        image = cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        return cv2.resize(image, None, fx=1 / samples, fy=1 / samples, interpolation=cv2.INTER_AREA)

    def _raster(self, placed: MapImage) -> Raster:
        source = placed.input.source
        self._rasters[source] = self._rasters.pop(source) if source in self._rasters else placed.open()
        if len(self._rasters) > _OPEN_RASTERS:
            self._rasters.pop(next(iter(self._rasters))).close()
        return self._rasters[source]

    def _build_previews(self) -> None:
        for preview in self.previews:
            try:
                for _ in preview.build():
                    if self._stop.is_set():
                        return
            except UserError as error:
                self._report(str(error))
            except OSError as error:
                self._report(f"The zoomed-out picture cannot be stored in {self._folder}: {error.strerror}.")
        for stale in set(self._folder.glob("*.rgba")) - {each.path for each in self.previews}:
            with suppress(OSError):
                stale.unlink()

    def _report(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)
