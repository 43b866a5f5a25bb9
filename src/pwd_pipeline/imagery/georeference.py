"""Where a raster's pixels are on the earth, and how large."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np
import pyproj
from affine import Affine
from rasterio.crs import CRS
from rasterio.io import DatasetReader

from pwd_pipeline.datum import with_shift
from pwd_pipeline.errors import UserError
from pwd_pipeline.ground import LocalMap
from pwd_pipeline.imagery.settings import ImagerySettings

WGS84 = "EPSG:4326"


@dataclass(frozen=True)
class Georeference:
    """Points are (n, 2) arrays, x or longitude first, whatever the axis order of the CRS."""

    crs: CRS
    transform: Affine

    @classmethod
    def of(cls, path: Path, dataset: DatasetReader, settings: ImagerySettings) -> Self | None:
        if dataset.transform.is_identity or dataset.transform.is_degenerate:
            return None
        # Some programs write only the name of a system, as that of a local grid.
        own = dataset.crs if _is_on_earth(dataset.crs) else None
        crs = own or _crs_beside(path) or (settings.crs and parse_crs(settings.crs, "imagery.crs"))
        if not (crs and _is_on_earth(crs)):
            return None
        return cls(shifted_crs(crs, settings.datum_shift), dataset.transform)

    def moved(self, shift_m: Sequence[float]) -> Self:
        """By so many metres east and north."""
        ground = LocalMap.around(self.to_map(np.zeros(2), WGS84))
        (x, y), *_ = self.to_pixels(ground.to_lonlat(np.array([shift_m])), WGS84)
        return replace(self, transform=self.transform @ Affine.translation(x, y))

    def __str__(self) -> str:
        """The six numbers of the transform, and then the CRS."""
        return " ".join([*map(repr, self.transform[:6]), self.crs.to_string()])

    @classmethod
    def parse(cls, text: str) -> Self:
        *numbers, crs = text.split(" ", 6)
        return cls(_stored_crs(crs), Affine(*map(float, numbers)))

    def to_map(self, xy: np.ndarray, crs: str) -> np.ndarray:
        x, y = self.transform @ tuple(np.asarray(xy, np.float64).reshape(-1, 2).T)
        return reproject(np.column_stack([x, y]), self.crs.to_wkt(), crs)

    def to_pixels(self, xy: np.ndarray, crs: str) -> np.ndarray:
        x, y = reproject(xy, crs, self.crs.to_wkt()).T
        with np.errstate(invalid="ignore"):  # a point that the projection cannot hold is infinite
            return np.column_stack(~self.transform @ (x, y))

    def outline_lonlat(self, width: int, height: int) -> np.ndarray:
        """Points around a raster's edge, close enough together to follow its curve in degrees."""
        xs, ys = [0, width, width, 0, 0], [0, 0, height, height, 0]
        steps = np.linspace(0, 4, 33)
        return self.to_map(
            np.column_stack([np.interp(steps, range(5), xs), np.interp(steps, range(5), ys)]), WGS84
        )

    def gsd_xy_m(self, x: float, y: float) -> tuple[float, float]:
        """The ground that the pixel at (x, y) covers along a row and along a column, on the ellipsoid."""
        lon, lat = self.to_map(np.array([[x, y], [x, y], [x + 1, y], [x, y + 1]]), WGS84).T
        along_row, along_column = pyproj.Geod(ellps="WGS84").inv(lon[:2], lat[:2], lon[2:], lat[2:])[2]
        return float(along_row), float(along_column)


def reproject(xy: np.ndarray, source_crs: str, target_crs: str) -> np.ndarray:
    x, y = np.asarray(xy, np.float64).reshape(-1, 2).T
    direction = "FORWARD" if source_crs <= target_crs else "INVERSE"
    return np.column_stack(
        _transformer(*sorted([source_crs, target_crs])).transform(x, y, direction=direction)
    )


@lru_cache(maxsize=64)
def _transformer(source_crs: str, target_crs: str) -> pyproj.Transformer:
    """pyproj repeats its search in each thread, which takes 0.2 s for CGCS2000. A pipeline needs no search.

    There is no single pipeline where the way depends on the place.
    """
    found = pyproj.Transformer.from_crs(source_crs, target_crs, always_xy=True)
    return pyproj.Transformer.from_pipeline(pipeline) if (pipeline := found.to_proj4()) else found


@lru_cache(maxsize=64)
def _stored_crs(text: str) -> CRS:
    return parse_crs(text, text)


def parse_crs(text: str, origin: Path | str) -> CRS:
    try:
        # Through pyproj, since GDAL would fetch an address given in the place of a definition.
        return CRS.from_wkt(pyproj.CRS.from_user_input(text.strip()).to_wkt())
    except pyproj.exceptions.CRSError as error:
        raise UserError(f"{origin} is not a coordinate system. Give one such as EPSG:32650.") from error


def shifted_crs(crs: CRS, shift: Sequence[float] | None) -> CRS:
    return CRS.from_wkt(with_shift(pyproj.CRS.from_wkt(crs.to_wkt()), shift).to_wkt()) if shift else crs


@lru_cache(maxsize=64)
def as_pyproj(text: str) -> pyproj.CRS:
    return pyproj.CRS(text)


def _is_on_earth(crs: CRS | None) -> bool:
    return bool(crs and (crs.is_geographic or crs.is_projected))


def _crs_beside(path: Path) -> CRS | None:
    for prj in (path.with_suffix(".prj"), path.with_suffix(".PRJ")):
        if prj.is_file():
            return parse_crs(prj.read_text(encoding="utf-8-sig", errors="replace"), prj)
    return None
