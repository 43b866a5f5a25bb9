"""From the finds of each input to the survey's tables: one row a tree, placed on the map."""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import shapely

from pwd_pipeline.boxes import Finds, centres, sizes
from pwd_pipeline.card import Card
from pwd_pipeline.imagery.georeference import WGS84
from pwd_pipeline.survey.plan import Grid, Source
from pwd_pipeline.survey.results import BOX_COLUMNS, Input, Table
from pwd_pipeline.survey.seams import OUTWARDS, join_mosaics, join_windows
from pwd_pipeline.survey.sweep import Outcome

METRES_A_DEGREE = 111_320
# A straight edge in pixels is curved in degrees, so outlines get a point at least this often.
EDGE_STEP_PX = 1000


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
        pixel_ha = source.gsd_xy_m[0] * source.gsd_xy_m[1] / 10_000 if source.gsd_xy_m else None
        searched_ha, poor_ha = (round(area * pixel_ha, 4) if pixel_ha else None for area in (searched, poor))
        share = round(poor / max(searched, 1), 4)
        width, height = source.size_wh
        return Input(
            source.name,
            str(source.path),
            width,
            height,
            source.position,
            searched_ha,
            poor_ha,
            share,
            source.white,
        )

    def lonlat(self, xy: np.ndarray) -> np.ndarray:
        """Where pixels are; for a raw photo, where its camera was."""
        if self.source.georeference:
            return self.source.georeference.to_map(xy, WGS84)
        return np.full(xy.shape, self.source.camera_lonlat or np.nan)

    def on_map(self, pixels: shapely.Geometry) -> shapely.Geometry:
        return shapely.transform(pixels.simplify(0).segmentize(EDGE_STEP_PX), self.lonlat)


def ground_table(inputs: Sequence[Searched]) -> Table:
    rows = [
        (each.source.name, quality, each.on_map(ground))
        for each in inputs
        if each.source.georeference
        for quality, ground in each.ground.items()
    ]
    return dict(zip(["source", "quality", "geometry"], np.array(rows, object).reshape(-1, 3).T, strict=True))


def finds_table(inputs: Sequence[Searched], stages: list[str]) -> Table:
    """Every input's trees, best first. One that several mosaics show is listed under its best view."""
    finds = Finds.join([each.finds for each in inputs])
    origin = np.repeat(np.arange(len(inputs)), [len(each.finds) for each in inputs])
    gsd_xy_m = np.array([each.source.gsd_xy_m or (np.nan, np.nan) for each in inputs])[origin]
    lonlat = np.concatenate([each.lonlat(centres(each.finds.xyxy)) for each in inputs])
    crown_m = (sizes(finds.xyxy) * gsd_xy_m).mean(axis=1)

    listed = np.ones(len(finds), bool)
    mosaics = [each for each in inputs if each.source.georeference]
    if len(mosaics) > 1:
        mapped = np.flatnonzero(~np.isnan(crown_m))
        rows, shift, growth_m = _across_mosaics(mosaics)
        listed[mapped] = False
        listed[mapped[rows]] = True
        lonlat[mapped[rows]] += shift
        crown_m[mapped[rows]] += growth_m

    names = np.array([each.source.name for each in inputs], object)[origin]
    xyxy = finds.xyxy.astype(float).round(1)
    table = {
        "tree_id": np.array(list(map(tree_id, names, xyxy.tolist())), object),
        "source": names,
        "stage": np.array(stages, object)[finds.stage],
        "score": finds.score.astype(float).round(6),
        "lon": lonlat[:, 0].round(8),
        "lat": lonlat[:, 1].round(8),
        **dict(zip(BOX_COLUMNS, xyxy.T, strict=True)),
        "crown_m": crown_m.round(2),
        "position": np.array([each.source.position for each in inputs], object)[origin],
    }
    best_first = np.argsort(-finds.score, kind="stable")
    return {name: column[best_first[listed[best_first]]] for name, column in table.items()}


def tree_id(source: str, xyxy: list[float]) -> str:
    """The same for the same find in every run. The T keeps spreadsheets from seeing a number."""
    digest = hashlib.sha256(f"{source}{xyxy}".encode()).digest()
    return "T" + base64.b32encode(digest[:10])[:10].decode()


def _across_mosaics(mosaics: Sequence[Searched]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The finds that stay, and how far joining their pieces moves them (degrees) and grows them (metres)."""
    latitude = mosaics[0].lonlat(np.zeros((1, 2)))[0, 1]
    metres = METRES_A_DEGREE * np.array([np.cos(np.radians(latitude)), 1])
    xyxy_m = np.concatenate([_map_boxes(each, metres) for each in mosaics])
    grounds = [each.on_map(shapely.union_all(list(each.ground.values()))) for each in mosaics]
    rows, whole_m = join_mosaics(
        xyxy_m,
        np.concatenate([each.finds.score for each in mosaics]),
        np.repeat(np.arange(len(mosaics)), [len(each.finds) for each in mosaics]),
        shapely.transform(grounds, lambda lonlat: lonlat * metres),
    )
    change = whole_m - xyxy_m[rows]
    return rows, centres(change) / metres, sizes(change).mean(axis=1)


def _map_boxes(mosaic: Searched, metres: np.ndarray) -> np.ndarray:
    """North-up boxes around the ellipses in the pixel boxes, so that turned crowns do not swell."""
    middle, half = centres(mosaic.finds.xyxy), sizes(mosaic.finds.xyxy) / 2
    centre, across, down = (mosaic.lonlat(middle + half * axis) * metres for axis in ([0, 0], [1, 0], [0, 1]))
    reach = np.hypot(across - centre, down - centre)
    return np.hstack([centre - reach, centre + reach])
