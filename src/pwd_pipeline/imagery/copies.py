"""Find images that show the same ground: copies, and neighbours that overlap.

Mosaics are compared by their footprints and photos by their GPS positions and the times in their names.
Pictures are also compared by content: ORB features of small previews are paired through hashing, so the work
grows with the number of images and not with its square. A pair counts when one affine map fits both its
features and its pixels. `overlaps` adds the tiles that share too little ground for that.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np
import shapely

from pwd_pipeline.errors import UserError
from pwd_pipeline.ground import in_metres
from pwd_pipeline.imagery.overlaps import Spots, find_spots, overlapping
from pwd_pipeline.imagery.raster import ImagerySettings, Raster, open_raster
from pwd_pipeline.machine import in_threads, keep_freed_memory

if TYPE_CHECKING:
    import pandas as pd

# Stored pairs are found again when this changes.
METHOD_VERSION = 3
COPY, NEIGHBOUR = "copy", "neighbour"
# A copy holds this share of the smaller image; Roboflow's crops and turns leave more than this.
_COPY_SHARE = 0.8
# Survey photos are 60 m wide or more, so cameras this close saw the same trees.
_NEAR_CAMERAS_M = 30
_NEAR_SHOTS_S, _MAX_SHOTS_A_BURST = 5, 50
_SHOT_AT = re.compile(r"(?:DJI|IMG)_(20\d{6})_?(\d\d)(\d\d)(\d\d)[^/]*$")
_LARGEST_COMPARED_MOSAIC_PX = 2**22
_PREVIEW_PX, _THUMBNAIL_PX = 256, 64
# In a very large set each image gets fewer features, which bounds memory and still finds copies.
_MOST_FEATURES, _FEWEST_FEATURES, _FEATURES_IN_ALL = 300, 60, 1_500_000
_PARTNERS = 7
# Spots are nearly equal in two tiles, so few tables find them.
_SPOTS_PER_FEATURE, _SPOT_TABLES = 3, 6
_HASH_TABLES, _HASH_BYTES, _HASH_REACH, _MAX_DIFFERING_BITS = 24, 3, 3, 48
_MIN_MATCHES, _MIN_CORRELATION = 8, 0.4

Pair = tuple[int, int, str]


@dataclass(frozen=True)
class _Look:
    """`features` and `xy` (shares of the width and height) hold the preview's and then its mirror image's."""

    thumbnail: np.ndarray
    features: np.ndarray
    xy: np.ndarray
    mirrored: np.ndarray


@dataclass(frozen=True)
class _Seen:
    footprint: shapely.Geometry | None = None
    camera: shapely.Geometry | None = None
    look: _Look | None = None
    spots: Spots | None = None


def find_related(
    folder: Path, images: "pd.DataFrame", settings: ImagerySettings | None = None
) -> "pd.DataFrame":
    """Pairs `a`, `b` of `images.source`, with `kind`. Images that cannot be read are passed over.

    A `copy` is the same picture, even if flipped, turned, brightened, resized or slightly cropped.
    A `neighbour` shares some ground.
    """
    import pandas as pd

    sources = list(images["source"])
    paths = [folder / source for source in sources] if len(sources) > 1 else []
    features = max(min(_FEATURES_IN_ALL // max(len(paths), 1), _MOST_FEATURES), _FEWEST_FEATURES)
    keep_freed_memory()
    seen = list(in_threads(lambda path: _see(path, settings, features), paths))
    # Where both have a georeference, it is the better witness.
    by_content = [
        (a, b, kind)
        for a, b, kind in _by_content(seen)
        if kind == COPY or not (seen[a].footprint and seen[b].footprint)
    ]
    kinds: dict[tuple[int, int], str] = {}
    for a, b, kind in (
        *_by_name(sources),
        *_by_time(sources),
        *_by_camera(seen),
        *_by_footprint(seen),
        *by_content,
        *_by_spots(seen),
    ):
        kinds[a, b] = COPY if kinds.get((a, b)) == COPY else kind
    rows = [(sources[a], sources[b], kind) for (a, b), kind in sorted(kinds.items())]
    return pd.DataFrame(rows, columns=["a", "b", "kind"], dtype="str")


def _see(path: Path, settings: ImagerySettings | None, features: int) -> _Seen:
    try:
        with open_raster(path, settings) as raster:
            small = raster.width * raster.height <= _LARGEST_COMPARED_MOSAIC_PX
            if raster.georeference:
                footprint = shapely.Polygon(raster.georeference.outline_lonlat(raster.width, raster.height))
                look = _look(_grey(raster, 2 * _PREVIEW_PX), features) if small else None
                return _Seen(footprint if footprint.is_valid else None, None, look)
            if raster.camera_lonlat or not small:
                camera = raster.camera_lonlat and shapely.Point(raster.camera_lonlat)
                return _Seen(None, camera, _look(_grey(raster, 2 * _PREVIEW_PX), features))
            grey = _grey(raster, max(raster.width, raster.height))
            return _Seen(None, None, _look(grey, features), find_spots(grey, _SPOTS_PER_FEATURE * features))
    except UserError:
        return _Seen()


def _grey(raster: Raster, longest_px: int) -> np.ndarray:
    return cv2.cvtColor(raster.overview(longest_px).rgb, cv2.COLOR_RGB2GRAY)


def _look(grey: np.ndarray, most_features: int) -> _Look:
    while min(grey.shape) >= 2 * _PREVIEW_PX:  # halving is far quicker than any other scale
        grey = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    scale = _PREVIEW_PX / np.sqrt(grey.size)
    size_wh = np.clip(np.multiply(grey.shape[::-1], scale), 64, 4 * _PREVIEW_PX).astype(int)
    preview = cv2.resize(grey, size_wh.tolist(), interpolation=cv2.INTER_AREA)
    preview = cv2.equalizeHist(preview)
    orb = cv2.ORB.create(
        most_features, nlevels=3, edgeThreshold=16, fastThreshold=50, scoreType=cv2.ORB_FAST_SCORE
    )
    features, xy, mirrored = [np.zeros((0, 32), np.uint8)], [np.zeros((0, 2))], [np.zeros(0, bool)]
    for mirror in (False, True):
        points, described = orb.detectAndCompute(cv2.flip(preview, 1) if mirror else preview, None)
        if points:
            shares = np.add(cv2.KeyPoint.convert(points), 0.5) / size_wh
            features.append(described.astype(np.uint8))
            xy.append(np.abs(shares - [mirror, 0]))
            mirrored.append(np.full(len(points), mirror))
    thumbnail = cv2.resize(preview, (_THUMBNAIL_PX, _THUMBNAIL_PX), interpolation=cv2.INTER_AREA)
    return _Look(thumbnail, np.vstack(features), np.vstack(xy).astype(np.float32), np.concatenate(mirrored))


def _by_spots(seen: list[_Seen]) -> Iterator[Pair]:
    tiles = {index: each.spots for index, each in enumerate(seen) if each.spots}
    if len(tiles) > 1:
        looks, xy = (np.vstack([getattr(each, name) for each in tiles.values()]) for name in ("looks", "xy"))
        owner = np.repeat(list(tiles), [len(each.xy) for each in tiles.values()])
        a, b = _similar_features(looks, owner, _SPOT_TABLES)
        yield from ((*pair, NEIGHBOUR) for pair in overlapping(tiles, owner[a], owner[b], xy[a] - xy[b]))


def _by_name(sources: list[str]) -> Iterator[Pair]:
    """Roboflow names an image's augmented copies `<original>.rf.<hash>`."""
    families = defaultdict(list)
    for index, source in enumerate(sources):
        if ".rf." in source:
            families[source.rpartition("/")[2].partition(".rf.")[0]].append(index)
    return ((a, b, NEIGHBOUR) for family in families.values() for a, b in pairwise(family))


