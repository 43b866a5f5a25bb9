"""Every command obeys the workspace's parameters, and a survey obeys the model's card."""

from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
from affine import Affine

from pwd_pipeline.register.view import read_register
from tests.discs import UTM, Scenes
from tests.loop import TREES, exported, fly, forest, label, run

LOCAL = """
field: {buffers: {radii_m: [7], statuses: [suspect]}, crs: "EPSG:32649", compartments: {file: stands.gpkg}}
survey: {min_score: 0.3}
labels: {ignore: [healthy]}
labelling: {tiles: 2, tile_px: 100}
"""


def test_every_command_obeys_the_workspace_from_any_of_its_folders(survey, monkeypatch):
    run("init", ".")
    Path("conf/local/parameters.yml").write_text(LOCAL)
    label(fly(Path("data/01_raw/plot/forest.tif")).with_name("sick.gpkg"), TREES[:4])
    label(Path("data/01_raw/plot/well.gpkg"), [(115, 115)], "healthy")
    stands = gpd.read_file(label(Path("stands.gpkg"), [(500, 400)])).buffer(500)
    gpd.GeoDataFrame({"name": ["west"]}, geometry=stands).to_file("stands.gpkg")
    monkeypatch.chdir("data")

    assert "a score of 0.30" in survey("01_raw/plot", "out")
    run("buffers", "out", "--to", "zones.gpkg")
    assert set(gpd.read_file("zones.gpkg")["radius_m"]) == {7}
    run("export", "out", "--to", "crews.csv")
    run("export", "out", "--to", "crews.kml")
    crews = pd.read_csv("crews.csv")
    assert (len(crews), set(crews["crs"]), set(crews["compartment"])) == (
        len(TREES),
        {"EPSG:32649"},
        {"west"},
    )
    assert "Recall 100.0%" in " ".join(run("score", "out", "01_raw/plot").split())
    run("label", "--region", "plot")
    assert len(list(Path("labelling/plot").glob("*/*.jpg"))) == 2
    assert "a score of 0.60" in survey("01_raw/plot", "out", "--min-score", "0.6")
    assert "Did you mean min_score" in survey("01_raw/plot", "out", "--params", "survey.minscore=1", status=1)


def test_the_bands_of_the_models_training_are_used_or_asked_for(survey, make_model):
    for folder in ("trained", "other"):
        Scenes.save(Path(folder, "scene.tif"), np.ascontiguousarray(forest()[..., ::-1]))
    model = make_model(imagery={"bands": [3, 2, 1]}, lineage={"parameters": {"source": "trained"}})
    survey("trained", "a", model=model)
    assert "--bands 3,2,1" in survey("other", "b", model=model, status=1)
    survey("other", "b", "--bands", "3,2,1", model=model)
    assert len(exported(Path("a"))) == len(exported(Path("b"))) == len(TREES)


def test_an_assumed_resolution_is_asked_for(survey, make_model):
    model = make_model(gsd_assumed=True)
    Scenes.save(Path("fine.tif"), forest(), UTM @ Affine.scale(0.25))
    assert "--model-gsd" in survey("fine.tif", "out", model=model, status=1)
    survey("fine.tif", "out", "--model-gsd", "0.025", model=model)
    assert exported(Path("out"))["crown_m"].tolist() == pytest.approx([0.7] * len(TREES))
    survey(fly(Path("usual.tif")), "usual", model=model)


def test_a_photo_is_resampled_by_its_stated_pixel_size(survey, make_model, caplog):
    photo = Scenes.photo(Path("fine.png"), Scenes.paint((300, 200), [(80, 60, 15), (200, 120, 15)], scale=4))
    survey(photo, "out", "--pixel-size", "0.025")
    boxes = pd.read_csv("out/trees.csv").sort_values("xmin_px").filter(like="_px").to_numpy()
    assert boxes == pytest.approx(np.array([[260, 180, 380, 300], [740, 420, 860, 540]]), abs=6)
    assert "--pixel-size" not in caplog.text
    survey(photo, "as_it_is")
    assert "--pixel-size" in caplog.text
    assert "too coarse" in survey(photo, "out", "--pixel-size", "3", status=1)
    assumed = make_model(gsd_assumed=True)
    assert "--model-gsd" in survey(photo, "out", "--pixel-size", "0.025", model=assumed, status=1)


@pytest.mark.parametrize(("even_light", "poor"), [(False, 1), (True, 0)])
def test_haze_is_poor_imagery_for_a_model_that_cannot_even_it_out(survey, make_model, even_light, poor):
    hazy = Scenes.save(Path("hazy.tif"), forest() // 2 + 110)
    survey(hazy, "out", model=make_model(even_light=even_light))
    assert read_register(Path("out")).record.inputs[0].poor_share == poor
