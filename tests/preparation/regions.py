"""Small regions for the tests, and ways to look at what was prepared from them."""

import cv2
import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
import shapely
from rasterio.transform import from_origin

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.configuration import load_values, validate
from pwd_pipeline.defaults import nested
from pwd_pipeline.pipelines.preparation import prepare

# A mosaic of 160 m covers the ground of the surveys that tests write by hand.
CRS, WEST, NORTH = "EPSG:4549", 500_000, 3_320_160
RED = (220, 30, 30)


def parameters(**changes):
    """The defaults with small tiles. `split__seed=1` changes preparation.split.seed."""
    changes = {"tile_px": {"slmw": 400, "mfd": 256, "scout": 256}} | changes
    dotted = {f"preparation.{key.replace('__', '.')}": value for key, value in changes.items()}
    return validate(load_values(None, nested(dotted | {"region": "plot"})))


def prepared_from(source, out, detector="mfd", labelling=None, **changes):
    folders = {
        "raw_folder": source,
        "labelling_folder": labelling or out / "labelling",
    }
    folders |= {
        "tile_store": out / "tiles",
        "prepared_store": out / "plot",
    }
    return prepare(detector, parameters(**changes), folders)


def canopy(height, width, seed=0):
    """Sharp green texture with nothing red in it."""
    rng = np.random.default_rng(seed)
    coarse = cv2.resize(rng.random((height // 12, width // 12), np.float32), (width, height))
    light = 0.5 + 0.6 * coarse + 0.25 * rng.random((height, width), np.float32)
    return (light[..., None] * np.float32([50, 120, 60])).astype(np.uint8)


def scattered(height, width, count, seed=0):
    """Boxes of 24 px that do not touch."""
    rng = np.random.default_rng(seed)
    cells = rng.permutation(np.mgrid[0 : width - 47 : 48, 0 : height - 47 : 48].reshape(2, -1).T)[:count]
    corners = cells + rng.integers(2, 22, cells.shape)
    return np.hstack([corners, corners + 24])


def painted(rgb, boxes):
    for left, top, right, bottom in boxes:
        rgb[top:bottom, left:right] = RED
    return rgb


def write_mosaic(path, rgb, gsd_m=0.1, corner_px=(0, 0), **layout):
    path.parent.mkdir(parents=True, exist_ok=True)
    place = from_origin(WEST + corner_px[0] * gsd_m, NORTH - corner_px[1] * gsd_m, gsd_m, gsd_m)
    size = rgb.shape[1], rgb.shape[0], 3
    with rasterio.open(path, "w", "GTiff", *size, CRS, place, "uint8", **{"tiled": True} | layout) as mosaic:
        mosaic.write(rgb.transpose(2, 0, 1))


def write_shapes(path, boxes, gsd_m=0.1, **columns):
    left, top, right, bottom = np.asarray(boxes).T * gsd_m
    shapes = shapely.box(WEST + left, NORTH - bottom, WEST + right, NORTH - top)
    gpd.GeoDataFrame(columns, geometry=shapes, crs=CRS).to_file(path)


def make_region(folder, size=(1400, 1600), count=80, seed=0, checked=None, gsd_m=0.1, **layout):
    """A mosaic with a red square for each tree. Returns their boxes."""
    boxes = scattered(*size, count, seed)
    write_mosaic(folder / "plot.tif", painted(canopy(*size), boxes), gsd_m, **layout)
    write_shapes(
        folder / "trees.gpkg", boxes, gsd_m, stage=np.resize(["early", "middle", "late", "dead"], count)
    )
    if checked:
        write_shapes(folder / "checked.gpkg", [checked], gsd_m)
    return boxes


def write_tile(path, seed, trees=3):
    """A ready tile of 192 px with its LabelImg text file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    boxes = scattered(192, 192, trees, seed)
    cv2.imencode(path.suffix, painted(canopy(192, 192, seed), boxes)[..., ::-1])[1].tofile(path)
    lines = [f"0 {x / 192} {y / 192} 0.125 0.125\n" for x, y in centres(boxes)]
    path.with_suffix(".txt").write_text("".join(lines))
    (path.parent / "classes.txt").write_text("dead\n")


def shown(prepared, split, size, corners=None):
    """How many of a split's stored tiles show each pixel of the ground. Black is not shown."""
    count = np.zeros(size, int)
    for tile in prepared.tiles_of(split).drop_duplicates("tile_id").itertuples():
        x, y = np.add((tile.x, tile.y), (corners or {}).get(tile.source, 0))
        count[y : y + tile.height, x : x + tile.width] += (
            prepared.pixels(tile.file).sum(axis=2, dtype=int) > 70
        )
    return count


def placed(prepared, split):
    """The split's boxes in the pixels of the whole mosaic."""
    boxes = prepared.boxes_of(split).merge(prepared.tiles.drop_duplicates("tile_id"), on="tile_id")
    return pd.DataFrame(boxes[XYXY].to_numpy() + boxes[["x", "y", "x", "y"]].to_numpy(), columns=XYXY)


def box_list(boxes):
    return sorted(map(tuple, np.round(np.asarray(boxes)).astype(int).tolist()))
