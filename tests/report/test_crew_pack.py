import re
import zipfile

import geopandas as gpd
import numpy as np
import openpyxl
import pandas as pd
import pytest

from pwd_pipeline.field.gcj02 import to_gcj02
from tests.loop import TREES, fly, label, run
from tests.register.surveys import column, make_survey, polygons


@pytest.fixture
def site(tmp_path):
    """Compartment 9 lies east of 10, and one tree is in neither."""
    places = [(x, 10) for x in (50, 10, 130, 30, 110, 70, 150, 190)]
    polygons([(0, 0, 100, 50), (100, 0, 180, 50)], name=["10", "9"]).to_file(tmp_path / "c.gpkg")
    return make_survey(tmp_path / "site", places)


def test_every_file_of_the_pack_has_the_same_trees_in_walking_order(site, tmp_path):
    run("export", site, "--to", tmp_path / "pack.zip", "--compartments", tmp_path / "c.gpkg")
    zipfile.ZipFile(tmp_path / "pack.zip").extractall(tmp_path)
    book = pd.read_excel(tmp_path / "crews.xlsx", dtype={"compartment": str})
    ids = book["tree_id"].tolist()
    assert book["compartment"].fillna("").tolist() == ["9"] * 3 + ["10"] * 4 + [""]
    assert all(
        abs(np.sign(own.diff()).sum()) == len(own) - 1 for _, own in book.groupby("compartment")["lon"]
    )
    assert book[["status", "date", "crew", "lab_result", "notes"]].isna().all(axis=None)
    assert gpd.read_file(tmp_path / "crews.kml")["Name"].tolist() == ids
    for layer in ("waypoints", "route_points"):
        assert gpd.read_file(tmp_path / "crews.gpx", layer=layer)["name"].tolist() == ids
    assert re.findall(r"<td><b>(\w+)</b>", (tmp_path / "crews.html").read_text(encoding="utf-8")) == ids
    run("export", site, "--to", tmp_path / "pack.zip")


def test_gcj02_is_marked_and_never_in_the_packs_gps_file(site, tmp_path):
    run("export", site, "--to", tmp_path / "pack.zip", "--crs", "gcj-02")
    zipfile.ZipFile(tmp_path / "pack.zip").extractall(tmp_path)
    plain, shifted = (gpd.read_file(tmp_path / name) for name in ("crews.gpx", "crews-GCJ-02.kml"))
    assert shifted.get_coordinates().to_numpy() == pytest.approx(
        to_gcj02(plain.get_coordinates().to_numpy()), abs=1e-6
    )
    assert plain.geometry.x.sort_values().tolist() == pytest.approx(sorted(column(site, "lon")), abs=1e-7)
    assert (tmp_path / "crews-GCJ-02.kml").read_text(encoding="utf-8").count("GCJ-02, not for GPS") == 9


def test_a_users_names_stay_text(tmp_path):
    site = make_survey(tmp_path / "<b>", [(10, 10)], stage="=1+1", stages=["=1+1"])
    for name in ("a.xlsx", "a.html"):
        run("export", site, "--to", tmp_path / name)
    cell = openpyxl.load_workbook(tmp_path / "a.xlsx").active["C2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert "<h1>&lt;b&gt;</h1>" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_the_sheets_show_a_map_and_each_crown(tmp_path, model):
    run("survey", fly(tmp_path / "flight/a.tif"), "--model", model, "--out", tmp_path / "site")
    run("export", tmp_path / "site", "--to", tmp_path / "a.html", "--language", "ko")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert page.count("data:image/jpeg") == len(TREES) + 3
    assert "야장 2/2" in page


def test_a_class_that_is_not_sick_reaches_no_crew(tmp_path, make_model):
    label(tmp_path / "flight/trees.gpkg", TREES[:3], stage="Healthy")
    model = make_model(stages=["other"])
    run("survey", fly(tmp_path / "flight/a.tif").parent, "--model", model, "--out", tmp_path / "site")
    assert sorted(column(tmp_path / "site", "status")) == ["rejected"] * 3 + ["weak"] * (len(TREES) - 3)
    assert "Wrote 0 trees" in run("export", tmp_path / "site", "--to", tmp_path / "pack.zip")
