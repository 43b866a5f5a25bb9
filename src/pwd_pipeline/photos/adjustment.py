"""Bundle adjustment: the cameras and tie points that fit the photos best, near to what the tags say."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from pwd_pipeline.photos.camera import Camera, turned
from pwd_pipeline.photos.ties import SIDE_PX, Ties

# How far a sighting, and each term of a lens, may be from what is expected.
SIGHTING = 1 / SIDE_PX
_LENS_DOUBT = [0.02, 0.1, 0.05]
# A step for each: sightings that are off by more than so many times `SIGHTING` count less and less.
_TOLERANCES = [60, 40, 25, 15, 10, 6, 4, 3, 2, 2, 2, 2]
_POINT_DOUBT_M = 30
_TINY = 1e-6


@dataclass(frozen=True)
class Guess:
    """`doubt` is (n, 6): each camera's turn in radians, and its centre in metres. `lens` is a number."""

    cameras: Camera
    doubt: np.ndarray
    lens: np.ndarray


def adjust(guess: Guess, ties: Ties, points: np.ndarray) -> tuple[Camera, np.ndarray]:
    """Gauss-Newton steps. The points are eliminated from each, so time grows in line with the photos."""
    count, lenses = len(guess.lens), guess.lens.max() + 1
    own = np.column_stack(
        [6 * np.arange(count)[:, None] + range(6), 6 * count + 3 * guess.lens[:, None] + range(3)]
    )
    stiffness = np.append(guess.doubt, np.tile(_LENS_DOUBT, lenses)) ** -2.0
    changes = np.zeros(len(stiffness))
    point_columns = 3 * ties.point[:, None] + range(3)
    for tolerance in _TOLERANCES:
        miss, by_camera, by_point = _linearised(guess.cameras, changes[own], ties, points)
        weight = 1 / SIGHTING / np.sqrt(1 + (miss**2).sum(axis=1) / (tolerance * SIGHTING) ** 2)
        miss, by_camera, by_point = (
            miss * weight[:, None],
            *(j * weight[:, None, None] for j in (by_camera, by_point)),
        )
        cameras, ground = (
            _matrix(by_camera, own[ties.photo], len(changes)),
            _matrix(by_point, point_columns, points.size),
        )
        blocks = np.tile(np.eye(3) / _POINT_DOUBT_M**2, (len(points), 1, 1))
        np.add.at(blocks, ties.point, by_point.swapaxes(1, 2) @ by_point)
        inverse = sparse.bsr_array(
            (np.linalg.inv(blocks), range(len(points)), range(len(points) + 1))
        ).tocsr()
        shared, pull = cameras.T @ ground, ground.T @ miss.ravel()
        through = shared @ inverse
        reduced = cameras.T @ cameras + sparse.diags_array(stiffness) - through @ shared.T
        step = spsolve(reduced.tocsc(), cameras.T @ miss.ravel() - stiffness * changes - through @ pull)
        changes += step
        points = points + (inverse @ (pull - shared.T @ step)).reshape(-1, 3)
    return _changed(guess.cameras, changes[own]), points


def triangulate(cameras: Camera, ties: Ties, usual_z: np.ndarray) -> np.ndarray:
    """Where each point's rays come nearest to each other. `usual_z` decides where they hardly cross."""
    rays, centres = cameras(ties.photo).rays(ties.place), cameras.centre[ties.photo]
    unit = rays / np.linalg.norm(rays, axis=1, keepdims=True)
    across = np.eye(3) - unit[:, :, None] * unit[:, None]
    level = np.diag([0, 0, 1e-3])
    left, right = np.zeros((ties.point.max() + 1, 3, 3)), np.zeros((ties.point.max() + 1, 3, 1))
    np.add.at(left, ties.point, across + level)
    np.add.at(right, ties.point, across @ centres[..., None] + level[:, 2:] * usual_z[:, None, None])
    return np.linalg.solve(left, right)[..., 0]


def _changed(cameras: Camera, changes: np.ndarray) -> Camera:
    lens = np.column_stack([cameras.lens[:, 0] * np.exp(changes[:, 6]), changes[:, 7:]])
    return Camera(turned(cameras.axes, changes[:, :3]), cameras.centre + changes[:, 3:6], lens)


def _linearised(first: Camera, changes: np.ndarray, ties: Ties, points: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each sighting's miss (n, 2), and how it moves with its camera (n, 2, 9) and its point (n, 2, 3)."""
    seen = points[ties.point]
    expected, *nudged = (
        _changed(first, changes + nudge)(ties.photo).project(seen) for nudge in _TINY * np.eye(10, 9, -1)
    )
    by_camera = np.stack([(each - expected) / _TINY for each in nudged], axis=2)
    return ties.place - expected, by_camera, -by_camera[..., 3:6]


def _matrix(values: np.ndarray, columns: np.ndarray, width: int) -> sparse.csr_array:
    starts = np.arange(0, values.size + 1, values.shape[2])
    return sparse.csr_array(
        (values.ravel(), columns.repeat(2, axis=0).ravel(), starts), (2 * len(values), width)
    )
