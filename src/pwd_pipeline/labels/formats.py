"""Tell each label file's format from the file itself, and read it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from pwd_pipeline.labels import json_formats, table, vector, xml_formats, yolo
from pwd_pipeline.labels.index import ImageIndex
from pwd_pipeline.labels.problems import Problems
from pwd_pipeline.labels.records import LabelError, Layer, NotLabels, Sheet
from pwd_pipeline.labels.splits import SPLITS, split_named
from pwd_pipeline.labels.text import MAX_JSON_BYTES, fold, lines, parse_json, parse_xml, read_rows, read_text

Content = Sequence[Sheet | Layer]
_BESIDE_OTHER_FILES = re.compile(r"\.(aux|tiff?|shp|jp2|img)\.xml$|^(readme|licen[cs]e).*\.txt$")


class LabelReader:
    """Reads the label files of one region. Files are named by their posix path inside it."""

    def __init__(
        self,
        folder: Path,
        files: list[str],
        images: ImageIndex,
        stage_column: str | None,
        on_the_map: Callable[[Layer], bool],
        problems: Problems,
    ) -> None:
        self._folder, self._images, self._problems = folder, images, problems
        self._stage_column, self._on_the_map = stage_column, on_the_map
        self._class_lists: dict[PurePosixPath, dict[int, str]] = {}
        self._has_keypoints = False
        self._warned: set[PurePosixPath] = set()
        # Class lists and lists of a split's images: files that shape the labels without holding any.
        self.lists: list[str] = []
        self.listed_splits: dict[str, str] = {}
        for file in files:
            if yolo.is_class_list(folder / file):
                with problems.caught(file):
                    self._add_class_list(file)

    def read(self, file: str) -> Content:
        """The file's sheets and layers; none for a file that plainly holds no labels."""
        path = self._folder / file
        if file in self.lists or _BESIDE_OTHER_FILES.search(path.name.lower()):
            return []
        match path.suffix.lower():
            case ".txt":
                return self._read_txt(file)
            case ".xml":
                return self._read_xml(path)
            case ".json":
                return self._read_json(path)
            case ".csv" | ".tsv":
                return self._read_tables([table.parse_csv(read_rows(path))], path)
            case ".xlsx":
                return self._read_tables(table.parse_excel(path), path)
            case ".gpkg" | ".shp" | ".geojson" | ".kml" | ".kmz":
                return vector.read_map_file(path, self._stage_column)
            case ".xls" | ".ods" | ".gpx" | ".zip" | ".gdbtable":
                raise NotLabels("If it holds labels, unpack it, or save it as CSV, .xlsx or GeoPackage.")
        return []

    def _read_txt(self, file: str) -> Content:
        path = self._folder / file
        has_image = self._images.beside(file) is not None
        try:
            text = read_rows(path)
        except LabelError as error:
            raise error if has_image else NotLabels(str(error)) from None
        if path.name.lower() == "_annotations.txt":
            return yolo.read_keras(text, self._classes(file))
        if not has_image and (split := split_named(path.stem)):
            self._add_split_list(file, text, split)
            return []
        if not yolo.looks_like_yolo(text):
            try:
                return self._read_tables([table.parse_csv(text)], path)
            except (NotLabels, table.PartHeader):  # words such as "label" and "x" also stand in prose
                if not has_image:
                    return []
        return [
            yolo.read_yolo(text, self._classes(file), self._has_keypoints)
            if has_image
            else Sheet(None, named_after_image=True)
        ]

    def _read_xml(self, path: Path) -> Content:
        with path.open("rb") as file:
            start = file.read(2**16).replace(b"\0", b"").lower()
        if start.strip() and not re.search(rb"<(\w+:)?annotation|<!entity", start):
            raise NotLabels("It is not VOC or CVAT.")
        root = parse_xml(read_text(path))
        match root.tag:
            case "annotation":
                return [xml_formats.read_voc(root)]
            case "annotations":
                return xml_formats.read_cvat(root)
        raise NotLabels("It is not VOC or CVAT.")

    def _read_json(self, path: Path) -> Content:
        match content := parse_json(read_text(path, MAX_JSON_BYTES)):
            case {"shapes": _}:
                return [json_formats.read_labelme(content)]
            case {"annotations": _} | {"images": _, "categories": _}:
                return json_formats.read_coco(content)
            case {"features": _} | {"type": "Feature" | "FeatureCollection"}:
                return [vector.read_geojson(content, path.stem, self._stage_column)]
            case [{"image": _, "annotations": _}, *_]:
                return json_formats.read_createml(content)
            case [{"data": _, "annotations": _}, *_]:
                return json_formats.read_label_studio(content)
        raise NotLabels("It is not COCO, LabelMe, Label Studio, CreateML or GeoJSON.")

    def _read_tables(self, tables: list[table.Table], path: Path) -> Content:
        parts = (table.read_table(one, path.stem, self._stage_column, self._on_the_map) for one in tables)
        return [item for part in parts for item in part]

    def _add_class_list(self, file: str) -> None:
        path = self._folder / file
        self.lists.append(file)
        if (classes := yolo.read_class_list(path)) is None:
            return
        known = self._class_lists.setdefault(PurePosixPath(file).parent, {})
        if any(fold(known.setdefault(index, name)) != fold(name) for index, name in classes.items()):
            raise LabelError("Another list of classes in its folder gives other names. Remove the wrong one.")
        if path.suffix.lower() in (".yaml", ".yml"):
            self._add_yaml_splits(file, content := yolo.read_data_yaml(path))
            self._has_keypoints |= "kpt_shape" in content

    def _classes(self, file: str) -> yolo.Classes:
        """The list beside the labels, beside their image or above them; else the region's only list."""
        label = PurePosixPath(file)
        image = PurePosixPath(self._images.beside(file) or file)
        for folder in (label.parent, image.parent, *label.parents):
            if folder in self._class_lists:
                return self._class_lists[folder]
        lists = list(self._class_lists.values())
        if any(other != lists[0] for other in lists):
            raise LabelError(
                "Its folder has no classes.txt, and the region's lists differ. Copy the right one there."
            )
        if not lists and label.parent not in self._warned:
            self._warned.add(label.parent)
            message = (
                "No classes.txt or data.yaml names the classes, so the stages are 0, 1 and so on. Add one."
            )
            self._problems.warn(str(label.parent), message)
        return lists[0] if lists else None

    def _add_split_list(self, file: str, text: str, split: str) -> None:
        self.lists.append(file)
        for _, line in lines(text):
            if source := self._images.named(line, file):
                self._list_in_split(source, split, file)

    def _add_yaml_splits(self, file: str, content: dict[str, object]) -> None:
        """Roboflow's paths begin one folder too high, so each is matched by its end."""
        top = PurePosixPath(file).parent
        earlier = []
        for split in SPLITS:
            named = content.get(split)
            if named in earlier:  # Ultralytics requires `val`, so people repeat `train` there
                continue
            earlier.append(named)
            for entry in named[:100] if isinstance(named, list) else [named]:
                if isinstance(entry, str) and (end := entry.replace("\\", "/").strip("./")):
                    start = f"{top / end}/"
                    for source in (source for source in self._images.sources if source.startswith(start)):
                        self._list_in_split(source, split, file)

    def _list_in_split(self, source: str, split: str, file: str) -> None:
        earlier = self.listed_splits.setdefault(source, split)
        self.listed_splits[source] = max(earlier, split, key=SPLITS.index)
        if {earlier, split} > {"train"}:
            self._problems.warn(
                source, f"It is listed for training and held out too ({file}), so it is held out."
            )
