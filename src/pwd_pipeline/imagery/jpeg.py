"""Decode JPEG with libjpeg-turbo, which is three times as fast as the decoder in rasterio's wheels.

Both readers give None for anything unusual or damaged. GDAL then reads it, or says what is wrong.
"""

import math
from functools import lru_cache
from pathlib import Path

import numpy as np
import simplejpeg
from rasterio.enums import Compression, Interleaving
from rasterio.io import DatasetReader

from pwd_pipeline.imagery.gdal import block_place

_CACHE_BYTES = 32 * 2**20


def is_colour_jpeg(dataset: DatasetReader) -> bool:
    """True of an ordinary photo, and of a TIFF of three bands in JPEG."""
    if dataset.dtypes != ("uint8",) * 3 or dataset.driver not in ("JPEG", "GTiff"):
        return False
    if dataset.driver == "GTiff":
        return dataset.compression == Compression.jpeg and dataset.interleaving == Interleaving.pixel
    return _colour_space(dataset) == "YCbCr"


def _colour_space(dataset: DatasetReader) -> str:
    return dataset.get_tag_item("SOURCE_COLOR_SPACE", "IMAGE_STRUCTURE") or "RGB"


def decode(content: bytes, at_least: tuple[int, int] = (0, 0)) -> np.ndarray | None:
    """The picture in RGB, at the smallest size that JPEG offers of `at_least` rows and columns."""
    try:
        return simplejpeg.decode_jpeg(content, min_height=at_least[0], min_width=at_least[1], strict=True)
    except (ValueError, KeyError):
        return None


class JpegBlocks:
    """The tiles or strips of a TIFF, read straight from the file. Windows are in pixels of `shrink`."""

    def __init__(self, dataset: DatasetReader, shrink: int) -> None:
        self._dataset, self._shrink = dataset, shrink
        self._space = _colour_space(dataset)
        self._full_rows, self._full_columns = dataset.block_shapes[0]
        self._rows, self._columns = (math.ceil(side / shrink) for side in dataset.block_shapes[0])
        # The blocks share their tables: these less their end marker, and a block less its start, are a JPEG.
        self._start = bytes.fromhex(dataset.get_tag_item("JPEGTABLES", "TIFF", bidx=1) or "FFD8FFD9")[:-2]
        self._file = Path(dataset.name).open("rb", buffering=0)  # noqa: SIM115
        self._shared_block = lru_cache(1 + _CACHE_BYTES // (3 * self._rows * self._columns))(self._block)

    def close(self) -> None:
        self._file.close()
        self._shared_block.cache_clear()

    def read(self, x: int, y: int, w: int, h: int) -> np.ndarray | None:
        rgb = np.empty((h, w, 3), np.uint8)
        for top in range(y - y % self._rows, y + h, self._rows):
            y0, y1 = max(top, y), min(top + self._rows, y + h)
            for left in range(x - x % self._columns, x + w, self._columns):
                x0, x1 = max(left, x), min(left + self._columns, x + w)
                # Only a block that the window cuts is wanted again, by the next window.
                whole = (y1 - y0, x1 - x0) == (self._rows, self._columns)
                block = (self._block if whole else self._shared_block)(
                    left // self._columns, top // self._rows
                )
                if block is None or block.shape[0] < y1 - top:
                    return None
                rgb[y0 - y : y1 - y, x0 - x : x1 - x] = block[y0 - top : y1 - top, x0 - left : x1 - left]
        return rgb

    def _block(self, column: int, row: int) -> np.ndarray | None:
        offset, size = block_place(self._dataset, column, row)
        if not 0 < size <= 6 * self._full_rows * self._full_columns + 4096:
            return None
        self._file.seek(offset)
        content = self._start + self._file.read(size)[2:]
        try:
            rows, columns, space, _ = simplejpeg.decode_jpeg_header(content)
        except (ValueError, KeyError):
            return None
        if rows > self._full_rows or (columns, space) != (self._full_columns, self._space):
            return None
        block = decode(content, (math.ceil(rows / self._shrink), self._columns))
        return block if block is not None and block.shape[1] == self._columns else None
