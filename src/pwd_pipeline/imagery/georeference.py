"""Where a raster's pixels are on the earth, and how large."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np
import pyproj
from affine import Affine
from rasterio.crs import CRS
from rasterio.io import DatasetReader

from pwd_pipeline.errors import UserError

WGS84 = "EPSG:4326"


@dataclass(frozen=True)
class Georeference:
    """Points are (n, 2) arrays, x or longitude first, whatever the axis order of the CRS."""

    crs: CRS
    transform: Affine

    @classmethod
    def of(cls, path: Path, dataset: DatasetReader, assumed_crs: str | None) -> Self | None:
        if dataset.transform.is_identity or dataset.transform.is_degenerate:
            return None
        crs = dataset.crs or _crs_beside(path) or (assumed_crs and parse_crs(assumed_crs, "imagery.crs"))
        if not crs or not (crs.is_geographic or crs.is_projected):
            return None
        return cls(crs, dataset.transform)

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
    return np.column_stack(_transformer(source_crs, target_crs).transform(x, y))


@lru_cache(maxsize=64)
def _transformer(source_crs: str, target_crs: str) -> pyproj.Transformer:
    return pyproj.Transformer.from_crs(source_crs, target_crs, always_xy=True)


@lru_cache(maxsize=64)
def _stored_crs(text: str) -> CRS:
    return parse_crs(text, text)


def parse_crs(text: str, origin: Path | str) -> CRS:
    try:
        # Through pyproj, since GDAL would fetch an address given in the place of a definition.
        return CRS.from_wkt(pyproj.CRS.from_user_input(text.strip()).to_wkt())
    except pyproj.exceptions.CRSError as error:
        raise UserError(f"{origin} is not a coordinate system. Give one such as EPSG:32650.") from error


def _crs_beside(path: Path) -> CRS | None:
    for prj in (path.with_suffix(".prj"), path.with_suffix(".PRJ")):
        if prj.is_file():
            return parse_crs(prj.read_text(encoding="utf-8-sig", errors="replace"), prj)
    return None


def camera_lonlat(tags: dict[str, str]) -> tuple[float, float] | None:
    """A photo's GPS position from its EXIF tags. A camera with no fix writes zeros."""
    lon, lat = _degrees(tags, "Longitude"), _degrees(tags, "Latitude")
    return (lon, lat) if (lon or lat) and abs(lon) <= 180 and abs(lat) <= 90 else None


def _degrees(tags: dict[str, str], axis: str) -> float:
    parts = re.findall(r"\((\d+\.?\d*(?:e-\d+)?)\)", tags.get(f"EXIF_GPS{axis}", ""))
    sign = -1 if tags.get(f"EXIF_GPS{axis}Ref") in ("S", "W") else 1
    return sign * sum(float(part) / 60**place for place, part in enumerate(parts[:3]))
