"""How well, and how fast, trees are placed straight from raw photos.

    python benchmarks/raw_photos.py simulated | features | speed  [--cache FOLDER]

`simulated` compares the trees of a flight that is simulated over `stand` with those of `stand` and its
labels. It also shows how much the mosaic's own list changes when its first pixels are cut off.
`features` places ground features of the real flight `brighton` from pairs of photos. The fit used none.
`speed` times surveys of 125 and 500 simulated photos of 20 megapixels, which take 1.6 GB of disk.
"""

import argparse
import shutil
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
from rasterio.windows import Window
from simulated_flight import Flight, Land, fly
from survey_race import BIN, SHARED, Run, measure

from pwd_pipeline.ground import LocalMap
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.raster import open_raster
from pwd_pipeline.imagery.settings import ImagerySettings
from pwd_pipeline.matching import nearest_first, pairs_within
from pwd_pipeline.photos.block import fit
from pwd_pipeline.photos.tags import Tags
from pwd_pipeline.photos.ties import features_of, find_ties, overlap
from pwd_pipeline.progress import Workers

STAND = SHARED / "data" / "stand" / "stand.tif"
WITHIN_M = 3


def stand() -> Land:
    """Its pixels are 0.1 m on both sides, to a part in a thousand."""
    with rasterio.open(STAND) as file:
        return Land(file.read().transpose(1, 2, 0).copy(), (file.bounds.left, file.bounds.top))


def endless_forest() -> Land:
    """The largest rectangle of `stand` that has no gap, beside its mirror image."""
    land = stand()
    strip = land.rgb[500:, 490:2060]
    return replace(land, rgb=np.hstack([strip, strip[:, ::-1]]), endless=True)


def surveyed(source: Path, out: Path) -> tuple[Run, pd.DataFrame]:
    shutil.rmtree(out, ignore_errors=True)
    return measure(BIN / "pwd-pipeline", "survey", source, "--out", out), pd.read_csv(out / "trees.csv")


def without_corner(mosaic: Path, x: int, y: int) -> Path:
    """`stand` without its first columns and rows, so that the model's grid falls elsewhere on each crown."""
    with rasterio.open(STAND) as file:
        window = Window(x, y, file.width - x, file.height - y)
        pixels = file.read(window=window)
        place = {"crs": file.crs, "transform": file.window_transform(window)}
    with rasterio.open(mosaic, "w", "GTiff", window.width, window.height, 3, dtype="uint8", **place) as file:
        file.write(pixels)
    return mosaic


def agreement(expected: pd.DataFrame, trees: pd.DataFrame) -> str:
    lonlat = [each[["lon", "lat"]].dropna().to_numpy() for each in (expected, trees)]
    pairs = nearest_first(pairs_within(*map(LocalMap.around(lonlat[0]).from_lonlat, lonlat), WITHIN_M))
    found, extra = len(pairs.first) / len(expected), (len(trees) - len(pairs.first)) / len(expected)
    off_m = np.median(pairs.distance)
    return f"{found:.1%} of {len(expected)} trees, {extra:.1%} extra; median {off_m:.2f} m off"


def simulated(cache: Path) -> None:
    alone = shutil.copy(STAND, cache / "mosaic.tif")  # away from its labels
    expected = surveyed(Path(alone), cache / "mosaic")[1]
    crowns = gpd.read_file(STAND.with_name("trees.gpkg")).to_crs(4326).representative_point()
    labelled = pd.DataFrame({"lon": crowns.x, "lat": crowns.y})
    print(f"The mosaic, against its labels: {agreement(labelled, expected)}")
    for xy in [(5, 11), (13, 3), (23, 25)]:
        trees = surveyed(without_corner(cache / "cut.tif", *xy), cache / "cut")[1]
        print(f"The mosaic, cut by a few pixels: {agreement(expected, trees)}")
    for seed in range(6):
        if not (photos := cache / f"flight_{seed}").is_dir():
            fly(stand(), Flight(), photos, seed=seed)
        run, trees = surveyed(photos, cache / f"survey_{seed}")
        stated_m = trees["error_m"].median()
        print(
            f"{len(list(photos.iterdir()))} photos, {run}: {agreement(expected, trees)}, stated {stated_m} m"
        )
        print(f"    Against the labels: {agreement(labelled, trees)}")


def features(_: Path) -> None:
    """Every pair of photos is matched, also those that the fit never compared."""
    imagery, images = ImagerySettings.default(), []
    for file in sorted((SHARED / "data" / "brighton").iterdir()):
        with open_raster(file) as raster:
            images.append(Image.of(file.name, raster))
    tags = [Tags.of(image) for image in images]
    lonlat = np.array([each.lonlat for each in tags])
    ground = LocalMap.around(lonlat)
    ties, overlaps = find_ties(images, ground.from_lonlat(lonlat), imagery, Workers(2))
    block, found, gaps_m = fit(tags, ground, ties, overlaps), [features_of(i, imagery) for i in images], []
    for pair in filter(None, (overlap(found, a, b) for a, b in combinations(range(len(images)), 2))):
        places = [found[photo].places[rows] for photo, rows in zip(pair[:2], pair.rows.T, strict=True)]
        unused = ~np.any([np.isin(each @ [1, 1j], ties.place @ [1, 1j]) for each in places], axis=0)
        one, other = (
            block.terrain.seen_at(block.cameras(photo), each[unused])
            for photo, each in zip(pair[:2], places, strict=True)
        )
        gaps_m += np.linalg.norm((one - other)[:, :2], axis=1).tolist()
    near = np.mean(np.less(gaps_m, 2))
    print(f"{len(gaps_m)} matches: {near:.1%} within 2 m, median {np.median(gaps_m):.2f} m")


def speed(cache: Path) -> None:
    if not (photos := cache / "large").is_dir():
        fly(endless_forest(), Flight((5472, 3648)), photos, (63.4 * 19, 26.4 * 24))
    (part := cache / "part").mkdir(exist_ok=True)
    for file in sorted(photos.iterdir())[len(list(part.iterdir())) : 125]:
        (part / file.name).hardlink_to(file)
    for folder in (part, photos):
        run, trees = surveyed(folder, cache / f"{folder.name}_survey")
        if (trees["position"] != "crown").any():
            raise SystemExit(f"Not all photos in {folder} were placed, so the time is not the whole job's.")
        print(f"{len(list(folder.iterdir()))} photos: {run}, {len(trees)} trees")


if __name__ == "__main__":
    cases = {case.__name__: case for case in (simulated, features, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", choices=cases)
    parser.add_argument("--cache", type=Path, default=Path("../flights"))
    given = parser.parse_args()
    given.cache.mkdir(exist_ok=True)
    cases[given.case](given.cache)
