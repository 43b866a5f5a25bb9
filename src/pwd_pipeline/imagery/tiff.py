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


def block_spans(path: Path) -> list[np.ndarray]:
    """For each directory, (n, 2): the byte at which each block starts, and the one at which it ends."""
    return [
        np.column_stack([tags[offsets].read(path), tags[sizes].read(path)]).cumsum(axis=1)
        for tags in _directories(path)
        for offsets, sizes in _BLOCK_TAGS
        if offsets in tags and sizes in tags and tags[offsets].number == tags[sizes].number
    ]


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
