"""A photo's EXIF tags, in any format. GDAL reads them only from some, and rounds a position to six digits."""

import math
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

_EXIF_IFD, _GPS_IFD = 0x8769, 0x8825


def read_exif(path: Path) -> dict[str, Any]:
    """By their usual names, with the XMP packet as `XMP`. A file with damaged tags has none."""
    from PIL import ExifTags, Image

    with (
        suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError),
        warnings.catch_warnings(action="ignore"),
        Image.open(path) as image,
    ):
        exif = Image.Image.getexif(image)  # a PNG's own method would decode all its pixels
        tags = {
            ExifTags.TAGS.get(tag, ""): value for tag, value in (dict(exif) | exif.get_ifd(_EXIF_IFD)).items()
        }
        gps = {ExifTags.GPSTAGS.get(tag, ""): value for tag, value in exif.get_ifd(_GPS_IFD).items()}
        return tags | gps | {"XMP": image.info.get("xmp", b"").decode(errors="replace")}
    return {}


def camera_lonlat(exif: dict[str, Any]) -> tuple[float, float] | None:
    """A camera with no fix writes zeros."""
    lon, lat = _degrees(exif, "Longitude"), _degrees(exif, "Latitude")
    return (lon, lat) if (lon or lat) and abs(lon) <= 180 and abs(lat) <= 90 else None


def _degrees(exif: dict[str, Any], axis: str) -> float:
    parts, sign = exif.get(f"GPS{axis}", ()), -1 if exif.get(f"GPS{axis}Ref") in ("S", "W") else 1
    parts = parts if isinstance(parts, tuple) else (parts,)
    return sign * sum(as_number(part) / 60**place for place, part in enumerate(parts[:3]))


def as_number(value: Any) -> float:
    """NaN for a tag that is missing or is no number."""
    with suppress(TypeError, ValueError, ZeroDivisionError):
        return float(value)
    return math.nan
