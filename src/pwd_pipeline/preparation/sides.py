"""Draws the side of each piece of ground: training, validation or test."""

import numpy as np
import pandas as pd

from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.preparation.settings import SplitSettings

# Of this many random splits, the one that shares out each stage most evenly is taken.
DRAWS = 300


def given_sides(blocks: pd.DataFrame, trees: pd.DataFrame, settings: SplitSettings) -> pd.Series:
    """`trees` has a row for each ground that has labelled trees, and a column for each stage."""
    _require_enough(trees, settings)
    sides = blocks["split"].replace("", "train")
    if blocks["trees"][sides == "val"].any():
        return sides
    training = trees[trees.index.isin(blocks["ground"][sides == "train"])]
    if len(training) < 2:
        raise _too_few(training, "training trees in at least 2 places, since it has no validation set")
    return sides.mask(blocks["ground"].isin(_hold_out(training, settings.val, 1, settings.seed)), "val")


def drawn_sides(blocks: pd.DataFrame, trees: pd.DataFrame, settings: SplitSettings) -> pd.Series:
    """Ground that has a side keeps it, and new ground makes up the shares.

    Ground that nobody labelled or checked cannot be scored, so it is left to training, for verdicts.
    """
    _require_enough(trees, settings)
    needed = max(3, (settings.folds or 0) + 1)
    if len(trees) < needed:
        raise _too_few(trees, f"trees in at least {needed} places")
    sides = dict(blocks.loc[blocks["split"] != "", ["ground", "split"]].to_numpy())
    treeless = np.setdiff1d(blocks["ground"][blocks["checked"] != ""].to_numpy(str), [*trees.index, *sides])
    healthy = np.random.default_rng(settings.seed).permutation(treeless).tolist()
    if settings.folds:
        sides |= dict.fromkeys(_fold(trees, settings) + healthy[settings.fold :: settings.folds], "test")
    else:
        held = _top_up(trees, sides, "test", settings.test, settings.seed)
        sides |= dict.fromkeys(held + healthy[: round(len(healthy) * settings.test)], "test")
    healthy = [ground for ground in healthy if ground not in sides]
    rest = trees[[sides.get(ground) != "test" for ground in trees.index]]
    held = _top_up(rest, sides, "val", settings.val, settings.seed)
    sides |= dict.fromkeys(held + healthy[: round(len(healthy) * settings.val)], "val")
    return blocks["split"].where(blocks["split"] != "", blocks["ground"].map(sides)).fillna("train")


def _top_up(trees: pd.DataFrame, sides: dict[str, str], side: str, share: float, seed: int) -> list[str]:
    """Grounds with no side yet, which bring `side` up to its share.

    One is left for each side that has none.
    """
    settled = trees.index.map(sides.get)
    free = trees[settled.isna()]
    leave = len({"train", "val"} - {side, *settled})
    lacking = share * trees.to_numpy().sum() - trees[settled == side].to_numpy().sum()
    if len(free) <= leave or (side in settled and lacking * len(free) < free.to_numpy().sum() / 2):
        return []
    return _hold_out(free, min(lacking / free.to_numpy().sum(), 1), leave, seed)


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


def _require_enough(trees: pd.DataFrame, settings: SplitSettings) -> None:
    if trees.to_numpy().sum() < settings.min_trees:
        raise _too_few(trees, f"at least {settings.min_trees} trees")


def _fold(trees: pd.DataFrame, settings: SplitSettings) -> list[str]:
    """The grounds of one fold. The folds hold about as many trees each."""
    from sklearn.model_selection import GroupKFold

    grounds = trees.index.to_numpy().repeat(trees.sum(axis=1))
    _, held = list(GroupKFold(settings.folds).split(grounds, groups=grounds))[settings.fold]
    return np.unique(grounds[held]).tolist()


def _too_few(trees: pd.DataFrame, need: str) -> UserError:
    return UserError(
        "There are too few trees to split into training, validation and test, so there can be no "
        f"score: the region has {counted(int(trees.to_numpy().sum()), 'labelled tree')} in "
        f"{counted(len(trees), 'place')}, and needs {need}. Label more; `pwd-pipeline label` writes "
        f"tiles for that."
    )
