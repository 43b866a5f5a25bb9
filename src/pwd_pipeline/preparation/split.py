"""Gives each piece of ground to training, validation or test, and keeps the three apart."""

import json
import logging
from functools import partial

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.georeference import WGS84
from pwd_pipeline.labels.problems import counted
from pwd_pipeline.preparation.blocks import cut_blocks, load_georeference, outlines_lonlat
from pwd_pipeline.preparation.manifests import SPLITS, Crowns, following, from_wkt, polygons, to_wkt
from pwd_pipeline.preparation.settings import PreparationSettings, SplitSettings

log = logging.getLogger(__name__)

# Of this many random splits, the one that shares out each stage most evenly is taken.
DRAWS = 300
COPY, NEIGHBOUR = "copy of a held-out image", "beside a held-out image"


def split_ground(images: pd.DataFrame, settings: PreparationSettings) -> pd.DataFrame:
    """The region's blocks, each with its `split`, and the `reason` why it is left out, if it is.

    A block that reaches onto ground which is held out more strictly loses that part of its `shape`.
    """
    held_out = images["split"][images["trees"] > 0].isin(["val", "test"])
    given = held_out.any() and not held_out.all() and settings.split.folds is None
    blocks = cut_blocks(images if given else images.assign(split=""), settings)
    trees = _trees_by_ground(blocks)
    if trees.to_numpy().sum() < settings.split.min_trees:
        raise _too_few(trees, f"at least {settings.split.min_trees} trees")
    blocks["split"] = (_given_sides if given else _drawn_sides)(blocks, trees, settings.split)
    blocks["reason"] = _reasons_to_leave_out(blocks, given)
    blocks["shape"] = _shapes_apart(blocks, given)
    notes = _notes(blocks, given)
    log.info(
        "Split: %s.",
        ", ".join(f"{side} {blocks['trees'][blocks['split'] == side].sum():,} trees" for side in SPLITS),
    )
    return following(images, blocks.drop(columns=["related", "lon", "lat", "georeference"]), notes)


def _trees_by_ground(blocks: pd.DataFrame) -> pd.DataFrame:
    """A row for each ground that has labelled trees, and a column for each stage."""
    stages = [Crowns.loads(text).labels.stage for text in blocks["crowns"]]
    return pd.crosstab(np.repeat(blocks["ground"].to_numpy(), blocks["trees"]), np.concatenate(stages))


def _given_sides(blocks: pd.DataFrame, trees: pd.DataFrame, settings: SplitSettings) -> pd.Series:
    sides = blocks["split"].replace("", "train")
    if blocks["trees"][sides == "val"].any():
        return sides
    training = trees[trees.index.isin(blocks["ground"][sides == "train"])]
    if len(training) < 2:
        raise _too_few(training, "training trees in at least 2 places, since it has no validation set")
    return sides.mask(blocks["ground"].isin(_hold_out(training, settings.val, 1, settings.seed)), "val")


def _drawn_sides(blocks: pd.DataFrame, trees: pd.DataFrame, settings: SplitSettings) -> pd.Series:
    """Ground that nobody labelled or checked cannot be scored, so it is left to training, for verdicts."""
    needed = max(3, (settings.folds or 0) + 1)
    if len(trees) < needed:
        raise _too_few(trees, f"trees in at least {needed} places")
    healthy = np.setdiff1d(blocks["ground"][blocks["checked"] != ""].to_numpy(str), trees.index.to_numpy(str))
    healthy = np.random.default_rng(settings.seed).permutation(healthy).tolist()
    if settings.folds:
        test = _fold(trees, settings) + healthy[settings.fold :: settings.folds]
    else:
        test = (
            _hold_out(trees, settings.test, 2, settings.seed) + healthy[: round(len(healthy) * settings.test)]
        )
    healthy = pd.Index(healthy).difference(test, sort=False).tolist()
    val = _hold_out(trees.drop(test, errors="ignore"), settings.val, 1, settings.seed)
    val += healthy[: round(len(healthy) * settings.val)]
    return blocks["ground"].map(dict.fromkeys(test, "test") | dict.fromkeys(val, "val")).fillna("train")


