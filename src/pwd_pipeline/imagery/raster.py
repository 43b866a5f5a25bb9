"""One reader for every mosaic and photo."""

import math
from contextlib import closing
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self

import cv2
import numpy as np

from pwd_pipeline.datum import require_known_shift
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.colour import Colour, Pixels, band_names, find_band
from pwd_pipeline.imagery.exif import camera_lonlat, read_exif
from pwd_pipeline.imagery.gdal import NO_OVERVIEWS, block_place, is_vrt, open_dataset, unreadable, vrt_sources
from pwd_pipeline.imagery.georeference import WGS84, Georeference, as_pyproj
from pwd_pipeline.imagery.overviews import is_faithful
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.imagery.stored import TURNS, Stored
from pwd_pipeline.imagery.view import View

__all__ = ["ImagerySettings", "Pixels", "Raster", "View", "is_held_whole", "open_raster", "refuse_too_coarse"]

# At four times the model's pixel, a crown that it learned as 40 px across has 10 left.
MAX_COARSENESS = 4
_MAX_ENLARGEMENT = 100
_DEFAULTS = ImagerySettings.default()
# Finding a scene's colour decodes samples all over it, and each thread of a survey opens the file anew.
_colours: dict[tuple[str, str], Colour] = {}
_KEPT_COLOURS = 64


class Reduction(NamedTuple):
    """A quick way to pixels that are `factor` times as large: an overview's level, or else JPEG's scaling."""

    factor: int = 1
    level: int | None = None


WHOLE = Reduction()


