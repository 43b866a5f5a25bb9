"""A made-up tile while it is painted: its pixels, its sick crowns, and the light that all crowns share."""

from collections.abc import Iterable

import cv2
import numpy as np

from pwd_pipeline.boxes import centres, shared_areas
from pwd_pipeline.starter import paint
from pwd_pipeline.starter.crowns import (
    MARGIN,
    Crown,
    bare_crown,
    drawn_crown,
    in_sunlight,
    leafy_crown,
    outline,
)
from pwd_pipeline.starter.paint import between
from pwd_pipeline.starter.sources import NO_CROWNS, Photos
from pwd_pipeline.training.clumps import paste, uncovered

LIVE = -1
# Real outbreaks hold more grey crowns than red ones.
DEAD_SHARE = 0.55
# A sick crown has at least this much less `greenness` than the live ones around it.
LEAST_CHANGE = 0.33


class Tile:
    def __init__(self, rng: np.random.Generator, photos: Photos, side_px: int) -> None:
        self.rng, self.photos, self.side_px = rng, photos, side_px
        self.rgb: np.ndarray = np.zeros((side_px, side_px, 3), np.float32)
        self.crowns = NO_CROWNS
        self.green = paint.draw_colour(rng, paint.GREENS)
        self.crown_px = between(rng, 27, 72)
        self.foliage_level = 120.0
        angle, strength = rng.uniform(0, 2 * np.pi), rng.uniform(0, 0.7)
        self.sun = strength * np.array([np.cos(angle), np.sin(angle)])
        self.shadow, self.dome = rng.uniform(0, 0.4) + strength / 2, rng.uniform(0, 0.6)

    def draw_stage(self) -> int:
        return int(self.rng.random() < DEAD_SHARE)

    def anywhere(self, count: int | np.integer) -> np.ndarray:
        return self.rng.uniform(0, self.side_px, (count, 2))

    def is_free(self, place: np.ndarray, side_px: float) -> bool:
        """Whether a square there touches no sick crown."""
        square = np.hstack([place - side_px / 2, place + side_px / 2])
        return not shared_areas(square, self.crowns[:, :4]).any()

    def plant(self, places: Iterable[np.ndarray], stages: Iterable[int], spread: float = 0.25) -> None:
        """Paste a crown on each place. Their sizes differ from `crown_px` by about the share `spread`."""
        for place, stage in zip(places, stages, strict=True):
            side = max(round(MARGIN * self.crown_px * self.rng.lognormal(0, spread)), 14)
            left, top = np.round(place - side / 2).astype(int).tolist()
            crown = in_sunlight(self._crown(stage, side), self.sun, self.dome)
            self.cast_shadow(crown.opacity, left, top)
            paste(self.rgb, crown.rgb, crown.opacity, left, top)
            self.label(np.array([*(place - side / MARGIN / 2), *(place + side / MARGIN / 2)]), stage)

    def repaint(self, xyxy: np.ndarray, stage: int, colour: np.ndarray | None = None) -> None:
        """Recolour the foliage that is in a box already."""
        margin = (MARGIN - 1) / 2 * (xyxy[2:] - xyxy[:2])
        left, top, right, bottom = np.hstack([xyxy[:2] - margin, xyxy[2:] + margin]).astype(int).tolist()
        size, centre = (right - left, bottom - top), ((left + right - 1) / 2, (top + bottom - 1) / 2)
        rgb = cv2.getRectSubPix(self.rgb, size, centre)
        colour = self._colour(stage, 1) if colour is None else colour
        sick = paint.painted(rgb, colour, self.rng.uniform(0, 0.5)) * between(self.rng, 0.95, 1.35)
        paste(self.rgb, sick, outline(self.rng, paint.brightness(rgb)), left, top)
        if stage != LIVE:
            self.crowns = np.vstack([self.crowns, [*xyxy, stage]])

    def cover(self, rgb: np.ndarray, opacity: np.ndarray) -> None:
        """Lay other ground over parts of the tile. The crowns under it lose their labels."""
        self.rgb = paint.blended(self.rgb, rgb, opacity)
        x, y = centres(self.crowns[:, :4]).astype(int).clip(0, self.side_px - 1).T
        self.crowns = self.crowns[opacity[y, x] < 0.5]

    def label(self, xyxy: np.ndarray, stage: int) -> None:
        """A new crown hides those under it."""
        self.crowns = uncovered(self.crowns, xyxy[None])
        if stage != LIVE:
            self.crowns = np.vstack([self.crowns, [*xyxy, stage]])

    def _crown(self, stage: int, side_px: int) -> Crown:
        rng = self.rng
        bare_share, drawn_share = {LIVE: (0, 0), 0: (0.25, 0.05), 1: (0.45, 0.2)}[stage]
        chance = rng.random()
        if chance < drawn_share:
            crown = drawn_crown(rng, side_px)
        else:
            crown = (bare_crown if chance < drawn_share + bare_share else leafy_crown)(
                rng, self.photos, side_px
            )
        level = self.foliage_level * (between(rng, 0.7, 1.35) if stage == LIVE else between(rng, 0.8, 1.55))
        own_level = np.average(paint.brightness(crown.rgb), weights=crown.opacity + 1e-3) + 1
        rgb = paint.painted(crown.rgb, self._colour(stage), rng.uniform(0.1, 0.6)) * float(level / own_level)
        if rng.random() < 0.3:  # fine twigs and moving crowns come out soft in a mosaic
            softness = rng.uniform(0.6, 2)
            return Crown(*(cv2.GaussianBlur(each, (0, 0), softness) for each in (rgb, crown.opacity)))
        return Crown(rgb, crown.opacity)

    def sick_colour(self, stage: int) -> np.ndarray:
        """Always clearly less green than this forest, however grey the forest is."""
        colour = paint.draw_colour(self.rng, paint.SICK[stage])
        change = (self.green - colour) @ paint.GREENNESS
        return colour - max(LEAST_CHANGE - change, 0) * np.array([-0.4, 0.6, -0.6], np.float32)

    def _colour(self, stage: int, other_species_share: float = 0.15) -> np.ndarray:
        rng = self.rng
        if stage != LIVE:
            return self.sick_colour(stage)
        if rng.random() > other_species_share:
            return paint.varied(rng, self.green, 0.05)
        if rng.random() < 0.5:
            return paint.draw_colour(rng, paint.OTHER_SPECIES)
        dullness = rng.uniform(0.2, 0.55)
        return dullness * paint.draw_colour(rng, paint.SICK[1]) + (1 - dullness) * self.green

    def cast_shadow(self, opacity: np.ndarray, left: int, top: int) -> None:
        across, down = (-0.5 * len(opacity) * self.sun).astype(int).tolist()
        black = np.zeros((*opacity.shape, 3), np.float32)
        paste(self.rgb, black, cv2.blur(opacity, (5, 5)) * self.shadow, left + across, top + down)
