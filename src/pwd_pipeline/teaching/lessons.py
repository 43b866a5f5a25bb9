"""Tiles around a site's marks, with what is known about each part of them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, centres, shared_areas
from pwd_pipeline.card import Card
from pwd_pipeline.files import fingerprint
from pwd_pipeline.ground import contains
from pwd_pipeline.imagery.raster import open_raster
from pwd_pipeline.preparation.manifests import REJECTED, SUSPECT, TREES, table_fingerprint
from pwd_pipeline.prepared import Prepared, SetInfo
from pwd_pipeline.teaching.held_out import is_held_out
from pwd_pipeline.teaching.marks import Marked
from pwd_pipeline.teaching.settings import TeachingSettings

# A tile is there for the marks in its core. The margin shows their surroundings, as a survey does.
CORE_PX, MARGIN_PX = 256, 128
# The pixels of the ground that share one answer to whether it is checked or held out.
_STEP_PX = 8
_MARK = ["tile_id", "tree_id", "stage", *XYXY, "kind", "held_out", "own"]


@dataclass(frozen=True)
class Lessons:
    """`tiles` has a picture of how much each pixel counts in training (`known`), and its `checked` ground.

    Beside them stand `marks`, with the columns of a box, `kind`, `held_out`, and `own` for those in the core.
    `prepared` has the confirmed trees that are not held out.
    """

    prepared: Prepared
    marks: pd.DataFrame
    # By tile: the part of its core that is both checked and held out, in squares of `_STEP_PX`.
    judged_ground: dict[str, np.ndarray]

    def trees(self, held_out: bool) -> pd.DataFrame:
        marks = self.marks
        return marks[marks["own"] & marks["kind"].isin(TREES) & (marks["held_out"] == held_out)]

    def on_judged_ground(self, finds: pd.DataFrame) -> np.ndarray:
        squares = (centres(finds[XYXY].to_numpy()) - 0.01).astype(int) // _STEP_PX
        places = zip(finds["tile_id"], squares, strict=True)
        return np.array([self.judged_ground[tile][row, column] for tile, (column, row) in places], bool)


def make_lessons(images: list[Marked], card: Card, settings: TeachingSettings, folder: Path) -> Lessons:
    """Writes the tiles into `folder`, at the resolution of `card`."""
    scales = [_scale(each, card) for each in images]
    boxes = _with_sides(images, scales)
    cores = [_cores(*each) for each in zip(images, boxes, scales, strict=True)]
    order = np.random.default_rng(0).permutation(sum(map(len, cores))) < settings.most_tiles
    chosen = np.split(order, np.cumsum([len(each) for each in cores]))
    tiles, marks, judged = list[dict[str, Any]](), [pd.DataFrame(columns=_MARK)], {}
    for marked, own, scale, corners, wanted in zip(images, boxes, scales, cores, chosen, strict=False):
        with open_raster(marked.image.path, marked.imagery) as raster:
            view = raster.at(card.gsd_m, marked.pixel_size_m)
            for core in corners[wanted]:
                low = (core - MARGIN_PX).clip(0)
                high = np.minimum(core + CORE_PX + MARGIN_PX, [view.width, view.height])
                name, rgb = f"t{len(tiles):04}", view.read(*low, *(high - low)).rgb
                shown = own[shared_areas(own[XYXY].to_numpy(), np.hstack([low, high])) > 0]
                xyxy = shown[XYXY].to_numpy()
                shown = shown.assign(
                    tile_id=name, own=(centres(xyxy) // CORE_PX == core // CORE_PX).all(axis=1)
                )
                shown[XYXY] = xyxy.clip(np.tile(low, 2), np.tile(high, 2)) - np.tile(low, 2)
                weights, judged[name] = _ground(marked, scale, low, high, core, settings.unknown_weight)
                for file, pixels in {
                    f"{name}.jpg": rgb[..., ::-1],
                    f"{name}.png": _known(weights, shown),
                }.items():
                    (folder / file).write_bytes(cv2.imencode(file[-4:], pixels)[1].tobytes())
                width, height = high - low
                files = {"file": f"{name}.jpg", "known": f"{name}.png", "source": marked.image.source}
                tiles.append({"tile_id": name, **files, "width": width, "height": height, "split": "train"})
                marks.append(shown[_MARK])
    every = pd.concat(marks[1:] or marks, ignore_index=True).astype({"own": bool, "held_out": bool})
    trees = every[every["kind"].isin(TREES) & ~every["held_out"]]
    stages = list(dict.fromkeys([*card.stages, *trees["stage"]]))
    content = fingerprint([each.image.digest for each in images], table_fingerprint(every))
    info = SetInfo(card.region, stages, card.gsd_m, card.gsd_assumed, card.tile_px, content)
    return Lessons(Prepared(folder, info, pd.DataFrame(tiles), trees), every, judged)


def _scale(marked: Marked, card: Card) -> np.ndarray:
    with open_raster(marked.image.path, marked.imagery) as raster:
        return np.array(raster.at(card.gsd_m, marked.pixel_size_m).scale_xy)


def _with_sides(images: list[Marked], scales: list[np.ndarray]) -> list[pd.DataFrame]:
    """Each image's boxes in the model's pixels.

    Flights are shifted against each other. A tree that crosses to the other side has no verdict there.
    """
    tables, first_side = [], dict[str, bool]()
    for marked, scale in zip(images, scales, strict=True):
        boxes = marked.boxes.copy()
        held_out = is_held_out(marked.image, centres(boxes[XYXY].to_numpy(float)), scale.mean())
        settled = [first_side.setdefault(*each) for each in zip(boxes["tree_id"], held_out, strict=True)]
        boxes[XYXY] = boxes[XYXY].to_numpy(float) / np.tile(scale, 2)
        tables.append(boxes.assign(held_out=held_out, kind=boxes["kind"].where(held_out == settled, SUSPECT)))
    return tables


def _cores(marked: Marked, boxes: pd.DataFrame, scale: np.ndarray) -> np.ndarray:
    """The top left corners of the cores that hold a mark or checked ground."""
    cells = [centres(boxes.loc[boxes["kind"] != SUSPECT, XYXY].to_numpy()) // CORE_PX]
    for area in shapely.get_parts(shapely.transform(marked.checked, lambda xy: xy / scale / CORE_PX)):
        left, top, right, bottom = np.floor(area.bounds)
        near = np.mgrid[left : right + 1, top : bottom + 1].reshape(2, -1).T
        cells.append(near[shapely.area(area & shapely.box(*near.T, *near.T + 1)) > 0.01])
    corners = np.unique(np.vstack(cells), axis=0).astype(int) * CORE_PX
    return corners[marked.image.holds(corners * scale)]


def _ground(
    marked: Marked, scale: np.ndarray, low: np.ndarray, high: np.ndarray, core: np.ndarray, unknown: float
) -> tuple[np.ndarray, np.ndarray]:
    """For each square of a tile: its weight in training, and whether every find in it can be judged."""
    columns, rows = (np.arange(low[axis], high[axis], _STEP_PX) + _STEP_PX / 2 for axis in (0, 1))
    xy = np.stack(np.meshgrid(columns, rows), axis=2).reshape(-1, 2)
    held_out = is_held_out(marked.image, xy * scale, scale.mean())
    checked, in_plot = (contains(area, xy * scale) for area in (marked.checked, marked.plots))
    weights = np.select([held_out | in_plot, checked], [0, 1], unknown)
    judged = held_out & checked & (xy // CORE_PX == core // CORE_PX).all(axis=1)
    return weights.reshape(len(rows), -1), judged.reshape(len(rows), -1)


def _known(weights: np.ndarray, marks: pd.DataFrame) -> np.ndarray:
    """A mark says what is in its box. A find with no verdict counts only on checked ground."""
    known = cv2.resize(
        (255 * weights).astype(np.uint8), None, fx=_STEP_PX, fy=_STEP_PX, interpolation=cv2.INTER_NEAREST
    )
    ground, judged = known.copy(), marks["kind"].isin([*TREES, REJECTED])
    for rows, value in [(~judged, None), (judged & ~marks["held_out"], 255), (judged & marks["held_out"], 0)]:
        for left, top, right, bottom in marks.loc[rows, XYXY].to_numpy().round().astype(int):
            box = np.s_[top:bottom, left:right]
            known[box] = np.where(ground[box] == 255, 255, 0) if value is None else value
    return known
