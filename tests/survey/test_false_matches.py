"""Features that match although they are not the same ground must not cost a flight its places."""

from dataclasses import replace

import cv2
import numpy as np
import PIL.Image
import pytest

from benchmarks.simulated_flight import Flight, fly
from pwd_pipeline.ground import LocalMap
from pwd_pipeline.imagery.description import Image
from pwd_pipeline.imagery.raster import ImagerySettings, open_raster
from pwd_pipeline.photos.block import fit
from pwd_pipeline.photos.tags import Tags
from pwd_pipeline.photos.ties import Ties, find_ties
from pwd_pipeline.progress import Workers
from tests.flights import LAND
from tests.loop import forest


def matched(folder):
    """The arguments of `fit`."""
    images = []
    for file in sorted(folder.iterdir()):
        with open_raster(file) as raster:
            images.append(Image.of(file.name, raster))
    tags = [Tags.of(image) for image in images]
    lonlat = np.array([each.lonlat for each in tags])
    ground = LocalMap.around(lonlat)
    return tags, ground, *find_ties(images, ground.from_lonlat(lonlat), ImagerySettings.default(), Workers(1))


def farthest_m(block, expected):
    return np.linalg.norm((block.cameras.centre - expected.cameras.centre)[:, :2], axis=1).max()


@pytest.fixture(scope="module")
def clean(photos):
    return matched(photos)


def test_a_date_that_is_printed_into_each_photo_moves_no_camera(photos, clean, tmp_path):
    for file in photos.iterdir():
        with PIL.Image.open(file) as photo:
            rgb, tags = np.array(photo), {name: photo.info[name] for name in ("exif", "xmp")}
        for row, text in enumerate(["2026-09-14 10:30:57", "N26.2048 E111.0379", "Anren, block 6B"]):
            cv2.putText(rgb, text, (20, 500 + 60 * row), cv2.FONT_HERSHEY_SIMPLEX, 2, (255, 255, 255), 4)
        PIL.Image.fromarray(rgb).save(tmp_path / file.name, quality=92, **tags)
    block = fit(*matched(tmp_path))
    assert block.placed.all()
    assert farthest_m(block, fit(*clean)) < 0.5


def test_ground_that_repeats_is_placed_whole(tmp_path):
    rgb = forest([], (1100, 1600))
    rgb[800:1300, 100:1000] = rgb[300:800, 100:1000]
    fly(replace(LAND, rgb=rgb, hills_m=5), Flight((880, 656), 70, overlaps=(0.7, 0.6)), tmp_path / "card")
    assert fit(*matched(tmp_path / "card")).placed.all()


def test_one_false_point_in_fifty_moves_no_camera(clean):
    tags, ground, ties, overlaps = clean
    rng = np.random.default_rng(0)
    false = (ties.point % 50 == 0)[:, None]
    places = np.where(false, rng.uniform(-0.35, 0.35, ties.place.shape), ties.place)
    block = fit(tags, ground, Ties(ties.photo, ties.point, places), overlaps)
    assert block.placed.all()
    assert farthest_m(block, fit(*clean)) < 0.5
