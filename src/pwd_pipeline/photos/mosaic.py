"""A quick mosaic of a block, for the page and the printed maps. Each place comes from the nearest camera."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import rasterio
import rasterio.shutil
import shapely
from affine import Affine
from rasterio.windows import Window

from pwd_pipeline.files import atomic
from pwd_pipeline.ground import LocalMap, polygons_of
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster
from pwd_pipeline.photos.flattening import Pose, Xywh, grid_window
from pwd_pipeline.progress import Workers

# Neighbouring parts overlap by this much, so that no line of empty pixels is left between them.
_SEAM_M = 0.4
_PLAIN = {"driver": "GTiff", "count": 4, "dtype": "uint8", "photometric": "rgb", "alpha": "yes"}
_PLAIN |= {"tiled": True, "sparse_ok": True, "bigtiff": "yes"}
_FINAL = {"driver": "COG", "compress": "jpeg", "quality": 92, "resampling": "average", "bigtiff": "if_safer"}


def write_mosaic(
    photos: Sequence[tuple[Path, Pose]],
    ground: LocalMap,
    pixel_m: float,
    imagery: ImagerySettings,
    path: Path,
    workers: Workers,
) -> None:
    poses = [pose for _, pose in photos]
    flown = shapely.multipolygons(shapely.get_parts([each.footprint for each in poses]))
    left, top, width, height = grid_window(flown, pixel_m)
    shown = [each for each in zip(photos, _parts(poses), strict=True) if each[1].area]
    place = {"crs": ground.crs, "transform": Affine.scale(pixel_m, -pixel_m) @ Affine.translation(left, top)}
    with atomic(path) as draft:
        plain = draft.with_name("plain.tif")
        parts = workers.map("drawing", partial(_draw, pixel_m, imagery), shown)
        with rasterio.open(plain, "w+", width=width, height=height, **place, **_PLAIN) as file:
            for (x, y, w, h), rgba in parts:
                window = Window(x - left, y - top, w, h)
                file.write(np.where(rgba[3], rgba, file.read(window=window)), window=window)
        rasterio.shutil.copy(plain, draft, num_threads=workers.threads, **_FINAL)


def _draw(
    pixel_m: float, imagery: ImagerySettings, shown: tuple[tuple[Path, Pose], shapely.Geometry]
) -> tuple[Xywh, np.ndarray]:
    """A window around the part, and its four bands. It is opaque only inside the part."""
    (photo, pose), part = shown
    window = grid_window(part, pixel_m)
    with open_raster(photo, imagery) as raster:
        pixels = pose.flattened(raster, window, pixel_m)
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(part)))
    rings_px = [(ring / [pixel_m, -pixel_m] - window[:2]).astype(np.int32) for ring in rings]
    alpha = cv2.fillPoly(np.zeros(pixels.rgb.shape[:2], np.uint8), rings_px, 255)
    return window, np.stack([*cv2.split(pixels.rgb), alpha if pixels.valid is None else alpha * pixels.valid])


def _parts(poses: Sequence[Pose]) -> list[shapely.Geometry]:
    """The ground that each photo supplies. What the nearest photo does not show goes to one that does."""
    footprints = np.array([pose.footprint for pose in poses])
    # Two photos from one place must not give the same point.
    centres = np.array([pose.camera.centre[:2] for pose in poses]) + 1e-6 * np.arange(len(poses))[:, None]
    flown = shapely.union_all(footprints)
    cells = shapely.get_parts(
        shapely.voronoi_polygons(shapely.multipoints(centres), extend_to=flown, ordered=True)
    )
    parts = shapely.intersection(cells, footprints) if len(poses) > 1 else footprints.copy()
    index = shapely.STRtree(footprints)
    for gap in shapely.get_parts(polygons_of(flown - shapely.union_all(parts))):
        near = index.query(gap, "intersects")
        for row in near[np.argsort(shapely.distance(shapely.points(centres[near]), gap))]:
            parts[row], gap = (
                parts[row] | polygons_of(gap & footprints[row]),
                polygons_of(gap - footprints[row]),
            )
    return [
        polygons_of(part.buffer(_SEAM_M, 1) & footprint)
        for part, footprint in zip(parts, footprints, strict=True)
    ]
