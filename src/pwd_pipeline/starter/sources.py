"""The real photos from which the starter's tiles are made."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import pandas as pd
import shapely

from pwd_pipeline import ground_use
from pwd_pipeline.boxes import XYXY
from pwd_pipeline.errors import UserError
from pwd_pipeline.imagery.description import digest_of
from pwd_pipeline.imagery.raster import open_raster
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.starter.settings import STAGES, Source, StarterSettings

PHOTO_SUFFIXES = {".jpg", ".jpeg", ".png"}
NO_CROWNS = np.zeros((0, 5))


class Photo(NamedTuple):
    rgb: np.ndarray
    crowns: np.ndarray  # (n, 5): the box, then the stage's number in `STAGES`


@dataclass
class Photos:
    """The photos of one split, by what they show. Each list holds one list a source."""

    sick_trees: list[list[Photo]] = field(default_factory=list)
    all_crowns: list[list[Photo]] = field(default_factory=list)
    live_crown: list[list[Photo]] = field(default_factory=list)
    dead_crown: list[list[Photo]] = field(default_factory=list)
    look_alikes: list[list[Photo]] = field(default_factory=list)


def pick(rng: np.random.Generator, sources: list[list[Photo]]) -> Photo:
    """Every source is as likely as any other, however few photos it has."""
    photos = sources[rng.integers(len(sources))]
    return photos[rng.integers(len(photos))]


def read_photos(settings: StarterSettings) -> dict[str, Photos]:
    """The photos of the train and val splits."""
    splits = {"train": Photos(), "val": Photos()}
    for shows in vars(Photos()):
        for name in settings.showing(shows):
            for split, photos in read_source(settings, name).items():
                if photos and split in splits:
                    getattr(splits[split], shows).append(photos)
    for split, found in splits.items():
        if lacking := [shows for shows, sources in vars(found).items() if not sources]:
            raise UserError(f"No photo under starter.sources shows {lacking[0]} in the {split} split.")
    return splits


def read_source(settings: StarterSettings, name: str) -> dict[str, list[Photo]]:
    """One source's photos by split: train, val and unseen."""
    if settings.data is None:
        raise UserError("Name the folder that holds the starter's sources: --params starter.data=FOLDER.")
    splits: dict[str, list[Photo]] = {"train": [], "val": [], "unseen": []}
    if source := settings.sources[name]:
        for file, crowns in _crowns_by_file(settings.data / source.folder, source).items():
            splits[split_of(file, source)].append(_read(file, crowns, source.scale))
    return splits


def ground_seen(settings: StarterSettings) -> pd.DataFrame:
    """A table as in `ground_use`, of the whole photos that a user might train on too."""
    rows = []
    for source in filter(None, settings.sources.values()):
        if settings.data and not source.shows.endswith("_crown"):
            for file in _crowns_by_file(settings.data / source.folder, source):
                if split_of(file, source) != "unseen":
                    with open_raster(file) as raster:
                        width, height = raster.width, raster.height
                    shape = shapely.box(0, 0, width, height).wkt
                    rows.append([file.name, "train", file.name, digest_of(file), width, height, shape, ""])
    return pd.DataFrame(rows, columns=ground_use.COLUMNS)


def split_of(file: Path, source: Source) -> str:
    """Unseen, val or train, by the patterns that the file's name fits."""
    for split, patterns in {"unseen": source.unseen, "val": source.val}.items():
        if any(fnmatchcase(file.name, pattern) for pattern in patterns):
            return split
    return "train"


def _crowns_by_file(folder: Path, source: Source) -> dict[Path, np.ndarray]:
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Correct starter.data or starter.sources.")
    if source.shows not in ("sick_trees", "all_crowns"):
        return {
            file: NO_CROWNS for file in sorted(folder.rglob("*")) if file.suffix.lower() in PHOTO_SUFFIXES
        }
    region = read_region(folder)
    region.raise_errors()
    if source.shows == "sick_trees" and (unknown := set(region.stages) - set(source.stages)):
        raise UserError(
            f"{folder} has the class {min(unknown)}. Give it a stage under the source's `stages`."
        )
    stages = [STAGES.index(source.stages.get(name, "dead")) for name in region.boxes["stage"]]
    crowns, rows = np.column_stack([region.boxes[XYXY], stages]), region.boxes.groupby("source").indices
    labelled = region.images[region.images["labelled"]]
    return {folder / name: crowns[rows.get(name, [])] for name in sorted(labelled["source"])}


def _read(file: Path, crowns: np.ndarray, scale: float) -> Photo:
    encoded = np.fromfile(file, np.uint8)
    rgb = cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB) if encoded.size else None
    if rgb is None:
        raise UserError(f"{file} is not a photo that can be read. Remove it or copy it again.")
    rgb = cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return Photo(rgb, crowns * [scale, scale, scale, scale, 1])
