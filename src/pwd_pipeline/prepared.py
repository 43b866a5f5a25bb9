"""A prepared folder: what preparation writes and training reads. It needs nothing outside itself."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

import cv2
import numpy as np
import pandas as pd

from pwd_pipeline.errors import UserError
from pwd_pipeline.files import atomic, check_format, write_json

FORMAT_VERSION = 2
SURROUNDINGS = ["around", "own"]
NO_TEST_SET = (
    "The data came with no test set, so the scores are those of the validation set, which also chose "
    "the checkpoint and the threshold. They are a little optimistic."
)


@dataclass(frozen=True)
class SetInfo:
    """What holds for the whole set. `notes` are caveats that every report of scores repeats."""

    region: str
    stages: list[str]
    gsd_m: float
    gsd_assumed: bool
    tile_px: int
    fingerprint: str
    notes: list[str] = field(default_factory=list)
    imagery: dict[str, Any] = field(default_factory=dict)
    # False where no ground could be held out from training, so that there can be no honest score.
    scored: bool = True
    # The median `haze` and `cast` of the tiles: see `imagery.quality`.
    usual_light: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Prepared:
    """Tiles and their boxes.

    `tiles` has a row for each held-out tile, and one for each augmented copy of a training tile:
    `tile_id` (text, shared by the copies), `file` (relative to `folder`), `source`, `ground` (the group
    that the split keeps whole), `split` (train, val or test), `width`, `height`, `flip_x`, `flip_y` and
    `brightness`. `boxes` has a row a crown, in the pixels of the unflipped tile: `tile_id`, `stage` (a name),
    `xmin`, `ymin`, `xmax`, `ymax` and `point` (the label was a point, so the box is a guess).

    A held-out tile may have `around`, a picture with the ground that a survey would see around it. The tile
    then starts at `in_around_x` and `in_around_y` there, and the picture `own` is white on its own ground.
    """

    folder: Path
    info: SetInfo
    tiles: pd.DataFrame
    boxes: pd.DataFrame

    @property
    def scored_split(self) -> str:
        """The test split, or validation where the data came with no test set. With no score, it is empty."""
        return "val" if self.info.scored and not (self.tiles["split"] == "test").any() else "test"

    def tiles_of(self, split: str) -> pd.DataFrame:
        return self.tiles[self.tiles["split"] == split]

    def boxes_of(self, split: str) -> pd.DataFrame:
        return self.boxes[self.boxes["tile_id"].isin(self.tiles_of(split)["tile_id"])]

    def pixels(self, file: str) -> np.ndarray:
        """A tile as (h, w, 3) uint8 RGB."""
        encoded = np.fromfile(self.folder / file, np.uint8)  # OpenCV cannot open non-ASCII paths on Windows
        image = cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB) if encoded.size else None
        if image is None:
            raise UserError(f"{self.folder / file} is damaged. Delete {self.folder} and run again.")
        return image

    def save(self) -> None:
        """Write the tables beside the tiles. `prepared.json` comes last and marks the folder complete."""
        for name, table in {"tiles": self.tiles, "boxes": self.boxes}.items():
            with atomic(self.folder / f"{name}.parquet") as draft:
                table.to_parquet(draft, index=False)
        write_json(self.folder / "prepared.json", {"format_version": FORMAT_VERSION, **asdict(self.info)})

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / "prepared.json"
        if not path.is_file():
            raise UserError(f"{folder} is not a prepared folder: it has no {path.name}.")
        info = json.loads(path.read_text(encoding="utf-8"))
        check_format(path, info.pop("format_version"), FORMAT_VERSION)
        tiles, boxes = (pd.read_parquet(folder / f"{name}.parquet") for name in ("tiles", "boxes"))
        return cls(folder, SetInfo(**info), tiles, boxes)
