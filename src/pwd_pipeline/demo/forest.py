"""Paints the forest. Places are given as shares of the side, so any size shows the same landscape."""

from dataclasses import dataclass

import cv2
import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.demo.crowns import Crown, broadleaf, pine, snag
from pwd_pipeline.matching import pairs_within

STAGE_RGB = {
    "early": (142, 146, 68),
    "middle": (184, 132, 64),
    "late": (150, 84, 54),
    "dead": (168, 158, 150),
}
# A sick crown's colour lies up to this share of the way towards a neighbouring stage's, or towards green.
BETWEEN_STAGES = 0.48
PINE_RGB = np.array([(58, 98, 58), (92, 128, 66)], np.float32)
BROADLEAF_RGB = (104, 150, 66)
RED_BROADLEAF_RGB = (158, 66, 82)
FLOOR_RGB = (26, 42, 30)
SOIL_RGB = (176, 140, 102)
ROAD_RGB = (186, 174, 150)
ROOF_RGB = ((186, 78, 58), (170, 92, 66), (120, 134, 150))

SPACING_PX = 33
CROWN_SIDES_PX = range(34, 62, 2)
# The canvas has this much to spare all round, so that no crown needs clipping.
MARGIN_PX = 96
AFFECTED_SHARE = 0.035
# Of the sick trees, this share has a clump around it, in which all trees are sick.
CLUMP_SHARE, CLUMP_PX = 0.05, 75
# The spread of each channel's gain from one part of the flight to another.
CAST = 0.06
CLOUD_XY, SHADOW_XY, BLUR_XY = (0.86, 0.13), (0.1, 0.9), (0.9, 0.9)


@dataclass(frozen=True)
class Forest:
    """`rgb` (side, side, 3) uint8, `flown` (side, side) bool, and the affected `trees`: stage and box."""

    rgb: np.ndarray
    flown: np.ndarray
    trees: pd.DataFrame


def grow(size_px: int, seed: int) -> Forest:
    rng = np.random.default_rng(seed)
    canvas, cleared = _ground(rng, size_px)
    flown = _flown(rng, size_px)
    cloud, shadow = _patch(rng, CLOUD_XY, 0.115), _patch(rng, SHADOW_XY, 0.19)
    trees = _plant(rng, cleared, size_px)
    trees["kind"] = _kinds(rng, trees, size_px, hidden=np.maximum(cloud, shadow), flown=flown)
    _paint(canvas, rng, trees, size_px)
    rgb = _weather(canvas[MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX], rng, cloud, shadow)
    affected = trees[trees["kind"].isin(STAGE_RGB)]
    corner = affected[["x", "y"]].to_numpy() - affected[["side"]].to_numpy() // 2
    boxes = pd.DataFrame(np.hstack([corner, corner + affected[["side"]].to_numpy()]), columns=XYXY)
    return Forest(rgb, flown, boxes.assign(stage=affected["kind"].to_numpy()))


def _noise(rng: np.random.Generator, cells: int, side: int = 256) -> np.ndarray:
    """Smooth hills and hollows of about unit height, with finer ones on top."""
    octaves = [rng.standard_normal((cells << n, cells << n), np.float32) / 2**n for n in range(4)]
    return np.sum([cv2.resize(each, (side, side), interpolation=cv2.INTER_CUBIC) for each in octaves], axis=0)


def _patch(rng: np.random.Generator, centre_xy: tuple[float, float], radius: float) -> np.ndarray:
    """A coarse map that is 1 inside a lumpy disc and fades to 0 around it."""
    y, x = np.mgrid[0:1:256j, 0:1:256j].astype(np.float32)
    distance = np.hypot(x - centre_xy[0], y - centre_xy[1]) / radius + 0.11 * _noise(rng, 12)
    inside = np.clip((1.2 - distance) / 0.6, 0, 1)
    return inside * inside * (3 - 2 * inside)


