"""Score a survey against labels tree by tree, as forestry contracts do."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.errors import UserError
from pwd_pipeline.ground import contains, lonlat_of
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.labels.region import Region
from pwd_pipeline.matching import nearest_first, pairs_within
from pwd_pipeline.register.view import Register, on_ground
from pwd_pipeline.trees import boxes_of

# The same label, placed on two mosaics that overlap.
REPEAT_M = 0.05
XY = ["x_m", "y_m"]


@dataclass(frozen=True)
class Score:
    """`outcomes` has a row for each `hit`, `miss` and `false alarm`.

    Its columns are `outcome`, `tree_id`, `source`, `stage` (found), `true_stage`, `lon`, `lat` and `error_m`.
    """

    outcomes: pd.DataFrame
    notes: list[str]

    def figures(self) -> dict[str, float]:
        """Shares of 1, counts and metres. NaN where there is nothing to divide by."""
        hits = self.outcomes[self.outcomes["outcome"] == "hit"]
        found, true = (int(self.outcomes[column].notna().sum()) for column in ("tree_id", "true_stage"))
        return {
            "labelled": true,
            "found": found,
            "hits": len(hits),
            "precision": len(hits) / found if found else np.nan,
            "recall": len(hits) / true if true else np.nan,
            "count_error": (found - true) / true if true else np.nan,
            "mean_error_m": hits["error_m"].mean(),
            "rms_error_m": (hits["error_m"] ** 2).mean() ** 0.5,
            "same_stage": (hits["stage"].str.casefold() == hits["true_stage"].str.casefold()).mean(),
        }


def score(register: Register, region: Region, match_m: float) -> Score:
    """The model's own finds. Only ground that was both searched and labelled counts."""
    images = [
        image for image, labelled in zip(region.described, region.images["labelled"], strict=True) if labelled
    ]
    mapped = [image for image in images if image.georeference] if register.has_ground else []
    pairs = [_on_the_map(register, region, mapped)] if mapped else []
    plain = list(_in_pixels(register, region, [image for image in images if not image.georeference]))
    tables = [_outcomes(finds, trees, match_m) for finds, trees in pairs + plain]
    if not sum(map(len, tables)):
        raise UserError(
            f"{region.folder} has no labels on ground that {register.folder} searched. "
            "Give the folder that holds the surveyed imagery and its labels."
        )
    notes = []
    if plain:
        notes.append(f"Images with no georeference are taken to have pixels of {register.record.gsd_m} m.")
    rows = region.images[region.images["labelled"]]
    if not (rows["checked"] | rows["source"].isin(region.checked["source"])).all():
        notes.append("Where no polygon marks the checked ground, a sick tree with no label is a false alarm.")
    return Score(pd.concat(tables, ignore_index=True), notes)


def _on_the_map(register: Register, region: Region, images: list[Image]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Finds and labelled trees, each with `XY`."""
    labelled, tables = [], []
    for image in images:
        ground, trees = _labelled(region, image, region.trees)
        labelled.append(image.on_map(ground))
        lon, lat = image.to_lonlat(centres(trees[XYXY].to_numpy(float))).T
        tables.append(trees.assign(lon=lon, lat=lat))
    trees, finds = pd.concat(tables, ignore_index=True), on_ground(register.finds)
    trees = trees[contains(shapely.union_all(register.areas["geometry"]), lonlat_of(trees))]
    finds = finds[contains(shapely.union_all(labelled), lonlat_of(finds))]
    xy_m, sources = register.ground.metres(trees), trees["source"].to_numpy()
    a, b, _ = pairs_within(xy_m, xy_m, REPEAT_M)
    trees = _at(trees, xy_m).drop(trees.index[b[(a < b) & (sources[a] != sources[b])]])
    return _at(finds, register.ground.metres(finds)), trees


def _in_pixels(
    register: Register, region: Region, images: list[Image]
) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    """The same, image by image.

    An image is known by its path, or else by its content, or else by its name.
    """
    inputs, finds = register.record.inputs, register.finds
    by_path = {Path(each.path).resolve(): each.source for each in inputs}
    by_content = {each.digest or each.source: each.source for each in inputs}
    moved = not any(path.is_relative_to(region.folder.resolve()) for path in by_path)
    rows = finds.groupby("source").indices
    for image in images:
        keys = (image.digest, image.source, image.path.name) if moved else ()
        if name := by_path.get(image.path.resolve()) or next(filter(None, map(by_content.get, keys)), None):
            ground, trees = _labelled(region, image, region.boxes)
            own = finds.iloc[rows.get(name, [])]
            own = own[contains(ground, centres(boxes_of(own)))]
            yield (
                _at(own, centres(boxes_of(own)) * register.record.gsd_m),
                _at(
                    trees.assign(lon=np.nan, lat=np.nan),
                    centres(trees[XYXY].to_numpy()) * register.record.gsd_m,
                ),
            )


def _at(table: pd.DataFrame, xy_m: np.ndarray) -> pd.DataFrame:
    return table.assign(**dict(zip(XY, xy_m.T, strict=True)))


def _labelled(region: Region, image: Image, boxes: pd.DataFrame) -> tuple[shapely.Geometry, pd.DataFrame]:
    """The ground of an image on which every tree has a label, and those labels."""
    checked = region.checked.loc[region.checked["source"] == image.source, "polygon"]
    ground = shapely.union_all(checked) if len(checked) else image.frame
    boxes = boxes[boxes["source"] == image.source]
    return ground, boxes[contains(ground, centres(boxes[XYXY].to_numpy(float)))]


def _outcomes(finds: pd.DataFrame, trees: pd.DataFrame, match_m: float) -> pd.DataFrame:
    pairs = nearest_first(pairs_within(finds[XY].to_numpy(), trees[XY].to_numpy(), match_m))
    tree, error_m = pairs.of_first(len(finds)), np.full(len(finds), np.nan)
    error_m[pairs.first] = pairs.distance
    found = finds[["tree_id", "source", "stage", "lon", "lat"]].assign(
        outcome=np.where(tree >= 0, "hit", "false alarm"),
        true_stage=np.array([*trees["stage"], None], object)[tree],
        error_m=error_m,
    )
    missed = trees[~np.isin(np.arange(len(trees)), tree)].rename(columns={"stage": "true_stage"})
    both = pd.concat([found, missed.assign(outcome="miss")])
    columns = ["outcome", "tree_id", "source", "stage", "true_stage", "lon", "lat", "error_m"]
    return both[columns].astype(dict.fromkeys(columns[:5], "str"))
