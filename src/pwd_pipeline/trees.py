"""The one table of trees: its columns and ids, and which of two tables' rows show the same crown."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from pwd_pipeline.boxes import centres, sizes
from pwd_pipeline.ground import in_metres, lonlat_of
from pwd_pipeline.matching import Pairs, pairs_within

# Arrays by column name, since a survey starts sooner without pandas. NaN marks a missing number.
Table = dict[str, np.ndarray]

BOX_COLUMNS = ["xmin_px", "ymin_px", "xmax_px", "ymax_px"]
# `position` says what `lon` and `lat` are:
# "crown", "camera" (the GPS of a photo that could not be placed) or "none".
TREE_COLUMNS = ["tree_id", "source", "stage", "score", "lon", "lat", *BOX_COLUMNS, "crown_m", "position"]
# `error_m` is the standard error of a position that was worked out from raw photos.
NUMBER_COLUMNS = ["score", "lon", "lat", *BOX_COLUMNS, "crown_m", "error_m"]

# With no vowel, an id is never a word or a date. With no B, L, Q, S, Z, 0 or 1, paint is not misread.
_LETTERS = "CDFGHJKMNPRTVWXY"
_CHARACTERS = "23456789" + _LETTERS
# The second form is that of format version 1.
TREE_ID = re.compile(f"[{_LETTERS}][{_CHARACTERS}]{{5}}|T[A-Z2-7]{{10}}|A[0-9A-F]{{10}}")
# For matching, images with no georeference lie in a row, far from the map and from each other.
_PIXEL_M, _IMAGES_APART_M = 0.1, 1e6


def take(table: Table, rows: np.ndarray) -> Table:
    return {name: column[rows] for name, column in table.items()}


def joined(tables: Sequence[Table]) -> Table:
    """The rows of all, in the columns of the first."""
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}


def boxes_of(table: Any) -> np.ndarray:
    return np.column_stack([np.asarray(table[name], float) for name in BOX_COLUMNS])


def among(column: np.ndarray, values: Iterable[str]) -> np.ndarray:
    """`np.isin` for text, which NumPy would sort first."""
    return np.fromiter(map(set(values).__contains__, column.tolist()), bool, len(column))


def mapped(column: np.ndarray, changes: Mapping[str, str]) -> np.ndarray:
    return np.array([changes.get(value, value) for value in column.tolist()], object)


def new_ids(seeds: Iterable[object], used: set[str]) -> list[str]:
    """An id for each seed, which is added to `used`.

    It is a digest of the seed, so a survey gives the same ids every time, and two sites seldom share one.
    """
    ids = []
    for seed in seeds:
        digest = repr(seed).encode()
        while (tree_id := _spelled(digest := hashlib.sha256(digest).digest())) in used:
            pass
        used.add(tree_id)
        ids.append(tree_id)
    return ids


def _spelled(digest: bytes) -> str:
    return _LETTERS[digest[0] % len(_LETTERS)] + "".join(
        [_CHARACTERS[b % len(_CHARACTERS)] for b in digest[1:6]]
    )


class Overlaps(NamedTuple):
    """Pairs in which a centre lies in the other's crown. `mutual` says that both do."""

    pairs: Pairs
    mutual: np.ndarray


def overlapping_crowns(first: Any, second: Any) -> Overlaps:
    """Trees on the map are compared on the ground, whatever their source; others in their source's pixels."""
    both = {name: np.concatenate([first[name], second[name]]) for name in ("source", *TREE_COLUMNS[4:])}
    placed, xyxy = both["position"] == "crown", boxes_of(both) * _PIXEL_M
    xy_m = centres(xyxy)
    xy_m[~placed, 0] += _IMAGES_APART_M * (100 + np.unique(both["source"][~placed], return_inverse=True)[1])
    xy_m[placed] = in_metres(lonlat_of(both)[placed])
    radius_m = np.where(placed, both["crown_m"].astype(float), sizes(xyxy).max(axis=1)) / 2
    count = len(first["source"])
    pairs = pairs_within(xy_m[:count], xy_m[count:], radius_m.max(initial=0))
    first_holds, second_holds = (
        pairs.distance < radius_m[rows] for rows in (pairs.first, count + pairs.second)
    )
    near = first_holds | second_holds
    return Overlaps(pairs.where(near), (first_holds & second_holds)[near])
