"""COCO, LabelMe, Label Studio, and the CreateML that LabelImg writes."""

import cmath
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

from pwd_pipeline.labels.columns import as_name
from pwd_pipeline.labels.records import Label, LabelError, Sheet, check_count
from pwd_pipeline.labels.text import number, quote


@contextmanager
def laid_out_as(format_name: str) -> Iterator[None]:
    """Turn a missing key, or a value of the wrong type, into our own error."""
    try:
        yield
    except (
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        RecursionError,
        ZeroDivisionError,
        StopIteration,
    ) as error:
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
        sheet = look_up(sheets, annotation["image_id"], "image", where)
        if annotation.get("iscrowd"):
            sheet.skipped.append(where)
        else:
            sheet.labels.append(Label.around(where, stage, coco_outline(annotation, where)))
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
    degrees = number((annotation.get("attributes") or {}).get("rotation") or 0, where)
    return _turned_box(x + w / 2, y + h / 2, w, h, degrees) if degrees else [x, y, x + w, y + h]


def _turned_box(x: float, y: float, w: float, h: float, degrees: float) -> list[float]:
    """The upright box around one that is turned about its centre, x and y."""
    cos, sin = (abs(each(math.radians(degrees))) for each in (math.cos, math.sin))
    across, down = (w * cos + h * sin) / 2, (w * sin + h * cos) / 2
    return [x - across, y - down, x + across, y + down]


@laid_out_as("LabelMe")
def read_labelme(content: dict[str, Any]) -> Sheet:
    size_wh = _size(content, "imageWidth", "imageHeight", "the image's size")
    sheet = Sheet(as_name(content.get("imagePath")), size_wh=size_wh, named_after_image=True)
    crowns: dict[object, tuple[str, str, list[float]]] = {}
    for place, shape in enumerate(content["shapes"], 1):
        where, kind = f"shape {place}", as_name(shape.get("shape_type")).lower()
        xy = [number(value, where) for x, y in shape["points"] for value in (x, y)]
        if kind == "circle":
            radius = math.dist(xy[:2], xy[2:])
            xy = [xy[0] - radius, xy[1] - radius, xy[0] + radius, xy[1] + radius]
        if kind in ("line", "linestrip"):
            sheet.skipped.append(where)
        else:
            # Outlines with one label and one group are the pieces of one crown.
            stage, group = (
                as_name(shape["label"]),
                None if kind.startswith("point") else shape.get("group_id"),
            )
            for part, outline in enumerate(
                [xy[i : i + 2] for i in range(0, len(xy), 2)] if kind == "points" else [xy]
            ):
                crowns.setdefault((place, part) if group is None else (stage, group), (where, stage, []))[
                    2
                ].extend(outline)
    sheet.labels = [Label.around(*crown) for crown in crowns.values()]
    return sheet


@laid_out_as("Label Studio JSON")
def read_label_studio(tasks: list[dict[str, Any]]) -> list[Sheet]:
    """Only a task's last annotation counts. A task that nobody finished says nothing about its image."""
    sheets = []
    for task in tasks:
        for annotation in [each for each in task["annotations"] if not each.get("was_cancelled")][-1:]:
            address = task["data"].get("image") or next(iter(task["data"].values()))
            # An uploaded file gets eight hexadecimal digits before its name.
            name = re.sub(r"(?<=/)[0-9a-f]{8}-(?=[^/]+$)", "", unquote(address.rpartition("?d=")[2]))
            sheets.append(Sheet(name, relative=True))
            for place, result in enumerate(annotation["result"], 1):
                if result["type"] in ("rectanglelabels", "polygonlabels", "keypointlabels", "ellipselabels"):
                    where = f"result {place} of task {task.get('id')}"
                    stage, outline = as_name(result["value"][result["type"]][0]), _in_shares(result, where)
                    sheets[-1].labels.append(Label.around(where, stage, outline))
                elif "original_width" in result:
                    sheets[-1].skipped.append(f"result {place} of task {task.get('id')}")
    return sheets


def _in_shares(result: dict[str, Any], where: str) -> list[float]:
    """Label Studio gives percentages, and turns a box about its top left corner."""
    value = result["value"]
    if "points" in value:
        return [number(each, where) / 100 for point in value["points"] for each in point]
    x, y, w, h, across, down = (
        number(value.get(name) or 0, where) / 100
        for name in ("x", "y", "width", "height", "radiusX", "radiusY")
    )
    if result["type"] != "rectanglelabels":
        return [x - across, y - down, x + across, y + down] if across else [x, y]
    aspect = number(result.get("original_height", 1), where) / number(result.get("original_width", 1), where)
    turn = cmath.rect(1, math.radians(number(value.get("rotation") or 0, where)))
    corners = [turn * complex(right, below * aspect) for right in (0, w) for below in (0, h)]
    return [each for corner in corners for each in (x + corner.real, y + corner.imag / aspect)]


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
