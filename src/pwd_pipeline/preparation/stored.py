"""A manifest on disk: its rows in `<name>.parquet`, and its boxes beside them in `<name>_boxes.parquet`."""

import json
from pathlib import Path

import pandas as pd

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.files import atomic, check_format
from pwd_pipeline.preparation.manifests import BOX, Manifest

FORMAT_VERSION = 2


def write_manifest(manifest: Manifest, path: Path) -> None:
    """The rows come last, and mark the version as whole."""
    rows = manifest.rows.copy(deep=False)
    rows.attrs = manifest.info | {"format_version": FORMAT_VERSION}
    for table, target in ((manifest.boxes, _boxes_path(path)), (rows, path)):
        with atomic(target) as draft:
            table.to_parquet(draft, index=False)


def read_manifest(path: Path) -> Manifest:
    rows = pd.read_parquet(path)
    info, rows.attrs = dict(rows.attrs), {}
    version = info.pop("format_version", 1)
    check_format(path, version, FORMAT_VERSION)
    return _format_1(rows, info) if version == 1 else Manifest(rows, pd.read_parquet(_boxes_path(path)), info)


def _boxes_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem}_boxes")


def _format_1(rows: pd.DataFrame, info: dict) -> Manifest:
    """There a row held its crowns and its georeference as JSON.

    Only the first manifest had a georeference, and haze and cast were not measured.
    """
    if "shape" in rows and "tile_id" not in rows:
        rows.insert(0, "block", range(len(rows)))
    if "sharpness" in rows:
        rows = rows.assign(haze=0.0, cast=1.0)
    key = next(name for name in ("tile_id", "block", "source") if name in rows)
    crowns = rows.drop_duplicates(key)[[key, "crowns"]].to_numpy()
    listed = [(name, stage, *xyxy, *more) for name, text in crowns for xyxy, stage, *more in json.loads(text)]
    boxes = pd.DataFrame(listed, columns=[key, *BOX]).astype(dict.fromkeys(XYXY, float))
    texts = [""] * len(rows)
    if "georeference" in rows:
        stored = [json.loads(text or "null") for text in rows["georeference"]]
        texts = [" ".join([*map(repr, each[1]), each[0]]) if each else "" for each in stored]
    return Manifest(
        rows.drop(columns=["crowns", "related"], errors="ignore").assign(georeference=texts), boxes, info
    )
