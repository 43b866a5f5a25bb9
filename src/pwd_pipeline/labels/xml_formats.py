"""Pascal VOC and CVAT for images."""

import math
import re
from xml.etree.ElementTree import Element

from pwd_pipeline.labels.records import Label, LabelError, Sheet
from pwd_pipeline.labels.splits import split_named
from pwd_pipeline.labels.text import line_of, number, text_of


def read_voc(root: Element) -> Sheet:
    """Corners are taken as written, as LabelImg and Roboflow mean them, with no shift of one pixel."""
    size = next(root.iterfind("size"), root)
    return Sheet(
        text_of(root, "filename") or text_of(root, "path"),
        [_voc_label(item) for item in root.iter("object")],
        size_wh=(
            number(text_of(size, "width") or 0, line_of(size)),
            number(text_of(size, "height") or 0, line_of(size)),
        ),
        named_after_image=True,
    )


def _voc_label(item: Element) -> Label:
    box = item.find("bndbox")
    if box is None:
        raise LabelError(f"{line_of(item)}: the object has no <bndbox>. Draw it again as a box.")
    corners = [number(text_of(box, tag), line_of(box)) for tag in ("xmin", "ymin", "xmax", "ymax")]
    return Label.around(line_of(next(item.iterfind("name"), item)), text_of(item, "name") or "", corners)


def read_cvat(root: Element) -> list[Sheet]:
    if root.find("track") is not None:
        raise LabelError('It holds the tracks of a video. Export it as "CVAT for images".')
    return [_cvat_sheet(image) for image in root.findall("image")]


def _cvat_sheet(image: Element) -> Sheet:
    width, height = (number(image.get(name, 0), line_of(image)) for name in ("width", "height"))
    split = split_named(image.get("subset", ""))
    sheet = Sheet(image.get("name", ""), size_wh=(width, height), split=split)
    for shape in image:
        outlines = _cvat_outlines(shape)
        sheet.labels += [Label.around(line_of(shape), shape.get("label", ""), xy) for xy in outlines]
        if not outlines and shape.tag != "tag":
            sheet.skipped.append(line_of(shape))
    return sheet


def _cvat_outlines(shape: Element) -> list[list[float]]:
    def numbers(*names: str) -> list[float]:
        return [number(shape.get(name), line_of(shape)) for name in names]

    angle = math.radians(number(shape.get("rotation", 0), line_of(shape)))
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
            xy = [number(cell, line_of(shape)) for cell in re.split("[,;]", shape.get("points", ""))]
            return [xy] if shape.tag == "polygon" else [xy[i : i + 2] for i in range(0, len(xy), 2)]
        case _:
            return []
    return [[x - a, y - b, x + a, y + b]]
