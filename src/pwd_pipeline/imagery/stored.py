"""A file's pixel values as they are stored, by window, turned upright."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from rasterio.enums import MaskFlags
from rasterio.errors import RasterioError
from rasterio.io import DatasetReader
from rasterio.windows import Window

from pwd_pipeline.imagery import jpeg
from pwd_pipeline.imagery.gdal import is_one_block, unreadable

# For each EXIF orientation: swap the axes, then mirror x, then mirror y.
TURNS = {
    1: (False, False, False),
    2: (False, True, False),
    3: (False, True, True),
    4: (False, False, True),
    5: (True, False, False),
    6: (True, True, False),
    7: (True, True, True),
    8: (True, False, True),
}
_SAMPLE_GRID, _SAMPLE_PX = 8, 64
_BAND_PX = 2**22


class Stored:
    def __init__(self, dataset: DatasetReader, orientation: int, shrink: int = 1) -> None:
        """A JPEG decodes faster at a `shrink` of 2, 4 or 8."""
        self.dataset = dataset
        self.orientation = orientation
        self._shrink = shrink
        self._shape = math.ceil(dataset.height / shrink), math.ceil(dataset.width / shrink)
        self.height, self.width = self._shape[:: -1 if TURNS[orientation][0] else 1]
        self.dtype = np.dtype(dataset.dtypes[0])
        self.all_bands = list(dataset.indexes)
        self.held_whole = orientation != 1 or is_one_block(dataset)
        self._is_jpeg = jpeg.is_colour_jpeg(dataset)
        in_blocks = self._is_jpeg and dataset.driver == "GTiff"
        self._jpeg_blocks = jpeg.JpegBlocks(dataset, shrink) if in_blocks else None

    @property
    def jpeg_shrinks(self) -> list[int]:
        """The values of `shrink` at which it decodes faster."""
        sides = zip(self.dataset.block_shapes[0], self.dataset.shape, strict=True)
        cuts = [] if self.held_whole else [side for side, whole in sides if side < whole]
        return [each for each in (2, 4, 8) if self._is_jpeg and not any(side % each for side in cuts)]

    def close(self) -> None:
        self.dataset.close()
        if self._jpeg_blocks:
            self._jpeg_blocks.close()
        self.__dict__.pop("_whole", None)

    def read(self, bands: Sequence[int], x: int, y: int, w: int, h: int) -> np.ndarray:
        """A new (h, w, bands) array. Bands count from 1."""
        if not self.held_whole:
            return self._decode(bands, (h, w), Window(x, y, w, h))
        window = self._whole[y : y + h, x : x + w]
        return window.copy() if list(bands) == self.all_bands else window.take(np.subtract(bands, 1), axis=2)

    @cached_property
    def has_mask(self) -> bool:
        """Whether there is an internal mask or a `.msk` file."""
        return self.orientation == 1 and self.dataset.mask_flag_enums[0] == [MaskFlags.per_dataset]

    def read_mask(self, x: int, y: int, w: int, h: int) -> np.ndarray:
        """It is read at full size, in bands. For a scaled read, GDAL would take the mask of any overview."""
        step, rows = self._shrink, max(1, _BAND_PX // (w * self._shrink**2))
        bands = (self._in_file(Window(x, top, w, min(rows, y + h - top))) for top in range(y, y + h, rows))
        try:
            return np.vstack(
                [self.dataset.read_masks(1, window=band)[::step, ::step].copy() for band in bands]
            )
        except RasterioError as error:
            raise unreadable(self.dataset.name, error) from error

    def sample_windows(self) -> list[tuple[int, int, int, int]]:
        """Windows spread evenly over the scene, always the same ones."""
        w, h = min(_SAMPLE_PX, self.width), min(_SAMPLE_PX, self.height)
        xs = np.unique(np.linspace(0, self.width - w, _SAMPLE_GRID, dtype=int)).tolist()
        ys = np.unique(np.linspace(0, self.height - h, _SAMPLE_GRID, dtype=int)).tolist()
        return [(x, y, w, h) for y in ys for x in xs]

    def all_windows(self) -> Iterator[tuple[int, int, int, int]]:
        rows = max(1, _BAND_PX // self.width)
        return ((0, y, self.width, min(rows, self.height - y)) for y in range(0, self.height, rows))

    @cached_property
    def _whole(self) -> np.ndarray:
        values = self._decode(self.all_bands, self._shape, None)
        swap, mirror_x, mirror_y = TURNS[self.orientation]
        values = values.swapaxes(0, 1) if swap else values
        return values[:: -1 if mirror_y else 1, :: -1 if mirror_x else 1]

    def _in_file(self, window: Window) -> Window:
        larger = Window(*(self._shrink * value for value in window.flatten()))
        return larger.crop(self.dataset.height, self.dataset.width)

    def _decode(self, bands: Sequence[int], shape: tuple[int, int], window: Window | None) -> np.ndarray:
        if list(bands) == self.all_bands and self._is_jpeg:
            if self._jpeg_blocks:
                values = self._jpeg_blocks.read(*(window.flatten() if window else (0, 0, *shape[::-1])))
            else:
                values = jpeg.decode(Path(self.dataset.name).read_bytes(), shape)
            if values is not None and values.shape[:2] == shape:
                return values
        try:
            window = window and self._in_file(window)
            planes = self.dataset.read(list(bands), out_shape=(len(bands), *shape), window=window)
        except RasterioError as error:
            raise unreadable(self.dataset.name, error) from error
        # OpenCV interleaves bands several times as fast as GDAL or NumPy.
        if len(bands) > 1 and self.dtype in (np.uint8, np.uint16, np.float32):
            return cv2.merge(list(planes))
        return np.ascontiguousarray(planes.transpose(1, 2, 0))
