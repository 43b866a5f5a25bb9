"""From boxes on images to rows of the table of trees, and back."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.ground import lonlat_of
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.register.store import EVENT_TEXTS
from pwd_pipeline.trees import BOX_COLUMNS, Table, boxes_of


def sightings(boxes: Sequence[tuple[Image, np.ndarray]]) -> Table:
    """The columns of an event, with each box's place. What is said about the trees is left empty."""
    xyxy = np.concatenate([np.zeros((0, 4)), *(own for _, own in boxes)])
    lonlat = np.concatenate(
        [np.zeros((0, 2)), *(image.to_lonlat(centres(own)) for image, own in boxes)]
    ).round(8)
    images, origin = (
        [image for image, _ in boxes],
        np.repeat(range(len(boxes)), [len(own) for _, own in boxes]),
    )
    origin = origin.astype(int)
    gsd_xy_m = np.array([image.gsd_xy_m or (np.nan, np.nan) for image in images]).reshape(-1, 2)[origin]
    texts = {"source": "source", "image": "digest", "position": "position"}
    return {
        **{name: np.full(len(xyxy), "", object) for name in EVENT_TEXTS},
        **{
            name: np.array([getattr(each, field) for each in images], object)[origin]
            for name, field in texts.items()
        },
        **dict(zip(BOX_COLUMNS, xyxy.round(1).T, strict=True)),
        **{name: np.full(len(xyxy), np.nan) for name in ("score", "error_m")},
        "lon": lonlat[:, 0],
        "lat": lonlat[:, 1],
        "crown_m": (sizes(xyxy) * gsd_xy_m).mean(axis=1).round(2),
    }


def boxes_on(mosaic: Image, trees: Any) -> np.ndarray:
    """The boxes, in a mosaic's pixels, of trees that have a place on the ground. Each keeps its shape."""
    sides = sizes(boxes_of(trees))
    sides_m = sides / sides.mean(axis=1, keepdims=True) * np.asarray(trees["crown_m"])[:, None]
    middle, half = mosaic.to_pixels(lonlat_of(trees)), sides_m / mosaic.gsd_xy_m / 2
    return np.hstack([middle - half, middle + half])
