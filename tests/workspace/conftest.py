import pytest
from click.testing import CliRunner
from kedro.framework.startup import bootstrap_project
from mlflow import MlflowClient

from pwd_pipeline import demo
from pwd_pipeline.cli import run
from pwd_pipeline.commands import main
from pwd_pipeline.tracking.store import FOLDER, LocalStore

# Short runs of the smallest detector, with no download.
QUICK = "training.steps=2,export=false,detectors.scout.pretrained=false,recipes.fast.scout.batch=2"


class Workspace:
    def __init__(self, folder):
        self.folder = folder

    def kedro_run(self, pipeline, parameters="", *options, quick=True):
        bootstrap_project(self.folder)
        chosen = [f"--pipeline={pipeline}"] if pipeline else []
        typed = f"{QUICK},{parameters}" if quick else parameters
        return CliRunner().invoke(run, [*chosen, "--params", typed, *options], catch_exceptions=False)

    def succeed(self, *arguments):
        result = self.kedro_run(*arguments)
        assert result.exit_code == 0, result.output
        return result.stdout

    def runs(self, region):
        """Newest first."""
        client = MlflowClient(LocalStore(self.folder / FOLDER).uri)
        return client.search_runs([client.get_experiment_by_name(region).experiment_id])


@pytest.fixture(scope="session")
def forest(tmp_path_factory):
    folder = tmp_path_factory.mktemp("raw") / "two words, 安仁"
    demo.generate(folder, size_px=1280)
    return folder


@pytest.fixture(scope="session")
def made_workspace(tmp_path_factory):
    """Shared, since MLflow takes seconds to make a store. Each test keeps to a region of its own."""
    folder = tmp_path_factory.mktemp("workspace")
    assert CliRunner().invoke(main, ["init", str(folder)]).exit_code == 0
    return folder


@pytest.fixture
def workspace(made_workspace, monkeypatch):
    monkeypatch.chdir(made_workspace)
    monkeypatch.setenv("PYTHONPATH", "")  # Kedro adds the workspace to it
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    return Workspace(made_workspace)
