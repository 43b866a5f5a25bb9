"""Single crowns to paste: cut out of real photos, or drawn as bare branches."""

import functools
from typing import NamedTuple

import cv2
import numpy as np

from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.starter.paint import between, blotches, brightness, greenness, standardised
from pwd_pipeline.starter.sources import Photo, Photos, pick

# A crown's square is this much wider than its box, to leave room for a ragged edge.
MARGIN = 1.25


class Crown(NamedTuple):
    rgb: np.ndarray
    opacity: np.ndarray


def leafy_crown(rng: np.random.Generator, photos: Photos, side_px: int) -> Crown:
    """A crown with its foliage, in the colour of its photo."""
    photo = pick(rng, photos.all_crowns)
    if len(photo.crowns) and rng.random() < 0.7:
        xyxy = photo.crowns[rng.integers(len(photo.crowns), size=2), :4]
        box = xyxy[sizes(xyxy).min(axis=1).argmax()]
        rgb = _cut(rng, photo, centres(box), MARGIN * sizes(box).mean(), side_px)
    else:
        rgb = _whole(rng, pick(rng, photos.live_crown), side_px)
    return Crown(rgb, outline(rng, brightness(rgb)))


def bare_crown(rng: np.random.Generator, photos: Photos, side_px: int) -> Crown:
    """A real dead crown, without the green around it and between its branches."""
    rgb = _whole(rng, pick(rng, photos.dead_crown), side_px)
    return Crown(rgb, outline(rng, standardised(brightness(rgb)) - standardised(greenness(rgb))))


def drawn_crown(rng: np.random.Generator, side_px: int) -> Crown:
    """Branches and twigs that spread from a trunk."""
    count, canvas = rng.integers(7, 40), np.zeros((96, 96), np.uint8)
    trunk = 48 + rng.normal(0, 4, 2)
    angles = rng.uniform(0, 2 * np.pi, (count, 1)) + rng.normal(0, 0.22, (count, 8))
    reach = (
        rng.uniform(22, 42, (count, 1)) * np.tile([0.35, 0.7, 1, 0.6], 2) * rng.uniform(0.8, 1, (count, 8))
    )
    points = trunk + reach[..., None] * np.stack([np.cos(angles), np.sin(angles)], axis=2)
    for branch in points.astype(np.int32):
        path = np.vstack([trunk.astype(np.int32), branch])
        cv2.polylines(canvas, [path], False, int(rng.integers(130, 256)), int(rng.integers(1, 3)))
    wood = cv2.resize(canvas, (side_px, side_px), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    twigs = rng.random() * cv2.GaussianBlur(wood, (0, 0), side_px / 20)
    return Crown(cv2.merge([80 + 140 * wood] * 3), (1.4 * wood + twigs).clip(0, 1))


def outline(rng: np.random.Generator, foliage: np.ndarray) -> np.ndarray:
    """The opacity of a crown in its box with `MARGIN`: round, with an edge that follows high `foliage`."""
    radii = _radii(*foliage.shape)
    ragged = rng.uniform(0.1, 0.4) * standardised(foliage)
    lobes = rng.uniform(0.08, 0.25) * blotches(rng, foliage.shape, len(foliage) / rng.uniform(2, 7))
    opacity = (0.5 + between(rng, 1.2, 4) * (0.85 - radii + ragged + lobes)).clip(0, 1)
    return opacity * (5 * (MARGIN - radii)).clip(0, 1)


def in_sunlight(crown: Crown, sun: np.ndarray, dome: float) -> Crown:
    """Brighter on top and on the side towards `sun`, a vector whose length is the strength of that."""
    steps = np.linspace(-1, 1, len(crown.rgb), dtype=np.float32)
    light = 1 + sun[0] * steps + sun[1] * steps[:, None] + dome * (0.4 - _radii(*crown.opacity.shape) ** 2)
    return Crown(crown.rgb * light.clip(0.25).astype(np.float32)[..., None], crown.opacity)


@functools.lru_cache(4096)
def _radii(height: int, width: int) -> np.ndarray:
    across, down = (np.linspace(-MARGIN, MARGIN, side, dtype=np.float32) for side in (width, height))
    return np.hypot(across, down[:, None])


def _whole(rng: np.random.Generator, photo: Photo, side_px: int) -> np.ndarray:
    size_wh = np.array(photo.rgb.shape[1::-1])
    return _cut(rng, photo, size_wh / 2, size_wh.mean() * rng.uniform(0.75, 1.1), side_px)


def _cut(
    rng: np.random.Generator, photo: Photo, centre: np.ndarray, span_px: float, side_px: int
) -> np.ndarray:
    warp = cv2.getRotationMatrix2D(centre.tolist(), rng.uniform(0, 360), side_px / span_px)
    warp[:, 2] += side_px / 2 - centre
    return cv2.warpAffine(photo.rgb, warp, (side_px, side_px), borderMode=cv2.BORDER_REFLECT).astype(
        np.float32
    )
