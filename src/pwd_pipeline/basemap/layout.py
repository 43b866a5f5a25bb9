"""Where each of a survey's images lies on the map.

The map is flat and in metres. Mosaics lie where they were flown; images with no georeference lie side by
side, east of them, so that their finds can be reviewed too.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.ground import LocalMap
from pwd_pipeline.imagery.georeference import WGS84, Georeference
from pwd_pipeline.imagery.raster import ImagerySettings, Raster, open_raster
from pwd_pipeline.language import _
from pwd_pipeline.register.record import PHOTOS, Input
from pwd_pipeline.register.view import Register
from pwd_pipeline.trees import boxes_of

ASSUMED_GSD_M = 0.1
_SPACING = 1.08


@dataclass(frozen=True)
class MapImage:
    """An image on the map: by its `georeference`, or else with its first pixel at `corner_m`."""

    input: Input
    path: Path
    settings: ImagerySettings
    ground: LocalMap
    gsd_m: float = ASSUMED_GSD_M
    striped: bool = False
    georeference: Georeference | None = None
    corner_m: tuple[float, float] = (0, 0)

    @property
    def missing(self) -> str:
        return _("There is no file {path}. If it was moved, give its folder with --imagery.", path=self.path)

    def open(self) -> Raster:
        if not self.path.is_file():
            raise UserError(self.missing)
        raster = open_raster(self.path, self.settings)
        if (raster.width, raster.height) != (self.input.width, self.input.height):
            raster.close()
            raise UserError(f"{self.path} has another size than when it was surveyed. Run the survey again.")
        return raster

    def to_map(self, xy_px: np.ndarray) -> np.ndarray:
        if self.georeference:
            return self.ground.from_lonlat(self.georeference.to_map(xy_px, WGS84))
        return self.corner_m + xy_px * [self.gsd_m, -self.gsd_m]

    def to_pixels(self, xy_m: np.ndarray) -> np.ndarray:
        if self.georeference:
            return self.georeference.to_pixels(self.ground.to_lonlat(xy_m), WGS84)
        return (xy_m - self.corner_m) / [self.gsd_m, -self.gsd_m]

    @cached_property
    def bounds_m(self) -> np.ndarray:
        """West, south, east and north."""
        corners = self.to_map(
            np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * [self.input.width, self.input.height]
        )
        return np.concatenate([corners.min(axis=0), corners.max(axis=0)])


def path_of(surveyed: Input, moved_to: Path | None) -> Path:
    made = surveyed.source.startswith(f"{PHOTOS}/mosaic-")
    return moved_to / surveyed.source if moved_to and not made else Path(surveyed.path)


def lay_out(register: Register, moved_to: Path | None) -> tuple[list[MapImage], list[str]]:
    """The images, and a message for each mosaic that cannot be shown."""
    record = register.record
    settings = ImagerySettings.default(**record.imagery)
    mosaics, photos, problems = [], [], []
    for each in register.images:
        placed = MapImage(each, path_of(each, moved_to), settings, register.ground)
        if each.position != "crown":
            photos.append(placed)
            continue
        try:
            mosaics.append(_placed(placed))
        except UserError as error:
            problems.append(str(error))
    gsd_m = min((placed.gsd_m for placed in mosaics), default=ASSUMED_GSD_M)
    return mosaics + _side_by_side(photos, gsd_m, register.own_ground), problems


def _placed(placed: MapImage) -> MapImage:
    with placed.open() as raster:
        if not raster.gsd_m:
            raise UserError(f"{raster.path} has lost its georeference since the survey. Put it back.")
        place = raster.georeference
        place = place.moved(placed.input.shift_m) if place and placed.input.shift_m else place
        striped = raster.at(None).striped
        return replace(placed, gsd_m=raster.gsd_m, georeference=place, striped=striped)


def _side_by_side(photos: list[MapImage], gsd_m: float, flown: shapely.Geometry) -> list[MapImage]:
    if not photos:
        return []
    step_m = np.max([(each.input.width, each.input.height) for each in photos], axis=0) * gsd_m * _SPACING
    east, north = (0, 0) if flown.is_empty else (flown.bounds[2] + step_m[0] / 2, flown.bounds[3])
    rows, columns = np.divmod(range(len(photos)), math.ceil(math.sqrt(len(photos))))
    return [
        replace(placed, gsd_m=gsd_m, corner_m=(east + column * step_m[0], north - row * step_m[1]))
        for placed, row, column in zip(photos, rows, columns, strict=True)
    ]


def places_of(trees: pd.DataFrame, ground: LocalMap, images: Mapping[str, MapImage]) -> np.ndarray:
    """(n, 3): east, north and crown width on the map. NaN in an image that is no longer in the survey."""
    placed = (trees["position"] == "crown").to_numpy()
    places = np.full((len(trees), 3), np.nan)
    places[placed, :2], places[placed, 2] = ground.metres(trees[placed]), trees["crown_m"][placed]
    boxes, unplaced = boxes_of(trees), np.flatnonzero(~placed)
    for source, members in trees[~placed].groupby("source").indices.items():
        if image := images.get(str(source)):
            rows = unplaced[members]
            places[rows, :2] = image.to_map(centres(boxes[rows]))
            places[rows, 2] = sizes(boxes[rows]).mean(axis=1) * image.gsd_m
    return places
