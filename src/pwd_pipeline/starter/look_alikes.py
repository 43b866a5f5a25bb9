"""Made-up things with the colour of a sick crown that are none: bare earth, tracks, rocks and roofs."""

import cv2
import numpy as np

from pwd_pipeline.starter import paint
from pwd_pipeline.starter.paint import between, blotches
from pwd_pipeline.starter.tile import LIVE, Tile
from pwd_pipeline.training.clumps import paste

ROOFS: list[paint.Range] = [
    ((0.2, 0.6), (-0.45, -0.05)),  # clay
    ((0.3, 1.1), (-0.2, 0.3)),  # red paint
    ((-0.05, 0.1), (-0.05, 0.15)),  # grey and white
    ((-0.5, 0), (0, 0.4)),  # blue
]
SHADES: list[paint.Range] = [((-0.3, 0.1), (-0.05, 0.35)), ((0, 0.2), (-0.2, 0.15))]


def plain_ground(tile: Tile, colour: np.ndarray, level: float) -> np.ndarray:
    """Earth or turf over the whole tile."""
    rng, shape = tile.rng, tile.rgb.shape
    grain = sum(rng.uniform(0.01, 0.08) * blotches(rng, shape, size_px) for size_px in (2, 6, 30))
    return cv2.merge([level * share * (1 + grain) for share in colour.tolist()])


def add_earth(tile: Tile) -> None:
    """Patches of earth. They lie low, so the brightest foliage stays in front of them."""
    rng, shape = tile.rng, tile.rgb.shape
    size_px = between(rng, 20, 120)
    patches = blotches(rng, shape, size_px) + 0.4 * blotches(rng, shape, size_px / 4)
    patches -= rng.uniform(0.1, 0.6) * paint.standardised(cv2.blur(paint.brightness(tile.rgb), (5, 5)))
    _lay_earth(tile, (patches - rng.uniform(0.7, 1.9)) * between(rng, 2, 8))


def add_worn_patches(tile: Tile) -> None:
    """Round, soft patches where turf is dry or worn. They keep the flat texture of the ground."""
    rng, lit = tile.rng, paint.brightness(tile.rgb)
    flat = cv2.blur(np.abs(lit - cv2.blur(lit, (15, 15))), (31, 31)) < 0.05 * lit
    size_px = between(rng, 20, 70)
    patches = blotches(rng, lit.shape, size_px) + 0.3 * blotches(rng, lit.shape, 7) - rng.uniform(0.8, 1.8)
    worn = paint.painted(tile.rgb, paint.draw_colour(rng, paint.EARTHS), 0.5) * between(rng, 0.8, 1.5)
    opacity = (between(rng, 1, 4) * patches).clip(0, 1) * cv2.blur(flat.astype(np.float32), (11, 11))
    tile.rgb = paint.blended(tile.rgb, worn, opacity)


def add_dull_spots(tile: Tile) -> None:
    """Dead branches and thin foliage in live crowns. The larger a spot is, the less it has changed."""
    rng = tile.rng
    for place in tile.anywhere(rng.integers(14)):
        side = between(rng, 8, 45)
        change = rng.uniform(0.5, 1) * min((10 / side) ** 0.55, 1)
        colour = change * paint.draw_colour(rng, paint.SICK[tile.draw_stage()]) + (1 - change) * tile.green
        half = side * rng.uniform(0.4, 0.6, 2)
        if tile.is_free(place, side):
            tile.repaint(np.hstack([place - half, place + half]), LIVE, colour)


def add_gaps(tile: Tile) -> None:
    """Holes in the canopy, where the shade is grey, blue or brown rather than green."""
    rng, shape = tile.rng, tile.rgb.shape
    lit = paint.standardised(cv2.blur(paint.brightness(tile.rgb), (7, 7)))
    depth = blotches(rng, shape, between(rng, 15, 50)) - rng.uniform(0.4, 1) * lit - rng.uniform(1.2, 2.4)
    for left, top, right, bottom in tile.crowns[:, :4].clip(0).astype(int).tolist():
        depth[top:bottom, left:right] -= 1
    shade = paint.painted(tile.rgb, paint.draw_colour(rng, SHADES), 0.2) * rng.uniform(0.25, 0.7)
    tile.rgb = paint.blended(tile.rgb, cv2.GaussianBlur(shade, (0, 0), rng.uniform(0.5, 3)), 2.5 * depth)


