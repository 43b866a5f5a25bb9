"""YOLO text, as LabelImg, Roboflow, Darknet and Ultralytics write it: `id x y width height`, from 0 to 1."""

import re
from pathlib import Path
from typing import Any

import yaml

from pwd_pipeline.labels.records import Label, LabelError, Sheet, limited
from pwd_pipeline.labels.text import fold, lines, number, quote, read_text

MAX_LIST_BYTES = 200_000
_MAX_BRACKETS = 200
_LIST_NAMES = {"classes.txt", "_classes.txt", "predefined_classes.txt", "labels.txt", "names.txt"}
_ROW = re.compile(r"\d+(\.0*)?([\s,;]+[-+]?[\d.][\d.eE+-]*){4}")
_KERAS_BOX = re.compile(r"(?:-?[\d.]+,){4}\d+")

# A class's name for each id; None where the region has no list.
Classes = dict[int, str] | None


def is_class_list(path: Path) -> bool:
    return path.name.lower() in _LIST_NAMES or path.suffix.lower() in (".names", ".labels", ".yaml", ".yml")


def read_class_list(path: Path) -> Classes:
    """None for a YAML file that is about something else."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        listed = [
            line.strip()
            for line in read_text(path, MAX_LIST_BYTES).strip().replace("\r\r", "\r").splitlines()
        ]
        if "" in listed:
            raise LabelError(
                f"It has an empty line after {quote(listed[listed.index('') - 1])}. Some tools count "
                "that as a class and others do not. Remove the line, or write a name on it."
            )
        return dict(enumerate(listed))
    names = read_data_yaml(path).get("names")
    if names is None:
        return None
    pairs = list(names.items() if isinstance(names, dict) else enumerate(names))
    if isinstance(names, str) or not all(str(i).isdecimal() and isinstance(name, str) for i, name in pairs):
        raise LabelError(
            "Its `names` is not a list of stages. Write it as names: [early, middle, late, dead]."
        )
    return {int(number(i, "names")): name for i, name in pairs}


def read_data_yaml(path: Path) -> dict[str, Any]:
    text = read_text(path, MAX_LIST_BYTES)
    if "names" not in text.lower():
        return {}
    if text.count("[") + text.count("{") > _MAX_BRACKETS:  # PyYAML's time grows with their square
        raise LabelError(f"It has more than {_MAX_BRACKETS} lists, which is the limit for a file of classes.")
    try:
        # This loader builds only text, lists and maps, so a stage named `no` or `01` stays as typed.
        content = yaml.load(text, Loader=yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise LabelError(
            f"It is not valid YAML ({' '.join(str(error).split())[:200]}). Correct it."
        ) from error
    return {fold(name): value for name, value in content.items()} if isinstance(content, dict) else {}


def looks_like_yolo(text: str) -> bool:
    first = next(lines(text), None)
    return first is None or _ROW.match(first[1][:200]) is not None


def read_yolo(text: str, classes: Classes, has_keypoints: bool = False) -> Sheet:
    labels = limited(_label(where, line, classes, has_keypoints) for where, line in lines(text))
    return Sheet(None, labels, named_after_image=True, relative=True)


def _label(where: str, line: str, classes: Classes, has_keypoints: bool) -> Label:
    cells = line.partition("#")[0].replace(";", " ").replace(", ", " ").split()
    cells = cells[0].split(",") if len(cells) == 1 else [cell.replace(",", ".") for cell in cells]
    # A pose has a box, and then x, y and a visibility of 0, 1 or 2 for each point.
    flags = {cell.rstrip("0").rstrip(".") for cell in cells[7::3]}
    if has_keypoints or (len(cells) % 3 == 2 and "2" in flags and flags <= {"", "0", "1", "2"}):
        cells = cells[:5]
    if len(cells) < 5 or (len(cells) > 6 and len(cells) % 2 == 0):
        raise LabelError(f"{where}: {quote(line)} is not `id x y width height`. Correct or remove the line.")
    values = [number(cell, where) for cell in cells[1 : 5 if len(cells) <= 6 else None]]
    if max(map(abs, values)) > 2:
        raise LabelError(
            f"{where}: YOLO's values run from 0 to 1, and these look like pixels. Export it again."
        )
    if len(values) == 4:  # else the corners of an outline
        x, y, w, h = values
        values = [x - w / 2, y - h / 2, x + w / 2, y + h / 2]
    return Label.around(where, _class_name(cells[0], where, classes), values)


def _class_name(cell: str, where: str, classes: Classes) -> str:
    index = number(cell, where)
    if index < 0 or not index.is_integer() or (classes is not None and int(index) not in classes):
        listed = ", ".join(f"{i} {name}" for i, name in list((classes or {}).items())[:20])
        raise LabelError(
            f"{where}: class {cell} is not in the list of classes ({listed}). Correct one of them."
        )
    return str(int(index)) if classes is None else classes[int(index)]


def read_keras(text: str, classes: Classes) -> list[Sheet]:
    """Roboflow's `_annotations.txt`: a line an image, its name and then `xmin,ymin,xmax,ymax,id` a box."""
    sheets = []
    for where, line in limited(lines(text)):
        words = line.split()
        boxes = [word.split(",") for word in words if _KERAS_BOX.fullmatch(word)]
        labels = [
            Label.around(
                where, _class_name(box[4], where, classes), [number(cell, where) for cell in box[:4]]
            )
            for box in boxes
        ]
        sheets.append(Sheet(" ".join(words[: len(words) - len(boxes)]), labels))
    return sheets
