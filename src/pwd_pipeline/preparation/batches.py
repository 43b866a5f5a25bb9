"""Batches of tiles for LabelImg, and the way from their saved files back onto the region's images.

A batch is a folder of tiles, with `batch.json` to say where each came from. A tile counts only once a person
has saved its label file. Until then its boxes are a model's suggestions, and are not read.
"""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import check_format, fingerprint, write_json
from pwd_pipeline.imagery.raster import ImagerySettings
from pwd_pipeline.labels.problems import ERROR
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.preparation.manifests import link

FORMAT_VERSION = 1
INDEX = "batch.json"
CLASSES = "classes.txt"
# LabelImg's three formats: Pascal VOC, YOLO and CreateML.
_SUFFIXES = (".xml", ".txt", ".json")


def write_index(batch: Path, tiles: pd.DataFrame) -> None:
    """`tiles` has `file`, the `source` with its `width` and `height`, and the tile's box on that source."""
    suggested = [_content((batch / file).with_suffix(".xml")) for file in tiles["file"]]
    rows = tiles.assign(suggested=suggested).to_dict("records")
    write_json(batch / INDEX, {"format_version": FORMAT_VERSION, "tiles": rows})


def read_indexes(labelling: Path) -> Iterator[tuple[Path, pd.DataFrame]]:
    for path in sorted(labelling.glob(f"[!.]*/{INDEX}")):
        try:
            content = json.loads(path.read_text(encoding="utf-8"))
            check_format(path, content["format_version"], FORMAT_VERSION)
            tiles = pd.DataFrame(content["tiles"]).set_index("file")
        except (ValueError, KeyError, TypeError) as error:
            raise UserError(
                f"{path} is damaged ({error}). Restore it: it places the tiles on the map."
            ) from error
        yield path.parent, tiles


def read_batches(labelling: Path, settings: LabelSettings) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    """For each batch with saved files: its boxes, and its checked tiles as polygons, in the sources' pixels."""
    for batch, tiles in read_indexes(labelling):
        saved = {
            file: label
            for file, tile in tiles.to_dict("index").items()
            if (label := _saved(batch / file, tile))
        }
        if not saved:
            continue
        boxes = _read_saved(batch, saved, settings)
        tiles = tiles.loc[list(saved)].assign(origin=str(batch))
        under = tiles.loc[boxes["source"]]
        scale, corner = (under[[*names, *names]].to_numpy() for names in (("scale_x", "scale_y"), XYXY[:2]))
        boxes[XYXY] = boxes[XYXY].to_numpy() * scale + corner
        yield (
            boxes.assign(source=under["source"].to_numpy(), origin=str(batch)),
            tiles.assign(polygon=shapely.box(*tiles[XYXY].to_numpy().T)),
        )


def _content(path: Path) -> str:
    """Blind to white space, which copying between systems can change."""
    return fingerprint(b"".join(path.read_bytes().split()).hex()) if path.is_file() else ""


def _saved(image: Path, tile: dict[str, Any]) -> Path | None:
    """The label file that a person saved last, if any."""
    files = [image.with_suffix(suffix) for suffix in _SUFFIXES]
    saved = [file for file in files if _content(file) not in ("", tile["suggested"])]
    return max(saved, key=lambda file: file.stat().st_mtime_ns, default=None)


def _read_saved(batch: Path, saved: dict[str, Path], settings: LabelSettings) -> pd.DataFrame:
    """Read as a region of their own, away from the suggestions."""
    with tempfile.TemporaryDirectory() as scratch:
        for file in [*(batch / image for image in saved), *saved.values(), *batch.glob(CLASSES)]:
            link(file, Path(scratch, file.name))
        region = read_region(Path(scratch), settings, ImagerySettings.default())
    for problem in region.problems[region.problems["severity"] == ERROR].itertuples():
        raise UserError(f"{batch / problem.file}: {problem.message}")
    return region.boxes
