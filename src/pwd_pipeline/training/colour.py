"""Colour jitter and noise: drawn on the host as one small matrix a piece, applied on the device."""

import numpy as np
import torch
from torch import Tensor

from pwd_pipeline.detectors.light import KEPT_COLOUR, MEAN
from pwd_pipeline.training.settings import Crops

MID_GREY = 110
CLOUD_GREYS = 190, 255


def log_uniform(rng: np.random.Generator, largest: float, shape: tuple[int, ...]) -> np.ndarray:
    """Factors from `1 / largest` to `largest`."""
    return largest ** rng.uniform(-1, 1, shape)


def random_colours(rng: np.random.Generator, count: int, crops: Crops) -> np.ndarray:
    """(count, 5, 3): a 3x3 mix of the channels, a row to add, and a row that scales the noise."""
    shape = (count, 1, 1)
    grey = np.full((3, 3), 1 / 3)
    around_grey = np.cross(np.eye(3), np.ones(3) / 3**0.5)
    hue = np.radians(crops.hue_degrees) * rng.uniform(-1, 1, shape)
    chroma = log_uniform(rng, crops.saturation, shape) * (
        np.cos(hue) * (np.eye(3) - grey) + np.sin(hue) * around_grey
    )
    gain = log_uniform(rng, crops.brightness, shape) * log_uniform(rng, crops.white_balance, (count, 1, 3))
    contrast = log_uniform(rng, crops.contrast, shape)
    noise = crops.noise * rng.uniform(-1, 1, (count, 1, 3))
    rows = [(grey + chroma) * contrast * gain, MID_GREY * (1 - contrast) * gain, noise]
    return np.concatenate(rows, axis=1).astype(np.float32)


def cast_offsets(rng: np.random.Generator, offsets: np.ndarray, cast: float) -> np.ndarray:
    """The (count, 3) offsets of evened light, with the little that it would leave of a random colour cast."""
    tint = (MEAN - offsets) * (log_uniform(rng, cast, offsets.shape) - 1)
    return (offsets + KEPT_COLOUR * (tint - tint.mean(axis=1, keepdims=True))).astype(np.float32)


def after_evening(gains: np.ndarray, offsets: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """The same changes, made after each piece's channels got these (count, 3) gains and offsets."""
    mix, shift, noise = np.split(colours, [3, 4], axis=1)
    return np.concatenate([gains[..., None] * mix, offsets[:, None] @ mix + shift, noise], axis=1)


def clouded(rng: np.random.Generator, colours: np.ndarray) -> np.ndarray:
    """The same changes, seen through anything from thin haze to solid cloud."""
    veil = rng.uniform(0.3, 1.1, (len(colours), 1, 1)).clip(max=1)
    colours = colours * (1 - veil)
    colours[:, 3:4] += veil * rng.uniform(*CLOUD_GREYS, veil.shape)
    return colours


def recolour(pieces: Tensor, colours: Tensor, grain: Tensor) -> Tensor:
    """A `Batch`'s pieces as (b, 3, h, w) images, channels last. `grain` is unit noise, a row a pixel."""
    batch, across, _, height, width, _ = pieces.shape
    colours = colours.flatten(0, 2)
    pixels = torch.baddbmm(colours[:, 3:4], pieces.view(len(colours), -1, 3).float(), colours[:, :3])
    pixels = pixels.baddbmm_(grain.expand(len(colours), -1, 1), colours[:, 4:]).clamp_(0, 255)
    images = pixels.view(pieces.shape).transpose(2, 3).reshape(batch, across * height, across * width, 3)
    return images.permute(0, 3, 1, 2)
