"""A register's trees and checked ground, in the pixels of its flight's images."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.ground import contains, lonlat_of, polygons_of
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.preparation.manifests import CONFIRMED, LABEL, REJECTED, SUSPECT
from pwd_pipeline.register.sightings import boxes_on
from pwd_pipeline.register.status import DRAWN
from pwd_pipeline.register.store import CHECKED, LABELS, PLOT, Store
from pwd_pipeline.register.view import Register, on_ground
from pwd_pipeline.statuses import STANDING
from pwd_pipeline.trees import boxes_of

# A felled tree still stood when it was flown. Of any other status, nobody knows whether the crown is sick.
_KINDS = {"confirmed": CONFIRMED, "felled": CONFIRMED, "rejected": REJECTED}
_COLUMNS = ["source", "tree_id", "stage", *XYXY, "point", "kind", "origin", "decided_at"]


class Placed(NamedTuple):
    """In the pixels of each `source`. `checked` has a `polygon` in which every sick tree is confirmed.

    So has `plots`. Those judge the models, so a tree in one is only a suspect here.
    """

    boxes: pd.DataFrame
    checked: pd.DataFrame
    plots: pd.DataFrame


def marks_on(store: Store, folder: Path, images: Sequence[Image], labels: bool) -> Placed:
    """On checked ground a confirmed tree is a label, so it can also be held out and scored."""
    register = Register.of(folder, store)
    # A tree that this flight does not show has no box.
    trees = register.trees[
        (labels | (register.trees["decided_by"] != LABELS)) & register.trees["xmin_px"].notna()
    ]
    plots = shapely.union_all([area.shape for area in store.marked_areas(PLOT)])
    in_plot = (trees["position"] == "crown") & contains(plots, lonlat_of(trees))
    in_plot |= trees["tree_id"].isin(store.in_plots())  # a find's centre can lie just outside its plot
    trees = trees.assign(kind=trees["status"].map(_KINDS).mask(in_plot).fillna(SUSPECT))
    checked = _checked(store, register, images, plots)
    checked_in = checked.groupby("source")["polygon"].agg(lambda each: shapely.union_all(each.to_numpy()))
    tables = [trees[:0].assign(**dict.fromkeys(XYXY, 0.0))]
    for image, own, xyxy in [
        *_on_mosaics(on_ground(trees), images),
        *_on_photos(trees, [image for image in images if not image.georeference]),
    ]:
        if (own["kind"] != SUSPECT).any():
            on_checked = contains(checked_in.get(image.source, shapely.Polygon()), centres(xyxy))
            kinds = own["kind"].mask((own["kind"] == CONFIRMED) & on_checked, LABEL)
            sides = dict(zip(XYXY, xyxy.clip(0, image.size_wh * 2).T, strict=True))
            tables.append(own.assign(source=image.source, kind=kinds, **sides))
    boxes = pd.concat(tables, ignore_index=True)
    boxes = boxes.assign(point=(boxes["found_stage"] == "") & (boxes["note"] != DRAWN), origin=str(folder))
    return Placed(boxes[_COLUMNS], checked, _polygons(plots, {}, images))


def _checked(
    store: Store, register: Register, images: Sequence[Image], plots: shapely.Geometry
) -> pd.DataFrame:
    """An earlier flight's standing tree has no box here, and must not be learned as healthy."""
    unboxed, ground = on_ground(register.having(STANDING)).query("xmin_px.isna()"), register.ground
    crowns = shapely.buffer(shapely.points(ground.metres(unboxed)), unboxed["crown_m"].to_numpy())
    areas = store.marked_areas(CHECKED)
    shapes = {
        image: shapely.union_all([area.shape for area in areas if area.image == image])
        for image in {"", *(area.image for area in areas)}
    }
    left_out = shapely.union_all([plots, *shapely.transform(crowns, ground.to_lonlat)])
    return _polygons(shapes.pop("") - left_out, shapes, images)


def _polygons(
    lonlat: shapely.Geometry, by_digest: dict[str, shapely.Geometry], images: Sequence[Image]
) -> pd.DataFrame:
    rows = []
    for image in images:
        mapped = image.georeference and not lonlat.is_empty
        if shape := shapely.transform(lonlat, image.to_pixels) if mapped else by_digest.get(image.digest):
            rows += [(image.source, part) for part in shapely.get_parts(polygons_of(shape & image.frame))]
    return pd.DataFrame(rows, columns=["source", "polygon"])


_OnImages = list[tuple[Image, pd.DataFrame, np.ndarray]]


def _on_mosaics(trees: pd.DataFrame, images: Sequence[Image]) -> _OnImages:
    places = shapely.STRtree(shapely.points(lonlat_of(trees)))
    mosaics = [image for image in images if image.georeference]
    shown = [trees.iloc[np.sort(places.query(image.on_map(image.frame), "contains"))] for image in mosaics]
    return [
        (image, own, boxes_on(image, own).round(1))
        for image, own in zip(mosaics, shown, strict=True)
        if len(own)
    ]


def _on_photos(trees: pd.DataFrame, images: Sequence[Image]) -> _OnImages:
    """A photo is known by its content.

    One that was saved again, and surveyed as the same flight, by its name.
    """
    known = {key: image for image in images for key in (image.path.name, image.source, image.digest)}
    groups = trees.groupby(["image", "source"], sort=False)
    found = [(known.get(digest) or known.get(name), own) for (digest, name), own in groups]
    return [(image, own, boxes_of(own)) for image, own in found if image]
