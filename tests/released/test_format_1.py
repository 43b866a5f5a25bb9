"""A workspace as the first release wrote it opens whole, after being moved. `freeze.py` made the archive."""

import json
import shutil
import tarfile
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import pytest
from mlflow import MlflowClient

from pwd_pipeline.boxes import XYXY
from pwd_pipeline.card import Card, find_version
from pwd_pipeline.inference.loading import load_predictor
from pwd_pipeline.inference.torch_predictor import TorchPredictor
from pwd_pipeline.preparation.stored import read_manifest
from pwd_pipeline.prepared import Prepared
from pwd_pipeline.register.view import read_register
from pwd_pipeline.study.trials import Result
from pwd_pipeline.tracking.store import FOLDER, LocalStore
from tests.register.surveys import run, statuses, undo
from tests.workspace.conftest import Workspace

MODEL, RAW = Path("data/06_models/plot/scout"), Path("data/01_raw/plot")
SURVEYS = ["surveys/first", "surveys/later", "surveys/photos", "changes/survey"]


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("format_1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    return Workspace(tmp_path)


def expected(folder):
    texts = {"decided_at": "str", "found_stage": "str"}
    table = pd.read_csv(f"expected/{folder.replace('/', '_')}.csv", dtype=texts)
    return table.fillna(dict.fromkeys(texts, ""))


def marks(folder):
    return {
        tree: status for tree, status in statuses(Path(folder)).items() if status not in ("suspect", "weak")
    }


def prepared(newest=True):
    record = (max if newest else min)(Path("data/05_model_input/plot/scout").glob("*/prepared.json"))
    return Prepared.load(record.parent / json.loads(record.read_text())["folder"])


def test_the_model_finds_what_it_found():
    photo, finds = cv2.imread("flights/photos/a.jpg", cv2.IMREAD_COLOR_RGB), np.loadtxt("expected/finds.txt")
    (now,) = TorchPredictor.load(find_version(MODEL))([photo], 0.05)
    np.testing.assert_allclose(np.column_stack([now.xyxy, now.score, now.stage]), finds, atol=0.01)
    (exported,) = load_predictor(find_version(MODEL), "cpu")([photo], 0.05)
    assert np.abs(exported.xyxy - finds[0, :4]).max(axis=1).min() < 2


@pytest.mark.parametrize("folder", SURVEYS)
def test_a_survey_has_its_trees_ids_and_verdicts_and_is_not_written_to(folder):
    files = {path: path.read_bytes() for path in Path(folder).iterdir()}
    was = expected(folder)
    now = read_register(Path(folder)).trees[list(was)]
    pd.testing.assert_frame_equal(now, was, check_dtype=False)
    run("export", folder, "--to", "list.csv")
    assert {path: path.read_bytes() for path in Path(folder).iterdir()} == files


def test_undo_goes_back_through_the_old_verdicts_and_spares_the_carried_ones():
    ids = expected("surveys/first")["tree_id"].tolist()
    assert [undo(Path("surveys/first")) for _ in range(10)] == [*ids[:-4:-1], *ids[5::-1], None]
    assert not marks("surveys/first")
    assert undo(Path("changes/survey"))
    assert undo(Path("changes/survey")) is None


@pytest.mark.parametrize(
    ("folder", "imagery"), [("surveys/first", RAW / "forest.tif"), ("surveys/photos", "flights/photos")]
)
def test_a_new_survey_keeps_the_old_ids_and_verdicts(folder, imagery):
    (RAW / "trees.gpkg").unlink()
    shutil.rmtree("data/labelling")
    before, listed = marks(folder), set(expected(folder).query("score > 0.9")["tree_id"])
    run("survey", imagery, "--model", MODEL, "--out", folder)
    assert marks(folder) == before
    assert listed <= set(statuses(Path(folder)))
    assert "compare" in run("survey", "flights/later", "--model", MODEL, "--out", folder, status=1)


def test_a_comparison_run_again_keeps_its_own_verdict_and_gets_back_the_trees_that_it_lost():
    own = expected("changes/survey")["tree_id"][0]
    run("compare", "surveys/first", "surveys/later", "--out", "changes")
    assert marks("changes/survey")[own] == "felled"
    confirmed = {tree for tree, status in marks("surveys/first").items() if status == "confirmed"}
    assert confirmed - set(expected("changes/survey")["tree_id"])
    assert confirmed - {own} == {
        tree for tree, status in marks("changes/survey").items() if status == "confirmed"
    }


def test_old_lists_give_way_to_new_ones_and_old_ids_come_back(workspace):
    first = expected("surveys/first")["tree_id"][0]
    Path("sheet.csv").write_text(f"tree_id,status\n{first},felled\n")
    run("import", "surveys/first", "sheet.csv")
    run("export", "surveys/first", "--to", "crews.kml")
    assert first not in Path("crews.kml").read_text()
    workspace.succeed("field", "field.survey=surveys/first")
    assert first not in Path("data/08_reporting/plot/field/crews.csv").read_text()


def test_the_batch_and_the_learned_verdicts_give_the_same_set(workspace):
    was = prepared()
    assert "verdict" in set(was.tiles["origin"])
    workspace.succeed("prepare_scout")
    assert prepared().folder != was.folder
    pd.testing.assert_frame_equal(boxes_of(prepared()), boxes_of(was), atol=0.02)

    run("learn", "surveys/first", "--region", "plot")
    workspace.succeed("prepare_scout")
    learned = boxes_of(prepared())
    assert learned[["split", "stage"]].value_counts().equals(boxes_of(was)[["split", "stage"]].value_counts())

    # A survey gives the old register its picture of the flight, after which the mosaic's name is free
    # to change.
    run("survey", RAW, "--model", MODEL, "--out", "surveys/first")
    run("learn", "surveys/first", "--region", "plot")
    (RAW / "forest.tif").rename(RAW / "renamed.tif")
    workspace.succeed("prepare_scout")
    assert boxes_of(prepared()).query("split != 'train'").shape == learned.query("split != 'train'").shape


def boxes_of(prepared):
    boxes = prepared.boxes.merge(prepared.tiles.drop_duplicates("tile_id"), on="tile_id")
    return boxes[["split", "x", "y", "stage", *XYXY]].sort_values(["x", "y", *XYXY], ignore_index=True)


@pytest.mark.parametrize(
    "name", ["images", "blocks", "scout.tiles", "scout.kept_tiles", "scout.labelled_tiles"]
)
def test_an_old_manifest_is_enough_to_rerun_it(workspace, name):
    was, version = prepared(newest=False), find_version(MODEL).name
    (path,) = Path("data").glob(f"0[23]*/plot/**/{version}/{name.removeprefix('scout.')}.parquet")
    assert set(read_manifest(path).boxes["stage"]) == set(was.info.stages)
    workspace.succeed("prepare_scout", "", f"--from-inputs={name}", f"--load-versions={name}:{version}")
    pd.testing.assert_frame_equal(boxes_of(prepared()), boxes_of(was), atol=0.02)


def test_the_old_set_trains_from_the_old_model_beside_the_old_runs(workspace):
    old = find_version(MODEL)
    options = ["--from-nodes=scout.train", f"--load-versions=scout.prepared:{old.name}"]
    assert f"before, {old.name}" in workspace.succeed("train_scout", f"training.start_from={old}", *options)
    client = MlflowClient(LocalStore(Path.cwd() / FOLDER).uri)
    earlier = client.get_run(Card.load(old).lineage["mlflow_run_id"])
    assert earlier.data.metrics["test.map50"] == pytest.approx(Card.load(old).scores["map50"])
    assert "model/card.json" in [each.path for each in client.list_artifacts(earlier.info.run_id, "model")]
    assert len(client.search_model_versions("name = 'plot-scout'")) == 2


def test_the_old_models_training_ground_is_not_scored_under_another_seed(workspace):
    trained = boxes_of(prepared(newest=False)).query("split == 'train'")
    workspace.succeed("prepare_scout", f"training.start_from={MODEL},preparation.split.seed=4")
    places = [
        {(round(row.x + row.xmin), round(row.y + row.ymin)) for row in table.itertuples()}
        for table in (trained, boxes_of(prepared()).query("split == 'test'"))
    ]
    assert places[1]
    assert not places[0] & places[1]


def test_the_study_trial():
    (folder,) = Path("data/07_model_output/plot/studies/trials").iterdir()
    result, table = Result.load(folder), pd.read_csv("data/08_reporting/plot/own/trials.csv")
    assert result.summary["scores"]["map50"] == pytest.approx(table["map50"][0])
    assert len(result.trees) == table["trees"][0]
