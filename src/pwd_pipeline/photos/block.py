"""A block: photos of one piece of ground, with their cameras and the terrain under them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from pwd_pipeline.files import atomic
from pwd_pipeline.ground import LocalMap
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.photos.adjustment import SIGHTING, Guess, adjust, triangulate
from pwd_pipeline.photos.camera import Camera, gimbal_axes, turned
from pwd_pipeline.photos.overlaps import SHORTEST_BASE_M, Overlap, scales
from pwd_pipeline.photos.tags import MOST_TILT_DEGREES, Tags
from pwd_pipeline.photos.terrain import Terrain
from pwd_pipeline.photos.ties import FEWEST_MATCHES, Ties, find_ties
from pwd_pipeline.progress import Workers

# How far the tags may be off. A gimbal knows what is level much better than where north is.
GPS_M, RTK_M, HEIGHT_M = 2.0, 0.1, 1.5
_TILT_DEGREES, _UNKNOWN_TILT_DEGREES, _YAW_DEGREES = 1.5, 6, 10
# The tagged yaw gives way to the one that the photos show, where they differ by more.
_WRONG_YAW_DEGREES = 15
# Wrong tags cannot put a point this far from its sighting. One such point can turn every camera of a block.
_WILD_MISS = 0.3
_MOST_MISS = 4 * SIGHTING


@dataclass(frozen=True)
class Block:
    """`cameras` has a row for each photo. Only those that are `placed` fit the others."""

    ground: LocalMap
    cameras: Camera
    terrain: Terrain
    placed: np.ndarray

    def save(self, path: Path) -> None:
        with atomic(path) as draft:
            np.savez(draft, [self.ground.lon, self.ground.lat], *self.cameras, *self.terrain, self.placed)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as stored:
            origin, *arrays = stored.values()
        return cls(LocalMap(*origin.tolist()), Camera(*arrays[:3]), Terrain(*arrays[3:5]), arrays[5])


def solve(
    images: Sequence[Image], tags: Sequence[Tags], imagery: ImagerySettings, workers: Workers
) -> Block | None:
    lonlat = np.array([each.lonlat for each in tags])
    ground = LocalMap.around(lonlat)
    return fit(tags, ground, *find_ties(images, ground.from_lonlat(lonlat), imagery, workers))


def fit(tags: Sequence[Tags], ground: LocalMap, ties: Ties, overlaps: Sequence[Overlap]) -> Block | None:
    """None if no two photos show the same ground from different places."""
    guess = _from_tags(tags, ground)
    scale = scales(overlaps, guess.cameras.centre[:, :2])
    yaws, heights_m = np.angle(scale), abs(scale) * guess.cameras.lens[:, 0]
    ties = ties.where(np.isfinite(yaws)[ties.photo])
    if not len(ties.photo):
        return None
    up = -guess.cameras.axes[:, :, 1]
    wrong_by = np.angle(np.exp(1j * (yaws - np.arctan2(up[:, 0], up[:, 1]))))
    wrong_by = np.where(np.abs(wrong_by) > np.radians(_WRONG_YAW_DEGREES), wrong_by, 0)
    first = guess.cameras._replace(axes=turned(guess.cameras.axes, np.outer(-wrong_by, [0, 0, 1])))
    points = triangulate(first, ties, (first.centre[:, 2] - heights_m)[ties.photo])
    seen = np.bincount(ties.photo, minlength=len(tags))
    possible = np.bincount(ties.point, _misses(first, ties, points) > _WILD_MISS) == 0
    if not possible.any():
        return None
    ties = ties.where(possible[ties.point])
    cameras, points = adjust(Guess(first, guess.doubt, guess.lens), ties, points[possible])

    fits = _misses(cameras, ties, points) < _MOST_MISS
    good = np.bincount(ties.photo, fits, len(tags))
    placed = (good >= np.maximum(FEWEST_MATCHES, seen / 2)) & (
        -cameras.axes[:, 2, 2] > np.cos(np.radians(MOST_TILT_DEGREES + 5))
    )
    sure = np.bincount(ties.point, fits & placed[ties.photo]) == np.bincount(ties.point)
    sure &= _spread_m(cameras, ties) > SHORTEST_BASE_M / 2
    if sure.sum() < FEWEST_MATCHES:
        return None
    return Block(ground, cameras, Terrain.through(points[sure], float(np.nanmedian(heights_m))), placed)


def _from_tags(tags: Sequence[Tags], ground: LocalMap) -> Guess:
    angles = np.array([each.yaw_pitch_roll for each in tags])
    # Each flight of a block has its own take-off point, so only heights above the sea can be compared.
    choices = np.array([(each.altitude_m, each.above_start_m) for each in tags]).T
    z = next((each for each in choices if np.isfinite(each).all()), np.zeros(len(tags)))
    centres = np.column_stack([ground.from_lonlat(np.array([each.lonlat for each in tags])), z])
    lenses = np.outer([each.focal for each in tags], [1, 0, 0])
    tilt = np.radians(np.where(np.isnan(angles[:, 1]), _UNKNOWN_TILT_DEGREES, _TILT_DEGREES))
    place_m = np.where([each.rtk for each in tags], RTK_M, GPS_M)
    yaw, height_m = (
        np.full(len(tags), np.radians(_YAW_DEGREES)),
        np.full(len(tags), HEIGHT_M if z.any() else 20),
    )
    return Guess(
        Camera(gimbal_axes(np.where(np.isnan(angles), [0, -90, 0], angles)), centres, lenses),
        np.column_stack([tilt, tilt, yaw, place_m, place_m, height_m]),
        np.unique([each.lens for each in tags], return_inverse=True)[1],
    )


def _misses(cameras: Camera, ties: Ties, points: np.ndarray) -> np.ndarray:
    return np.linalg.norm(cameras(ties.photo).project(points[ties.point]) - ties.place, axis=1)


def _spread_m(cameras: Camera, ties: Ties) -> np.ndarray:
    """For each point, how far the farthest camera that saw it is from the middle of them all."""
    xy = cameras.centre[ties.photo, :2] @ [1, 1j]
    middle = (np.bincount(ties.point, xy.real) + 1j * np.bincount(ties.point, xy.imag)) / np.bincount(
        ties.point
    )
    spread = np.zeros(len(middle))
    np.maximum.at(spread, ties.point, np.abs(xy - middle[ties.point]))
    return spread
