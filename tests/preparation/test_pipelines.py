"""The Kedro pipelines, as users run them."""

import subprocess
import sys

import pandas as pd
import pytest
from click.testing import CliRunner

from pwd_pipeline import demo
from pwd_pipeline.commands import main
from pwd_pipeline.prepared import Prepared
from tests.preparation.regions import make_region, write_shapes
from tests.register.surveys import judge, run


def kedro_run(workspace, *arguments):
    command = [sys.executable, "-m", "kedro", "run", *arguments]
    done = subprocess.run(command, cwd=workspace, capture_output=True, text=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


@pytest.fixture
def workspace(tmp_path):
    CliRunner().invoke(main, ["init", str(tmp_path)])
    return tmp_path


def versions(workspace, name):
    return sorted(workspace.glob(f"data/*/plot/mfd/*/{name}"))


def prepared_of(record):
    return Prepared.load(record.parent / pd.read_json(record, typ="series")["folder"])


def test_one_old_manifest_is_enough_to_rerun_it(workspace):
    raw = workspace / "data/01_raw/plot"
    boxes = make_region(raw, (900, 900), count=30)
    arguments = "--pipeline=prepare_mfd", "--params=region=plot"
    assert kedro_run(workspace, *arguments)[0] == 0
    assert len(versions(workspace, "dropped_tiles.png")) == 1
    write_shapes(raw / "trees.gpkg", boxes[:20], stage=["late"] * 20)
    assert kedro_run(workspace, *arguments)[0] == 0

    old = f"--load-versions=mfd.tiles:{versions(workspace, 'tiles.parquet')[0].parent.name}"
    status, output = kedro_run(workspace, *arguments, "--from-inputs=mfd.tiles", old)
    assert status == 0, output
    first, changed, rerun = map(prepared_of, versions(workspace, "prepared.json"))
    assert changed.info.stages == ["late"]
    assert rerun.info == first.info != changed.info


def test_label_learn_and_export_on_a_tiny_demo(workspace, model):
    demo.generate(workspace / "data/01_raw/demo", size_px=1024)
    survey = workspace / "data/07_model_output/demo/survey"
    run("survey", workspace / "data/01_raw/demo", "--model", model, "--out", survey, "--min-score", 0.1)
    judge(survey, 0, "rejected")
    status, output = kedro_run(workspace, "--pipeline=learn")
    assert (status, "0 confirmed trees and 1 false alarm" in output) == (0, True), output

    (workspace / "data/01_raw/demo/checked.gpkg").unlink()
    parameters = "--params=labelling.tiles=2,labelling.tile_px=200"
    status, output = kedro_run(workspace, "--pipelines=label,export_tiles", parameters)
    assert status == 0, output
    assert len(list(workspace.glob("data/labelling/demo/batch_001/*.jpg"))) == 2
    assert len(list(workspace.glob("data/05_model_input/demo/for_other_tools/*/yolo/data.yaml"))) == 1
