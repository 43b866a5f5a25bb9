"""The train and study pipelines, a few steps each, in this process."""

import errno
import json
import shutil

import geopandas
import pandas as pd
import pytest
from click.testing import CliRunner
from mlflow import MlflowClient

from pwd_pipeline.card import WEIGHTS, Card, find_version
from pwd_pipeline.commands import main
from pwd_pipeline.inference.loading import load_predictor
from pwd_pipeline.register.view import read_register
from tests import loop
from tests.discs import Scenes

STORED = {".parquet", ".jpg", ".safetensors"}


def fail(error):
    def raising(*_, **__):
        raise error

    return raising


def test_a_bare_run_puts_both_detectors_in_one_table(workspace, forest):
    printed = workspace.succeed(None, f"region=2025,source={forest}")
    (path,) = workspace.folder.glob("data/08_reporting/2025/comparison/*/table.csv")
    table = pd.read_csv(path)
    assert table["detector"].tolist() == ["slmw", "mfd"]
    assert table["trees"].nunique() == 1
    assert (table[["parameters", "gflops", "size_mb", "fps"]] > 0).all(axis=None)
    assert str(path.relative_to(workspace.folder)) in printed
    assert {(run.info.run_name, run.info.status) for run in workspace.runs("2025")} == {
        ("slmw", "FINISHED"),
        ("mfd", "FINISHED"),
    }


def test_a_missing_folder_is_one_message_and_a_failed_run(workspace):
    result = workspace.kedro_run("train_scout", "region=absent")
    assert result.stderr.splitlines()[-1].startswith("Error: There is no folder")
    (run,) = workspace.runs("absent")
    assert run.info.status == "FAILED"
    assert "There is no folder" in run.data.tags["error"]


def test_a_model_survives_a_failed_export_and_failed_tracking(workspace, forest, monkeypatch, caplog):
    monkeypatch.setattr(
        "pwd_pipeline.export.bundle.export_model", fail(RuntimeError("no rule for this layer"))
    )
    for method in ("log_batch", "log_artifacts", "set_tag"):
        monkeypatch.setattr(MlflowClient, method, fail(ConnectionError("the server went away")))
    workspace.succeed("train_scout", f"region=安仁,source={forest},export=true")
    assert load_predictor(find_version(workspace.folder / "data/06_models/安仁/scout")).card.region == "安仁"
    assert "no rule for this layer" in caplog.text
    assert caplog.text.count("the server went away") == 1


def test_a_run_stopped_while_exporting_shows_no_model_and_need_not_train_again(
    workspace, forest, monkeypatch
):
    parameters, models = f"region=stopped,source={forest}", workspace.folder / "data/06_models/stopped/scout"
    monkeypatch.setattr("pwd_pipeline.export.bundle.export_model", fail(KeyboardInterrupt()))
    assert workspace.kedro_run("train_scout", f"{parameters},export=true").exit_code == 1
    assert not list(models.glob("*"))
    monkeypatch.setattr("pwd_pipeline.training.learner.Learner.step", fail(AssertionError("trained again")))
    workspace.succeed("train_scout", parameters)
    assert Card.load(find_version(models)).training["steps"] == 2
    assert [run.info.status for run in workspace.runs("stopped")] == ["FINISHED", "KILLED"]
    assert not list(workspace.folder.glob("data/07_model_output/stopped/**/*.checkpoint"))


def test_an_old_version_is_rerun_to_the_same_weights(workspace, forest):
    parameters, models = f"region=again,source={forest}", workspace.folder / "data/06_models/again/scout"
    workspace.succeed("train_scout", parameters)
    first = find_version(models)
    workspace.succeed("prepare_scout", f"{parameters},preparation.split.seed=5")
    old = ["--from-nodes=scout.train", f"--load-versions=scout.prepared:{first.name}"]
    workspace.succeed("train_scout", parameters, *old)
    second = find_version(models)
    assert second != first
    assert (second / WEIGHTS).read_bytes() == (first / WEIGHTS).read_bytes()
    assert Card.load(second).scores == Card.load(first).scores


def test_two_fresh_workspaces_give_the_same_manifests_weights_and_scores(
    workspace, forest, tmp_path, monkeypatch
):
    def made(place, source):
        place.succeed("train_scout", f"region=twice,source={source}")
        files = [path for path in place.folder.glob("data/0*/twice/**/*") if path.suffix in STORED]
        card = Card.load(find_version(place.folder / "data/06_models/twice/scout"))
        contents = sorted((path.name, path.read_bytes()) for path in files)
        return contents, card.scores, card.threshold, card.data_fingerprint

    first = made(workspace, forest)
    assert {WEIGHTS, "blocks.parquet", "finds.parquet"} <= {name for name, _ in first[0]}
    CliRunner().invoke(main, ["init", str(tmp_path)])
    monkeypatch.chdir(tmp_path)
    assert made(type(workspace)(tmp_path), shutil.copytree(forest, tmp_path / "elsewhere")) == first


