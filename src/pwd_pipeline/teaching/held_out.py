"""The ground that judges a site's models and never trains one: a fixed pattern of squares, one in four.

It depends only on the place, so it stays held out as marks and flights are added.
"""

import numpy as np

from pwd_pipeline.imagery.description import Image

SQUARE_M, SQUARE_PX = 13, 130
_METRES_PER_DEGREE = 111_320


def is_held_out(image: Image, xy_px: np.ndarray, scale: float) -> np.ndarray:
    """`scale` is the image's pixels per pixel of the model. It is used where there is no georeference."""
    if image.georeference:
        lon, lat = image.to_lonlat(xy_px).T
        squares = (
            np.column_stack([lon * np.cos(np.radians(lat.round())), lat]) * _METRES_PER_DEGREE / SQUARE_M
        )
    else:
        squares = xy_px / scale / SQUARE_PX + [int(image.digest, 16) % 4, 0]
    return np.floor(squares) @ [1, 2] % 4 == 0
