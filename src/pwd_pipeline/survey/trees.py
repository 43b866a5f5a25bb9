"""From the finds of each input to the survey's tables: one row a tree, placed on the map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import shapely

from pwd_pipeline.boxes import Finds, centres, sizes
from pwd_pipeline.card import Card
from pwd_pipeline.ground import SQUARE_METRES_PER_HECTARE, LocalMap
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.register.record import PLACED_PHOTO, Input
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.survey.outbreaks import raised_in_outbreaks
from pwd_pipeline.survey.plan import Grid, Source
from pwd_pipeline.survey.seams import OUTWARDS, join_mosaics, join_windows
from pwd_pipeline.survey.sweep import Outcome
from pwd_pipeline.trees import Table, take


@dataclass(frozen=True)
class Searched:
    """One image's trees, and its ground by quality."""

    source: Image
    finds: Finds
    ground: dict[str, shapely.Geometry]

    @classmethod
    def in_view(cls, source: Source, outcomes: Sequence[Outcome], card: Card, grid: Grid) -> Self:
        """In the pixels that the model searched."""
        outcome = Outcome.join(outcomes)
        finds, frames = outcome.finds, outcome.frames_xyxy
        if sum(len(grid.spans(side)) for side in source.view_wh) > 2:
            at_border = frames * OUTWARDS >= [0, 0, *source.view_wh]
            frames = np.where(at_border, np.inf * OUTWARDS, frames)
            finds = join_windows(finds, frames, grid.overlap_px * grid.shrink, card.overlap_iou)
        return cls(source, raised_in_outbreaks(finds, card), outcome.ground.by_quality())

    def in_own_pixels(self, scale_xy: tuple[float, float]) -> Self:
        size_wh, finds = self.source.size_wh, self.finds
        ground = {
            quality: shapely.transform(each, lambda xy: np.minimum(xy * scale_xy, size_wh))
            for quality, each in self.ground.items()
        }
        xyxy = np.minimum(finds.xyxy * (scale_xy * 2), size_wh * 2)
        return replace(self, finds=Finds(xyxy, finds.score, finds.stage), ground=ground)

    def summary(self, hectares: float | None, shift_m: tuple[float, float] | None = None) -> Input:
        source = self.source
        poor = self.ground["poor"].area if "poor" in self.ground else 0.0
        share = poor / max(sum(each.area for each in self.ground.values()), 1)
        searched_ha, poor_ha = (
            None if hectares is None else round(hectares * part, 4) for part in (1, share)
        )
        position = PLACED_PHOTO if source.position == "crown" and not source.georeference else source.position
        file = source.source, str(source.path), source.width, source.height, position
        pixel_size_m = source.pixel_size_m if isinstance(source, Source) else None
        return Input(
            *(*file, searched_ha, poor_ha, round(share, 4), source.white, source.digest, source.stamp),
            shift_m=shift_m and list(shift_m),
            pixel_size_m=pixel_size_m,
        )


def hectares_once(mosaics: Sequence[Sequence[Searched]]) -> dict[str, float]:
    """For each georeferenced file. Ground that an earlier mosaic shows too is left to that one."""
    files = [(number, each) for number, own in enumerate(mosaics) for each in own if each.source.gsd_xy_m]
    several = len({number for number, _ in files}) > 1
    shapes = [shapely.union_all(list(each.ground.values())) for _, each in files]
    outlines = [
        each.source.on_map(s).buffer(0) for (_, each), s in zip(files, shapes, strict=True) if several
    ]
    index, hectares = shapely.STRtree(outlines), {}
    for row, (number, each) in enumerate(files):
        square_metres = shapes[row].area * float(np.prod(each.source.gsd_xy_m or 0))
        if several and square_metres:
            earlier = [outlines[other] for other in index.query(outlines[row]) if files[other][0] < number]
            square_metres *= (outlines[row] - shapely.union_all(earlier)).area / outlines[row].area
        hectares[each.source.source] = square_metres / SQUARE_METRES_PER_HECTARE
    return hectares


def ground_table(inputs: Sequence[Searched]) -> Table:
    rows = [
        (each.source.source, quality, each.source.on_map(ground))
        for each in inputs
        if each.source.georeference
        for quality, ground in each.ground.items()
    ]
    return dict(zip(["source", "quality", "geometry"], np.array(rows, object).reshape(-1, 3).T, strict=True))


def finds_table(mosaics: Sequence[Sequence[Searched]]) -> Table:
    """Sightings with a `score`, and `stage` as a number. Each of `mosaics` is a file, or the sheets of one.

    A tree that several mosaics show is listed under its best view.
    """
    files = [each for own in mosaics for each in own]
    finds = Finds.join([each.finds for each in files])
    table = sightings([(each.source, each.finds.xyxy) for each in files])
    table |= {"stage": finds.stage, "score": finds.score}
    listed = np.ones(len(finds), bool)
    if len(mapped := [own for own in mosaics if own[0].source.georeference]) > 1:
        placed = np.flatnonzero(table["position"] == "crown")
        rows, lonlat, growth_m = _across_mosaics(mapped)
        listed[placed] = False
        listed[rows := placed[rows]] = True
        table["lon"][rows], table["lat"][rows] = lonlat.round(8).T
        table["crown_m"][rows] = (table["crown_m"][rows] + growth_m).round(2)
    return take(table, listed)


def _across_mosaics(mosaics: Sequence[Sequence[Searched]]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The finds that stay, where they are once their pieces are joined, and how many metres that adds."""
    files = [each for own in mosaics for each in own]
    ground = LocalMap.around(np.vstack([each.source.to_lonlat(np.zeros((1, 2))) for each in files]))
    xyxy_m = np.concatenate([_map_boxes(each, ground) for each in files])
    outlines = [
        [each.source.on_map(shapely.union_all(list(each.ground.values()))) for each in own] for own in mosaics
    ]
    rows, whole_m = join_mosaics(
        xyxy_m,
        np.concatenate([each.finds.score for each in files]),
        np.repeat(np.arange(len(mosaics)), [sum(len(each.finds) for each in own) for own in mosaics]),
        [shapely.union_all(ground.shapes(np.array(own, object))) for own in outlines],
    )
    return rows, ground.to_lonlat(centres(whole_m)), sizes(whole_m - xyxy_m[rows]).mean(axis=1)


def _map_boxes(mosaic: Searched, ground: LocalMap) -> np.ndarray:
    """North-up boxes around the ellipses in the pixel boxes, so that turned crowns do not swell."""
    middle, half = centres(mosaic.finds.xyxy), sizes(mosaic.finds.xyxy) / 2
    centre, across, down = (
        ground.from_lonlat(mosaic.source.to_lonlat(middle + half * axis)) for axis in ([0, 0], [1, 0], [0, 1])
    )
    reach = np.hypot(across - centre, down - centre)
    return np.hstack([centre - reach, centre + reach])
