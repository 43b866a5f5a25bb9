"""What GDAL does not tell about a TIFF's directories: whether they are whole, and where their blocks lie."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_TYPE_BYTES = {1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 7: 1, 11: 4, 12: 8, 16: 8}
_MAX_DIRECTORIES = 100
# The tags of the blocks' offsets and of their sizes, for tiles and for strips.
_BLOCK_TAGS = (324, 325), (273, 279)
_KIND, _WIDTH, _HEIGHT, _STRIP_ROWS, _TILE_WIDTH, _TILE_HEIGHT = 254, 256, 257, 278, 322, 323
_MASK_BIT = 4


class Blocks(NamedTuple):
    """One picture of a file. `spans` is (n, 2): the byte at which each block starts, and where it ends."""

    size_wh: np.ndarray
    block_wh: np.ndarray
    is_mask: bool
    spans: np.ndarray

    @property
    def corners_xy(self) -> np.ndarray:
        """(n, 2): each block's top left pixel. Bands that are stored apart repeat the grid."""
        across, down = -(-self.size_wh // self.block_wh)
        numbers = np.arange(len(self.spans))
        return np.column_stack([numbers % across, numbers // across % down]) * self.block_wh


class _Values(NamedTuple):
    """Where the values of one tag are in the file."""

    start: int
    number: int
    item_bytes: int
    byte_order: str

    def read(self, path: Path) -> np.ndarray:
        kind = f"{self.byte_order}u{self.item_bytes}"
        return np.fromfile(path, kind, self.number, offset=self.start).astype(np.int64)


def is_cut_short(path: Path) -> bool:
    """GDAL passes over a directory or a tag that lies beyond the end of the file.

    A copy that failed in its last bytes would lose its mask or its georeference, and still be read.
    """
    size = path.stat().st_size
    try:
        values = [each for tags in _directories(path) for each in tags.values()]
    except struct.error:
        return True
    return any(each.start + each.number * each.item_bytes > size for each in values)


def read_blocks(path: Path) -> Iterator[Blocks]:
    """The full picture comes first."""
    for tags in _directories(path):
        wanted = tags.keys() & {_KIND, _WIDTH, _HEIGHT, _STRIP_ROWS, _TILE_WIDTH, _TILE_HEIGHT}
        value = {tag: tags[tag].read(path).max(initial=0) for tag in wanted}
        width, height = value.get(_WIDTH, 1), value.get(_HEIGHT, 1)
        rows = value.get(_TILE_HEIGHT, min(value.get(_STRIP_ROWS, height), height))
        size_wh, block_wh = np.maximum([[width, height], [value.get(_TILE_WIDTH, width), rows]], 1)
        for offsets, sizes in _BLOCK_TAGS:
            if offsets in tags and sizes in tags and tags[offsets].number == tags[sizes].number:
                spans = np.column_stack([tags[offsets].read(path), tags[sizes].read(path)]).cumsum(axis=1)
                yield Blocks(size_wh, block_wh, bool(value.get(_KIND, 0) & _MASK_BIT), spans)


def _directories(path: Path) -> Iterator[dict[int, _Values]]:
    size = path.stat().st_size
    with path.open("rb") as file:
        signature = file.read(4)
        order, big = "<" if signature[:2] == b"II" else ">", b"+" in signature
        count_type, offset_type = ("Q", "Q") if big else ("H", "I")
        inline_bytes = 8 if big else 4

        def take(layout: str) -> tuple[int, ...]:
            return struct.unpack(order + layout, file.read(struct.calcsize(order + layout)))

        file.seek(inline_bytes)
        for _ in range(_MAX_DIRECTORIES):
            if not (directory := take(offset_type)[0]):
                break
            file.seek(min(directory, size))
            tags = {}
            for _ in range(min(take(count_type)[0], 2**16)):
                tag, kind, count, offset = take("HH" + 2 * offset_type)
                item_bytes = _TYPE_BYTES.get(kind, 0)
                start = offset if count * item_bytes > inline_bytes else file.tell() - inline_bytes
                tags[tag] = _Values(start, count, item_bytes, order)
            yield tags
