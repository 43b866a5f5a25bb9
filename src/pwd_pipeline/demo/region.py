"""Writes the generated forest as the files of a region."""

from pathlib import Path

import geopandas as gpd
import rasterio
import shapely
from rasterio.transform import from_origin

from pwd_pipeline.defaults import defaults
from pwd_pipeline.demo.forest import Forest, grow
from pwd_pipeline.files import make_once

REGION = "demo"
SIZE_PX = defaults("preparation")["preparation"]["demo_px"]
GSD_M = 0.1
# A made-up place in UTM zone 49 north.
CRS = "EPSG:32649"
WEST_M, NORTH_M = 725_000, 2_955_000


def ensure(folder: Path, size_px: int = SIZE_PX) -> None:
    """Generate the region, unless `folder` already holds something."""
    if not any(folder.glob("*")):
        generate(folder, size_px)


def generate(folder: Path, size_px: int = SIZE_PX, seed: int = 0) -> Path:
    """Make `folder`, with `forest.tif` (`size_px` square), `trees.gpkg` and `checked.gpkg`.

    There are about 25 affected trees to a million pixels.
    """
    forest = grow(size_px, seed)
    trees = forest.trees
    x, y = WEST_M + trees[["xmin", "xmax"]] * GSD_M, NORTH_M - trees[["ymin", "ymax"]] * GSD_M
    crowns = shapely.box(x["xmin"], y["ymax"], x["xmax"], y["ymin"])
    checked = shapely.box(WEST_M, NORTH_M - size_px * GSD_M, WEST_M + size_px * GSD_M, NORTH_M)

    def fill(draft: Path) -> None:
        _write_mosaic(draft / "forest.tif", forest)
        gpd.GeoDataFrame(trees[["stage"]], geometry=crowns, crs=CRS).to_file(draft / "trees.gpkg")
        gpd.GeoDataFrame(geometry=[checked], crs=CRS).to_file(draft / "checked.gpkg")

    make_once(folder, fill)
    return folder


def _write_mosaic(path: Path, forest: Forest) -> None:
    height, width = forest.flown.shape
    layout = {"tiled": True, "compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 92}
    place = {"crs": CRS, "transform": from_origin(WEST_M, NORTH_M, GSD_M, GSD_M)}
    with (
        rasterio.Env(GDAL_TIFF_INTERNAL_MASK=True),
        rasterio.open(path, "w", "GTiff", width, height, 3, dtype="uint8", **layout, **place) as mosaic,
    ):
        mosaic.write(forest.rgb.transpose(2, 0, 1))
        mosaic.write_mask(forest.flown)
