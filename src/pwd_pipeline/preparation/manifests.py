"""A manifest: the table that one step of preparation hands to the next.

It holds all that the later steps need, so any stored version is enough to run them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.files import fingerprint

SPLITS = ("train", "val", "test")

# Who says what about a crown: a label, a verdict for it or against it, or a survey that nobody checked.
LABEL, CONFIRMED, REJECTED, SUSPECT = "label", "confirmed", "rejected", "suspect"
TREES = [LABEL, CONFIRMED]
BOX = ["stage", *XYXY, "point", "kind"]


@dataclass(frozen=True)
class Manifest:
    """`rows` has a row for each image, block or tile; shapes are in WKT. `info` holds for the whole region.

    `boxes` has a row for each crown: its first column names a row of `rows`, and the others are `BOX`.
    """

    rows: pd.DataFrame
    boxes: pd.DataFrame
    info: dict[str, Any]

    def then(
        self, rows: pd.DataFrame, boxes: pd.DataFrame | None = None, notes: Iterable[str] = (), **info: Any
    ) -> Self:
        """The next manifest. Without `boxes`, it has those of the rows that are left."""
        if boxes is None:
            key = self.boxes.columns[0]
            boxes = self.boxes[self.boxes[key].isin(rows[key])]
        info = {**self.info, **info, "notes": [*self.info["notes"], *notes]}
        return type(self)(rows.reset_index(drop=True), boxes.reset_index(drop=True), info)


def to_wkt(shape: shapely.Geometry) -> str:
    return "" if shape.is_empty else shapely.to_wkt(shape, rounding_precision=-1)


def from_wkt(text: str) -> shapely.Geometry:
    return shapely.from_wkt(text or "POLYGON EMPTY")


def table_fingerprint(table: pd.DataFrame) -> str:
    return fingerprint(table.to_json(orient="split", index=False))
