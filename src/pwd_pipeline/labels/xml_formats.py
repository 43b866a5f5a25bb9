"""Pascal VOC and CVAT for images."""

import math
import re

from pwd_pipeline.labels.records import Label, LabelError, Sheet
from pwd_pipeline.labels.splits import split_named
from pwd_pipeline.labels.text import Element, number


def read_voc(root: Element) -> Sheet:
    """Corners are taken as written, as LabelImg and Roboflow mean them, with no shift of one pixel."""
    size = root.first("size") or root
    return Sheet(
        root.value("filename") or root.value("path"),
        [_voc_label(item) for item in root.descendants("object")],
        size_wh=(number(size.value("width") or 0, size.where), number(size.value("height") or 0, size.where)),
        named_after_image=True,
    )


def _voc_label(item: Element) -> Label:
    box = item.first("bndbox")
    if box is None:
        raise LabelError(f"{item.where}: the object has no <bndbox>. Draw it again as a box.")
    corners = [number(box.value(tag), box.where) for tag in ("xmin", "ymin", "xmax", "ymax")]
    return Label.around((item.first("name") or item).where, item.value("name") or "", corners)


def read_cvat(root: Element) -> list[Sheet]:
    if root.first("track"):
        raise LabelError('It holds the tracks of a video. Export it as "CVAT for images".')
    return [_cvat_sheet(image) for image in root.all("image")]


def _cvat_sheet(image: Element) -> Sheet:
    width, height = (number(image.attributes.get(name, 0), image.where) for name in ("width", "height"))
    split = split_named(image.attributes.get("subset", ""))
    sheet = Sheet(image.attributes.get("name", ""), size_wh=(width, height), split=split)
    for shape in image.children:
        outlines = _cvat_outlines(shape)
        sheet.labels += [Label.around(shape.where, shape.attributes.get("label", ""), xy) for xy in outlines]
        if not outlines and shape.tag != "tag":
            sheet.skipped.append(shape.where)
    return sheet


def _cvat_outlines(shape: Element) -> list[list[float]]:
    def numbers(*names: str) -> list[float]:
        return [number(shape.attributes.get(name), shape.where) for name in names]

    angle = math.radians(number(shape.attributes.get("rotation", 0), shape.where))
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    match shape.tag:
        case "box":
            left, top, right, bottom = numbers("xtl", "ytl", "xbr", "ybr")
            x, y, a, b = (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2
            a, b = a * cos + b * sin, a * sin + b * cos
        case "ellipse":
            x, y, a, b = numbers("cx", "cy", "rx", "ry")
            a, b = math.hypot(a * cos, b * sin), math.hypot(a * sin, b * cos)
        case "mask":
            left, top, width, height = numbers("left", "top", "width", "height")
            return [[left, top, left + width, top + height]]
        case "polygon" | "points":
            xy = [number(cell, shape.where) for cell in re.split("[,;]", shape.attributes.get("points", ""))]
            return [xy] if shape.tag == "polygon" else [xy[i : i + 2] for i in range(0, len(xy), 2)]
        case _:
            return []
    return [[x - a, y - b, x + a, y + b]]
