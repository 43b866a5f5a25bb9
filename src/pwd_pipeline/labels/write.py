"""Write a table of boxes as YOLO, VOC or COCO labels. The images are the caller's to place.

`images` has source, width and height; `boxes` has source, stage and xmin to ymax. An image with no boxes
gets an empty label, which says that it has no sick tree: leave out the images that nobody checked.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Any
from xml.etree import ElementTree

import pandas as pd

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic, write_json

COCO_FILE = "_annotations.coco.json"


def write_yolo(folder: Path, images: pd.DataFrame, boxes: pd.DataFrame, stages: Sequence[str]) -> None:
    """`classes.txt`, and for each image `<source>.txt` without the image's suffix."""
    ids = {stage: index for index, stage in enumerate(stages)}
    _write(folder / "classes.txt", "".join(f"{stage}\n" for stage in stages))
    for image, path, rows in _per_image(folder, images, boxes, ".txt"):
        w, h = image.width, image.height
        lines = []
        for stage, x0, y0, x1, y1 in rows:
            shares = (x0 + x1) / 2 / w, (y0 + y1) / 2 / h, (x1 - x0) / w, (y1 - y0) / h
            lines.append(f"{ids[stage]} {' '.join(f'{share:.9f}' for share in shares)}\n")
        _write(path, "".join(lines))


def write_voc(folder: Path, images: pd.DataFrame, boxes: pd.DataFrame, stages: Sequence[str]) -> None:
    """For each image, `<source>.xml` without the image's suffix; and `classes.txt` for LabelImg."""
    _write(folder / "classes.txt", "".join(f"{stage}\n" for stage in stages))
    for image, path, rows in _per_image(folder, images, boxes, ".xml"):
        root = ElementTree.Element("annotation")
        _add(root, filename=PurePosixPath(image.source).name)
        _add(ElementTree.SubElement(root, "size"), width=image.width, height=image.height, depth=3)
        for stage, *corners in rows:
            item = ElementTree.SubElement(root, "object")
            _add(item, name=stage, pose="Unspecified", truncated=0, difficult=0)
            _add(
                ElementTree.SubElement(item, "bndbox"),
                **{tag: f"{round(value, 3):.10g}" for tag, value in zip(XYXY, corners, strict=True)},
            )
        ElementTree.indent(root)
        _write(path, ElementTree.tostring(root, encoding="unicode") + "\n")


def write_coco(folder: Path, images: pd.DataFrame, boxes: pd.DataFrame, stages: Sequence[str]) -> None:
    """One file, `_annotations.coco.json`. Ids count from 1, in the order of the tables."""
    image_ids = {source: index for index, source in enumerate(images["source"], 1)}
    stage_ids = {stage: index for index, stage in enumerate(stages, 1)}
    sizes = images[["source", "width", "height"]].to_numpy().tolist()
    rows = boxes.loc[boxes["source"].isin(image_ids), ["source", "stage", *XYXY]].to_numpy().tolist()
    content = {
        "info": {},
        "images": [
            {"id": image_ids[name], "file_name": name, "width": w, "height": h} for name, w, h in sizes
        ],
        "categories": [{"id": index, "name": stage} for stage, index in stage_ids.items()],
        "annotations": [
            {
                "id": index,
                "image_id": image_ids[source],
                "category_id": stage_ids[stage],
                "bbox": [x0, y0, x1 - x0, y1 - y0],
                "area": (x1 - x0) * (y1 - y0),
                "iscrowd": 0,
            }
            for index, (source, stage, x0, y0, x1, y1) in enumerate(rows, 1)
        ],
    }
    write_json(folder / COCO_FILE, content)


def _per_image(
    folder: Path, images: pd.DataFrame, boxes: pd.DataFrame, suffix: str
) -> Iterator[tuple[Any, Path, list[list[Any]]]]:
    rows: dict[str, list[list[Any]]] = {}
    for source, *row in boxes[["source", "stage", *XYXY]].to_numpy().tolist():
        rows.setdefault(source, []).append(row)
    taken = {folder / "classes.txt"}
    for image in images.itertuples():
        path = (folder / str(image.source)).with_suffix(suffix)
        if path in taken:
            raise UserError(f"The labels of {image.source} would overwrite {path}. Rename that image.")
        taken.add(path)
        yield image, path, rows.get(str(image.source), [])


def _add(parent: ElementTree.Element, **values: object) -> None:
    for tag, value in values.items():
        ElementTree.SubElement(parent, tag).text = str(value)


def _write(path: Path, text: str) -> None:
    with atomic(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
