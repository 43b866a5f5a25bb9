"""Colours of foliage and ground, and the means to apply them. Images are (h, w, 3) float32 RGB in 0..255.

A colour is three factors with a mean of 1, so that painting keeps brightness and texture.
"""

import cv2
import numpy as np

# Each range is the logarithm of red over green, and then of blue over green.
Range = tuple[tuple[float, float], tuple[float, float]]
GREENS: list[Range] = [
    ((-0.4, -0.12), (-0.35, -0.05)),  # green to blue-green
    ((-0.25, -0.06), (-0.7, -0.25)),  # yellow-green and olive
    ((-0.16, -0.07), (-0.25, -0.08)),  # grey-green
]
# Live crowns that stand out from a forest.
OTHER_SPECIES: list[Range] = [
    *GREENS,
    ((-0.08, 0.05), (-0.9, -0.35)),  # yellow
    ((-0.3, -0.1), (-0.1, 0.03)),  # blue-grey
]
SICK: list[list[Range]] = [
    [
        ((0.25, 0.65), (-0.4, 0.0)),  # red and brown
        ((0.18, 0.4), (-0.5, -0.15)),  # orange and straw
        ((0.13, 0.35), (-0.15, 0.12)),  # pink
    ],
    [((0.01, 0.13), (-0.08, 0.08)), ((0.03, 0.17), (0.03, 0.2))],  # grey, and grey under a blue sky
]
EARTHS: list[Range] = [
    ((0.03, 0.2), (-0.35, 0.0)),
    ((0.15, 0.5), (-0.45, -0.1)),
    ((-0.02, 0.1), (-0.08, 0.1)),
]
GREENNESS = np.array([-0.7, 1, -0.3])


def draw_colour(rng: np.random.Generator, ranges: list[Range]) -> np.ndarray:
    red, blue = (rng.uniform(*limits) for limits in ranges[rng.integers(len(ranges))])
    return _with_mean_of_one(np.exp([red, 0, blue]))


def varied(rng: np.random.Generator, colour: np.ndarray, spread: float) -> np.ndarray:
    """Foliage varies more from yellow to blue than from green to red."""
    return _with_mean_of_one(colour * np.exp(rng.normal(0, spread, 3) * [0.6, 0, 1.5]))


def _with_mean_of_one(colour: np.ndarray) -> np.ndarray:
    return (colour / colour.mean()).astype(np.float32)


def brightness(image: np.ndarray) -> np.ndarray:
    return cv2.transform(image, np.full((1, 3), 1 / 3))


def greenness(image: np.ndarray) -> np.ndarray:
    """About 0.1 to 0.5 on live foliage, and 0 or less on grey, red and brown."""
    return cv2.transform(image, GREENNESS[None]) / (brightness(image) + 10)


def painted(image: np.ndarray, colour: np.ndarray, kept: float) -> np.ndarray:
    """The image with `colour` as its mean colour, and `kept` of its own differences from that mean."""
    grey, own = np.full(3, 1 / 3), _with_mean_of_one(np.array(cv2.mean(image)[:3]) + 1)
    return cv2.transform(image, np.outer(colour, grey) + kept * (np.eye(3) - np.outer(own, grey)))


def blended(under: np.ndarray, over: np.ndarray, opacity: np.ndarray) -> np.ndarray:
    opacity = opacity.clip(0, 1).astype(np.float32)
    return cv2.blendLinear(over, under, opacity, 1 - opacity)


def blotches(rng: np.random.Generator, shape: tuple[int, ...], size_px: float) -> np.ndarray:
    """Smooth (h, w) noise with a standard deviation near 1."""
    coarse = rng.standard_normal([int(side / size_px) + 2 for side in shape[:2]], np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def standardised(values: np.ndarray) -> np.ndarray:
    mean, deviation = (each.item() for each in cv2.meanStdDev(values))
    return (values - mean) / (deviation + 1e-3)


def between(rng: np.random.Generator, least: float, most: float) -> float:
    """Uniform in the logarithm."""
    return least * (most / least) ** rng.random()
