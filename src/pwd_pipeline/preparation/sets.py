"""From cropped tiles to the three sets: filter, augment, convert labels, split."""

import logging
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY, sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import fingerprint, link, make_once
from pwd_pipeline.imagery.quality import Quality
from pwd_pipeline.labels.problems import counted
from pwd_pipeline.preparation.crop import is_unlabelled
from pwd_pipeline.preparation.manifests import SPLITS, Crowns, following, table_fingerprint
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.prepared import Prepared, SetInfo

log = logging.getLogger(__name__)

NO_TREE = "no affected tree"
# The report mentions it when the filter takes more than this share of the training trees.
NOTABLE_LOSS = 0.2
_UNCHANGED = {"flip_x": False, "flip_y": False, "brightness": 1.0}
_PREPARED = ["tile_id", "file", "source", "ground", "split", "width", "height", *_UNCHANGED]
_LINEAGE = ["origin", "x", "y", "checked"]


def filter_tiles(tiles: pd.DataFrame, settings: PreparationSettings) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The kept tiles, and the dropped ones with their `reason`.

    Held-out tiles are not judged by their quality, since a survey meets poor imagery too. Nor are those of
    verdicts: glare that fooled the model is just what it must learn from.
    """
    scores = tiles[list(Quality._fields)].itertuples(index=False)
    faults = pd.Series([settings.quality.fault(Quality(*each)) for each in scores], tiles.index, dtype=str)
    judged = (tiles["split"] == "train") & (tiles["origin"] == "labels") | is_unlabelled(tiles)
    reasons = faults.where(judged | (tiles["nodata"] == 1) & (tiles["trees"] == 0), "")
    reasons = reasons.mask((reasons == "") & is_unlabelled(tiles), NO_TREE)
    tiles = tiles.assign(reason=tiles["reason"].where(tiles["reason"] != "", reasons))
    kept, dropped = tiles[tiles["reason"] == ""], tiles[tiles["reason"] != ""]
    _require_trees(kept, dropped)
    log.info("Kept %s%s.", counted(len(kept), "tile"), f"; dropped {_tally(dropped)}" if len(dropped) else "")
    return following(tiles, kept.drop(columns="reason"), _notes(kept, dropped)), following(tiles, dropped)


def _tally(dropped: pd.DataFrame) -> str:
    return ", ".join(f"{count:,} for {reason}" for reason, count in dropped["reason"].value_counts().items())


def _require_trees(kept: pd.DataFrame, dropped: pd.DataFrame) -> None:
    for split in SPLITS:
        lost = dropped[(dropped["split"] == split) & (dropped["trees"] > 0)]
        if kept["trees"][kept["split"] == split].any():
            continue
        if len(lost):
            raise UserError(
                f"No tree is left in the {split} set: of its tiles with trees, {_tally(lost)} were dropped. "
                "Add imagery of other ground or, if this is as good as it gets, loosen preparation.quality."
            )
        if split != "test" or (kept["split"] == split).any():
            raise UserError(f"The {split} set has no labelled tree. Label some of its images.")


def _notes(kept: pd.DataFrame, dropped: pd.DataFrame) -> list[str]:
    notes = []
    scored = "test" if (kept["split"] == "test").any() else "val"
    if not kept["checked"][kept["split"] == scored].any():
        notes.append(
            "None of the scored ground is marked as checked, so only tiles with a labelled tree were scored. "
            "Precision will be lower on a whole mosaic."
        )
    lost, left = (table["trees"][table["split"] == "train"].sum() for table in (dropped, kept))
    if lost > NOTABLE_LOSS * (lost + left):
        notes.append(f"{lost:,} of {lost + left:,} training trees were on tiles that were dropped.")
    if verdicts := (kept["origin"] == "verdict").sum():
        notes.append(
            f"Training includes {counted(verdicts, 'verdict')} from review, none on held-out ground."
        )
    return notes


def augment(tiles: pd.DataFrame, settings: PreparationSettings) -> pd.DataFrame:
    """A row for each augmentation of each training tile. It names the transform; no pixel is copied."""
    copies = tiles[tiles["split"] == "train"].merge(pd.DataFrame(map(dict, settings.augment)), how="cross")
    held_out = tiles[tiles["split"] != "train"].assign(**_UNCHANGED)
    return following(tiles, pd.concat([copies, held_out]).sort_values("tile_id", kind="stable"))


def convert_labels(tiles: pd.DataFrame) -> pd.DataFrame:
    """`crowns` in the pixels of each unflipped tile, and cut off at its edges."""
    converted = {}
    for tile in tiles.drop_duplicates("tile_id").itertuples():
        crowns = Crowns.loads(tile.crowns)
        xyxy = np.clip(crowns.xyxy - (tile.x, tile.y) * 2, 0, (tile.width, tile.height) * 2)
        converted[tile.tile_id] = crowns.moved(xyxy)[sizes(xyxy).min(axis=1) > 0].dumps()
    return following(tiles, tiles.assign(crowns=tiles["tile_id"].map(converted)))


def split_sets(tiles: pd.DataFrame, store: Path, sets: Path) -> Prepared:
    """Put each side's tiles in its folder of a prepared set, which is named for all that it holds."""
    stored = tiles.drop_duplicates("tile_id")
    rows = tiles.assign(file=tiles["split"] + "/" + tiles["file"].str.partition("/")[2])[_PREPARED + _LINEAGE]
    rows.attrs = {}
    boxes = _boxes(stored)
    info = SetInfo(**tiles.attrs, fingerprint="")
    content = (
        asdict(replace(info, region="")),
        stored["file"].tolist(),
        *map(table_fingerprint, (rows, boxes)),
    )
    prepared = Prepared(
        sets / fingerprint(*content), replace(info, fingerprint=fingerprint(*content)), rows, boxes
    )
    files = dict(zip(rows["file"], tiles["file"], strict=True))

    def fill(draft: Path) -> None:
        for file, origin in files.items():
            if not (store / origin).is_file():
                raise UserError(
                    f"{store / origin} is gone. Run the pipeline again from its crop step or before."
                )
            link(store / origin, draft / file)
        replace(prepared, folder=draft).save()

    if prepared.folder.exists() and not _is_whole(prepared.folder, store, files):
        shutil.rmtree(prepared.folder)
    make_once(prepared.folder, fill)
    return prepared


def _boxes(tiles: pd.DataFrame) -> pd.DataFrame:
    crowns = [Crowns.loads(text) for text in tiles["crowns"]]
    return pd.DataFrame(
        {
            "tile_id": tiles["tile_id"].to_numpy().repeat([len(each) for each in crowns]),
            "stage": np.concatenate([each.stage for each in crowns]),
            **dict(zip(XYXY, np.concatenate([each.xyxy for each in crowns]).T, strict=True)),
            "point": np.concatenate([each.point for each in crowns]),
        }
    )


def _is_whole(folder: Path, store: Path, files: dict[str, str]) -> bool:
    def intact(file: Path, origin: Path) -> bool:
        return file.is_file() and (not origin.is_file() or file.stat().st_size == origin.stat().st_size)

    tables = all((folder / name).is_file() for name in ("prepared.json", "tiles.parquet", "boxes.parquet"))
    return tables and all(intact(folder / file, store / origin) for file, origin in files.items())
