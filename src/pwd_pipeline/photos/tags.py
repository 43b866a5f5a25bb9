"""What a photo's tags say of its camera. All of it is only a first guess.

DJI gives the gimbal's angles in a north-east-down frame, turned in the order yaw, pitch, roll, and
`RelativeAltitude` above the take-off point. See the "Photo File" table in the Mavic 3M's user manual.
"""

import math
import re
from dataclasses import dataclass
from typing import Any, Self

from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.exif import as_number, read_exif

MOST_TILT_DEGREES = 20
_XMP_VALUE = re.compile(r"[\w-]+:(\w+)(?:=[\"']|>)([-+]?[\d.]+)[\"'<]")
_RTK_FIXED = 50
# By `FocalPlaneResolutionUnit`.
_UNIT_MM = {2: 25.4, 3: 10, 4: 1}


@dataclass(frozen=True)
class Tags:
    """A number is NaN where it is not known. `focal` is a share of the photo's longer side."""

    lonlat: tuple[float, float] | None
    altitude_m: float
    above_start_m: float
    yaw_pitch_roll: tuple[float, float, float]
    focal: float
    lens: str
    rtk: bool

    @classmethod
    def of(cls, image: Image) -> Self:
        exif = read_exif(image.path) if image.camera_lonlat else {}
        xmp = {name: as_number(value) for name, value in _XMP_VALUE.findall(exif.get("XMP", ""))}
        yaw, pitch, roll = (xmp.get(f"Gimbal{name}Degree", math.nan) for name in ("Yaw", "Pitch", "Roll"))
        if yaw == pitch == roll == 0:  # some cameras write zeros for angles that they do not know
            yaw = pitch = roll = math.nan
        below_sea = exif.get("GPSAltitudeRef") in (1, b"\1")
        return cls(
            image.camera_lonlat,
            xmp.get("AbsoluteAltitude", as_number(exif.get("GPSAltitude")) * (-1 if below_sea else 1)),
            xmp.get("RelativeAltitude", math.nan),
            (yaw, pitch, roll),
            _focal(exif, xmp, image),
            f"{exif.get('Model')} {exif.get('FocalLength')} {sorted(image.size_wh)}",
            xmp.get("RtkFlag") == _RTK_FIXED,
        )

    @property
    def fault(self) -> str:
        """Why the photo cannot be placed, if its tags say so."""
        if self.lonlat is None:
            return "it has no GPS position"
        if abs(self.yaw_pitch_roll[1] + 90) > MOST_TILT_DEGREES:
            return "it is oblique"
        return "" if self.focal > 0 else "its tags give no focal length"

    def pixel_size_m(self, image: Image) -> float | None:
        """On ground as high as the take-off point."""
        known = not self.fault and self.above_start_m > 5
        return self.above_start_m / self.focal / max(image.size_wh) if known else None


def _focal(exif: dict[str, Any], xmp: dict[str, float], image: Image) -> float:
    """Each way gives a share, so that it holds for a photo that was made smaller."""
    long_px, short_px = max(image.size_wh), min(image.size_wh)
    # The equivalent is by the diagonal. A wide picture is cut from a sensor of 4:3 or 3:2.
    frame_mm = 36 if abs(long_px / short_px - 1.5) < 0.05 else 34.6
    unit_mm = _UNIT_MM.get(exif.get("FocalPlaneResolutionUnit", 2), math.nan)
    px_per_mm = as_number(exif.get("FocalPlaneXResolution")) / unit_mm
    ways = [
        xmp.get("CalibratedFocalLength", math.nan) / (2 * xmp.get("CalibratedOpticalCenterX", 0) or math.nan),
        as_number(exif.get("FocalLengthIn35mmFilm")) / frame_mm,
        as_number(exif.get("FocalLength")) * px_per_mm / (exif.get("ExifImageWidth") or long_px),
    ]
    return next((way for way in ways if 0.2 < way < 20), math.nan)
