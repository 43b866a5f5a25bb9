"""The inputs of the survey race: mosaics paved with real tiles, and a folder of photos. Each is made once."""

import math
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import cv2
import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
import shapely
from affine import Affine
from rasterio.enums import Resampling
from rasterio.windows import Window

from pwd_pipeline.boxes import XYXY, centres
from pwd_pipeline.files import atomic

TILE_PX = 608
BLOCK_PX = 512
CRS, TRANSFORM = "EPSG:32649", Affine(0.1, 0, 500_000, 0, -0.1, 2_900_000)
TILED = {"tiled": True, "blockxsize": BLOCK_PX, "blockysize": BLOCK_PX}
LAYOUTS: dict[str, dict[str, Any]] = {
    "deflate": TILED | {"compress": "deflate"},
    "jpeg": TILED | {"compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 90},
    "lzw": TILED | {"compress": "lzw"},
    "strips": {"compress": "deflate"},
    "rgba": TILED | {"compress": "deflate", "count": 4, "photometric": "rgb", "alpha": "yes"},
}
# As WebODM writes a mosaic, before its overviews.
LAYOUTS["webodm"] = LAYOUTS["rgba"] | {"blockxsize": 256, "blockysize": 256, "predictor": 2, "zlevel": 1}
FINE_M = 0.03


@dataclass
class Inputs:
    """`data` is a YOLO data set with 608 px tiles; `cache` is where its mosaics are kept."""

    data: Path
    cache: Path
    split: str = "val"

    @cached_property
    def files(self) -> list[Path]:
        return sorted((self.data / "images" / self.split).glob("*.jpg"))

    def mosaic(self, size_wh: tuple[int, int], layout: str) -> Path:
        return self._cached(f"{layout}_{size_wh[0]}x{size_wh[1]}/mosaic.tif", self._pave, size_wh, layout)

    def fine(self, size_wh: tuple[int, int], layout: str) -> Path:
        """The ground of `mosaic`, enlarged to 3 cm. Only the layout `webodm` gets overviews."""
        name = f"fine_{layout}_{size_wh[0]}x{size_wh[1]}/mosaic.tif"
        return self._cached(name, _enlarge, self.mosaic(size_wh, "deflate"), layout)

    def region(self, size_wh: tuple[int, int], layout: str, trees: int) -> Path:
        """A mosaic's folder, with labels on a random `trees` of its trees."""
        folder = self.mosaic(size_wh, layout).parent
        return self._cached(f"{folder.name}/trees.gpkg", self._label, size_wh, trees).parent

    def photos(self, count: int) -> Path:
        return self._cached(f"photos_{count}", self._copy_photos, count)

    def truth(self, size_wh: tuple[int, int]) -> pd.DataFrame:
        """A mosaic's trees, as the metrics take them. Those centred past its edge are left out."""
        tiles = [self._boxes(file) for file in self.files]
        order = self._order(size_wh)
        places = np.ndindex(order.shape)
        xyxy = np.concatenate([tiles[order[y, x]] + np.array([x, y, x, y]) * TILE_PX for y, x in places])
        xyxy = np.minimum(xyxy[(centres(xyxy) < size_wh).all(axis=1)], size_wh * 2)
        return pd.DataFrame(xyxy, columns=XYXY).assign(tile_id="mosaic", stage="tree")

    def _cached(self, name: str, make: Callable[..., None], *arguments: object) -> Path:
        path = self.cache / name
        if not path.exists():
            print(f"Making {path}", flush=True)
            with atomic(path) as draft:
                make(draft, *arguments)
        return path

    def _order(self, size_wh: tuple[int, int]) -> np.ndarray:
        """The tile at each place, each tile about as often as any other."""
        rows, columns = (math.ceil(side / TILE_PX) for side in size_wh[::-1])
        return np.random.default_rng(0).permutation(rows * columns).reshape(rows, columns) % len(self.files)

    def _boxes(self, file: Path) -> np.ndarray:
        xywh = np.loadtxt(self.data / "labels" / self.split / f"{file.stem}.txt", ndmin=2)[:, 1:5] * TILE_PX
        return np.hstack([xywh[:, :2] - xywh[:, 2:] / 2, xywh[:, :2] + xywh[:, 2:] / 2]).clip(0, TILE_PX)

    def _pave(self, path: Path, size_wh: tuple[int, int], layout: str) -> None:
        width, height = size_wh
        tiles = [cv2.imdecode(np.fromfile(file, np.uint8), cv2.IMREAD_COLOR_RGB) for file in self.files]
        order = self._order(size_wh)
        profile = {"count": 3, "dtype": "uint8", "crs": CRS, "transform": TRANSFORM, "bigtiff": "if_safer"}
        with rasterio.open(path, "w", "GTiff", width, height, **profile | LAYOUTS[layout]) as mosaic:
            for top in range(0, height, BLOCK_PX):
                rows = min(BLOCK_PX, height - top)
                first, skipped = divmod(top, TILE_PX)
                paved = np.vstack([np.hstack([tiles[i] for i in row]) for row in order[first : first + 2]])
                band = np.full((mosaic.count, rows, width), 255, np.uint8)
                band[:3] = paved[skipped : skipped + rows, :width].transpose(2, 0, 1)
                mosaic.write(band, window=Window(0, top, width, rows))

    def _label(self, path: Path, size_wh: tuple[int, int], trees: int) -> None:
        truth = self.truth(size_wh)
        left, top, right, bottom = truth.sample(min(trees, len(truth)), random_state=0)[XYXY].to_numpy().T
        crowns = shapely.box(*(TRANSFORM @ (left, bottom)), *(TRANSFORM @ (right, top)))
        gpd.GeoDataFrame({"stage": ["discoloured"] * len(crowns)}, geometry=crowns, crs=CRS).to_file(path)

    def _copy_photos(self, folder: Path, count: int) -> None:
        folder.mkdir()
        for number, file in enumerate(islice(cycle(self.files), count)):
            shutil.copyfile(file, folder / f"photo_{number:04}.jpg")


def _enlarge(path: Path, source: Path, layout: str) -> None:
    with rasterio.open(source) as coarse:
        scale = coarse.res[0] / FINE_M
        width, height = round(coarse.width * scale), round(coarse.height * scale)
        place = {"crs": coarse.crs, "transform": coarse.transform @ Affine.scale(1 / scale)}
        profile = {"count": 3, "dtype": "uint8", "bigtiff": "yes"} | place | LAYOUTS[layout]
        rgb = cv2.merge(list(coarse.read()))
    with rasterio.open(path, "w", "GTiff", width, height, **profile) as fine:
        for top in range(0, height, BLOCK_PX):
            rows = min(BLOCK_PX, height - top)
            warp = np.array([[scale, 0, (scale - 1) / 2], [0, scale, (scale - 1) / 2 - top]])
            band = np.full((fine.count, rows, width), 255, np.uint8)
            enlarged = cv2.warpAffine(rgb, warp, (width, rows), None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
            band[:3] = enlarged.transpose(2, 0, 1)
            fine.write(band, window=Window(0, top, width, rows))
    if layout == "webodm":
        with rasterio.open(path, "r+") as fine:
            fine.build_overviews([2, 4, 8, 16], Resampling.average)
