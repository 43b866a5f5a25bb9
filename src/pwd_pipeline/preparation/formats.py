"""Copies of a prepared set as other tools read it."""

import logging
import shutil
from pathlib import Path

import pandas as pd
import yaml

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.files import link, make_once
from pwd_pipeline.labels.write import write_coco, write_yolo
from pwd_pipeline.preparation.crop import write_jpeg
from pwd_pipeline.preparation.manifests import SPLITS
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.transforms import transform

log = logging.getLogger(__name__)


def export_tiles(prepared: Prepared, out: Path, jpeg_quality: int) -> None:
    """Make the folder `out/<fingerprint>`, with `yolo/` (and its `data.yaml`) and `coco/`.

    A tile's file is named for its `tile_id`. Each augmented row becomes an image of its own, with a suffix.
    """
    folder = out / prepared.info.fingerprint
    make_once(folder, lambda draft: _fill(prepared, draft, jpeg_quality))
    log.info("The set is in %s as YOLO, and in %s as COCO.", folder / "yolo", folder / "coco")


def _fill(prepared: Prepared, folder: Path, jpeg_quality: int) -> None:
    stages = prepared.info.stages
    splits = [split for split in SPLITS if len(prepared.tiles_of(split))]
    for split in splits:
        images, boxes = _write_images(prepared, split, folder / "coco" / split, jpeg_quality)
        write_coco(folder / "coco" / split, images, boxes, stages)
        write_yolo(folder / "yolo" / "labels" / split, images, boxes, stages)
        for name in images["source"]:
            link(folder / "coco" / split / name, folder / "yolo" / "images" / split / name)
    data = {split: f"images/{split}" for split in splits} | {"names": dict(enumerate(stages))}
    (folder / "yolo" / "data.yaml").write_text(
        yaml.safe_dump(data, allow_unicode=True, sort_keys=False), "utf-8"
    )


def _write_images(
    prepared: Prepared, split: str, folder: Path, quality: int
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Copied and not linked, since other tools rewrite images that they take for damaged."""
    folder.mkdir(parents=True)
    rows_of, every = prepared.boxes.groupby("tile_id").indices, prepared.boxes[XYXY].to_numpy()
    stages = prepared.boxes["stage"].to_numpy()
    images, boxes = [], []
    for tile_id, copies in prepared.tiles_of(split).groupby("tile_id"):
        rows = rows_of.get(tile_id, [])
        for number, copy in enumerate(copies.itertuples()):
            name, xyxy = tile_id + (f"_{number}" if number else ""), every[rows]
            if copy.flip_x or copy.flip_y or copy.brightness != 1:
                rgb, xyxy = transform(
                    prepared.pixels(copy.file), xyxy, copy.flip_x, copy.flip_y, copy.brightness
                )
                write_jpeg(path := folder / f"{name}.jpg", rgb, quality)
            else:
                path = shutil.copyfile(
                    prepared.folder / copy.file, folder / f"{name}{Path(copy.file).suffix}"
                )
            images.append((path.name, copy.width, copy.height))
            boxes += [
                (path.name, stage, *box) for stage, box in zip(stages[rows], xyxy.tolist(), strict=True)
            ]
    return (
        pd.DataFrame(images, columns=["source", "width", "height"]),
        pd.DataFrame(boxes, columns=["source", "stage", *XYXY]),
    )