class Raster:
    """An open mosaic or photo, for one thread. A photo is upright, as a viewer shows it.

    `crs`, `transform`, `georeference` and `gsd_xy_m` are None unless the pixels can be placed on the earth.
    """

    def __init__(self, path: Path, settings: ImagerySettings) -> None:
        self.path = path
        self._settings = settings
        self._sources = vrt_sources(path)
        striped_sources = [_is_striped(source) for source in self._sources if not is_vrt(source)]
        dataset = open_dataset(path)
        try:
            self.georeference = Georeference.of(path, dataset, settings)
            self.gsd_xy_m = self._measure_gsd(dataset.width, dataset.height)
        except UserError:
            dataset.close()
            raise
        self.crs = self.georeference.crs if self.georeference else None
        self.transform = self.georeference.transform if self.georeference else None
        # True of a world file with no .prj, and of a local grid.
        self.lacks_crs = not self.georeference and not dataset.transform.is_identity
        self.tags = dataset.tags() | dataset.tags(ns="EXIF")
        untagged = self.georeference or (dataset.driver == "JPEG" and not self.tags)
        exif = {} if untagged else read_exif(path)
        self.camera_lonlat = camera_lonlat(exif)
        self.orientation = next((turn for turn in TURNS if turn == exif.get("Orientation")), 1)
        self._stored = Stored(dataset, self.orientation)
        self._forms = {WHOLE: self._stored}
        self.width, self.height = self._stored.width, self._stored.height
        self._striped_sources = any(striped_sources)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for stored in self._forms.values():
            stored.close()

    @property
    def gsd_m(self) -> float | None:
        """The side of a square with one pixel's area."""
        return math.sqrt(math.prod(self.gsd_xy_m)) if self.gsd_xy_m else None

    @property
    def band_names(self) -> list[str]:
        return band_names(self._stored)

    @property
    def files(self) -> list[Path]:
        """The raster and every file that shapes it: masks, world files, the sources of a VRT."""
        beside = [self.path.with_suffix(suffix) for suffix in (".prj", ".PRJ")] if self.georeference else []
        listed = [Path(name) for name in self._stored.dataset.files]
        return list(dict.fromkeys([*listed, *self._sources, *filter(Path.is_file, beside)]))

    @property
    def stamp(self) -> str:
        """It changes when the raster is renamed, moved or copied, and with any edit to one of its files."""
        return fingerprint(
            [(file.absolute(), (stat := file.stat()).st_size, stat.st_mtime_ns) for file in self.files]
        )

    @cached_property
    def colour(self) -> Colour:
        """The bands, mask and scaling in use, which are the same for every window."""
        key = self.stamp, repr(self._settings)
        if (colour := _colours.get(key)) is None:
            if len(_colours) >= _KEPT_COLOURS:
                _colours.clear()
            colour = _colours[key] = Colour.of(self._stored, self._settings, self.georeference is not None)
        return colour

    def pixels_to_lonlat(self, xy: np.ndarray) -> np.ndarray:
        """(n, 2) continuous pixels to (n, 2) WGS84 degrees."""
        return self._placed().to_map(xy, WGS84)

    def lonlat_to_pixels(self, lonlat: np.ndarray) -> np.ndarray:
        return self._placed().to_pixels(lonlat, WGS84)

    def at(self, gsd_m: float | None, pixel_size_m: float | None = None, via: Reduction = WHOLE) -> View:
        """The raster in square pixels of `gsd_m`; as it is for None, or if its own pixel size is not known.

        `pixel_size_m` is used only where there is no georeference.
        """
        own_xy_m = self._pixel_xy_m(pixel_size_m)
        if gsd_m is None or own_xy_m is None:
            return self._view(via, (via.factor, via.factor))
        if max(own_xy_m) > _MAX_ENLARGEMENT * gsd_m:
            raise too_coarse(self.path, max(own_xy_m), gsd_m)
        return self._view(via, (gsd_m / own_xy_m[0], gsd_m / own_xy_m[1]))

    def quickest(self, coarsest_m: float, pixel_size_m: float | None = None) -> Reduction:
        """The quickest way to true pixels of at most `coarsest_m`."""
        own_xy_m = self._pixel_xy_m(pixel_size_m)
        return self._quickest(coarsest_m / max(own_xy_m)) if own_xy_m else WHOLE

    def shrunk(self, factor: int) -> View:
        """Its own pixels, averaged over squares of this side, which is a power of two."""
        return self._view(self._jpeg_scaling(factor), (factor, factor))

    def has_overview(self, factor: int) -> bool:
        """Whether it has a true overview of this factor."""
        via = self._quickest(factor)
        return via.factor == factor and via.level is not None

    def overview(self, longest_px: int) -> Pixels:
        """The whole raster, shrunk to between half of `longest_px` and all of it, in bounded memory."""
        shrink = math.ceil(max(self.width, self.height) / longest_px)
        via = self._quickest(shrink)
        stored = self._form(via)
        shrink = math.ceil(max(stored.width, stored.height) / longest_px) * via.factor
        view = self._view(via, (shrink, shrink))
        return view.read(0, 0, view.width, view.height)

    def reduced(self, scale: float) -> np.ndarray:
        """A whole photo at `scale` of its size. A JPEG is decoded no finer than that needs."""
        size_wh = max(round(self.width * scale), 1), max(round(self.height * scale), 1)
        stored = self._form(self._quickest(1 / scale))
        rgb = self.colour.read(stored, 0, 0, stored.width, stored.height).rgb
        return cv2.resize(rgb, size_wh, interpolation=cv2.INTER_AREA)

    def require_datum(self) -> None:
        """Refuse a mosaic whose places in WGS84 would be tens of metres off."""
        if self.georeference:
            (lon, lat), *_ = self.pixels_to_lonlat(np.array([self.width, self.height]) / 2)
            require_known_shift(
                as_pyproj(self.georeference.crs.to_wkt()), lon, lat, self.path, "imagery.datum_shift"
            )

    def read_band(self, band: int | str, x: int, y: int, w: int, h: int) -> np.ndarray:
        """One band's stored values as (h, w) float32, in the raster's own pixels; NaN where not valid.

        `band` is a number from 1, or a name: red, green, blue, rededge or nir.
        """
        values = np.full((h, w), np.nan, np.float32)
        left, top, right, bottom = max(x, 0), max(y, 0), min(x + w, self.width), min(y + h, self.height)
        number = find_band(self._stored, band)
        if left < right and top < bottom:
            window = left, top, right - left, bottom - top
            inside = self._stored.read([number], *window)[..., 0]
            valid = self.colour.read(self._stored, *window).valid
            values[top - y : bottom - y, left - x : right - x] = np.where(
                valid is None or valid, inside, np.nan
            )
        return values

    @property
    def can_be_masked(self) -> bool:
        colour = self.colour
        return bool(
            colour.alpha
            or colour.nodata is not None
            or self._stored.has_mask
            or self._stored.dtype.kind == "f"
        )

    def has_ground(self) -> bool:
        """Whether any pixel is valid."""
        windows = chain(self._stored.sample_windows(), self._stored.all_windows())
        masks = (self.colour.read(self._stored, *window).valid for window in windows)
        return any(valid is None or valid.any() for valid in masks)

    def verify(self) -> None:
        """Raise if the bands cannot be chosen or the file is cut short, decoding as little as it can."""
        dataset = self._stored.dataset
        if dataset.driver == "JPEG":
            self.overview(math.ceil(max(self.width, self.height) / 8))
        else:
            self.at(None).read(self.width - 1, self.height - 1, 1, 1)
        if dataset.driver == "GTiff" and not self._stored.held_whole:
            size = self.path.stat().st_size
            rows, columns = dataset.block_shapes[0]
            for row in range(math.ceil(self.height / rows)):
                if sum(block_place(dataset, (self.width - 1) // columns, row)) > size:
                    raise unreadable(self.path, f"it ends after {size:,} bytes, before its last pixels")
        for source in self._sources:
            with closing(Stored(open_dataset(source), 1)) as part:
                part.read([1], part.width - 1, part.height - 1, 1, 1)

    def _pixel_xy_m(self, given_m: float | None) -> tuple[float, float] | None:
        return self.gsd_xy_m or ((given_m, given_m) if given_m else None)

    def _quickest(self, most_factor: float) -> Reduction:
        full = self._stored
        factors = [] if full.held_whole or self._sources else full.dataset.overviews(1)
        overviews = [
            Reduction(factor, level) for level, factor in enumerate(factors) if factor <= most_factor
        ]
        if overviews:
            small = self._form(via := max(overviews))
            if small.has_mask == full.has_mask and is_faithful(full, small, self.colour):
                return via
        return self._jpeg_scaling(most_factor)

    def _jpeg_scaling(self, most_factor: float) -> Reduction:
        return Reduction(max((each for each in self._stored.jpeg_shrinks if each <= most_factor), default=1))

    def _form(self, via: Reduction) -> Stored:
        if via not in self._forms:
            # For a scaled read, GDAL would take any overview that it can see.
            level, shrink = (NO_OVERVIEWS, via.factor) if via.level is None else (via.level, 1)
            self._forms[via] = Stored(open_dataset(self.path, level), self.orientation, shrink)
        return self._forms[via]

    def _view(self, via: Reduction, scale_xy: tuple[float, float]) -> View:
        stored, px_xy = self._form(via), (float(via.factor), float(via.factor))
        if via.level is not None:  # an overview is stretched to the raster's edges
            px_xy = self.width / stored.width, self.height / stored.height
        in_rows = stored.dataset.block_shapes[0][1] >= stored.dataset.width and not stored.held_whole
        read, striped = partial(self.colour.read, stored), in_rows or self._striped_sources
        return View(read, (stored.width, stored.height), scale_xy, striped, stored.held_whole, px_xy)

    def _placed(self) -> Georeference:
        if self.georeference is None:
            raise UserError(f"{self.path} has no georeference, so its pixels have no longitude and latitude.")
        return self.georeference

    def _measure_gsd(self, width: int, height: int) -> tuple[float, float] | None:
        if self.georeference is None:
            return None
        gsd_xy_m = self.georeference.gsd_xy_m(width / 2, height / 2)
        if not all(1e-4 < side < math.inf for side in gsd_xy_m):
            raise UserError(
                f"The coordinates of {self.path} do not fit its coordinate system, {self.georeference.crs}. "
                "Assign the right one, for example with Assign Projection in QGIS."
            )
        return gsd_xy_m


def open_raster(path: Path, settings: ImagerySettings | None = None) -> Raster:
    """Read a raster's header. Use it as a context manager; every fault of the file is a `UserError`."""
    return Raster(Path(path), settings or _DEFAULTS)


def is_held_whole(path: Path, settings: ImagerySettings) -> bool:
    """Whether each handle would decode all of the file, so that threads should not share its reading."""
    with open_raster(path, settings) as raster:
        return raster.at(None).held_whole


def refuse_too_coarse(raster: Raster, model_gsd_m: float, pixel_size_m: float | None = None) -> None:
    """Stop a survey that would see no crowns, and so report sick forest as healthy."""
    own_m = raster.gsd_m or pixel_size_m
    if own_m and own_m > MAX_COARSENESS * model_gsd_m * 1.01 and raster.has_ground():
        raise too_coarse(raster.path, own_m, model_gsd_m)


def too_coarse(path: Path, own_m: float, model_gsd_m: float) -> UserError:
    return UserError(
        f"{path} is too coarse: its pixels are {own_m:,.2f} m, and the model's are "
        f"{model_gsd_m:.2f} m. At more than {MAX_COARSENESS} times that size it cannot see crowns. "
        "Give finer imagery, or train a model on imagery like this."
    )


def _is_striped(path: Path) -> bool:
    with open_dataset(path) as dataset:
        return dataset.block_shapes[0][1] >= dataset.width
