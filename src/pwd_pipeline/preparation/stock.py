"""Takes stock of a region: its images, their resolution, and all that people have said about their trees."""

import json
import logging
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline import __version__
from pwd_pipeline.boxes import XYXY, iou
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import fingerprint, write_json
from pwd_pipeline.imagery.copies import find_related
from pwd_pipeline.imagery.raster import ImagerySettings, Raster, open_raster, refuse_too_coarse
from pwd_pipeline.labels.problems import counted
from pwd_pipeline.labels.region import Region, read_region
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.labels.stages import final_names, in_order
from pwd_pipeline.preparation.batches import read_batches
from pwd_pipeline.preparation.blocks import dump_georeference, usual_gsd_m
from pwd_pipeline.preparation.crop import digest
from pwd_pipeline.preparation.manifests import (
    CONFIRMED,
    LABEL,
    Crowns,
    following,
    table_fingerprint,
    to_wkt,
)
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.preparation.verdicts import read_verdicts

log = logging.getLogger(__name__)

# Boxes from two origins that overlap by more than this are on one crown.
SAME_CROWN_IOU = 0.3
_CROWN = ["source", *XYXY, "stage", "point", "kind", "origin"]


def take_stock(
    source: Path,
    labelling: Path | None,
    store: Path,
    region: str,
    settings: PreparationSettings,
    imagery: ImagerySettings,
    labels: LabelSettings,
) -> pd.DataFrame:
    """The `inventory` of a region that has labels, with the images that are `related` to each."""
    images = inventory(source, labelling, region, settings, imagery, labels)
    if not images["trees"].any():
        raise UserError(
            f"There is no labelled tree in {source}. Put label files beside the images, or get tiles to "
            f"label with: pwd-pipeline label --region {region}"
        )
    log.info(
        "%s: %s with %s (%s), at %.3g m a pixel%s.",
        *(region, counted(len(images), "image"), counted(images["trees"].sum(), "labelled tree")),
        *(
            ", ".join(images.attrs["stages"]),
            images.attrs["gsd_m"],
            " (assumed)" * images.attrs["gsd_assumed"],
        ),
    )
    return following(images, images.assign(related=_related(images, source, store, imagery)))


def inventory(
    source: Path,
    labelling: Path | None,
    region: str,
    settings: PreparationSettings,
    imagery: ImagerySettings,
    labels: LabelSettings,
) -> pd.DataFrame:
    """A row an image. `crowns` and `checked` are in its own pixels; `scale_x` and `scale_y` of those make one
    at the resolution trained at. `lon` and `lat` are its centre, or its camera.
    """
    found = read_region(source, labels, imagery)
    found.raise_errors()
    if len(found.problems):
        log.warning(
            '%s in the data; see: pwd-pipeline check "%s"', counted(len(found.problems), "doubt"), source
        )
    crowns, checked = _all_said(found, labelling, labels)
    gsd_m, assumed = _resolution(found.images, crowns, settings)
    every = Crowns.of(crowns)
    rows_of = crowns.groupby("source").indices
    shapes = {name: shapely.union_all(each) for name, each in checked.groupby("source")["polygon"]}
    rows = []
    for image in found.images[["source", "width", "height", "gsd_m", "split"]].to_dict("records"):
        own = every[rows_of.get(image["source"], np.arange(0))]
        with open_raster(source / image["source"], imagery) as raster:
            measures = _measure(raster, gsd_m, settings.coarsen)
        shape = to_wkt(shapes.get(image["source"], shapely.Polygon()))
        rows.append(image | {"trees": len(own.labels)} | measures | {"checked": shape, "crowns": own.dumps()})
    images = pd.DataFrame(rows)
    images.attrs = {
        "region": region,
        "stages": in_order(every.trees.stage),
        "gsd_m": round(gsd_m * settings.coarsen, 6),
        "gsd_assumed": assumed,
        "notes": [],
        "imagery": imagery.model_dump(),
    }
    return images


