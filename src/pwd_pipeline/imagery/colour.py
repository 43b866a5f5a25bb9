"""From stored values to 8-bit colour: which bands, which pixels were flown, and one scaling for the scene."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.imagery.stored import Stored

_SYNONYMS = {"r": "red", "g": "green", "b": "blue", "nearinfrared": "nir", "nearir": "nir", "re": "rededge"}
_FULL_RANGES = (1, 255, 1023, 2047, 4095, 16383, 65535)
_CORNER_PX, _MOST_SLACK = 8, 5


class NoColour(UserError):
    """A raster that is sound but no colour image, such as the height model beside a mosaic."""


@dataclass(frozen=True)
class Pixels:
    """`rgb` is (h, w, 3) uint8, black where not valid. `valid` is (h, w) bool, or None when all is valid."""

    rgb: np.ndarray
    valid: np.ndarray | None

    @classmethod
    def masked(cls, rgb: np.ndarray, mask: np.ndarray | None) -> Self:
        """`mask` is uint8, and 0 where the ground was not flown."""
        if mask is None or cv2.countNonZero(mask) == mask.size:
            return cls(rgb, None)
        return cls(cv2.copyTo(rgb, mask), mask > 0)


@dataclass(frozen=True)
class Colour:
    """How one scene is read. Bands count from 1; the stored value `white` becomes 255."""

    bands: tuple[int, ...]
    alpha: int | None
    nodata: float | None
    white: float
    palette: np.ndarray | None = None
    # Values this near to `nodata` count as it.
    slack: int = 0

    @classmethod
    def of(cls, stored: Stored, settings: ImagerySettings, georeferenced: bool) -> Self:
        if band_names(stored)[0] == "palette":
            return cls((1,), None, None, 255, _palette(stored))
        alpha = _alpha_band(stored)
        bands = tuple(find_band(stored, band) for band in settings.bands or _tagged_bands(stored, alpha))
        nodata = stored.dataset.nodata if settings.nodata is None else settings.nodata
        slack = 0
        if nodata is None and georeferenced and not alpha and not stored.has_mask:
            nodata, slack = _collar(stored, bands)
        unscaled = cls(bands, alpha, nodata, 255, slack=slack)
        return replace(unscaled, white=settings.white or unscaled._measure_white(stored))

    def read(self, stored: Stored, x: int, y: int, w: int, h: int) -> Pixels:
        values, mask = self._values(stored, x, y, w, h)
        if values.dtype != np.uint8 or self.white != 255:
            # fmax also turns NaN to 0.
            positive = (
                values if values.dtype in (np.uint8, np.uint16) else np.fmax(values, 0, dtype=np.float32)
            )
            values = cv2.convertScaleAbs(np.minimum(positive, np.float32(self.white)), alpha=255 / self.white)
        return Pixels.masked(values, mask)

    def _values(self, stored: Stored, x: int, y: int, w: int, h: int) -> tuple[np.ndarray, np.ndarray | None]:
        values = stored.read([*self.bands, self.alpha] if self.alpha else self.bands, x, y, w, h)
        if self.palette is not None:
            values = self.palette[values[..., 0]]
        masks = [stored.read_mask(x, y, w, h)] if stored.has_mask else []
        if values.shape[2] == 4:
            values, opacity = _split_alpha(values)
            masks.append(opacity)
        if self.nodata is not None and not np.isnan(self.nodata):
            masks.append(_differs(values, self.nodata, self.slack))
        if values.dtype.kind == "f":
            masks.append(np.isfinite(values.sum(axis=2)).view(np.uint8))
        for other in masks[1:]:
            masks[0] = cv2.min(masks[0], other)
        return values, masks[0] if masks else None

    def _measure_white(self, stored: Stored) -> float:
        """One value for all three bands, which keeps their balance and so the colour of a crown."""
        if stored.dtype == np.uint8:
            return 255
        brightness = self._brightness(stored, stored.sample_windows(), step=1)
        if brightness.size < 1000:  # a narrow flight can pass between the samples
            step = 1 + stored.width * stored.height // 2**22
            brightness = self._brightness(stored, stored.all_windows(), step)
        if not brightness.size:
            return 255
        median, top = np.percentile(brightness, [50, 99.9]).tolist()
        white = next((full for full in _FULL_RANGES if 0.6 * full <= top <= full), top)
        # Cloud or roofs far brighter than the forest must not push it into the dark.
        return white if median >= white / 6 else median * 2.5

    def _brightness(
        self, stored: Stored, windows: Iterable[tuple[int, int, int, int]], step: int
    ) -> np.ndarray:
        parts = []
        for window in windows:
            values, mask = self._values(stored, *window)
            brightest = values.reshape(-1, 3)[::step].max(axis=1)
            parts.append(brightest[(brightest > 0) & (True if mask is None else mask.ravel()[::step] > 0)])
        return np.concatenate(parts)


def _split_alpha(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    if values.dtype == np.uint8:
        return cv2.cvtColor(values, cv2.COLOR_RGBA2RGB), cv2.extractChannel(values, 3)
    return np.ascontiguousarray(values[..., :3]), (values[..., 3] > 0).view(np.uint8)


def _differs(values: np.ndarray, nodata: float, slack: int) -> np.ndarray:
    """0 only where all three bands hold `nodata`: a shadow or a glint can fill one."""
    if values.dtype == np.uint8:
        return cv2.bitwise_not(cv2.inRange(values, (nodata - slack,) * 3, (nodata + slack,) * 3))
    differs = values != nodata
    return (differs[..., 0] | differs[..., 1] | differs[..., 2]).view(np.uint8)


def band_names(stored: Stored) -> list[str]:
    """Each band's description where that names a colour, or else its tag."""
    described = [_band_name(text or "") for text in stored.dataset.descriptions]
    known = {"red", "green", "blue", "nir", "rededge", "alpha"}
    tags = stored.dataset.colorinterp
    return [name if name in known else tag.name for name, tag in zip(described, tags, strict=True)]


