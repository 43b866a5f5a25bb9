"""A model's finds on the tiles of a prepared set, as the table that the metrics take."""

import time

import numpy as np
import pandas as pd

from pwd_pipeline.boxes import XYXY, Finds
from pwd_pipeline.inference.predictor import Predictor
from pwd_pipeline.prepared import Prepared

# Low enough that weaker finds would add next to nothing to average precision.
MIN_SCORE = 0.005
BATCH = 4


def predict_split(predictor: Predictor, prepared: Prepared, split: str) -> pd.DataFrame:
    return predict_tiles(predictor, prepared, prepared.tiles_of(split))


def predict_tiles(predictor: Predictor, prepared: Prepared, tiles: pd.DataFrame) -> pd.DataFrame:
    """Columns `tile_id`, `stage` (a name), `score` and the box."""
    found: dict[str, Finds] = {}
    # Only tiles of one size share a batch, so that no tile's finds depend on the padding that another needs.
    for _, alike in tiles.drop_duplicates("tile_id").groupby(["width", "height"]):
        for start in range(0, len(alike), BATCH):
            batch = alike.iloc[start : start + BATCH]
            images = [prepared.pixels(file) for file in batch["file"]]
            found.update(zip(batch["tile_id"], predictor(images, MIN_SCORE), strict=True))
    finds = Finds.join(list(found.values()))
    table = pd.DataFrame(
        {
            "tile_id": pd.Series(np.repeat(list(found), [len(each) for each in found.values()]), dtype=str),
            "stage": pd.Series(np.array(predictor.card.stages)[finds.stage], dtype=str),
            "score": finds.score,
        }
    )
    return table.join(pd.DataFrame(finds.xyxy, columns=XYXY))


def frames_per_second(predictor: Predictor, image: np.ndarray, seconds: float = 1.0) -> float:
    """One image at a time, from pixels to finds, after a first call that is not timed."""
    predictor([image], predictor.card.threshold)
    start, frames = time.perf_counter(), 0
    while time.perf_counter() - start < seconds:
        predictor([image], predictor.card.threshold)
        frames += 1
    return frames / (time.perf_counter() - start)
