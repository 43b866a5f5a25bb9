"""Which rasters in a folder only repeat a mosaic, or give its heights. None of them shows other ground."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.colour import NoColour
from pwd_pipeline.imagery.exif import camera_lonlat, read_exif
from pwd_pipeline.imagery.patches import corners_around, read_patch
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster

_HEIGHTS = re.compile(r"(?<![a-z])(gsd)?(dsm|dtm|dem|chm|height|elevation)(?![a-z])|高程|수치표")
_INDEX = re.compile(r"(?<![a-z])(g?nd[vw]i|ndre|vari|gli|exg|lci|[om]?savi|evi|hillshade|d[est]m)(?![a-z])")
COPY, PHOTOS, PICTURES = (
    "a copy or a part of a mosaic",
    "photos of the mosaic's ground",
    "previews and other pictures",
)
MAY_BE_LABELLED = (COPY, PHOTOS, PICTURES)
_SAMPLES_ACROSS, _PATCH_PX = 6, 16
_MOST_SCALE_RATIO = 100
# A coloured index has far fewer colours than the mosaic that it was made from.
_FEW_COLOURS = 1 / 3
# A copy's small pictures go up and down with the mosaic's at least this well.
_LEAST_CORRELATION = 0.9
# About 60 m. The photos of a mosaic are taken up to this far beyond its edge.
_PHOTO_MARGIN_DEGREES = 0.0006


@dataclass(frozen=True)
class Header:
    """`outline` is in degrees, and empty with no georeference. An unreadable file counts as `colour`."""

    path: Path
    outline: shapely.Geometry
    gsd_m: float
    colour: bool
    size_wh: tuple[int, int] = (0, 0)

    @cached_property
    def reach(self) -> shapely.Geometry:
        """With room for the rounding of another export."""
        return self.outline.buffer(0.01 * self.outline.area**0.5)

    def covers_box(self, *bounds: float) -> bool:
        return self.reach.envelope.covers(shapely.box(*bounds))


def read_header(path: Path, imagery: ImagerySettings | None) -> Header:
    with suppress(UserError, OSError), open_raster(path, imagery) as raster:
        place, size_wh = raster.georeference, (raster.width, raster.height)
        outline = shapely.Polygon(place.outline_lonlat(*size_wh) if place else None)
        colour = len(raster.band_names) > 2
        if not colour:
            with suppress(NoColour):
                colour = bool(raster.colour)
        return Header(
            path, outline if outline.is_valid else shapely.Polygon(), raster.gsd_m or 0, colour, size_wh
        )
    return Header(path, shapely.Polygon(), 0, True)


def derived_rasters(
    headers: Sequence[Header], plain: Sequence[Path], imagery: ImagerySettings | None
) -> Iterator[tuple[Path, bool, str]]:
    """Each with whether it holds heights, and the reason. `plain` pictures have no georeference."""
    # The mosaic to keep is the widest, then the finest, and then the one with the plainest name.
    mosaics = sorted(
        (each for each in headers if each.colour and each.outline),
        key=lambda h: (
            bool(_INDEX.search(h.path.stem.lower())),
            -round(np.log(h.outline.area) * 5),
            round(h.gsd_m, 4),
            len(h.path.name),
        ),
    )
    index, left_out = shapely.STRtree([each.reach for each in mosaics]), set[int]()
    for number, own in enumerate(mosaics):
        others = [
            each
            for each in np.sort(index.query(own.outline, "covered_by"))
            if each != number and each not in left_out
        ]
        if reason := next(
            filter(None, (_repeats(own, mosaics[each], each < number, imagery) for each in others)), ""
        ):
            left_out.add(number)
            yield own.path, False, reason

    flown = shapely.union_all([each.reach for each in mosaics])
    with_colour = {path.parent for path in (*plain, *(each.path for each in headers if each.colour))}
    for each in (each for each in headers if not each.colour and with_colour):
        if _HEIGHTS.search(each.path.stem.lower()):
            yield each.path, True, ""
        elif each.outline and (each.outline & flown).area > each.outline.area / 2:
            yield each.path, False, "one band only, as in an index or a height model"
        elif not each.outline and each.path.parent in with_colour:
            yield each.path, False, "single bands beside the colour photos"
    if mosaics:
        unmapped = [*plain, *(each.path for each in headers if each.colour and not each.outline)]
        near, stems = flown.buffer(_PHOTO_MARGIN_DEGREES), {each.path.with_suffix("") for each in mosaics}
        for path in unmapped:
            if path.with_suffix("") in stems:
                yield path, False, PICTURES
            elif (lonlat := camera_lonlat(read_exif(path))) and shapely.contains_xy(near, *lonlat):
                yield path, False, PHOTOS


def _repeats(own: Header, other: Header, other_is_better: bool, imagery: ImagerySettings | None) -> str:
    """Why `own` adds nothing to a mosaic that covers it, if that is so. Another flight does add something."""
    if abs(np.log(own.gsd_m / other.gsd_m)) > np.log(_MOST_SCALE_RATIO):
        return ""
    shares = (np.indices([_SAMPLES_ACROSS] * 2).reshape(2, -1).T + 0.5) / _SAMPLES_ACROSS
    with (
        suppress(UserError),
        open_raster(own.path, imagery) as ours,
        open_raster(other.path, imagery) as theirs,
    ):
        side_m = _PATCH_PX * max(own.gsd_m, other.gsd_m, 0.2)
        pairs = []
        for corners in corners_around(ours.pixels_to_lonlat(shares * own.size_wh), side_m):
            one, two = (
                read_patch(each, each.lonlat_to_pixels(corners), _PATCH_PX) for each in (ours, theirs)
            )
            if one is not None and one.any(axis=2).all():
                if two is None:
                    return ""
                pairs.append((one, two))
        if not pairs:
            return ""
        one, two = (np.reshape(side, (-1, 3)) for side in zip(*pairs, strict=True))
        colours = [len(np.unique(side // 8, axis=0)) for side in (one, two)]
        if (
            other_is_better
            and _correlation(*zip(*pairs, strict=True)) > _LEAST_CORRELATION
            and np.abs(one.astype(int) - two).mean() < 10
        ):
            return COPY
        if (other_is_better and _INDEX.search(own.path.stem.lower())) or (
            colours[0] < _FEW_COLOURS * colours[1] and _is_vivid(one, two)
        ):
            return "an index or heights, shown in colour"
    return ""


def _correlation(ours: Sequence[np.ndarray], theirs: Sequence[np.ndarray]) -> float:
    one, two = (np.array(side, float) - np.mean(side, axis=(1, 2), keepdims=True) for side in (ours, theirs))
    return float((one * two).sum() / max(np.sqrt((one**2).sum() * (two**2).sum()), 1e-9))


def _is_vivid(one: np.ndarray, other: np.ndarray) -> bool:
    """Haze also takes colours away, but it makes those that are left more alike."""
    return bool(one.std(axis=0).sum() > other.std(axis=0).sum() * 0.8)
