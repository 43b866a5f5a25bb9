"""A survey's verdicts as boxes on a region's images, so that its next training learns from them.

`learn` copies the survey's register into the region's labelling folder. Its marks are on the ground, so they
find their place again when a mosaic is renamed, moved or exported again.
"""

import logging
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.files import atomic, check_format, fingerprint
from pwd_pipeline.ground import contains, lonlat_of, polygons_of
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.find import find_rasters
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.preparation.manifests import CONFIRMED, LABEL, REJECTED, SUSPECT, TREES
from pwd_pipeline.register.flight import Flight
from pwd_pipeline.register.folder import REGISTER, reading
from pwd_pipeline.register.sightings import boxes_on
from pwd_pipeline.register.status import DRAWN
from pwd_pipeline.register.store import LABELS, REVIEW, SHEET, Store
from pwd_pipeline.register.view import Register, on_ground
from pwd_pipeline.statuses import STANDING
from pwd_pipeline.trees import boxes_of

log = logging.getLogger(__name__)

FOLDER = "verdicts"
# A felled tree still stood when it was flown. Of any other status, nobody knows whether the crown is sick.
_KINDS = {"confirmed": CONFIRMED, "felled": CONFIRMED, "rejected": REJECTED}


class Kept(NamedTuple):
    """In the pixels of each `source`. `checked` has a `polygon` in which every sick tree is confirmed."""

    boxes: pd.DataFrame
    checked: pd.DataFrame


def keep_verdicts(survey: Path, source: Path, labelling: Path, imagery: ImagerySettings) -> pd.DataFrame:
    """Copy the register of `survey`, in place of what was last taken from it.

    Returns its boxes on the images in `source`.
    """
    kept = labelling / FOLDER / f"{survey.resolve().name}-{fingerprint(str(survey.resolve()))[:6]}"
    with reading(survey) as store:
        earlier = _earlier_copies(store, kept)
        if not (store.actions(REVIEW, SHEET) or earlier):
            raise UserError(
                f"Nobody has judged a tree in {survey} yet. Open it with: pwd-pipeline review {survey}"
            )
        images = read_region(source, None, imagery, find_rasters([source])).described
        boxes = _placed(store, survey, images, imagery).boxes
        with atomic(kept / REGISTER) as draft, closing(sqlite3.connect(draft)) as copy:
            store.copy_to(copy)
    for path in earlier - {kept}:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    log.info(
        "Kept %s and %s in %s. The next training learns from those that are on its training ground.",
        counted(boxes["kind"].isin(TREES).sum(), "confirmed tree"),
        counted((boxes["kind"] == REJECTED).sum(), "false alarm"),
        kept,
    )
    return boxes


def _earlier_copies(store: Store, kept: Path) -> set[Path]:
    """Those of this survey's folder, also from before it was moved. The register holds all their verdicts."""
    actions = store.actions(REVIEW, SHEET, undone=True)
    copies = {kept, kept.with_name(f"{kept.name}.parquet")} & set(kept.parent.glob("*"))
    for path in kept.parent.glob("[!.]*"):
        with suppress(UserError, ValueError, KeyError):  # a damaged copy is named when training reads it
            if path.suffix == ".parquet":
                times = set(pd.read_parquet(path)["decided_at"]) - {""}
                same = path.stem[:-6] == kept.name[:-6] and times <= {each.at for each in actions}
            else:
                with reading(path) as copy:
                    uids = {each.uid for each in copy.actions(REVIEW, SHEET, undone=True)}
                    same = copy.flights()[-1] == store.flights()[-1] and uids <= {
                        each.uid for each in actions
                    }
            if same:
                copies.add(path)
    return copies


def read_verdicts(labelling: Path, images: Sequence[Image], imagery: ImagerySettings) -> Kept | None:
    """All kept verdicts, the newest first. Suspects come last: training leaves them out of the picture."""
    boxes, checked = [_format_1(path, images) for path in sorted((labelling / FOLDER).glob("*.parquet"))], []
    for path in sorted((labelling / FOLDER).glob(f"[!.]*/{REGISTER}")):
        with reading(path.parent) as store:
            kept = _placed(store, path.parent, images, imagery)
        boxes.append(kept.boxes)
        checked += kept.checked.to_numpy().tolist()
    if not boxes:
        return None
    newest_first = pd.concat(boxes).sort_values("decided_at", ascending=False, kind="stable")
    return Kept(newest_first, pd.DataFrame(checked, columns=["source", "polygon"]))


