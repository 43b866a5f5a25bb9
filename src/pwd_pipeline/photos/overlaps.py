"""What overlaps say about a photo: it shows where its neighbour's centre is, and GPS says where that lies.

Places and steps are complex numbers. Those on the ground are in metres east and south.
"""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
import pandas as pd

# Cameras that are closer together than this tell neither their direction nor the height of the ground.
SHORTEST_BASE_M = 5
_SHORTEST_SHIFT = 0.02
# Hills and tilted cameras change a step by up to this share of it, and GPS by up to these metres.
_MOST_SHARE, _MOST_M = 1.2, 8


class Overlap(NamedTuple):
    """`rows` are (n, 2) matched features. A place in `second` is about `turn` times its place in `first`,
    plus `shift`.
    """

    first: int
    second: int
    rows: np.ndarray
    turn: complex
    shift: complex


def scales(overlaps: Sequence[Overlap], xy_m: np.ndarray) -> np.ndarray:
    """For each photo, what turns its places into steps on the ground; NaN where no neighbour tells.

    The angle is the photo's yaw, and the length is the width of the ground that it shows.
    """
    photo, flown, seen = _steps(overlaps, xy_m)
    clear = (abs(flown) >= SHORTEST_BASE_M) & (abs(seen) > _SHORTEST_SHIFT)
    each = flown[clear] / seen[clear]
    medians = pd.DataFrame({"real": each.real, "imaginary": each.imag}).groupby(photo[clear]).median()
    return medians.reindex(range(len(xy_m))).to_numpy() @ [1, 1j]


def agreeing(overlaps: Sequence[Overlap], xy_m: np.ndarray) -> list[Overlap]:
    """Without those that contradict a photo's other overlaps, as they do where the ground repeats."""
    photo, flown, seen = _steps(overlaps, xy_m)
    shown = scales(overlaps, xy_m)[photo] * seen
    wrong = abs(flown - shown) > _MOST_SHARE * np.minimum(abs(flown), abs(shown)) + _MOST_M
    return list(compress(overlaps, ~wrong.any(axis=1)))


def _steps(overlaps: Sequence[Overlap], xy_m: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(n, 2) each: both photos, and the step to the other one, by GPS and in the picture."""
    photo = np.array([each[:2] for each in overlaps], int).reshape(-1, 2)
    seen = np.array([(-each.shift / each.turn, each.shift) for each in overlaps]).reshape(-1, 2)
    place = xy_m[photo] @ [1, -1j]
    return photo, place[:, ::-1] - place, seen