def _hold_out(trees: pd.DataFrame, share: float, leave: int, seed: int) -> list[str]:
    """Grounds with about `share` of all trees and of each stage, leaving at least `leave` grounds."""
    counts = trees.to_numpy()[:, trees.any().to_numpy()]
    shares = np.column_stack([counts.sum(axis=1) / counts.sum(), counts / counts.sum(axis=0)])
    weights = np.array([counts.shape[1], *[1] * counts.shape[1]])
    size = max(1, min(round(len(trees) * share), len(trees) - leave))
    random = np.random.RandomState(seed)  # unlike a Generator's, its stream is the same in every release
    draws = [random.permutation(len(shares))[:size] for _ in range(DRAWS)]
    misses = (shares[np.array(draws)].sum(axis=1) - share) ** 2 @ weights
    return trees.index[draws[misses.round(9).argmin()]].tolist()


def _fold(trees: pd.DataFrame, settings: SplitSettings) -> list[str]:
    """The grounds of one fold. The folds hold about as many trees each."""
    from sklearn.model_selection import GroupKFold

    grounds = trees.index.to_numpy().repeat(trees.sum(axis=1))
    _, held = list(GroupKFold(settings.folds).split(grounds, groups=grounds))[settings.fold]
    return np.unique(grounds[held]).tolist()


def _too_few(trees: pd.DataFrame, need: str) -> UserError:
    return UserError(
        "There are too few trees to split into training, validation and test: the region has "
        f"{counted(int(trees.to_numpy().sum()), 'labelled tree')} in {counted(len(trees), 'place')}, "
        f"and needs {need}. Label more; `pwd-pipeline label` writes tiles for that."
    )


def _reasons_to_leave_out(blocks: pd.DataFrame, given: bool) -> pd.Series:
    """An image gives way to a related one that is held out more strictly. A given split loses only copies."""
    rank = blocks["split"].map(SPLITS.index)
    strictest = rank.groupby(blocks["source"]).max().to_dict()

    def meets(kind: str) -> np.ndarray:
        others = (
            [strictest[other] for other, how in json.loads(text) if how == kind] for text in blocks["related"]
        )
        return np.array([max(ranks, default=0) for ranks in others]) > rank.to_numpy()

    reasons = pd.Series("", blocks.index, dtype=str)
    if given:
        return reasons.mask(meets("copy") & (rank == 0), COPY)
    return reasons.mask(meets("neighbour"), NEIGHBOUR).mask(meets("copy"), COPY)


def _shapes_apart(blocks: pd.DataFrame, given: bool) -> list[str]:
    """Ground that two georeferenced images show stays with the stricter side, and is scored only once."""
    shapes, outlines = blocks["shape"].tolist(), outlines_lonlat(blocks)
    rank, sources = blocks["split"].map(SPLITS.index).to_numpy(), blocks["source"].to_numpy()
    scored = (rank > 0) & ((blocks["trees"] > 0) | (blocks["checked"] != "")).to_numpy()
    for mine, other in shapely.STRtree(outlines).query(outlines, "intersects").T:
        twice = rank[other] == rank[mine] and other < mine and not given
        if scored[other] and sources[other] != sources[mine] and (rank[other] > rank[mine] or twice):
            to_pixels = partial(load_georeference(blocks["georeference"].iloc[mine]).to_pixels, crs=WGS84)
            taken = shapely.transform(outlines[other], lambda xy: to_pixels(xy).round())  # noqa: B023
            shapes[mine] = to_wkt(shapely.MultiPolygon(polygons(from_wkt(shapes[mine]) - taken)))
    return shapes


def _notes(blocks: pd.DataFrame, given: bool) -> list[str]:
    images = blocks.drop_duplicates("source").set_index("source")
    notes = []
    if not (blocks["split"] == "test").any():
        notes.append(
            "The data came with no test set, so the scores are those of the validation set, which also chose "
            "the checkpoint and the threshold. They are a little optimistic."
        )
    for reason, what in ((COPY, "copied"), (NEIGHBOUR, "shared ground with")):
        if count := blocks["source"][blocks["reason"] == reason].nunique():
            notes.append(f"Left out: {counted(count, 'image')} that {what} a held-out image.")
    held_out = set(images.index[images["split"] != "train"])
    training = images["related"][(images["split"] == "train") & (images["reason"] == "")]
    leaks = sum(any(other in held_out for other, _ in json.loads(text)) for text in training)
    if given and leaks:
        notes.append(
            f"The split came with the data, and has {counted(leaks, 'training image')} on the same ground "
            "as a held-out one, so the scores are optimistic. preparation.split.folds=5 splits it by "
            "ground instead."
        )
    return notes
