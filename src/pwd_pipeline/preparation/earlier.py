"""Ground whose side is settled already: by an earlier split of the region, or by the model to start from."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline import ground_use
from pwd_pipeline.card import Card, find_version
from pwd_pipeline.ground import polygons_of
from pwd_pipeline.imagery.description import EDGE_STEP_PX
from pwd_pipeline.imagery.georeference import WGS84, Georeference
from pwd_pipeline.preparation.manifests import from_wkt, to_wkt
from pwd_pipeline.preparation.stored import read_manifest
from pwd_pipeline.prepared import Prepared

# Ground on two pixel grids overlaps by up to this share along its edges.
_ROUNDING_SHARE = 0.01
# A row of a table of ground, and its shape in the pixels of one of today's images.
Piece = tuple[dict[str, Any], shapely.Geometry]


def outlines(table: pd.DataFrame, shapes: np.ndarray) -> np.ndarray:
    """Pixel shapes in degrees, by each row's `georeference`; None where it has none."""
    placed = np.full(len(table), None, object)
    for text, rows in table.groupby("georeference").indices.items():
        if text:
            to_map = partial(Georeference.parse(str(text)).to_map, crs=WGS84)
            placed[rows] = shapely.transform(shapely.segmentize(shapes[rows], 10 * EDGE_STEP_PX), to_map)
    return placed


def in_pixels(outline: shapely.Geometry, georeference: str) -> shapely.Geometry:
    to_pixels = partial(Georeference.parse(georeference).to_pixels, crs=WGS84)
    return polygons_of(shapely.make_valid(shapely.transform(outline, lambda xy: to_pixels(xy).round())))


def as_ground_use(table: pd.DataFrame, shapes: np.ndarray) -> pd.DataFrame:
    placed = ["" if outline is None else to_wkt(outline) for outline in outlines(table, shapes)]
    return table.assign(shape=list(map(to_wkt, shapes)), outline=placed)[ground_use.COLUMNS]


def pieces_on(
    images: pd.DataFrame, known: pd.DataFrame, across_images: bool = False
) -> Iterator[list[Piece]]:
    """For each image, the rows of `known` that lie on it, in their order.

    A row goes to its own image. If that has changed, or with `across_images`, it goes to every image on its
    ground; with no place on the map, to the image of its name and size.
    """
    known = known.reset_index(drop=True)
    rows, own = known.to_dict("records"), known.groupby("digest").indices
    loose = known[across_images | ~known["digest"].isin(images["digest"])]
    named = loose[loose["outline"] == ""].groupby(["source", "width", "height"]).groups
    mapped = loose[loose["outline"] != ""]
    index = shapely.STRtree(shapely.from_wkt(mapped["outline"].to_numpy(object)))
    frames = shapely.box(0, 0, images["width"].to_numpy(), images["height"].to_numpy())
    footprints = outlines(images, frames) if len(mapped) else [None] * len(images)
    for image, frame, footprint in zip(images.itertuples(), frames, footprints, strict=True):
        exact = {*own.get(image.digest, []), *named.get((image.source, image.width, image.height), [])}
        shapes = {row: from_wkt(rows[row]["shape"]) for row in exact}
        for place in index.query(footprint, "intersects"):
            if (row := mapped.index[place]) not in shapes:
                shapes[row] = polygons_of(in_pixels(index.geometries[place], image.georeference) & frame)
        yield [(rows[row], shapes[row]) for row in sorted(shapes)]


def ground_of_model(model: Path) -> pd.DataFrame | None:
    """Of a model or a prepared set; None if it is not known.

    In format version 1, only the manifests of the model's run tell, if it is still in its workspace.
    """
    version = model if (model / ground_use.FILE).is_file() else find_version(model)
    if (version / ground_use.FILE).is_file():
        return ground_use.read(version / ground_use.FILE)
    data = version.resolve().parent.parent.parent.parent
    run = data / "02_intermediate" / Card.load(version).region / version.resolve().name
    if not all((run / f"{name}.parquet").is_file() for name in ("images", "blocks")):
        return None
    images, blocks = (read_manifest(run / f"{name}.parquet") for name in ("images", "blocks"))
    used = blocks.rows[blocks.rows["block"].isin(blocks.boxes["block"]) | (blocks.rows["checked"] != "")]
    used = used.assign(georeference=used["source"].map(images.rows.set_index("source")["georeference"]))
    return as_ground_use(used, np.array(list(map(from_wkt, used["shape"]))))


def trained_on(images: pd.DataFrame, model: pd.DataFrame) -> dict[str, shapely.Geometry]:
    """The part of each image that a model or its ancestors trained on, where there is any."""
    pieces = pieces_on(images, model[model["split"] == "train"], across_images=True)
    shapes = (shapely.union_all([shape for _, shape in own]) for own in pieces)
    return {source: shape for source, shape in zip(images["source"], shapes, strict=True) if shape.area}


def has_seen_scored_ground(version: Path, prepared: Prepared) -> bool | None:
    """Whether a model or its ancestors trained on ground that this set is scored on.

    None if it is not known.
    """
    model = ground_of_model(version)
    if model is None or not (prepared.folder / ground_use.FILE).is_file():
        return None
    own = ground_use.read(prepared.folder / ground_use.FILE)
    own, model = own[own["split"] == prepared.scored_split], model[model["split"] == "train"]
    on_map = [
        shapely.union_all([from_wkt(text).buffer(0) for text in each["outline"]]) for each in (own, model)
    ]
    same = own[own["outline"] == ""].merge(model, on="digest")
    pairs = [
        on_map,
        *([from_wkt(a), from_wkt(b)] for a, b in zip(same["shape_x"], same["shape_y"], strict=True)),
    ]
    return any((scored & seen).area > _ROUNDING_SHARE * scored.area for scored, seen in pairs)