def test_a_full_disk_is_one_plain_message(workspace, forest, monkeypatch):
    monkeypatch.setattr(pd.DataFrame, "to_parquet", fail(OSError(errno.ENOSPC, "No space left on device")))
    result = workspace.kedro_run("prepare_scout", f"region=full,source={forest}")
    assert result.stderr.splitlines()[-1].startswith("Error: The disk is full.")


def study(workspace, region, name, parameters):
    workspace.succeed("study", f"region={region},study={name},studies.{name}.detector=scout,{parameters}")
    folder = workspace.folder / "data/08_reporting" / region / name
    return pd.read_csv(folder / "table.csv"), pd.read_csv(folder / "trials.csv")


def test_a_study_nests_its_runs_and_repeats_none(workspace, forest, monkeypatch):
    parameters = f"source={forest},studies.own.variants.a={{}},studies.own.variants.b.preparation.coarsen=2"
    table, _ = study(workspace, "nested", "own", parameters)
    monkeypatch.setattr("pwd_pipeline.training.run.train", fail(AssertionError("trained again")))
    pd.testing.assert_frame_equal(study(workspace, "nested", "own", parameters)[0], table)
    assert table["gsd_m"].tolist() == pytest.approx([0.1, 0.2], rel=0.01)
    *children, parent = workspace.runs("nested")
    assert sorted(run.info.run_name for run in children) == ["a, seed 0", "b, seed 0"]
    assert {run.data.tags["mlflow.parentRunId"] for run in children} == {parent.info.run_id}
    assert parent.info.status == "FINISHED"


def test_cross_validation_tests_each_tree_once(workspace, forest):
    table, trials = study(
        workspace, "folds", "cross_validation", f"source={forest},studies.cross_validation.folds=3"
    )
    grounds = [
        set(pd.read_parquet(path)["ground"])
        for path in trial_files(workspace, "folds", trials["fingerprint"])
    ]
    assert trials["fold"].tolist() == [1, 2, 3]
    assert table["trials"].tolist() == [3]
    assert sum(map(len, grounds)) == len(set.union(*grounds))
    assert trials["trees"].sum() == len(geopandas.read_file(forest / "trees.gpkg"))


def trial_files(workspace, region, fingerprints):
    return [
        workspace.folder / f"data/07_model_output/{region}/studies/trials/{f}/trees.parquet"
        for f in fingerprints
    ]


def test_transfer_maps_stages_and_fine_tunes(workspace, forest):
    other = workspace.folder / "data/01_raw/other"
    shutil.copytree(forest, other)
    trees = geopandas.read_file(other / "trees.gpkg")
    (other / "trees.gpkg").unlink()
    trees.assign(stage="枯死").to_file(other / "trees.gpkg")
    there = f"source={forest},studies.transfer.regions.other"
    refused = workspace.kedro_run("study", f"region=home,study=transfer,{there}={{}}")
    assert "studies.transfer.regions.other.stages.枯死=" in refused.stderr
    table, trials = study(workspace, "home", "transfer", f"{there}.stages.枯死=dead")
    assert table["variant"].tolist() == ["home", "other, as trained", "other, fine-tuned"]
    assert table["against"].fillna("").tolist() == ["", "", "other, as trained"]
    models = workspace.folder / "data/07_model_output/home/studies/models"
    home, _, tuned = (models / name for name in trials["fingerprint"])
    assert set(models.iterdir()) == {home, tuned}
    assert Card.load(tuned).training["settings"]["start_from"] == str(home)


def test_the_exported_labels_score_100_as_an_outside_detector(workspace, forest):
    workspace.succeed("export_tiles", f"region=outside,source={forest}")
    (labels,) = workspace.folder.glob("data/05_model_input/outside/for_other_tools/*/coco/test/*.json")
    finds = [each | {"score": 0.9} for each in json.loads(labels.read_text("utf-8"))["annotations"]]
    (workspace.folder / "finds.json").write_text(json.dumps(finds))
    table, _ = study(
        workspace, "outside", "peers", f"source={forest},studies.peers.predictions.labels=finds.json"
    )
    assert table[["variant", "map50_95", "recall"]].to_numpy().tolist() == [["labels", 1, 1]]


def test_false_colour_trains_and_is_good_imagery_for_its_own_model_only(workspace, tmp_path):
    mosaic = Scenes.save(tmp_path / "raw/nir.tif", loop.forest()[..., [1, 0, 1]])
    loop.label(mosaic.with_name("trees.gpkg"), loop.TREES)
    workspace.succeed("train_scout", f"region=nir,source={mosaic.parent}")
    loop.run("survey", mosaic, "--model", "data/06_models/nir/scout", "--out", tmp_path / "own")
    loop.run("survey", mosaic, "--out", tmp_path / "starter")
    shares = [read_register(tmp_path / name).record.inputs[0].poor_share for name in ("own", "starter")]
    assert shares == [0, 1]