def _by_time(sources: list[str]) -> Iterator[Pair]:
    """From a low camera, trees lean too differently for features to match, and exports have no GPS."""
    shots = []
    for index, source in enumerate(sources):
        if match := _SHOT_AT.search(source):
            day, hours, minutes, seconds = map(int, match.groups())
            shots.append((((day * 24 + hours) * 60 + minutes) * 60 + seconds, index))
    shots.sort()
    for place, (time, a) in enumerate(shots):
        following = shots[place + 1 : place + 1 + _MAX_SHOTS_A_BURST]
        yield from (
            (min(a, b), max(a, b), NEIGHBOUR) for later, b in following if later - time <= _NEAR_SHOTS_S
        )


def _by_camera(seen: list[_Seen]) -> Iterator[Pair]:
    if any(each.camera for each in seen):
        cameras = shapely.transform([each.camera for each in seen], in_metres)
        near = shapely.STRtree(cameras).query(cameras, "dwithin", _NEAR_CAMERAS_M)
        yield from ((a, b, NEIGHBOUR) for a, b in near.T.tolist() if a < b)


def _by_footprint(seen: list[_Seen]) -> Iterator[Pair]:
    footprints = np.array([each.footprint for each in seen], object)
    for a, b in shapely.STRtree(footprints).query(footprints, "intersects").T.tolist():
        areas = sorted([footprints[a].area, footprints[b].area])
        # Tiles that only touch overlap by a rounding error.
        if a < b and (shared := footprints[a].intersection(footprints[b]).area) > 1e-4 * areas[0]:
            yield a, b, COPY if shared > _COPY_SHARE * areas[1] else NEIGHBOUR


