"""Overviews and JPEG's scaling make a survey quicker, and must not change its trees."""

import os

import cv2
import numpy as np
import pytest
import rasterio
import rasterio.shutil
from affine import Affine
from rasterio.enums import Resampling
from rasterio.windows import Window

import pwd_pipeline
from pwd_pipeline.imagery.raster import WHOLE, Reduction, open_raster
from pwd_pipeline.trees import boxes_of
from tests.discs import FOREST, RED, UTM, Scenes

FINE = UTM @ Affine.scale(0.3)
SIZE_WH, RADIUS = (3001, 2003), 50
TREES = [(300, 300), (1500, 1020), (2900, 1900)]
NEW_TREE = 2200, 620
JPEG = {"compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 95}
OVERVIEW, SCALED = Reduction(4, 1), Reduction(4)


@pytest.fixture(scope="module")
def halving_model(make_model):
    return make_model(shrink=2)


def forest(trees=TREES):
    """Needles of one pixel, which nearest neighbour turns into coarse noise."""
    rgb = np.random.default_rng(0).integers(0, 80, (*SIZE_WH[::-1], 1), np.uint8) + np.uint8(FOREST)
    for centre in trees:
        cv2.circle(rgb, centre, RADIUS, RED, -1)
    return rgb


def add_overviews(path, method="average", **options):
    with rasterio.Env(**options), rasterio.open(path, "r+") as file:
        file.build_overviews([2, 4, 8], Resampling[method])
    return path


def edit(path, rgb, left, top):
    with rasterio.open(path, "r+") as file:
        file.write(rgb.transpose(2, 0, 1), window=Window(left, top, *rgb.shape[1::-1]))


def way(path):
    with open_raster(path) as raster:
        return raster.quickest(0.15)


def assert_finds(source, model, trees=TREES, offsets=None):
    found = pwd_pipeline.detect(source, model)
    boxes = boxes_of(found) + [(offsets or {}).get(name, [0, 0]) * 2 for name in found["source"]]
    wanted = [[x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS] for x, y in sorted(trees)]
    np.testing.assert_allclose(sorted(boxes.tolist()), wanted, atol=8)


@pytest.mark.parametrize(
    ("options", "method", "expected"),
    [
        ({"compress": "deflate"}, "average", OVERVIEW),
        ({"compress": "lzw", "tiled": False}, "average", OVERVIEW),
        ({"compress": "deflate", "interleave": "band", "bigtiff": "yes"}, "cubic", OVERVIEW),
        ({"compress": "deflate"}, "nearest", WHOLE),
        ({}, "average", WHOLE),
        (JPEG, "nearest", SCALED),
        (JPEG, None, SCALED),
        (JPEG | {"tiled": False}, None, SCALED),
        ({"driver": "JPEG", "quality": 95}, None, SCALED),
    ],
)
def test_the_quickest_true_pixels_give_the_same_trees(tmp_path, halving_model, options, method, expected):
    path = Scenes.save(tmp_path / ("a.jpg" if "driver" in options else "a.tif"), forest(), FINE, **options)
    if method:
        add_overviews(path, method)
    assert way(path) == expected
    assert_finds(path, halving_model)


@pytest.mark.parametrize("options", [{"compress": "deflate"}, JPEG])
def test_masked_ground_stays_unsearched(tmp_path, halving_model, options):
    flown = np.tile(np.arange(SIZE_WH[0]) < 2001, (SIZE_WH[1], 1))
    path = Scenes.save(tmp_path / "a.tif", forest(), FINE, mask=flown, **options)
    if options is not JPEG:
        rasterio.shutil.copy(path, path := tmp_path / "cog.tif", driver="COG", resampling="average")
    assert way(path).factor == 4
    assert_finds(path, halving_model, TREES[:2])


@pytest.mark.parametrize("grows", [False, True])
def test_one_crown_that_is_newer_than_the_overviews_is_found(tmp_path, halving_model, grows):
    path = add_overviews(Scenes.save(tmp_path / "a.tif", forest(), FINE, compress="deflate"))
    size, (x, y) = path.stat().st_size, NEW_TREE
    patch = forest([NEW_TREE])[y - 60 : y + 60, x - 60 : x + 60]
    edit(
        path,
        patch + np.random.default_rng(1).integers(0, 1 + 9 * grows, patch.shape, np.uint8),
        x - 60,
        y - 60,
    )
    assert (path.stat().st_size > size) == grows
    assert_finds(path, halving_model, [*TREES, NEW_TREE])


@pytest.mark.parametrize("options", [{"compress": "deflate"}, {"compress": "jpeg", "quality": 95}])
def test_a_copy_that_kept_stale_overviews_gives_the_newer_crown(tmp_path, halving_model, options):
    path = add_overviews(Scenes.save(tmp_path / "a.tif", forest()[:2000, :3000], FINE, compress="deflate"))
    edit(path, forest([*TREES, NEW_TREE])[:2000, :3000], 0, 0)
    rasterio.shutil.copy(path, copy := tmp_path / "cog.tif", driver="COG", blocksize=256, **options)
    with rasterio.open(copy, overview_level=0) as stale:
        assert stale.read(1)[NEW_TREE[1] // 2, NEW_TREE[0] // 2] < RED[0] - 20
    assert_finds(copy, halving_model, [*TREES, NEW_TREE])
    with open_raster(copy) as raster:
        small = raster.overview(3000 // 8).rgb
    np.testing.assert_allclose(small[NEW_TREE[1] // 8, NEW_TREE[0] // 8], RED, atol=8)


def test_a_refused_overview_gives_no_mask_either(tmp_path, halving_model):
    flown = np.tile(np.arange(SIZE_WH[0]) < 2001, (SIZE_WH[1], 1))
    path = add_overviews(Scenes.save(tmp_path / "a.tif", forest(), FINE, mask=flown, **JPEG), "nearest")
    with rasterio.open(path, "r+") as file:
        file.write_mask(True)
    assert way(path) == SCALED
    assert_finds(path, halving_model)


def test_the_overviews_of_an_earlier_export_are_not_used(tmp_path, halving_model):
    path = Scenes.save(tmp_path / "a.tif", forest(), FINE, compress="deflate")
    add_overviews(path, TIFF_USE_OVR=True)
    os.utime(path, (0, 0))
    assert way(path) == OVERVIEW
    Scenes.save(tmp_path / "b.tif", forest([*TREES, NEW_TREE]), FINE, compress="deflate").replace(path)
    assert_finds(path, halving_model, [*TREES, NEW_TREE])


@pytest.mark.parametrize("cut", [1500, 1501])
def test_sheets_give_a_crown_on_their_edge_once(tmp_path, halving_model, cut):
    Scenes.save(tmp_path / "west.tif", forest()[:, :cut], FINE, **JPEG)
    Scenes.save(tmp_path / "east.tif", forest()[:, cut:], FINE @ Affine.translation(cut, 0), **JPEG)
    assert_finds(tmp_path, halving_model, offsets={"east.tif": [cut, 0]})
