"""Chooses a varied batch of tiles from ground that nobody has labelled, and writes it for LabelImg."""

import logging
from collections.abc import Iterator
from itertools import count, groupby
from operator import itemgetter
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.card import find_version
from pwd_pipeline.errors import UserError, counted
from pwd_pipeline.files import atomic_folder
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.quality import QualityLimits, assess
from pwd_pipeline.imagery.raster import ImagerySettings, Pixels, is_held_whole, open_raster
from pwd_pipeline.inference.loading import load_predictor
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.labelling.batches import (
    CLASSES,
    find_batches,
    origin_of,
    outline_on,
    place_tiles,
    write_index,
)
from pwd_pipeline.labelling.settings import LabellingSettings
from pwd_pipeline.labels.region import Region
from pwd_pipeline.labels.write import write_voc
from pwd_pipeline.machine import in_threads
from pwd_pipeline.preparation.crop import Window, read_windows, scaled, write_jpeg
from pwd_pipeline.preparation.inventory import inventory
from pwd_pipeline.preparation.manifests import LABEL, Manifest, from_wkt
from pwd_pipeline.preparation.seams import divide
from pwd_pipeline.preparation.settings import PreparationSettings

log = logging.getLogger(__name__)

# This many tiles are looked at for each one that is chosen.
CANDIDATES = 10
MAX_NODATA = 0.5
_WINDOWS_PER_TASK = 40
_THUMB_PX = 96


def write_batch(
    region: Region,
    labelling: Path,
    settings: LabellingSettings,
    preparation: PreparationSettings,
    imagery: ImagerySettings,
) -> Path:
    """A new folder in `labelling`. With a model, tiles have its resolution and its finds as suggestions."""
    predictor = load_predictor(find_version(Path(settings.model))) if settings.model else None
    if predictor:
        preparation = preparation.model_copy(update={"gsd_m": predictor.card.gsd_m})
    images, source = inventory(region, "", preparation, imagery), region.folder
    stages = list(dict.fromkeys([*images.info["stages"], *(predictor.card.stages if predictor else [])]))
    earlier: dict[str, list[shapely.Geometry]] = {}
    for batch in find_batches(labelling):
        for tile, image in place_tiles(batch, region.described, imagery):
            earlier.setdefault(image.source, []).append(outline_on(image, tile))
    fresh = _fresh_windows(images, region.described, earlier, settings.tile_px)
    rows = np.random.default_rng(settings.seed).permutation(len(fresh))[: CANDIDATES * settings.tiles]
    chosen = _varied([fresh[row] for row in sorted(rows)], source, imagery, preparation.quality, settings)
    batch = next(path for number in count(1) if not (path := labelling / f"batch_{number:03d}").exists())
    with atomic_folder(batch) as draft:
        tiles = [
            _write_tile(draft, number, window, pixels, predictor, preparation.jpeg_quality)
            for number, (window, pixels) in enumerate(_read(chosen, source, imagery), 1)
        ]
        (draft / CLASSES).write_text("".join(f"{stage}\n" for stage in stages or settings.stages), "utf-8")
        write_index(draft, tiles)
    log.info(
        'Wrote %s to %s. Open them with:\n  labelImg "%s" "%s" "%s"\n'
        "Box every sick tree in a tile and save it; press the space bar on a tile that needs no change. "
        "The next training reads the saved tiles, and no others.",
        *(counted(len(tiles), "tile"), batch, batch, batch / CLASSES, batch),
    )
    return batch


def _fresh_windows(
    images: Manifest, described: list[Image], earlier: dict[str, list[shapely.Geometry]], tile_px: int
) -> list[Window]:
    """Windows that hold no label, and lie mostly off checked ground and off the tiles of earlier batches."""
    labels = images.boxes[images.boxes["kind"] == LABEL]
    xy, rows_of = centres(labels[XYXY].to_numpy(float)), labels.groupby("source").indices
    windows = []
    for row, image in zip(images.rows.itertuples(), described, strict=True):
        scale = np.array([row.scale_x, row.scale_y] * 2)
        taken = shapely.union_all([from_wkt(row.checked), *earlier.get(image.source, [])])
        whole = 0, 0, int(image.width / row.scale_x), int(image.height / row.scale_y)
        labelled = shapely.multipoints(xy[rows_of.get(image.source, [])])
        shapely.prepare(labelled)
        origin = origin_of(image) | {"scale_x": row.scale_x, "scale_y": row.scale_y}
        # The grid does not go round crowns, so that it is the same for every batch.
        for box, _ in divide(whole, np.zeros((0, 4)), tile_px):
            ground = shapely.box(*(box * scale))
            if not shapely.intersects(labelled, ground) and (ground & taken).area < ground.area / 2:
                size = {"x": box[0], "y": box[1], "width": box[2] - box[0], "height": box[3] - box[1]}
                windows.append(
                    origin | size | {"index": origin | dict(zip(XYXY, ground.bounds, strict=True))}
                )
    return windows


