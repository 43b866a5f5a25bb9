"""A simulated flight of raw photos over the forest of red discs."""

import pytest

from benchmarks.simulated_flight import Flight, Land, fly
from tests.loop import TREES, forest, run

LAND = Land(forest(), (111.0, 26.2), hills_m=20, canopy_m=1.5)
TRUE_LONLAT = LAND.to_lonlat(*((TREES + 0.5) * [0.1, -0.1]).T)


@pytest.fixture(scope="session")
def photos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flight") / "100MEDIA"
    fly(LAND, Flight((880, 656), height_m=70, overlaps=(0.7, 0.6)), folder)
    return folder


@pytest.fixture(scope="session")
def photo_survey(photos, model):
    run("survey", photos, "--model", model, "--out", photos.parent / "survey")
    return photos.parent / "survey"
