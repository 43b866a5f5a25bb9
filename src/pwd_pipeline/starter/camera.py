"""What cameras and mosaic software do to a scene: blur, tone, the colour of shadows, and noise."""

import cv2
import numpy as np

from pwd_pipeline.starter.paint import between, blotches, brightness


def photographed(rng: np.random.Generator, rgb: np.ndarray) -> np.ndarray:
    """A float32 scene as uint8. No pixel is black, since that is nodata."""
    rgb = _blurred(rng, rgb)
    if rng.random() < 0.3:  # the shadow of a cloud or a slope
        rgb = rgb * (1 - rng.uniform(0.2, 0.6) * (2 * blotches(rng, rgb.shape, 200)).clip(0, 1))[..., None]
    mean, saturation = float(brightness(rgb).mean()), between(rng, 0.7, 1.3)
    gain = between(rng, 70, 165) / mean
    contrast = between(rng, 0.7, 1.7)
    mix = saturation * np.eye(3) + (1 - saturation) / 3
    rgb = cv2.transform(rgb, np.column_stack([gain * contrast * mix, [gain * mean * (1 - contrast)] * 3]))
    rgb = cv2.max(rgb, (0.0,) * 4)
    # Shadows take the colour of the sky and of the camera's black level, from blue-green to purple.
    lift = rng.uniform(0, 45) * np.array([rng.uniform(0.3, 1.15), 1, rng.uniform(0.9, 1.5)])
    rgb = cv2.transform(rgb, np.column_stack([np.diag(1 - lift / 200 + lift.mean() / 1000), lift]))
    noise = rng.uniform(0, 3) * np.dstack([blotches(rng, rgb.shape, 4) for _ in range(3)])
    # Real foliage is never one green: species, flowers and shade tint it over a few metres.
    tint = rng.uniform(0, 0.025) * np.dstack(
        [blotches(rng, rgb.shape, between(rng, 10, 40)) for _ in range(3)]
    )
    return (rgb * (1 + tint) + noise).clip(1, 255).astype(np.uint8)


def _blurred(rng: np.random.Generator, rgb: np.ndarray) -> np.ndarray:
    chance = rng.random()
    if chance < 0.2:  # the drone moved
        streak = np.zeros((11, 11), np.float32)
        across, down = rng.integers(-4, 5, 2).tolist()
        cv2.line(streak, (5 - across, 5 - down), (5 + across, 5 + down), 1)
        return cv2.filter2D(rgb, -1, streak / streak.sum())
    return cv2.GaussianBlur(rgb, (0, 0), between(rng, 0.5, 2)) if chance < 0.7 else rgb
