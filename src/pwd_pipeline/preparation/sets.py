"""From cropped tiles to the three sets: filter, augment, convert labels, split."""

import logging
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline import ground_use
from pwd_pipeline.boxes import XYXY, sizes
from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.files import fingerprint, link, make_once
from pwd_pipeline.imagery.quality import Quality
from pwd_pipeline.preparation.crop import is_unlabelled
from pwd_pipeline.preparation.earlier import as_ground_use
from pwd_pipeline.preparation.manifests import SPLITS, Manifest, from_wkt, table_fingerprint
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.prepared import SURROUNDINGS, Prepared, SetInfo
from pwd_pipeline.transforms import UNCHANGED

log = logging.getLogger(__name__)

NO_TREE = "not labelled"
# The report mentions it when the filter takes more than this share of the training trees.
NOTABLE_LOSS = 0.2
_PREPARED = ["tile_id", "file", "source", "ground", "split", "width", "height", *UNCHANGED]
_LINEAGE = ["origin", "x", "y", "checked"]


def filter_tiles(manifest: Manifest, settings: PreparationSettings) -> tuple[Manifest, pd.DataFrame]:
    """The kept tiles, and the dropped ones with their `reason`.

    Held-out tiles are not judged by their quality, since a survey meets poor imagery too. Nor are those of
    verdicts: glare that fooled the model is just what it must learn from.
    """
    tiles, scored = manifest.rows, manifest.info.get("scored", True)
    scores = tiles[list(Quality._fields)].itertuples(index=False)
    usual = tiles[["haze", "cast"]].median().round(2).fillna({"haze": 0, "cast": 1}).to_dict()
    limits = settings.quality.around(usual["haze"], usual["cast"])
    faults = pd.Series([limits.fault(Quality(*each)) for each in scores], tiles.index, dtype=str)
    judged = (tiles["split"] == "train") & (tiles["origin"] == "labels") | is_unlabelled(tiles)
    reasons = faults.where(judged | (tiles["nodata"] == 1) & (tiles["trees"] == 0), "")
    reasons = reasons.mask((reasons == "") & is_unlabelled(tiles), NO_TREE)
    tiles = tiles.assign(reason=tiles["reason"].where(tiles["reason"] != "", reasons))
    kept, dropped = tiles[tiles["reason"] == ""], tiles[tiles["reason"] != ""]
    _require_trees(kept, dropped, SPLITS if scored else SPLITS[:2])
    log.info("Kept %s%s.", counted(len(kept), "tile"), f"; dropped {_tally(dropped)}" if len(dropped) else "")
    filtered = manifest.then(kept.drop(columns="reason"), notes=_notes(kept, dropped), usual_light=usual)
    return filtered, dropped.reset_index(drop=True)


def _tally(dropped: pd.DataFrame) -> str:
    return ", ".join(f"{count:,} for {reason}" for reason, count in dropped["reason"].value_counts().items())


def _require_trees(kept: pd.DataFrame, dropped: pd.DataFrame, splits: tuple[str, ...]) -> None:
    for split in splits:
        lost = dropped[(dropped["split"] == split) & (dropped["trees"] > 0)]
        if kept["trees"][kept["split"] == split].any():
            continue
        if len(lost):
            raise UserError(
                f"No tree is left in the {split} set: of its tiles with trees, {_tally(lost)} were dropped. "
                "Add imagery of other ground or, if this is as good as it gets, loosen preparation.quality."
            )
        if split != "test" or (kept["split"] == split).any():
            raise UserError(
                f"The {split} set has no labelled tree. Label some of its ground, or draw a new "
                f"split with preparation.split.seed."
            )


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


def augment(manifest: Manifest, settings: PreparationSettings) -> Manifest:
    """A row for each augmentation of each training tile. It names the transform; no pixel is copied."""
    tiles = manifest.rows
    copies = tiles[tiles["split"] == "train"].merge(pd.DataFrame(map(dict, settings.augment)), how="cross")
    held_out = tiles[tiles["split"] != "train"].assign(**UNCHANGED)
    return manifest.then(pd.concat([copies, held_out]).sort_values("tile_id", kind="stable"))


