"""Where each of a survey's images lies on the map.

The map is flat and in metres. Mosaics lie where they were flown; images with no georeference lie side by
side, east of them, so that their finds can be reviewed too.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.georeference import WGS84, Georeference
from pwd_pipeline.imagery.raster import ImagerySettings, Raster, open_raster
from pwd_pipeline.register.ground import Ground
from pwd_pipeline.register.trees import Register
from pwd_pipeline.survey.results import Input

_ASSUMED_GSD_M = 0.1
_SPACING = 1.08


@dataclass(frozen=True)
class Sheet:
    """An image on the map: by its `georeference`, or else with its first pixel at `corner_m`."""

    input: Input
    path: Path
    settings: ImagerySettings
    ground: Ground
    gsd_m: float
    georeference: Georeference | None = None
    corner_m: tuple[float, float] = (0, 0)

    def open(self) -> Raster:
        return _open(self.input, self.path, self.settings)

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


def lay_out(register: Register, moved_to: Path | None) -> tuple[list[Sheet], list[str]]:
    """The sheets, and a message for each mosaic that cannot be shown."""
    record, ground = register.survey.record, register.ground
    settings = ImagerySettings.default(**record.imagery)
    mosaics, problems = [], []
    for each in record.inputs:
        if each.position == "crown":
            try:
                with _open(each, _path(each, moved_to), settings) as raster:
                    if not raster.gsd_m:
                        raise UserError(f"{raster.path} has lost its georeference since the survey.")
                    mosaics.append(
                        Sheet(each, raster.path, settings, ground, raster.gsd_m, raster.georeference)
                    )
            except UserError as error:
                problems.append(str(error))

    photos = [each for each in record.inputs if each.position != "crown"]
    gsd_m = min((sheet.gsd_m for sheet in mosaics), default=_ASSUMED_GSD_M)
    step_m = np.max([(each.width, each.height) for each in photos] or [(0, 0)], axis=0) * gsd_m * _SPACING
    flown = shapely.get_coordinates(register.searched(ground))
    east, north = flown.max(axis=0) + step_m * [0.5, 0] if len(flown) else (0, 0)
    sheets = []
    for number, each in enumerate(photos):
        row, column = divmod(number, math.ceil(math.sqrt(len(photos))))
        corner_m = east + column * step_m[0], north - row * step_m[1]
        sheets.append(Sheet(each, _path(each, moved_to), settings, ground, gsd_m, corner_m=corner_m))
    return mosaics + sheets, problems


def _path(source: Input, moved_to: Path | None) -> Path:
    if moved_to is None:
        return Path(source.path)
    return moved_to / source.source


def _open(source: Input, path: Path, settings: ImagerySettings) -> Raster:
    if not path.is_file():
        raise UserError(f"There is no file {path}. If the imagery was moved, give its folder with --imagery.")
    raster = open_raster(path, settings)
    if (raster.width, raster.height) != (source.width, source.height):
        raster.close()
        raise UserError(f"{path} has another size than when it was surveyed. Run the survey again.")
    return raster
