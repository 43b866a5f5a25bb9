"""Parts of a training pipeline run alone, and its model is used from Python and from MLflow."""

from pathlib import Path

import mlflow
import pytest

import pwd_pipeline
from pwd_pipeline.card import Card, find_version, weights_fingerprint
from pwd_pipeline.defaults import parse_params
from pwd_pipeline.tracking.store import FOLDER, LocalStore
from tests.loop import forest as picture
from tests.workspace.conftest import QUICK


def test_evaluation_and_export_run_again_without_training(workspace, forest):
    given, model = f"region=again,source={forest}", Path("data/06_models/again/scout")
    said = workspace.succeed("train_scout", given)
    assert said.splitlines()[-1].endswith(f'open "{forest}" --model {model}')
    first = find_version(model)
    for node in ("evaluate", "export"):
        before = find_version(model)
        workspace.succeed("train_scout", given, f"--from-nodes=scout.{node}")
        assert find_version(model) > before
        assert weights_fingerprint(model) == weights_fingerprint(first)
        assert Card.load(find_version(model)).scores == Card.load(first).scores
    workspace.succeed("prepare_scout", f"{given},preparation.overlap=0.5,preparation.jpeg_quality=90")
    assert "other tiles" in workspace.kedro_run("train_scout", given, "--from-nodes=scout.evaluate").output


def test_the_parallel_runner_says_why_not(workspace, forest):
    result = workspace.kedro_run("train_scout", f"region=parallel,source={forest}", "--runner=ParallelRunner")
    assert result.exit_code == 1
    assert "ParallelRunner cannot be used" in result.output


def test_a_model_trained_from_python_loads_from_the_registry(workspace, forest, monkeypatch):
    model = pwd_pipeline.train(forest, params=parse_params(QUICK) | {"region": "python"})
    uri = LocalStore(workspace.folder / FOLDER).uri
    monkeypatch.setenv("MLFLOW_TRACKING_URI", uri)
    monkeypatch.setattr("pickle.load", lambda *_: pytest.fail("something was unpickled"))
    registered = mlflow.pyfunc.load_model("models:/python-scout/1")
    expected = model.predict(picture(), min_score=0.001)
    found = registered.predict(picture()[None], params={"min_score": 0.001})
    assert len(expected)
    assert found.drop(columns="image").equals(expected)