def convert_labels(manifest: Manifest) -> Manifest:
    """Boxes in the pixels of each unflipped tile, and cut off at its edges."""
    tiles = manifest.rows.drop_duplicates("tile_id").set_index("tile_id").loc[manifest.boxes["tile_id"]]
    xyxy = manifest.boxes[XYXY].to_numpy() - tiles[["x", "y"] * 2].to_numpy()
    xyxy = xyxy.clip(0, tiles[["width", "height"] * 2].to_numpy()).round(2)
    boxes = manifest.boxes.assign(**dict(zip(XYXY, xyxy.T, strict=True)))
    return manifest.then(manifest.rows, boxes[sizes(xyxy).min(axis=1) > 0])


def split_sets(manifest: Manifest, store: Path, sets: Path) -> Prepared:
    """Put each side's tiles in its folder of a prepared set, which is named for all that it holds."""
    tiles = manifest.rows
    stored = tiles.drop_duplicates("tile_id")
    named = tiles.filter(["file", *SURROUNDINGS])  # a manifest of format version 1 has no surroundings
    moved = named.apply(lambda files: tiles["split"] + "/" + files.str.partition("/")[2]).where(
        named != "", ""
    )
    rows = tiles.assign(**moved).filter([*_PREPARED, *_LINEAGE, *SURROUNDINGS, "in_around_x", "in_around_y"])
    boxes = manifest.boxes.drop(columns="kind")
    info = SetInfo(**manifest.info, fingerprint="")
    content = (
        asdict(replace(info, region="")),
        stored["file"].tolist(),
        *map(table_fingerprint, (rows, boxes)),
    )
    prepared = Prepared(
        sets / fingerprint(*content), replace(info, fingerprint=fingerprint(*content)), rows, boxes
    )
    files = {new: old for new, old in zip(moved.stack(), named.stack(), strict=True) if old}

    def fill(draft: Path) -> None:
        for file, origin in files.items():
            if not (store / origin).is_file():
                raise UserError(
                    f"{store / origin} is gone. Run the pipeline again from its crop step or before."
                )
            link(store / origin, draft / file)
        if "digest" in stored:  # a manifest of format version 1 does not say which images its tiles are from
            ground_use.write(draft / ground_use.FILE, _ground_use(stored))
        replace(prepared, folder=draft).save()

    if prepared.folder.exists() and not _is_whole(prepared.folder, store, files):
        shutil.rmtree(prepared.folder)
    make_once(prepared.folder, fill)
    return prepared


def _ground_use(tiles: pd.DataFrame) -> pd.DataFrame:
    """What the tiles show, joined into one shape for each ground of each image."""
    left, top, width, height = tiles[["x", "y", "width", "height"]].to_numpy().T
    windows = shapely.box(left, top, left + width, top + height)
    shown = np.array(
        [
            from_wkt(text).buffer(0) if text else window
            for text, window in zip(tiles["shape"], windows, strict=True)
        ]
    )
    groups = list(tiles.groupby(["source", "ground", "split"], sort=False).indices.values())
    first = tiles.iloc[[rows[0] for rows in groups]]
    shapes = [
        shapely.transform(
            shapely.union_all(shown[rows]).simplify(0), lambda xy, scale=scale: (xy * scale).round()
        )
        for rows, scale in zip(groups, first[["scale_x", "scale_y"]].to_numpy(), strict=True)
    ]
    sized = first.assign(width=first["source_width"], height=first["source_height"])
    return as_ground_use(sized, shapely.buffer(shapes, 0))


def _is_whole(folder: Path, store: Path, files: dict[str, str]) -> bool:
    def intact(file: Path, origin: Path) -> bool:
        return file.is_file() and (not origin.is_file() or file.stat().st_size == origin.stat().st_size)

    tables = all((folder / name).is_file() for name in ("prepared.json", "tiles.parquet", "boxes.parquet"))
    return tables and all(intact(folder / file, store / origin) for file, origin in files.items())
