"""The trees that people have labelled on the surveyed imagery.

They go on the list, whatever the model finds.
"""

import json
import logging
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.errors import UserError, counted, some
from pwd_pipeline.files import fingerprint
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.find import SUFFIXES
from pwd_pipeline.imagery.inventory import LABEL_SUFFIXES, Inventory
from pwd_pipeline.imagery.inventory import LABELS as MAY_BE_LABELS
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labels.listing import region_files
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.register.identity import known_rows
from pwd_pipeline.register.marks import take_labels
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.register.store import LABELS, Store
from pwd_pipeline.survey.results import FILES
from pwd_pipeline.trees import Table, among, joined, take

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LabelSources:
    """`labelling` are the folders of batches to look in. Only batches of the surveyed flight count."""

    settings: LabelSettings
    labelling: Sequence[Path] = ()


def labelling_folders(workspace: Path | None, model: Path) -> list[Path]:
    """Those of the current workspace, and of the workspace that holds the model."""
    folders = [folder for folder in model.resolve().parents if folder.name == "data"]
    folders += [workspace.resolve() / "data"] if workspace else []
    return sorted({region for data in folders for region in data.glob("labelling/[!.]*")})


def add_labels(
    store: Store,
    inputs: Sequence[Path],
    inventory: Inventory,
    images: Sequence[Image],
    stages: Sequence[str],
    imagery: ImagerySettings,
    sources: LabelSources,
    is_sick: Callable[[str], bool],
) -> None:
    """Labels are looked for in each input folder, beside each input file, and in the saved batches."""
    folders = _label_files(inputs, inventory, images)
    batches = [index.parent for folder in sources.labelling for index in folder.glob("[!.]*/batch.json")]
    files = [file for own in folders.values() for file in own] + [
        file for b in batches for file in b.iterdir()
    ]
    stats = [(file, (stat := file.stat()).st_size, stat.st_mtime_ns) for file in files]
    state = {
        "read": fingerprint(stats, sources.settings, stages, store.flights()[-1], [i.stamp for i in images])
    }
    if not files or [json.loads(each.detail) for each in store.actions(LABELS)[-1:]] == [state]:
        return
    tables, read = _read(folders, batches, images, stages, imagery, sources.settings)
    labels = tables[0]
    for table in tables[1:]:  # one crown can be labelled in two places, or on two mosaics
        new = known_rows(table, labels) < 0
        labels = joined([labels, take(table, new)])
    labels["status"][~np.array(list(map(is_sick, labels["stage"])), bool)] = "rejected"
    take_labels(store, labels, read, [image.source for image in images], state)
    if count := int((labels["status"] == "confirmed").sum()):
        named = some(list(dict.fromkeys(labels["note"])), 3)
        log.info("Took %s from %s, as confirmed.", counted(count, "labelled tree"), named)


def _label_files(
    inputs: Sequence[Path], inventory: Inventory, images: Sequence[Image]
) -> dict[Path, list[Path]]:
    """For each folder that has a label file, its files that may hold labels, and its surveyed images."""
    surveyed, folders = {image.path for image in images}, {}
    for path in (Path(os.path.abspath(each)) for each in inputs):  # noqa: PTH100 - links keep their names
        folder = path if path.is_dir() else path.parent
        if path.is_dir() and not inventory.of_kind(MAY_BE_LABELS):
            continue
        files = (
            region_files(folder)
            if path.is_dir()
            else [f for f in sorted(folder.glob("[!.~]*")) if f.is_file()]
        )
        if (folder / FILES[-1]).exists():
            files = [file for file in files if file.parent != folder or file.name not in FILES]
        if any(
            file.suffix.lower() in LABEL_SUFFIXES and not file.name.endswith(".aux.xml") for file in files
        ):
            folders[folder] = [
                file for file in files if file in surveyed or file.suffix.lower() not in SUFFIXES
            ]
    return folders


def _read(
    folders: dict[Path, list[Path]],
    batches: list[Path],
    images: Sequence[Image],
    stages: Sequence[str],
    imagery: ImagerySettings,
    settings: LabelSettings,
) -> tuple[list[Table], set[str]]:
    """A table for each image's labels from one origin, and the names of the files that were read whole."""
    from pwd_pipeline.labelling.batches import read_batches
    from pwd_pipeline.labels.problems import ERROR
    from pwd_pipeline.labels.region import read_region
    from pwd_pipeline.labels.stages import USUAL_STAGES

    by_path, by_name = {image.path: image for image in images}, {image.source: image for image in images}
    origins, read = [], set()
    for folder, files in folders.items():
        region = read_region(folder, settings, imagery, files)
        boxes = region.trees.assign(source=[by_path[folder / each].source for each in region.trees["source"]])
        # Points of an unknown kind can be cameras or control points.
        doubtful = boxes["point"] & ~boxes["stage"].isin([*stages, *USUAL_STAGES])
        for file in boxes["file"][doubtful].unique():
            log.warning(
                "The points in %s have no stage that the model knows, so they are not taken as trees.", file
            )
        errors = region.problems[region.problems["severity"] == ERROR]
        for problem in errors[:3].itertuples():
            log.warning("Labels in %s may be missing from the list. %s", problem.file, problem.message)
        origins.append(boxes[~doubtful])
        read |= {file.relative_to(folder).as_posix() for file in files} - {
            *errors["file"],
            *boxes["file"][doubtful],
        }
    try:
        origins.append(read_batches(batches, images, settings, imagery).boxes)
        read |= {batch.name for batch in batches}
    except UserError as error:
        log.warning("Labels may be missing from the list. %s", error)

    tables = [sightings([])]
    for boxes in origins:
        groups = [(by_name[str(source)], own) for source, own in boxes.groupby("source", sort=False)]
        table = sightings([(image, own[XYXY].to_numpy(float)) for image, own in groups])
        for name, column in {"stage": "stage", "note": "file"}.items():
            table[name] = np.array([value for _, own in groups for value in own[column]], object)
        table["status"][:] = "confirmed"
        mosaics = [image.source for image, _ in groups if image.position == "crown"]
        tables += [take(table, table["source"] == each) for each in mosaics]
        tables.append(take(table, ~among(table["source"], mosaics)))
    return tables, read
