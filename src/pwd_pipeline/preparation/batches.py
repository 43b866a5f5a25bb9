"""Batches of tiles for LabelImg, and the way from their saved files back onto the region's images.

A batch is a folder of tiles, with `batch.json` to say where each came from. A tile counts only once a person
has saved its label file. Until then its boxes are a model's suggestions, and are not read.
"""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, areas, sizes
from pwd_pipeline.errors import UserError
from pwd_pipeline.files import check_format, fingerprint, link, write_json
from pwd_pipeline.imagery.raster import ImagerySettings
from pwd_pipeline.labels.problems import ERROR
from pwd_pipeline.labels.region import read_region
from pwd_pipeline.labels.settings import LabelSettings

FORMAT_VERSION = 1
INDEX = "batch.json"
CLASSES = "classes.txt"
# Boxes in two tiles touch when they are this near: LabelImg keeps a box a pixel inside its image.
TOUCH_PX = 3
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


def read_batches(labelling: Path, settings: LabelSettings) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """The saved boxes, and the saved tiles as polygons of checked ground, in the sources' pixels."""
    boxes, checked = [], []
    for batch, tiles in read_indexes(labelling):
        labels = {file: _saved(batch / file, suggested) for file, suggested in tiles["suggested"].items()}
        if saved := {file: label for file, label in labels.items() if label}:
            boxes.append(_on_sources(_read_saved(batch, saved, settings), tiles))
            checked.append(tiles.loc[list(saved)].assign(origin=str(batch)))
    if not checked:
        return None
    tiles = pd.concat(checked)
    return _joined(pd.concat(boxes)), tiles.assign(polygon=shapely.box(*tiles[XYXY].to_numpy().T))


def _on_sources(boxes: pd.DataFrame, tiles: pd.DataFrame) -> pd.DataFrame:
    under = tiles.loc[boxes["source"]]
    scale, corner = under[["scale_x", "scale_y"] * 2].to_numpy(), under[XYXY[:2] * 2].to_numpy()
    placed = dict(zip(XYXY, (boxes[XYXY].to_numpy() * scale + corner).T, strict=True))
    return boxes.assign(**placed, tile=boxes["source"], source=under["source"].to_numpy(), scale=scale[:, 0])


def _joined(boxes: pd.DataFrame) -> pd.DataFrame:
    """A crown on the edge between two tiles is boxed in both. Its pieces become one box."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    xyxy, sources, tiles = boxes[XYXY].to_numpy(), boxes["source"].to_numpy(), boxes["tile"].to_numpy()
    reach = boxes[["scale"]].to_numpy() * TOUCH_PX * [-1, -1, 1, 1]
    a, b = shapely.STRtree(shapely.box(*xyxy.T)).query(shapely.box(*(xyxy + reach).T))
    shared = np.minimum(xyxy[a, 2:], xyxy[b, 2:]) - np.maximum(xyxy[a, :2], xyxy[b, :2])
    side_by_side = (shared > np.minimum(sizes(xyxy[a]), sizes(xyxy[b])) / 2).any(axis=1)
    pairs = side_by_side & (sources[a] == sources[b]) & (tiles[a] != tiles[b])
    _, crown = connected_components(coo_array((pairs[pairs], (a[pairs], b[pairs])), (len(boxes),) * 2))
    largest_first = boxes.assign(crown=crown, area=areas(xyxy)).sort_values(
        "area", ascending=False, kind="stable"
    )
    rules = dict.fromkeys(["source", "stage", "point"], "first") | {side: side[1:] for side in XYXY}
    return largest_first.groupby("crown").agg(rules)


def _content(path: Path) -> str:
    """Blind to white space, which copying between systems can change."""
    return fingerprint(b"".join(path.read_bytes().split()).hex()) if path.is_file() else ""


def _saved(image: Path, suggested: str) -> Path | None:
    """The label file that a person saved last, if any."""
    files = [image.with_suffix(suffix) for suffix in _SUFFIXES]
    saved = [file for file in files if _content(file) not in ("", suggested)]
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