def _by_content(seen: list[_Seen]) -> Iterator[Pair]:
    looks = {index: each.look for index, each in enumerate(seen) if each.look and len(each.look.xy)}
    if len(looks) < 2:
        return
    owner = np.repeat(list(looks), [len(look.xy) for look in looks.values()])
    xy = np.vstack([look.xy for look in looks.values()])
    mirrored = np.concatenate([look.mirrored for look in looks.values()])
    first, second = _similar_features(np.vstack([look.features for look in looks.values()]), owner)
    group = (owner[first] * len(seen) + owner[second]) * 2 + (mirrored[first] ^ mirrored[second])
    order = np.argsort(group, kind="stable")
    _, starts, counts = np.unique(group[order], return_index=True, return_counts=True)
    for start, count in zip(starts[counts >= _MIN_MATCHES], counts[counts >= _MIN_MATCHES], strict=True):
        in_a, in_b = first[order[start : start + count]], second[order[start : start + count]]
        a, b = int(owner[in_a[0]]), int(owner[in_b[0]])
        if kind := _relation(looks[a].thumbnail, looks[b].thumbnail, xy[in_a], xy[in_b]):
            yield a, b, kind


def _similar_features(
    features: np.ndarray, owner: np.ndarray, tables: int = _HASH_TABLES
) -> tuple[np.ndarray, np.ndarray]:
    """Pairs of rows, of different images, that agree in a few random bytes and nearly so in the rest."""
    random, words, count = np.random.default_rng(0), features.view(np.uint64), len(features)
    columns = np.ascontiguousarray(features.T)
    # A row keeps a few partners, so that many copies of one picture take no more memory than a few.
    partners = np.full((count, _PARTNERS), -1, np.int32)
    for _ in range(tables):
        keys: np.ndarray = np.zeros(count, np.uint64)
        for column in random.choice(32, _HASH_BYTES, replace=False):
            keys = keys << 8 | columns[column]
        # The key, then a byte of chance so that a long run meets itself anew each time, then the row.
        ranked = np.sort(
            (keys << 8 | random.integers(256, size=count, dtype=np.uint64)) << 32
            | np.arange(count, dtype=np.uint64)
        )
        keys, rows = ranked >> 40, (ranked & 0xFFFFFFFF).astype(np.int64)
        for reach in range(1, _HASH_REACH + 1):
            same = np.flatnonzero(keys[reach:] == keys[:-reach])
            a, b = np.minimum(rows[same], rows[same + reach]), np.maximum(rows[same], rows[same + reach])
            differing = words.take(a, axis=0) ^ words.take(b, axis=0)  # four times as fast as indexing
            alike = np.bitwise_count(differing).sum(axis=1) <= _MAX_DIFFERING_BITS
            paired = alike & (owner[a] != owner[b])
            partners[a[paired], owner[b[paired]] % _PARTNERS] = b[paired]
    return np.nonzero(partners >= 0)[0], partners[partners >= 0]


def _relation(a: np.ndarray, b: np.ndarray, xy_a: np.ndarray, xy_b: np.ndarray) -> str | None:
    """How two thumbnails are related, given points that may be the same in both."""
    side = _THUMBNAIL_PX
    a_to_b, fits = cv2.estimateAffine2D(
        xy_a * side - 0.5, xy_b * side - 0.5, ransacReprojThreshold=1, maxIters=500
    )
    if a_to_b is None or fits.sum() < _MIN_MATCHES:
        return None
    stretch = np.linalg.svd(a_to_b[:, :2], compute_uv=False)
    if stretch.max() > 3 or stretch.min() < 1 / 3:
        return None
    shared = cv2.warpAffine(np.ones_like(a), a_to_b, (side, side), flags=cv2.INTER_NEAREST) > 0
    detail_a, detail_b = cv2.warpAffine(_detail(a), a_to_b, (side, side))[shared], _detail(b)[shared]
    # A stamp or a logo matches too, but the pixels around it do not.
    least = _MIN_CORRELATION * np.linalg.norm(detail_a) * np.linalg.norm(detail_b)
    if shared.mean() < 0.02 or detail_a @ detail_b <= least:
        return None
    return COPY if shared.mean() / min(1, stretch.prod()) >= _COPY_SHARE else NEIGHBOUR


def _detail(thumbnail: np.ndarray) -> np.ndarray:
    """Each pixel against its surroundings, capped so that no bright patch outweighs the rest."""
    values = thumbnail.astype(np.float32)
    return np.clip(cv2.GaussianBlur(values, (0, 0), 0.7) - cv2.GaussianBlur(values, (0, 0), 4), -4, 4)
