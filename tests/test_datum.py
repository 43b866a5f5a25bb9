"""Old datums, whose shift to WGS84 must be given."""

import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from affine import Affine

from pwd_pipeline.ground import in_metres
from tests.discs import Scenes
from tests.loop import fly, forest, run

PLACES = {
    "EPSG:2383": (500_000, 2_900_000),
    "EPSG:2433": (500_000, 2_900_000),
    "EPSG:3828": (250_000, 2_650_000),
}


@pytest.mark.parametrize("crs", PLACES)
def test_a_mosaic_is_refused_until_its_shift_is_given(tmp_path, model, crs):
    mosaic = Scenes.save(
        tmp_path / "a.tif",
        forest([(99, 99)], (200, 200)),
        Affine.translation(*PLACES[crs]) @ Affine.scale(0.1, -0.1),
        crs,
    )
    words = "survey", mosaic, "--model", model, "--out"
    assert "datum" in run(*words, tmp_path / "out", status=1)
    places = []
    for north_m in (0, 100):
        run(*words, tmp_path / f"{north_m}", "--params", f"imagery.datum_shift=[0,0,{north_m}]")
        places += pd.read_csv(tmp_path / f"{north_m}/trees.csv")[["lon", "lat"]].to_numpy().tolist()
    moved = np.diff(in_metres(np.array(places)), axis=0)[0]
    assert moved == pytest.approx([0, 100 * np.cos(np.radians(places[0][1]))], abs=0.1)


def test_a_list_is_not_written_on_an_old_datum_without_its_shift(tmp_path, model):
    run("survey", fly(tmp_path / "a.tif"), "--model", model, "--out", tmp_path / "out")
    words = "export", tmp_path / "out", "--to", tmp_path / "a.csv", "--crs"
    assert "datum" in run(*words, "EPSG:2382", status=1)
    run(*words, "EPSG:2382", "--params", "imagery.datum_shift=[10,20,30]")
    run(*words, "EPSG:4546")


def test_another_programs_proj_data_is_not_used(tmp_path, model):
    (tmp_path / "proj.db").write_text("of another version")
    words = [sys.executable, "-m", "pwd_pipeline", "survey", fly(tmp_path / "a.tif"), "--model", model]
    subprocess.run(
        [*words, "--out", tmp_path / "out"], env=os.environ | {"PROJ_LIB": str(tmp_path)}, check=True
    )
    assert pd.read_csv(tmp_path / "out/trees.csv")["lon"].between(111, 111.01).all()
