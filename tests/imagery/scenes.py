"""Small rasters for the tests of imagery and labels."""

import cv2
import numpy as np
import rasterio
from affine import Affine
from PIL import Image

UTM = "EPSG:32649"
# On the central meridian, where a UTM metre is 1 / 0.9996 true metres.
ORIGIN = Affine(0.1, 0, 500_000, 0, -0.1, 3_700_000)
RED = (200, 60, 40)


def forest(width=320, height=240, seed=0):
    """Green texture at several scales, never pure black or white."""
    random = np.random.default_rng(seed)
    light = sum(
        cv2.resize(
            random.normal(size=(height // px + 2, width // px + 2)),
            (width, height),
            interpolation=cv2.INTER_CUBIC,
        )
        for px in (5, 12, 30)
    )
    return np.clip([70, 120, 60] * (1 + 0.2 * light[..., None]), 5, 250).astype(np.uint8)


def with_crown(rgb, xyxy):
    rgb = rgb.copy()
    rgb[xyxy[1] : xyxy[3], xyxy[0] : xyxy[2]] = RED
    return rgb


def red_box(rgb):
    ys, xs = np.nonzero(rgb[..., 0].astype(int) - rgb[..., 1] > 45)
    return [xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]


def write_raster(
    path, values, *, crs=UTM, transform=ORIGIN, mask=None, tags=None, names=None, driver="GTiff", **options
):
    path.parent.mkdir(parents=True, exist_ok=True)
    height, width, count = values.shape
    with rasterio.open(
        path, "w", driver, width, height, count, crs, transform, values.dtype, **options
    ) as dataset:
        if tags:
            dataset.colorinterp = [rasterio.enums.ColorInterp[tag] for tag in tags]
        dataset.write(values.transpose(2, 0, 1))
        if mask is not None:
            dataset.write_mask(mask)
        if names:
            dataset.descriptions = names
    return path


def write_photo(path, rgb, orientation=1, gps=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    exif = Image.Exif()
    exif[0x0112] = orientation
    if gps:
        exif[0x8825] = dict(enumerate(gps, 1))
    Image.fromarray(rgb).save(path, quality=95, exif=exif)
    return path
