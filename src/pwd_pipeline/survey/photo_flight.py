"""A survey of raw photos: each is placed and searched as flat ground, and then their finds are joined."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from pwd_pipeline.boxes import Finds, centres, sizes
from pwd_pipeline.card import Card
from pwd_pipeline.files import fingerprint
from pwd_pipeline.ground import LocalMap, in_metres, polygons_of
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.raster import MAX_COARSENESS, ImagerySettings, Pixels, View, open_raster, too_coarse
from pwd_pipeline.matching import groups, pairs_within
from pwd_pipeline.photos.block import GPS_M, RTK_M, Block, solve
from pwd_pipeline.photos.flattening import Pose, Xywh, grid_window
from pwd_pipeline.photos.fusion import Views, fuse
from pwd_pipeline.photos.mosaic import write_mosaic
from pwd_pipeline.photos.tags import Tags
from pwd_pipeline.progress import Workers
from pwd_pipeline.register.record import PHOTOS
from pwd_pipeline.register.sightings import sightings
from pwd_pipeline.survey.plan import Source, describe
from pwd_pipeline.survey.trees import Searched
from pwd_pipeline.trees import Table

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
UNMATCHED = "it matches no neighbouring photo"
# Cameras that are farther apart than this are over separate pieces of ground.
_BLOCK_GAP_M = 300
_ROUNDING_M = 0.5


@dataclass(frozen=True)
class PlacedPhoto(Source):
    """Its view is `window` on the grid of `ground`, in pixels of `pixel_m`. `name` is its block's."""

    pose: Pose
    ground: LocalMap
    window: Xywh
    pixel_m: float
    name: str
    gps_m: float

    @property
    def position(self) -> str:
        return "crown"

    @property
    def block(self) -> str:
        return self.name

    @property
    def variant(self) -> object:
        return self.name, self.pixel_m

    def to_lonlat(self, xy: np.ndarray) -> np.ndarray:
        return self.ground.to_lonlat(self.pose.on_ground(xy)[:, :2])

    def from_view(self, xy: np.ndarray) -> np.ndarray:
        return (xy + self.window[:2]) * [self.pixel_m, -self.pixel_m]

    def open(self, imagery: ImagerySettings, gsd_m: float) -> tuple[View, Callable[[], None]]:
        with open_raster(self.path, imagery) as raster:
            whole = self.pose.flattened(raster, self.window, self.pixel_m)

        def read(x: int, y: int, w: int, h: int) -> Pixels:
            part = np.s_[y : y + h, x : x + w]
            return Pixels(whole.rgb[part], None if whole.valid is None else whole.valid[part])

        return View(read, self.view_wh, (1, 1), striped=False, held_whole=True), lambda: None