def _at(field: np.ndarray, trees: pd.DataFrame, size_px: int) -> np.ndarray:
    """The value of a square map of any resolution under each tree."""
    x, y = np.clip(trees[["x", "y"]].to_numpy() * len(field) // size_px, 0, len(field) - 1).T
    return field[y, x]


def _flown(rng: np.random.Generator, size_px: int) -> np.ndarray:
    """The ragged outline that photogrammetry leaves."""
    angles = np.linspace(0, 2 * np.pi, 160, endpoint=False)
    heading = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    reach = (0.475 + 0.01 * _noise(rng, 12, 160)[0] + rng.normal(0, 0.004, 160)) / np.linalg.norm(
        heading, 7, axis=1
    )
    outline = (0.5 + heading * reach[:, None]) * size_px
    return cv2.fillPoly(np.zeros((size_px, size_px), np.uint8), [outline.astype(np.int32)], 1).astype(bool)


def _ground(rng: np.random.Generator, size_px: int) -> tuple[np.ndarray, np.ndarray]:
    """The canvas with a road, bare soil and roofs on it, and a map of where no tree stands."""
    side = size_px + 2 * MARGIN_PX
    canvas, cleared = (
        cv2.repeat(np.array([[FLOOR_RGB]], np.uint8), side, side),
        np.zeros((side, side), np.uint8),
    )
    along = np.linspace(-0.02, 1.02, 200)
    road = np.stack(
        [along, 0.36 + 0.25 * along + 0.07 * np.sin(9 * along) + 0.02 * np.sin(23 * along)], axis=1
    )
    road = (road * size_px + MARGIN_PX).astype(np.int32)
    yards = road[rng.choice(np.arange(20, 180, 7), max(size_px // 500, 1), replace=False)]
    yards[:, 1] += rng.choice([-70, 70], len(yards))
    gaps = rng.integers(MARGIN_PX, size_px, (size_px**2 // 600_000 + 1, 2))
    for centre, radius in [*((yard, 85) for yard in yards), *((gap, rng.uniform(25, 70)) for gap in gaps)]:
        cv2.circle(canvas, centre.tolist(), int(radius * 1.1), (84, 104, 56), -1)
        for lump in centre + rng.normal(0, radius / 3.5, (9, 2)):
            colour = np.multiply(SOIL_RGB, rng.uniform(0.92, 1.02)).tolist()
            cv2.circle(canvas, lump.astype(int).tolist(), int(radius / 2), colour, -1)
        cv2.circle(cleared, centre.tolist(), int(radius), 1, -1)
    cv2.polylines(canvas, [road], False, (98, 112, 64), 56)
    cv2.polylines(canvas, [road], False, ROAD_RGB, 30)
    cv2.polylines(cleared, [road], False, 1, 70)
    canvas = cv2.blur(canvas, (9, 9))
    for number, yard in enumerate(yards):
        _roof(canvas, rng, yard, ROOF_RGB[number % len(ROOF_RGB)])
    grain = np.tile(
        (128 + 5 * _noise(rng, 32) + rng.normal(0, 4, (256, 256))).astype(np.uint8), (side // 256 + 1,) * 2
    )
    canvas = cv2.multiply(canvas, cv2.cvtColor(grain[:side, :side], cv2.COLOR_GRAY2RGB), scale=1 / 128)
    return canvas, cleared[MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX]


def _roof(canvas: np.ndarray, rng: np.random.Generator, centre: np.ndarray, rgb: tuple[int, ...]) -> None:
    size = rng.uniform(60, 90), rng.uniform(42, 54)
    corners = cv2.boxPoints((centre.tolist(), size, rng.uniform(-30, 30)))
    sunny = np.array([corners[1], corners[2], corners[2:].mean(axis=0), corners[:2].mean(axis=0)])
    for outline, colour in ((corners + 9, (62, 54, 48)), (corners, np.multiply(rgb, 0.78)), (sunny, rgb)):
        cv2.fillPoly(canvas, [outline.astype(np.int32)], [float(band) for band in colour], cv2.LINE_AA)


def _plant(rng: np.random.Generator, cleared: np.ndarray, size_px: int) -> pd.DataFrame:
    """Trees on a shaken grid, in random order."""
    grid = np.mgrid[0:size_px:SPACING_PX, 0:size_px:SPACING_PX].reshape(2, -1).T
    places = rng.permutation(grid + rng.integers(-12, 13, grid.shape))
    trees = pd.DataFrame(places, columns=["x", "y"]).assign(side=rng.choice(CROWN_SIDES_PX, len(places)))
    return trees[_at(cleared, trees, size_px) == 0].reset_index(drop=True)


def _kinds(
    rng: np.random.Generator, trees: pd.DataFrame, size_px: int, hidden: np.ndarray, flown: np.ndarray
) -> np.ndarray:
    """Disease spreads from points, to crowns that are in plain view. They may touch and partly overlap."""
    leafy = rng.random(len(trees)) < 0.04 + 0.7 * (_at(_noise(rng, 7), trees, size_px) > 1.0)
    kinds = np.where(leafy, "broadleaf", "pine").astype(object)
    risk = np.exp(0.8 * _at(_noise(rng, 8), trees, size_px)) * (_at(hidden, trees, size_px) < 0.15)
    sick, xy = rng.random(len(trees)) < AFFECTED_SHARE * risk / risk.mean(), trees[["x", "y"]].to_numpy()
    origins = xy[sick & (rng.random(len(trees)) < CLUMP_SHARE)]
    sick[pairs_within(xy, origins, CLUMP_PX).first] = True
    struck = np.flatnonzero(sick & (risk > 0))
    whole = np.pad(flown, MARGIN_PX)
    room = whole.copy()
    turns = [*STAGE_RGB, *STAGE_RGB, "red broadleaf"]
    for turn, (row, x, y, side) in enumerate(trees.iloc[struck].itertuples()):
        left, top = x + MARGIN_PX - side // 2, y + MARGIN_PX - side // 2
        core = np.s_[top + side // 4 : top + side - side // 4, left + side // 4 : left + side - side // 4]
        if room[core].all() and whole[top : top + side, left : left + side].all():
            room[core] = False
            kinds[row] = turns[turn % len(turns)]
    return kinds


def _paint(canvas: np.ndarray, rng: np.random.Generator, trees: pd.DataFrame, size_px: int) -> None:
    """Small crowns first and affected ones last, so that each label fits what is seen."""
    shapes = {"broadleaf": broadleaf, "red broadleaf": broadleaf, "dead": snag}
    colours = {"broadleaf": BROADLEAF_RGB, "red broadleaf": RED_BROADLEAF_RGB, **STAGE_RGB}
    vigour = np.clip(0.5 + 0.25 * _at(_noise(rng, 6), trees, size_px) + rng.normal(0, 0.2, len(trees)), 0, 1)
    trees = trees.assign(vigour=vigour, affected=trees["kind"].isin(STAGE_RGB))
    course = np.array([PINE_RGB[1], *STAGE_RGB.values()])
    drawn: dict[tuple[object, int, int], Crown] = {}
    for tree in trees.sort_values(["affected", "side"], kind="stable").itertuples():
        key = shape, side, _ = shapes.get(tree.kind, pine), tree.side, tree.Index % 4
        if key not in drawn:
            drawn[key] = shape(rng, side)
        rgb = np.array(colours.get(tree.kind, PINE_RGB[0] + tree.vigour * (PINE_RGB[1] - PINE_RGB[0])))
        if tree.affected:
            place = list(STAGE_RGB).index(tree.kind) + 1 + rng.uniform(-BETWEEN_STAGES, BETWEEN_STAGES)
            rgb = np.array([np.interp(place, range(len(course)), channel) for channel in course.T])
        tint = (rgb * rng.normal(1, 0.025, 3) * rng.uniform(0.9, 1.1)).astype(np.float32)
        _stamp(canvas, drawn[key], tree.x + MARGIN_PX - side // 2, tree.y + MARGIN_PX - side // 2, tint)


def _stamp(canvas: np.ndarray, crown: Crown, left: int, top: int, rgb: np.ndarray) -> None:
    side = len(crown.cover)
    shade = canvas[top + 6 : top + 6 + side, left + 6 : left + 6 + side]
    shade[:] = shade * (1 - 0.42 * crown.cover)
    under = canvas[top : top + side, left : left + side]
    under[:] = np.minimum(under * (1 - crown.cover) + crown.light * rgb, 255)


def _weather(rgb: np.ndarray, rng: np.random.Generator, cloud: np.ndarray, shadow: np.ndarray) -> np.ndarray:
    """Sunlit and shaded slopes, colour casts, one deep shadow, one cloud and one patch out of focus."""

    def spread(field: np.ndarray) -> np.ndarray:
        levels = cv2.resize(np.clip(field * 255, 0, 255).astype(np.uint8), rgb.shape[:2])
        return cv2.cvtColor(levels, cv2.COLOR_GRAY2RGB)

    def blend(under: np.ndarray, over: np.ndarray, share: np.ndarray) -> np.ndarray:
        return cv2.add(cv2.multiply(under, ~share, scale=1 / 255), cv2.multiply(over, share, scale=1 / 255))

    rgb = blend(rgb, cv2.blur(rgb, (11, 11)), spread(2 * _patch(rng, BLUR_XY, 0.17)))
    rgb = cv2.convertScaleAbs(rgb, alpha=0.92, beta=13)  # haze
    light = (1.14 + 0.07 * _noise(rng, 4)) * (1 - 0.7 * shadow)
    rgb = cv2.multiply(rgb, spread(light / 2), scale=2 / 255)
    gains = [spread((1 + CAST * _noise(rng, 3)) / 2)[..., channel] for channel in range(3)]
    rgb = cv2.multiply(rgb, cv2.merge(gains), scale=2 / 255)
    wisps = np.clip(cloud + 0.5 * cloud * (1 - cloud) * _noise(rng, 28), 0, 0.97)
    return blend(rgb, spread(0.95 + 0.02 * _noise(rng, 24)), spread(wisps))