def add_track(tile: Tile) -> None:
    """A winding track, which foliage hides here and there."""
    rng, shape = tile.rng, tile.rgb.shape
    way = np.zeros(shape[:2], np.float32)
    ends, along = tile.anywhere(3) * 1.6 - 0.3 * tile.side_px, np.linspace(0, 1, 24)[:, None]
    curve = (1 - along) ** 2 * ends[0] + 2 * along * (1 - along) * ends[1] + along**2 * ends[2]
    cv2.polylines(way, [curve.astype(np.int32)], False, 1, round(between(rng, 6, 40)))
    hidden = rng.uniform(0, 0.4) * (blotches(rng, shape, 25) + paint.standardised(paint.brightness(tile.rgb)))
    _lay_earth(tile, 4 * (cv2.blur(way, (7, 7)) * (1 - hidden.clip(0)) - 0.45))


def _lay_earth(tile: Tile, opacity: np.ndarray) -> None:
    level = tile.foliage_level * between(tile.rng, 0.5, 1.7)
    tile.cover(plain_ground(tile, paint.draw_colour(tile.rng, paint.EARTHS), level), opacity)


def add_solid(tile: Tile, place: np.ndarray) -> None:
    """A roof, a vehicle or a rock: straight edges, flat faces and a hard shadow."""
    rng = tile.rng
    rock = rng.random() < 0.3
    side = round(between(rng, 14, 50) if rock else between(rng, 24, 120))
    flat = np.zeros((side, side), np.float32)
    cv2.fillPoly(flat, [((_corners(rng, rock) + 0.5) * side).astype(np.int32)], 1)
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), rng.uniform(0, 360), 1)
    outline, faces = (cv2.warpAffine(each, turn, (side, side)) for each in (flat, _faces(rng, side, rock)))
    colour = paint.draw_colour(rng, paint.EARTHS if rock else ROOFS) * between(rng, 70, 230)
    left, top = (place - side / 2).astype(int).tolist()
    tile.cast_shadow(outline, left, top)
    paste(tile.rgb, faces[..., None] * colour, outline, left, top)
    tile.label(np.array([left, top, left + side, top + side]), LIVE)
    if side > tile.crown_px and rng.random() < 0.5:  # trees hide a part of its edge
        angles = rng.uniform(0, 2 * np.pi, rng.integers(1, 4))
        around = np.column_stack([np.cos(angles), np.sin(angles)])
        tile.plant(place + 0.55 * side * around, [LIVE] * len(angles))


def _corners(rng: np.random.Generator, rock: bool) -> np.ndarray:
    """Around (0, 0), and within 0.5 of it at any angle."""
    if rock:
        angles = np.sort(rng.uniform(0, 2 * np.pi, 8))
        return np.column_stack([np.cos(angles), np.sin(angles)]) * rng.uniform(0.3, 0.45, (8, 1))
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * [0.34, rng.uniform(0.13, 0.34)]
    return corners + rng.normal(0, 0.025, (4, 2))


def _faces(rng: np.random.Generator, side_px: int, rock: bool) -> np.ndarray:
    """The brightness of two or four slopes with rows of tiles."""
    steps = np.linspace(-1, 1, side_px)
    at_an_end = np.abs(steps) - np.abs(steps[:, None]) > rng.uniform(0, 0.8)
    slopes = rng.uniform(0.6, 1.25, 4)[np.where(at_an_end, 2 + (steps > 0), steps[:, None] > 0)]
    faces = slopes + rng.uniform(0, 0.06) * np.sin(steps * side_px)
    faces += rng.uniform(0, 0.08) * blotches(rng, faces.shape, 5)
    if not rock and rng.random() < 0.5:
        windows = np.abs(np.abs(steps) - rng.uniform(0.2, 0.6)) < 0.1
        faces[:, windows] *= rng.uniform(0.2, 0.8)
    return faces.astype(np.float32)
