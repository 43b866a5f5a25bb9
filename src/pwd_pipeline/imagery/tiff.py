"""Whether a TIFF's directories are whole.

GDAL passes over a directory or a tag that lies beyond the end of the file. A copy that failed in its last
bytes would lose its mask or its georeference, and still be read.
"""

import struct
from pathlib import Path

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_TYPE_BYTES = {1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 7: 1, 11: 4, 12: 8, 16: 8}
_MAX_DIRECTORIES = 100


def is_cut_short(path: Path) -> bool:
    size = path.stat().st_size
    with path.open("rb") as file:
        signature = file.read(4)
        order, big = "<" if signature[:2] == b"II" else ">", b"+" in signature
        count_type, offset_type = ("Q", "Q") if big else ("H", "I")
        inline_bytes = 8 if big else 4

        def take(layout: str) -> tuple[int, ...]:
            return struct.unpack(order + layout, file.read(struct.calcsize(order + layout)))

        try:
            file.seek(inline_bytes)
            for _ in range(_MAX_DIRECTORIES):
                if not (directory := take(offset_type)[0]):
                    break
                file.seek(min(directory, size))
                for _ in range(min(take(count_type)[0], 2**16)):
                    _, kind, count, offset = take("HH" + 2 * offset_type)
                    length = count * _TYPE_BYTES.get(kind, 0)
                    if length > inline_bytes and offset + length > size:
                        return True
        except struct.error:
            return True
    return False