def _band_name(text: str) -> str:
    name = re.sub(r"\d+ ?nm|^band|[^a-z]", "", text.lower())
    return _SYNONYMS.get(name, name)


def find_band(stored: Stored, band: int | str) -> int:
    """The number of a band that is given by number or by name."""
    names = band_names(stored)
    if str(band).isdecimal() and int(band) in stored.all_bands:
        return int(band)
    if _band_name(str(band)) in names:
        return names.index(_band_name(str(band))) + 1
    if band == "nir" and names[3:] in (["alpha"], ["undefined"]) and not _alpha_band(stored):
        return 4
    listed = ", ".join(f"{number} {name}" for number, name in enumerate(names, 1))
    raise UserError(f"{stored.dataset.name} has no band {band}. Its bands are: {listed}.")


def _tagged_bands(stored: Stored, alpha: int | None) -> list[int | str]:
    names = band_names(stored)
    count = len(names) - bool(alpha)
    if {"red", "green", "blue"} <= set(names):
        return ["red", "green", "blue"]
    if count < 3:
        raise NoColour(
            f"{stored.dataset.name} has {count} band{'s' * (count > 1)} of data, and sick trees are found "
            "by their colour. Give the colour mosaic, or join single bands: "
            "gdalbuildvrt -separate all.vrt red.tif green.tif blue.tif"
        )
    untagged = set(names) <= {"gray", "undefined", "alpha"}
    if untagged and (count == 3 or (count == 4 and stored.dtype == np.uint8)):
        return [1, 2, 3]
    if len({"red", "green", "blue"} & set(names)) == 2:
        (lacking,) = {"red", "green", "blue"} - set(names)
        raise UserError(
            f"{stored.dataset.name} has no {lacking} band. Its bands are: {', '.join(names)}. Give the "
            "colour mosaic of this flight, or train on three of these, with imagery.bands=[nir,red,green]."
        )
    raise UserError(
        f"{stored.dataset.name} does not say which of its {count} bands are red, green and blue. Set "
        "imagery.bands, or --bands in a survey: [3,2,1] where blue is first, as in Gaofen-2 and most "
        "multispectral cameras."
    )


def _alpha_band(stored: Stored) -> int | None:
    """The band that is a mask, judged by its values: near infrared is often tagged as alpha."""
    names = band_names(stored)
    tagged = "alpha" in names
    if not tagged and (len(names) < 4 or names[-1] != "undefined"):
        return None
    band = names.index("alpha") + 1 if tagged else len(names)
    if stored.dataset.driver in ("PNG", "WEBP"):
        return band
    values = np.concatenate([stored.read([band], *window).ravel() for window in stored.sample_windows()])
    shown = values[values > 0]
    if tagged:
        return band if not shown.size or np.mean(shown == shown.max()) > 0.5 else None
    return band if shown.size and np.isin(shown, (255, 65535)).all() else None


def _collar(stored: Stored, bands: tuple[int, ...]) -> tuple[float | None, int]:
    """Black or white in a corner of a mosaic is ground that was not flown, though no tag says so.

    Compression and some programs leave it a little off, which the second value allows for.
    """
    w, h = min(_CORNER_PX, stored.width), min(_CORNER_PX, stored.height)
    corners = [stored.read(bands, x, y, w, h) for y in (0, stored.height - h) for x in (0, stored.width - w)]
    blanks = (0, 255) if stored.dtype == np.uint8 else (0, 65535, -9999, -10000, -32767, -32768)
    for slack in range(_MOST_SLACK + 1 if stored.dtype == np.uint8 else 1):
        for blank in blanks:
            if any((np.abs(corner.astype(float) - blank) <= slack).all() for corner in corners):
                return blank, slack
    return None, 0


def _palette(stored: Stored) -> np.ndarray:
    palette = np.zeros((2**16, 4), np.uint8)
    for index, rgba in stored.dataset.colormap(1).items():
        palette[index] = rgba
    return palette
