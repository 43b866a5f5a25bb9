"""The checks of a region that need its pixels, or a view of the whole: all that is wrong or doubtful."""

from functools import partial

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY, centres, sizes
from pwd_pipeline.errors import UserError, counted, some
from pwd_pipeline.imagery.copies import COPY, find_related
from pwd_pipeline.imagery.raster import MAX_COARSENESS, ImagerySettings, open_raster
from pwd_pipeline.labels.problems import Problem, Problems
from pwd_pipeline.labels.region import Region
from pwd_pipeline.labels.splits import SPLITS
from pwd_pipeline.labels.text import quote
from pwd_pipeline.machine import in_threads

# With fewer, a held-out fifth has three trees or less, and its score is chance.
FEW_TREES = 20
SMALL_CROWN_PX = 6
_CENTRES_TRIED = 500


def audit(region: Region, settings: ImagerySettings, labelled_elsewhere: bool = False) -> pd.DataFrame:
    """The region's `problems`, and those that reading its headers and labels could not show."""
    problems = Problems(region.folder)
    boxes = dict(iter(region.boxes.groupby("source")))
    for found in in_threads(partial(_check_pixels, region, settings, boxes), list(region.images["source"])):
        problems += found
    _check_images(region.images, problems)
    if region.boxes.empty and len(region.images) and not labelled_elsewhere:
        problems.error(
            ".", "No tree is labelled. Add labels, or mark trees on the page of `pwd-pipeline open`."
        )
    _check_boxes(region, problems)
    _check_stages(region, problems)
    _check_related(region, find_related(region.folder, region.images, settings), problems)
    added = pd.DataFrame(problems, columns=list(Problem._fields), dtype="str")
    return pd.concat([region.problems, added], ignore_index=True)


def _check_pixels(region: Region, settings: ImagerySettings, boxes: dict, source: str) -> Problems:
    problems = Problems(region.folder)
    with problems.caught(source), open_raster(region.folder / source, settings) as raster:
        raster.verify()
        try:
            raster.require_datum()
        except UserError as error:  # training needs no place on the earth
            problems.warn(source, f"A survey will refuse it. {error}")
        if not raster.can_be_masked:
            return problems
        if not raster.has_ground():
            problems.warn(source, "It has no valid pixel: all of it is nodata.")
        trees = boxes.get(source, region.boxes[:0])
        tried = trees.sort_values("ymin")[:: 1 + len(trees) // _CENTRES_TRIED]
        view = raster.at(None)
        masks = (view.read(x - 1, y - 1, 3, 3).valid for x, y in centres(tried[XYXY].to_numpy()))
        off = np.array([valid is not None and not valid.any() for valid in masks], bool)
        for file, group in tried[off].groupby("file"):
            problems.warn(
                str(file), f"On ground of {source} that was not flown: {some(list(group['where']))}."
            )
    return problems


def _check_images(images: pd.DataFrame, problems: Problems) -> None:
    if images["labelled"].any():
        for source in images.loc[~images["labelled"], "source"]:
            problems.warn(
                source, "It has no labels, so it is not used. An empty label file means no sick tree."
            )
    if (images["split"] != "").any():
        for source in images.loc[images["labelled"] & (images["split"] == ""), "source"]:
            problems.warn(source, "It is in none of train, val and test, while other images are.")
    if images["georeferenced"].any():
        for source in images.loc[~images["georeferenced"], "source"]:
            problems.warn(
                source, "It has no georeference, so its pixels are assumed to be the region's size."
            )
    for image in images[images["gsd_m"] > MAX_COARSENESS * max(images["gsd_m"].min(), 0.1)].itertuples():
        problems.warn(
            image.source, f"Its pixels, of {image.gsd_m:,.2f} m, are far coarser than the finest mosaic's."
        )
    deep = images.loc[images["white"] != 255, "white"]
    if deep.max() > 1.5 * deep.min():
        problems.warn(
            ".",
            f"Files are scaled to 8 bits differently, with white from {deep.min():g} to {deep.max():g}. "
            "If they come from one scene or camera, set imagery.white.",
        )


def _check_boxes(region: Region, problems: Problems) -> None:
    boxes = region.boxes
    small = (sizes(boxes[XYXY].to_numpy()).max(axis=1) < SMALL_CROWN_PX) & ~boxes["clipped"] & ~boxes["point"]
    for file, group in boxes[small].groupby("file"):
        places = some(list(group["where"]))
        problems.warn(str(file), f"Under {SMALL_CROWN_PX} px across, which may be a stray click: {places}.")


def _check_stages(region: Region, problems: Problems) -> None:
    boxes = region.boxes.merge(region.images[["source", "split"]])
    for stage, group in boxes[boxes["stage"] != ""].groupby("stage"):
        file, name = group["file"].iloc[0], quote(stage)
        if len(group) < FEW_TREES:
            problems.warn(
                file,
                f"The stage {name} has only {counted(len(group), 'tree')} ({group['where'].iloc[0]}). "
                "Label more, or merge it into another with labels.rename.",
            )
        elif lacking := sorted(set(boxes["split"]) - set(group["split"]) - {""}):
            problems.warn(file, f"The stage {name} has no tree in {' or '.join(lacking)}.")


def _check_related(region: Region, related: pd.DataFrame, problems: Problems) -> None:
    """Copies are reported anywhere; neighbours are ordinary, unless a given split parts them."""
    split = dict(zip(region.images["source"], region.images["split"], strict=True))
    order = ("", *SPLITS)
    others: dict[tuple[str, str, bool], list[str]] = {}
    for a, b, kind in related.itertuples(index=False):
        first, second = sorted((b, a), key=lambda source: order.index(split[source]))
        parted = "" != split[first] != split[second]
        if parted or kind == COPY:
            others.setdefault((first, kind, parted), []).append(second)
    for (source, kind, parted), sources in others.items():
        relation = "is a copy or near copy of" if kind == COPY else "shares ground with"
        start = f"It is in {split[source]}, and across the split it" if parted else "It"
        problems.warn(source, f"{start} {relation} {some(sources, 2)}.")
