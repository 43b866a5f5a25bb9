"""A camera over the ground.

The world is in metres east, north and up. A place in a picture is measured right and down from its centre,
as a share of its longer side. Arrays hold one camera, or one for each point.
"""

from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

_NED_TO_WORLD = np.array([[0, 1, 0], [1, 0, 0], [0, 0, -1]])


class Camera(NamedTuple):
    axes: np.ndarray  # (..., 3, 3): the columns are right, down and forward
    centre: np.ndarray  # (..., 3)
    lens: np.ndarray  # (..., 3): the focal length, and two terms of radial distortion

    def __call__(self, rows: np.ndarray | int) -> "Camera":
        return Camera(*(each[rows] for each in self))

    def project(self, points: np.ndarray) -> np.ndarray:
        seen = np.einsum("...ij,...i->...j", self.axes, points - self.centre)
        flat = seen[..., :2] / np.maximum(seen[..., 2:], 0.1)
        return self.lens[..., :1] * flat * self._stretch(flat)

    def rays(self, places: np.ndarray) -> np.ndarray:
        """(n, 3) directions, which go down by 1."""
        flat = bent = places / self.lens[..., :1]
        for _ in range(8):
            flat = bent / self._stretch(flat)
        rays = np.einsum("...ij,...j->...i", self.axes, np.insert(flat, 2, 1, axis=-1))
        return rays / np.maximum(-rays[..., 2:], 0.2)

    def _stretch(self, flat: np.ndarray) -> np.ndarray:
        """It is held beyond the picture's corners, where the polynomial would turn back."""
        squared = np.minimum((flat**2).sum(axis=-1, keepdims=True), 0.45 / self.lens[..., :1] ** 2)
        return 1 + self.lens[..., 1:2] * squared + self.lens[..., 2:] * squared**2


def gimbal_axes(yaw_pitch_roll: np.ndarray) -> np.ndarray:
    forward_right_down = Rotation.from_euler("ZYX", yaw_pitch_roll, degrees=True).as_matrix()
    return _NED_TO_WORLD @ forward_right_down[..., [1, 2, 0]]


def turned(axes: np.ndarray, turns: np.ndarray) -> np.ndarray:
    """`turns` are rotation vectors in the world."""
    return Rotation.from_rotvec(turns).as_matrix() @ axes


def to_places(xy_px: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    return (xy_px - np.divide(size_wh, 2)) / max(size_wh)


def to_pixels(places: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    return places * max(size_wh) + np.divide(size_wh, 2)
