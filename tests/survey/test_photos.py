"""Raw photos of a simulated flight over hills, with wrong tags."""

import shutil

import numpy as np
import pytest
from pyproj import Geod

from benchmarks.simulated_flight import save_photo
from pwd_pipeline.register.view import read_register
from tests.flights import LAND, TRUE_LONLAT
from tests.loop import forest, run


def metres_to_truth(trees):
    """(trees, true trees)."""
    one, other = np.broadcast_arrays(trees[["lon", "lat"]].to_numpy(float)[:, None], TRUE_LONLAT)
    return Geod(ellps="WGS84").inv(one[..., 0], one[..., 1], other[..., 0], other[..., 1])[2]


def test_each_tree_is_listed_once_at_its_own_place_and_within_its_error(photo_survey):
    register = read_register(photo_survey)
    trees = register.having(["suspect"])
    gaps_m = metres_to_truth(trees)
    assert sorted(gaps_m.argmin(axis=1)) == list(range(len(TRUE_LONLAT)))
    assert (gaps_m.min(axis=1) < trees["error_m"]).all()
    assert trees["error_m"].max() < 3
    assert trees["crown_m"].median() == pytest.approx(2.9, abs=0.4)
    assert register.on_searched(trees).all()
    assert not register.record.unplaced


def test_photos_that_cannot_be_placed_are_named_and_reach_no_gps(photos, model, tmp_path):
    card = shutil.copytree(photos, tmp_path / "card")
    here, elsewhere = LAND.to_lonlat(np.array([50.0]), np.array([-40.0]))[0], forest(seed=9)
    save_photo(card / "oblique.JPG", elsewhere, here, 70, 0, 0.7, pitch=-45)
    save_photo(card / "stranger.JPG", elsewhere, here, 70, 0, 0.7)
    save_photo(card / "no_fix.JPG", elsewhere, np.zeros(2), 70, 0, 0.7)
    said = run("survey", card, "--model", model, "--out", tmp_path / "out")
    assert "it is oblique: oblique.JPG" in said
    assert "no GPS position: no_fix.JPG" in said
    assert "no neighbouring photo: stranger.JPG" in said
    for suffix in ("gpx", "kml"):
        assert "oblique.JPG" in run("export", tmp_path / "out", "--to", path := tmp_path / f"a.{suffix}")
        assert path.read_text().count("<wpt" if suffix == "gpx" else "<Placemark") == len(TRUE_LONLAT)


def test_a_second_survey_keeps_ids_and_the_first_is_not_taken_for_imagery(photos, model, tmp_path):
    card = shutil.copytree(photos, tmp_path / "card")
    lists = []
    for _ in range(2):
        run("survey", card, "--model", model, "--out", card / "out")
        lists.append((card / "out/trees.csv").read_text())
    assert lists[0] == lists[1]


def test_the_real_flight_with_a_reversed_line_is_placed_whole(shared, tmp_path):
    assert "Placed 18 photos" in run("survey", shared / "brighton", "--out", tmp_path / "out")
    assert read_register(tmp_path / "out").own_ground.area == pytest.approx(13_000, rel=0.1)