def _placed(store: Store, folder: Path, images: Sequence[Image], imagery: ImagerySettings) -> Kept:
    """On checked ground a confirmed tree is a label, so it can also be held out and scored."""
    belongs = Flight.of(store).judge(images, imagery)
    if not any(belongs):
        raise UserError(
            f"The imagery that {folder} surveyed is not in the region's folder. Verdicts belong to "
            f"the flight that they were given on: name that flight's region and source. A new "
            f"flight is a new region."
        )
    images = [image for image, verdict in zip(images, belongs, strict=True) if verdict is not False]
    register = Register.of(folder, store)
    # Labels reach training from their own files. A tree that this flight does not show has no box.
    trees = register.trees[(register.trees["decided_by"] != LABELS) & register.trees["xmin_px"].notna()]
    placed = [
        *_on_mosaics(on_ground(trees), images),
        *_on_photos(trees[trees["position"] != "crown"], images),
    ]
    tables = [
        own.assign(source=image.source, **dict(zip(XYXY, xyxy.clip(0, image.size_wh * 2).T, strict=True)))
        for image, own, xyxy in placed
        if own["status"].isin(_KINDS).any()
    ]
    boxes = pd.concat(tables, ignore_index=True) if tables else trees[:0].assign(**dict.fromkeys(XYXY, 0.0))
    kinds = boxes["status"].map(_KINDS).fillna(SUSPECT)
    checked = _checked(store, register)
    kinds[(kinds == CONFIRMED) & (boxes["position"] == "crown") & contains(checked, lonlat_of(boxes))] = LABEL
    point = (boxes["found_stage"] == "") & (boxes["note"] != DRAWN)
    boxes = boxes.assign(kind=kinds, point=point, origin=str(folder))
    polygons = [
        (image.source, polygon)
        for image in images
        if image.georeference and not checked.is_empty
        for polygon in shapely.get_parts(
            polygons_of(shapely.transform(checked, image.to_pixels) & image.frame)
        )
    ]
    columns = ["source", "stage", *XYXY, "point", "kind", "origin", "decided_at"]
    return Kept(boxes[columns], pd.DataFrame(polygons, columns=["source", "polygon"]))


def _checked(store: Store, register: Register) -> shapely.Geometry:
    """In degrees. An earlier flight's standing tree has no box here, and must not be learned as healthy."""
    unboxed, ground = on_ground(register.having(STANDING)).query("xmin_px.isna()"), register.ground
    crowns = shapely.buffer(shapely.points(ground.metres(unboxed)), unboxed["crown_m"].to_numpy())
    areas = shapely.union_all(list(store.checked_ground().values()))
    return areas if areas.is_empty else areas - shapely.union_all(shapely.transform(crowns, ground.to_lonlat))


Placed = list[tuple[Image, pd.DataFrame, np.ndarray]]


def _on_mosaics(trees: pd.DataFrame, images: Sequence[Image]) -> Placed:
    places = shapely.STRtree(shapely.points(lonlat_of(trees)))
    mosaics = [image for image in images if image.georeference]
    shown = [trees.iloc[np.sort(places.query(image.on_map(image.frame), "contains"))] for image in mosaics]
    return [
        (image, own, boxes_on(image, own).round(1))
        for image, own in zip(mosaics, shown, strict=True)
        if len(own)
    ]


def _on_photos(trees: pd.DataFrame, images: Sequence[Image]) -> Placed:
    """A photo is known by its content.

    One that was saved again, and surveyed as the same flight, by its name.
    """
    known = {key: image for image in images for key in (image.path.name, image.source, image.digest)}
    groups = trees.groupby(["image", "source"], sort=False)
    found = [(known.get(digest) or known.get(name), own) for (digest, name), own in groups]
    return [(image, own, boxes_of(own)) for image, own in found if image]


def _format_1(path: Path, images: Sequence[Image]) -> pd.DataFrame:
    """That format kept pixels, with only the name and size of their image."""
    try:
        table = pd.read_parquet(path)
        check_format(path, table.attrs.pop("format_version"), 1)
    except (ValueError, KeyError) as error:
        raise UserError(f"{path} is damaged. Delete it, and run `pwd-pipeline learn` again.") from error
    named = set(table[["source", "width", "height"]].itertuples(index=False, name=None))
    for source, *_ in named - {(image.source, *image.size_wh) for image in images}:
        raise UserError(
            f"{path} is about {source}, which has changed. Run `pwd-pipeline learn` on its survey again."
        )
    return table.assign(origin=str(path))
