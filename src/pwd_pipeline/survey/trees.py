"""From the finds of each input to the survey's tables: one row a tree, placed on the map."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import shapely

from pwd_pipeline.boxes import Finds, centres, sizes
from pwd_pipeline.card import Card
from pwd_pipeline.ground import SQUARE_METRES_PER_HECTARE, LocalMap
from pwd_pipeline.register.record import Input, SurveyRecord
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.survey.outbreaks import raised_in_outbreaks
from pwd_pipeline.survey.plan import Grid, Source
from pwd_pipeline.survey.seams import OUTWARDS, join_mosaics, join_windows
from pwd_pipeline.survey.sweep import Outcome
from pwd_pipeline.trees import Table, among, take


@dataclass(frozen=True)
class Searched:
    """One input's trees, and its ground by quality, in its own pixels."""

    source: Source
    finds: Finds
    ground: dict[str, shapely.Geometry]

    @classmethod
    def of(cls, source: Source, outcomes: Sequence[Outcome], card: Card, grid: Grid) -> Self:
        outcome = Outcome.join(outcomes)
        finds, frames = outcome.finds, outcome.frames_xyxy
        if sum(len(grid.spans(side)) for side in source.view_wh) > 2:
            at_border = frames * OUTWARDS >= [0, 0, *source.view_wh]
            frames = np.where(at_border, np.inf * OUTWARDS, frames)
            finds = join_windows(finds, frames, grid.overlap_px * grid.shrink, card.overlap_iou)
        finds = raised_in_outbreaks(finds, card)
        xyxy = np.minimum(finds.xyxy * (source.scale_xy * 2), source.size_wh * 2)
        ground = {
            quality: shapely.transform(each, lambda xy: np.minimum(xy * source.scale_xy, source.size_wh))
            for quality, each in outcome.ground.by_quality().items()
        }
        return cls(source, Finds(xyxy, finds.score, finds.stage), ground)

    def summary(self) -> Input:
        source = self.source
        poor = self.ground["poor"].area if "poor" in self.ground else 0.0
        searched = sum(each.area for each in self.ground.values())
        pixel_ha = (
            source.gsd_xy_m[0] * source.gsd_xy_m[1] / SQUARE_METRES_PER_HECTARE if source.gsd_xy_m else None
        )
        searched_ha, poor_ha = (round(area * pixel_ha, 4) if pixel_ha else None for area in (searched, poor))
        share = round(poor / max(searched, 1), 4)
        file = source.source, str(source.path), source.width, source.height, source.position
        return Input(*file, searched_ha, poor_ha, share, source.white, source.digest, source.stamp)


def ground_table(inputs: Sequence[Searched]) -> Table:
    rows = [
        (each.source.source, quality, each.source.on_map(ground))
        for each in inputs
        if each.source.georeference
        for quality, ground in each.ground.items()
    ]
    return dict(zip(["source", "quality", "geometry"], np.array(rows, object).reshape(-1, 3).T, strict=True))


def finds_table(inputs: Sequence[Searched], record: SurveyRecord) -> Table:
    """Every input's trees, best first. One that several mosaics show is listed under its best view."""
    finds = Finds.join([each.finds for each in inputs])
    stage, score = np.array(record.stages, object)[finds.stage], finds.score.astype(float).round(6)
    table = sightings([(each.source, each.finds.xyxy) for each in inputs])
    table |= {"stage": stage, "found_stage": stage, "score": score}
    table["status"] = np.where(
        (score >= record.threshold) & ~among(stage, record.not_sick), "suspect", "weak"
    ).astype(object)

    listed = np.ones(len(finds), bool)
    mosaics = [each for each in inputs if each.source.georeference]
    if len(mosaics) > 1:
        mapped = np.flatnonzero(table["position"] == "crown")
        rows, lonlat, growth_m = _across_mosaics(mosaics)
        listed[mapped] = False
        listed[rows := mapped[rows]] = True
        table["lon"][rows], table["lat"][rows] = lonlat.round(8).T
        table["crown_m"][rows] = (table["crown_m"][rows] + growth_m).round(2)
    best_first = np.argsort(-finds.score, kind="stable")
    return take(table, best_first[listed[best_first]])


def _across_mosaics(mosaics: Sequence[Searched]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The finds that stay, where they are once their pieces are joined, and how many metres that adds."""
    ground = LocalMap.around(np.vstack([each.source.to_lonlat(np.zeros((1, 2))) for each in mosaics]))
    xyxy_m = np.concatenate([_map_boxes(each, ground) for each in mosaics])
    outlines = [each.source.on_map(shapely.union_all(list(each.ground.values()))) for each in mosaics]
    rows, whole_m = join_mosaics(
        xyxy_m,
        np.concatenate([each.finds.score for each in mosaics]),
        np.repeat(np.arange(len(mosaics)), [len(each.finds) for each in mosaics]),
        list(ground.shapes(np.array(outlines, object))),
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
