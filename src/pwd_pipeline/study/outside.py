"""Another tool's finds on our exported tiles, from a COCO results file."""

import json
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.errors import UserError
from pwd_pipeline.evaluation.metrics import working_threshold
from pwd_pipeline.prepared import Prepared

OWN_THRESHOLD = "its threshold was chosen on the scored tiles, which flatters its precision and recall."


def read_predictions(path: Path, prepared: Prepared) -> tuple[pd.DataFrame, dict[str, Any]]:
    """The finds on the scored split, and a threshold, from validation tiles if the file has any."""
    finds = _read(path, prepared)
    scored, val = (
        finds[finds["tile_id"].isin(prepared.tiles_of(split)["tile_id"])]
        for split in (prepared.scored_split, "val")
    )
    if scored.empty:
        raise UserError(
            f"{path} has no find on the {prepared.scored_split} tiles. Run the detector on those."
        )
    if val.empty:
        threshold = working_threshold(prepared.boxes_of(prepared.scored_split), scored)
        return scored, {"threshold": threshold, "notes": [OWN_THRESHOLD]}
    return scored, {"threshold": working_threshold(prepared.boxes_of("val"), val)}


def _read(path: Path, prepared: Prepared) -> pd.DataFrame:
    try:
        rows = json.loads(path.read_bytes())
        images = [row.get("file_name", row["image_id"]) for row in rows]
        categories = np.array([row["category_id"] for row in rows], int)
        numbers = np.array([[*row["bbox"], row["score"]] for row in rows], float).reshape(len(rows), 5)
        np.asarray_chkfinite(numbers)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UserError(
            f"{path} is not a COCO results file, which lists image_id, category_id, bbox and score."
        ) from error
    stages = prepared.info.stages
    if not np.isin(categories, range(1, len(stages) + 1)).all():
        expected = ", ".join(f"{number} {stage}" for number, stage in enumerate(stages, 1))
        raise UserError(
            f"{path} has the categories {np.unique(categories).tolist()}. They must be: {expected}."
        )
    finds = pd.DataFrame(np.hstack([numbers[:, :2], numbers[:, :2] + numbers[:, 2:4]]), columns=XYXY)
    tile_ids = _tile_ids(images, path, prepared)
    return finds.assign(tile_id=tile_ids, stage=np.array(stages)[categories - 1], score=numbers[:, 4])


def _tile_ids(images: list[Any], path: Path, prepared: Prepared) -> list[str]:
    """An image is known by its file's name, or by its id in the exported COCO file of the scored split."""
    known: dict[object, str] = dict(enumerate(sorted(prepared.tiles_of(prepared.scored_split)["tile_id"]), 1))
    known |= {tile_id: tile_id for tile_id in prepared.tiles["tile_id"]}
    found = [known.get(image) or known.get(PureWindowsPath(str(image)).stem, "") for image in images]
    if "" in found:
        raise UserError(
            f"{path} names the image {images[found.index('')]}, which is not a tile of this split. "
            "Export the tiles with the same parameters as this study, and run the detector on those."
        )
    return found
