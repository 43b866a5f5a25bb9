"""Score a survey against labels tree by tree, as forestry contracts do."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster
from pwd_pipeline.labels.region import Region
from pwd_pipeline.survey.results import BOX_COLUMNS, Survey

# The same label, placed on two mosaics that overlap.
REPEAT_M = 0.05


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


def score(survey: Survey, region: Region, match_m: float) -> Score:
    """Only ground that was both searched and labelled counts."""
    images = region.images[region.images["labelled"]]
    mapped = images[images["georeferenced"]] if len(survey.searched) else images[:0]
    pairs = [_on_the_map(survey, region, mapped)] if len(mapped) else []
    plain = list(_in_pixels(survey, region, images[~images["georeferenced"]]))
    tables = [_outcomes(finds, trees, match_m) for finds, trees in pairs + plain]
    if not sum(map(len, tables)):
        raise UserError(
            f"{region.folder} has no labels on ground that {survey.folder} searched. "
            "Give the folder that holds the surveyed imagery and its labels."
        )
    notes = []
    if plain:
        notes.append(f"Images with no georeference are taken to have pixels of {survey.record.gsd_m} m.")
    if not (images["checked"] | images["source"].isin(region.checked["source"])).all():
        notes.append("Where no polygon marks the checked ground, a sick tree with no label is a false alarm.")
    return Score(pd.concat(tables, ignore_index=True), notes)


def _on_the_map(survey: Survey, region: Region, images: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Finds and labelled trees, each with `place`, a point in metres."""
    imagery = ImagerySettings.default(**survey.record.imagery)
    labelled, tables = [], []
    for source in images["source"]:
        with open_raster(region.folder / source, imagery) as raster:
            ground = _labelled_ground(region, source, (raster.width, raster.height))
            labelled.append(shapely.transform(ground, raster.pixels_to_lonlat))
            trees = _trees_on(region, source, ground)
            lon, lat = raster.pixels_to_lonlat(shapely.get_coordinates(trees["place"])).T
            tables.append(trees.assign(lon=lon, lat=lat))
    trees, finds = pd.concat(tables, ignore_index=True), survey.trees[survey.trees["position"] == "crown"]
    trees = trees[shapely.contains_xy(survey.searched.union_all(), trees["lon"], trees["lat"])]
    finds = finds[shapely.contains_xy(shapely.union_all(labelled), finds["lon"], finds["lat"])]

    crs = survey.searched.estimate_utm_crs()
    finds, trees = (
        pd.DataFrame(table).assign(
            place=np.array(gpd.points_from_xy(table.lon, table.lat, crs=4326).to_crs(crs))
        )
        for table in (finds, trees)
    )
    a, b = shapely.STRtree(trees["place"]).query(trees["place"], "dwithin", REPEAT_M)
    sources = trees["source"].to_numpy()
    return finds, trees.drop(trees.index[b[(a < b) & (sources[a] != sources[b])]])


def _in_pixels(
    survey: Survey, region: Region, images: pd.DataFrame
) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    """The same, image by image. An image is known by its path; in a folder that has moved, by its name."""
    by_path = {Path(each.path).resolve(): each.source for each in survey.record.inputs}
    moved = not any(path.is_relative_to(region.folder.resolve()) for path in by_path)
    names = set(by_path.values()) if moved else set()
    rows = survey.trees.groupby("source").indices
    for source, width, height in images[["source", "width", "height"]].to_numpy():
        named = next((each for each in (source, Path(source).name) if each in names), None)
        name = by_path.get((region.folder / source).resolve(), named)
        if name is not None:
            ground = _labelled_ground(region, source, (width, height))
            finds = pd.DataFrame(survey.trees.iloc[rows.get(name, [])])
            finds["place"] = shapely.points(centres(finds[BOX_COLUMNS].to_numpy(float)))
            finds = finds[shapely.covers(ground, finds["place"].to_numpy())]
            yield _in_metres(finds, survey), _in_metres(_trees_on(region, source, ground), survey)


def _in_metres(table: pd.DataFrame, survey: Survey) -> pd.DataFrame:
    return table.assign(
        place=shapely.transform(table["place"].to_numpy(), lambda xy: xy * survey.record.gsd_m)
    )


def _labelled_ground(region: Region, source: str, size_wh: tuple[int, int]) -> shapely.Geometry:
    checked = region.checked.loc[region.checked["source"] == source, "polygon"]
    return shapely.union_all(checked) if len(checked) else shapely.box(0, 0, *size_wh).segmentize(1000)


def _trees_on(region: Region, source: str, ground: shapely.Geometry) -> pd.DataFrame:
    boxes = region.boxes[region.boxes["source"] == source]
    places = shapely.points(centres(boxes[XYXY].to_numpy(float)))
    return boxes[["source", "stage"]].assign(place=places, lon=np.nan, lat=np.nan)[
        shapely.covers(ground, places)
    ]


def _outcomes(finds: pd.DataFrame, trees: pd.DataFrame, match_m: float) -> pd.DataFrame:
    tree, error_m = _nearest_first(finds["place"].to_numpy(), trees["place"].to_numpy(), match_m)
    found = finds[["tree_id", "source", "stage", "lon", "lat"]].assign(
        outcome=np.where(tree >= 0, "hit", "false alarm"),
        true_stage=np.array([*trees["stage"], None], object)[tree],
        error_m=error_m,
    )
    missed = trees[~np.isin(np.arange(len(trees)), tree)].rename(columns={"stage": "true_stage"})
    both = pd.concat([found, missed.assign(outcome="miss")])
    columns = ["outcome", "tree_id", "source", "stage", "true_stage", "lon", "lat", "error_m"]
    return both[columns].astype(dict.fromkeys(columns[:5], "str"))


def _nearest_first(finds: np.ndarray, trees: np.ndarray, match_m: float) -> tuple[np.ndarray, np.ndarray]:
    """One to one. For each find: its tree or -1, and the distance to it."""
    pairs = shapely.STRtree(trees).query(finds, "dwithin", match_m).T
    distances = shapely.distance(finds[pairs[:, 0]], trees[pairs[:, 1]])
    matched, error_m, taken = np.full(len(finds), -1), np.full(len(finds), np.nan), set()
    for pair in np.argsort(distances, kind="stable"):
        find, tree = pairs[pair]
        if matched[find] < 0 and tree not in taken:
            matched[find], error_m[find] = tree, distances[pair]
            taken.add(tree)
    return matched, error_m
