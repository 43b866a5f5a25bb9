"""Gives each piece of ground to training, validation or test, and keeps the three apart."""

import logging
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline import ground_use
from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.errors import counted
from pwd_pipeline.files import fingerprint
from pwd_pipeline.ground import polygons_of
from pwd_pipeline.preparation.blocks import block_of_each, cut_blocks, outlines_lonlat
from pwd_pipeline.preparation.earlier import as_ground_use, ground_of_model, in_pixels, trained_on
from pwd_pipeline.preparation.manifests import BOX, LABEL, SPLITS, SUSPECT, Manifest, to_wkt
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.preparation.sides import drawn_sides, given_sides
from pwd_pipeline.prepared import NO_TEST_SET

log = logging.getLogger(__name__)

COPY, NEIGHBOUR = "copy of a held-out image", "beside a held-out image"
PARENT, UNSCORED = "seen by the starting model", "not scored"
NO_SCORE = (
    "There is no score: {}. The model can be used, but nobody knows how good it is. Label other ground."
)


def split_ground(
    images: Manifest,
    related: pd.DataFrame,
    labelling: Path,
    parent: str | None,
    settings: PreparationSettings,
) -> Manifest:
    """The region's blocks, each with its `split`, and the `reason` why it is left out, if it is.

    The training ground of `parent`, the model that training starts from, is not scored.
    """
    held_out = images.rows["split"][images.rows["trees"] > 0].isin(["val", "test"])
    given = held_out.any() and not held_out.all() and settings.split.folds is None
    seen = ground_of_model(Path(parent)) if parent else None
    if given or settings.split.folds:
        blocks = _with_sides(
            images if given else _unsplit(images), pd.DataFrame(columns=ground_use.COLUMNS), settings, given
        )
    else:
        record = (
            labelling / "splits" / f"{fingerprint(settings.split.model_dump(exclude={'min_trees'}))}.parquet"
        )
        blocks = _with_lasting_sides(_unsplit(images), record, seen, settings)
    boxes = images.boxes.assign(block=block_of_each(images.boxes, blocks))[["block", *BOX]]
    pairs = pd.concat([related, related.rename(columns={"a": "b", "b": "a"})], ignore_index=True)
    blocks = blocks.assign(
        reason=_reasons_to_leave_out(blocks, pairs, given), shape=_shapes_apart(blocks, given)
    )

    unscored = ""
    if (
        not _trees_left(blocks, boxes, "train")
        and (blocks["reason"][blocks["split"] == "train"] == NEIGHBOUR).any()
    ):
        unscored = "every training image shows held-out ground"
        blocks["reason"] = blocks["reason"].mask(blocks["split"] == "train", "")
    elif seen is not None:
        blocks, unscored = _without_seen(blocks, boxes, trained_on(images.rows, seen), pairs)
    if unscored:
        blocks["reason"] = blocks["reason"].mask(blocks["split"] == "test", UNSCORED)
    notes = [NO_SCORE.format(unscored)] if unscored else _notes(blocks)
    if parent and seen is None:
        notes.append(
            "The starting model has no record of its training ground. If that was here, the scores "
            "are too high."
        )
    log.info("Split: %s.", ", ".join(f"{side} {_trees_left(blocks, boxes, side):,} trees" for side in SPLITS))
    rows = blocks.assign(shape=blocks["shape"].map(to_wkt)).drop(columns=["lon", "lat", "settled"])
    return images.then(rows.reset_index(names="block"), boxes, notes, scored=not unscored)


def _unsplit(images: Manifest) -> Manifest:
    return replace(images, rows=images.rows.assign(split=""))


def _with_sides(
    images: Manifest, settled: pd.DataFrame, settings: PreparationSettings, given: bool = False
) -> pd.DataFrame:
    blocks = cut_blocks(images, settled, settings)
    labels = images.boxes[images.boxes["kind"] == LABEL]
    block = block_of_each(labels, blocks)
    blocks["trees"] = np.bincount(block, minlength=len(blocks))
    trees = pd.crosstab(blocks["ground"].to_numpy()[block], labels["stage"].to_numpy())
    return blocks.assign(split=(given_sides if given else drawn_sides)(blocks, trees, settings.split))


