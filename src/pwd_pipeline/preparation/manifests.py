"""What the manifests have in common.

Each step takes one manifest and returns one, so any stored version is enough to run the steps after it.
For that, a row carries its `crowns` as JSON and its shapes as WKT, and `attrs` holds the region's info.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
import shapely

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.files import fingerprint

SPLITS = ("train", "val", "test")

# Who says what about a crown: a label, a verdict for it or against it, or a survey that nobody checked.
LABEL, CONFIRMED, REJECTED, SUSPECT = "label", "confirmed", "rejected", "suspect"


@dataclass(frozen=True)
class Crowns:
    """`xyxy` is (n, 4); `stage`, `point` and `kind` are (n,)."""

    xyxy: np.ndarray
    stage: np.ndarray
    point: np.ndarray
    kind: np.ndarray

    def __len__(self) -> int:
        return len(self.xyxy)

    def __getitem__(self, rows: np.ndarray) -> Self:
        return type(self)(self.xyxy[rows], self.stage[rows], self.point[rows], self.kind[rows])

    @property
    def labels(self) -> Self:
        return self[self.kind == LABEL]

    @property
    def trees(self) -> Self:
        return self[(self.kind == LABEL) | (self.kind == CONFIRMED)]

    def moved(self, xyxy: np.ndarray) -> Self:
        return type(self)(xyxy, self.stage, self.point, self.kind)

    def stand_on(self, shape: shapely.Geometry) -> np.ndarray:
        return shapely.intersects_xy(shape, centres(self.xyxy))

    def dumps(self) -> str:
        columns = self.xyxy.round(2), self.stage, self.point, self.kind
        return json.dumps(
            list(zip(*(column.tolist() for column in columns), strict=True)), ensure_ascii=False
        )

    @classmethod
    def loads(cls, text: str) -> Self:
        xyxy, stage, point, kind = list(zip(*json.loads(text), strict=True)) or [()] * 4
        return cls(
            np.array(xyxy, float).reshape(-1, 4),
            np.array(stage, str),
            np.array(point, bool),
            np.array(kind, str),
        )

    @classmethod
    def of(cls, table: pd.DataFrame) -> Self:
        return cls(
            table[XYXY].to_numpy(float), *(table[name].to_numpy() for name in ("stage", "point", "kind"))
        )


def to_wkt(shape: shapely.Geometry) -> str:
    return "" if shape.is_empty else shapely.to_wkt(shape, rounding_precision=-1)


def from_wkt(text: str) -> shapely.Geometry:
    return shapely.from_wkt(text or "POLYGON EMPTY")


def polygons(shape: shapely.Geometry) -> list[shapely.Polygon]:
    """Without the lines and points that are left where shapes only touch."""
    return [part for part in shapely.get_parts(shapely.get_parts(shape)) if part.area > 0]


def following(
    earlier: pd.DataFrame, table: pd.DataFrame, notes: Iterable[str] = (), **info: Any
) -> pd.DataFrame:
    """`table` as the manifest after `earlier`, with its info and any more."""
    table = table.reset_index(drop=True)
    table.attrs = {**earlier.attrs, **info, "notes": [*earlier.attrs["notes"], *notes]}
    return table


def table_fingerprint(table: pd.DataFrame) -> str:
    return fingerprint(table.to_json(orient="split", index=False))
