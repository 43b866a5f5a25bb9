import csv
from xml.etree import ElementTree

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from pyproj import Transformer

from pwd_pipeline.register.record import Failure
from tests.register.surveys import EAST, NORTH, judge, lonlat, make_survey, run

PLACES = [(10, 20), (50, 60), (90, 100), (130, 140), (170, 180), (190, 10)]
MAPS = ["kml", "gpx", "geojson", "shp", "gpkg"]


@pytest.fixture
def survey(tmp_path):
    """Crews should get the first, the second and the fifth."""
    folder = make_survey(tmp_path / "松材 线虫", PLACES, score=[0.9, 0.9, 0.9, 0.9, 0.2, 0.2])
    for row, status in {1: "confirmed", 2: "rejected", 3: "felled", 4: "confirmed"}.items():
        judge(folder, row, status)
    return folder


def rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.parametrize("suffix", MAPS)
def test_crews_get_suspect_and_confirmed_trees_in_their_places(survey, tmp_path, suffix):
    path = tmp_path / f"지단.{suffix}"
    assert "Wrote 3 trees" in run("export", survey, "--to", path)
    points = gpd.read_file(path, layer=0).geometry
    assert shapely.get_coordinates(points) == pytest.approx(lonlat(PLACES)[[0, 1, 4]], abs=1e-7)


@pytest.mark.parametrize("suffix", ["geojson", "shp", "gpkg"])
def test_a_grid_whose_first_axis_is_north(survey, tmp_path, suffix):
    run("export", survey, "--to", tmp_path / f"a.{suffix}", "--crs", "epsg:4549", "--status", "felled")
    trees = gpd.read_file(tmp_path / f"a.{suffix}")
    assert trees.crs.to_epsg() == 4549
    assert shapely.get_coordinates(trees.geometry)[0] == pytest.approx([EAST + 130, NORTH + 140], abs=0.01)


def test_csv_names_easting_and_northing_and_questions_a_far_zone(survey, tmp_path):
    said = run("export", survey, "--to", tmp_path / "a.csv", "--crs", "EPSG:5186")
    first = rows(tmp_path / "a.csv")[0]
    expected = Transformer.from_crs(4326, 5186, always_xy=True).transform(*lonlat(PLACES)[0])
    assert (float(first["easting"]), float(first["northing"])) == pytest.approx(expected, abs=0.01)
    assert "right zone" in said
    assert "right zone" not in run("export", survey, "--to", tmp_path / "a.csv", "--crs", "EPSG:4549")


def test_users_text_stays_text(tmp_path):
    stages = ["=1+1", "<script>&\"'", "枯死 고사"]
    folder = make_survey(tmp_path / "s", PLACES[:3], stage=stages, stages=stages)
    for suffix in ["csv", *MAPS]:
        run("export", folder, "--to", tmp_path / f"a.{suffix}")
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert [row["stage"] for row in rows(tmp_path / "a.csv")] == ["'=1+1", *stages[1:]]
    kml, gpx = (ElementTree.parse(tmp_path / name) for name in ("a.kml", "a.gpx"))
    assert [value.text for value in kml.iterfind(".//{*}Data[@name='stage']/{*}value")] == stages
    assert [value.text for value in gpx.iterfind(".//{*}type")] == stages
    assert gpd.read_file(tmp_path / "a.shp")["stage"].tolist() == stages


@pytest.mark.parametrize("suffix", MAPS)
def test_an_empty_list_replaces_an_old_one(survey, tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    run("export", survey, "--to", path)
    assert "Wrote 0 trees" in run("export", make_survey(tmp_path / "empty", []), "--to", path)
    if suffix == "kml":
        assert not ElementTree.parse(path).findall(".//{*}Placemark")
    else:
        assert gpd.read_file(path, layer=0).empty


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.doc", [], "must end in"),
        ("a.kml", ["--crs", "EPSG:4549"], "always in WGS84"),
        ("a.csv", ["--crs", "EPSG:999999"], "not a known coordinate system"),
        ("a.csv", ["--crs", "EPSG:5773"], "not a system for maps"),
        ("trees.gpkg", [], "part of a survey"),
    ],
)
def test_refusals_write_nothing(survey, name, options, message):
    files = {path: path.read_bytes() for path in survey.iterdir()}
    assert message in run("export", survey, "--to", survey / name, *options, status=1)
    assert {path: path.read_bytes() for path in survey.iterdir()} == files


def test_no_georeference_gives_pixels_and_no_map(tmp_path):
    folder = make_survey(tmp_path / "s", [(10, 190)], position="none")
    run("export", folder, "--to", tmp_path / "a.csv")
    tree = pd.read_csv(tmp_path / "a.csv").iloc[0]
    assert (tree["xmin_px"], tree["ymax_px"], np.isnan(tree["lon"])) == (80, 120, True)
    assert "no georeference" in run("export", folder, "--to", tmp_path / "a.kml", status=1)


def test_a_cameras_position_never_reaches_a_gps_and_a_failed_file_is_told(tmp_path):
    failures = [Failure("b.jpg", "b.jpg", "it is cut short")]
    folder = make_survey(tmp_path / "s", [(10, 10)], position="camera", failures=failures)
    said = run("export", folder, "--to", tmp_path / "a.csv")
    assert "position of the camera" in said
    assert "b.jpg was not searched" in said
    assert "no georeference" in run("export", folder, "--to", tmp_path / "a.gpx", status=1)
    assert "no georeference" in run("buffers", folder, "--to", tmp_path / "b.gpkg", status=1)