def _all_said(
    found: Region, labelling: Path | None, labels: LabelSettings
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Crowns and checked ground. On one crown, a label beats a verdict, and a new verdict an old one."""
    empty = found.images[found.images["checked"]]
    checked = [found.checked, empty.assign(polygon=shapely.box(0, 0, empty["width"], empty["height"]))]
    crowns = [found.boxes.assign(kind=LABEL, origin="")]
    if labelling and (saved := read_batches(labelling, labels)):
        crowns.append(saved[0].assign(kind=LABEL, origin="batches"))
        checked.append(_on_images(saved[1], found.images))
    if labelling and (verdicts := read_verdicts(labelling)) is not None:
        stages = verdicts["stage"].map(final_names(verdicts["stage"], labels))
        verdicts = verdicts.assign(stage=stages.fillna(""))[stages.notna() | (verdicts["kind"] != CONFIRMED)]
        crowns.append(_on_images(verdicts, found.images))
    every = pd.concat([table[_CROWN] for table in crowns], ignore_index=True)
    return every[~_repeats(every)], pd.concat([table[["source", "polygon"]] for table in checked])


def _on_images(table: pd.DataFrame, images: pd.DataFrame) -> pd.DataFrame:
    """Refuses what was said of an image that is gone or has another size, since its pixels would be wrong."""
    key = ["source", "width", "height"]
    lost = table[~pd.MultiIndex.from_frame(table[key]).isin(pd.MultiIndex.from_frame(images[key]))]
    if len(lost):
        source, width, height, origin = lost.iloc[0][[*key, "origin"]]
        raise UserError(
            f"{origin} is about {source}, of {width:,} x {height:,} px, and the region has no such image. "
            "Put the image back, or move that out of the labelling folder. A new flight is a new region."
        )
    return table


def _repeats(crowns: pd.DataFrame) -> np.ndarray:
    repeats = np.zeros(len(crowns), bool)
    xyxy, origins = crowns[XYXY].to_numpy(float), crowns["origin"].factorize()[0]
    for rows in crowns.groupby("source").indices.values():
        if origins[rows].min() < origins[rows].max():
            boxes = shapely.box(*xyxy[rows].T)
            later, earlier = rows[shapely.STRtree(boxes).query(boxes)]
            apart = (earlier < later) & (origins[earlier] != origins[later])
            repeats[later[apart & (iou(xyxy[earlier], xyxy[later]) > SAME_CROWN_IOU)]] = True
    return repeats


def _resolution(
    images: pd.DataFrame, crowns: pd.DataFrame, settings: PreparationSettings
) -> tuple[float, bool]:
    """The resolution to train at, and whether it is assumed. Labelled images decide, once there are any."""
    labelled = images["source"].isin(crowns["source"][crowns["kind"] == LABEL])
    own = images["gsd_m"][labelled | ~labelled.any()].dropna()
    return settings.gsd_m or usual_gsd_m(own, settings), own.empty


def _measure(raster: Raster, gsd_m: float, coarsen: int) -> dict[str, Any]:
    scale_xy = float(coarsen), float(coarsen)
    lon, lat = raster.camera_lonlat or (np.nan, np.nan)
    if raster.georeference:
        refuse_too_coarse(raster, gsd_m)
        scale_xy = raster.at(gsd_m * coarsen).scale_xy
        lon, lat = raster.pixels_to_lonlat(np.array([raster.width, raster.height]) / 2)[0]
    place = {"lon": lon, "lat": lat, "georeference": dump_georeference(raster.georeference)}
    return {"scale_x": scale_xy[0], "scale_y": scale_xy[1], "digest": digest(raster)} | place


def _related(images: pd.DataFrame, source: Path, store: Path, imagery: ImagerySettings) -> list[str]:
    """For each image, JSON pairs of another and "copy" or "neighbour".

    Two georeferenced images are never listed, since the split can keep their very pixels apart. The pairs
    are stored, since finding them takes a look at every image.
    """
    used = images[(images["crowns"] != "[]") | (images["checked"] != "")]
    placed = set(used["source"][used["georeference"] != ""])
    related: dict[str, list[list[str]]] = {name: [] for name in images["source"]}
    if len(placed) < len(used):
        content = table_fingerprint(used[["source", "digest"]])
        name = fingerprint(__version__, content, images.attrs["imagery"])
        if not (path := store / f"related-{name}.json").is_file():
            write_json(path, find_related(source, used, imagery).to_numpy().tolist())
        for one, other, kind in json.loads(path.read_text(encoding="utf-8")):
            if not {one, other} <= placed:
                related[one].append([other, kind])
                related[other].append([one, kind])
    return [json.dumps(pairs, ensure_ascii=False) for pairs in related.values()]
