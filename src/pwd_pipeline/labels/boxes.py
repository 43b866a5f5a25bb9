"""From placed labels to the region's one table of boxes: stages settled, boxes clipped, repeats merged."""

import json
from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from pwd_pipeline.boxes import XYXY, centres, sizes
from pwd_pipeline.errors import counted, some
from pwd_pipeline.labels.problems import Problems
from pwd_pipeline.labels.records import MAX_LABELS_AN_IMAGE
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.labels.stages import MAX_NAME_LENGTH, MAX_STAGES, final_names, find_typos
from pwd_pipeline.labels.text import fold, quote

# YOLO text rounds a box on the image's edge to a hair outside it.
_ROUNDING_PX = 0.5


def settle_stages(trees: pd.DataFrame, settings: LabelSettings, problems: Problems) -> pd.DataFrame:
    """Rename and ignore, and report each name that would train a stage that nobody meant."""
    unnamed = trees["stage"].isna()
    typed = trees["stage"].fillna(settings.default_stage)
    trees = trees.assign(stage=typed.map(final_names(set(typed), settings))).dropna(subset="stage")
    counts = Counter(trees["stage"])
    if len(counts) > MAX_STAGES or max(map(len, counts), default=0) > MAX_NAME_LENGTH:
        problems.error(
            trees["file"].iloc[trees["stage"].str.len().argmax()],
            f"The labels have {len(counts):,} stages, such as {some(list(map(quote, counts)))}. The limits "
            f"are {MAX_STAGES} stages and {MAX_NAME_LENGTH} letters in a name. "
            "Set labels.stage_column to the right column.",
        )
        return trees
    for file, places in _by_file(trees[trees["stage"] == ""]):
        problems.error(
            file, f'{places}: the stage is empty. Fill it in, or set labels.rename to {{"": STAGE}}.'
        )
    for typo, meant in find_typos(counts, settings).items():
        for file, places in _by_file(trees[trees["stage"] == typo]):
            problems.error(
                file,
                f"{places}: the stage {quote(typo)} looks like a typo for {quote(meant)}. Correct it, or "
                f"add {json.dumps({typo: meant}, ensure_ascii=False)} to labels.rename. "
                "If it is meant, rename it to itself.",
            )
    named = set(trees.loc[~unnamed[trees.index], "stage"])
    for file, _ in _by_file(trees[~trees["stage"].isin(named) & bool(named)]):
        problems.error(
            file,
            f"Its trees have no stage, while other files have {some(sorted(named))}. Add a stage column, "
            "or set labels.stage_column or labels.default_stage.",
        )
    for name in sorted(
        {fold(name) for name in (*settings.rename, *settings.ignore)}
        - {*map(fold, set(typed)), *map(fold, settings.rename.values())}
    ):
        problems.warn(".", f"labels.rename or labels.ignore has {quote(name)}, and no label has that stage.")
    return trees


def clip(trees: pd.DataFrame, images: pd.DataFrame, problems: Problems) -> pd.DataFrame:
    """Cut boxes to their images, with a column `clipped`, and drop those of which nothing is left."""
    size_wh = images.set_index("source").loc[trees["source"], ["width", "height"]].to_numpy(float)
    xyxy, point = trees[XYXY].to_numpy(float), trees["point"].to_numpy(bool)
    inside = xyxy.clip(0, np.tile(size_wh, 2))
    kept = (sizes(inside) > 0).all(axis=1)
    kept &= ~point | ((centres(xyxy) >= -_ROUNDING_PX) & (centres(xyxy) <= size_wh + _ROUNDING_PX)).all(
        axis=1
    )
    trees = trees.assign(clipped=(np.abs(inside - xyxy) > _ROUNDING_PX).any(axis=1) & ~point)
    # A point's box shrinks on both sides, so that its centre is still the point.
    overhang = np.abs(inside - xyxy).reshape(-1, 2, 2).max(axis=1).clip(max=sizes(xyxy) / 2 - 1)
    centred = (xyxy + np.hstack([overhang, -overhang])).clip(0, np.tile(size_wh, 2))
    trees[XYXY] = np.where(point[:, None], centred, inside)
    usable = set(trees.loc[kept, "file"])
    for file, places in _by_file(trees[~kept]):
        report = problems.warn if file in usable else problems.error
        report(file, f"{places}: outside the image, or with no area, so not used. Draw it again.")
    for file, group in trees[kept & trees["clipped"]].groupby("file"):
        places = some(list(group["where"]))
        problems.warn(str(file), f"{counted(len(group), 'box')} clipped at the image's edge: {places}.")
    crowded = trees["source"].value_counts() > MAX_LABELS_AN_IMAGE
    for source in crowded.index[crowded]:
        problems.error(source, f"It has more than {MAX_LABELS_AN_IMAGE:,} labels, the limit. Cut it up.")
    return trees[kept]


def merge_repeats(trees: pd.DataFrame, problems: Problems) -> pd.DataFrame:
    """Keep the first of the boxes whose sides agree within a twentieth of their size, or a pixel."""
    if trees.empty:
        return trees
    xyxy = trees[XYXY].to_numpy(float)
    tolerance = np.maximum(sizes(xyxy).min(axis=1) / 20, np.minimum(1, sizes(xyxy).min(axis=1) / 2))
    # Two records of one point differ by rounding, and by a pixel's corner against its centre.
    tolerance[trees["point"].to_numpy()] *= 1.5
    # The image is a fifth axis, on which images lie far apart.
    keys = np.column_stack([xyxy, pd.factorize(trees["source"])[0] * 1e7])
    distinct, rows, same_as = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    distance, nearest = KDTree(distinct).query(distinct, k=[1, 2, 3, 4], p=np.inf)
    close = distance <= tolerance[rows, None]
    first = np.where(close, rows[nearest.clip(max=len(rows) - 1)], len(trees)).min(axis=1)[same_as]
    repeat = first < np.arange(len(trees))
    kept = trees.iloc[first]
    repeats = trees.assign(kept_file=kept["file"].array, agree=kept["stage"].array == trees["stage"].array)[
        repeat
    ]
    for (file, kept_file, agree), group in repeats.groupby(["file", "kept_file", "agree"]):
        other = "this file" if file == kept_file else kept_file
        outcome = "so used once" if agree else "with another stage, which is the one used"
        problems.warn(
            file,
            f"{counted(len(group), 'tree')} already in {other}, {outcome}: {some(list(group['where']))}.",
        )
    return trees[~repeat]


def _by_file(trees: pd.DataFrame) -> Iterator[tuple[str, str]]:
    for file, group in trees.groupby("file"):
        yield str(file), some(list(dict.fromkeys(group["where"])), 10)
