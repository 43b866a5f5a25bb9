"""COCO, LabelMe, and the CreateML that LabelImg writes."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pwd_pipeline.labels.columns import as_name
from pwd_pipeline.labels.records import Label, LabelError, Sheet, check_count
from pwd_pipeline.labels.text import number, quote


@contextmanager
def laid_out_as(format_name: str) -> Iterator[None]:
    """Turn a missing key, or a value of the wrong type, into our own error."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else "a value is of the wrong kind"
        raise LabelError(f"It is not valid {format_name}: {cause}. Export it again.") from error


@laid_out_as("COCO")
def read_coco(content: dict[str, Any]) -> list[Sheet]:
    check_count(len(content["annotations"]))
    stages = by_id(content["categories"], "categories", "name")
    names = by_id(content["images"], "images", "file_name")
    sheets = {
        image_id: Sheet(name, size_wh=_size(image, "width", "height", name))
        for (image_id, name), image in zip(names.items(), content["images"], strict=True)
    }
    for place, annotation in enumerate(content["annotations"], 1):
        where = f"annotation {place}"
        stage = look_up(stages, annotation["category_id"], "category", where)
        label = Label.around(where, stage, coco_outline(annotation, where))
        look_up(sheets, annotation["image_id"], "image", where).labels.append(label)
    return list(sheets.values())


def by_id(entries: Sequence[dict[str, Any]], kind: str, field: str) -> dict[str, str]:
    found = {as_name(entry["id"]): as_name(entry[field]) for entry in entries}
    if len(found) < len(entries):
        raise LabelError(f"Two of its {kind} have the same id, so labels cannot be matched. Export it again.")
    return found


def look_up(known: dict[str, Any], wanted: Any, kind: str, where: str) -> Any:
    if as_name(wanted) not in known:
        raise LabelError(f"{where}: no {kind} has the id {quote(wanted)}. Export it again.")
    return known[as_name(wanted)]


def coco_outline(annotation: dict[str, Any], where: str) -> list[float]:
    if not annotation.get("bbox") and annotation.get("segmentation"):
        return [number(value, where) for ring in annotation["segmentation"] for value in ring]
    x, y, w, h = (number(value, where) for value in annotation["bbox"])
    return [x, y, x + w, y + h]


@laid_out_as("LabelMe")
def read_labelme(content: dict[str, Any]) -> Sheet:
    size_wh = _size(content, "imageWidth", "imageHeight", "the image's size")
    sheet = Sheet(as_name(content.get("imagePath")), size_wh=size_wh, named_after_image=True)
    for place, shape in enumerate(content["shapes"], 1):
        where, kind = f"shape {place}", as_name(shape.get("shape_type")).lower()
        xy = [number(value, where) for x, y in shape["points"] for value in (x, y)]
        if kind == "circle":
            radius = math.dist(xy[:2], xy[2:])
            xy = [xy[0] - radius, xy[1] - radius, xy[0] + radius, xy[1] + radius]
        if kind in ("line", "linestrip"):
            sheet.skipped.append(where)
        else:
            outlines = [xy[i : i + 2] for i in range(0, len(xy), 2)] if kind == "points" else [xy]
            sheet.labels += [Label.around(where, as_name(shape["label"]), outline) for outline in outlines]
    return sheet


@laid_out_as("CreateML")
def read_createml(content: list[dict[str, Any]]) -> list[Sheet]:
    sheets = []
    for image in content:
        sheets.append(Sheet(as_name(image["image"]), named_after_image=len(content) == 1))
        for place, annotation in enumerate(image["annotations"], 1):
            where = f"annotation {place} of {image['image']}"
            x, y, w, h = (
                number(annotation["coordinates"][name], where) for name in ("x", "y", "width", "height")
            )
            corners = [x - w / 2, y - h / 2, x + w / 2, y + h / 2]
            sheets[-1].labels.append(Label.around(where, as_name(annotation["label"]), corners))
    return sheets


def _size(entry: dict[str, Any], width: str, height: str, where: str) -> tuple[float, float]:
    return number(entry.get(width) or 0, where), number(entry.get(height) or 0, where)
