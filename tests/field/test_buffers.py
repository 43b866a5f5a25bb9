import math

import geopandas as gpd
import numpy as np
import pytest
import shapely

from tests.register.surveys import EAST, EPSG, NORTH, judge, make_survey, run


def test_zones_surround_confirmed_trees_and_dissolve(tmp_path):
    make_survey(tmp_path, [(50, 50), (80, 50), (150, 150)])
    assert "No tree is confirmed" in run("buffers", tmp_path, "--to", tmp_path / "a.gpkg")
    judge(tmp_path, 0, "confirmed")
    judge(tmp_path, 1, "confirmed")
    run("buffers", tmp_path, "--to", tmp_path / "a.gpkg", "--radius", 10, "--radius", 30, "--crs", EPSG)
    zones = gpd.read_file(tmp_path / "a.gpkg")
    assert zones[["radius_m", "trees"]].values.tolist() == [[10, 1], [10, 1], [30, 2]]
    two_discs = 30**2 * (4 * math.pi / 3 + math.sqrt(3) / 2)
    assert zones.area.tolist() == pytest.approx([100 * math.pi, 100 * math.pi, two_discs], rel=0.003)
    assert zones["area_ha"].tolist() == pytest.approx((zones.area / 1e4).tolist(), abs=1e-4)
    assert zones.bounds.iloc[2].tolist() == pytest.approx(
        [EAST + 20, NORTH + 20, EAST + 110, NORTH + 80], abs=0.05
    )


def test_a_ring_of_trees_leaves_its_middle_free_in_kml(tmp_path):
    angles = np.radians(np.arange(0, 360, 10))
    make_survey(tmp_path, 100 + 50 * np.column_stack([np.cos(angles), np.sin(angles)]))
    run("buffers", tmp_path, "--to", tmp_path / "a.kml", "--radius", 20, "--status", "suspect")
    (zone,) = gpd.read_file(tmp_path / "a.kml").to_crs(EPSG).geometry
    inside = shapely.contains_xy(zone, EAST + 100 + np.array([0, 29, 31, 69, 71]), NORTH + 100)
    assert inside.tolist() == [False, False, True, True, False]


@pytest.mark.parametrize("radius", ["0", "nan", "1e9"])
def test_a_senseless_radius_is_refused(tmp_path, radius):
    make_survey(tmp_path, [(50, 50)])
    assert "A radius must" in run(
        "buffers", tmp_path, "--to", tmp_path / "a.kml", "--radius", radius, status=1
    )
