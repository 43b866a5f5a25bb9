"""Crowns as a drone sees them: lit tufts of foliage on a cone or a dome, or bare branches."""

from dataclasses import dataclass

import cv2
import numpy as np

# Crowns are drawn this much larger and then shrunk, which smooths their edges.
OVERSAMPLE = 2


@dataclass(frozen=True)
class Crown:
    """`light` (side, side) is the brightness of the foliage times its `cover`, which runs from 0 to 1."""

    light: np.ndarray
    cover: np.ndarray


def pine(rng: np.random.Generator, side_px: int) -> Crown:
    """Whorls of branches, each shorter and better lit than the one below."""
    canvas = _canvas(side_px)
    _dot(canvas, np.zeros(2), 0.66, 0.3)
    for reach, branches, light in ((0.9, 11, 0.72), (0.68, 8, 0.9), (0.42, 6, 1.05), (0.16, 3, 1.2)):
        for heading in _headings(rng, branches):
            for along in np.linspace(0.4, rng.uniform(0.85, 1.0), 5):
                place = heading * reach * along + rng.normal(0, 0.03, 2)
                _tuft(canvas, rng, place, rng.uniform(0.07, 0.12), light * (0.65 + 0.4 * along))
    return _finish(canvas, rng, side_px)


def broadleaf(rng: np.random.Generator, side_px: int) -> Crown:
    """Round billows of leaves."""
    canvas = _canvas(side_px)
    _dot(canvas, np.zeros(2), 0.75, 0.45)
    for reach, billows, light in ((0.64, 9, 0.8), (0.34, 5, 0.98), (0.05, 1, 1.1)):
        for heading in _headings(rng, billows):
            _tuft(canvas, rng, heading * reach * rng.uniform(0.85, 1.05), rng.uniform(0.24, 0.32), light)
    canvas[..., 0] = cv2.GaussianBlur(canvas[..., 0], (0, 0), 1.5)
    return _finish(canvas, rng, side_px)


def snag(rng: np.random.Generator, side_px: int) -> Crown:
    """Bare branches and twigs over the gap that the needles left."""
    canvas = _canvas(side_px)
    _dot(canvas, np.zeros(2), 0.72, 0.3)
    for heading in _headings(rng, 13):
        tip = heading * rng.uniform(0.75, 0.98)
        light = rng.uniform(0.85, 1.2)
        for along in rng.uniform(0.3, 0.85, 6):
            _line(canvas, tip * along, tip * along + heading * 0.1 + rng.normal(0, 0.1, 2), light * 0.85, 1)
        _line(canvas, np.zeros(2), tip, light, 2)
    return _finish(canvas, rng, side_px)


def _canvas(side_px: int) -> np.ndarray:
    """Light and cover, in hundredths. Places on it run from -1 to 1."""
    return np.zeros((side_px * OVERSAMPLE, side_px * OVERSAMPLE, 2), np.uint8)


def _headings(rng: np.random.Generator, count: int) -> np.ndarray:
    angles = (np.arange(count) + rng.uniform(-0.3, 0.3, count) + rng.random()) * 2 * np.pi / count
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)


def _pixel(canvas: np.ndarray, place: np.ndarray) -> tuple[int, int]:
    return int((place[0] + 1) * len(canvas) / 2), int((place[1] + 1) * len(canvas) / 2)


def _dot(canvas: np.ndarray, place: np.ndarray, radius: float, light: float) -> None:
    cv2.circle(canvas, _pixel(canvas, place), round(radius * len(canvas) / 2), (light * 100, 100), -1)


def _line(canvas: np.ndarray, start: np.ndarray, end: np.ndarray, light: float, width: int) -> None:
    cv2.line(canvas, _pixel(canvas, start), _pixel(canvas, end), (light * 100, 100), width)


def _tuft(
    canvas: np.ndarray, rng: np.random.Generator, place: np.ndarray, radius: float, light: float
) -> None:
    """The sun stands in the north-west."""
    light *= (1 - 0.24 * (place[0] + place[1])) * rng.uniform(0.85, 1.15)
    _dot(canvas, place, radius, light * 0.72)
    _dot(canvas, place - 0.2 * radius, radius * 0.7, light)


def _finish(canvas: np.ndarray, rng: np.random.Generator, side_px: int) -> Crown:
    small = cv2.resize(canvas, (side_px, side_px), interpolation=cv2.INTER_AREA).astype(np.float32) / 100
    grain = rng.normal(1, 0.09, (side_px, side_px, 1)).astype(np.float32)
    return Crown(small[..., :1] * grain, small[..., 1:])
