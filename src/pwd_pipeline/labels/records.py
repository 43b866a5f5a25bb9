"""What the reader of each format gives: labels as the file has them, not yet placed on an image."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, Self

from shapely import Geometry

from pwd_pipeline.errors import UserError

MAX_LABELS_A_FILE = 500_000
MAX_LABELS_AN_IMAGE = 200_000
MAX_COLUMNS = 500


class LabelError(UserError):
    """A fault inside a label file. The message leaves the file's name to the caller."""


class NotLabels(LabelError):
    """A file that may well be something else, such as a flight log."""


class Label(NamedTuple):
    """One tree in pixels. `stage` is None where the file names none; `where` is such as "line 3"."""

    where: str
    stage: str | None
    xyxy: tuple[float, float, float, float]
    point: bool = False

    @classmethod
    def around(cls, where: str, stage: str | None, coordinates: Sequence[float]) -> Self:
        """The box around x, y, x, y, ...; one pair alone is a point."""
        xs, ys = coordinates[::2], coordinates[1::2]
        if not xs or len(xs) != len(ys):
            raise LabelError(f"{where}: the shape's coordinates are not pairs of x and y. Draw it again.")
        return cls(where, stage, (min(xs), min(ys), max(xs), max(ys)), point=len(xs) == 1)


@dataclass
class Sheet:
    """The labels of one image. With none, and none `skipped`, it says that the image has no sick tree."""

    # The image's name or path as the file gives it, if it does.
    image: str | None
    labels: list[Label] = field(default_factory=list)
    # Where the file has shapes that cannot be a crown, such as lines.
    skipped: list[str] = field(default_factory=list)
    size_wh: tuple[float, float] = (0, 0)
    split: str = ""
    # The format has one file an image, named after it.
    named_after_image: bool = False
    # Coordinates are shares of the image's width and height.
    relative: bool = False
    # A table's columns that were not used, of which one may hold the stages.
    spare_columns: Sequence[str] = ()


class Feature(NamedTuple):
    where: str
    stage: str | None
    geometry: Geometry | None


@dataclass
class Layer:
    """Shapes on a map. `crs` is None where the file gives none; `columns` has a value a feature."""

    name: str
    crs: str | None
    features: list[Feature]
    columns: Mapping[str, Sequence[Any]]


def limited[T](items: Iterable[T]) -> list[T]:
    kept = list(islice(items, MAX_LABELS_A_FILE + 1))
    check_count(len(kept))
    return kept


def check_count(count: int) -> None:
    if count > MAX_LABELS_A_FILE:
        raise LabelError(f"It has more than {MAX_LABELS_A_FILE:,} labels, which is the limit. Split it.")
