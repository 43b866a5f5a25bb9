"""The photos that a drone would take over a mosaic which is laid on hills, with tags as DJI writes them.

It shares no geometry with the product, so that a wrong sign in either shows.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from pyproj import Proj

_STEP_PX = 8


@dataclass(frozen=True)
class Land:
    """`rgb` is north up, with its top left corner at `lonlat`. If `endless`, it repeats."""

    rgb: np.ndarray
    lonlat: tuple[float, float]
    pixel_m: float = 0.1
    hills_m: float = 30
    canopy_m: float = 2.5
    endless: bool = False

    def height(self, east: np.ndarray, north: np.ndarray) -> np.ndarray:
        hills = np.sin(east / 55 + 1) * np.cos(north / 70) + 0.4 * np.sin((east + north) / 32)
        canopy = np.sin(east / 3.1 + np.sin(north / 7)) * np.sin(north / 2.7 + np.sin(east / 9))
        return self.hills_m * (hills + 1.4) / 2.8 + self.canopy_m * canopy

    def to_lonlat(self, east: np.ndarray, north: np.ndarray) -> np.ndarray:
        flat = Proj(proj="tmerc", lon_0=self.lonlat[0], lat_0=self.lonlat[1], ellps="WGS84")
        return np.column_stack(flat(east, north, inverse=True))


@dataclass(frozen=True)
class Flight:
    """The errors are standard deviations. `focal` is a share of the photo's width."""

    size_wh: tuple[int, int] = (2000, 1500)
    height_m: float = 110
    focal: float = 24 / 34.6
    overlaps: tuple[float, float] = (0.75, 0.6)
    gps_m: float = 1.5
    yaw_degrees: float = 3
    reversed_line: int | None = 1
    barrel: float = 0.03

    def stops(self, width_m: float, depth_m: float) -> Iterator[tuple[int, float, float]]:
        """Line, east and north. The lines run north and south."""
        across = self.height_m / self.focal
        along, apart = (
            across * self.size_wh[1] / self.size_wh[0] * (1 - self.overlaps[0]),
            across * (1 - self.overlaps[1]),
        )
        for line, east in enumerate(np.linspace(0, width_m, round(width_m / apart) + 1)):
            for north in np.linspace(-depth_m, 0, round(depth_m / along) + 1)[:: -1 if line % 2 else 1]:
                yield line, east, north


def fly(
    land: Land, flight: Flight, folder: Path, size_m: tuple[float, float] | None = None, seed: int = 0
) -> list[Path]:
    rng, files = np.random.default_rng(seed), []
    folder.mkdir(parents=True)
    size_m = size_m or (land.rgb.shape[1] * land.pixel_m, land.rgb.shape[0] * land.pixel_m)
    for number, (line, east, north) in enumerate(flight.stops(*size_m), 1):
        place = np.array([east, north, flight.height_m]) + rng.normal(0, 1, 3)
        yaw = 180 * (line % 2) + rng.normal(0, 2)
        rgb = _photo(land, flight, place, yaw, rng.normal(0, np.radians(0.7), 2))
        tagged = place + rng.normal(0, flight.gps_m, 3) * [1, 1, 0.5]
        yaw += rng.normal(0, flight.yaw_degrees) + 180 * (line == flight.reversed_line)
        files.append(folder / f"DJI_{number:04}.JPG")
        exposed = cv2.convertScaleAbs(rgb, alpha=rng.uniform(0.9, 1.1))
        save_photo(files[-1], exposed, land.to_lonlat(*tagged[:2, None])[0], tagged[2], yaw, flight.focal)
    return files


def _photo(land: Land, flight: Flight, place: np.ndarray, yaw: float, tilt: np.ndarray) -> np.ndarray:
    width, height = flight.size_wh
    right, down = np.meshgrid(
        *(
            ((np.arange(side // _STEP_PX) + 0.5) / (side // _STEP_PX) - 0.5) * side / width / flight.focal
            for side in (width, height)
        )
    )
    right, down = np.array([right, down]) * (1 + flight.barrel * (right**2 + down**2))
    drop = 1 - tilt[0] * right - tilt[1] * down
    # The top of the picture points to the compass bearing `yaw`.
    towards = ((right + tilt[0]) - 1j * (down + tilt[1])) / drop * np.exp(-1j * np.radians(yaw))
    z = np.full(right.shape, land.hills_m / 2)
    for _ in range(14):
        reached = complex(*place[:2]) + towards * (place[2] - z)
        z += 0.6 * (land.height(reached.real, reached.imag) - z)
    xy = np.dstack([reached.real, -reached.imag]) / land.pixel_m - 0.5
    if land.endless:  # OpenCV's cubic interpolation repeats a picture only once
        xy -= xy.min(axis=(0, 1)) // land.rgb.shape[1::-1] * land.rgb.shape[1::-1]
    sources = cv2.resize(xy.astype(np.float32), (width, height))
    border = cv2.BORDER_WRAP if land.endless else cv2.BORDER_CONSTANT
    return cv2.remap(land.rgb, sources, None, cv2.INTER_CUBIC, borderMode=border)


def save_photo(
    path: Path,
    rgb: np.ndarray,
    lonlat: np.ndarray,
    height_m: float,
    yaw: float,
    focal: float,
    pitch: float = -90,
) -> None:
    exif = Image.Exif()
    exif[0x0110] = "simulated"
    exif.get_ifd(0x8769).update({0xA405: round(focal * 34.6), 0x9003: "2026:09:14 10:30:00"})
    lon, lat = ((int(v), int(v * 60) % 60, round(v * 3600 % 60, 4)) for v in np.abs(lonlat).tolist())
    exif.get_ifd(0x8825).update(
        {1: "NS"[int(lonlat[1] < 0)], 2: lat, 3: "EW"[int(lonlat[0] < 0)], 4: lon, 6: 300 + float(height_m)}
    )
    tags = {
        "RelativeAltitude": height_m,
        "GimbalYawDegree": (yaw + 180) % 360 - 180,
        "GimbalPitchDegree": pitch,
        "GimbalRollDegree": 0,
    }
    xmp = " ".join(f'drone-dji:{name}="{value:+.2f}"' for name, value in tags.items())
    Image.fromarray(rgb).save(path, quality=92, exif=exif, xmp=f"<rdf:Description {xmp}/>".encode())
