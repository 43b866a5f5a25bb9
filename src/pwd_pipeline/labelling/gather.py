"""All that people have said about a region's trees: its label files, saved batches and kept verdicts."""

import logging
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, iou
from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labelling.batches import find_batches, read_batches
from pwd_pipeline.labelling.verdicts import read_verdicts
from pwd_pipeline.labels.region import Region, read_region
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.labels.stages import final_names
from pwd_pipeline.preparation.manifests import BOX, LABEL, TREES

log = logging.getLogger(__name__)

# Boxes from two origins that overlap by more than this are on one crown.
SAME_CROWN_IOU = 0.3


def gather_labels(source: Path, labelling: Path, imagery: ImagerySettings, labels: LabelSettings) -> Region:
    """The region, with a `kind` for each box, and with the images that have no sick tree as `checked` ground.

    On one crown, a label outranks a verdict, and a new verdict an old one.
    """
    region = read_region(source, labels, imagery)
    if not region.inventory.is_plain:
        log.info("%s", "\n".join(["What the files are:", *region.inventory.table()]))
    region.raise_errors()
    if len(region.problems):
        log.warning(
            '%s in the data; see: pwd-pipeline check "%s"', counted(len(region.problems), "doubt"), source
        )
    saved = read_batches(find_batches(labelling), region.described, labels, imagery)
    for batch in saved.elsewhere:
        raise UserError(
            f"The tiles in {batch} are of imagery that {source} does not have. Put the imagery "
            f"back, or move the batch out of the labelling folder. A new flight is a new region."
        )
    boxes = [region.boxes.assign(kind=LABEL, origin=""), saved.boxes.assign(kind=LABEL, origin="batches")]
    if kept := read_verdicts(labelling, region.described, imagery):
        stages = kept.boxes["stage"].map(final_names(kept.boxes["stage"], labels))
        boxes.append(
            kept.boxes.assign(stage=stages.fillna(""))[stages.notna() | ~kept.boxes["kind"].isin(TREES)]
        )
    every = pd.concat(
        [table[["source", *BOX, "origin"]] for table in boxes if len(table)] or boxes[:1], ignore_index=True
    )
    empty = region.images[region.images["checked"]]
    checked = [
        region.checked,
        empty.assign(polygon=shapely.box(0, 0, empty["width"], empty["height"])),
        saved.checked,
        *([kept.checked] if kept else []),
    ]
    return replace(
        region,
        boxes=every.loc[~_repeats(every), ["source", *BOX]].reset_index(drop=True),
        checked=pd.concat([table[["source", "polygon"]] for table in checked]),
    )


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
