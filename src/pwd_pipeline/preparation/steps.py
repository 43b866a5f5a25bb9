"""The steps of the Kedro pipeline as one call, for studies, benchmarks and tests."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.labels.settings import LabelSettings
from pwd_pipeline.preparation.crop import crop
from pwd_pipeline.preparation.sets import augment, convert_labels, filter_tiles, split_sets
from pwd_pipeline.preparation.settings import PreparationSettings
from pwd_pipeline.preparation.split import split_ground
from pwd_pipeline.preparation.stock import take_stock
from pwd_pipeline.prepared import Prepared


def prepare(
    source: Path,
    out: Path,
    region: str,
    parameters: Mapping[str, Any],
    detector: str,
    labelling: Path | None = None,
) -> Prepared:
    """Prepare the region in `source` under `out`, or reuse what is there.

    `parameters` has the keys `preparation`, `imagery` and `labels`. `labelling` is the region's folder of
    labelled tiles and verdicts, if it has one.
    """
    settings = PreparationSettings(**parameters["preparation"])
    imagery, labels = ImagerySettings(**parameters["imagery"]), LabelSettings(**parameters["labels"])
    images = take_stock(source, labelling, out / "tiles", region, settings, imagery, labels)
    return prepare_blocks(split_ground(images, settings), source, out, settings, detector)


def prepare_blocks(
    blocks: pd.DataFrame, source: Path, out: Path, settings: PreparationSettings, detector: str
) -> Prepared:
    tiles = crop(blocks, source, out / "tiles", getattr(settings.tile_px, detector), settings)
    kept, _ = filter_tiles(tiles, settings)
    return split_sets(convert_labels(augment(kept, settings)), out / "tiles", out / blocks.attrs["region"])