def place_photos(
    sources: Sequence[Source], card: Card, imagery: ImagerySettings, out: Path, workers: Workers
) -> tuple[list[Source], dict[str, str]]:
    """The sources with their photos placed, and why each other photo could not be."""
    photos = [each for each in sources if not each.georeference]
    tags = {each.source: Tags.of(each) for each in photos}
    faults = {name: each.fault or UNMATCHED for name, each in tags.items()}
    usable, placed = [each for each in sources if faults.get(each.source) == UNMATCHED], dict[str, Source]()
    if len(usable) > 1:
        log.info("Placing %d photos on the ground.", len(usable))
        xy_m = in_metres(np.array([each.camera_lonlat for each in usable]))
        cells, cell = np.unique(xy_m // (_BLOCK_GAP_M / 3), axis=0, return_inverse=True)
        numbers = groups(*pairs_within(cells, cells, 3)[:2], len(cells))[cell]
        for number in np.unique(numbers):
            own = [usable[row] for row in np.flatnonzero(numbers == number)]
            placed |= _place(own, [tags[each.source] for each in own], card, imagery, out, workers)

    def best(source: Source) -> Source:
        size_m = tags[source.source].pixel_size_m(source) if source.source in tags else None
        if source.source in placed or source.pixel_size_m or card.gsd_assumed or not size_m:
            return placed.get(source.source, source)
        return describe(source.source, source.path, card, imagery, min(size_m, card.gsd_m * 2))

    return list(map(best, sources)), {name: fault for name, fault in faults.items() if name not in placed}


def _place(
    photos: list[Source], tags: list[Tags], card: Card, imagery: ImagerySettings, out: Path, workers: Workers
) -> dict[str, Source]:
    """The cameras are stored, so that every survey of these photos gives the same places."""
    name = fingerprint(FORMAT_VERSION, [each.digest for each in photos], imagery)
    stored = out / PHOTOS / f"{name}.npz"
    block = Block.load(stored) if stored.is_file() else solve(photos, tags, imagery, workers)
    if block is None or not block.placed.any():
        return {}
    block.save(stored)
    poses = {
        row: Pose(block.cameras(row), block.terrain, photos[row].size_wh)
        for row in np.flatnonzero(block.placed).tolist()
    }
    own_m = float(np.median([pose.pixel_m for pose in poses.values()]))
    # A model that learned from images of unknown scale is given the photos at their own.
    pixel_m = round(own_m, 4) if card.gsd_assumed else card.gsd_m
    if own_m > MAX_COARSENESS * pixel_m:
        raise too_coarse(photos[0].path, own_m, pixel_m)
    placed: dict[str, Source] = {}
    for row, pose in poses.items():
        window = grid_window(pose.footprint, pixel_m)
        view = {"view_wh": window[2:], "block_wh": tuple(-(-side // card.shrink) for side in window[2:])}
        values: dict[str, Any] = {
            field.name: getattr(photos[row], field.name) for field in fields(Source)
        } | view
        values |= {"gsd_xy_m": (pose.pixel_m,) * 2, "scale_xy": (1, 1), "striped": False}
        placed[photos[row].source] = PlacedPhoto(
            **values,
            pose=pose,
            ground=block.ground,
            window=window,
            pixel_m=pixel_m,
            name=name,
            gps_m=RTK_M if tags[row].rtk else GPS_M,
        )
    return placed


def join_photos(
    searched: Sequence[Searched],
    lowest: float,
    threshold: float,
    imagery: ImagerySettings,
    out: Path,
    workers: Workers,
) -> tuple[Searched, Table]:
    """For the photos of one block, as searched in their views: its quick mosaic, and its trees.

    The table has the columns of a sighting, with `score`, and `stage` as a number.
    """
    photos = [each.source for each in searched if isinstance(each.source, PlacedPhoto)]
    first, views = photos[0], _views(photos, [each.finds for each in searched])
    trees = fuse(views, np.array([each.pose.footprint for each in photos]))
    # A clear find that the other photos do not show is kept for review.
    score = np.where(
        trees.best_score >= threshold, np.maximum(trees.score, (lowest + threshold) / 2), trees.score
    )
    rows = np.flatnonzero(score >= lowest)
    rows = rows[np.argsort(views.photo[trees.view[rows]], kind="stable")]
    best = trees.view[rows]
    own = np.split(best, views.photo[best].searchsorted(np.arange(1, len(photos))))
    table = sightings([(photo, _boxes(photo, views, each)) for photo, each in zip(photos, own, strict=True)])
    table["lon"], table["lat"] = first.ground.to_lonlat(trees.xy_m[rows]).round(8).T
    table["crown_m"], table["score"], table["stage"] = (
        trees.crown_m[rows].round(2),
        score[rows],
        trees.stage[rows],
    )
    table["error_m"] = np.hypot(trees.error_m[rows], max(each.gps_m for each in photos)).round(1)
    return _mosaic(photos, searched, imagery, out, workers), table


def _views(photos: Sequence[PlacedPhoto], finds: Sequence[Finds]) -> Views:
    columns = []
    for number, (photo, own) in enumerate(zip(photos, finds, strict=True)):
        points = photo.pose.terrain.under(photo.from_view(centres(own.xyxy)))
        towards = photo.pose.camera.centre - points
        lean, crown_m = towards[:, :2] / towards[:, 2:].clip(1), sizes(own.xyxy).mean(axis=1) * photo.pixel_m
        columns.append((np.full(len(own), number), points[:, :2], lean, crown_m, own.score, own.stage))
    return Views(*map(np.concatenate, zip(*columns, strict=True)))


def _boxes(photo: PlacedPhoto, views: Views, rows: np.ndarray) -> np.ndarray:
    """In the photo's own pixels."""
    points = photo.pose.terrain.under(views.xy_m[rows])
    middle = photo.pose.in_photo(points)
    half = np.linalg.norm(
        photo.pose.in_photo(points + np.outer(views.crown_m[rows] / 2, [1, 0, 0])) - middle, axis=1
    )
    return np.hstack([middle - half[:, None], middle + half[:, None]]).clip(0, photo.size_wh * 2)


def _mosaic(
    photos: Sequence[PlacedPhoto],
    searched: Sequence[Searched],
    imagery: ImagerySettings,
    out: Path,
    workers: Workers,
) -> Searched:
    """Ground is good where any photo shows it well."""
    first = photos[0]
    path = (
        out.absolute()
        / PHOTOS
        / f"mosaic-{fingerprint(first.variant, [each.digest for each in photos])[:8]}.tif"
    )
    if not path.is_file():
        write_mosaic(
            [(each.path, each.pose) for each in photos], first.ground, first.pixel_m, imagery, path, workers
        )
    with open_raster(path) as raster:
        mosaic = Image.of(f"{PHOTOS}/{path.name}", raster)
    flown = shapely.union_all([each.pose.footprint for each in photos])
    poor = [
        shapely.transform(each.ground.get("poor", shapely.Polygon()), photo.from_view).buffer(
            _ROUNDING_M * 3, 1
        )
        for photo, each in zip(photos, searched, strict=True)
    ]
    good = shapely.union_all(shapely.difference([each.pose.footprint for each in photos], poor))
    ground = {
        "good": good,
        "poor": (flown - good).buffer(-_ROUNDING_M, 1).buffer(_ROUNDING_M, 1) & (flown - good),
    }
    in_pixels = {
        quality: shapely.transform(
            polygons_of(shape), lambda xy: mosaic.to_pixels(first.ground.to_lonlat(xy))
        )
        for quality, shape in ground.items()
        if shape.area
    }
    return Searched(mosaic, Finds.empty(), in_pixels)
