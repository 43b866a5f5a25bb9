"""A region: a folder of images and labels in any layout, read into tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY, areas
from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.imagery.derived import MAY_BE_LABELLED
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.gdal import vrt_sources
from pwd_pipeline.imagery.inventory import (
    DERIVED,
    HEIGHTS,
    IMAGERY,
    LABELS,
    OTHER,
    UNREAD,
    Inventory,
    sort_files,
)
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster
from pwd_pipeline.labels.boxes import clip, merge_repeats, settle_stages
from pwd_pipeline.labels.formats import LabelReader
from pwd_pipeline.labels.index import ImageIndex
from pwd_pipeline.labels.listing import region_files
from pwd_pipeline.labels.placing import Placement
from pwd_pipeline.labels.problems import ERROR, Problem, Problems
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.labels.splits import split_among
from pwd_pipeline.labels.stages import in_order
from pwd_pipeline.labels.text import decoding_as
from pwd_pipeline.labels.vector import SHAPEFILE_PARTS

__all__ = ["LabelSettings", "Region", "read_region"]

_ERRORS_SHOWN = 10
_IMAGE_TYPES = {
    "source": "str",
    "width": "int64",
    "height": "int64",
    "gsd_m": "float64",
    "georeferenced": "bool",
    "camera_lon": "float64",
    "camera_lat": "float64",
    "white": "float64",
    "split": "str",
}
_TREE_TYPES = dict.fromkeys(["file", "source", "where", "stage"], "str") | dict.fromkeys(XYXY, "float64")


@dataclass(frozen=True)
class Region:
    """`source` is an image's posix path inside `folder`, and pixels are that image's own.

    - `images`: source, width, height, gsd_m, georeferenced, camera_lon, camera_lat, white (the stored value
      that becomes 255), split (train, val, test or empty), labelled, and checked (said to have no sick tree).
    - `boxes`: source, stage, xmin, ymin, xmax, ymax, point, clipped, and each label's file and `where` in it.
    - `checked`: source and polygon, for ground on which every sick tree is labelled.
    - `problems`: file, severity (error or warning) and message.
    - `files`: every file on which the above depend.
    - `described`: the description of each row of `images`.
    - `inventory`: what each file in the folder is.
    """

    folder: Path
    images: pd.DataFrame
    boxes: pd.DataFrame
    checked: pd.DataFrame
    stages: list[str]
    problems: pd.DataFrame
    files: list[Path]
    described: list[Image]
    inventory: Inventory

    @cached_property
    def trees(self) -> pd.DataFrame:
        """`boxes` with each tree once. One that lies on several mosaics keeps its largest piece."""
        boxes = self.boxes
        mapped = boxes["source"].isin(self.images["source"][self.images["georeferenced"]])
        by_size = boxes.iloc[np.argsort(-areas(boxes[XYXY].to_numpy(float)), kind="stable")]
        first = by_size.groupby(["file", "where"])["source"].transform("first")
        return boxes[~mapped | (boxes["source"] == first.sort_index())]

    def raise_errors(self) -> None:
        errors = self.problems[self.problems["severity"] == ERROR]
        if len(errors):
            shown = "".join(f"\n  {row.file}: {row.message}" for row in errors[:_ERRORS_SHOWN].itertuples())
            raise UserError(
                f"{self.folder} has {counted(len(errors), 'error')}:{shown}\n"
                f'For the whole report, run: pwd-pipeline check "{self.folder}"'
            )


def read_region(
    folder: Path,
    label_settings: LabelSettings | None = None,
    imagery_settings: ImagerySettings | None = None,
    only: Sequence[Path] | None = None,
) -> Region:
    """Read the labels and the images' headers. A bad file becomes a row of `problems`, not an exception.

    `only` names the files to read, in place of all that are in the folder.
    """
    folder, settings = Path(folder), label_settings or LabelSettings.default()
    if not folder.is_dir():
        raise UserError(f"There is no folder {folder}. A region is a folder of images and their labels.")
    inventory = sort_files(folder, only or region_files(folder), imagery_settings)
    kinds = {each.path.relative_to(folder).as_posix(): each for each in inventory.entries}
    files, sources = list(kinds), [name for name, each in kinds.items() if each.kind == IMAGERY]
    # People also label a copy of a part of their mosaic. Such a copy is then an image of its own.
    spare = [name for name, each in kinds.items() if each.kind == DERIVED and each.reason in MAY_BE_LABELLED]
    problems, index = Problems(folder), ImageIndex([*sources, *spare])
    if not sources:
        problems.error(".", "There are no images. Put mosaics or photos here: GeoTIFF, VRT, JPEG or PNG.")
    for name in (name for name, each in kinds.items() if each.kind == UNREAD):
        problems.warn(name, f"Left out: {kinds[name].reason}. Export it as a GeoTIFF or a JPEG.")
    images = _open_images(folder, sources, imagery_settings, problems)

    def take_spare(source: str) -> list[Image]:
        opened = _open_images(
            folder, [source] if kinds[source].kind == DERIVED else [], imagery_settings, problems
        )
        kinds[source] = kinds[source]._replace(kind=IMAGERY, reason="")
        images.extend(opened)
        return opened

    placement = Placement(images, take_spare, index, settings, imagery_settings, problems)
    label_files = []
    with decoding_as(settings.encoding):
        candidates = [name for name, each in kinds.items() if not (each.reason or each.kind == HEIGHTS)]
        reader = LabelReader(
            folder, candidates, index, settings.stage_column, placement.is_on_the_map, problems
        )
        for file in candidates:
            with problems.caught(file):
                if content := reader.read(file):
                    label_files.append(file)
                    placement.add_file(file, content)
    used = {*(tree[0] for tree in placement.trees), *placement.files_used, *reader.lists}
    used |= {each.file for each in problems if each.severity == ERROR}
    entries = [
        each._replace(kind=OTHER) if each.kind == LABELS and name not in used else each
        for name, each in kinds.items()
    ]

    table = _image_table(images, placement.splits | reader.listed_splits)
    trees = pd.DataFrame(placement.trees, columns=[*_TREE_TYPES, "point"]).astype(
        _TREE_TYPES | {"point": "bool"}
    )
    trees = settle_stages(trees, settings, problems)
    boxes = merge_repeats(clip(trees, table, problems), problems)
    checked = pd.DataFrame(placement.checked, columns=["source", "polygon"]).astype({"source": "str"})
    table["checked"] = table["source"].isin(
        placement.with_sheet - placement.incomplete - set(trees["source"])
    )
    table["labelled"] = table["checked"] | table["source"].isin({*boxes["source"], *checked["source"]})
    return Region(
        folder,
        table,
        boxes[["source", "stage", *XYXY, "point", "clipped", "file", "where"]].reset_index(drop=True),
        checked,
        in_order(boxes["stage"]),
        pd.DataFrame(list(dict.fromkeys(problems)), columns=list(Problem._fields), dtype="str"),
        _files_read(folder, files, images, [*label_files, *reader.lists]),
        images,
        Inventory(entries),
    )


def _open_images(
    folder: Path, sources: list[str], settings: ImagerySettings | None, problems: Problems
) -> list[Image]:
    images = []
    for source in sources:
        with problems.caught(source):
            for part in vrt_sources(folder / source):
                if not part.is_relative_to(folder.resolve()):
                    raise UserError(
                        f"It draws on {part}, outside the region. Move that file in, and rebuild it."
                    )
            with open_raster(folder / source, settings) as raster:
                images.append(Image.of(source, raster))
                if raster.lacks_crs:
                    problems.warn(
                        source, "It has map coordinates but no CRS. Add its .prj, or set imagery.crs."
                    )
    return images


def _image_table(images: list[Image], given_splits: dict[str, str]) -> pd.DataFrame:
    rows = [
        (
            image.source,
            image.width,
            image.height,
            image.gsd_m,
            image.georeference is not None,
            *(image.camera_lonlat or (None, None)),
            image.white,
            given_splits.get(image.source) or split_among(PurePosixPath(image.source).parent.parts),
        )
        for image in images
    ]
    return pd.DataFrame(rows, columns=list(_IMAGE_TYPES)).astype(_IMAGE_TYPES)


def _files_read(folder: Path, files: list[str], images: list[Image], label_files: list[str]) -> list[Path]:
    shapefiles = {file[:-4] for file in label_files if file.lower().endswith(".shp")}
    parts = [file for file in files if file[:-4] in shapefiles and file[-4:].lower() in SHAPEFILE_PARTS]
    # QGIS keeps edits in a GeoPackage's log until it closes the file.
    logs = [file for file in files if file.lower().endswith(".gpkg-wal")]
    labels = [(folder / file).absolute() for file in (*label_files, *parts, *logs)]
    return sorted({*labels, *(file.absolute() for image in images for file in image.files)})
