import os
import shutil
import subprocess
import sys
from dataclasses import replace
from unittest import mock

import pandas as pd
import pytest

from pwd_pipeline.card import Card
from pwd_pipeline.errors import UserError
from pwd_pipeline.prepared import NO_TEST_SET
from pwd_pipeline.study.__main__ import parser, run

ABSENT = ["kedro", "mlflow", "rasterio", "pydantic", "geopandas", "shapely", "openvino"]
SWITCH = "{detector: scout, switches: {Wide: {detectors.scout.width: [16, 32]}}, paper: {Wide: [50]}}"


def test_a_bare_box_runs_trials_side_by_side_and_small_files_rebuild_the_table(prepared, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules.update(dict.fromkeys({ABSENT}))")
    arguments = [str(prepared.folder), "own", str(tmp_path / "out"), "--steps=1", "--seeds=0,1", "--jobs=2"]
    arguments += ["--set=detectors.scout.pretrained=false", f"--set=studies.own={SWITCH}"]
    command = [sys.executable, "-m", "pwd_pipeline.study", *arguments]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)
    table = pd.read_csv(tmp_path / "out/own/table.csv")
    assert table[["variant", "Wide", "trials", "steps"]].to_numpy().tolist() == [
        ["baseline", False, 2, 1],
        ["Wide", True, 2, 1],
    ]
    assert table["parameters"].is_monotonic_increasing
    assert table["paper_map50"][1] == 0.5
    assert pd.read_csv(tmp_path / "out/own/effects.csv")["difference"][0] == table["difference"][1]
    assert "A caveat." in (tmp_path / "out/own/notes.txt").read_text()

    for name in ("models", "own"):
        shutil.rmtree(tmp_path / "out" / name)
    run(parser().parse_args(arguments))
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "out/own/table.csv"), table)
    assert not (tmp_path / "out/models").exists()


@pytest.mark.parametrize("name", ["coarser_imagery", "cross_validation", "ndvi"])
def test_a_study_of_the_raw_imagery_is_refused(prepared, tmp_path, name):
    with pytest.raises(UserError, match="needs the raw imagery"):
        run(parser().parse_args([str(prepared.folder), name, str(tmp_path)]))


def test_with_no_test_set_a_trial_keeps_its_last_weights_and_says_so(prepared, tmp_path):
    tiles = prepared.tiles.replace({"split": {"test": "val"}})
    replace(prepared, tiles=tiles, info=replace(prepared.info, notes=[NO_TEST_SET])).save()
    arguments = [str(prepared.folder), "own", str(tmp_path / "out"), "--set=studies.own={detector: scout}"]
    arguments += ["--steps=3", "--set=detectors.scout.pretrained=false"]
    with mock.patch("pwd_pipeline.training.loop.checkpoint_score", lambda row: -row["epoch"]):
        run(parser().parse_args(arguments))
    (model,) = (tmp_path / "out/models").iterdir()
    assert Card.load(model).training["chosen_epoch"] == 3
    assert "chose no checkpoint" in (tmp_path / "out/own/notes.txt").read_text()
