"""The first manifest: a region's images, their resolution, and which of them show the same ground."""

import json
import logging
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline import __version__
from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.files import fingerprint, write_json
from pwd_pipeline.imagery import copies
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster, refuse_too_coarse
from pwd_pipeline.labels.region import Region
from pwd_pipeline.labels.stages import in_order
from pwd_pipeline.preparation.blocks import usual_gsd_m
from pwd_pipeline.preparation.crop import digest
from pwd_pipeline.preparation.manifests import LABEL, TREES, Manifest, table_fingerprint, to_wkt
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.preparation.source import source_folder

log = logging.getLogger(__name__)


def list_images(
    region: Region, name: str, settings: PreparationSettings, imagery: ImagerySettings
) -> Manifest:
    """The `inventory` of a region that has labels."""
    images = inventory(region, name, settings, imagery)
    rows, info = images.rows, images.info
    if not rows["trees"].any():
        raise UserError(
            f"There is no labelled tree in {region.folder}. Put label files beside the images; or draw "
            f"checked ground on the map page, and run pwd-pipeline learn; or get tiles to label "
            f"with: pwd-pipeline label --region {name}"
        )
    log.info(
        "%s: %s with %s (%s), at %.3g m a pixel%s.",
        *(name, counted(len(rows), "image"), counted(rows["trees"].sum(), "labelled tree")),
        *(", ".join(info["stages"]), info["gsd_m"], " (assumed)" * info["gsd_assumed"]),
    )
    return images


def inventory(region: Region, name: str, settings: PreparationSettings, imagery: ImagerySettings) -> Manifest:
    """A row for each image. Boxes and `checked` are in its own pixels.

    `scale_x` and `scale_y` of those make one pixel at the resolution trained at. `lon` and `lat` are
    its centre, or its camera.
    """
    images, boxes = region.images[["source", "width", "height", "gsd_m", "split"]], region.boxes
    trees = images["source"].map(boxes["source"][boxes["kind"] == LABEL].value_counts()).fillna(0).astype(int)
    # Labelled images decide the resolution, once there are any.
    own_gsd_m = images["gsd_m"][(trees > 0) | ~trees.any()].dropna()
    gsd_m = settings.gsd_m or usual_gsd_m(own_gsd_m, settings)
    checked = {
        source: to_wkt(shapely.union_all(each))
        for source, each in region.checked.groupby("source")["polygon"]
    }
    measures = pd.DataFrame([_measure(image, imagery, gsd_m, settings.coarsen) for image in region.described])
    rows = (
        images.assign(trees=trees)
        .join(measures)
        .assign(checked=[checked.get(s, "") for s in images["source"]])
    )
    info = {
        "region": name,
        "stages": in_order(boxes["stage"][boxes["kind"].isin(TREES)]),
        "gsd_m": round(gsd_m * settings.coarsen, 6),
        "gsd_assumed": own_gsd_m.empty,
        "notes": [],
        "imagery": imagery.model_dump(),
    }
    return Manifest(rows, boxes, info)


def _measure(image: Image, imagery: ImagerySettings, gsd_m: float, coarsen: int) -> dict[str, Any]:
    scale_xy = float(coarsen), float(coarsen)
    lon, lat = image.to_lonlat(np.array([image.size_wh]) / 2)[0]
    if image.georeference:
        with open_raster(image.path, imagery) as raster:
            refuse_too_coarse(raster, gsd_m)
            scale_xy = raster.at(gsd_m * coarsen).scale_xy
    place = {"lon": lon, "lat": lat, "georeference": str(image.georeference or "")}
    return {"scale_x": scale_xy[0], "scale_y": scale_xy[1], "digest": digest(image.files)} | place


def find_related(images: Manifest, raw: Path, source: str | None, store: Path) -> pd.DataFrame:
    """Pairs `a` and `b` of images in use, with `kind`: "copy" or "neighbour".

    Two georeferenced images are never listed, since the split can keep their very pixels apart. The pairs are
    stored, since finding them takes a look at every image.
    """
    rows = images.rows
    used = rows[rows["source"].isin(images.boxes["source"]) | (rows["checked"] != "")]
    placed, pairs = set(used["source"][used["georeference"] != ""]), []
    if len(placed) < len(used):
        content = table_fingerprint(used[["source", "digest"]])
        name = fingerprint(__version__, copies.METHOD_VERSION, content, images.info["imagery"])
        if not (path := store / f"related-{name}.json").is_file():
            imagery = ImagerySettings.default(**images.info["imagery"])
            write_json(
                path, copies.find_related(source_folder(raw, source), used, imagery).to_numpy().tolist()
            )
        pairs = [pair for pair in json.loads(path.read_bytes()) if not set(pair[:2]) <= placed]
    return pd.DataFrame(pairs, columns=["a", "b", "kind"], dtype="str")
