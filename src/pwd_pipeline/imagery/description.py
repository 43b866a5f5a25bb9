"""What we know of an image without holding it open. Labels, preparation and surveys all use this."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any, Self

import numpy as np
import shapely

from pwd_pipeline.imagery.georeference import WGS84, Georeference
from pwd_pipeline.imagery.raster import Raster

# A straight edge in pixels is curved in degrees, so outlines get a point at least this often.
EDGE_STEP_PX = 1000
_DIGEST_BYTES = 2**16
_DATE = re.compile(r"(?<!\d)(20\d\d)([-_.:]?)(\d\d)\2(\d\d)(?:\d{4}|\d{6})?(?!\d)")


@dataclass(frozen=True)
class Image:
    """`source` is its name in tables.

    `digest` stays the same when the file is renamed, moved or copied. `stamp` changes: see `Raster.stamp`.
    `flown` is a date such as 2026-09-30, or empty.
    """

    source: str
    path: Path
    width: int
    height: int
    georeference: Georeference | None
    gsd_xy_m: tuple[float, float] | None
    gsd_m: float | None
    camera_lonlat: tuple[float, float] | None
    orientation: int
    # The stored value that is read as 255.
    white: float
    files: list[Path]
    digest: str
    stamp: str
    flown: str

    @classmethod
    def of(cls, source: str, raster: Raster, **more: Any) -> Self:
        return cls(
            *(source, raster.path, raster.width, raster.height, raster.georeference),
            *(raster.gsd_xy_m, raster.gsd_m, raster.camera_lonlat, raster.orientation, raster.colour.white),
            *(raster.files, digest_of(raster.path), raster.stamp, _flown(raster)),
            **more,
        )

    @property
    def size_wh(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def frame(self) -> shapely.Geometry:
        return shapely.box(0, 0, self.width, self.height)

    @property
    def position(self) -> str:
        return "crown" if self.georeference else "camera" if self.camera_lonlat else "none"

    def moved(self, shift_m: Sequence[float] | None) -> Self:
        """By so many metres east and north."""
        return (
            replace(self, georeference=self.georeference.moved(shift_m))
            if shift_m and self.georeference
            else self
        )

    def to_lonlat(self, xy: np.ndarray) -> np.ndarray:
        """Where pixels are; for a raw photo, where its camera was."""
        if self.georeference:
            return self.georeference.to_map(xy, WGS84)
        return np.full(xy.shape, self.camera_lonlat or np.nan)

    def to_pixels(self, xy: np.ndarray, crs: str = WGS84) -> np.ndarray:
        assert self.georeference
        return self.georeference.to_pixels(xy, crs)

    def on_map(self, pixels: shapely.Geometry) -> shapely.Geometry:
        return shapely.transform(pixels.simplify(0).segmentize(EDGE_STEP_PX), self.to_lonlat)

    def holds(self, xy: np.ndarray) -> np.ndarray:
        return np.asarray(((xy >= 0) & (xy < self.size_wh)).all(axis=-1))


def digest_of(path: Path) -> str:
    """Of the start, the middle and the end, since a whole mosaic takes long to read."""
    digest, size = hashlib.sha256(), path.stat().st_size
    with path.open("rb") as file:
        for start in (0, size // 2, max(size - _DIGEST_BYTES, 0)):
            file.seek(start)
            digest.update(file.read(_DIGEST_BYTES))
    return digest.hexdigest()[:16]


def _flown(raster: Raster) -> str:
    """The camera's own date comes first. A TIFF's date may be that of its processing, so it comes last."""
    tags, path = raster.tags, raster.path.absolute()
    for text in (
        tags.get("EXIF_DateTimeOriginal"),
        path.name,
        path.parent.name,
        tags.get("TIFFTAG_DATETIME"),
    ):
        for year, _, month, day in _DATE.findall(text or ""):
            with suppress(ValueError):  # other numbers can have the form of a date
                if (found := date(int(year), int(month), int(day))) <= date.today():
                    return found.isoformat()
    return ""
