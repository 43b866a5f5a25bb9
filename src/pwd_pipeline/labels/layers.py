"""Map layers that are not what they first seem: cameras, control points, swapped axes, or pixels."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import PurePath

import shapely

from pwd_pipeline.imagery.find import SUFFIXES
from pwd_pipeline.labels.columns import as_name, find_roles
from pwd_pipeline.labels.index import ImageIndex
from pwd_pipeline.labels.records import Label, Layer, NotLabels, Sheet
from pwd_pipeline.labels.stages import USUAL_STAGES
from pwd_pipeline.labels.text import fold

_EQUIPMENT = re.compile(
    r"(?<![a-z])(gcps?|ground.?control|control.?points?|check.?points?|shots|cameras?|pos|flight.?(log|path|plan)|waypoints)"
    r"(?![a-z])|像控|控制点|检查点|航点|기준점|검사점"
)
_CONTROL_POINT = re.compile(r"(gcp|cp|ckp|chk|kzd|xkd|xk|像控点?)[ _-]?\d+")


def refuse_cameras_and_control(layer: Layer, images: Collection[str]) -> None:
    """Points are equipment by the layer's name, or if each is named as a photo or a control point."""
    shapes = [feature.geometry for feature in layer.features]
    if shapely.get_dimensions(shapes).max() > 0 or any(
        fold(f.stage or "") in USUAL_STAGES for f in layer.features
    ):
        return
    columns = [[fold(as_name(cell)) for cell in cells[:200]] for cells in layer.columns.values()]
    own = {fold(PurePath(name).name) for name in images}
    photos = any(
        len(set(cells)) == len(cells)
        and all(PurePath(cell).suffix in SUFFIXES for cell in cells)
        and not (len(cells) == 1 and cells[0] in own)
        for cells in columns
    )
    numbered = any(all(map(_CONTROL_POINT.fullmatch, cells)) for cells in columns)
    if numbered or _EQUIPMENT.search(fold(layer.name)) or (photos and not layer.features[0].stage):
        raise NotLabels(
            "It looks like camera positions or control points. "
            "If these are trees, rename it, and give it a stage column."
        )


def swapped(layer: Layer) -> Layer:
    """Surveyors in China and Korea call the northing x."""
    shapes = shapely.transform(
        [feature.geometry for feature in layer.features] or [None], lambda xy: xy[:, ::-1]
    )
    return replace(
        layer,
        features=[each._replace(geometry=shape) for each, shape in zip(layer.features, shapes, strict=False)],
    )


def drawn_over_photos(layer: Layer, file: str, index: ImageIndex) -> list[Sheet]:
    """QGIS lays an image with no georeference below the x axis. Empty if the layer was not drawn over one."""
    column = find_roles(layer.columns).get("image")
    names = layer.columns[column] if column else [""] * len(layer.features)
    drawn = [(each, as_name(name)) for each, name in zip(layer.features, names, strict=True) if each.geometry]
    if (
        not drawn
        or not (column or index.beside(file))
        or any(each.geometry.centroid.y > 0 for each, _ in drawn if each.geometry)
    ):
        return []
    sheets: dict[str, Sheet] = {}
    for feature, name in drawn:
        outline = (shapely.get_coordinates(feature.geometry) * [1, -1]).ravel().tolist()
        sheet = sheets.setdefault(name, Sheet(name or None, named_after_image=not name))
        sheet.labels.append(Label.around(feature.where, feature.stage, outline))
    return list(sheets.values())