def _read(windows: list[Window], source: Path, imagery: ImagerySettings) -> Iterator[tuple[Window, Pixels]]:
    for name, group in groupby(windows, itemgetter("source")):
        alike = list(group)
        with open_raster(source / name, imagery) as raster:
            yield from read_windows(scaled(raster, (alike[0]["scale_x"], alike[0]["scale_y"])), alike)


def _shares(windows: list[Window], source: Path, imagery: ImagerySettings) -> Iterator[list[Window]]:
    for name, group in groupby(windows, itemgetter("source")):
        own = list(group)
        whole = len(own) <= _WINDOWS_PER_TASK or is_held_whole(source / name, imagery)
        size = len(own) if whole else _WINDOWS_PER_TASK
        yield from (own[start : start + size] for start in range(0, len(own), size))


def _varied(
    windows: list[Window],
    source: Path,
    imagery: ImagerySettings,
    limits: QualityLimits,
    settings: LabellingSettings,
) -> list[Window]:
    """Good tiles are grouped by colour, and each group gives the one with most spots like a sick crown."""
    from scipy.cluster.hierarchy import cut_tree, ward

    limits = limits.model_copy(update={"max_nodata": min(limits.max_nodata, MAX_NODATA)})

    def look_at(share: list[Window]) -> list[tuple[Window, np.ndarray, float]]:
        return [
            (window, *_look(pixels))
            for window, pixels in _read(share, source, imagery)
            if not limits.fault(assess(pixels.rgb, pixels.valid)._replace(haze=0, cast=1))
        ]

    looks = [look for share in in_threads(look_at, list(_shares(windows, source, imagery))) for look in share]
    if not looks:
        raise UserError(
            f"There is nothing new to label in {source}: all its good imagery has labels, is checked, or "
            "is in an earlier batch."
        )
    good, colours, promise = zip(*looks, strict=True)
    if len(good) <= settings.tiles:
        return list(good)
    groups = cut_tree(ward(np.array(colours)), settings.tiles)[:, 0]
    return [good[row] for row in sorted(pd.Series(promise).groupby(groups).idxmax())]


def _look(pixels: Pixels) -> tuple[np.ndarray, float]:
    """A tile's colour histogram, and how much of it is spots that are redder than their surroundings."""
    lab = cv2.cvtColor(
        cv2.resize(pixels.rgb, (_THUMB_PX,) * 2, interpolation=cv2.INTER_AREA), cv2.COLOR_RGB2Lab
    )
    flown = (lab[..., 0] > 0).astype(np.uint8)
    histogram = cv2.calcHist([lab], [0, 1, 2], flown, [4, 16, 16], [0, 256] * 3).ravel()
    spots = cv2.morphologyEx(lab[..., 1], cv2.MORPH_TOPHAT, np.ones((11, 11), np.uint8)) * flown
    return np.sqrt(histogram / max(histogram.sum(), 1)), float(np.square(spots, dtype=float).mean())


def _write_tile(
    folder: Path, number: int, window: Window, pixels: Pixels, predictor: Predictor | None, quality: int
) -> dict[str, object]:
    file = (
        f"{number:03d}_{Path(window['source']).stem[:60].replace('.', '_')}_{window['x']}_{window['y']}.jpg"
    )
    write_jpeg(folder / file, pixels.rgb, quality)
    if predictor:
        stages, (finds,) = predictor.card.stages, predictor([pixels.rgb], predictor.card.threshold)
        # LabelImg takes whole pixels only.
        boxes = pd.DataFrame(finds.xyxy.round(), columns=XYXY).assign(
            source=file, stage=np.array(stages)[finds.stage]
        )
        write_voc(folder, pd.DataFrame([window]).assign(source=file), boxes, stages)
    return {"file": file} | window["index"]
