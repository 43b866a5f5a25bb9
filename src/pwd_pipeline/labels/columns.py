"""The names that people give their columns."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from pwd_pipeline.labels.records import LabelError, NotLabels
from pwd_pipeline.labels.stages import USUAL_STAGES
from pwd_pipeline.labels.text import fold
from pwd_pipeline.outputs.guard import OUR_COLUMNS
from pwd_pipeline.trees import TREE_ID

# For each role, its names in order of preference, as `key` spells them.
_NAMES = {
    "stage": "stage diseasestage label classname class category status 阶段 类别 标签 단계 분류",
    "image": "imagepath image imagename imagefile filename filepath file source photo imageid 文件名 파일명",
    "split": "split subset",
    "xmin": "xmin minx x1 left xtl",
    "ymin": "ymin miny y1 top ytl",
    "xmax": "xmax maxx x2 right xbr",
    "ymax": "ymax maxy y2 bottom ybr",
    "lon": "lon longitude long lng 经度 东经 경도",
    "lat": "lat latitude 纬度 北纬 위도",
    "x": "x easting east pointx xcoord",
    "y": "y northing north pointy ycoord",
    "width": "w width",
    "wkt": "wkt geometry geom",
}


def key(name: str) -> str:
    """`X min (px)`, `x_min` and `xmin_px` are one name."""
    return re.sub(r"\(.*\)|\[.*\]|[ _]px$|[\W_]", "", fold(name[:200]))


def find_roles(names: Iterable[str]) -> dict[str, str]:
    """For each role that a column plays, that column's name."""
    by_key = {key(name): name for name in names}
    found = {
        role: [by_key[name] for name in known.split() if name in by_key] for role, known in _NAMES.items()
    }
    return {role: columns[0] for role, columns in found.items() if columns}


def refuse_our_output(columns: Mapping[str, Sequence[Any]]) -> None:
    """Our lists hold a model's guesses. One that a crew has cut down or translated still has our ids."""
    keys = set(map(key, columns))
    if any(set(map(key, ours)) <= keys for ours in OUR_COLUMNS) or any(
        map(_holds_tree_ids, columns.values())
    ):
        raise NotLabels(
            "It is a list that pwd-pipeline wrote, and such a list is never read as labels. "
            "To take in what a crew has added to it, use `pwd-pipeline import`."
        )


def _holds_tree_ids(values: Sequence[Any]) -> bool:
    """In KML, the name of a tree from a raw photo has a remark after its id."""
    names = [
        value.split(" (")[0].strip().upper() for value in values[:200] if isinstance(value, str) and value
    ]
    ids = {name for name in names if TREE_ID.fullmatch(name)}
    # People's own codes, such as T23456, count up, while the first letters of ours vary.
    own_codes = len(ids) > 2 and len({name[:2] for name in ids}) == 1 and len(names[0]) == 6
    return len(ids) > 0.8 * len(set(names)) and not own_codes


def stage_values(columns: Mapping[str, Sequence[Any]], wanted: str | None) -> list[str] | None:
    """The stage of each row, or None where no column holds stages.

    The column is `wanted`; or else has a usual name, or holds nothing but the four usual stages.
    """
    if wanted:
        name = next((name for name in columns if fold(name) == fold(wanted)), None)
    else:
        by_content = (name for name in columns if _holds_stages(name, columns[name]))
        name = find_roles(columns).get("stage") or next(by_content, None)
    return None if name is None else [as_name(value) for value in columns[name]]


def require_stage_column(columns: Collection[str], wanted: str | None) -> None:
    if wanted and columns and fold(wanted) not in map(fold, columns):
        raise LabelError(f"It has no column {wanted} (labels.stage_column). It has: {', '.join(columns)}.")


def _holds_stages(name: str, values: Sequence[Any]) -> bool:
    distinct = {fold(as_name(value)) for value in values} - {""}
    # Google Earth has only a placemark's name to type a stage into, while a GPS numbers its points there.
    if key(name) == "name" and not any(re.search(r"\d|untitled|未命名|제목", value) for value in distinct):
        return bool(distinct)
    return bool(distinct) and distinct <= set(USUAL_STAGES)


def as_name(value: Any) -> str:
    """A stage as text: a map layer may store stage 1 as 1.0, and no stage as NaN."""
    if value is None or value != value:
        return ""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