def _with_lasting_sides(
    images: Manifest, record: Path, seen: pd.DataFrame | None, settings: PreparationSettings
) -> pd.DataFrame:
    """Ground keeps its side once it has been used. New ground takes its side in `seen`, or is drawn."""
    settled = ground_use.read(record)
    blocks = _with_sides(images, settled if seen is None else pd.concat([settled, seen]), settings)
    marked = block_of_each(images.boxes[images.boxes["kind"] != SUSPECT], blocks)
    used = blocks.index.isin(marked) | (blocks["checked"] != "")
    new = blocks[used & ~blocks["settled"].between(0, len(settled) - 1)]
    if len(new):
        ground_use.write(record, settled, as_ground_use(new, new["shape"].to_numpy()))
    # Cut again from the record alone, so that the next run, which starts from it, gets the very same blocks.
    return _with_sides(images, ground_use.read(record), settings) if len(new) or seen is not None else blocks


def _trees_left(blocks: pd.DataFrame, boxes: pd.DataFrame, side: str) -> int:
    labels = boxes[boxes["kind"] == LABEL]
    own = blocks.iloc[labels["block"]]
    inside = shapely.intersects_xy(own["shape"].to_numpy(), centres(labels[XYXY].to_numpy(float)))
    return int((inside & (own["split"] == side) & (own["reason"] == "")).sum())


def _reasons_to_leave_out(blocks: pd.DataFrame, pairs: pd.DataFrame, given: bool) -> pd.Series:
    """Of two related images, test ground comes before validation, and validation before training.

    A split that came with the data loses only training images.
    """
    rank = blocks["split"].map(SPLITS.index)
    other_rank = pairs["b"].map(rank.groupby(blocks["source"]).max())
    reasons = pd.Series("", blocks.index, dtype=str)
    for kind, reason in (("neighbour", NEIGHBOUR), ("copy", COPY)):
        highest = blocks["source"].map(other_rank[pairs["kind"] == kind].groupby(pairs["a"]).max())
        reasons = reasons.mask((highest > rank) & ((rank == 0) | (not given)), reason)
    return reasons


def _shapes_apart(blocks: pd.DataFrame, given: bool) -> list[shapely.Geometry]:
    """Ground that two mosaics show stays with the side that comes first, and is scored only once."""
    shapes, outlines = blocks["shape"].tolist(), outlines_lonlat(blocks)
    rank, sources = blocks["split"].map(SPLITS.index).to_numpy(), blocks["source"].to_numpy()
    scored = (rank > 0) & ((blocks["trees"] > 0) | (blocks["checked"] != "")).to_numpy()
    for mine, other in shapely.STRtree(outlines).query(outlines, "intersects").T:
        twice = rank[other] == rank[mine] and other < mine and not given
        if scored[other] and sources[other] != sources[mine] and (rank[other] > rank[mine] or twice):
            shapes[mine] = polygons_of(
                shapes[mine] - in_pixels(outlines[other], blocks["georeference"].iloc[mine])
            )
    return shapes


def _without_seen(
    blocks: pd.DataFrame, boxes: pd.DataFrame, seen: dict[str, shapely.Geometry], pairs: pd.DataFrame
) -> tuple[pd.DataFrame, str]:
    """Held-out ground loses what the starting model trained on.

    Also gives the reason for no score, if any.
    """
    rest = [
        polygons_of(shape - seen.get(source, shapely.Polygon()))
        for source, shape in blocks[["source", "shape"]].to_numpy()
    ]
    lost = shapely.is_empty(rest) | blocks["source"].isin(pairs["a"][pairs["b"].isin(seen)])
    unseen = blocks.assign(
        shape=blocks["shape"].where(lost, rest), reason=blocks["reason"].mask(lost, PARENT)
    )
    scored = "test" if (blocks["split"] == "test").any() else "val"
    # Validation only chooses the checkpoint, so it keeps its ground where it has no other.
    sides = [side for side in ("val", "test") if _trees_left(unseen, boxes, side)]
    blocks = blocks.mask(blocks["split"].isin(sides), unseen, axis=0)
    return (
        blocks,
        "" if scored in sides else "the model that this one started from trained on all the held-out trees",
    )


def _notes(blocks: pd.DataFrame) -> list[str]:
    notes = []
    if not (blocks["split"] == "test").any():
        notes.append(NO_TEST_SET)
    for reason, what in ((COPY, "copied"), (NEIGHBOUR, "shared ground with")):
        if count := blocks["source"][blocks["reason"] == reason].nunique():
            notes.append(f"Left out: {counted(count, 'image')} that {what} a held-out image.")
    if count := blocks["trees"][blocks["reason"] == PARENT].sum():
        notes.append(
            f"Not scored: {counted(count, 'held-out tree')} on ground that the starting model trained on."
        )
    return notes
