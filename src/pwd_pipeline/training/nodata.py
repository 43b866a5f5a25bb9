"""The edge of a flight, drawn across a crop, so that a crown that is partly under nodata is still found."""

import numpy as np

from pwd_pipeline.boxes import centres, sizes

# A crown with less than this share on flown ground is not a target.
LEAST_FLOWN = 0.3
_SQUARE = np.indices((11, 11)).reshape(2, -1).T / 10 - 0.5
_DISC = _SQUARE[np.linalg.norm(_SQUARE, axis=1) <= 0.51]


def cut_by_nodata(rng: np.random.Generator, image: np.ndarray, crowns: np.ndarray) -> np.ndarray:
    """Blacken all beyond a straight line, in place. Returns the crowns, with boxes around what is left.

    The line passes through a crown where there is one. Half of the lines follow the rows or the columns.
    """
    angle = np.pi / 2 * (rng.integers(4) + rng.random() * rng.integers(2))
    outwards = np.array([np.cos(angle), np.sin(angle)])
    box = rng.choice(crowns)[:4] if len(crowns) else np.array([0, 0, *image.shape[1::-1]])
    edge = (centres(box) + sizes(box) * rng.uniform(-0.1, 0.4) * outwards) @ outwards
    rows, columns = np.ogrid[: image.shape[0], : image.shape[1]]
    image[(columns + 0.5) * outwards[0] + (rows + 0.5) * outwards[1] > edge] = 0

    points = centres(crowns[:, None, :4]) + sizes(crowns[:, None, :4]) * _DISC
    flown = (points @ outwards <= edge)[..., None]
    first, last = points.min(1, where=flown, initial=np.inf), points.max(1, where=flown, initial=-np.inf)
    return np.hstack([first, last, crowns[:, 4:]])[flown.mean(axis=(1, 2)) >= LEAST_FLOWN]
